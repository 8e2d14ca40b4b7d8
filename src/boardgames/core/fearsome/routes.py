"""Finds everywhere that a token can get to, and lists a seat's legal moves from that.

An *outcome* is where the token ends and where the stones lie then. Finding the outcomes is the
engine's hot spot. Their paths are rarely needed, so a path is worked out only when it is asked for.
"""

from collections.abc import Iterator, Sequence
from typing import overload

from boardgames.core.common import squares_in
from boardgames.core.fearsome.board import (
    BIT,
    COMPASS,
    EVERYWHERE,
    EXIT,
    IN,
    LETTERS,
    NEXT,
    OUT,
    OUTSIDE,
    SQUARES,
    STRIDE,
    WALL,
)
from boardgames.core.fearsome.model import Position, Token, TokenMove
from boardgames.core.fearsome.tokens import Walker, movable

# For each square, the steps onto it: their direction, the square they start on, and its bit.
_APPROACHES = {
    square: tuple(
        (direction, origin, BIT[origin])
        for direction in COMPASS
        if (origin := NEXT[direction ^ 2][square]) != WALL
    )
    for square in SQUARES
}
_AT_A_DOOR = BIT[EXIT] | BIT[OUTSIDE]


class Routes:
    """All the outcomes of one token's move.

    `ends` maps each arrangement of the stones to a mask of the places where the token can stop
    then.
    """

    __slots__ = ("_paths", "count", "ends", "token", "walker")

    def __init__(self, walker: Walker) -> None:
        self.walker, self.token = walker, walker.token
        self.ends = _flood(walker)
        self.count = sum(map(int.bit_count, self.ends.values()))
        self._paths: dict[tuple[int, int], str] | None = None

    def outcomes(self) -> Iterator[tuple[int, int]]:
        """Each distinct end: the token's place and the stones."""
        for stones, places in self.ends.items():
            for at in squares_in(places):
                yield at, stones

    def outcome(self, index: int) -> tuple[int, int]:
        for stones, places in self.ends.items():
            if index < (count := places.bit_count()):
                for _ in range(index):
                    places &= places - 1
                return next(squares_in(places)), stones
            index -= count
        raise IndexError(index)

    def move_to(self, at: int, stones: int) -> TokenMove:
        """A shortest move to one of the outcomes."""
        if self._paths is None:
            self._paths = _shortest_paths(self.walker)
        return TokenMove(self.token.shows, self._paths[at, stones])


def _flood(walker: Walker) -> dict[int, int]:
    """Spreads out from the token a step at a time, and returns what `Routes.ends` holds.

    Plain floor is covered by shifting a whole mask at once. Stones, pools and doors are left to
    `Walker.step`, so that their rules are written only once.
    """
    passable, pools, step = walker.passable, walker.pools, walker.step
    free = EVERYWHERE ^ walker.others
    ends: dict[int, int] = {}
    # A leg is a stretch of walking that moves no stone. Each push adds another.
    legs = [(walker.position.stones, BIT[walker.token.at], walker.token.shows)]
    for stones, here, points in legs:
        seen = here
        while points:
            points -= 1
            earlier = seen
            around = (here >> STRIDE | here << 1 | here << STRIDE | here >> 1) & passable
            special = around & (stones | pools)
            seen |= around ^ special
            while special:
                square = special.bit_length() - 1
                special ^= BIT[square]
                for direction, origin, bit in _APPROACHES[square]:
                    if here & bit:
                        at, pushed = step(origin, stones, direction)
                        if pushed == stones:
                            seen |= BIT[at]
                        else:
                            legs.append((pushed, BIT[at], points))
            if here & _AT_A_DOOR:
                at, _ = step(EXIT, stones, OUT) if here & BIT[EXIT] else step(OUTSIDE, stones, IN)
                seen |= BIT[at]
            here = seen ^ earlier
        ends[stones] = ends.get(stones, 0) | seen & free
    return ends


def _shortest_paths(walker: Walker) -> dict[tuple[int, int], str]:
    paths = {(walker.token.at, walker.position.stones): ""}
    queue = list(paths.items())
    for (at, stones), path in queue:
        if len(path) == walker.token.shows:
            break
        for direction, letter in enumerate(LETTERS):
            if (reached := walker.step(at, stones, direction)) not in paths:
                paths[reached] = path + letter
                queue.append((reached, path + letter))
    return paths


def all_routes(position: Position) -> list[Routes]:
    """The routes of every token that can move now."""
    crowd = position.crowd()
    return [Routes(Walker(position, token, crowd)) for token in movable(position)]


class ListedMove(TokenMove):
    """A move from `legal_moves`. It knows where it ends, so making it need not walk its path."""

    __slots__ = ("_at", "_routes", "_stones")

    def __init__(self, routes: Routes, at: int, stones: int) -> None:
        self._routes, self._at, self._stones = routes, at, stones

    @property
    def shows(self) -> int:
        return self._routes.token.shows

    @property
    def path(self) -> str:
        return self._routes.move_to(self._at, self._stones).path

    def end_in(self, position: Position) -> tuple[Token, int, int] | None:
        """The token, its new place and the stones, if this is the position it was listed for."""
        walker = self._routes.walker
        return (walker.token, self._at, self._stones) if position is walker.position else None


class TokenMoves(Sequence[TokenMove]):
    """A seat's legal moves, one for each outcome. Each move object is made only when it is read."""

    __slots__ = ("_count", "_routes")

    def __init__(self, position: Position) -> None:
        self._routes = all_routes(position)
        self._count = 0
        for routes in self._routes:
            self._count += routes.count

    def __len__(self) -> int:
        return self._count

    def __iter__(self) -> Iterator[TokenMove]:
        for routes in self._routes:
            for at, stones in routes.outcomes():
                yield ListedMove(routes, at, stones)

    @overload
    def __getitem__(self, index: int) -> TokenMove: ...
    @overload
    def __getitem__(self, index: slice) -> list[TokenMove]: ...
    def __getitem__(self, index: int | slice) -> TokenMove | list[TokenMove]:
        if isinstance(index, slice):
            return list(self)[index]
        if index < 0:
            index += self._count
        for routes in self._routes:
            if 0 <= index < routes.count:
                return ListedMove(routes, *routes.outcome(index))
            index -= routes.count
        raise IndexError("there are not that many moves")

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Sequence) and list(self) == list(other)

    def __repr__(self) -> str:
        return repr(list(self))
