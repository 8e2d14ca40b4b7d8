"""Counts the layouts that fit the clues, exactly, without listing them.

A *spot* is one way for one floaty to lie. The count goes through the squares in reading order, and
each either stays empty or is where a spot begins. Partial layouts that leave the same room for the
rest are counted together, so millions of layouts take a few thousand steps. A second pass,
backwards, finds how many layouts use each spot.

A *selection* is which of the five floaties a partial layout has used; there are 18. A *tally* packs
one count for each selection into a single integer. Adding two tallies adds all their counts at
once, and shifting a tally adds one floaty to every selection.
"""

from collections import defaultdict
from functools import cache, reduce
from itertools import product
from operator import or_
from typing import NamedTuple

from boardgames.core.common import squares_in
from boardgames.core.floaty import pool
from boardgames.core.floaty.bot.clues import Clues

_FIELD_BITS = 40
_FIELD = (1 << _FIELD_BITS) - 1
# A selection's field is numbered singles + 2 * doubles + 6 * triples.
_SHIFTS = {1: _FIELD_BITS, 2: 2 * _FIELD_BITS, 3: 6 * _FIELD_BITS}


class Census(NamedTuple):
    """How many layouts fit the clues, and how many use each spot. Unused spots are left out."""

    clues: Clues
    layouts: int
    by_spot: dict[int, int]

    def by_square(self) -> dict[int, int]:
        """For each uncalled square that can be a hit, the layouts in which it is."""
        return self.spread(self.by_spot)

    def spread(self, by_spot: dict[int, int]) -> dict[int, int]:
        """For each uncalled square, the sum over the spots that cover it."""
        sums: dict[int, int] = defaultdict(int)
        for spot, amount in by_spot.items():
            for square in squares_in(spot & ~self.clues.hits):
                sums[square] += amount
        return dict(sums)

    def narrowed(self) -> Clues:
        """The clues, with their room cut down to the squares that some layout covers."""
        return self.clues._replace(room=reduce(or_, self.by_spot, 0))

    def listed(self) -> list[pool.Layout]:
        """Lists the layouts of the floaties that are still hidden. Slow unless they are few."""
        _, corners_may_touch, _, hits, lengths = self.clues
        partial: list[tuple[pool.Layout, int]] = [((), 0)]
        for length in reversed(lengths):
            spots = [spot for spot in self.by_spot if spot.bit_count() == length]
            partial = [
                ((spot, *layout), barred | pool.berth(spot, corners_may_touch))
                for layout, barred in partial
                for spot in spots
                if not spot & barred
                # Two floaties of one length go in one order only.
                if not layout or layout[0].bit_count() > length or spot < layout[0]
            ]
        return [layout for layout, _ in partial if not hits & ~sum(layout)]


def highest(by_square: dict[int, int]) -> list[int]:
    """The squares with the highest figure, in reading order."""
    most = max(by_square.values())
    return sorted(square for square, figure in by_square.items() if figure == most)


def take_census(clues: Clues) -> Census:
    starting = _spots_by_head(clues)
    # `reached[head][room]` is the tally of the partial layouts that leave this room, whose first
    # square has the bit `head`.
    reached: dict[int, dict[int, int]] = defaultdict(lambda: defaultdict(int))
    reached[clues.room & -clues.room][clues.room] = 1
    heads = [1 << square for square in squares_in(clues.room)]
    for head in heads:
        for room, tally in reached[head].items():
            for spot, clear, spare, shift in starting[head]:
                if spot & room == spot and (grown := tally & spare):
                    rest = room & clear
                    reached[rest & -rest][rest] += grown << shift

    # `endings[room]` is the tally of the ways to fill that room.
    whole = sum(_SHIFTS[length] for length in clues.lengths)
    endings = {0: 1}
    uses: dict[int, int] = defaultdict(int)
    for head in reversed(heads):
        for room, tally in reached[head].items():
            ways = 0
            for spot, clear, spare, shift in starting[head]:
                if spot & room == spot and (grown := tally & spare):
                    ending = endings[room & clear]
                    ways += (ending & spare) << shift
                    if spot:
                        uses[spot] += (grown * ending) >> (whole - shift) & _FIELD
            endings[room] = ways
    layouts = endings[clues.room] >> whole & _FIELD
    return Census(clues, layouts, {spot: count for spot, count in uses.items() if count})


def _spots_by_head(clues: Clues) -> dict[int, list[tuple[int, int, int, int]]]:
    """For each square's bit, the spots that begin there. Spot 0 leaves the square empty.

    Each comes with a mask of the room that it leaves, a mask of the tally's fields that can take
    it, and the shift that adds it to a tally.
    """
    starting: dict[int, list[tuple[int, int, int, int]]] = defaultdict(list)
    for square in squares_in(clues.room & ~clues.hits):
        starting[1 << square].append((0, ~(1 << square), -1, 0))
    for length in set(clues.lengths):
        spare = _selections_short_of(length, clues.lengths)
        for spot in clues.spots(length):
            clear = ~pool.berth(spot, clues.corners_may_touch)
            starting[spot & -spot].append((spot, clear, spare, _SHIFTS[length]))
    return starting


@cache
def _selections_short_of(length: int, lengths: tuple[int, ...]) -> int:
    """The fields of a tally that can take one more floaty of this length."""
    choices = [
        [count * shift for count in range(lengths.count(each) + (each != length))]
        for each, shift in _SHIFTS.items()
    ]
    return sum(_FIELD << sum(shifts) for shifts in product(*choices))
