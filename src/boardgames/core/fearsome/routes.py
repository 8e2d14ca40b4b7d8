"""Everywhere that a token can get to, with a shortest path to each outcome.

The search floods plain floor a whole mask at a time and leaves every step that meets a stone, a
pool or a door to `Walker.step`. Paths are traced back only for the moves that are asked for.
"""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import overload

from boardgames.core.common import squares_in
from boardgames.core.fearsome.board import (
    BIT,
    COMPASS,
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

    __slots__ = ("_layers", "_special_steps", "count", "ends", "token")

    def __init__(self, walker: Walker) -> None:
        self.token = token = walker.token
        passable, pools, step = walker.passable, walker.pools, walker.step
        frontier = {walker.position.stones: BIT[token.at]}
        seen = frontier.copy()
        layers = [frontier]
        special_steps: dict[tuple[int, int], tuple[int, int, int]] = {}
        for _ in range(token.shows):
            reached: dict[int, int] = {}
            tries = []
            for stones, here in frontier.items():
                around = (here >> STRIDE | here << 1 | here << STRIDE | here >> 1) & passable
                special = around & stones | around & pools
                if fresh := (around ^ special) & ~seen[stones]:
                    reached[stones] = fresh
                    seen[stones] |= fresh
                while special:
                    square = special.bit_length() - 1
                    special ^= BIT[square]
                    for direction, origin, bit in _APPROACHES[square]:
                        if here & bit:
                            tries.append((origin, stones, direction))
                if here & _AT_A_DOOR:
                    tries.append((EXIT, stones, OUT) if here & BIT[EXIT] else (OUTSIDE, stones, IN))
            for attempt in tries:
                at, stones = outcome = step(*attempt)
                known = seen.get(stones, 0)
                if not known & BIT[at]:
                    seen[stones] = known | BIT[at]
                    reached[stones] = reached.get(stones, 0) | BIT[at]
                    special_steps[outcome] = attempt
            layers.append(frontier := reached)
        free = ~walker.others
        self.ends = {stones: places & free for stones, places in seen.items()}
        self.count = sum(map(int.bit_count, self.ends.values()))
        self._layers, self._special_steps = layers, special_steps

    def outcomes(self) -> Iterator[tuple[int, int]]:
        """Each distinct end: the token's place and the stones."""
        for stones, places in self.ends.items():
            for at in squares_in(places):
                yield at, stones

    def outcome(self, index: int) -> tuple[int, int]:
        for stones, places in self.ends.items():
            if index < (count := places.bit_count()):
                return next(islice(squares_in(places), index, None)), stones
            index -= count
        raise IndexError(index)

    def move_to(self, at: int, stones: int) -> TokenMove:
        """A shortest move to one of the outcomes."""
        layers, path, points = self._layers, "", 0
        while not layers[points].get(stones, 0) & BIT[at]:
            points += 1
        for layer in reversed(layers[:points]):
            if special := self._special_steps.get((at, stones)):
                at, stones, direction = special
            else:
                for direction, at, bit in _APPROACHES[at]:  # noqa: B007, B020
                    if layer[stones] & bit:
                        break
            path = LETTERS[direction] + path
        return TokenMove(self.token.shows, path)


def all_routes(position: Position) -> list[Routes]:
    """The routes of every token that can move now."""
    crowd = position.crowd()
    return [Routes(Walker(position, token, crowd)) for token in movable(position)]


class TokenMoves(Sequence[TokenMove]):
    """One move for each outcome of a seat's turn, made when it is read."""

    __slots__ = ("_count", "_routes")

    def __init__(self, position: Position) -> None:
        self._routes = all_routes(position)
        self._count = sum([routes.count for routes in self._routes])

    def __len__(self) -> int:
        return self._count

    def __iter__(self) -> Iterator[TokenMove]:
        for routes in self._routes:
            for at, stones in routes.outcomes():
                yield routes.move_to(at, stones)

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
                return routes.move_to(*routes.outcome(index))
            index -= routes.count
        raise IndexError("there are not that many moves")

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Sequence) and list(self) == list(other)

    def __repr__(self) -> str:
        return repr(list(self))
