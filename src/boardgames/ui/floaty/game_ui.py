"""What Floaty Fight! gives the shared screens, with the pictures for its help and lessons."""

from collections.abc import Iterator
from functools import partial

from textual.widget import Widget
from textual.widgets import Label

from boardgames.games.challenge import Challenge
from boardgames.games.floaty import diagrams
from boardgames.games.floaty.options import SIDE_BY_SIDE, SIZE
from boardgames.games.floaty.view import Answer, Floaty, Pool, square_at
from boardgames.games.floaty.wording import HOW_TO_PLAY, LEGEND
from boardgames.ui.art.canvas import Canvas
from boardgames.ui.art.palette import PLAYERS, RED, WHITE
from boardgames.ui.floaty.area import PoolArea
from boardgames.ui.floaty.curtain import CurtainPicture
from boardgames.ui.floaty.ending import Podium
from boardgames.ui.floaty.fields import SeatingField, paint_preview
from boardgames.ui.floaty.pool import (
    DARK_WATER,
    POOL_ART,
    WATER,
    PoolGeometry,
    PoolPainter,
    PoolScene,
    inks_of,
    paint_floaty,
    paint_pool,
)
from boardgames.ui.game_ui import GameUI
from boardgames.ui.widgets.picture import LegendRow

# A lesson's picture is a sprite, or else a floaty of some length.
_SPRITES = {"floaty-miss": "splash", "floaty-hit": "hit", "floaty-win": "trophy"}
_LENGTHS = {"floaty-find": 3, "floaty-no-touching": 2}
_BARE = PoolScene(Pool(6), PLAYERS["gold"])
_FIRST = frozenset([0])
# The legend's pictures. Each shows only the first square of its pool, or its one floaty.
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
    geometry = PoolGeometry(canvas.width // columns, canvas.height // rows, 0, 0, 0)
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


def paint_lesson(canvas: Canvas, lesson: Challenge) -> None:
    canvas.fill(0, 0, canvas.width, canvas.height, DARK_WATER if lesson.options else WATER[0])
    if lesson.id in _SPRITES:
        sprite = POOL_ART[_SPRITES[lesson.id]]
        canvas.draw(
            (canvas.width - 14) // 2, (canvas.height - 6) // 2, sprite, POOL_ART.inks, (14, 6)
        )
        return
    length = _LENGTHS.get(lesson.id, 1)
    x, y = (canvas.width - 7 * length) // 2, (canvas.height - 3) // 2
    canvas.fill(x, y, 7 * length, 3, WATER[0])
    paint_floaty(canvas, x, y, (7, 3), Floaty(0, length), inks_of(PLAYERS["gold"]))


FLOATY_UI = GameUI(
    PoolArea,
    HOW_TO_PLAY,
    ending=Podium,
    curtain=CurtainPicture,
    legend=legend,
    diagram=diagram,
    paint_lesson=paint_lesson,
    preview=paint_preview,
    previewed=SIZE,
    fields={SIDE_BY_SIDE.key: SeatingField},
)
