"""The review and the puzzles as text."""

import io
from argparse import ArgumentTypeError
from datetime import date

import pytest

from boardgames.cli.arguments import puzzle_number
from boardgames.cli.review import print_review
from boardgames.games.numbering import todays_number
from boardgames.games.registry import GAMES, game_named
from boardgames.plain.console import Console
from boardgames.plain.puzzle import play_puzzle
from boardgames.session.lesson import Lesson
from boardgames.storage.settings import Settings
from tests.support.games import session_of, whole_game

every_game = pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)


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
    lesson = Lesson.numbered(game, 3)
    puzzle = lesson.challenge
    lines = ["\x1b[31m", "", "help", "moves", "hint", puzzle.solution[0], "again", *puzzle.solution]
    said, ticked = solve(lesson, *lines)
    assert ticked
    assert said.endswith(f"Solved! {puzzle.success}\n")
    assert (said.count(puzzle.text), said.count(puzzle.hint), said.count("\x1b")) == (2, 1, 0)


@every_game
def test_the_solution_and_leaving_earn_no_tick(game, solve):
    lesson = Lesson.numbered(game, 2)
    said, ticked = solve(lesson, "solution")
    assert (", ".join(lesson.challenge.solution) in said, ticked) == (True, False)
    assert solve(lesson, "quit")[1] is solve(lesson)[1] is False


def test_a_wrong_move_is_told_and_the_puzzle_starts_again(solve):
    lesson = Lesson.numbered(game_named("fearsome"), 1)
    (move,) = lesson.challenge.solution
    said, ticked = solve(lesson, f"{move[0]} -", move)
    assert (said.count(lesson.challenge.retry), ticked) == (1, True)


def test_without_a_number_it_is_todays(talk):
    before = todays_number(date.today())
    number = int(talk(["puzzle", "floaty"]).split()[1])
    assert number in (before, todays_number(date.today()))


@pytest.mark.parametrize("text", ["0", "-3", "1000000000", "seven", "1.5", "9" * 5000, ""])
def test_a_number_that_names_no_puzzle_is_wrong_usage(text):
    with pytest.raises(ArgumentTypeError, match="from 1 to 999999999"):
        puzzle_number(text)


@pytest.mark.parametrize("name", ["basic", "floaty"])
def test_the_printed_review_has_every_finding_and_the_chart(name, capsys):
    session = session_of(whole_game(name))
    print_review(session, Console(ascii_only=False))
    said, review = capsys.readouterr().out, session.review_job().finish()
    assert all(each.text in said for player in review.players for each in player.findings)
    assert said.count(" leads\n") + said.count(" level\n") == len(review.chart.scores)


def test_a_deduction_says_which_crosses_are_whole_floaties(solve):
    said, _ = solve(Lesson.numbered(game_named("floaty"), 7), "help")
    (found,) = (line for line in said.splitlines() if line.startswith("Found: "))
    assert "a ring on Red 6" in found
    assert "a crocodile on Red 4-Yellow 4" in found
    assert "Red 1" not in found
    assert "To hide" not in said
