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
from boardgames.ui.art.canvas import QUADRANTS, Canvas
from boardgames.ui.art.palette import Graphics, contrast
from boardgames.ui.fearsome import pieces
from boardgames.ui.fearsome.dungeon import FloorPainter, paint_room
from boardgames.ui.fearsome.figures import EXTRAS
from boardgames.ui.fearsome.game_ui import paint_lesson, paint_preview
from boardgames.ui.fearsome.panel import Panel
from boardgames.ui.fearsome.scene import scene
from boardgames.ui.fearsome.squares import WIDTHS, FloorGeometry, Square
from boardgames.ui.widgets.board import KeyPlace
from tests.support.games import (
    NAMES,
    advice_case,
    hint_of,
    lesson_of,
    lessons_of,
    play,
    puzzle_called,
    save,
    session_of,
    whole_game,
)

FEARSOME = game_named("fearsome")
# The dungeon's own size in the windows where each size of square begins, and in a wide one.
SMALL, WIDE, MIDDLING, LARGE = (80, 23), (120, 28), (130, 36), (170, 48)


def turns(name, every=1):
    """A session at each player's turn of a recorded game."""
    session = session_of(whole_game(name, 0))
    for number, move in enumerate(whole_game(name)["moves"]):
        if session.seat is not None and not session.view().building and not number % every:
            yield session
        play(session, move)


def blank(size, graphics=None):
    return Canvas(*size, 233, graphics or Graphics()), FloorGeometry.fitting(*size)


def floor_of(shown, size=SMALL, graphics=None):
    canvas, geometry = blank(size, graphics)
    paint_room(canvas, geometry, shown)
    FloorPainter(canvas, geometry, shown).paint()
    return canvas


def panel_of(shown, size=SMALL):
    """The panel alone, and what can be clicked in it."""
    canvas, geometry = blank(size)
    return canvas, Panel(canvas, geometry, shown).paint()


def words_of(canvas):
    return " ".join(re.sub(f"[{QUADRANTS}]", " ", " ".join(lines(canvas))).split())


def lines(canvas):
    return ["".join(cell[0] for cell in row) for row in canvas.rows]


def with_forecast(situation):
    options = situation.setup.options | {"forecast_on": True}
    return replace(situation, setup=replace(situation.setup, options=options))


def covers_the_floor(canvas):
    geometry, empty = FloorGeometry.fitting(canvas.width, canvas.height), (" ", 233, 233, False)
    return any(
        cell != empty and geometry.place_at(x, y) is not None
        for y, row in enumerate(canvas.rows)
        for x, cell in enumerate(row)
    )


def cells_of(square):
    rows = square.canvas.rows[square.y : square.y + square.height]
    return [row[square.x : square.x + square.width] for row in rows]


def digit_on(square):
    """The shape in a large token's last four columns, and the colours in them."""
    cells = [row[-4:] for row in cells_of(square)]
    colours = {colour for row in cells for char, *both, _ in row if char != " " for colour in both}
    return ["".join(cell[0] for cell in row) for row in cells], colours


def alone(token, cast, height, graphics=None):
    square = Square(Canvas(9, 4, 233, graphics or Graphics()), 0, 0, WIDTHS[height], height)
    pieces.token(square, token, cast)
    return square


@pytest.mark.parametrize("graphics", [Graphics(), Graphics(ascii=True)], ids=["pictures", "ascii"])
@pytest.mark.parametrize("name", ["seven", "experienced"])
def test_every_label_is_whole_and_none_touches_another_even_under_the_forecast(name, graphics):
    for session in turns(name, every=6):
        shown = scene(Moving(with_forecast(session.situation())))
        text = lines(floor_of(shown, graphics=graphics))
        for token in (each for each in shown.floor.position.tokens if each.at in board.NAMES):
            square = FloorGeometry.fitting(*SMALL).square(None, token.at)
            label = text[square.lower][square.x : square.x + 4]
            assert re.fullmatch(rf"\W{shown.cast.label(token)}\W", label)


@pytest.mark.parametrize("size", [MIDDLING, LARGE])
def test_a_large_tokens_number_is_five_pixels_high_in_its_colour_and_nothing_covers_it(size):
    for session in turns("seven", every=9):
        shown = scene(Moving(with_forecast(session.situation())))
        canvas, geometry = floor_of(shown, size), FloorGeometry.fitting(*size)
        for token in (each for each in shown.floor.position.tokens if each.at in board.NAMES):
            shape, colours = digit_on(geometry.square(canvas, token.at))
            assert shape == digit_on(alone(token, shown.cast, geometry.height))[0]
            ground = EXTRAS.table("families")[shown.cast.colours[token.seat]]["D"]
            is_lit = token in shown.pickable and geometry.height == 4
            assert colours == {16 if is_lit else ground, shown.cast.inks[token.seat]}
            assert contrast(*colours) >= 3.5
            corners = [[QUADRANTS.index(char) for char in row] for row in shape]
            assert sum(any(each & half for each in row) for row in corners for half in (3, 12)) >= 5


@pytest.mark.parametrize("height", WIDTHS)
def test_owner_number_and_sleep_can_each_be_told_without_colour(height):
    shown = scene(Moving(session_of(whole_game("seven", 0)).situation()))
    # With one letter for all, only the hat is left to say whose it is.
    cast, token = shown.cast._replace(letters="X" * 7), shown.floor.position.tokens[0]
    tokens = [
        token._replace(seat=seat, shows=shows, moved=moved)
        for seat in range(7)
        for shows in range(1, 7)
        for moved in (False, True)
    ]

    def shape(each):
        cells = cells_of(alone(each, cast, height))
        ground = cells[0][-1][2]
        return str([[(char, paper == ground) for char, _, paper, _ in row] for row in cells])

    assert len(set(map(shape, tokens))) == len(tokens)


@pytest.mark.parametrize("size", [(80, 22), SMALL, WIDE, MIDDLING, LARGE])
@pytest.mark.parametrize("name", ["seven", "experienced"])
def test_the_panel_covers_nothing_and_leaves_out_no_player_no_risk_and_nobody_waiting(name, size):
    for session in turns(name, every=5 if size[0] == 80 else 20):
        position = session.view().position
        for situation in session.situation(), with_forecast(session.situation()):
            shown = scene(Moving(situation))
            canvas, places = panel_of(shown, size)
            words = words_of(canvas)
            assert not covers_the_floor(canvas)
            assert len(re.findall(r"\b\d of [23]\b", words)) == len(session.names)
            assert all(name in words for name in session.names)
            assert set(places.values()) == {
                KeyPlace("asterisk"),
                *(t for t in position.tokens if t.at == board.OUTSIDE),
            }
        told = words.partition("moved now:")[2]
        # Only the smallest window may be too cramped for the tokens' numbers.
        for token in shown.forecast.risks:
            owner = session.names[token.seat]
            assert (owner if size[0] == 80 else f"{owner}'s {token.shows}") in told
        assert not re.search(r"\d[A-G] \d/|%", words)


def test_a_long_word_stays_whole_where_there_is_room():
    shown = scene(Moving(session_of(save("fearsome")).situation()))
    assert "Teleportieren." in words_of(panel_of(shown._replace(note="Teleportieren."), WIDE)[0])


def test_a_wide_panel_says_where_each_tile_stops_the_monster():
    situation = with_forecast(session_of(whole_game("experienced", 66)).situation())
    words = words_of(panel_of(scene(Moving(situation)), (190, 48))[0])
    for stop in FloorForecast(situation.view).stops:
        assert re.search(rf"{stop.tile} (steps )?to {NAMES_IN_WORDS[stop.squares[-1]]},", words)


@pytest.mark.parametrize("size", [MIDDLING, (150, 38), LARGE])
@pytest.mark.parametrize("players", [4, 7])
def test_from_the_middle_size_every_waiting_number_is_in_pixels(players, size):
    shown = scene(Moving(session_of(save("fearsome", players=NAMES[:players])).situation()))
    (canvas, places), height = panel_of(shown, size), FloorGeometry.fitting(*size).height
    for token in shown.floor.position.tokens:
        x, y = max(cell for cell, place in places.items() if place == token)
        shape, _ = digit_on(Square(canvas, x - 3, y + 1 - height, 4, height))
        assert shape == digit_on(alone(token, shown.cast, height))[0]


@pytest.mark.parametrize("size", [SMALL, WIDE, MIDDLING])
@pytest.mark.parametrize("name", ["Ab", "Maximiliana", "M" * 20, "名" * 10])
def test_no_name_hides_how_many_have_escaped(name, size):
    players = {"players": [{"name": name}, {"name": f"{name[:-1]}s"}]}
    situation = session_of(whole_game("basic", 0) | players).situation()
    words = words_of(panel_of(scene(Moving(situation)), size)[0])
    # Of these panels, only the wide one has room for a long name beside the whole count.
    is_brief = name != "Ab" and size != WIDE
    assert words.count(" 0/3" if is_brief else " 0 of 3") == 2


@pytest.mark.parametrize("size", [SMALL, (100, 28), WIDE, MIDDLING, LARGE])
def test_a_name_that_needs_its_letter_before_it_can_still_be_read(size):
    session = session_of(save("fearsome", players=["Maria", "Zoë", "Martin", "Oma", "G" * 20]))
    words = words_of(panel_of(scene(Moving(session.situation())), size)[0])
    assert ("T Martin" in words, "A Oma" in words) == (True, True)


@pytest.mark.parametrize("puzzles", [False, True])
def test_a_lessons_words_are_whole_in_a_box_and_it_has_no_round_or_empty_start(puzzles):
    for lesson in lessons_of(FEARSOME, puzzles):
        flow, challenge = Flow.of_lesson(lesson), lesson.challenge
        hints = (challenge.coach.hint(challenge, []).after(n).text for n in (0, 1))
        for note in (flow.task(), challenge.success, challenge.retry, *hints):
            canvas, _ = panel_of(scene(Moving(flow.situation()))._replace(note=note), (80, 22))
            boxed = "".join(
                char for row in canvas.rows for char, _, paper, _ in row if paper == 230
            )
            assert re.sub(f"[{QUADRANTS}]", "", boxed) == note.replace(" ", "")
            assert not covers_the_floor(canvas)
            assert not re.search(r"Round \d+ of|START", words_of(canvas))


def test_a_lesson_or_puzzle_about_walls_shows_their_letters():
    lessons = {each.challenge.id: each for each in lessons_of(FEARSOME, puzzles=False)}
    about_walls = [puzzle_called(FEARSOME, f"wall-{number:02}") for number in range(1, 21)]

    def has_letters(lesson):
        return scene(Moving(Flow.of_lesson(lesson).situation())).all_walls

    assert all(map(has_letters, [lessons["fearsome-wall"], *about_walls]))
    assert not any(has_letters(lessons[f"fearsome-{name}"]) for name in ("move", "push", "exit"))
    text = "".join(lines(floor_of(scene(Moving(Flow.of_lesson(about_walls[0]).situation())))))
    assert all(text.count(letter) >= 2 for letter in "NOQRSUVWYZ")


@pytest.mark.parametrize("size", [(18, 9), (48, 24)])
def test_a_lessons_preview_shows_the_learners_token(size):
    for lesson in lessons_of(FEARSOME, puzzles=False):
        canvas, _ = blank(size, Graphics(ascii=True))
        paint_lesson(canvas, lesson.challenge)
        assert re.search(r"\dA", words_of(canvas)), lesson.challenge.id
        assert {len(row) for row in canvas.rows} == {size[0]}


@pytest.mark.parametrize("size", [(53, 20), (70, 26), (120, 40)])
def test_the_preview_shows_every_stone_at_every_size(size):
    canvas, _ = blank(size, Graphics(ascii=True))
    view = session_of(save("fearsome")).view()
    paint_preview(view, canvas)
    assert "EXIT" in words_of(canvas)
    assert len(re.findall(r"/#+\\|(?<![/\\#])##(?!#)", "\n".join(lines(canvas)))) == len(
        view.stones
    )


@pytest.mark.parametrize("name", ["seven", "experienced", "basic"])
def test_the_forecasts_path_is_unbroken_and_its_stops_are_the_engines(name):
    for session in turns(name):
        view = session.view()
        forecast = FloorForecast(view)
        assert forecast.path[0].source == view.position.monster
        assert all(one.target == other.source for one, other in pairwise(forecast.path))
        paths = {each.tile: each.path for each in fearsome.forecast(view.state).outlooks}
        assert {s.tile: tuple(map(board.NAMES.get, s.squares)) for s in forecast.stops} == paths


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
    assert said == "Very risky: 6 of 6 tiles catch your 5 on L11."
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
    words = words_of(panel_of(shown, (80, rows))[0])
    assert hint in words
    assert (flow.task() in words) == is_kept
