from dataclasses import replace

import pytest

from boardgames.games.registry import GAMES, game_named
from boardgames.session.lesson import Lesson, Onward, series_of
from tests.support.games import play

FLOATY, FEARSOME = game_named("floaty"), game_named("fearsome")
EVERY_LESSON = [
    Lesson(game, series, index)
    for game in GAMES
    for series in (series_of(game, puzzles=False), series_of(game, puzzles=True))
    for index in range(len(series))
]


@pytest.mark.parametrize("lesson", EVERY_LESSON, ids=lambda lesson: lesson.challenge.id)
def test_the_solution_is_shown_on_request_only_and_solves_it(lesson):
    session, showing = lesson.new_session({}), replace(lesson, showing=True)
    assert (session.viewer, session.names[0], lesson.unasked_move([])) == (0, "You", None)
    while lesson.verdict(session) is None:
        session.play(showing.unasked_move(session.moves()) or session.chance_move())
    assert lesson.verdict(session) is True


def test_a_wrong_move_fails_and_the_next_try_starts_afresh():
    lesson = Lesson(FLOATY, series_of(FLOATY, puzzles=False), 1)
    session = lesson.new_session({})
    play(session, "Green 6")
    assert (lesson.verdict(session), lesson.verdict(lesson.new_session({}))) == (False, None)


def test_a_series_runs_to_its_end_and_the_next_one_is_not_shown():
    series = series_of(FEARSOME, puzzles=True)
    last = Lesson(FEARSOME, series, len(series) - 2, showing=True).following()
    assert last.title == f"Puzzle 26 of 26: {series[-1].title}"
    assert (last.showing, last.onward(is_solved=True)) == (False, Onward.LEAVE)
    assert Lesson(FEARSOME, series_of(FEARSOME, puzzles=False)).title.startswith("Lesson 1 of ")


def test_a_puzzle_has_no_forecast_whatever_the_players_chose():
    lesson = Lesson(FEARSOME, series_of(FEARSOME, puzzles=True))
    assert lesson.new_session({"forecast": True}).setup.options["forecast"] is False
