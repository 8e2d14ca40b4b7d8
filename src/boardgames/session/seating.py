"""Setting up a game: players as they are typed (`Ada,bot:easy`), and presets."""

from dataclasses import replace

from boardgames.games.options import rules_in
from boardgames.games.players import Player, default_name, parse_player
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
    if len(players) not in seats:
        if len(seats) > 1:
            fault = gettext(
                "{game} takes {fewest} to {most} players, not {count}",
                game=game.title,
                fewest=seats[0],
                most=seats[-1],
                count=len(players),
            )
        else:
            fault = gettext(
                "{game} takes {most} players, not {count}",
                game=game.title,
                most=seats[0],
                count=len(players),
            )
        raise ValueError(fault)
    return players


def computers(game: Game) -> str:
    """How to ask for each of the game's computer players."""
    return one_of(f"bot:{level}" for level in game.levels)


def on_preset(game: Game, setup: Setup, preset: Preset) -> Setup:
    """The set-up, starting from the preset. Raises ValueError if that is not a whole one."""
    assert game.library
    options = {**setup.options, **game.library.settles}
    start = game.library.start_on(preset, len(setup.players), rules_in(game.options, options))
    return replace(setup, options=options, start=game.rules.dump(start))


def preset_moves(session: Session) -> tuple[str, ...]:
    """The moves that prepared this game's start, if they made a whole preset to keep."""
    if (library := session.game.library) is None:
        return ()
    return library.moves_that_prepared(session.history[0].state, session.moves())
