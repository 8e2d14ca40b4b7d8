"""What a child who cannot read is told and shown when a click does not do what they expect."""

from dataclasses import replace

import pytest
from textual import events

from boardgames.games.floaty.view import parse_square
from boardgames.games.players import FACES, Player
from boardgames.ui import places
from tests.support.driver import Driver
from tests.support.games import LAYOUT, lessons_of, save
from tests.ui.test_guidance import CUT, FLOATY, LINES, heard, side_by_side, speaking

__all__ = ["heard"]
LESSONS = {each.challenge.id: each for each in lessons_of(FLOATY, False)}


def last_said(clips):
    said = " ".join(clips).rpartition(CUT)[2].split()
    assert set(said) <= set(LINES)
    return said


@pytest.mark.parametrize(("hearts", "why"), [(2, ["hearts-asleep"]), (1, []), (0, [])])
def test_a_miss_that_is_not_rescued_is_explained_if_hearts_are_left(home, heard, hearts, why):
    driver = speaking(home, side_by_side(options={"second_chances": [hearts, 3]}))
    if hearts:
        driver.type("o6").press("enter").wait(2)
        assert LINES["miss"] in " ".join(LINES[clip] for clip in last_said(heard))
    driver.type("b2").press("enter").wait(2)
    assert last_said(heard) == ["blue-2", "miss", *why, "turn-bear"]


@pytest.mark.parametrize("lesson", list(LESSONS)[1:])
def test_a_lesson_starts_on_a_square_that_can_be_called_and_is_not_its_answer(home, lesson):
    entry = Driver(home, places.Learn(LESSONS[lesson])).wait().entry
    assert entry.square == entry.target
    assert entry.target not in map(parse_square, LESSONS[lesson].challenge.solution)


@pytest.mark.parametrize("is_typed", [False, True])
@pytest.mark.parametrize(
    ("square", "clip"),
    [("Blue 4", "called-already"), ("Red 2", "called-already"), ("Green 3", "dark-water")],
)
def test_a_square_that_is_refused_is_explained_aloud(home, heard, square, clip, is_typed):
    driver = speaking(home, places.Learn(LESSONS["floaty-no-touching"])).wait()
    (driver.type(square).press("enter") if is_typed else driver.click_square(square)).wait()
    assert last_said(heard) == [clip]
    assert driver.session.moves() == []


def test_the_same_is_said_whether_a_floaty_stays_where_it_is_put_or_swims_on(tmp_path, heard):
    def said(swims):
        heard.clear()
        game = save("floaty", [LAYOUT], side_by_side=True)
        driver = speaking(tmp_path / str(swims), game).press("tab pause")
        ball, *_, other = sorted(driver.entry.placed, key=lambda floaty: floaty.length)
        driver.click_square(str(ball)).wait()
        place = other.head if swims else ball.head
        driver.click_square(str(ball._replace(head=place))).wait()
        assert (driver.entry.placed[-1].head != place) == swims
        return list(heard)

    assert said(swims=False) == said(swims=True)
    assert last_said(heard) == ["swim-away", "done-hiding"]


@pytest.mark.parametrize("face", [None, *FACES])
def test_a_lessons_rival_is_an_animal_and_not_the_learners(face):
    lesson = replace(LESSONS["floaty-miss"], learner=Player("Ada", face=face))
    assert lesson.new_session({}).setup.players[1].face in set(FACES[4:]) - {face}


@pytest.mark.parametrize("lesson", list(LESSONS)[3:])
def test_a_lesson_darkens_the_water_round_each_found_floaty_to_its_last_picture(home, lesson):
    driver = Driver(home, places.Learn(LESSONS[lesson]), speed="off")
    for call in (None, *LESSONS[lesson].challenge.solution):
        big = (driver.click_square(call, times=2) if call else driver).wait().pools.big
        view, steps = driver.entry.situation.view, (-1, 0, 1)
        found = [at for floaty in big.pool.found for at in floaty.squares]
        assert big.empty == {view.beside(at, x, y) for at in found for x in steps for y in steps}
    assert "Well done!" in driver.text


def test_the_hand_lets_a_line_finish_that_began_when_the_button_came_up(home, heard):
    driver = speaking(home, save("floaty", [LAYOUT], side_by_side=True)).press("tab pause")
    ball = str(min(driver.entry.placed, key=lambda floaty: floaty.length))
    spot = driver.click_square(ball).wait(3).cell_of(ball)
    driver.mouse(events.MouseDown, *spot).wait(0.2).mouse(events.MouseUp, *spot).wait(7)
    assert heard.count("swim-away") == 1
