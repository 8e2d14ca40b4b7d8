"""Names in any script: spelt as they were typed, safe to show, and cut between letters only."""

import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st
from rich.cells import cell_len

from boardgames.games.players import Player, display_names, parse_player
from boardgames.text import folded, in_ascii, printable, shortened, tidy

PERSIAN, SINHALA, MALAYALAM = "علی\u200cرضا", "ශ්\u200dරී", "രാമന്\u200d"
BIDI = "\u061c\u200e\u200f\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"
AWKWARD = st.text("a 名نीसुน้ำ\u0301\u200b\u200c\u200d\ufe0f\u3164\x1b\x9b\n👩" + BIDI, max_size=12)


@pytest.mark.parametrize("name", [PERSIAN, SINHALA, MALAYALAM, "सुमन", "น้ำ"])
def test_a_name_keeps_its_spelling_even_while_it_is_being_typed(name):
    assert display_names([Player(name)]) == (name,)
    assert all(printable(name[:end]) == name[:end] for end in range(len(name)))


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("👩\u200d👧", "👩👧"),
        ("A\u200dda", "Ada"),
        ("\u200cن \u200c", "ن "),
        ("ن\u200c\u200c", "ن\u200c"),
    ],
)
def test_a_joiner_that_shapes_no_letter_is_dropped(typed, shown):
    assert printable(typed) == shown


@given(AWKWARD)
def test_only_joiners_are_let_through_and_they_make_nobody_another_person(text):
    shown, unjoined = printable(text), text.replace("\u200c", "").replace("\u200d", "")
    assert shown.replace("\u200c", "").replace("\u200d", "").isprintable()
    assert printable(shown) == shown
    assert folded(text) == folded(unjoined)
    assert in_ascii(shown) == in_ascii(printable(unjoined))


@pytest.mark.parametrize(
    "name", ["\u200c", "\u200d \u200b", BIDI, "\u3164", "\u2800", "\u034f", "\u0301\u200c \u0308"]
)
def test_a_name_with_nothing_to_read_is_no_name(name):
    assert (tidy(name), display_names([Player(name)])) == ("", ("Player 1",))
    with pytest.raises(ValueError, match="needs a name"):
        parse_player(name, ())


@pytest.mark.parametrize(
    ("text", "columns", "shown"),
    [
        ("सुमन", 3, "सुमन"),
        ("सुमनसुमन", 3, "सु.."),
        ("น้ำ", 2, "น้ำ"),
        ("น้ำน้ำน้ำ", 4, "น้ำ.."),
        (PERSIAN, 6, PERSIAN),
        (PERSIAN, 5, "علی\u200c.."),
        ("a" + SINHALA + "abc", 4, f"a{SINHALA}.."),
        ("Zoe\u0308 Smith", 6, "Zoe\u0308.."),
        ("名" * 4, 7, "名名.."),
        ("Alexandra", 6, "Alex.."),
        ("Alexandra", 1, "."),
        ("Alexandra", 0, ""),
    ],
)
def test_marks_take_no_column_and_stay_with_their_letter(text, columns, shown):
    assert shortened(text, columns) == shown


@given(AWKWARD.map(tidy), st.integers(2, 8))
def test_what_is_cut_off_begins_with_a_letter(name, columns):
    kept = shortened(name, columns).removesuffix("..")
    assert name.startswith(kept)
    assert cell_len(shortened(name, columns)) <= columns
    if kept not in ("", name):
        assert name[len(kept)] not in "\u200c\u200d"
        assert not unicodedata.category(name[len(kept)]).startswith("M")


def test_a_heap_of_accents_is_cut_short_though_it_takes_no_room():
    assert len(shortened("Bo" + "\u0301" * 9999, 20)) < 200


@pytest.mark.parametrize(
    ("name", "spelt"),
    [("Große", "Grosse"), ("Łucja", "Lucja"), ("Øystein", "Oystein"), ("Маша", "Masha")],
)
def test_a_name_can_be_read_in_ascii(name, spelt):
    assert in_ascii(name) == spelt


def test_no_printable_character_becomes_a_control_character_in_ascii():
    spelt = in_ascii(printable("".join(map(chr, range(0x20000)))))
    assert spelt.isascii()
    assert spelt.isprintable()
