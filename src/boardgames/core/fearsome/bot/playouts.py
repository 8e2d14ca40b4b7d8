"""A quick guess at how the rest of a round goes."""

from random import Random

from boardgames.core.fearsome import box, rounds
from boardgames.core.fearsome.board import ESCAPED
from boardgames.core.fearsome.bot.judge import Judge
from boardgames.core.fearsome.model import Position
from boardgames.core.fearsome.routes import Routes, all_routes

# How many of a token's most promising ends are tried. The round's last move settles where the
# monster goes, so it gets a wider look.
WIDTH, _LAST_WIDTH = 6, 30
# The most that a liking adds to a square's worth: about half a step's.
_WHIM = 300


class Playout:
    """One way that the players might go on, with likings for squares and tokens drawn at random.

    The same likings are tried after each of a seat's moves, so that luck favours none of them.
    """

    def __init__(self, judge: Judge, seat: int, rng: Random) -> None:
        self._judge, self._seat = judge, seat
        self._liking = [rng.randrange(_WHIM) for _ in range(ESCAPED + 1)]
        # Rivals tend to move their high numbers first.
        self._haste = [shows + rng.randrange(box.FACES_SUM) for shows in range(box.FACES_SUM)]

    def score(self, position: Position) -> int:
        """The seat's score once every token has moved."""
        while isinstance(position.turn, int):
            position = self._reply(position)
        return self._judge.score(position, self._seat)

    def _reply(self, position: Position) -> Position:
        judge, liking = self._judge, self._liking
        routes = min(all_routes(position), key=self._place_in_queue)
        token = routes.token
        ends = sorted(
            routes.outcomes(), key=lambda end: -judge.arrival(token, end[0]) - liking[end[0]]
        )
        width = _LAST_WIDTH if moves_left(position) == 1 else WIDTH
        afters = (rounds.after_token(position, token, *end) for end in ends[:width])
        return max(afters, key=lambda after: judge.score(after, token.seat))

    def _place_in_queue(self, routes: Routes) -> int:
        token = routes.token
        return token.shows if token.seat == self._seat else -self._haste[token.shows]


def moves_left(position: Position) -> int:
    """How many moves the round still holds; in round 1, at most this many."""
    return sum(not token.moved for token in position.tokens)
