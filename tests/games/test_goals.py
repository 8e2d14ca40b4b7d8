"""How each kind of goal is judged."""

from dataclasses import replace

import pytest

from boardgames.core import floaty
from boardgames.games.fearsome.teaching.challenges import Goal
from boardgames.games.registry import all_games
from tests.support.games import challenges_of, verdict

LESSONS = {each.id: each for game in all_games() for each in challenges_of(game)}


@pytest.mark.parametrize(
    ("lesson", "moves", "expected"),
    [
        ("floaty-hide", ["place p6, r1-r2, g3-g4, g1-p1, o4-o6"], True),
        ("floaty-miss", ["y3"], True),
        ("floaty-miss", ["Red 1"], None),  # a hit is good news, though it is not the star
        ("floaty-miss", ["Red 1", "y3"], True),
        ("floaty-miss", ["Red 1", "Red 6"], False),
        ("floaty-hit", ["Red 1", "Orange 5", "Red 2", "Blue 1"], True),
        ("floaty-hit", ["Orange 5", "Blue 1"], True),
        ("floaty-hit", ["Orange 5", "Red 6"], False),
        ("floaty-find", ["Green 1"], None),  # a lucky hit earns another go
        ("floaty-find", ["Red 1"], None),  # the ball is not the crocodile
        ("floaty-find", ["Red 1", "Blue 3"], True),
        ("floaty-win", ["Green 3", "Green 2"], True),
        ("floaty-win", ["Green 2", "Blue 2"], False),
        ("fearsome-move", ["5 NNWWW"], True),
        ("fearsome-move", ["5 NNWW"], False),
        ("fearsome-exit", ["4 WWN"], False),
        ("fearsome-sight", ["2 WW"], None),
        ("fearsome-sight", ["2 WW", "monster 5"], True),
        ("fearsome-sight", ["2 NN", "monster 5"], False),
        ("fearsome-lure", ["3 E", "monster 5"], False),  # safe, but so is the rival
        ("fearsome-stage-two", ["1 W", "3 WNX", "monster 8"], True),
        ("fearsome-stage-two", ["3 WNX", "1 -", "monster 8"], False),
        ("fearsome-move", ["5 NNWWW", "monster 5", "1 I"], True),  # decided at the first
    ],
)
def test_a_try_is_judged(lesson, moves, expected):
    assert verdict(LESSONS[lesson], moves) is expected


@pytest.mark.parametrize("lesson", [name for name in LESSONS if name.startswith("floaty")][1:])
def test_no_hit_fails_a_lesson(lesson):
    start = floaty.load(LESSONS[lesson].start)
    calls = floaty.legal_moves(start)
    hits = [call for call in calls if floaty.view(floaty.move(start, call), 0).calls[0][-1].hit]
    assert hits
    assert False not in [verdict(LESSONS[lesson], [str(call)]) for call in hits]


def test_a_trap_fails_if_it_catches_the_learner_too():
    lure = LESSONS["fearsome-lure"]
    longer = replace(lure, start=lure.start | {"tiles": ["10"]})
    beside_the_path = {"seat": 0, "shows": 1, "at": "e5", "moved": True}
    longer.start["tokens"] = [*lure.start["tokens"], beside_the_path]
    assert verdict(longer, ["3 WW", "monster 10"]) is False
    assert verdict(replace(longer, goal=Goal.BE_CAUGHT), ["3 WW", "monster 10"]) is True


def test_a_move_that_cannot_be_played_is_an_error():
    with pytest.raises(ValueError, match="only 5 steps"):
        verdict(LESSONS["fearsome-move"], ["5 WWWWWW"])
