"""What the players are called."""

from string import ascii_uppercase

import pytest
from hypothesis import given
from hypothesis import strategies as st

from boardgames.games.players import (
    Player,
    display_names,
    handed_over,
    letters,
    with_colours,
)


def test_names_are_cleaned_shortened_and_told_apart():
    names = ["Ada", "ada", "\x1b]0;x\x07\n", "", "名" * 30, "Computer"]
    players = [Player(name, "hard" if name == "Computer" else None) for name in names]
    assert display_names(players) == (
        "Ada",
        "ada 2",
        "]0;x",
        "Player 4",
        "名" * 9 + "..",
        "Computer",
    )


def test_unnamed_computers_are_numbered_whatever_their_levels():
    players = [Player("Computer", "hard"), Player("Bo", "easy"), Player("", "easy")]
    assert display_names(players) == ("Computer", "Bo (bot)", "Computer 2")


def test_two_spellings_of_one_name_are_told_apart():
    assert display_names([Player("Zo\u00eb"), Player("Zoe\u0308")]) == ("Zoë", "Zoë 2")


@pytest.mark.parametrize(
    ("names", "wanted"),
    [
        ("Łucja,Øystein,Đorđe,Émile,Маша,名a", "LYDEMN"),
        ("Oma,Opa,Ida,Io", "MPDA"),
        ("Oma,Maria,Mio", "ARM"),
        ("Martin,Maria", "TM"),
        ("Ada Smith,Ada Jones,Al", "SJA"),
        ("Ada,Al,Dev", "BAD"),
        ("Anna,Anne,Bo (bot)", "AEB"),
        ("Player 1,Player 2,Ada,?", "BCAD"),
    ],
)
def test_a_seats_letter_comes_from_its_name(names, wanted):
    assert "".join(letters(names.split(","))) == wanted


@given(st.lists(st.text("AaBbłÉß名 1.", max_size=4), min_size=2, max_size=7))
def test_any_names_get_different_letters_from_a_to_z(names):
    assert len(set(letters(names)) & set(ascii_uppercase) - set("OI")) == len(names)


def test_every_seat_gets_its_own_colour():
    wishes = [Player("", colour=colour) for colour in ("pink", "pink", "beige")]
    assert [player.colour for player in with_colours(wishes)] == ["pink", "gold", "sky"]


@pytest.mark.parametrize(("name", "as_computer"), [("Player 2", "Computer"), ("Bo", "Bo (bot)")])
def test_a_seat_that_is_handed_over_and_back_has_its_name_again(name, as_computer):
    person = Player(name, colour="sky", hints=False)
    computer = handed_over(person, 1, "easy")
    assert display_names([Player("Ada"), computer])[1] == as_computer
    assert handed_over(computer, 1, None) == person
