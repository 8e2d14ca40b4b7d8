"""Floaty's moves, events and state, and the view of the state that one seat may have."""

from dataclasses import dataclass, field
from typing import NamedTuple

from boardgames.core import fields
from boardgames.core.floaty import pool
from boardgames.core.floaty.pool import Layout, floaty_name, floaty_on, square_name


@dataclass(frozen=True, slots=True)
class Hide:
    """The move that hides all five of a seat's floaties."""

    layout: Layout

    def __str__(self) -> str:
        return "place " + ", ".join(map(floaty_name, self.layout))


@dataclass(frozen=True, slots=True)
class Guess:
    """The move that calls a square."""

    square: int

    def __str__(self) -> str:
        return str(square_name(self.square))


Move = Hide | Guess


class Result(NamedTuple):
    winner: int
    reason: str = "all-found"


class Hidden(NamedTuple):
    """A seat has hidden its floaties. Events are public, so this does not say where."""

    seat: int


class Call(NamedTuple):
    """A call and its answer. `found` is the floaty that it finished, or 0.

    `spared` marks a miss that spent a second chance, so the caller went again.
    """

    seat: int
    square: int
    hit: bool
    found: int
    spared: bool = False


Event = Hidden | Call


def is_spared(misses: int, second_chances: int) -> bool:
    """Whether the latest of a seat's `misses` spent one of the second chances that it began with.

    While they last, each turn has two misses: one that is spared, and one that ends it.
    """
    return misses % 2 == 1 and misses < 2 * second_chances


class Position(NamedTuple):
    """Everything about a game at one moment, secrets included. Pairs go by seat.

    `called` holds the same squares as `guesses`, as masks, for speed. `second_chances` is how many
    each seat began with; how many it has spent follows from its misses.
    """

    size: int
    corners_may_touch: bool
    first: int
    turn: int | None
    layouts: tuple[Layout, Layout] = ((), ())
    guesses: tuple[tuple[int, ...], tuple[int, ...]] = ((), ())
    called: tuple[int, int] = (0, 0)
    second_chances: tuple[int, int] = (0, 0)

    @property
    def hiding(self) -> bool:
        return not self.layouts[1]

    def has_found_all(self, seat: int) -> bool:
        return not self.hiding and not sum(self.layouts[1 - seat]) & ~self.called[seat]

    def misses(self, seat: int) -> int:
        return (self.called[seat] & ~sum(self.layouts[1 - seat])).bit_count()

    def calls(self, seat: int) -> tuple[Call, ...]:
        """What this seat has called so far, with the answers."""
        calls, called, misses = [], 0, 0
        for square in self.guesses[seat]:
            called |= 1 << square
            if struck := floaty_on(square, self.layouts[1 - seat]):
                calls.append(Call(seat, square, True, 0 if struck & ~called else struck))
            else:
                misses += 1
                spared = is_spared(misses, self.second_chances[seat])
                calls.append(Call(seat, square, False, 0, spared))
        return tuple(calls)


class State:
    """An immutable moment of a game. Its repr shows no secret, so none can leak into a log."""

    __slots__ = ("_mover", "_position")

    def __init__(self, position: Position, mover: int | None = None) -> None:
        self._position = position
        self._mover = mover

    @property
    def position(self) -> Position:
        return self._position

    @property
    def turn(self) -> int | None:
        return self._position.turn

    @property
    def result(self) -> Result | None:
        if self._position.turn is not None:
            return None
        return Result(0 if self._position.has_found_all(0) else 1)

    @property
    def events(self) -> tuple[Event, ...]:
        if self._mover is None:
            return ()
        return self._position.calls(self._mover)[-1:] or (Hidden(self._mover),)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, State) and self._position == other._position

    def __hash__(self) -> int:
        return hash(self._position)

    def __repr__(self) -> str:
        return f"<Floaty state, turn {self.turn}>"


@dataclass(frozen=True, slots=True)
class View:
    """All that one seat may know of a game. With `seat` None, it is all that a bystander may.

    `pools[s]` is seat s's layout, or is empty while that is secret or not yet hidden.
    `second_chances` is how many each seat began with, and `chances_left` how many it has not spent.
    """

    seat: int | None
    size: int
    corners_may_touch: bool
    turn: int | None
    hiding: bool
    pools: tuple[pool.Layout, ...] = field(repr=False)
    calls: tuple[tuple[Call, ...], ...]
    result: Result | None
    first: int
    second_chances: tuple[int, int]
    chances_left: tuple[int, int]

    def found(self, caller: int) -> pool.Layout:
        """The floaties that `caller` has discovered."""
        return tuple(call.found for call in self.calls[caller] if call.found)

    def to_find(self, caller: int) -> tuple[int, ...]:
        """The lengths of the floaties that `caller` still looks for."""
        return pool.lengths_besides(map(int.bit_count, self.found(caller)))

    def last_turn(self, caller: int) -> tuple[Call, ...]:
        """The calls of `caller`'s latest turn: up to the miss that ends it, if that has come."""
        calls = self.calls[caller]
        ends = [index for index, call in enumerate(calls[:-1]) if not (call.hit or call.spared)]
        return calls[max(ends, default=-1) + 1 :]


def view(state: State, seat: int | None) -> View:
    """All that `seat` may know; with None, all that a bystander may."""
    if seat is not None:
        fields.number(seat, "seat", 0, 1)
    position = state.position
    calls = position.calls(0), position.calls(1)
    spent = [sum(call.spared for call in each) for each in calls]
    return View(
        seat=seat,
        size=position.size,
        corners_may_touch=position.corners_may_touch,
        turn=position.turn,
        hiding=position.hiding,
        pools=tuple(
            layout if owner == seat or position.turn is None else ()
            for owner, layout in enumerate(position.layouts)
        ),
        calls=calls,
        result=state.result,
        first=position.first,
        second_chances=position.second_chances,
        chances_left=(position.second_chances[0] - spent[0], position.second_chances[1] - spent[1]),
    )
