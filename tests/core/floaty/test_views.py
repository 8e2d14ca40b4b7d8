"""What each seat may know."""

import pytest

from boardgames.core.floaty import new_game, parse_move, pool, view
from tests.core.floaty.diagrams import ADAS_POOL, BOS_POOL, all_squares, hidden, place, play

ADAS, BOS = (parse_move(place(diagram)).layout for diagram in (ADAS_POOL, BOS_POOL))


def test_a_seat_sees_its_own_pool_and_a_bystander_neither():
    assert [view(hidden(), seat).pools for seat in (0, 1, None)] == [
        (ADAS, ()),
        ((), BOS),
        ((), ()),
    ]


@pytest.mark.parametrize("seat", [0, 1, None])
def test_a_finished_game_shows_both_pools(seat):
    seen = view(play(hidden(), *all_squares(BOS_POOL)), seat)
    assert (seen.pools, seen.result.winner, seen.turn) == ((ADAS, BOS), 0, None)


def test_a_view_tells_the_rules_and_the_phase():
    seen = view(new_game(7, corners_may_touch=True), 1)
    assert (seen.seat, seen.size, seen.corners_may_touch, seen.hiding) == (1, 7, True, True)
    assert not view(hidden(), 1).hiding
    assert [view(hidden(first=first), None).first for first in (0, 1)] == [0, 1]


def test_everyone_knows_which_floaties_are_found_and_which_are_left():
    seen = view(play(hidden(), "Red 4", "Green 1", "Orange 4"), None)
    assert list(map(pool.floaty_name, seen.found(0))) == ["Red 4-Orange 4"]
    assert (seen.to_find(0), seen.to_find(1)) == ((1, 2, 3, 3), (1, 2, 2, 3, 3))


@pytest.mark.parametrize(
    ("calls", "latest"),
    [("", ""), ("g1 r1", "g1 r1"), ("g1 r1 p6 b1", "b1"), ("r1 p6 r2 b6 g1 b1 r3", "g1 b1 r3")],
)
def test_the_last_turn_is_a_run_of_hits_and_its_miss(calls, latest):
    turn = view(play(hidden(), *calls.split()), 1).last_turn(0)
    assert [call.square for call in turn] == [parse_move(text).square for text in latest.split()]


def test_no_repr_tells_a_secret():
    swapped = play(new_game(), place(BOS_POOL), place(ADAS_POOL))
    assert repr(hidden()) == repr(swapped)
    assert repr(view(hidden(), 0)) == repr(view(swapped, 0))


@pytest.mark.parametrize("seat", [2, -1, True, "0"])
def test_only_a_seat_or_a_bystander_has_a_view(seat):
    with pytest.raises(ValueError, match="seat must be"):
        view(hidden(), seat)


def test_a_view_is_an_immutable_value():
    seen = view(hidden(), 0)
    assert seen in {view(hidden(), 0)}
    with pytest.raises(AttributeError):
        seen.seat = 1
