"""The game's picture on the menu."""

from boardgames.games.floaty.view import Floaty
from boardgames.ui.art.canvas import Canvas
from boardgames.ui.art.palette import PLAYERS
from boardgames.ui.floaty.floaties import inks_of, paint_floaty


def paint(canvas: Canvas) -> None:
    width, height = square = (14, 6) if canvas.height >= 13 and canvas.width >= 54 else (7, 3)
    canvas.fill(0, 0, canvas.width, canvas.height, 32)
    gap = max(0, min(2, canvas.height - 2 * height - 1))
    x = (canvas.width - 3 * width - 4) // 2
    y = max(0, (canvas.height - 2 * height - gap + 1) // 2)
    inks = inks_of(PLAYERS["gold"])
    paint_floaty(canvas, x, y, square, Floaty(0, 2), inks)
    paint_floaty(canvas, x + 2 * width + 4, y, square, Floaty(0, 1), inks)
    paint_floaty(canvas, x + 2, y + height + gap, square, Floaty(0, 3), inks)
