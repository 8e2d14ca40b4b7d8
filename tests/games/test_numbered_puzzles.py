import hashlib
import json
import os
import re
import subprocess
import sys
from dataclasses import replace
from datetime import date, timedelta
from pathlib import Path
from random import Random

import pytest

from boardgames.analysis.floaty.deductions import attempts
from boardgames.core import fearsome, floaty
from boardgames.core.floaty.bot.clues import clues_in
from boardgames.games.challenge import (
    LAST_NUMBER,
    grade_of,
    todays_numbers,
)
from boardgames.games.registry import all_games, game_named
from tests.support.games import (
    challenges_of,
    chance_move,
    play,
    puzzle_called,
    verdict_on,
)
from tests.support.layouts import fitting_layouts

FLOATY, FEARSOME = game_named("floaty"), game_named("fearsome")
NUMBERS = (*range(1, 10), 107_402, LAST_NUMBER)
DIGESTS = {"floaty": "da3ec9c2a1d72dac", "fearsome": "c85382a1396129b9"}
every_game = pytest.mark.parametrize("game", all_games(), ids=lambda game: game.name)


def digest(name):
    puzzles = map(game_named(name).teaching().numbered_puzzle, NUMBERS)
    content = json.dumps([(each.start, each.solution) for each in puzzles], sort_keys=True)
    return hashlib.sha256(content.encode()).hexdigest()[:16]


@pytest.mark.parametrize("name", DIGESTS)
def test_a_number_names_the_same_puzzle_in_any_process(name):
    script = f"from tests.games.test_numbered_puzzles import digest; print(digest({name!r}))"
    elsewhere = subprocess.check_output(
        [sys.executable, "-c", script],
        env=os.environ | {"PYTHONHASHSEED": "5"},
        cwd=Path(__file__).parents[2],
        text=True,
    )
    assert digest(name) == elsewhere.strip() == DIGESTS[name]


@every_game
@pytest.mark.parametrize("number", NUMBERS)
def test_the_solution_solves_it(game, number):
    lesson = replace(puzzle_called(game, number), showing=True)
    session = lesson.new_session({})
    while verdict_on(lesson, session) is None:
        session.play(lesson.unasked_move(session.moves()) or chance_move(session))
    assert verdict_on(lesson, session) is True
    assert lesson.challenge.difficulty == grade_of(number)


def endings(state, moves=()):
    """Each floor that the solver can leave, with moves that lead to it."""
    if state.turn == "monster":
        return {state: (*moves, str(fearsome.drawable(state)[0]))}
    return {
        end: way
        for move in fearsome.legal_moves(state)
        for end, way in endings(fearsome.move(state, move), (*moves, str(move))).items()
    }


@pytest.mark.parametrize("number", NUMBERS)
def test_a_monster_puzzles_grade_is_the_rarity_of_its_solutions(number):
    puzzle = FEARSOME.teaching().numbered_puzzle(number)
    ways = endings(fearsome.load(puzzle.start)).values()
    solutions = sum(puzzle.verdict(way) for way in ways)
    easier, limit, harder = {1: ("easy", 15, "medium"), 2: ("medium", 100, "hard")}[
        len(puzzle.solution)
    ]
    assert 1 <= solutions <= 3
    assert puzzle.difficulty == (easier if len(ways) <= limit * solutions else harder)


@pytest.mark.parametrize("number", range(1, 31))
def test_standing_still_and_running_for_the_exit_both_fail(number):
    puzzle = FEARSOME.teaching().numbered_puzzle(number)
    numbers = [int(move[0]) for move in puzzle.solution]
    draw, rng = f"monster {puzzle.start['tiles'][0]}", Random(number)
    assert puzzle.verdict([*(f"{shows} -" for shows in numbers), draw]) is False
    for _ in range(30):
        runs = [f"{shows} {''.join(rng.choices('NW', k=shows))}" for shows in numbers]
        try:
            verdict = puzzle.verdict([*runs, draw])
        except fearsome.IllegalMove:
            continue
        assert verdict is False


@pytest.mark.parametrize("number", range(1, 31))
def test_a_deduction_has_one_answer_and_its_grades_dead_ends(number):
    puzzle = FLOATY.teaching().numbered_puzzle(number)
    (answer,) = fitting_layouts(puzzle.start, 0)
    called = set(puzzle.start["guesses"][0])
    assert answer - called == set(puzzle.solution)
    view = floaty.view(floaty.load(puzzle.start), 0)
    left, least, most = {"easy": (2, 0, 0), "medium": (3, 2, 5), "hard": (5, 8, 30)}[
        puzzle.difficulty
    ]
    assert len(view.to_find(0)) == left
    assert least <= list(attempts(clues_in(view))).count(None) <= most


@pytest.mark.parametrize("number", range(1, 31))
def test_the_square_with_most_room_is_a_miss_which_fails(number):
    lesson = puzzle_called(FLOATY, number)
    session = lesson.new_session({"shading": (True, True)})
    clues = clues_in(floaty.view(session.state, 0))
    spots = [spot for length in set(clues.lengths) for spot in clues.spots(length)]
    calls = floaty.legal_moves(floaty.load(lesson.challenge.start))
    play(session, str(max(calls, key=lambda call: sum(each >> call.square & 1 for each in spots))))
    assert verdict_on(lesson, session) is False
    assert session.setup.options["shading"] == (False, False)


@pytest.mark.parametrize("number", range(1, 31))
def test_a_deductions_hints_solve_it_and_each_says_why(number):
    lesson = puzzle_called(FLOATY, number)
    session = lesson.new_session({})
    while verdict_on(lesson, session) is None:
        hint = lesson.challenge.coach.hint(lesson.challenge, session.moves())
        assert re.fullmatch(rf".*(room|fit).* (covers|So call) {hint.move}\.", hint.text)
        if said := re.match(r"There is room for the (\w+) in (?:only )?(\d+) place", hint.text):
            length = {"ball": 1, "duck": 2, "crocodile": 3}[said[1]]
            spots = clues_in(floaty.view(session.state, 0)).spots(length)
            assert str(len(spots)) == said[2]
        session.play(hint.move)
    assert verdict_on(lesson, session) is True


def test_each_day_has_its_own_puzzle_of_each_grade():
    days = [date(2025, 12, 25) + timedelta(later) for later in range(400)]
    numbers = [each for day in days for each in todays_numbers(day).items()]
    assert len(set(numbers)) == 3 * len(days)
    assert all(grade_of(number) == grade for grade, number in numbers)
    assert todays_numbers(date(2026, 12, 25))["medium"] == 107_402


@every_game
def test_the_next_puzzle_has_the_same_grade_and_the_last_leads_round(game):
    lesson = puzzle_called(game, LAST_NUMBER)
    following = replace(lesson, showing=True).following()
    assert following.title.startswith("Puzzle 3 (hard): ")
    assert (following.is_puzzle, following.earns_tick) == (True, True)
    assert following.challenge.id not in {each.id for each in challenges_of(game)}


@every_game
@pytest.mark.parametrize("number", [0, -1, LAST_NUMBER + 1])
def test_a_number_out_of_range_is_refused(game, number):
    with pytest.raises(ValueError, match="runs from 1 to"):
        game.teaching().numbered_puzzle(number)
