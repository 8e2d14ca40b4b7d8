from dataclasses import replace

import pytest

from boardgames.games.registry import GAMES, game_named
from boardgames.session.lesson import Onward
from tests.support.games import lesson_of, lessons_of, play, series_of

FLOATY, FEARSOME = game_named("floaty"), game_named("fearsome")
EVERY_LESSON = [
    lesson for game in GAMES for puzzles in (False, True) for lesson in lessons_of(game, puzzles)
]


@pytest.mark.parametrize("lesson", EVERY_LESSON, ids=lambda lesson: lesson.challenge.id)
def test_the_solution_is_shown_on_request_only_and_solves_it(lesson):
    session, showing = lesson.new_session({}), replace(lesson, showing=True)
    assert (session.viewer, session.names[0], lesson.unasked_move([])) == (0, "You", None)
    while lesson.verdict(session) is None:
        session.play(showing.unasked_move(session.moves()) or session.chance_move())
    assert lesson.verdict(session) is True


def test_a_wrong_move_fails_and_the_next_try_starts_afresh():
    lesson = lesson_of(FLOATY, puzzles=False, place=1)
    session = lesson.new_session({})
    play(session, "Green 6")
    assert (lesson.verdict(session), lesson.verdict(lesson.new_session({}))) == (False, None)


def test_a_series_runs_to_its_end_and_the_next_one_is_not_shown():
    series = series_of(FEARSOME, puzzles=True)
    last = replace(lesson_of(FEARSOME, puzzles=True, place=24), showing=True).following()
    assert last.title == f"Puzzle 26 of 26: {series[-1].title}"
    assert (last.showing, last.onward(is_solved=True)) == (False, Onward.LEAVE)
    assert lesson_of(FEARSOME, puzzles=False).title.startswith("Lesson 1 of ")


def test_a_puzzle_has_no_forecast_whatever_the_players_chose():
    lesson = lesson_of(FEARSOME, puzzles=True)
    assert lesson.new_session({"forecast": True}).setup.options["forecast"] is False
