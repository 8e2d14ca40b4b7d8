"""Hiding, calling and winning."""

import pytest

from boardgames.core import floaty
from boardgames.core.floaty import IllegalMove, new_game, pool
from boardgames.core.floaty.model import Hidden
from tests.core.floaty.diagrams import ADAS_POOL, BOS_POOL, all_squares, hidden, place, play

CORNER_TO_CORNER = """
    a . . b b .
    . c c . . .
    . . . . . .
    d d d . . .
    . . . . . .
    . . e e e .
"""


@pytest.mark.parametrize("first", [0, 1])
def test_seat_zero_hides_then_seat_one_then_the_first_player_calls(first):
    opening = new_game(first=first)
    half = play(opening, place(ADAS_POOL))
    both = play(half, place(BOS_POOL))
    assert [state.turn for state in (opening, half, both)] == [0, 1, first]
    assert [state.events for state in (opening, half, both)] == [(), (Hidden(0),), (Hidden(1),)]
    assert floaty.legal_moves(opening) == floaty.legal_moves(half) == []


def test_floaties_may_not_touch_side_by_side_even_with_the_house_rule():
    layout = place("""
        a b b . . .
        . . . . c c
        . . . . . .
        d d d . . .
        . . . . . .
        . . e e e .
    """)
    with pytest.raises(IllegalMove) as refusal:
        play(new_game(corners_may_touch=True), layout)
    assert str(refusal.value) == (
        "Floaties can't touch: leave a square between Orange 1-Yellow 1 and Red 1."
    )


def test_floaties_may_not_touch_from_above_even_with_the_house_rule():
    layout = place("""
        a . . . c c
        b b . . . .
        . . . . . .
        d d d . . .
        . . . . . .
        . . e e e .
    """)
    with pytest.raises(IllegalMove, match="can't touch"):
        play(new_game(corners_may_touch=True), layout)


def test_corner_to_corner_counts_as_touching_unless_the_house_rule_allows_it():
    with pytest.raises(IllegalMove, match="can't touch"):
        play(new_game(), place(CORNER_TO_CORNER))
    assert play(new_game(corners_may_touch=True), place(CORNER_TO_CORNER)).turn == 1


def test_opposite_edges_of_the_largest_pool_do_not_touch():
    layout = place("""
        . . . . . . b b
        a . . . . . . .
        . . . . . . . d
        c . . . . . . d
        c . . . . . . d
        . . . . . . . .
        . . . . . . . .
        e e e . . . . .
    """)
    assert play(new_game(8), layout).turn == 1


@pytest.mark.parametrize(
    ("layout", "message"),
    [
        ("r1, y1-g1, p1-p2, r3-r5", "Hide five floaties: one of 1 square, two of 2"),
        ("r1, y1-g1, p1-p2, r3-r5, y4-b4, p6", "Hide five floaties"),
        ("r1, y1-g1, p1-p2, r3-r6, y4-b4", "Hide five floaties"),
        ("r3, y1-g1, p1-p2, r3-r5, y4-b4", "can't share a square: Red 3 is taken"),
        (
            "r1, y1-g1, p1-t1, r3-r5, y4-b4",
            "Teal 1 is outside the pool: use Red to Purple, and 1 to 6",
        ),
        ("r1, y1-g1, p1-p2, r5-r7, y4-b4", "Red 7 is outside the pool"),
    ],
)
def test_a_refused_layout_says_which_rule_it_breaks(layout, message):
    with pytest.raises(IllegalMove, match=message):
        play(new_game(), f"place {layout}")


def test_a_hit_goes_again_and_a_miss_passes_the_turn():
    assert play(hidden(), "Green 1").turn == 0
    assert play(hidden(), "Red 1").turn == 1
    assert play(hidden(first=1), "Red 1").turn == 1
    assert play(hidden(first=1), "Purple 6").turn == 0


def test_only_the_hit_that_finishes_a_floaty_tells_of_it():
    (miss,) = play(hidden(), "Red 1").events
    (hit,) = play(hidden(), "Orange 4").events
    (last,) = play(hidden(), "Orange 4", "Green 1", "Red 4").events
    assert (miss.seat, pool.square_name(miss.square), miss.hit, miss.found) == (
        0,
        "Red 1",
        False,
        0,
    )
    assert (hit.hit, hit.found) == (True, 0)
    assert (last.hit, pool.floaty_name(last.found)) == (True, "Red 4-Orange 4")


def test_a_floaty_in_the_first_corner_needs_that_corner_called_too():
    layout = "place r1-o1, b1, p3-p4, r3-r5, y6-b6"
    (hit,) = play(new_game(), layout, layout, "Orange 1").events
    assert (hit.hit, hit.found) == (True, 0)


def test_a_square_beside_a_discovered_floaty_may_be_called():
    assert play(hidden(), "Orange 2", "Orange 1").turn == 1


def test_each_seat_may_call_a_square_once():
    state = play(hidden(), "Purple 6", "Purple 6")
    assert "Purple 6" not in map(str, floaty.legal_moves(state))
    with pytest.raises(IllegalMove, match="You have called Purple 6 already"):
        play(state, "Purple 6")


@pytest.mark.parametrize(("size", "last"), [(6, "Purple 6"), (7, "Teal 7"), (8, "White 8")])
def test_every_square_of_the_pool_can_be_called(size, last):
    moves = floaty.legal_moves(hidden(size=size))
    assert len(set(moves)) == len(moves) == size * size
    assert floaty.parse_move(last) in moves


@pytest.mark.parametrize(("seat", "other_pool"), [(0, BOS_POOL), (1, ADAS_POOL)])
def test_the_first_to_discover_all_five_wins_at_once(seat, other_pool):
    *most, last = all_squares(other_pool)
    nearly = play(hidden(first=seat), *most)
    over = play(nearly, last)
    assert (nearly.turn, nearly.result) == (seat, None)
    assert (over.turn, over.result.winner, over.result.reason) == (None, seat, "all-found")
    assert floaty.legal_moves(over) == []
    with pytest.raises(IllegalMove, match="The game is over"):
        play(over, "Orange 6")


@pytest.mark.parametrize(
    ("state", "move", "message"),
    [
        (new_game(), "Red 1", "Hide your floaties first"),
        (play(new_game(), place(ADAS_POOL)), "Red 1", "Hide your floaties first"),
        (hidden(), place(ADAS_POOL), "hidden already"),
        (hidden(size=7), "White 1", "White 1 is outside the pool: use Red to Teal, and 1 to 7"),
    ],
)
def test_a_move_that_is_not_due_is_told_what_is(state, move, message):
    with pytest.raises(IllegalMove, match=message):
        play(state, move)


def test_text_is_not_a_move():
    with pytest.raises(IllegalMove, match="parse_move"):
        floaty.move(hidden(), "Red 1")


@pytest.mark.parametrize(
    "options", [{"size": 5}, {"size": 9}, {"first": 2}, {"first": -1}, {"corners_may_touch": 1}]
)
def test_a_bad_option_is_named(options):
    with pytest.raises(ValueError, match=f"^{next(iter(options))} must be"):
        new_game(**options)
