"""What each call's chances were, and how the hard player fares on a pool."""

from collections.abc import Iterator
from fractions import Fraction
from random import Random
from typing import NamedTuple

from boardgames.core.floaty import pool
from boardgames.core.floaty.bot.census import highest, take_census
from boardgames.core.floaty.bot.clues import no_clues
from boardgames.core.floaty.bot.strategy import best_calls
from boardgames.core.floaty.model import Call
from boardgames.core.floaty.views import View


class Weighed(NamedTuple):
    """A call, its chance of a hit, and a likeliest square with its chance.

    `touches` says that the call lay where no floaty may, beside a found one, and `follows_hit`
    that there was an unfinished hit to go on from.
    """

    call: Call
    chance: Fraction
    best: int
    best_chance: Fraction
    touches: bool
    follows_hit: bool


def weigh_calls(view: View, caller: int) -> Iterator[Weighed]:
    """Each of a seat's calls, by what its earlier answers said. A bystander's view will do."""
    calls = view.calls[caller]
    return (_weigh(view, calls[:index], call) for index, call in enumerate(calls))


def weigh_last_call(view: View, caller: int) -> Weighed:
    return _weigh(view, view.calls[caller][:-1], view.calls[caller][-1])


def _weigh(view: View, earlier: tuple[Call, ...], call: Call) -> Weighed:
    clues, beside_found = no_clues(view.size, view.corners_may_touch), 0
    for each in earlier:
        clues = clues.after(each.square, each.hit, each.found)
        beside_found |= pool.berth(each.found, view.corners_may_touch)
    census = take_census(clues)
    counts = census.by_square()
    best = highest(counts)[0]
    return Weighed(
        call,
        Fraction(counts.get(call.square, 0), census.layouts),
        best,
        Fraction(counts[best], census.layouts),
        touches=bool(beside_found >> call.square & 1),
        follows_hit=bool(clues.hits),
    )


def hard_calls(view: View, owner: int, rng: Random) -> Iterator[bool]:
    """Whether each call hits, as hard searches a pool that the view shows, from the beginning."""
    clues, called = no_clues(view.size, view.corners_may_touch), 0
    while clues.lengths:
        square = rng.choice(best_calls(take_census(clues)))
        called |= 1 << square
        struck = pool.floaty_on(square, view.pools[owner])
        clues = clues.after(square, bool(struck), 0 if struck & ~called else struck)
        yield bool(struck)
