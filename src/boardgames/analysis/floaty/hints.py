"""Help for a person, worked out from their own view alone."""

from random import Random
from typing import NamedTuple

from boardgames.core.common import squares_in
from boardgames.core.floaty.bot.census import highest, take_census
from boardgames.core.floaty.bot.clues import clues_from, clues_in, uncalled
from boardgames.core.floaty.model import View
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
