"""The puzzles are what their recipes ask for, and the solver agrees with the verdict."""

from dataclasses import replace

import pytest

from boardgames.core import fearsome
from boardgames.games.fearsome.teaching.challenges import hint, lessons, puzzles, verdict
from tests.generators.puzzle_search import find
from tests.generators.puzzle_solver import motifs, solve
from tests.generators.puzzles import RECIPES

DIFFICULTIES = ("easy", "medium", "hard", "fiendish")
PUZZLES = {puzzle.id: puzzle for puzzle in puzzles()}


def is_solved(puzzle, moves):
    return verdict(puzzle, [*map(str, moves), f"monster {puzzle.start['tiles'][0]}"])


def test_a_second_hint_gives_the_move_in_a_lesson_and_adds_to_the_first_in_a_puzzle():
    for lesson in lessons():
        assert str(hint(lesson, []).after(1).move) == lesson.solution[0]
        assert all(hint(lesson, lesson.solution[:n]).move for n in range(1, len(lesson.solution)))
    for puzzle in PUZZLES.values():
        assert hint(puzzle, []).after(1).text.startswith(f"{puzzle.hint} Take your ")


def test_there_are_two_dozen_from_easy_to_fiendish():
    grades = [DIFFICULTIES.index(puzzle.difficulty) for puzzle in PUZZLES.values()]
    assert len(grades) >= 24
    assert grades == sorted(grades)
    assert len(set(grades)) == len(DIFFICULTIES)
    assert list(PUZZLES) == list(RECIPES)


@pytest.mark.parametrize("name", PUZZLES)
def test_the_grade_is_measured_and_every_solution_shows_the_trick(name):
    puzzle = PUZZLES[name]
    start = fearsome.load(puzzle.start).position
    solved = solve(start)
    assert solved.grade == puzzle.difficulty
    for moves in solved.solutions:
        assert is_solved(puzzle, moves)
        assert all(move.path for move in moves)
        assert motifs(start, moves) >= set(RECIPES[name].motifs.split())


@pytest.mark.parametrize("name", [name for name in PUZZLES if len(RECIPES[name].yours) == 1])
def test_the_solver_misses_no_solution(name):
    state = fearsome.load(PUZZLES[name].start)
    moves = fearsome.legal_moves(state)
    solved = solve(state.position)
    assert solved.combinations == len(moves)
    assert set(solved.solutions) == {(move,) for move in moves if is_solved(PUZZLES[name], [move])}


@pytest.mark.parametrize("name", [name for name in PUZZLES if RECIPES[name].floor])
def test_every_floor_tile_plays_a_part(name):
    puzzle = PUZZLES[name]
    stones = puzzle.start["stones"]
    fewer = [{"stones": {at: stones[at] for at in stones if at != gone}} for gone in stones]
    fewer += [{part: []} for part in ("pools", "teleporters") if puzzle.start[part]]
    assert fewer
    for change in fewer:
        assert not is_solved(replace(puzzle, start=puzzle.start | change), puzzle.solution)


@pytest.mark.parametrize("name", ["puzzle-02", "puzzle-03", "puzzle-14"])
def test_the_generator_finds_the_stored_puzzle_again(name):
    start, _ = find(RECIPES[name], name)
    assert start == fearsome.load(PUZZLES[name].start).position
