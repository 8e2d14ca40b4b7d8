"""The mined puzzles are what their themes say, and each name keeps its puzzle."""

import hashlib
import json
from collections import Counter
from datetime import date, timedelta

import pytest

from boardgames.analysis.fearsome.solver import Aim
from boardgames.core import fearsome
from boardgames.games.challenge import GRADES
from boardgames.games.fearsome.teaching.challenges import THEMES, THEMES_FILE, themed_puzzles
from boardgames.games.registry import game_named
from boardgames.session.flow import Flow, Judged
from boardgames.session.lesson import Lesson
from tests.core.fearsome.scenes import scene
from tests.generators.theme_solver import Puzzle
from tests.support.games import catalogue_of, chance_move, puzzle_called, run_on, verdict_on

FEARSOME = game_named("fearsome")
CATALOGUE = catalogue_of(FEARSOME)
ENTRIES = [json.loads(line) for line in THEMES_FILE.read_text(encoding="utf-8").splitlines()]
# Of the first 24 of each theme, or 22 of `exit`. More may be added after those.
DIGEST = "fbe57b9cf10db44e"
every_theme = pytest.mark.parametrize("theme", THEMES)


def puzzle_of(entry):
    return Puzzle(fearsome.load(entry["start"]).position, Aim(*map(entry.get, Aim._fields)))


def tried(lesson, moves):
    return run_on(Flow.of_lesson(lesson), *moves)


def test_there_are_enough_of_each_theme_and_grade():
    assert len({each["name"] for each in ENTRIES}) == len(ENTRIES) >= 200
    assert min(Counter(each["theme"] for each in ENTRIES)[theme] for theme in THEMES) >= 15
    assert min(Counter(each["grade"] for each in ENTRIES)[grade] for grade in GRADES) >= 30


def test_a_released_name_keeps_its_puzzle():
    released = [
        each for each in ENTRIES if int(each["name"][-2:]) <= 24 - 2 * (each["theme"] == "exit")
    ]
    content = json.dumps(released, sort_keys=True).encode()
    assert hashlib.sha256(content).hexdigest()[:16] == DIGEST


@every_theme
def test_each_has_few_solutions_needs_its_theme_and_beats_the_simple_rules(theme):
    for entry in (each for each in ENTRIES if each["theme"] == theme):
        puzzle = puzzle_of(entry)
        assert puzzle.has_few_solutions, entry["name"]
        assert puzzle.turns_on(theme), entry["name"]
        assert puzzle.simple_rules_that_solve_it() == [], entry["name"]
        assert puzzle.solved.grade == entry["grade"]


@every_theme
def test_the_solution_solves_it_and_standing_still_is_seen_to_fail(theme):
    for entry in (each for each in ENTRIES if each["theme"] == theme):
        lesson, aim = (
            Lesson.of(FEARSOME, CATALOGUE.find(entry["name"])),
            Aim(*map(entry.get, Aim._fields)),
        )
        assert tried(lesson, entry["solution"]).phase == Judged(is_solved=True)
        still = tried(lesson, [f"{move[0]} -" for move in entry["solution"]])
        assert still.phase == Judged(is_solved=False)
        assert aim.out or not aim.allows(still.public_view().caught)
        assert len(lesson.challenge.text) <= 150


def test_the_checks_can_fail():
    state = scene("0:3:h3 1:4:j2:moved", monster="j6 N", tiles=["5"])
    lazy = Puzzle(state.position, Aim(catch=1))
    assert not lazy.has_few_solutions
    assert {"stands_still", "straight_runs"} <= set(lazy.simple_rules_that_solve_it())
    assert not any(map(lazy.turns_on, THEMES))


def test_the_old_rule_is_among_the_simple_ones():
    starts = (
        fearsome.load(FEARSOME.teaching().numbered_puzzle(3 * n + 1).start).position
        for n in range(20)
    )
    puzzles = (Puzzle(start, Aim(len(start.tokens) - 1)) for start in starts)
    rule = "farthest_to_the_side_and_level"
    assert sum(rule in each.simple_rules_that_solve_it() for each in puzzles) >= 10


@every_theme
def test_hints_give_the_idea_then_the_token_and_then_the_move(theme):
    lesson = puzzle_called(FEARSOME, f"{theme}-20")
    session = lesson.new_session({})
    first, *rest = lesson.challenge.solution
    idea, token, square, again = map(
        lesson.challenge.coach.hint(lesson.challenge, session.moves()).after, range(4)
    )
    assert (idea.move, idea.text) == (None, f"{THEMES[theme]['idea']} Ask again for more.")
    assert (token.move, f"your {first[0]} " in token.text) == (None, True)
    assert (str(square.move), again) == (first, square)
    session.play(square.move)
    for _ in rest:
        session.play(lesson.challenge.coach.hint(lesson.challenge, session.moves()).after(9).move)
    session.play(chance_move(session))
    assert verdict_on(lesson, session) is True


def daily_puzzles(grade):
    days = (date(2026, 12, 25) + timedelta(later) for later in range(30))
    rows = (next(each for each in CATALOGUE.rows(day) if each.key == grade) for day in days)
    puzzles = [row.puzzle.make() for row in rows]
    assert {each.difficulty for each in puzzles} == {grade}
    return puzzles


@pytest.mark.parametrize("grade", ["medium", "hard"])
def test_the_harder_daily_puzzles_are_themed_and_change_from_day_to_day(grade):
    puzzles = daily_puzzles(grade)
    assert len(set(puzzles) & set(themed_puzzles())) == len(puzzles)
    assert len({each.theme for each in puzzles}) >= 5


def test_the_easy_daily_puzzle_has_little_on_the_floor_and_changes_from_day_to_day():
    starts = [each.start for each in daily_puzzles("easy")]
    assert len(set(map(fearsome.load, starts))) == len(starts)
    assert {len(each["tokens"]) for each in starts} == {2, 3}
    assert all(len(each["tiles"]) == 1 and not each["teleporters"] for each in starts)


def test_a_theme_opens_on_its_first_unsolved_puzzle():
    rows = catalogue_of(FEARSOME, solved={"hide-01", "hide-03"}).rows(date(2026, 12, 25))
    (row,) = (each for each in rows if each.key == "hide")
    assert (row.puzzle.id, "2 of " in row.in_a_line) == ("hide-02", True)


@pytest.mark.parametrize("text", ["hide-07", "HIDE 7", " hide-7 "])
def test_a_name_may_be_typed_loosely(text):
    assert CATALOGUE.find(text).id == "hide-07"


def test_the_numbered_puzzles_are_the_theme_lure():
    assert CATALOGUE.find("42").make().theme == "lure"
