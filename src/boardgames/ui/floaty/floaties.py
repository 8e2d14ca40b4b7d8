"""Drawing one floaty."""

from boardgames.games.floaty.view import Floaty
from boardgames.ui.art.canvas import Canvas
from boardgames.ui.art.palette import Shades
from boardgames.ui.floaty import sprites


def paint_floaty(
    canvas: Canvas, x: int, y: int, square: tuple[int, int], floaty: Floaty, inks: dict[str, int]
) -> None:
    across, down = (1, floaty.length) if floaty.down else (floaty.length, 1)
    width, height = square[0] * across, square[1] * down
    art = sprites.LARGE_FLOATIES if square[1] > 2 else sprites.SMALL_FLOATIES
    sprite, inks = art[floaty.length, floaty.down], sprites.INKS | inks
    if canvas.graphics.pictures and square[1] > 1:
        # Small art one square wide is spoilt by stretching.
        drawn = 4 if square[1] == 2 and across == 1 else width
        canvas.draw(x + (width - drawn) // 2, y, sprite, inks, (drawn, height))
    else:
        canvas.fill(x, y, width, height, inks["RPg"[floaty.length - 1]])
        canvas.write(x, y, width, height, sprite.letters)


def inks_of(colour: Shades) -> dict[str, int]:
    return {"P": colour.bright, "D": colour.dark}


def silhouette(ink: int, paper: int) -> dict[str, int]:
    return dict.fromkeys([*sprites.INKS, "P", "D"], ink) | {"k": paper, "r": paper}
