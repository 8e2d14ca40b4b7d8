"""Drawing one floaty, and the game's poster on the menu, which shows three."""

from boardgames.games.floaty.view import Floaty
from boardgames.ui.art.canvas import Canvas
from boardgames.ui.art.palette import PLAYERS, Shades
from boardgames.ui.art.sheets import Sheet

POOL_ART = Sheet("pool")
_ANIMALS = {1: "ring", 2: "duck", 3: "crocodile"}


def paint_floaty(
    canvas: Canvas, x: int, y: int, square: tuple[int, int], floaty: Floaty, inks: dict[str, int]
) -> None:
    """`square` is the width and height of one square of the pool, in cells."""
    across, down = (1, floaty.length) if floaty.down else (floaty.length, 1)
    width, height = square[0] * across, square[1] * down
    size, way = "large" if square[1] > 2 else "small", "-down" if floaty.down else ""
    sprite, inks = POOL_ART[f"{size}-{_ANIMALS[floaty.length]}{way}"], POOL_ART.inks | inks
    if canvas.graphics.pictures and square[1] > 1:
        # Stretching would spoil a small floaty that is one square wide, so it is centred.
        drawn = 4 if square[1] == 2 and across == 1 else width
        canvas.draw(x + (width - drawn) // 2, y, sprite, inks, (drawn, height))
    else:
        canvas.fill(x, y, width, height, inks["RPg"[floaty.length - 1]])
        canvas.write(x, y, width, height, sprite.letters)


def inks_of(colour: Shades) -> dict[str, int]:
    return {"P": colour.bright, "D": colour.dark}


def silhouette(ink: int, paper: int) -> dict[str, int]:
    """Inks that draw a floaty in one colour, with its eyes and mouth left as holes."""
    return dict.fromkeys([*POOL_ART.inks, "P", "D"], ink) | {"k": paper, "r": paper}


def paint_poster(canvas: Canvas) -> None:
    width, height = square = (14, 6) if canvas.height >= 13 and canvas.width >= 54 else (7, 3)
    canvas.fill(0, 0, canvas.width, canvas.height, 32)
    gap = max(0, min(2, canvas.height - 2 * height - 1))
    x = (canvas.width - 3 * width - 4) // 2
    y = max(0, (canvas.height - 2 * height - gap + 1) // 2)
    inks = inks_of(PLAYERS["gold"])
    paint_floaty(canvas, x, y, square, Floaty(0, 2), inks)
    paint_floaty(canvas, x + 2 * width + 4, y, square, Floaty(0, 1), inks)
    paint_floaty(canvas, x + 2, y + height + gap, square, Floaty(0, 3), inks)
