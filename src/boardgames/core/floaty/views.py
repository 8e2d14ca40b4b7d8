"""What one seat, or a bystander, may know."""

from dataclasses import dataclass, field

from boardgames.core import fields
from boardgames.core.floaty import pool
from boardgames.core.floaty.model import Call, Result, State


@dataclass(frozen=True, slots=True)
class View:
    """`pools[s]` is seat s's layout, or empty where it is secret or not hidden yet.

    `second_chances` is what each seat began with, and `chances_left` what it has not spent.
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
        return pool.lengths_besides(self.found(caller))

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
