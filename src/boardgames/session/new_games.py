"""Setting up a new game: from typed players, on a preset, as a rematch, or for practice."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from random import Random

from boardgames.games.options import FIRST, little_children, rules_in
from boardgames.games.players import Player, default_name, handed_over, parse_player
from boardgames.games.protocol import Game, Handicap, Preset
from boardgames.games.setup import Setup, new_seed
from boardgames.session.session import Refused, Session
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
    """The one of `presets` that the game is played on, or else a new one, or None for no preset."""
    library, seats = session.game.library, len(session.names)
    if not (library and (moves := preset_moves(session))):
        return None
    unkept = Preset(gettext("Last game's floor"), moves)
    start = library.start_on(unkept, seats, {})
    return next((each for each in presets if library.start_on(each, seats, {}) == start), unkept)


_LOSSES_BEFORE_HELP = 2


def starter_of(session: Session) -> int:
    """The seat that started this game."""
    return int(session.game.rules.dump(session.history[0].state).get(FIRST, 0))


def places_in(session: Session) -> tuple[int, ...]:
    """Each seat's place, from 1. In a game that was given up, all are level."""
    return session.game.rules.places(session.state) if session.over else (1,) * len(session.names)


def next_starter(session: Session, rule: str) -> int:
    """The seat that starts the rematch, by the rule "winner", "loser" or "next".

    A tie goes to the next in turn. Where little children go first, "next" skips everybody else.
    """
    game, count, places = session.game, len(session.names), places_in(session)
    in_turn = [(starter_of(session) + step) % count for step in range(1, count + 1)]
    if rule == "next":
        is_childs = any(each.key == FIRST and each.for_little_child for each in game.options)
        children = little_children(game.options, session.setup) if is_childs else []
        return next((seat for seat in in_turn if seat in children), in_turn[0])
    return (min if rule == "winner" else max)(in_turn, key=places.__getitem__)


def again(session: Session, first: int | None = None, players: Sequence[Player] = ()) -> Setup:
    """A new game by the same rules and on the same floor.

    Unless others are given, the `players` are the same, and so is the seat that goes `first`.
    """
    game, setup = session.game, session.setup
    # A practice game that was taken from the middle of another starts again as that one did.
    original = session.original or session
    start = original.history[0].state
    begun = game.rules.dump(start)
    rules = rules_in(game.options, setup.options)
    rules |= {
        each.key: each.read(begun[each.key])
        for each in game.options
        if each.for_engine and each.key in begun
    }
    rules[FIRST] = starter_of(session) if first is None else first
    fresh = Setup(
        tuple(players) or setup.players,
        setup.options | rules,
        seed=session.rng("rematch").getrandbits(48) if setup.is_seeded else new_seed(),
        is_seeded=setup.is_seeded,
    )
    if preset := preset_played(original, ()):
        return on_preset(game, fresh, preset)
    # A start that was written by hand may have a floor that the box's tiles cannot make.
    if game.library and setup.start and len(fresh.players) == len(setup.players):
        position = game.library.start_again(start, rules)
        return replace(fresh, start=position and game.rules.dump(position))
    return fresh


def followed_by(session: Session, setup: Setup) -> Session:
    """A new game, which is practice if this one is."""
    following = Session(session.game, setup, session.original)
    following.is_rematch = session.over or session.setup.is_given_up
    return following


def practice(session: Session, step: int, seed: int | None = None) -> Session:
    """A game of its own from a step of the replay, with its own luck. Raises Refused.

    If only computers played, a person takes the seat that is to move.
    """
    game, state, players = session.game, session.history[step].state, list(session.setup.players)
    if state.turn is None:
        raise Refused(gettext("The game is over here: step back, and play on from there."))
    if not session.setup.humans:
        seat = state.turn if isinstance(state.turn, int) else 0
        players[seat] = handed_over(players[seat], seat, None)
    # The original's seed would foretell its next draws and its computers' secrets.
    seed = new_seed() if seed is None else seed
    start = game.rules.dump(game.rules.practice_state(state, session.state, Random(seed)))
    setup = Setup(tuple(players), session.setup.options, start, seed=seed)
    return Session(game, setup, session.original or session)


def handicap(session: Session, rematch: Setup, losses_in_a_row: Sequence[int]) -> Handicap | None:
    """What to offer a person who keeps losing."""
    for seat, losses in enumerate(losses_in_a_row):
        if session.game.handicap and seat in rematch.humans and losses >= _LOSSES_BEFORE_HELP:
            return session.game.handicap(rematch, seat)
    return None
