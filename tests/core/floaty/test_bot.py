from concurrent.futures import ThreadPoolExecutor
from math import dist
from random import Random
from statistics import fmean

import pytest

from boardgames.core import floaty
from boardgames.core.floaty import pool
from boardgames.core.floaty.bot.levels import LEVELS
from tests.generators.floaty_games import (
    POOLS,
    choose,
    hidden,
    misses_in,
    played,
    scattered,
    squares,
    staged,
    wins,
)

LAYOUT = "r1, y1-g1, p1-p2, r3-r5, y4-b4"


def choices(view, level, seeds=80):
    return {floaty.bot_move(view, level, Random(seed)).square for seed in range(seeds)}


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(("size", "corners_may_touch"), POOLS)
def test_every_level_hides_and_clears_every_pool(size, corners_may_touch, level):
    rng, state = Random(size), floaty.new_game(size, 0, corners_may_touch)
    for seat in (0, 1):
        state = floaty.move(state, floaty.bot_move(floaty.view(state, seat), level, rng))
    *_, last = played(state, level, rng)
    assert last.result.winner == 0


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(("size", "corners_may_touch"), POOLS)
def test_a_computer_can_take_over_a_game_called_at_random(size, corners_may_touch, level):
    rng = Random(size)
    *_, last = played(scattered(rng, size, corners_may_touch, left=20), level, rng)
    assert last.result.winner == 0


def test_seat_1_goes_by_its_own_calls():
    rng = Random(3)
    state = hidden(rng)
    while state.turn is not None:
        level = ("easy", "hard")[state.turn]
        state = floaty.move(state, floaty.bot_move(floaty.view(state, state.turn), level, rng))
    assert state.result.winner == 1


@pytest.mark.parametrize(
    ("level", "games", "least", "most"),
    [("easy", 100, 13, 18), ("normal", 400, 9.5, 10.5), ("hard", 25, 6, 8.5)],
)
def test_mean_misses_suit_the_level(level, games, least, most):
    rng = Random(0)
    misses = [misses_in(list(played(hidden(rng), level, rng))[-1]) for _ in range(games)]
    assert least <= fmean(misses) <= most


def test_a_random_caller_and_gentle_are_evenly_matched():
    assert 0.4 <= wins(("random", "gentle"), 300, Random(0)) <= 0.6


def test_six_second_chances_make_easy_a_match_for_normal():
    assert wins(("easy", "normal"), 100, Random(0)) < 0.2
    assert 0.4 <= wins(("easy", "normal"), 300, Random(0), second_chances=(6, 0)) <= 0.6


@pytest.mark.parametrize(("size", "corners_may_touch"), POOLS)
def test_gentle_never_walks_away_from_an_unfinished_hit(size, corners_may_touch):
    rng, followed = Random(size), 0
    for _ in range(5):
        *_, last = played(hidden(rng, size, corners_may_touch), "gentle", rng)
        unfinished = []
        for call in floaty.view(last, 0).calls[0]:
            here = pool.column_and_row(call.square)
            if unfinished:
                assert min(dist(here, pool.column_and_row(hit)) for hit in unfinished) == 1
                followed += 1
            if call.hit:
                unfinished = [
                    hit for hit in (*unfinished, call.square) if not call.found >> hit & 1
                ]
    assert followed >= 5 * 6


def test_gentle_favours_cramped_squares_but_may_call_any():
    view, corners = staged(LAYOUT), squares("r1 p1 r6 p6")
    calls = [floaty.bot_move(view, "gentle", Random(seed)).square for seed in range(800)]
    assert 0.7 < fmean(call in corners for call in calls) < 0.85
    assert len(set(calls)) == 36


@pytest.mark.parametrize("level", LEVELS)
def test_second_chances_do_not_change_what_a_computer_calls(level):
    rng, state = Random(0), hidden(Random(0), second_chances=(3, 3))
    while state.turn is not None:
        without = floaty.load(floaty.dump(state) | {"second_chances": [0, 0]})
        seed = rng.random()
        call, twin = (choose(each, level, Random(seed)) for each in (state, without))
        assert call == twin
        state = floaty.move(state, call)


def test_easy_follows_up_a_hit_but_not_always_in_line():
    assert choices(staged(LAYOUT, "g4"), "easy") == squares("g3 g5 y4 b4")
    assert choices(staged(LAYOUT, "g4 y4"), "easy") == squares("o4 b4 y3 y5 g3 g5")


def test_normal_keeps_in_line():
    assert choices(staged(LAYOUT, "g4 y4"), "normal") == squares("o4 b4")


def test_easy_calls_beside_a_discovered_floaty_and_normal_does_not():
    view, beside = staged(LAYOUT, "y4 g4 b4"), squares("o3 y3 g3 b3 p3 o4 p4 o5 y5 g5 b5 p5")
    assert choices(view, "easy") & beside
    assert not choices(view, "normal") & beside


def test_normal_calls_corner_to_corner_under_the_house_rule():
    view = staged(LAYOUT, "r1", corners_may_touch=True)
    assert choices(view, "normal", seeds=300) & squares("o1 r2 o2") == squares("o2")


def test_hard_takes_a_sure_hit():
    assert choices(staged(LAYOUT, "r3 r4 r2"), "hard", seeds=5) == squares("r5")


def test_hard_opens_on_twelve_squares():
    assert choices(staged(LAYOUT), "hard") == squares("r1 o1 b1 p1 r2 p2 r5 p5 r6 o6 b6 p6")


def test_hard_varies_its_opening_without_a_book():
    view = floaty.view(hidden(Random(0), 6, corners_may_touch=True), 0)
    assert len(choices(view, "hard", seeds=16)) >= 4


@pytest.mark.parametrize("level", LEVELS)
def test_layouts_vary(level):
    view = floaty.view(floaty.new_game(), 0)
    assert len({floaty.bot_move(view, level, Random(seed)) for seed in range(10)}) == 10


@pytest.mark.parametrize("level", LEVELS)
def test_the_view_and_the_seed_decide_the_move_in_any_thread(level):
    *states, _ = played(hidden(Random(1)), level, Random(1))

    def call(state):
        return floaty.bot_move(floaty.view(state, 0), level, Random(7))

    with ThreadPoolExecutor(4) as threads:
        assert list(threads.map(call, states)) == [call(state) for state in states[::-1]][::-1]


@pytest.mark.parametrize(
    ("seat", "level", "fault"),
    [
        (0, "expert", "level must be one of gentle, easy, normal, hard"),
        (0, None, "level is missing"),
        (None, "easy", "bystander"),
        (1, "easy", "not seat 1's turn"),
    ],
)
@pytest.mark.parametrize("state", [floaty.new_game(), hidden(Random(0))], ids=["hiding", "calling"])
def test_a_request_that_has_no_answer_is_refused(state, seat, level, fault):
    with pytest.raises(ValueError, match=fault):
        floaty.bot_move(floaty.view(state, seat), level, Random(0))


def test_a_finished_game_is_refused():
    with pytest.raises(ValueError, match="game is over"):
        floaty.bot_move(staged(LAYOUT, "r1 y1 g1 p1 p2 r3 r4 r5 y4 g4 b4"), "easy", Random(0))
