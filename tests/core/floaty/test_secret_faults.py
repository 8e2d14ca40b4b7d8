"""Every fault of a layout can be told without giving the layout away."""

import copy
import pickle
import re
from random import Random

import pytest

from boardgames.core.common import IllegalMove, SecretFault
from boardgames.core.floaty import dump, load, new_game, parse_move
from tests.core.floaty.diagrams import COLOURS, hidden, play

REST = ["y1-g1", "p1-p2", "r3-r5", "y4-b4"]
TELLTALE = re.compile(rf"\b({'|'.join(COLOURS)}|[a-z]\d+|pink)\b", re.IGNORECASE)
# What stands in for the single, then part of the full text, and the discreet sentence.
FAULTS = [
    ("r2", "between Red 3-Red 5 and Red 2", "Floaties can't touch."),
    ("r3", "Red 3 is taken", "Floaties can't share a square."),
    ("t6", "Teal 6 is outside the pool", "A floaty is outside the pool."),
    ("pink 1", "called 'pink'", "A floaty is given a colour that no umbrella has."),
    ("r9", "the number '9'", "A floaty is given a number that no starting block has."),
    ("r1-o2", "Floaty 5 must lie straight", "Floaty 5 must lie straight, across or down."),
    (
        "r1 to o1",
        "like Red 3-Red 5",
        "Floaty 5 can't be read: give its ends, with a dash between them.",
    ),
    (
        "b6-p6",
        "Hide five floaties",
        "Hide five floaties: one of 1 square, two of 2 squares and two of 3 squares.",
    ),
]


def place(floaties):
    return play(new_game(), "place " + ", ".join(floaties))


def load_layouts(layouts):
    return load(dump(new_game()) | {"layouts": layouts, "turn": 1})


def load_layout(floaties):
    return load_layouts([floaties, None])


def fault_of(attempt, given):
    with pytest.raises(SecretFault) as raised:
        attempt(given)
    assert re.fullmatch(r"[A-Z].+\.", raised.value.discreet)
    assert not TELLTALE.search(raised.value.discreet)
    return raised.value


@pytest.mark.parametrize("attempt", [place, load_layout])
@pytest.mark.parametrize(("single", "detail", "discreet"), FAULTS, ids=[row[0] for row in FAULTS])
def test_a_fault_has_a_full_text_and_a_discreet_one(attempt, single, detail, discreet):
    fault = fault_of(attempt, [*REST, single])
    assert detail in str(fault)
    assert fault.discreet == discreet


@pytest.mark.parametrize("text", ["place", " PLACE pink", "placer1-", "place " + "r1, " * 65])
def test_any_text_that_starts_with_place_is_secret(text):
    assert re.search("Floaty 1 can't be read|more floaties", fault_of(parse_move, text).discreet)


@pytest.mark.parametrize(
    ("layouts", "cause"),
    [
        (None, "one entry for each seat"),
        ("Red 1", "one entry for each seat"),
        ([REST], "one entry for each seat"),
        (["Red 1", None], "a list of floaties"),
        ([[["Red 1"]], None], "each written as text"),
        ([["r1", "r3, r5"], None], "Floaty 2 is more than one floaty"),
        ([None, ["r1", *REST]], "can't hide before the first"),
    ],
)
def test_layouts_of_the_wrong_shape_are_secret_too(layouts, cause):
    assert cause in fault_of(load_layouts, layouts).discreet


@pytest.mark.parametrize("attempt", [place, load_layout])
def test_no_mistyped_layout_is_given_away(attempt):
    rng, sound, refused = Random(0), ", ".join(["r1", *REST]), 0
    for _ in range(500):
        at = rng.randrange(len(sound))
        typed = sound[:at] + rng.choice([*"roygbptwx0123456789-, ", "pink", ""]) + sound[at + 1 :]
        try:
            attempt(typed.split(", "))
        except ValueError:
            fault_of(attempt, typed.split(", "))
            refused += 1
    assert refused > 400


@pytest.mark.parametrize("call", ["pink 4", "r9", "t1", "red"])
def test_a_bad_call_is_no_secret(call):
    with pytest.raises(ValueError, match="Red") as raised:
        play(hidden(), call)
    assert not isinstance(raised.value, SecretFault)


def test_a_fault_is_an_illegal_move_that_can_be_copied_and_pickled():
    fault = fault_of(place, [*REST, "r2"])
    assert isinstance(fault, IllegalMove)
    for twin in copy.copy(fault), copy.deepcopy(fault), pickle.loads(pickle.dumps(fault)):
        assert (type(twin), str(twin), twin.discreet) == (SecretFault, str(fault), fault.discreet)
