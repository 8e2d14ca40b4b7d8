"""What a caller's answers so far say about the floaties that are still hidden."""

from typing import NamedTuple

from boardgames.core.common import Fault
from boardgames.core.floaty import pool
from boardgames.core.floaty.views import View


class Clues(NamedTuple):
    """Games that differ only in what no longer matters have equal clues.

    `room` is the squares where the floaties of `lengths` may lie: not missed, and not on or beside
    a discovered floaty. It includes `hits`, the crosses on floaties that are not finished.
    """

    size: int
    corners_may_touch: bool
    room: int
    hits: int = 0
    lengths: tuple[int, ...] = pool.LENGTHS

    def after(self, square: int, hit: bool, found: int) -> "Clues":
        """The clues once a call has had this answer."""
        size, corners_may_touch, room, hits, lengths = self
        if found:
            index = lengths.index(found.bit_count())
            lengths = lengths[:index] + lengths[index + 1 :]
            room &= ~pool.berth(found, corners_may_touch)
            hits &= ~found
        elif hit:
            hits |= 1 << square
        else:
            room &= ~(1 << square)
        return Clues(size, corners_may_touch, room, hits, lengths)

    def spots(self, length: int) -> list[int]:
        """Where a floaty of this length could lie, if it were the only one to think of."""
        barred, hits = ~self.room, self.hits
        return [
            spot
            for spot in pool.spots(self.size, length)
            if not spot & barred
            if spot & ~hits and not pool.berth(spot, self.corners_may_touch) & hits & ~spot
        ]


def no_clues(size: int, corners_may_touch: bool) -> Clues:
    return Clues(size, corners_may_touch, pool.water(size))


def clues_in(view: View) -> Clues:
    """What the view's own seat has learnt of the other pool."""
    clues = no_clues(view.size, view.corners_may_touch)
    for call in view.calls[own_seat(view)]:
        clues = clues.after(call.square, call.hit, call.found)
    return clues


def uncalled(view: View) -> int:
    """The squares that the view's own seat has not called."""
    return pool.water(view.size) - sum(1 << call.square for call in view.calls[own_seat(view)])


def own_seat(view: View) -> int:
    if view.seat is None:
        raise Fault("A bystander makes no moves: give the view of a seat.")
    return view.seat
