"""Counts the layouts that fit the clues, exactly, without listing them.

A sweep decides the squares in reading order: each stays empty or is the head of a floaty. Partial
layouts that leave the same room are counted together, so millions of layouts take a few thousand
steps. A sweep forwards and one backwards give, for each spot, the layouts that use it.

A *tally* holds the counts for all 18 selections from the five floaties in one integer, a field
each. Adding tallies adds every count at once, and a shift adds a floaty to every selection.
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
        """The clues, less the room that no layout uses."""
        return self.clues._replace(room=reduce(or_, self.by_spot, 0))

    def listed(self) -> list[pool.Layout]:
        """The layouts themselves, of the floaties that are left: for when there are few."""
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
    # Rooms are filed under their first square's bit, and the empty room under 0.
    reached: dict[int, dict[int, int]] = defaultdict(lambda: defaultdict(int))
    reached[clues.room & -clues.room][clues.room] = 1
    heads = [1 << square for square in squares_in(clues.room)]
    for head in heads:
        for room, tally in reached[head].items():
            for spot, clear, spare, shift in starting[head]:
                if spot & room == spot and (grown := tally & spare):
                    rest = room & clear
                    reached[rest & -rest][rest] += grown << shift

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
    """For each square's bit, what can start there: spot, room it leaves, tally mask and shift."""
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
