from collections import Counter
from random import Random

import pytest

from boardgames.core import floaty
from boardgames.core.floaty.bot.census import take_census
from boardgames.core.floaty.bot.clues import clues_in, no_clues
from tests.generators.floaty_games import POOLS, scattered
from tests.generators.floaty_layouts import layouts_that_fit


def test_the_standard_pool_has_216816_layouts():
    census = take_census(no_clues(6, corners_may_touch=False))
    assert census.layouts == len(set(census.listed())) == 216_816


@pytest.mark.parametrize(("size", "corners_may_touch"), POOLS)
def test_the_largest_counts_do_not_overflow(size, corners_may_touch):
    census = take_census(no_clues(size, corners_may_touch))
    assert sum(census.by_square().values()) == 11 * census.layouts > 0


@pytest.mark.parametrize("seed", range(8))
@pytest.mark.parametrize(("size", "corners_may_touch"), POOLS)
def test_the_census_agrees_with_trying_every_layout(size, corners_may_touch, seed):
    view = floaty.view(scattered(Random(seed), size, corners_may_touch, left=20), 0)
    expected = [frozenset(layout) - set(view.found(0)) for layout in layouts_that_fit(view)]
    census = take_census(clues_in(view))
    assert census.layouts == len(expected)
    assert census.by_spot == Counter(spot for layout in expected for spot in layout)
    assert Counter(map(frozenset, census.listed())) == Counter(expected)
    assert take_census(census.narrowed()).by_spot == census.by_spot
