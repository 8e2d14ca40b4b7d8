"""The dungeon in real games' crowded middles, painted on a canvas with no app."""

import re
from dataclasses import replace
from itertools import pairwise

import pytest

from boardgames.core import fearsome
from boardgames.core.fearsome.board import NAMES_IN_WORDS
from boardgames.games.fearsome.entering.moving import Moving
from boardgames.games.fearsome.view import FloorForecast, board
from boardgames.games.fearsome.walk import Walk
from boardgames.games.registry import game_named
from boardgames.session.flow import Flow
from boardgames.ui.art.canvas import Canvas
from boardgames.ui.art.palette import Graphics
from boardgames.ui.fearsome.dungeon import FloorPainter
from boardgames.ui.fearsome.margin import Margin
from boardgames.ui.fearsome.pieces import FloorGeometry
from boardgames.ui.fearsome.scene import scene
from tests.support.games import (
    advice_case,
    hint_of,
    lesson_of,
    lessons_of,
    play,
    session_of,
    whole_game,
)

FEARSOME = game_named("fearsome")


def turns(name, every=1):
    """A session at each player's turn of a recorded game."""
    session = session_of(whole_game(name, 0))
    for number, move in enumerate(whole_game(name)["moves"]):
        if session.seat is not None and not session.view().building and not number % every:
            yield session
        play(session, move)


def painted(painter, shown, rows=23):
    canvas = Canvas(80, rows, 233, Graphics())
    painter(canvas, FloorGeometry.fitting(80, rows), shown).paint()
    return canvas


def lines(canvas):
    return ["".join(cell[0] for cell in row) for row in canvas.rows]


def with_forecast(situation):
    options = situation.setup.options | {"forecast_on": True}
    return replace(situation, setup=replace(situation.setup, options=options))


def covers_the_floor(canvas):
    geometry, blank = FloorGeometry.fitting(80, canvas.height), (" ", 233, 233, False)
    return any(
        cell != blank and geometry.place_at(x, y) is not None
        for y, row in enumerate(canvas.rows)
        for x, cell in enumerate(row)
    )


@pytest.mark.parametrize("name", ["seven", "experienced"])
def test_every_label_is_whole_and_none_touches_another_even_under_the_forecast(name):
    for session in turns(name, every=3):
        shown = scene(Moving(with_forecast(session.situation())))
        text = lines(painted(FloorPainter, shown))
        for token in (each for each in shown.floor.position.tokens if each.at in board.NAMES):
            square = FloorGeometry.fitting(80, 23).square(None, token.at)
            label = f"{token.shows}{shown.cast.letters[token.seat]}"
            assert re.fullmatch(rf"\W{label}\W", text[square.lower][square.x : square.x + 4])


@pytest.mark.parametrize("rows", [22, 23])
@pytest.mark.parametrize("name", ["seven", "experienced"])
def test_the_margin_covers_nothing_and_leaves_out_no_player_and_no_tile(name, rows):
    for session in turns(name, every=2):
        situation = session.situation()
        plain, forecast = (
            painted(Margin, scene(Moving(each)), rows)
            for each in (situation, with_forecast(situation))
        )
        assert not covers_the_floor(plain)
        assert not covers_the_floor(forecast)
        assert all(
            re.search(rf"{name} +\d of \d", "\n".join(lines(plain))) for name in session.names
        )
        words = " ".join(" ".join(lines(forecast)).split())
        for stop in FloorForecast(situation.view).stops:
            assert re.search(rf"{stop.tile} (to )?(?i:{board.NAMES[stop.at]})\b", words)


@pytest.mark.parametrize("name", ["Ab", "Maximilian", "Maximiliana", "M" * 20, "名" * 10])
def test_no_name_hides_how_many_have_escaped(name):
    players = {"players": [{"name": name}, {"name": f"{name[:-1]}s"}]}
    situation = session_of(whole_game("basic", 0) | players).situation()
    text = "\n".join(lines(painted(Margin, scene(Moving(situation)))))
    assert len(re.findall(r"\S +0(?: of 3)?$", text, re.MULTILINE)) == 2


@pytest.mark.parametrize("puzzles", [False, True])
def test_a_lessons_words_are_whole_and_cover_nothing_and_it_has_no_round_or_empty_start(puzzles):
    for lesson in lessons_of(FEARSOME, puzzles):
        flow, challenge = Flow.of_lesson(lesson), lesson.challenge
        for note in (flow.task(), challenge.success, challenge.retry, challenge.hint):
            canvas = painted(Margin, scene(Moving(flow.situation()))._replace(note=note), rows=22)
            words = " ".join(" ".join(lines(canvas)).split())
            assert words.endswith(note)
            assert not covers_the_floor(canvas)
            assert not re.search(r"Round \d+ of|START", words)


@pytest.mark.parametrize("name", ["seven", "experienced", "basic"])
def test_the_forecasts_path_is_unbroken_and_its_stops_are_the_engines(name):
    for session in turns(name):
        view = session.view()
        forecast = FloorForecast(view)
        assert forecast.path[0].source == view.position.monster
        assert all(one.target == other.source for one, other in pairwise(forecast.path))
        ends = {each.tile: each.path[-1] for each in fearsome.forecast(view.state).outlooks}
        assert {stop.tile: board.NAMES[stop.at] for stop in forecast.stops} == ends


@pytest.mark.parametrize("name", ["seven", "experienced", "basic"])
def test_who_goes_last_is_who_did(name):
    said = {}
    for session in turns(name):
        view = session.view()
        said.setdefault(view.position.round, []).append((view.last_to_move, session.seat))
    for round_ in list(said.values())[:-1]:
        assert {last for last, _ in round_} == {round_[-1][1]}


@pytest.mark.parametrize("name", ["seven", "experienced"])
def test_what_is_marked_for_a_move_is_what_the_engine_forecasts_after_it_and_fits_one_line(name):
    pushes = 0
    for session in turns(name, every=7):
        view, situation = session.view(), session.situation()
        before = fearsome.forecast(view.state)
        for move in list(fearsome.legal_moves(view.state))[::3]:
            walk = Walk(view, move.shows, move.path)
            after = fearsome.forecast(fearsome.move(view.state, move))
            entry = Moving(situation, walk.at, walk=walk)
            shown, others = scene(entry), set(view.position.tokens) - {walk.token}
            changes = {
                token: after.chance(name) - before.chance(name)
                for token in others
                if (name := board.NAMES.get(token.at)) and after.outlooks
            }
            assert shown.endangered & others == {each for each in changes if changes[each] > 0}
            assert shown.hand.saved == {each for each in changes if changes[each] < 0}
            assert 0 < len(entry.status().detail) <= 62
            pushes += bool(walk.walked.pushes)
    assert pushes


def test_a_move_that_dooms_another_of_the_movers_tokens_says_so_first_and_so_does_its_hint():
    session = session_of(advice_case("hint-dooms-another"))
    walk = Walk(session.view(), 6, "NNWWNN")
    said = Moving(session.situation(), walk.at, walk=walk).status().detail
    assert said == "Risky: 6 of 6 tiles catch your 5 on L11."
    assert {each.endangers for each in walk.risk_changes} == {True, False}
    hint = hint_of(session)
    hinted = Walk(session.view(), hint.move.shows, hint.move.path)
    on_the_board = Moving(session.situation(), hinted.at, walk=hinted).status().detail
    assert hint.text.startswith(f"Try your 6 on {NAMES_IN_WORDS[hinted.at]}. {on_the_board} ")


@pytest.mark.parametrize(("rows", "is_kept"), [(22, True), (10, False)])
def test_a_hint_goes_under_the_task_or_instead_of_it(rows, is_kept):
    lesson = lesson_of(FEARSOME, puzzles=True)
    flow, hint = Flow.of_lesson(lesson), lesson.challenge.hint
    shown = scene(Moving(flow.situation()))._replace(note=hint, task=flow.task())
    words = " ".join(" ".join(lines(painted(Margin, shown, rows=rows))).split())
    assert words.endswith(hint)
    assert (flow.task() in words) == is_kept
