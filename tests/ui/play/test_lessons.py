import pytest

from boardgames.games.options import little_children
from boardgames.games.registry import all_games, game_named
from boardgames.storage.settings import Settings
from boardgames.ui import places
from tests.support.driver import STEPS, Driver
from tests.support.games import (
    lesson_of,
    lessons_of,
    saves_in,
)

LESSONS = [
    lesson
    for game in all_games()
    for puzzles in (False, True)
    for lesson in lessons_of(game, puzzles)
]


def begin(home, lesson):
    return Driver(home, places.Learn(lesson), (80, 23), speed="off")


def named(id):
    return next(lesson for lesson in LESSONS if lesson.challenge.id == id)


# The puzzles differ only in their data, which tests/games and the picture's tests go through.
PLAYED = [
    each
    for each in LESSONS
    if not each.is_puzzle or each.title.startswith(("Puzzle 1 ", "Puzzle 26 "))
]


@pytest.mark.parametrize("lesson", PLAYED, ids=lambda lesson: lesson.challenge.id)
def test_every_lesson_is_played_through_the_screens(home, lesson):
    driver, challenge = begin(home, lesson), lesson.challenge
    assert all(word in driver.text for word in challenge.text.split())
    for move in challenge.solution:
        if lesson.game.name == "fearsome":
            driver.press(" ".join([move[0], *(STEPS[step] for step in move[2:])]))
        elif not move.startswith("place"):
            driver.type(move)
        driver.press("pause enter")
    if "Draw a tile" in driver.text:
        driver.press("pause enter")
    assert "Well done!" in driver.text
    assert all(word in driver.text for word in challenge.success.split())
    assert Settings(home).is_solved(challenge.id)
    assert saves_in(home) == []


def test_a_wrong_try_offers_another_and_show_me_earns_no_tick(home):
    game = game_named("fearsome")
    lesson = lesson_of(game, True)
    driver = begin(home, lesson)
    assert lesson.challenge.hint in driver.press("!").words
    assert "Not quite" in driver.press("enter pause enter pause enter pause enter").text
    assert "That is how" in driver.click("Show me").wait(5).text
    assert not Settings(home).is_solved(lesson.challenge.id)
    assert "Player: pick" in driver.press("enter").text


def test_a_solution_is_shown_slowly_with_animation_off_and_whatever_is_pressed(home):
    driver = begin(home, lesson_of(game_named("fearsome"), True)).press("+ space space")
    assert driver.session.move_count == 0
    assert driver.wait(1).session.move_count == 1


def test_next_skips_a_solved_puzzle(home):
    Settings(home).mark_solved("puzzle-02")
    driver = Driver(home, places.Lessons(game_named("fearsome"), puzzles=True), speed="off")
    driver.press("down " * 12 + "enter").wait().press("2 left left pause enter pause enter")
    assert "Puzzle 3 of 26" in driver.press("pause enter").wait().words


def test_the_lesson_about_empty_water_shades_it(home):
    assert begin(home, named("floaty-no-touching")).pools.big.empty


def test_the_last_lesson_leads_to_a_gentle_game_even_after_a_visit_to_set_up(home):
    Driver(home, places.SetUp(game_named("floaty"))).press_play()
    driver = begin(home, named("floaty-win")).press("g 2 enter g 3 enter pause")
    setup = driver.click("Play!").wait().press_play().session.setup
    assert (setup.players[1].bot, little_children(driver.session.game.options, setup)) == (
        "gentle",
        [0],
    )
