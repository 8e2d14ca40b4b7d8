import pytest

from boardgames.core.floaty import parse_move

LAYOUT = "place Red 1, Yellow 1-Green 1, Purple 1-Purple 2, Red 3-Red 5, Yellow 4-Blue 4"


@pytest.mark.parametrize(
    "typed", ["Red 4", "red4", "RED 4", "r4", "4 red", "4r", "red-4", "red, 4", "  red   4 ", "r–4"]
)
def test_a_square_is_read_as_people_type_it(typed):
    assert str(parse_move(typed)) == "Red 4"


def test_each_colour_has_its_own_initial():
    names = [str(parse_move(f"{initial}{row}")) for row, initial in enumerate("roygbptw", 1)]
    assert ", ".join(names) == (
        "Red 1, Orange 2, Yellow 3, Green 4, Blue 5, Purple 6, Teal 7, White 8"
    )


@pytest.mark.parametrize(
    "typed",
    [
        LAYOUT,
        LAYOUT.upper().replace("-", " – "),
        "place b4-y4,r5-r3,p2-p1,g1-y1,r1",
        " place  red-1 , 1y-1g, purple, 1-purple, 2, r3-r5, y4-b4",
    ],
)
def test_the_order_of_floaties_and_of_their_ends_never_matters(typed):
    assert parse_move(typed) == parse_move(LAYOUT)
    assert str(parse_move(typed)) == LAYOUT


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        *((text, "is not a square: give a colour") for text in ["", "red", "4", "r4 r5", "r 4 4"]),
        ("pink 4", "No umbrella is called 'pink'"),
        ("red 0", "No starting block has the number '0'"),
        ("red 9", "No starting block has the number '9'"),
        ("place", "Floaty 1 can't be read"),
        ("place r1, y1-", "Floaty 2 can't be read"),
        ("place r1, y1-g2", "Floaty 2 must lie straight"),
        ("place " + "r1, " * 65, "more floaties than any pool can hold"),
        (None, "a move is missing"),
    ],
)
def test_what_is_no_move_is_explained(text, advice):
    with pytest.raises(ValueError, match=advice):
        parse_move(text)
