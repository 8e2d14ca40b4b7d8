"""Laying the floor of the experienced game."""

from collections import Counter

import pytest

from boardgames.core import fearsome
from boardgames.core.fearsome import IllegalMove, dump, new_game
from tests.core.fearsome.diagrams import floor, picture, play, start, token

BARE = new_game(3, first=1, experienced=True)


def test_the_floor_starts_bare_with_seventeen_tiles_to_place():
    assert (picture(BARE), dump(BARE)["round"], BARE.turn) == ({"a1": ">"}, 0, 1)
    assert Counter(dump(BARE)["unplaced"]) == {
        "stone": 3,
        "crystal": 2,
        "turn-right": 4,
        "turn-back": 2,
        "teleporter-1": 2,
        "teleporter-2": 2,
        "pool-square": 1,
        "pool-long": 1,
    }


def test_each_tile_lies_where_its_move_says():
    moves = ["stone e4", "crystal f4", "turn-right g4", "turn-back h4", "pool-square e5"]
    after = play(BARE, *moves, "pool-long e7 E", "teleporter-1 g5 N", "teleporter-2 h6 W")
    assert picture(after) == {"a1": ">"} | floor("""
        # o R  B
        ~ ~ TN .
        ~ ~ .  tW
        ~ ~ ~  ~
    """)
    assert dump(play(BARE, "pool-long c2 S"))["pools"] == ["c2", "c3", "c4", "c5"]


def test_seats_place_in_turn_and_the_next_one_starts_round_one():
    state, turns = BARE, []
    while dump(state)["round"] == 0:
        turns.append(state.turn)
        state = fearsome.move(state, fearsome.legal_moves(state)[0])
    assert turns == ([1, 2, 0] * 6)[:17]
    assert (dump(state)["round"], dump(state)["first"], state.turn) == (1, 0, 0)


@pytest.mark.parametrize("square", ["a1", "b1", "a2", "p11", "o11", "p10"])
def test_the_doorways_and_their_neighbours_stay_free(square):
    with pytest.raises(IllegalMove, match="stay free"):
        play(BARE, f"stone {square}")


@pytest.mark.parametrize(
    ("moves", "message"),
    [
        (["pool-square o9"], "stay free"),
        (["pool-long n5 E"], "must lie on the floor"),
        (["pool-long e9 S"], "must lie on the floor"),
        (["pool-square l1"], "must lie on the floor"),
        (["stone d6", "pool-square c5"], "Something is on d6"),
        (["pool-square c5", "stone d6"], "Something is on d6"),
        (["teleporter-1 d6 N", "stone d6"], "Something is on d6"),
        (["pool-square c5", "pool-square h5"], "No pool-square tile is left"),
        (["teleporter-1 d6 N", "teleporter-2 d7 N"], "side by side"),
        (["teleporter-1 d6 N", "teleporter-1 c6 N"], "side by side"),
    ],
)
def test_a_refused_tile_says_why(moves, message):
    with pytest.raises(IllegalMove, match=message):
        play(BARE, *moves)


@pytest.mark.parametrize("piece", "3>")
def test_a_token_or_the_monster_of_a_loaded_position_is_in_the_way(piece):
    with pytest.raises(IllegalMove, match="Something is on c5"):
        play(start({"c5": piece}, round=0, unplaced=["stone"]), "stone c5")


def test_a_teleporter_that_gets_no_partner_goes_back_in_the_box():
    state = start(floor("TN . tE"), round=0, unplaced=["teleporter-1"], tokens=[token(0, 1)])
    after = play(state, "teleporter-1 i4 S")
    assert picture(after) == floor("TN . . . TS")
    assert fearsome.load(dump(after)) == after
