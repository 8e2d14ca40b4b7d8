"""Hiding forgives a child's aim, each seat has its own animals, and a little child reads less."""

from contextlib import suppress
from dataclasses import replace
from random import Random

import pytest

from boardgames.core.floaty.floaties import unpack
from boardgames.games.floaty import wording
from boardgames.games.floaty.calling import Calling
from boardgames.games.floaty.hiding import Hiding
from boardgames.games.floaty.view import parse_move, parse_square
from tests.support.games import LAYOUT, hint_of, play, save, session_of


def hiding(layout=LAYOUT, size=6):
    entry = Hiding.begun(session_of(save("floaty", options={"size": size})).situation(), Random(0))
    return replace(entry, past=(tuple(map(unpack, parse_move(layout).layout)),))


def moved(before, after):
    return [str(floaty) for floaty in after.placed if floaty not in before.placed]


def test_a_floaty_that_would_touch_shows_what_is_in_the_way_and_settles_nearby():
    entry = hiding()
    held = entry.clicked(parse_square("Yellow 4")).pointed(parse_square("Orange 6"))
    assert list(map(str, held.in_the_way)) == ["Red 3-Red 5"]
    assert moved(entry, held.clicked(held.target)) == ["Yellow 6-Blue 6"] == [str(held.landing)]


@pytest.mark.parametrize("seed", range(5))
def test_a_floaty_that_is_picked_up_can_be_dropped_on_any_square(seed):
    entry = replace(hiding(), seed=seed).shuffled()
    water = entry.situation.view.water
    for floaty in entry.placed:
        for held in (entry.grabbed(floaty.head), entry.grabbed(floaty.head).turned()):
            for square in water.squares:
                *others, last = held.dropped(square).placed
                assert len(others) == 4
                assert water.fault(last, others) is None


def test_rotate_turns_the_floaty_last_touched_and_not_one_that_the_pointer_crossed():
    entry = hiding(size=7)
    touched = entry.clicked(parse_square("Green 4")).clicked(parse_square("Green 4"))
    turned = touched.pointed(parse_square("Red 4")).rotated()
    assert moved(entry, turned) == ["Green 3-Green 5"]
    assert set(turned.rotated().placed) == set(entry.placed) == set(turned.taken_back().placed)


def test_the_arrows_touch_a_floaty_and_rotating_the_ball_turns_no_other():
    entry = hiding().pointed(parse_square("Orange 1")).arrowed(-1, 0)
    with pytest.raises(ValueError, match="The ball is round"):
        entry.rotated()


@pytest.mark.parametrize("seed", range(5))
def test_after_rotate_only_that_floaty_has_moved_and_enter_always_goes_on(seed):
    entry = replace(hiding(), seed=seed).shuffled()
    for floaty in entry.placed:
        with suppress(ValueError):
            turned = replace(entry, touched=floaty).rotated()
            assert set(entry.placed) - set(turned.placed) == {floaty}
            assert (turned.held or turned.placed[-1]).down != floaty.down
            assert len(turned.put_down().placed) == 5


def test_each_seat_finds_the_others_animals():
    session, said = session_of(save("floaty", [LAYOUT, LAYOUT])), []
    for _ in session.names:
        play(session, "Yellow 1", "Green 1")
        said.append(wording.answer(session.view().answer, session.names))
        play(session, "Orange 6")
    assert said == [
        "Pop! Ada hit Green 1 and found a duck!",
        "Pop! Bo hit Green 1 and found a flamingo!",
    ]


@pytest.mark.parametrize(("hearts", "shows_chances"), [(0, True), (6, False)])
def test_a_little_child_never_gets_the_grid_of_percentages(hearts, shows_chances):
    more = {"options": {"second_chances": [hearts, 0]}, "shading": [True, False]}
    session = session_of(save("floaty", [LAYOUT, LAYOUT], **more))
    hint = hint_of(session)
    assert (
        Calling.begun(session.situation()).hinted(hint).hinted(hint).shows_chances is shows_chances
    )
