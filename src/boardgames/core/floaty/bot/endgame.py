"""Searches to the end of the game for the best call, once few layouts are left.

The layouts are numbered, so that a set of them is a bit mask. `alive` is the set that fits the
answers so far, and `struck` is the part of it in which a call hits. The *cost* of a set is the
total of the misses that it takes to clear each of its layouts.
"""

from collections import defaultdict
from collections.abc import Sequence

from boardgames.core.common import squares_in
from boardgames.core.floaty.pool import Layout

TOO_MANY_LAYOUTS = 250
EXACT_LAYOUTS = 12
# With more than EXACT_LAYOUTS, only the likeliest _WIDTH calls are tried. Up to _WIDER_LAYOUTS,
# one more is.
_WIDTH = 3
_WIDER_LAYOUTS = 40
# Once it has costed this many sets, the search tries only one call for each, to bound its time.
_MOST_SETS = 12_000

# A call, as two sets of layouts: those in which it hits, and those in which it hits the floaty of
# one square.
_Option = tuple[int, int]


def cheapest_calls(layouts: Sequence[Layout], hits: int) -> list[int]:
    """The calls that cost the fewest misses from here. The caller takes any sure hit first."""
    search = _Search(layouts)
    everything = (1 << len(layouts)) - 1
    options = {square: each for square, each in search.options.items() if not hits >> square & 1}
    ranked = _ranked(everything, list(options.values()))
    costs = {
        struck: search.cost_of_call(everything, struck, ranked)
        for struck in search.worth_trying(everything, ranked)
    }
    least = min(costs.values())
    return sorted(square for square, (struck, _) in options.items() if costs.get(struck) == least)


class _Search:
    """Works out the costs of sets of layouts, and remembers them."""

    def __init__(self, layouts: Sequence[Layout]) -> None:
        using: dict[int, int] = defaultdict(int)
        for number, layout in enumerate(layouts):
            for spot in layout:
                using[spot] |= 1 << number
        covering: dict[int, int] = defaultdict(int)
        for spot, users in using.items():
            for square in squares_in(spot):
                covering[square] |= users
        self.options = {
            square: (covering[square], using.get(1 << square, 0)) for square in sorted(covering)
        }
        # Spots whose squares can also be part of a longer floaty: only "found" tells which.
        self._doubtful: list[tuple[int, int]] = []
        for spot, users in using.items():
            filled = -1
            for square in squares_in(spot):
                filled &= covering[square]
            if filled != users:
                self._doubtful.append((filled, users))
        self._costs: dict[int, int] = {}

    def worth_trying(self, alive: int, ranked: list[_Option]) -> list[int]:
        count = alive.bit_count()
        width = count * count if count <= EXACT_LAYOUTS else _WIDTH + (count <= _WIDER_LAYOUTS)
        if len(self._costs) > _MOST_SETS:
            width = 1
        kept: list[int] = []
        for struck, _ in ranked:
            # A call is never better than one that hits whenever it does.
            for other in kept:
                if struck & other == struck:
                    break
            else:
                kept.append(struck)
                if len(kept) == width:
                    break
        return kept

    def cost_of_call(self, alive: int, struck: int, options: list[_Option]) -> int:
        missed = alive ^ struck
        return missed.bit_count() + self._cost(missed, options) + self._cost(struck, options)

    def _cost(self, alive: int, options: list[_Option]) -> int:
        if not alive & (alive - 1):
            return 0
        cost = self._costs.get(alive)
        if cost is None:
            cost = self._costs[alive] = self._least_cost(alive, options)
        return cost

    def _least_cost(self, alive: int, options: list[_Option]) -> int:
        # Sure hits are free, and so is hearing whether they finish a floaty.
        for filled, users in self._doubtful:
            if filled & alive == alive and 0 != users & alive != alive:
                return self._cost(alive & users, options) + self._cost(alive & ~users, options)
        ranked = _ranked(alive, options)
        if not any(struck & (struck - 1) for struck, _ in ranked):
            # Each call tests one layout, so their order makes no difference.
            return sum(range(alive.bit_count()))
        tries = self.worth_trying(alive, ranked)
        return min([self.cost_of_call(alive, struck, ranked) for struck in tries])


def _ranked(alive: int, options: list[_Option]) -> list[_Option]:
    """The calls that may hit or miss, likeliest first. The one-square floaty counts extra."""
    ranked = [
        (struck, single & alive) for hit, single in options if 0 != (struck := hit & alive) != alive
    ]
    ranked.sort(key=lambda option: -2 * option[0].bit_count() - option[1].bit_count())
    return ranked
