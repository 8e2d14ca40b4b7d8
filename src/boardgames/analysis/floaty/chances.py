"""What follows from counting the layouts that fit a view: advice, a call's odds, a fresh deal."""

from collections.abc import Iterator
from fractions import Fraction
from random import Random
from typing import NamedTuple

from boardgames.core.common import squares_in
from boardgames.core.floaty import pool
from boardgames.core.floaty.bot.census import highest, take_census
from boardgames.core.floaty.bot.clues import Clues, clues_from, clues_in, no_clues, uncalled
from boardgames.core.floaty.bot.strategy import best_calls
from boardgames.core.floaty.model import Call, State, View
from boardgames.core.floaty.pool import water


class Advice(NamedTuple):
    """A `square` to call, and each uncalled square's chance of a hit if all layouts are as likely.

    `follows_hit` says that a hit on `square` would most likely be on a floaty that has one already.
    """

    square: int
    chances: dict[int, float]
    follows_hit: bool


def empty_squares(view: View, caller: int) -> frozenset[int]:
    """The squares that a caller can rule out. They follow from what everybody has heard."""
    calls = view.calls[caller]
    room = take_census(clues_from(view, calls)).narrowed().room
    return frozenset(squares_in(water(view.size) & ~room)) - {call.square for call in calls}


def advise(view: View, rng: Random) -> Advice:
    """Suggests a likeliest square. Raises ValueError if the view's seat has nothing to call.

    The hard player sometimes knows better, but a hint must agree with the chances shown beside it.
    """
    if view.hiding or view.turn is None:
        raise ValueError("There is no call to suggest while hiding or after the game.")
    census = take_census(clues_in(view))
    counts = census.by_square()
    square = rng.choice(highest(counts))
    begun = {spot: count for spot, count in census.by_spot.items() if spot & census.clues.hits}
    return Advice(
        square,
        {each: counts.get(each, 0) / census.layouts for each in squares_in(uncalled(view))},
        follows_hit=2 * census.spread(begun).get(square, 0) > counts[square],
    )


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


def redealt(state: State, known: View, rng: Random) -> State:
    """The state with new random layouts in place of those that `known` cannot see.

    `known` is a view of this state or of a later one. The new layouts give the same answers to all
    its calls.
    """
    zero, one = (
        layout and (known.pools[owner] or _fitting_layout(known, owner, rng))
        for owner, layout in enumerate(state.position.layouts)
    )
    return State(state.position._replace(layouts=(zero, one)))


def _fitting_layout(view: View, owner: int, rng: Random) -> pool.Layout:
    """Any layout that would have given the answers so far, each as likely as the next."""
    clues = clues_from(view, view.calls[1 - owner])
    layout = list(view.found(1 - owner))
    while clues.lengths:
        by_spot = take_census(clues).by_spot
        layout += rng.choices(list(by_spot), list(by_spot.values()))
        clues = clues.after(pool.head(layout[-1]), True, layout[-1])
    return pool.in_order(layout)
