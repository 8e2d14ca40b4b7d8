from dataclasses import replace
from random import Random

import pytest

from boardgames.analysis.floaty.chances import advise, empty_squares
from boardgames.core import floaty
from tests.generators.floaty_games import POOLS, hidden, scattered, squares, staged
from tests.generators.floaty_layouts import layouts_that_fit

LAYOUT = "r1, y1-g1, p1-p2, r3-r5, y4-b4"
ALL_FOUND = "r1 y1 g1 p1 p2 r3 r4 r5 y4 g4 b4"


def empty(view):
    return empty_squares(view, 0)


def test_nothing_is_known_before_the_first_call():
    assert not empty(staged(LAYOUT))
    assert not empty(floaty.view(floaty.new_game(), 0))


def test_the_squares_around_a_discovered_floaty_are_empty():
    assert empty(staged(LAYOUT, "r1")) == squares("o1 r2 o2")
    assert empty(staged(LAYOUT, "r1", corners_may_touch=True)) == squares("o1 r2")


def test_the_corners_of_a_hit_are_empty():
    assert empty(staged(LAYOUT, "g4")) == squares("y3 b3 y5 b5")
    assert not empty(staged(LAYOUT, "g4", corners_may_touch=True))


def test_a_gap_too_small_for_what_is_left_is_empty():
    assert squares("p6") <= empty(staged(LAYOUT, "b6 p5 r1"))
    assert not empty(staged(LAYOUT, "b6 p5"))


def test_all_that_is_left_is_empty_after_the_win():
    assert len(empty(staged(LAYOUT, ALL_FOUND))) == 36 - 11


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(("size", "corners_may_touch"), POOLS)
def test_hints_agree_with_trying_every_layout(size, corners_may_touch, seed):
    state = scattered(Random(seed), size, corners_may_touch, left=18)
    view = floaty.view(state, 0)
    covers = [sum(layout) for layout in layouts_that_fit(view)]
    chances = {
        call.square: sum(cover >> call.square & 1 for cover in covers) / len(covers)
        for call in floaty.legal_moves(state)
    }
    advice = advise(view, Random(0))
    assert advice.chances == chances
    assert chances[advice.square] == max(chances.values())
    assert empty(view) == {square for square, chance in chances.items() if not chance}


def test_advice_says_when_it_goes_on_from_a_hit():
    assert not advise(staged(LAYOUT, "r1"), Random(0)).follows_hit
    advice = advise(staged(LAYOUT, "r3 r4 r2"), Random(0))
    assert {advice.square} == squares("r5")
    assert advice.chances[advice.square] == 1
    assert advice.follows_hit


def test_advice_picks_among_equal_squares_by_the_seed():
    view = staged(LAYOUT, "g4 y4")
    assert advise(view, Random(1)) == advise(view, Random(1))
    assert len({advise(staged(LAYOUT), Random(seed)).square for seed in range(8)}) > 1


def test_a_bystander_can_rule_out_the_same_squares_as_the_caller():
    view = staged(LAYOUT, "r1")
    assert empty(replace(view, seat=None, pools=((), ()))) == squares("o1 r2 o2")


def test_a_bystander_gets_no_advice():
    view = floaty.view(hidden(Random(0)), None)
    with pytest.raises(ValueError, match="bystander"):
        advise(view, Random(0))


@pytest.mark.parametrize("view", [floaty.view(floaty.new_game(), 0), staged(LAYOUT, ALL_FOUND)])
def test_there_is_no_advice_without_a_call_to_make(view):
    with pytest.raises(ValueError, match="no call to suggest"):
        advise(view, Random(0))
