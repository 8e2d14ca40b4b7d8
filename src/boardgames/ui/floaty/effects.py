"""What happens for a second after a call. It shows only what everybody has heard."""

from typing import NamedTuple

from boardgames.games.floaty.view import Answer
from boardgames.ui.art.canvas import Canvas
from boardgames.ui.floaty.panels import Perch
from boardgames.ui.floaty.pool import EXTRAS, PoolGeometry

FRAMES = 10
# The splash or burst has three pictures. Later, a found floaty takes off for the shelf.
_PICTURES, TAKE_OFF = 3, 6


class Effect(NamedTuple):
    """One of the `FRAMES` of an answer."""

    answer: Answer
    frame: int


def paint_effect(
    canvas: Canvas, effect: Effect, geometry: PoolGeometry, slot: Perch | None
) -> None:
    """`slot` is where a found floaty is awaited, if its finder's shelf is in view."""
    (answer, frame), side = effect, geometry.side
    x, y = geometry.corner(answer.square)
    name = f"{'burst' if answer.hit else 'splash'}-{frame + 1}"
    if frame < _PICTURES and name in geometry.sheet:
        canvas.put(x, y, geometry.sheet.sprite("water"))
        canvas.put(x, y, geometry.sheet.sprite(name))
    elif answer.found and slot and frame >= TAKE_OFF:
        x, y = geometry.corner(answer.found.head)
        share = (frame - TAKE_OFF + 1) / (FRAMES - TAKE_OFF)
        canvas.put(round(x + (slot.x - x) * share), round(y + (slot.y - y) * share), slot.sprite)
    else:
        # Sparkles or drops fly out from the square's corners.
        spark = EXTRAS.sprite("sparkle" if answer.hit else "drop")
        reach = frame * side // (2 * FRAMES) + frame % 2
        for across in (x - reach - spark.width + 1, x + side + reach - 1):
            for down in (y - reach - spark.height + 1, y + side + reach - 1):
                canvas.put(across, down, spark)
