"""What a caller's answers so far say about the floaties that are still hidden."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from boardgames.core.common import Fault, squares_in
from boardgames.core.floaty import pool
from boardgames.core.floaty.model import Call, View


class Clues(NamedTuple):
    """All that still matters of the answers so far, for finding the floaties that are hidden.

    `lengths` are those floaties' lengths. `room` is a mask of the squares where they may lie: not
    missed, and not on or beside a discovered floaty. It includes `hits`, the squares that have been
    hit on floaties that are not yet finished.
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
        """Every way for a floaty of this length to lie, ignoring the other hidden floaties."""
        barred, hits = ~self.room, self.hits
        return [
            spot
            for spot in pool.spots(self.size, length)
            if not spot & barred
            if spot & ~hits and not pool.berth(spot, self.corners_may_touch) & hits & ~spot
        ]

    def all_spots(self) -> list[int]:
        """The spots of every length that is still hidden, shortest first."""
        return [spot for length in sorted(set(self.lengths)) for spot in self.spots(length)]

    def ways_to_cover(self) -> Counter[int]:
        """For each square that has not been hit, how many of `all_spots` cover it."""
        return Counter(at for spot in self.all_spots() for at in squares_in(spot & ~self.hits))


def no_clues(size: int, corners_may_touch: bool) -> Clues:
    return Clues(size, corners_may_touch, pool.water(size))


def clues_in(view: View) -> Clues:
    """What the view's own seat has learnt of the other pool."""
    return clues_from(view, view.calls[own_seat(view)])


def clues_from(view: View, calls: Iterable[Call]) -> Clues:
    """What these calls alone say about a pool of the view's game."""
    clues = no_clues(view.size, view.corners_may_touch)
    for call in calls:
        clues = clues.after(call.square, call.hit, call.found)
    return clues


def uncalled(view: View) -> int:
    """The squares that the view's own seat has not called."""
    return pool.water(view.size) - sum(1 << call.square for call in view.calls[own_seat(view)])


def own_seat(view: View) -> int:
    if view.seat is None:
        raise Fault("A bystander makes no moves: give the view of a seat.")
    return view.seat
