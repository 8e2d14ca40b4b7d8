"""The review and the puzzles as text."""

import io
import json
import re
from datetime import date

import pytest

from boardgames.cli import main
from boardgames.games.challenge import todays_numbers
from boardgames.games.registry import all_games, game_named
from boardgames.plain.console import Console
from boardgames.plain.puzzle import play_puzzle
from boardgames.plain.review import print_review
from boardgames.storage.settings import Settings
from tests.support.games import (
    catalogue_of,
    from_move,
    puzzle_called,
    review_of,
    session_of,
    whole_game,
    write,
)

every_game = pytest.mark.parametrize("game", all_games(), ids=lambda game: game.name)


@pytest.fixture
def solve(home, monkeypatch, capsys):
    def solve(lesson, *lines):
        """What was said, and whether the puzzle has its tick."""
        monkeypatch.setattr("sys.stdin", io.StringIO("".join(f"{line}\n" for line in lines)))
        play_puzzle(home, lesson, Console(ascii_only=False))
        return capsys.readouterr().out, Settings(home).is_solved(lesson.challenge.id)

    return solve


@every_game
def test_a_puzzle_is_solved_after_bad_input_and_help(game, solve):
    lesson = puzzle_called(game, 3)
    puzzle = lesson.challenge
    lines = ["\x1b[31m", "", "help", "moves", "hint", puzzle.solution[0], "again", *puzzle.solution]
    said, ticked = solve(lesson, *lines)
    assert ticked
    assert said.endswith(f"Solved! {puzzle.success}\n")
    assert (said.count(puzzle.text), said.count(puzzle.hint), said.count("\x1b")) == (2, 1, 0)


@every_game
def test_the_solution_and_leaving_earn_no_tick(game, solve):
    lesson = puzzle_called(game, 2)
    said, ticked = solve(lesson, "solution")
    assert (", ".join(lesson.challenge.solution) in said, ticked) == (True, False)
    assert solve(lesson, "quit")[1] is solve(lesson)[1] is False


def test_a_wrong_move_is_told_and_the_puzzle_starts_again(solve):
    lesson = puzzle_called(game_named("fearsome"), 1)
    (move,) = lesson.challenge.solution
    said, ticked = solve(lesson, f"{move[0]} -", move)
    assert (said.count(lesson.challenge.retry), ticked) == (1, True)


def test_without_a_number_it_is_todays(talk):
    before = todays_numbers(date.today())["medium"]
    number = int(talk(["puzzle", "floaty"]).split()[1])
    assert number in (before, todays_numbers(date.today())["medium"])
    assert re.match(r"Puzzle [a-z]+-\d\d \(medium\)", talk(["puzzle", "fearsome"]))


def test_a_puzzle_is_opened_by_its_name_and_hints_come_in_steps(solve):
    lesson = puzzle_called(game_named("fearsome"), "push-01")
    puzzle = lesson.challenge
    said, ticked = solve(lesson, "hint", "hint", "hint", *puzzle.solution)
    steps = (puzzle.hint, " to a square in row ", f"Try {puzzle.solution[0]}, which ")
    assert sorted(steps, key=said.index) == list(steps)
    assert ticked


@every_game
@pytest.mark.parametrize(
    "text", ["0", "-3", "1000000000", "seven", "1.5", "9" * 5000, "", "tie-99"]
)
def test_what_names_no_puzzle_is_wrong_usage(game, text, capsys):
    assert main(["puzzle", game.name, text]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert "from 1 to 999999999" in line


@pytest.mark.parametrize("text", ["1000", "+1000", "1_000", " 1000 ", "0" * 30 + "1000", "1,000"])
def test_a_number_may_be_spelled_in_several_ways(text):
    assert catalogue_of(game_named("floaty")).find(text).id == "floaty-number-1000"


@pytest.mark.parametrize(("name", "first"), [("basic", -15), ("floaty", 0)])
def test_the_printed_review_has_every_finding_and_the_chart(name, first, capsys):
    session = session_of(from_move(whole_game(name), first) if first else whole_game(name))
    print_review(session, Console(ascii_only=False))
    said, review = capsys.readouterr().out, review_of(session)
    assert all(each.text in said for each in review.findings)
    assert said.count(" leads\n") + said.count(" level\n") == len(review.chart.periods) - 1
    assert said.endswith(f" {session.names[session.winner]} wins\n")


def test_the_json_of_an_unfinished_floaty_game_names_no_better_call(home, talk):
    path = write(home / "game.json", whole_game("floaty", 30))
    data = json.loads(talk(["review", str(path), "--json"]))
    assert data["chances"] == []
    assert {each["better"] for each in data["turning_points"]} == {None}
    assert "place" not in json.dumps(data)


def test_a_deduction_says_which_crosses_are_whole_floaties(solve):
    said, _ = solve(puzzle_called(game_named("floaty"), 7), "help")
    (found,) = (line for line in said.splitlines() if line.startswith("Found: "))
    assert "a ball on Red 6" in found
    assert "a crocodile on Red 4-Yellow 4" in found
    assert "Red 1" not in found
    assert "To hide" not in said
