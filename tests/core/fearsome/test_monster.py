"""How the monster looks, turns and advances."""

import pytest

from boardgames.core import fearsome
from tests.core.fearsome.diagrams import floor, hunt, picture, play, start, token


def draw(cells, tile, **fields):
    return play(start(cells, turn="monster", **fields), f"monster {tile}")


@pytest.mark.parametrize(("tile", "end"), [("5", "f5"), ("7", "h5"), ("8", "i5"), ("10", "k5")])
def test_a_number_tile_gives_that_many_steps_even_on_an_empty_floor(tile, end):
    assert picture(draw({"a5": ">"}, tile, tokens=[token(0, 1, moved=True)])) == {end: ">"}


@pytest.mark.parametrize(
    ("tile", "after"),
    [("1 hit", ". > . 2 3 4"), ("2 hits", ". . . > 3 4"), ("3 hits", ". . . . > 4")],
)
def test_a_hit_tile_stops_the_monster_at_that_many_tokens(tile, after):
    before = floor("> 1 . 2 3 4")
    assert picture(draw(before, tile, three_hits=True, tiles=[tile])) == floor(after)


@pytest.mark.parametrize("tile", ["1 hit", "2 hits", "3 hits"])
def test_a_hit_tile_gives_up_after_twenty_steps(tile):
    assert picture(draw({"a6": ">"}, tile, three_hits=True, tiles=[tile])) == {"e6": ">"}


def test_hits_are_counted_after_a_whole_step():
    assert picture(draw(floor("> ~1 ~2 3 4"), "1 hit")) == floor(". ~ ~ > 4")


def test_a_crushed_token_counts_as_a_hit():
    assert picture(draw(floor("> # 1 . 2"), "1 hit")) == floor(". > # . 2")


def test_the_monster_turns_to_the_nearest_token():
    before = floor("""
        . . . .
        > . . 3
        . . . .
        4 . . .
    """)
    assert hunt(before) == floor("""
        . . . .
        . . . 3
        v . . .
        4 . . .
    """)


def test_two_equally_near_tokens_confuse_the_monster():
    before = floor("""
        . 3 . .
        . > . .
        . 4 . .
    """)
    assert hunt(before) == floor("""
        . 3 . .
        . . > .
        . 4 . .
    """)


def test_a_tie_between_farther_tokens_does_not_matter():
    before = floor("""
        . . 1 .
        . . . .
        3 . ^ 4
    """)
    assert hunt(before) == floor("""
        . . 1 .
        . . . .
        3 . . >
    """)


def test_a_tie_confuses_the_last_look_too():
    before = floor("""
        . 1 .
        . ^ 4
    """)
    assert hunt(before, steps=0) == before


def test_the_monster_looks_neither_back_nor_diagonally():
    before = floor("""
        3 > . .
        4 . . 5
    """)
    assert hunt(before) == floor("""
        3 . > .
        4 . . 5
    """)


def test_the_monster_does_not_look_through_a_wall():
    assert hunt({"a5": "^", "p7": "3"}) == {"a4": "^", "p7": "3"}


@pytest.mark.parametrize("between", [".", "~", "o", "TN . TN"])
def test_the_monster_sees_across_floor_pools_crystals_and_teleporters(between):
    assert hunt(floor(f"^ {between} 3"), steps=0) == floor(f"> {between} 3")


@pytest.mark.parametrize("stone", "#RB")
def test_any_other_stone_blocks_the_view(stone):
    assert hunt(floor(f"^ {stone} 3"), steps=0) == floor(f"^ {stone} 3")
    assert hunt(floor(f"3 {stone} ^"), steps=0) == floor(f"3 {stone} ^")


def test_after_its_last_step_the_monster_looks_once_more():
    before = floor("""
        . 3
        > .
    """)
    assert hunt(before) == floor("""
        . 3
        . ^
    """)


def test_turning_stones_play_no_part_in_the_last_look():
    assert hunt(floor("> . R")) == floor(". > R")


def test_a_turn_right_stone_turns_the_monster_at_no_cost():
    assert hunt(floor("> R")) == floor("""
        . R
        v .
    """)


def test_a_turn_back_stone_turns_it_round_and_it_does_not_look_again():
    assert hunt(floor("3 . > B")) == floor("3 < . B")


def test_a_turning_stone_works_through_a_wall():
    assert hunt({"p5": ">", "a7": "B"}) == {"o5": "<", "a7": "B"}


def test_one_turning_stone_can_turn_the_monster_to_another():
    before = floor("""
        . > R
        . R .
    """)
    assert hunt(before) == floor("""
        < . R
        . R .
    """)


def test_turned_back_to_where_it_began_the_monster_pushes_the_stone():
    assert hunt(floor("B > B .")) == floor("B . > B")
    before = floor("""
        . B . .
        . > R .
        . B . .
    """)
    assert hunt(before) == floor("""
        . B . .
        . . R .
        . v . .
        . B . .
    """)


def test_a_monster_that_saw_a_tie_pushes_a_turning_stone():
    before = floor("""
        3 . .
        > R .
        4 . .
    """)
    assert hunt(before) == floor("""
        3 . .
        . > R
        4 . .
    """)


def test_a_turning_stone_met_in_a_slide_or_down_a_row_is_pushed():
    assert hunt(floor("> ~ R .")) == floor(". ~ > R")
    assert hunt(floor("> # B .")) == floor(". > # B")


@pytest.mark.parametrize(
    ("before", "facing", "after"),
    [("c1", "^", "n11"), ("l1", ">", "e11"), ("a7", "v", "p5"), ("a1", "<", "p11")],
)
def test_the_monster_walks_through_a_wall_to_the_matching_letter(before, facing, after):
    assert hunt({before: facing}) == {after: facing}


def test_the_monster_eats_and_pushes_as_it_comes_out_of_a_wall():
    assert hunt({"p5": ">", "a7": "3"}) == {"a7": ">"}
    assert hunt({"p5": ">", "a7": "#"}) == {"a7": ">", "b7": "#"}


def test_the_monster_pushes_a_whole_row():
    assert hunt(floor("> # o # . #")) == floor(". > # o # #")


def test_a_stone_pushed_into_a_wall_a_teleporter_or_a_doorway_leaves_the_game():
    assert hunt(floor("> # o =", "n5")) == floor(". > # =", "n5")
    assert hunt(floor("> # o TN . TN")) == floor(". > # TN . TN")
    assert hunt(floor(". # <", "a1")) == floor(". < .", "a1")
    assert hunt(floor("> # ~ .", "m11")) == floor(". > ~ .", "m11")


def test_deadly_stones_crush_the_first_token_and_move_nothing_beyond_it():
    assert hunt(floor("> # o 3 4 # .")) == floor(". > # o 4 # .")


def test_a_stone_glides_on_over_the_token_that_it_crushed():
    assert hunt(floor("> # ~3 ~ .")) == floor(". > ~ ~ #")


def test_without_deadly_stones_tokens_are_pushed_along():
    assert hunt(floor("> # 3 4 # ."), deadly_stones=False) == floor(". > # 3 4 #")


def test_a_pushed_token_is_where_it_was_pushed_to_for_the_rest_of_the_move():
    after = hunt(floor("> # 3 . . . ."), steps=3, deadly_stones=False)
    assert after == floor(". . . > # 3 .")


def test_a_token_pushed_into_a_wall_or_a_teleporter_is_eaten():
    assert hunt(floor("> # 3 =", "n5"), deadly_stones=False) == floor(". > # =", "n5")
    assert hunt(floor("> # 3 TN . TN"), deadly_stones=False) == floor(". > # TN . TN")


def test_a_token_pushed_onto_the_exit_has_not_escaped():
    assert hunt(floor(". 3 # <", "a1"), deadly_stones=False) == floor("3 # < .", "a1")


def test_pushed_pieces_glide_far_end_first():
    assert hunt(floor("> # 3 ~ ~ ."), deadly_stones=False) == floor(". > # ~ ~ 3")
    assert hunt(floor("> # ~o ~ ~ .")) == floor(". > ~ ~ ~# o")


def test_a_gliding_piece_stops_short_of_a_wall_a_teleporter_or_a_token():
    assert hunt(floor("> # ~ ~ =", "m5")) == floor(". > ~ ~# =", "m5")
    assert hunt(floor("> # ~ ~ TN . TN")) == floor(". > ~ ~# TN . TN")
    assert hunt(floor("> # ~ ~ 3")) == floor(". > ~ ~# 3")


def test_the_monster_slides_in_one_step_without_looking():
    before = floor("""
        > ~ ~ . .
        . 3 . . .
    """)
    assert hunt(before) == floor("""
        . ~ ~ > .
        . 3 . . .
    """)


def test_the_monster_eats_and_pushes_as_it_slides():
    assert hunt(floor("> ~3 ~# ~ . .")) == floor(". ~ ~ ~ > #")


def test_the_monster_slides_through_a_wall():
    assert hunt({"o5": ">", "p5": "~", "a7": "~"}) == {"p5": "~", "a7": "~", "b7": ">"}


def test_a_teleporter_sends_the_monster_to_its_twin_and_ends_the_step():
    assert hunt(floor("> TW . tN . TS . tE")) == floor(". TW . tN . TSv . tE")
    assert hunt(floor("> ~ tN . tE ~ .")) == floor(". ~ tN . tE> ~ .")


def test_the_monster_walks_off_a_teleporter_like_off_any_square():
    assert hunt(floor("TN> . . TS")) == floor("TN > . TS")


def test_a_token_eaten_in_stage_one_goes_back_outside_with_the_same_face():
    assert fearsome.dump(draw(floor("> 3"), "5", round=7))["tokens"] == [token(0, 3)]


def test_a_token_eaten_in_stage_two_leaves_the_game():
    after = draw({"e4": ">", "f4": "3", "p11": "1"}, "5", round=8)
    assert fearsome.dump(after)["tokens"] == [token(1, 1, "p11")]
    assert [after.position.lost(seat) for seat in (0, 1)] == [3, 2]
    assert after.position.stage == 2
