"""A picture for each lesson, to choose it by."""

from boardgames.games.challenge import Challenge
from boardgames.games.floaty.view import Floaty
from boardgames.ui.art.canvas import Canvas
from boardgames.ui.art.palette import PLAYERS
from boardgames.ui.floaty import sprites
from boardgames.ui.floaty.floaties import inks_of, paint_floaty
from boardgames.ui.floaty.pool import DARK_WATER, WATER

_SPRITES = {"floaty-miss": sprites.SPLASH, "floaty-hit": sprites.HIT, "floaty-win": sprites.TROPHY}
_LENGTHS = {"floaty-find": 3, "floaty-no-touching": 2}


def paint_lesson(canvas: Canvas, lesson: Challenge) -> None:
    canvas.fill(0, 0, canvas.width, canvas.height, DARK_WATER if lesson.options else WATER[0])
    if sprite := _SPRITES.get(lesson.id):
        canvas.draw(
            (canvas.width - 14) // 2, (canvas.height - 6) // 2, sprite, sprites.INKS, (14, 6)
        )
        return
    length = _LENGTHS.get(lesson.id, 1)
    x, y = (canvas.width - 7 * length) // 2, (canvas.height - 3) // 2
    canvas.fill(x, y, 7 * length, 3, WATER[0])
    paint_floaty(canvas, x, y, (7, 3), Floaty(0, length), inks_of(PLAYERS["gold"]))
