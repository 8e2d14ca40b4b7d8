"""What `load` takes and what it refuses."""

from random import Random

import pytest

from boardgames.core.fearsome import dump, legal_moves, load, new_game
from tests.core.fearsome.diagrams import floor, picture, position, token
from tests.core.fearsome.referee import FLOOR
from tests.generators.dense_positions import tokens_turn


def sample(row="", corner="e4", **fields):
    return position(floor(row, corner), **{"tokens": [token(0, 1)]} | fields)


def teleporter(at, pair=1, arrow="N"):
    return {"at": at, "pair": pair, "arrow": arrow}


def test_the_order_of_lists_does_not_matter():
    rng = Random(0)
    for _ in range(30):
        data = tokens_turn(rng)
        state = load(data)
        for key in "tiles", "tokens", "pools", "teleporters":
            rng.shuffle(data[key])
        assert (load(data), hash(load(data))) == (state, hash(state))
    data = dump(new_game(experienced=True))
    assert load(data | {"unplaced": data["unplaced"][::-1]}) == load(data)


def test_empty_parts_and_options_may_be_left_out():
    optional = "three_hits deadly_stones escapes stones pools teleporters unplaced result"
    data = {key: value for key, value in sample().items() if key not in optional.split()}
    assert load(data) == load(sample())


def test_letter_case_spare_spaces_and_unknown_keys_do_not_matter():
    def data(change):
        return sample(
            game=change("fearsome"),
            turn=change("monster"),
            tiles=[change("1 hit")],
            tokens=[token(0, 1, change("outside"), moved=True)],
            stones={change("c5"): change("crystal")},
        )

    assert load(data(lambda text: f" {text.upper()} ") | {"note": 1}) == load(data(str))


@pytest.mark.parametrize(
    "row",
    ["~3 ~# . ~ . ~", "3 TN> TS", "3 " + "# " * 11, "3 # # # o o R R R R B B", "3 " + "~ " * 8],
)
def test_any_arrangement_of_what_the_box_holds_is_taken(row):
    assert picture(load(position(floor(row, "a5")))) == floor(row, "a5")


@pytest.mark.parametrize(
    "data",
    [
        sample(round=14, first=6, tiles=["5"]),
        sample(round=1, tokens=[token(0, 1), token(0, 3, moved=True)]),
        sample(players=2, tokens=[token(0, 3), token(0, 3, moved=True)], escapes=[0, 1, 0]),
        sample(tokens=[token(0, 1, "a1"), token(1, 1, "p11")]),
        sample("TN", round=0, unplaced=["teleporter-1"]),
        sample("TN", round=0, unplaced=["stone"]),
        sample("~ ~ ~ ~", round=0, unplaced=["pool-long"]),
        sample(turn="monster", tokens=[]),
    ],
)
def test_it_need_not_be_a_position_that_play_could_reach(data):
    assert len(legal_moves(load(data))) > 0


FAULTS = [
    ([], "a position must be an object, not a list"),
    (sample(game="chess"), "game must be one of fearsome, not 'chess'"),
    (sample(players=8), "players must be a whole number from 2 to 7, not 8"),
    (sample(deadly_stones=1), "deadly_stones must be true or false"),
    (sample(round=None), "round is missing"),
    (sample(round=15), "round must be a whole number from 0 to 14"),
    (sample(first=7), "first must be a whole number from 0 to 6"),
    (sample(turn=7), "turn must be a whole number from 0 to 6"),
    (sample(turn="Ada"), "must be one of monster"),
    (sample(escapes=[7]), "an escape must be a whole number from 0 to 6"),
    (sample(tiles=["6"]), "each of tiles must be one of 5, 7"),
    (sample(tiles="5"), "tiles must be a list"),
    (sample(monster={"at": "c5", "facing": "I"}), "facing must be one of N, E, S, W"),
    (sample(tokens=[token(7, 1)]), "seat must be a whole number from 0 to 6"),
    (sample(tokens=[token(0, 7)]), "number must be a whole number from 1 to 6"),
    (sample(tokens=[token(0, 1, moved=0)]), "moved must be true or false"),
    (sample(stones={"c5": "rock"}), "a stone must be one of stone, crystal"),
    (sample(teleporters=[teleporter("c5", 3)]), "pair must be a whole number from 1 to 2"),
    # Off the board
    (sample(monster={"at": "outside", "facing": "N"}), "'outside' is not a square"),
    (sample(tokens=[token(0, 1, "m1")]), "'m1' is not a square"),
    (sample(stones={"a8": "stone"}), "'a8' is not a square"),
    (sample(pools=["e12"]), "'e12' is not a square"),
    (sample(teleporters=[teleporter("q5")]), "'q5' is not a square"),
    # Sharing
    (sample(pools=["c5", "C5"]), "a pool is listed twice on c5"),
    (sample(stones={"c5": "stone", "C5": "stone"}), "a stone is listed twice on c5"),
    (sample(teleporters=[teleporter("c5")] * 2), "a teleporter is listed twice on c5"),
    (sample(tokens=[token(0, 1, "c5"), token(1, 1, "c5")]), "a token and a token can't share c5"),
    (sample("#", tokens=[token(0, 1, "e4")]), "a stone and a token can't share e4"),
    (sample(">", tokens=[token(0, 1, "e4")]), "a token and the monster can't share e4"),
    (sample("TN TN", tokens=[token(0, 1, "e4")]), "a teleporter and a token can't share e4"),
    (sample("TN# TN"), "a teleporter and a stone can't share e4"),
    (sample("TN TN", pools=["e4"]), "a pool and a teleporter can't share e4"),
    (sample("~>"), "a pool and the monster can't share e4"),
    (sample(">", stones={"e4": "stone"}), "a stone and the monster can't share e4"),
    *((sample(tile, door), f"can lie on {door}") for tile in "#~" for door in ("a1", "p11")),
    # More than the box holds
    (sample("# " * 12, "a5"), "more stones than the 11"),
    (sample("# " * 11, "a5", round=0, unplaced=["crystal"]), "more stones than the 11"),
    (sample("o o o"), "more crystal tiles"),
    (sample("R R R R R"), "more turn-right tiles"),
    (sample("B B B"), "more turn-back tiles"),
    (sample("TN TN TN"), "more teleporter-1 tiles"),
    (sample("~ " * 9), "more pool squares"),
    (sample("~ " * 5, round=0, unplaced=["pool-long"]), "more pool squares"),
    (sample(tiles=["7"] * 3), "more of the 7 tile"),
    (sample(tiles=["3 hits"]), "more of the 3 hits tile"),
    (sample(three_hits=True), "more of the 5 tile"),
    (sample(tokens=[token(0, 1), token(0, 6)]), "seat 0 has more tokens, or more of a kind"),
    (sample(tokens=[token(0, 2), token(0, 5)]), "more of a kind"),
    (sample(tokens=[token(0, 3), token(0, 4), token(0, 4, moved=True)]), "more of a kind"),
    (sample(escapes=[0, 0, 0]), "seat 0 has more tokens"),
    # Nothing to play on from
    (sample("tN"), "teleporter-2 has no partner"),
    (sample("TN", round=1), "teleporter-1 has no partner"),
    (sample(tokens=[token(0, 3), token(0, 3, "c5")]), "two unmoved tokens that show the same"),
    (sample(turn=1), "seat 1's, but it has no token to move"),
    (sample(tokens=[token(0, 1, moved=True)]), "no token to move"),
    (sample(round=1, tokens=[token(0, n, moved=n > 1) for n in (1, 3, 5)]), "no token to move"),
    (sample(turn="monster"), "a token has not moved"),
    (sample(turn="monster", tokens=[], round=1, tiles=["1 hit"]), "no tile can be drawn"),
    (sample(turn="monster", tokens=[], round=0, unplaced=["stone"]), "no tile can be drawn"),
    (sample(round=0), "unplaced must list tiles in round 0"),
    (sample(unplaced=["stone"]), "and none after it"),
    (sample(turn=None), "turn must be null when there is a result, and only then"),
    (sample(result={"winner": 0}), "turn must be null when there is a result"),
    (sample(turn=None, escapes=[1], result={"winner": 0}), "another winner"),
    (sample(turn=None, escapes=[1], result={"winner": True}), "another winner"),
]


@pytest.mark.parametrize(("data", "fault"), FAULTS, ids=[fault for _, fault in FAULTS])
def test_a_fault_is_named(data, fault):
    with pytest.raises(ValueError, match=fault):
        load(data)


def test_a_placing_turn_with_no_room_for_any_tile_is_refused():
    # One piece on every other square of every other row spoils every two by two.
    grid = [square for square, (x, y) in FLOOR.items() if x % 2 and y % 2]
    pieces = [*"#" * 11, "TN", "TN", "tN", "tN", *"~" * 4]
    tokens = [token(i // 3, (1, 4, 5)[i % 3], at) for i, at in enumerate(grid[len(pieces) :])]
    data = position(zip(grid, pieces, strict=False), round=0, unplaced=["pool-square"])
    with pytest.raises(ValueError, match="no unplaced tile fits"):
        load(data | {"tokens": tokens})
    assert load(data | {"tokens": tokens[1:]}).turn == 0
