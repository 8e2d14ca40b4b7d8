"""Setting up a game: players as they are typed (`Ada,bot:easy`), and presets."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from boardgames.games.options import rules_in
from boardgames.games.players import Player, default_name, handed_over, parse_player
from boardgames.games.protocol import Game, Preset
from boardgames.games.setup import Setup
from boardgames.session.session import Session
from boardgames.words import gettext, one_of


def parse_players(text: str | None, game: Game) -> tuple[Player, ...]:
    """Without text, the fewest that can play, with default names. Raises ValueError."""
    seats = game.seats
    if text is None:
        return tuple(Player(default_name(seat)) for seat in range(seats[0]))
    players = tuple(parse_player(each, game.levels) for each in text.split(","))
    if len(players) in seats:
        return players
    facts = {"game": game.title, "fewest": seats[0], "most": seats[-1], "count": len(players)}
    if len(seats) > 1:
        raise ValueError(gettext("{game} takes {fewest} to {most} players, not {count}", **facts))
    raise ValueError(gettext("{game} takes {most} players, not {count}", **facts))


def computers(game: Game) -> str:
    """How to ask for each of the game's computer players."""
    return one_of(f"bot:{level}" for level in game.levels)


def with_seat_taken(players: Sequence[Player], seat: int, taker: Player) -> tuple[Player, ...]:
    """The seat keeps its colour and its hints. A computer plays on under the leaver's name."""
    old = players[seat] if taker.bot else players[seat]._replace(name=taker.name, face=taker.face)
    return (*players[:seat], handed_over(old, seat, taker.bot), *players[seat + 1 :])


def on_preset(game: Game, setup: Setup, preset: Preset) -> Setup:
    """The set-up, starting from the preset. Raises ValueError if that is not a whole one."""
    assert game.library
    options = {**setup.options, **game.library.settles}
    start = game.library.start_on(preset, len(setup.players), rules_in(game.options, options))
    return replace(setup, options=options, start=game.rules.dump(start))


def preset_moves(session: Session) -> tuple[str, ...]:
    """The moves that prepare this game's start, if it has a whole preset."""
    if (library := session.game.library) is None:
        return ()
    return library.moves_that_prepared(session.history[0].state, session.moves())


def preset_played(session: Session, presets: Iterable[Preset]) -> Preset | None:
    """The preset that this game is played on: one of these, or else one that nobody has kept."""
    library, seats = session.game.library, len(session.names)
    if not (library and (moves := preset_moves(session))):
        return None
    unkept = Preset(gettext("Last game's floor"), moves)
    start = library.start_on(unkept, seats, {})
    return next((each for each in presets if library.start_on(each, seats, {}) == start), unkept)
