"""The game's picture on the menu."""

from boardgames.games.floaty.view import Floaty
from boardgames.ui.art.canvas import Canvas
from boardgames.ui.art.palette import PLAYERS
from boardgames.ui.floaty.pool import WATER, inks_of, paint_floaty
from boardgames.ui.widgets.picture import Picture


class Poster(Picture[str]):
    """Its value is the line beneath it."""

    def paint(self, canvas: Canvas, value: str) -> None:
        water = canvas.height - bool(value)
        width, height = square = (14, 6) if water >= 13 and canvas.width >= 54 else (7, 3)
        canvas.fill(0, 0, canvas.width, canvas.height, WATER[0])
        gap = max(0, min(2, water - 2 * height - 1))
        x, y = (canvas.width - 3 * width - 4) // 2, max(0, (water - 2 * height - gap + 1) // 2)
        inks = inks_of(PLAYERS["gold"])
        paint_floaty(canvas, x, y, square, Floaty(0, 2), inks)
        paint_floaty(canvas, x + 2 * width + 4, y, square, Floaty(0, 1), inks)
        paint_floaty(canvas, x + 2, y + height + gap, square, Floaty(0, 3), inks)
        canvas.fill(0, water, canvas.width, 1, WATER[0])
        canvas.centre(0, water, canvas.width, value)
