"""Which layouts there are, and that `random_layout` favours none."""

from collections import Counter
from functools import cache
from random import Random

import pytest

from boardgames.core import floaty
from boardgames.core.floaty import pool
from boardgames.core.floaty.notation import parse_floaty


@cache
def census():
    """The number of 6×6 layouts, and how many of them hold each floaty."""
    holding = Counter()

    def count(lengths, barred, after):
        if not lengths:
            return 1
        length, *rest = lengths
        total = 0
        for spot in pool.spots(6, length):
            if spot > after and not spot & barred:
                twin_follows = rest[:1] == [length]
                ways = count(rest, barred | pool.berth(spot, False), spot * twin_follows)
                holding[spot] += ways
                total += ways
        return total

    return count([3, 3, 2, 2, 1], 0, 0), holding


def test_the_small_pool_has_216_816_layouts():
    assert census()[0] == 216_816


def test_random_layouts_hold_each_floaty_as_often_as_all_layouts_do():
    (total, holding), draws, rng, state = census(), 8000, Random(0), floaty.new_game()
    drawn = Counter(spot for _ in range(draws) for spot in floaty.random_layout(state, rng).layout)
    assert drawn.keys() == holding.keys()
    expected = {spot: count * draws / total for spot, count in holding.items()}
    chi_squared = sum((drawn[spot] - mean) ** 2 / mean for spot, mean in expected.items())
    # 144 spots: a fair draw scores about 140, give or take 20. Placing one by one scores thousands.
    assert chi_squared < 210


@pytest.mark.parametrize("size", pool.SIZES)
@pytest.mark.parametrize("corners_may_touch", [False, True])
def test_random_layouts_are_legal_and_use_all_the_freedom_there_is(size, corners_may_touch):
    rng, state = Random(0), floaty.new_game(size, corners_may_touch=corners_may_touch)
    moves = [floaty.random_layout(state, rng) for _ in range(100)]
    assert all(floaty.move(state, move).turn == 1 for move in moves)
    assert any(pool.layout_fault(move.layout, size, False) for move in moves) == corners_may_touch
    assert any(move.layout[0] & ~pool.water(size - 1) for move in moves)
    assert moves[0] == floaty.random_layout(state, Random(0))


def test_a_pool_knows_when_the_rest_of_the_floaties_cannot_fit():
    placed = tuple(map(parse_floaty, ["o2", "b2-b3", "o4-o5"]))
    assert pool.has_room((3,), placed, 6, corners_may_touch=False)
    assert not pool.has_room((3, 3), placed, 6, corners_may_touch=False)
    assert pool.has_room((3, 3), placed, 8, corners_may_touch=False)
    only_the_first_corner_is_free = (pool.water(6) & ~pool.berth(1, corners_may_touch=False),)
    assert pool.has_room((1,), only_the_first_corner_is_free, 6, corners_may_touch=False)
    assert pool.has_room((), placed, 6, corners_may_touch=False)


def test_a_floaty_knows_which_way_it_lies():
    lying = [pool.lies_down(parse_floaty(name)) for name in ("r3", "r3-y3", "r3-r4")]
    assert lying == [False, False, True]
