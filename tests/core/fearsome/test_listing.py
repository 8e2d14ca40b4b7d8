"""The sequence that `legal_moves` gives on a seat's turn."""

import pickle

import pytest

from boardgames.core import fearsome
from boardgames.core.fearsome import legal_moves, parse_move
from boardgames.core.fearsome.routes import all_routes
from tests.core.fearsome.diagrams import floor, picture, play, start

STATE = play(fearsome.new_game(), "5 INN", "4 IWW")


def test_each_outcome_is_listed_once_by_a_shortest_move():
    moves = legal_moves(start({"a1": "2", "b1": "5", "a2": "#"}))
    assert set(map(str, moves)) == {"2 -", "2 X", "2 S", "2 SS", "2 SE", "2 SN", "2 EE", "2 ES"}


def test_the_same_square_with_other_stones_pushed_is_another_outcome():
    state = start(floor("2 # ."))
    ends = [picture(fearsome.move(state, move)) for move in legal_moves(state)]
    assert [end for end in ends if "f5" in end] == [{"f5": "5", "f4": "#"}, {"f5": "5", "g4": "#"}]


def test_it_reads_like_a_list():
    moves = legal_moves(STATE)
    listed = list(moves)
    assert len(moves) == len(listed) == len(set(listed))
    assert [moves[i] for i in range(-len(moves), len(moves))] == listed * 2
    assert moves[3:20:2] == listed[3:20:2]
    assert moves == listed
    assert moves not in (listed[1:], None)
    assert repr(moves) == repr(listed)
    assert parse_move("3 IN") in moves
    assert parse_move("3 IWE") not in moves
    for index in len(moves), -len(moves) - 1:
        with pytest.raises(IndexError):
            moves[index]


def test_routes_number_their_outcomes_in_order():
    for routes in *all_routes(STATE.position), *all_routes(start({"b1": "3"}).position):
        assert [routes.outcome(i) for i in range(routes.count)] == list(routes.outcomes())
        with pytest.raises(IndexError):
            routes.outcome(routes.count)


def test_a_listed_move_is_the_same_value_as_the_typed_one():
    for listed in legal_moves(STATE):
        typed = parse_move(str(listed))
        assert (listed, hash(listed), repr(listed)) == (typed, hash(typed), repr(typed))
        assert pickle.dumps(listed) == pickle.dumps(typed)
        assert fearsome.move(STATE, listed).events == fearsome.move(STATE, typed).events
    assert parse_move("3 I") not in (parse_move("4 I"), parse_move("3 -"), "3 I")


def test_a_move_listed_for_one_state_is_judged_afresh_in_another():
    east = next(move for move in legal_moves(start(floor("1"))) if str(move) == "1 E")
    assert picture(fearsome.move(start(floor("1 ~ .")), east)) == floor(". ~ 6")
    with pytest.raises(fearsome.IllegalMove, match="monster"):
        fearsome.move(start(floor("1 <")), east)
