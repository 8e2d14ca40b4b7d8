"""Floaty's part of help: how to play on this screen, the legend, and the rulebook's diagrams."""

from collections.abc import Iterator
from functools import partial

from textual.widget import Widget
from textual.widgets import Label

from boardgames.games.floaty import diagrams
from boardgames.games.floaty.view import Answer, Floaty, Pool, square_at
from boardgames.ui.art.canvas import Canvas
from boardgames.ui.art.palette import PLAYERS, RED, WHITE
from boardgames.ui.floaty.pool import Geometry, PoolPainter, PoolScene
from boardgames.ui.widgets.legend import LegendRow

HOW_TO_PLAY = (
    "To hide a floaty, drag it, or click it and then its new place; the wheel turns it. To call a "
    "square, click it twice, or go there with the arrows and press Enter, or type it: Red 4, or r4."
)
_BARE = PoolScene(Pool(6), PLAYERS["gold"])
_FIRST = frozenset([0])
_LEGEND = [
    (Pool(6, (Floaty(0, 1),)), 1, "The ring."),
    (Pool(6, (Floaty(0, 2),)), 2, "A duck. There are two."),
    (Pool(6, (Floaty(0, 3),)), 3, "A crocodile. There are two."),
    (Pool(6, (), (Answer(0, 0, True),)), 1, "A hit: part of a floaty. Call again!"),
    (Pool(6, (), (Answer(0, 0, False),)), 1, "A miss: only water."),
]


def _squares(scene: PoolScene, columns: int, rows: int, canvas: Canvas) -> None:
    geometry = Geometry(canvas.width // columns, canvas.height // rows, 0, 0, 0)
    squares = [square_at(x, y) for x in range(columns) for y in range(rows)]
    PoolPainter(canvas, scene, geometry).paint_squares(squares)


def _whole(scene: PoolScene, canvas: Canvas) -> None:
    PoolPainter(canvas, scene._replace(banner=canvas.paper)).paint()


def _hearts(canvas: Canvas) -> None:
    canvas.text(0, 0, " ♥ ♥ · ", RED, WHITE)


def legend() -> Iterator[Widget]:
    rows = [(_BARE._replace(pool=pool), length, words) for pool, length, words in _LEGEND]
    rows.append((_BARE._replace(empty=_FIRST), 1, "Dark water must be empty."))
    rows.append((_BARE._replace(free=_FIRST), 1, "While you hide, pale water is free."))
    rows.append((_BARE._replace(stars=_FIRST), 1, "A hint: call this one."))
    for scene, length, words in rows:
        yield LegendRow(partial(_squares, scene, length, 1), (7 * length, 3), words)
    yield LegendRow(_hearts, (7, 1), "Second chances: a miss spends one, and you call again.")


def diagram(text: str) -> Iterator[Widget]:
    sketches = diagrams.sketches(text)
    for sketch in sketches:
        scene = _BARE._replace(pool=sketch.pool, cursor=sketch.asked)
        if sketch.is_whole:
            yield LegendRow(partial(_whole, scene), (28, 15), sketch.caption)
        else:
            size = 4 * sketch.columns, 2 * sketch.rows
            yield LegendRow(
                partial(_squares, scene, sketch.columns, sketch.rows), size, sketch.caption
            )
    if not sketches:
        yield Label(text, markup=False)
