"""What each call's chances were, and how the hard player fares on a pool."""

from collections.abc import Iterator
from fractions import Fraction
from random import Random
from typing import NamedTuple

from boardgames.core.common import squares_in
from boardgames.core.floaty import pool
from boardgames.core.floaty.bot.census import highest, take_census
from boardgames.core.floaty.bot.clues import Clues, clues_from, no_clues
from boardgames.core.floaty.bot.strategy import best_calls
from boardgames.core.floaty.model import Call, View


class Weighed(NamedTuple):
    """A call with its `chance` of a hit, beside the `best` square and that one's chance.

    The other fields are what the caller knew: the `clues`, the floaties `found`, and the squares
    that had to be `empty`.
    """

    call: Call
    chance: Fraction
    best: int
    best_chance: Fraction
    clues: Clues
    found: tuple[int, ...]
    empty: frozenset[int]


def weigh(view: View, caller: int, index: int = -1) -> Weighed:
    """Weighs one of a seat's calls by what it knew at the time. A bystander's view will do."""
    earlier, call = view.calls[caller][:index], view.calls[caller][index]
    clues = clues_from(view, earlier)
    census = take_census(clues)
    counts = census.by_square()
    best = highest(counts)[0]
    uncalled = set(squares_in(pool.water(view.size))) - {each.square for each in earlier}
    return Weighed(
        call,
        Fraction(counts.get(call.square, 0), census.layouts),
        best,
        Fraction(counts[best], census.layouts),
        clues,
        tuple(each.found for each in earlier if each.found),
        frozenset(at for at in uncalled if not counts.get(at)),
    )


def hard_calls(view: View, owner: int, rng: Random) -> Iterator[bool]:
    """Lets the hard player search `owner`'s pool afresh, and yields whether each call hits."""
    clues, called = no_clues(view.size, view.corners_may_touch), 0
    while clues.lengths:
        square = rng.choice(best_calls(take_census(clues)))
        called |= 1 << square
        struck = pool.floaty_on(square, view.pools[owner])
        clues = clues.after(square, bool(struck), 0 if struck & ~called else struck)
        yield bool(struck)
