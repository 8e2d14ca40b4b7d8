"""The house rule that lets a caller go again after a miss."""

import json
from random import Random

import pytest

from boardgames.core.floaty import dump, legal_moves, load, move, new_game, parse_move, view
from tests.core.floaty.diagrams import ADAS_POOL, BOS_POOL, all_squares, hidden, play
from tests.generators import floaty_games


def after(calls, second_chances=(2, 0), **options):
    return play(hidden(second_chances=second_chances, **options), *calls.split())


@pytest.mark.parametrize(
    ("calls", "turn", "spared", "left"),
    [
        pytest.param("g1", 0, False, 2, id="a hit spends none"),
        pytest.param("r1", 0, True, 1, id="a miss spends one and goes again"),
        pytest.param("r1 r2", 1, False, 1, id="the second miss passes the turn"),
        pytest.param("r1 g1 r2", 1, False, 1, id="a hit does not begin a new turn"),
        pytest.param("r1 o2 r2", 1, False, 1, id="nor does a discovery"),
        pytest.param("r1 r2 p6", 0, False, 1, id="the other seat has none"),
        pytest.param("r1 r2 p6 r3", 0, True, 0, id="the next turn may spend another"),
        pytest.param("r1 r2 p6 r3 r5 b6 r6", 1, False, 0, id="they run out"),
    ],
)
def test_a_turn_with_two_second_chances_for_seat_0(calls, turn, spared, left):
    state = after(calls)
    assert (state.turn, state.events[0].spared) == (turn, spared)
    for seat in 0, 1, None:
        seen = view(state, seat)
        assert (seen.second_chances, seen.chances_left) == ((2, 0), (left, 0))


def test_a_spared_miss_is_still_a_miss():
    state = after("r1")
    assert (state.events[0].hit, state.events[0].found) == (False, 0)
    with pytest.raises(ValueError, match="You have called Red 1 already"):
        play(state, "r1")


@pytest.mark.parametrize(
    ("calls", "latest"),
    [("r1", "r1"), ("r1 g1", "r1 g1"), ("g1 r1 r2 p6", "g1 r1 r2"), ("r1 r2 p6 r3 g1", "r3 g1")],
)
def test_the_last_turn_includes_its_spared_miss(calls, latest):
    turn = view(after(calls), None).last_turn(0)
    assert [call.square for call in turn] == [parse_move(text).square for text in latest.split()]


def test_a_list_will_do_and_is_not_shared():
    given = [6, 0]
    state = new_game(second_chances=given)
    given[0] = dump(state)["second_chances"][0] = 1
    assert {state} == {new_game(second_chances=(6, 0))} != {new_game()}


@pytest.mark.parametrize(
    "value",
    [6, None, "60", {0: 1, 1: 1}, (), (6,), (1, 2, 3), (21, 0), (0, -1), (True, 0), (1.0, 0)],
    ids=repr,
)
def test_a_bad_value_is_named(value):
    with pytest.raises(ValueError, match=r"^second_chances "):
        new_game(second_chances=value)
    with pytest.raises(ValueError, match=r"^second_chances "):
        load(dump(new_game()) | {"second_chances": value})


def test_only_a_game_that_has_them_dumps_a_key_for_them():
    usual = ["game", "size", "corners_may_touch", "first", "turn", "layouts", "guesses", "result"]
    assert list(dump(after("g1 r1", [0, 0]))) == usual
    assert dump(after("r1 r2", (1, 0))).keys() == {*usual, "second_chances"}
    assert dump(after("r1 r2", (1, 0)))["second_chances"] == [1, 0]


def test_a_position_remembers_that_this_turn_has_had_its_second_chance():
    assert play(load(dump(after("g1"))), "r2").turn == 0
    assert play(load(dump(after("r1 g1"))), "r2").turn == 1


def test_a_turn_cannot_have_passed_on_a_spared_miss():
    with pytest.raises(ValueError, match="turn must be seat 0, whose last miss spent a second"):
        load(dump(after("r1")) | {"turn": 1})
    lost = dump(play(after("", first=1), *all_squares(ADAS_POOL)))
    with pytest.raises(ValueError, match="turn must be seat 0"):
        load(lost | {"guesses": [["Red 1"], lost["guesses"][1]]})


def test_a_game_can_be_won_on_a_second_chance():
    state = play(after("r1"), *all_squares(BOS_POOL))
    assert load(dump(state)).result.winner == 0


@pytest.mark.parametrize("seed", range(20))
def test_random_games_agree_with_a_referee_who_hands_out_counters(seed):
    rng = Random(seed)
    left, seat = [rng.choice([0, 1, 2, 6, 20]) for _ in range(2)], seed % 2
    state = floaty_games.hidden(rng, rng.randint(6, 8), first=seat, second_chances=left)
    this_turn = []
    while state.turn is not None:
        assert state.turn == seat
        guess = rng.choice(legal_moves(state))
        missed = not sum(view(state, 1 - seat).pools[1 - seat]) >> guess.square & 1
        spends = missed and left[seat] > 0 and not any(call.spared for call in this_turn)
        left[seat] -= spends
        played = move(state, guess)
        assert played.events[0].spared == spends
        this_turn += played.events
        state = load(json.loads(json.dumps(dump(played))))
        assert state == played
        seen = view(state, None)
        assert (list(seen.chances_left), list(seen.last_turn(seat))) == (left, this_turn)
        if missed and not spends:
            seat, this_turn = 1 - seat, []
    assert state.result.winner == seat
