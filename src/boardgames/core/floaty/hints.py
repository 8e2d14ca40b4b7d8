"""Help for a person, worked out from their own view alone."""

from random import Random
from typing import NamedTuple

from boardgames.core.common import squares_in
from boardgames.core.floaty.census import take_census
from boardgames.core.floaty.clues import clues_in, uncalled
from boardgames.core.floaty.strategy import best_call
from boardgames.core.floaty.views import View


class Advice(NamedTuple):
    """`chances` is each uncalled square's likelihood of a hit, all layouts being equally likely."""

    square: int
    chances: dict[int, float]
    follows_hit: bool


def must_be_empty(view: View) -> int:
    """The uncalled squares of the other pool that no layout fitting the answers so far covers."""
    possible = take_census(clues_in(view)).by_square()
    return uncalled(view) & ~sum(1 << square for square in possible)


def advise(view: View, rng: Random) -> Advice:
    """The call that the hard player would make. Raises ValueError if there is no calling to do."""
    clues = clues_in(view)
    if view.hiding or view.turn is None:
        raise ValueError("There is no call to suggest while hiding or after the game.")
    census = take_census(clues)
    counts = census.by_square()
    square = best_call(clues, rng)
    return Advice(
        square,
        {each: counts.get(each, 0) / census.layouts for each in squares_in(uncalled(view))},
        any(spot >> square & 1 and spot & clues.hits for spot in census.by_spot),
    )
