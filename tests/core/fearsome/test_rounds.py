"""The set-up, whose turn it is, the stages and the end."""

import pytest

from boardgames.core import fearsome
from boardgames.core.fearsome import IllegalMove, dump, new_game
from tests.core.fearsome.diagrams import floor, picture, play, start, token

PILE = ["5", "7", "7", "8", "8", "10", "1 hit", "2 hits"]


def texts(moves):
    return sorted(map(str, moves))


def monsters_turn(**fields):
    return start(**{"turn": "monster", "tokens": [token(0, 1, moved=True)]} | fields)


def test_the_basic_floor():
    assert picture(new_game()) == floor(
        """
        > . . . . . . . . . . . = = = =
        . . . . . . . . . . . . . = = =
        . . # . . . . . ~ ~ . . . . = =
        . . . . . . . . ~ ~ . . # . . =
        . . . . . . . # . . . . . . . .
        . . . . . . . . # . . . . # . .
        . . . . . . # . . . . . . . . .
        = . . . # . . . . . . . # . . .
        = = . . ~ ~ ~ ~ . . . . . . # .
        = = = . . # . . # . . . . . . .
        = = = = . . . . . . . . . . . .
        """,
        "a1",
    )


@pytest.mark.parametrize("players", range(2, 8))
def test_tokens_start_outside_four_each_or_three_in_a_crowd(players):
    faces = (1, 3, 4, 5) if players <= 4 else (1, 4, 5)
    expected = [token(seat, shows) for seat in range(players) for shows in faces]
    assert dump(new_game(players))["tokens"] == expected


def test_three_hits_replaces_the_five():
    assert dump(new_game())["tiles"] == PILE
    assert dump(new_game(three_hits=True))["tiles"] == [*PILE[1:], "3 hits"]


@pytest.mark.parametrize(
    "options",
    [
        {"players": 1},
        {"players": 8},
        {"players": 2.0},
        {"first": 2},
        {"first": -1},
        {"first": True},
        {"experienced": 1},
        {"three_hits": "yes"},
        {"deadly_stones": None},
    ],
)
def test_a_bad_option_is_named(options):
    with pytest.raises(ValueError, match=f"^{next(iter(options))} "):
        new_game(**options)


def test_in_round_one_each_moves_two_and_the_rest_flip_where_they_wait():
    state, turns = new_game(3, first=2), []
    for move in ["1 -"] * 3 + ["5 -"] * 3:
        turns.append(state.turn)
        state = play(state, move)
    assert (turns, state.turn) == ([2, 0, 1, 2, 0, 1], "monster")
    assert dump(state)["tokens"][:4] == [token(0, shows, moved=True) for shows in (2, 3, 4, 6)]


def test_an_escape_is_one_of_the_two_moves_of_round_one():
    state = start(round=1, tokens=[token(0, 1, "a1"), token(0, 3), token(0, 5)])
    assert play(state, "1 X", "3 -").turn == "monster"


def test_a_player_with_nothing_left_to_move_is_skipped():
    tokens = [token(0, 1), token(0, 3), token(0, 5), token(1, 1, moved=True), token(4, 1)]
    state, turns = start(tokens=tokens), []
    for move in ["1 -", "1 -", "3 -", "5 -"]:
        state = play(state, move)
        turns.append(state.turn)
    assert turns == [4, 0, 0, "monster"]


def test_a_new_round_passes_the_starting_tile_even_to_a_seat_without_tokens():
    after = dump(play(monsters_turn(first=5), "monster 7"))
    assert (after["round"], after["first"], after["turn"]) == (3, 6, 0)
    assert after["tokens"] == [token(0, 1)]
    assert after["tiles"] == ["5", "7", "8", "8", "10", "1 hit", "2 hits"]


def test_hit_tiles_cannot_be_drawn_in_round_one():
    state = monsters_turn(round=1)
    assert texts(fearsome.drawable(state)) == texts(f"monster {tile}" for tile in PILE[:6])
    assert texts(fearsome.legal_moves(state)) == texts(f"monster {n}" for n in (5, 7, 8, 10))
    assert len(fearsome.drawable(monsters_turn(round=2))) == 8
    with pytest.raises(IllegalMove, match="can't be drawn in round 1"):
        play(state, "monster 1 hit")


def test_only_a_tile_in_the_pile_can_be_drawn_and_only_on_the_monsters_turn():
    assert fearsome.drawable(new_game()) == []
    with pytest.raises(IllegalMove, match="The 8 tile is not in the pile"):
        play(monsters_turn(tiles=["7"]), "monster 8")


def test_all_tiles_come_back_after_round_seven():
    assert dump(play(monsters_turn(round=7, tiles=["7", "8"]), "monster 7"))["tiles"] == PILE
    assert dump(play(monsters_turn(round=8, tiles=["7", "8"]), "monster 7"))["tiles"] == ["8"]


def test_a_pile_that_runs_out_early_is_refilled():
    assert dump(play(monsters_turn(tiles=["7"]), "monster 7"))["tiles"] == PILE
    assert dump(monsters_turn(tiles=[]))["tiles"] == PILE
    assert dump(play(start({"c5": "1"}, round=1, tiles=["1 hit"]), "1 -"))["tiles"] == PILE


@pytest.mark.parametrize(("players", "needed"), [(2, 3), (4, 3), (5, 2), (7, 2)])
def test_enough_tokens_out_win_at_once(players, needed):
    def escape(earlier):
        return play(start({"a1": "1", "c5": "3"}, players=players, escapes=[0] * earlier), "1 X")

    assert escape(needed - 2).result is None
    assert escape(needed - 1).result == (0, "escaped")
    assert escape(needed - 1).turn is None


@pytest.mark.parametrize(
    ("escapes", "winner"), [([], None), ([1], 1), ([0, 1, 1], 1), ([0, 1, 1, 0], 1), ([2, 1], 2)]
)
def test_after_round_fourteen_the_first_to_have_most_out_wins(escapes, winner):
    assert play(monsters_turn(round=13, players=3, escapes=escapes), "monster 5").result is None
    after = play(monsters_turn(round=14, players=3, escapes=escapes), "monster 5")
    assert (after.result.winner, after.result.reason) == (winner, "last-round")
    assert dump(after)["result"] == {"winner": winner}


def test_the_game_ends_when_no_token_is_left_in_play():
    assert play(start({"a1": "1"}, escapes=[3]), "1 X").result == (3, "no-tokens-left")
    eaten = play(start(floor("> 3"), turn="monster", round=8), "monster 5")
    assert eaten.result == (None, "no-tokens-left")


def test_a_finished_game_takes_no_move():
    over = play(start({"a1": "1"}), "1 X")
    assert (fearsome.legal_moves(over), fearsome.drawable(over)) == ([], [])
    with pytest.raises(IllegalMove, match="The game is over"):
        play(over, "monster 5")


@pytest.mark.parametrize(
    ("state", "moves", "advice"),
    [
        (new_game(), ["monster 5", "stone c5"], "It is a token's turn"),
        (monsters_turn(), ["1 -", "stone c5"], "draw a tile for the monster"),
        (new_game(experienced=True), ["1 -", "monster 5"], "place a tile"),
    ],
)
def test_a_move_of_the_wrong_kind_is_told_what_is_due(state, moves, advice):
    for move in [*map(fearsome.parse_move, moves), "1 -", None]:
        with pytest.raises(IllegalMove, match=advice):
            fearsome.move(state, move)


def test_twins_from_a_loaded_position_move_one_after_the_other():
    twins = [token(0, 3, "c5", moved=True), token(0, 3, "c7", moved=True)]
    after = play(monsters_turn(tokens=twins), "monster 5", "3 E", "3 E")
    assert dump(after)["tokens"] == [token(0, 4, at, moved=True) for at in ("d5", "d7")]


def test_a_game_that_the_monster_ends_equals_its_reloaded_self():
    tokens = [token(0, 1, "c5", moved=True), token(1, 1, moved=True)]
    over = play(monsters_turn(round=14, tokens=tokens), "monster 5")
    assert fearsome.load(dump(over)) == over


def test_a_first_round_without_tokens_goes_straight_to_a_tile_that_can_be_drawn():
    state = play(start(round=0, unplaced=["stone"], tiles=["1 hit"]), "stone c5")
    assert len(fearsome.drawable(state)) == 6
