"""Confetti, over any picture."""

from random import Random

from boardgames.ui.art.canvas import Canvas

_COLOURS = (196, 208, 226, 46, 51, 201, 231)


def paint_confetti(canvas: Canvas, progress: float) -> None:
    """From 0 to 1 it falls in from above, and out below."""
    rng = Random(0)
    for _ in range(canvas.width):
        x, start = rng.randrange(canvas.width), -rng.random() * 0.7
        y = round((start + progress * (1.7 + rng.random() / 2)) * canvas.height)
        scrap, colour = rng.choice("●*■"), rng.choice(_COLOURS)
        # A wide letter must not lose one of its cells.
        if 0 <= y < canvas.height and canvas.rows[y][x][0] == " ":
            canvas.text(x, y, scrap, colour)
