"""Lessons and puzzles from plain mode's menu."""

import re
from datetime import date

import pytest

from boardgames.games import registry
from boardgames.games.challenge import todays_numbers
from boardgames.games.registry import all_games, game_named
from boardgames.plain import puzzle
from boardgames.storage.settings import Settings
from tests.support.games import (
    catalogue_of,
    saves_in,
    series_of,
)
from tests.support.toy import PEBBLES, PEBBLES_LID

FEARSOME, FLOATY = game_named("fearsome"), game_named("floaty")
DAY = date(2026, 3, 1)
every_game = pytest.mark.parametrize("game", all_games(), ids=lambda game: game.name)


@pytest.fixture(autouse=True)
def _one_day(monkeypatch):
    monkeypatch.setattr(puzzle, "date", type("Fixed", (), {"today": lambda: DAY}))


def test_the_menu_offers_only_what_a_game_has(talk, monkeypatch):
    monkeypatch.setitem(registry.LIDS, PEBBLES.name, PEBBLES_LID)
    said = talk([], "lessons pebbles", "puzzles pebbles")
    assert said.count("\nlessons floaty, lessons fearsome: ") == 3
    assert said.count("\npuzzles floaty, puzzles fearsome: ") == 3


@every_game
def test_each_lesson_leads_to_the_next_and_the_last_to_a_game(talk, home, game):
    lessons = series_of(game, puzzles=False)
    lines = [line for each in lessons for line in ("hint", *each.solution, "")]
    said = talk([], f"lessons {game.name}", "", *lines, "Ada,Bo")
    assert said.count("\nSolved! ") == len(lessons)
    assert not re.search(r"\b(drag|click|space|shelf)\b", said, re.IGNORECASE)
    assert f"{game.title} with Ada and Bo." in said
    assert [each["moves"] for each in saves_in(home)] == [[]]
    assert talk([], f"lessons {game.name}").count("(solved)\n") == len(lessons)


@every_game
def test_a_lesson_that_speaks_of_stars_names_their_squares(talk, game):
    lessons = enumerate(series_of(game, puzzles=False), 1)
    starred = [(number, each) for number, each in lessons if re.search(r"\bstars?\b", each.text)]
    assert starred
    for number, lesson in starred:
        said = talk([], f"lessons {game.name}", number)
        assert re.search(f"The (star is|stars are) on {' and '.join(lesson.marks)}\\.", said)


def test_dark_water_is_named_where_it_is_shaded_and_in_no_puzzle(talk):
    (line,) = re.findall("Dark water, .*", talk([], "lessons floaty", "5"))
    assert ("Red 1" in line, "Green 5" in line) == (True, False)
    assert "Dark water" not in talk([], "puzzles floaty", "easy")


def test_the_list_ticks_what_was_solved_and_offers_the_first_that_was_not(talk):
    first = series_of(FEARSOME, puzzles=False)[0]
    said = talk([], "lessons fearsome", "1", *first.solution, "back", "", "back", "back", "scores")
    assert f"1. {first.title} (solved)\n" in said
    assert said.index("Enter for 2, or back:") < said.index("Lesson 2 of") < said.index("No finis")


def test_after_the_solution_the_same_lesson_is_offered_and_has_no_tick(talk):
    said = talk([], "lessons floaty", "2", "solution", "what", "", "back")
    assert (said.count("Lesson 2 of"), said.count("Enter to try it yourself")) == (2, 2)
    assert "(solved)" not in said


def test_todays_themed_puzzle_gets_a_tick_and_leads_to_another_of_its_grade(talk):
    puzzle = catalogue_of(FEARSOME).todays(DAY, "medium")
    today, following = puzzle.make(), puzzle.following()
    said = talk([], "puzzles fearsome", "Medium", *today.solution, "", "back", "hide", "back")
    assert f"Puzzle {following.id} (medium)" in said
    assert f"medium: Today's medium puzzle, {today.title} (solved)\n" in said
    assert "Puzzle hide-01 (easy)" in said


def test_todays_numbered_puzzle_gets_a_tick_and_leads_to_another_of_its_grade(talk):
    game, number = game_named("floaty"), todays_numbers(DAY)["easy"]
    solution = game.teaching().numbered_puzzle(number).solution
    said = talk([], f"puzzles {game.name}", "Easy", *solution, "", "back")
    assert f"Puzzle {number + 3} (easy)" in said
    assert f"easy: Today's easy puzzle, number {number} (solved)\n" in said


def test_the_next_puzzle_is_one_that_is_not_solved(talk, home):
    Settings(home).mark_solved("puzzle-02")
    said = talk([], "puzzles fearsome", 1, *series_of(FEARSOME, puzzles=True)[0].solution, "")
    assert re.findall(r"Puzzle (\d+) of", said) == ["1", "3"]


def test_the_last_fixed_puzzle_leads_back_to_the_list(talk, home):
    *_, last = puzzles = series_of(FEARSOME, puzzles=True)
    said = talk([], "puzzles fearsome", len(puzzles), *last.solution)
    assert f"{last.success}\neasy: Today's" in said
    assert Settings(home).is_solved(last.id)


@pytest.mark.parametrize(
    ("menu", "typed", "answer"),
    [
        ("puzzles fearsome", "number 1 000", "Puzzle 1000 (easy)"),
        ("puzzles floaty", "43", "Puzzle 43 (easy)"),
        ("puzzles fearsome", "43", "not on the list"),
        ("puzzles floaty", "number 0", "runs from 1 to"),
        pytest.param("puzzles floaty", "9" * 5000, "runs from 1 to", id="a huge number"),
        ("puzzles floaty", "number ²", "not on the list"),
        ("lessons floaty", "number 3", "not on the list"),
        ("lessons floaty", "easy", "not on the list"),
    ],
)
def test_a_puzzle_is_chosen_by_its_number_and_a_slip_is_explained(talk, menu, typed, answer):
    assert answer in talk([], menu, typed)


def test_a_games_own_commands_work_in_a_lesson(talk):
    said = talk([], "lessons fearsome", "3", "help", "pieces", "forecast", "scatter")
    assert all(words in said for words in ("\npieces: ", "\ni6: stone\n", "; catches ", "already"))
    assert "Yellow 4-Blue 4" in talk([], "lessons floaty", "2", "pool", "yes")


def test_every_puzzle_lists_its_pieces_and_refuses_the_forecast(talk):
    said = talk(["puzzle", "fearsome", 1], "pieces", "forecast")
    said += talk([], "puzzles fearsome", 1, "pieces", "forecast")
    assert said.count("\nPools: ") == said.count("The forecast is switched off") == 2
    assert not any(each.options["forecast"] for each in series_of(FEARSOME, puzzles=True))


def test_pool_does_not_give_a_floaty_puzzle_away(talk):
    said = talk(["puzzle", "floaty", 7], "pool", "yes", "board")
    assert "no floaties of your own in a puzzle" in said
    assert "#" not in said
