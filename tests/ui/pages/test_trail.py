"""The trail of lessons and puzzles, and whose ticks it shows."""

from itertools import combinations

import pytest
from textual.geometry import Size

from boardgames.games.players import Person, Player
from boardgames.games.registry import game_named
from boardgames.storage import people
from boardgames.storage.people import Ticks
from boardgames.storage.settings import Settings
from boardgames.ui import places
from boardgames.ui.widgets.trail import Trail, _course
from tests.support.driver import Driver

FLOATY, FEARSOME = game_named("floaty"), game_named("fearsome")


def remember(home, *names):
    for name in names:
        people.rename(Settings(home), Person(Player(name), ids=(name.lower(),)), name)


def ticks_of(home, name):
    return Ticks(Settings(home), people.called(Settings(home), name))


def trail_of(driver):
    return driver.app.screen.query_one(Trail)


def click_stone(driver, index):
    trail = trail_of(driver)
    x, y = trail.spots[index].translate(trail.region.offset).center
    return driver.click_at(int(x), int(y)).wait()


@pytest.mark.parametrize("count", [10, 29])
def test_every_stone_has_a_place_of_its_own_in_any_window(count):
    for room in (Size(x, y) for x in range(56, 180, 7) for y in range(19, 60, 3)):
        spots = _course(count, room).spots
        assert all(room.region.contains_region(spot) for spot in spots), room
        assert not any(one.overlaps(other) for one, other in combinations(spots, 2)), room


def test_nothing_is_locked_and_a_solved_stone_gets_its_tick(home):
    driver = Driver(home, places.Lessons(FLOATY), speed="off")
    assert "Lesson 2 of 6" in click_stone(click_stone(driver, 1), 1).words
    driver.press("y 3 enter pause end pause")
    scene = trail_of(driver).value
    assert [stone.is_solved for stone in scene.stones[:3]] == [False, True, False]
    assert scene.here == 2


@pytest.mark.parametrize("game", [FLOATY, FEARSOME], ids=lambda game: game.name)
def test_the_puzzles_are_further_on_without_numbers_and_the_chest_has_them_all(home, game):
    driver = Driver(home, places.Lessons(game), speed="off")
    click_stone(driver, len(game.teaching().lessons())).click_on(".-next").wait()
    lesson = driver.game_screen.lesson
    assert lesson.challenge.difficulty == "easy"
    assert not any(map(str.isdigit, lesson.title + lesson.following().title))
    click_stone(driver.press("end pause"), -1).press("enter")
    assert driver.text.count("Today's") == 3


def test_the_keys_walk_the_trail_and_lead_to_the_other_game(home):
    driver = Driver(home, places.Lessons(FLOATY))
    assert "2. Call a square" in driver.press("right right left").text
    below = trail_of(driver.press("down"))
    assert below.spots[below.value.here].x == below.spots[1].x
    assert below.value.here > 1
    assert "1. Move and flip" in driver.press("g").text


def test_one_person_is_not_asked_and_two_have_ticks_of_their_own(home):
    remember(home, "Rosie")
    driver = Driver(home, places.Lessons(FLOATY), speed="off")
    assert "Who are you?" not in driver.text
    driver.press("right enter pause y 3 enter pause")
    remember(home, "Max")
    driver = Driver(home, places.Lessons(FLOATY), speed="off").wait().click("Max").wait()
    assert not any(stone.is_solved for stone in trail_of(driver).value.stones)
    driver.press("right right enter pause b 1 enter o 5 enter pause")
    solved = {
        name: [ticks_of(home, name).is_solved(each) for each in ("floaty-miss", "floaty-hit")]
        for name in ("Rosie", "Max")
    }
    assert solved == {"Rosie": [True, False], "Max": [False, True]}


def test_the_last_tick_brings_the_sticker_once(home):
    remember(home, "Rosie")
    for lesson in FLOATY.teaching().lessons()[:-1]:
        ticks_of(home, "Rosie").mark_solved(lesson.id)
    solve = "enter pause g 2 enter g 3 enter pause enter pause"
    driver = Driver(home, places.Lessons(FLOATY), speed="off").press(solve)
    assert "Here is your sticker!" in driver.text
    assert driver.press("enter pause").app.screen.query("#play")
    driver = click_stone(Driver(home, places.Lessons(FLOATY)), 5).press(solve)
    assert driver.app.screen.query("#play")


@pytest.mark.parametrize(
    ("names", "settings", "voice"),
    [((), {}, "on"), (["Rosie"], {}, "off"), ((), {"sound": "off"}, "off")],
)
def test_it_speaks_unasked_only_to_a_first_visitor(home, names, settings, voice):
    remember(home, *names)
    Driver(home, places.Lessons(FLOATY), **settings)
    assert Settings(home).choice("voice") == voice
