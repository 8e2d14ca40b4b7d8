"""The games that follow from another: rematches, practice, and the evening's run of results."""

from itertools import takewhile
from random import Random

from boardgames.games.options import FIRST, rules_in
from boardgames.games.players import handed_over
from boardgames.games.protocol import Handicap
from boardgames.games.setup import Setup, new_seed
from boardgames.session.session import Refused, Session
from boardgames.words import gettext

_LOSSES_BEFORE_HELP = 2


def again(session: Session, next_starts: bool) -> Setup:
    """The same players, rules and preset for a new game, which the next player may start."""
    game, setup = session.game, session.setup
    # A practice game that was taken from the middle of another starts again as that one did.
    start = (session.original or session).history[0].state
    begun = game.rules.dump(start)
    rules = rules_in(game.options, setup.options)
    rules |= {
        each.key: each.read(begun[each.key])
        for each in game.options
        if each.for_engine and each.key in begun
    }
    first = game.rules.dump(session.history[0].state).get(FIRST, 0)
    rules[FIRST] = (first + next_starts) % len(setup.players)
    preset = game.library.start_again(start, rules) if game.library and setup.start else None
    return Setup(
        setup.players,
        setup.options | rules,
        start=None if preset is None else game.rules.dump(preset),
        seed=session.rng("rematch").getrandbits(48) if setup.is_seeded else new_seed(),
        is_seeded=setup.is_seeded,
    )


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


class Evening:
    """Who has won since the program started, for each game and each set of players."""

    def __init__(self) -> None:
        self._winners: dict[tuple[str, frozenset[str]], dict[str, str | None]] = {}

    def _at_this_table(self, session: Session) -> dict[str, str | None]:
        return self._winners.setdefault((session.game.name, frozenset(session.names)), {})

    def note(self, session: Session) -> None:
        if session.original:
            return
        winner = None if session.winner is None else session.names[session.winner]
        self._at_this_table(session)[session.setup.id] = winner

    def wins(self, session: Session) -> tuple[int, ...]:
        return tuple(map([*self._at_this_table(session).values()].count, session.names))

    def losses_in_a_row(self, session: Session, seat: int) -> int:
        latest_first = reversed(self._at_this_table(session).values())
        return len([*takewhile(lambda winner: winner != session.names[seat], latest_first)])

    def handicap(self, session: Session, rematch: Setup) -> Handicap | None:
        """What to offer a person who keeps losing."""
        offer = session.game.handicap
        for seat in rematch.humans:
            if offer and self.losses_in_a_row(session, seat) >= _LOSSES_BEFORE_HELP:
                return offer(rematch, seat)
        return None
