"""How a token walks, pushes and slides."""

import pytest

from boardgames.core import fearsome
from boardgames.core.fearsome import IllegalMove
from tests.core.fearsome.diagrams import floor, picture, play, start, token, walk


def test_a_token_changes_direction_freely_and_flips():
    before = floor("""
        5 . .
        . . .
    """)
    assert walk(before, "5 SENES") == floor("""
        . . .
        . . 2
    """)


def test_a_token_may_use_some_of_its_points_or_none():
    assert walk(floor("6 . ."), "6 E") == floor(". 1 .")
    assert walk(floor("3 . ."), "3 -") == floor("4 . .")
    assert walk(floor("3 . ."), "3 EW") == floor("4 . .")


def test_a_token_passes_through_other_tokens():
    assert walk(floor("3 1 2 ."), "3 EEE") == floor(". 1 2 4")


def test_stepping_in_costs_a_point():
    waiting = start(tokens=[token(0, 3)])
    assert picture(play(waiting, "3 IWW")) == {"n11": "4"}
    with pytest.raises(IllegalMove, match="only 3 steps"):
        play(waiting, "3 IWWW")


def test_a_token_that_waits_outside_still_flips():
    after = play(start(tokens=[token(0, 1)]), "1 -")
    assert fearsome.dump(after)["tokens"] == [token(0, 6, moved=True)]


def test_stepping_out_costs_a_point_and_takes_the_token_out_of_play():
    after = fearsome.dump(play(start({"b1": "2", "c5": "6"}), "2 WX"))
    assert (after["escapes"], after["tokens"]) == ([0], [token(1, 6, "c5")])
    with pytest.raises(IllegalMove, match="only 2 steps"):
        play(start({"c1": "2"}), "2 WWX")


@pytest.mark.parametrize("stone", "#oRB")
def test_a_token_pushes_a_stone_of_any_kind(stone):
    assert walk(floor(f"3 {stone} . ."), "3 EE") == floor(f". . 4 {stone}")


def test_a_stone_can_be_pushed_onto_the_square_that_the_token_has_left():
    before = floor("""
        5 # .
        . . .
    """)
    assert walk(before, "5 SEENW") == floor("# 2 .")


def test_a_stone_pushed_into_a_doorway_leaves_the_game():
    assert walk(floor(". # 1", "a1"), "1 W") == floor(". 6 .", "a1")
    assert walk(floor("1 # .", "n11"), "1 E") == floor(". 6 .", "n11")


def test_a_slide_costs_one_point():
    assert walk(floor("1 ~ ~ ~ . ."), "1 E") == floor(". ~ ~ ~ 6 .")


def test_a_slide_passes_through_tokens():
    assert walk(floor("1 ~ ~3 ~ ."), "1 E") == floor(". ~ ~3 ~ 6")


def test_a_slide_pushes_a_stone():
    assert walk(floor("1 ~ ~ # . ."), "1 E") == floor(". ~ ~ 6 # .")


def test_a_slide_catches_up_with_a_gliding_stone_and_pushes_it_again():
    assert walk(floor("1 ~# ~ ~ . . ."), "1 E") == floor(". ~ ~ ~ 6 # .")


@pytest.mark.parametrize("obstacle", ["# #", "# 3", "<", "TN . TN"])
def test_a_blocked_slide_stops_on_the_pool(obstacle):
    assert walk(floor(f"1 ~ ~ {obstacle}"), "1 E") == floor(f". ~ ~6 {obstacle}")


def test_a_slide_stops_at_a_wall():
    assert walk(floor("1 ~ ~ =", "n5"), "1 E") == floor(". ~ ~6 =", "n5")


def test_a_token_steps_off_a_pool_like_off_any_square():
    assert walk(floor(". ~1 ~ ."), "1 W") == floor("6 ~ ~ .")


def test_a_pushed_stone_glides_off_the_pool():
    assert walk(floor("1 # ~ ~ . ."), "1 E") == floor(". 6 ~ ~ # .")


@pytest.mark.parametrize("obstacle", ["o", "3", "<", "TN . TN"])
def test_a_gliding_stone_stops_at_anything_and_never_pushes(obstacle):
    assert walk(floor(f"1 # ~ ~ {obstacle}"), "1 E") == floor(f". 6 ~ ~# {obstacle}")


def test_a_stone_that_glides_into_a_doorway_leaves_the_game():
    assert walk(floor(". ~ ~ # 1", "a1"), "1 W") == floor(". ~ ~ 6 .", "a1")


@pytest.mark.parametrize(
    ("row", "move", "message"),
    [
        ("1 . .", "1 EE", "This token can take only 1 step."),
        ("2 . .", "2 EEE", "This token can take only 2 steps."),
        ("3 4", "3 E", "A token is on m5 already: pass through, or stop before."),
        ("3 ~ 4", "3 E", "A token is on n5 already: pass through, or stop before."),
        ("5 . . . . =", "5 EEEEE", "You can't go east from p5: a wall is there."),
        ("3 <", "3 E", "You can't go east from L5: a monster is there."),
        ("3 TN . TN", "3 E", "You can't go east from L5: a teleporter is there."),
        ("3 # #", "3 E", "The stone on m5 won't move: there is a stone behind it."),
        ("3 # 4", "3 E", "The stone on m5 won't move: there is a token behind it."),
        ("3 # <", "3 E", "The stone on m5 won't move: there is a monster behind it."),
        ("3 # TN . TN", "3 E", "The stone on m5 won't move: there is a teleporter behind it."),
        ("4 . . . # =", "4 EEEE", "The stone on p5 won't move: there is a wall behind it."),
        ("3 ~# #", "3 E", "The stone on m5 won't move: there is a stone behind it."),
        ("3", "3 I", "This token is inside already."),
        ("3", "3 X", "The way out is from a1: walk there first."),
        ("3 4", "4 -", "You have no 4 left to move in this round: move your 3."),
    ],
)
def test_a_refused_move_says_which_rule_it_breaks(row, move, message):
    with pytest.raises(IllegalMove) as refusal:
        play(start(floor(row, "l5")), move)
    assert str(refusal.value) == message


@pytest.mark.parametrize(
    ("cells", "at", "move", "message"),
    [
        ({}, "outside", "3 N", "still outside: its first step is I"),
        ({}, "outside", "3 X", "still outside: its first step is I"),
        ({}, "outside", "3 IE", "can't go east from p11: a wall"),
        ({}, "outside", "3 IX", "The way out is from a1"),
        ({"p11": "^"}, "outside", "3 I", "The monster is in the entrance"),
        ({"p11": "TN", "c5": "TN"}, "outside", "3 I", "The teleporter is in the entrance"),
        ({}, "a1", "3 XE", "out already"),
        ({}, "a1", "3 XI", "out already"),
        ({}, "a1", "3 N", "can't go north from a1: a wall"),
    ],
)
def test_the_doors_work_one_way_only(cells, at, move, message):
    with pytest.raises(IllegalMove, match=message):
        play(start(cells, tokens=[token(0, 3, at)]), move)


def test_a_token_moves_once_a_round():
    state = start(tokens=[token(0, 1), token(0, 3), token(0, 5, moved=True)])
    with pytest.raises(IllegalMove, match=r"no 5 left to move in this round: move your 1 or 3\."):
        play(state, "5 -")
