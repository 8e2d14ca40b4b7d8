from dataclasses import replace

import pytest

from boardgames.games.players import Player
from boardgames.games.registry import all_games, game_named
from boardgames.session.flow import Entering, Flow, Judged
from boardgames.session.lesson import Onward
from tests.support.games import lesson_of, lessons_of, play, run_on, series_of, verdict_on

FLOATY, FEARSOME = game_named("floaty"), game_named("fearsome")
EVERY_LESSON = [
    lesson
    for game in all_games()
    for puzzles in (False, True)
    for lesson in lessons_of(game, puzzles)
]


@pytest.mark.parametrize("lesson", EVERY_LESSON, ids=lambda lesson: lesson.challenge.id)
def test_the_solution_is_shown_on_request_only_and_solves_it(lesson):
    flow = Flow.of_lesson(lesson)
    assert (flow.viewer, flow.phase) == (0, Entering(0))
    assert run_on(Flow.of_lesson(replace(lesson, showing=True))).phase == Judged(is_solved=True)


def test_a_wrong_move_fails_and_the_next_try_starts_afresh():
    lesson = lesson_of(FLOATY, puzzles=False, place=1)
    session = lesson.new_session({})
    play(session, "Green 6")
    assert (verdict_on(lesson, session), verdict_on(lesson, lesson.new_session({}))) == (
        False,
        None,
    )


def test_a_series_runs_to_its_end_and_the_next_one_is_not_shown():
    series = series_of(FEARSOME, puzzles=True)
    last = replace(lesson_of(FEARSOME, puzzles=True, place=24), showing=True).following()
    assert last.title == f"Puzzle 26 of 26: {series[-1].title}"
    assert (last.showing, last.onward(is_solved=True)) == (False, Onward.LEAVE)
    assert lesson_of(FEARSOME, puzzles=False).title.startswith("Lesson 1 of ")


def test_a_puzzle_has_no_forecast_whatever_the_players_chose():
    lesson = lesson_of(FEARSOME, puzzles=True)
    assert lesson.new_session({"forecast": True}).setup.options["forecast"] is False


def test_a_solution_that_was_only_shown_is_not_praised():
    shown = replace(lesson_of(FEARSOME, puzzles=True), showing=True)
    assert run_on(Flow.of_lesson(shown)).status().prompt == "That is how"


def test_a_failed_try_and_a_shown_solution_both_lead_to_another_try():
    lesson = lesson_of(FLOATY)
    assert (lesson.onward(True), lesson.onward(False)) == (Onward.NEXT, Onward.TRY_AGAIN)
    assert replace(lesson, showing=True).onward(True) == Onward.TRY_AGAIN


@pytest.mark.parametrize(("difficulty", "failure"), [("", "Good try!"), ("easy", "Not quite")])
def test_failing_is_told_more_gently_in_a_lesson_than_in_a_puzzle(difficulty, failure):
    lesson = lesson_of(FLOATY, place=1)
    lesson = replace(lesson, challenge=replace(lesson.challenge, difficulty=difficulty))
    solved = run_on(Flow.of_lesson(lesson), *lesson.challenge.solution)
    failed = run_on(Flow.of_lesson(lesson), "Green 6")
    assert (solved.status().prompt, failed.status().prompt) == ("Well done!", failure)


def test_a_shown_solution_and_a_retrial_earn_no_tick():
    lesson = lesson_of(FLOATY)
    assert lesson.earns_tick
    assert not replace(lesson, showing=True).earns_tick
    assert not replace(lesson, players=(Player("Ada"), Player("Bo"))).earns_tick


@pytest.mark.parametrize(("face", "rivals"), [(None, "frog"), ("bear", "frog"), ("frog", "bear")])
def test_the_rival_never_has_the_learners_face(face, rivals):
    lesson = replace(lesson_of(FLOATY), learner=Player("Ada", face=face))
    assert [each.face for each in lesson.new_session({}).setup.players] == [face, rivals]


def test_a_hint_follows_the_try_and_after_a_failure_is_for_the_next_try():
    flow = Flow.of_lesson(lesson_of(FLOATY, place=2))
    assert run_on(flow, "Blue 1").hint_job()().text == "Now try Orange 5."
    assert run_on(flow, "Green 6").phase == Judged(is_solved=False)
    assert str(flow.hint_job()().move) == "Blue 1"
