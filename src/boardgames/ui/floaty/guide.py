"""Floaty's part of help: the legend, and the rulebook's diagrams."""

from collections.abc import Iterator
from functools import partial

from textual.widget import Widget
from textual.widgets import Label

from boardgames.games.floaty import diagrams
from boardgames.games.floaty.view import Answer, Floaty, Pool, square_at
from boardgames.games.floaty.wording import LEGEND
from boardgames.ui.art.canvas import Canvas
from boardgames.ui.art.palette import PLAYERS, RED, WHITE
from boardgames.ui.floaty.pool import Geometry, PoolPainter, PoolScene, paint_pool
from boardgames.ui.widgets.picture import LegendRow

_BARE = PoolScene(Pool(6), PLAYERS["gold"])
_FIRST = frozenset([0])
_PICTURES = {
    "ring": _BARE._replace(pool=Pool(6, (Floaty(0, 1),))),
    "duck": _BARE._replace(pool=Pool(6, (Floaty(0, 2),))),
    "crocodile": _BARE._replace(pool=Pool(6, (Floaty(0, 3),))),
    "hit": _BARE._replace(pool=Pool(6, (), (Answer(0, 0, True),))),
    "miss": _BARE._replace(pool=Pool(6, (), (Answer(0, 0, False),))),
    "empty": _BARE._replace(empty=_FIRST),
    "free": _BARE._replace(free=_FIRST),
    "star": _BARE._replace(stars=_FIRST),
}


def _squares(scene: PoolScene, columns: int, rows: int, canvas: Canvas) -> None:
    geometry = Geometry(canvas.width // columns, canvas.height // rows, 0, 0, 0)
    squares = [square_at(x, y) for x in range(columns) for y in range(rows)]
    PoolPainter(canvas, scene, geometry).paint_squares(squares)


def _whole(scene: PoolScene, canvas: Canvas) -> None:
    paint_pool(canvas, scene._replace(banner=canvas.paper), 0, 0, canvas.width, canvas.height)


def _hearts(canvas: Canvas) -> None:
    canvas.text(0, 0, " ♥ ♥ · ", RED, WHITE)


def legend() -> Iterator[Widget]:
    for name, scene in _PICTURES.items():
        length = scene.pool.layout[0].length if scene.pool.layout else 1
        yield LegendRow(partial(_squares, scene, length, 1), (7 * length, 3), LEGEND[name])
    yield LegendRow(_hearts, (7, 1), LEGEND["hearts"])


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
