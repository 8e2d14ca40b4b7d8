"""Everywhere that a token can get to, and a shortest path to each outcome.

Finding the outcomes is the engine's hot spot. Spelling out their paths is rarely needed, so that
waits until one is asked for.
"""

from collections.abc import Iterator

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
from boardgames.core.fearsome.model import Position, TokenMove
from boardgames.core.fearsome.tokens import Walker, movable

# For each square, the ways onto it: the direction of the step, where it starts, and that bit.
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
    """`ends` maps each arrangement of the stones to the places where the token can stop then."""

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
    """Cover plain floor a mask at a time, and leave stones, pools and doors to `Walker.step`."""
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
