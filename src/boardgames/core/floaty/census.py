"""Counts the layouts that fit the clues, exactly, without listing them.

A sweep decides the squares in reading order: each stays empty or is the head of a floaty. Partial
layouts that leave the same room are counted together, so millions of layouts take a few thousand
steps. A sweep forwards and one backwards give, for each spot, the layouts that use it.

A *tally* holds the counts for all 18 selections from the five floaties in one integer, a field
each. Adding tallies adds every count at once, and a shift adds a floaty to every selection.
"""

from collections import defaultdict
from itertools import product
from typing import NamedTuple

from boardgames.core.common import squares_in
from boardgames.core.floaty import pool
from boardgames.core.floaty.clues import Clues

_FIELD_BITS = 40
_FIELD = (1 << _FIELD_BITS) - 1
# A selection's field is number singles + 2 * doubles + 6 * triples.
_SHIFTS = {1: _FIELD_BITS, 2: 2 * _FIELD_BITS, 3: 6 * _FIELD_BITS}


class Census(NamedTuple):
    """How many layouts fit the clues, and how many of them use each spot that any of them uses."""

    layouts: int
    by_spot: dict[int, int]

    def by_square(self) -> dict[int, int]:
        """How many layouts cover each square that any of them covers."""
        counts: dict[int, int] = defaultdict(int)
        for spot, count in self.by_spot.items():
            for square in squares_in(spot):
                counts[square] += count
        return dict(counts)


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
    return Census(endings[clues.room] >> whole & _FIELD, {spot: n for spot, n in uses.items() if n})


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


def _selections_short_of(length: int, lengths: tuple[int, ...]) -> int:
    """The fields of a tally that can take one more floaty of this length."""
    choices = [
        [count * shift for count in range(lengths.count(each) + (each != length))]
        for each, shift in _SHIFTS.items()
    ]
    return sum(_FIELD << sum(shifts) for shifts in product(*choices))
