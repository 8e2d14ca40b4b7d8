"""Who has won since the program started."""

from itertools import takewhile

from boardgames.games.protocol import Handicap
from boardgames.games.setup import Setup
from boardgames.session.session import Session

_LOSSES_BEFORE_HELP = 2


class Evening:
    """Results count together while the same players play the same game."""

    def __init__(self) -> None:
        self._winners: dict[tuple[str, frozenset[str]], dict[str, str | None]] = {}

    def _at_this_table(self, session: Session[object]) -> dict[str, str | None]:
        return self._winners.setdefault((session.game.name, frozenset(session.names)), {})

    def note(self, session: Session[object]) -> None:
        if session.is_practice:
            return
        winner = None if session.winner is None else session.names[session.winner]
        self._at_this_table(session)[session.setup.id] = winner

    def wins(self, session: Session[object]) -> tuple[int, ...]:
        return tuple(map([*self._at_this_table(session).values()].count, session.names))

    def losses_in_a_row(self, session: Session[object], seat: int) -> int:
        latest_first = reversed(self._at_this_table(session).values())
        return len([*takewhile(lambda winner: winner != session.names[seat], latest_first)])

    def handicap(self, session: Session[object], rematch: Setup) -> Handicap | None:
        """What to offer a person who keeps losing."""
        offer = session.game.handicap
        for seat in rematch.humans:
            if offer and self.losses_in_a_row(session, seat) >= _LOSSES_BEFORE_HELP:
                return offer(rematch, seat)
        return None
