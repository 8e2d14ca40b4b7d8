import pytest

from boardgames.core.fearsome import parse_move

CANONICAL = [
    *["5 INWW", "3 WNX", "1 -", "6 NESW"],
    *["monster 8", "monster 10", "monster 1 hit", "monster 2 hits", "monster 3 hits"],
    *["stone c5", "crystal p10", "turn-right c5", "turn-back c5", "pool-square c5"],
    *["pool-long c5 E", "pool-long c5 S", "teleporter-1 c5 N", "teleporter-2 k8 W"],
]


@pytest.mark.parametrize("text", CANONICAL)
def test_case_and_spare_spaces_do_not_matter(text):
    for typed in text, text.upper(), text.lower(), f"  {text.replace(' ', '  ')}\t\n":
        assert str(parse_move(typed)) == text
        assert parse_move(typed) == parse_move(text)


@pytest.mark.parametrize(
    ("typed", "text"),
    [
        ("5inww", "5 INWW"),
        ("5 I N W", "5 INW"),
        ("5 –", "5 -"),
        ("monster 2 hit", "monster 2 hits"),
    ],
)
def test_near_misses_are_understood(typed, text):
    assert str(parse_move(typed)) == text


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        *((text, "is not a move: give") for text in ["", "5", "7 N", "0 -", "5 NQ", "5 -N", "N"]),
        ("monster", "names no monster tile: they are 5, 7, 8, 10, 1 hit"),
        ("monster 6", "names no monster tile"),
        ("stone", "A stone tile takes a square, like stone c5.$"),
        ("stone c5 N", "takes a square, like"),
        ("stone p1", "'p1' is not a square of the board"),
        ("pool-long c5 N", "takes a square and E or S, like pool-long c5 E"),
        ("teleporter-1 c5", "takes a square and N or E or S or W"),
        (5, "a move must be text, not 5"),
    ],
)
def test_what_is_no_move_is_explained(text, advice):
    with pytest.raises(ValueError, match=advice):
        parse_move(text)
