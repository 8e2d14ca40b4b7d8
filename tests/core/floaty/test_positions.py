"""What `dump` gives, and what `load` takes and refuses."""

import pytest

from boardgames.core.floaty import dump, load, new_game
from tests.core.floaty.diagrams import ADAS_POOL, BOS_POOL, all_squares, hidden, place, play

LAYOUT = ["Red 1", "Yellow 1-Green 1", "Purple 1-Purple 2", "Red 3-Red 5", "Yellow 4-Blue 4"]
HALF = {
    "game": "floaty",
    "size": 6,
    "corners_may_touch": False,
    "first": 0,
    "turn": 1,
    "layouts": [LAYOUT, None],
    "guesses": [[], []],
    "result": None,
}
BEGUN = dump(hidden())
WON = dump(play(hidden(), *all_squares(BOS_POOL)))


def test_a_dump_has_the_published_form():
    assert dump(play(new_game(), place(ADAS_POOL))) == HALF
    assert dump(play(hidden(), "g1", "r1", "p6"))["guesses"] == [["Green 1", "Red 1"], ["Purple 6"]]
    assert (WON["turn"], WON["result"]) == (None, {"winner": 0})


def test_floaties_load_in_any_order_and_options_have_defaults():
    data = {"game": "Floaty", "turn": 1, "layouts": [LAYOUT[::-1], None], "guesses": [[], []]}
    assert dump(load(data)) == HALF


def test_a_game_in_progress_comes_back_from_its_dump():
    state = play(hidden(), "g1", "r1", "p6")
    assert load(dump(state)) == state


def test_calls_need_not_have_taken_turns():
    assert load(BEGUN | {"guesses": [["r1", "r2", "r3"], []]}).turn == 0


FAULTS = [
    ("floaty", "a position must be an object"),
    (HALF | {"game": "fearsome"}, "game must be one of floaty"),
    (HALF | {"size": 9}, "size must be a whole number from 6 to 8"),
    (HALF | {"layouts": [LAYOUT]}, "layouts must have two entries"),
    (HALF | {"layouts": [[], None]}, "Hide five floaties"),
    (HALF | {"layouts": [[*LAYOUT, "Purple 6"], None]}, "Hide five floaties"),
    (HALF | {"layouts": [["Red 2", *LAYOUT[1:]], None]}, "can't touch"),
    (HALF | {"layouts": [["r1, p6", *LAYOUT[1:]], None]}, "is not one floaty"),
    (HALF | {"layouts": [[1], None]}, "a floaty must be text"),
    (HALF | {"layouts": [None, LAYOUT]}, "seat 1 hidden before seat 0"),
    (HALF | {"guesses": [[], ["Red 1"]]}, "empty until both seats have hidden"),
    (HALF | {"turn": 0}, "turn must be the seat that hides next"),
    (BEGUN | {"turn": 2}, "turn must be a whole number from 0 to 1"),
    (BEGUN | {"turn": None}, "turn must be null when the game is over, and a seat until then"),
    (BEGUN | {"guesses": [["Red 1", "r1"], []]}, "Red 1 twice"),
    (BEGUN | {"guesses": [["Teal 1"], []]}, "Teal 1 is outside the pool"),
    (BEGUN | {"turn": None, "result": {"winner": 0}}, "result must name the one seat"),
    (WON | {"turn": 0}, "turn must be null"),
    (WON | {"result": None}, "result must name"),
    (WON | {"result": {"winner": 1}}, "result must name"),
    (WON | {"result": {"winner": 2}}, "winner must be a whole number from 0 to 1"),
    (WON | {"guesses": [all_squares(BOS_POOL), all_squares(ADAS_POOL)]}, "the one seat"),
]


@pytest.mark.parametrize(("data", "fault"), FAULTS, ids=[fault for _, fault in FAULTS])
def test_a_fault_is_named(data, fault):
    with pytest.raises(ValueError, match=fault):
        load(data)
