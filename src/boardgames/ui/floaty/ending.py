"""The picture at the end of a game of Floaty Fight!"""

from collections.abc import Sequence
from math import atan2, pi

from boardgames.games.floaty.view import FloatyView
from boardgames.ui.art.canvas import Canvas
from boardgames.ui.art.sheets import Sheet, Sprite
from boardgames.ui.widgets.stage import (
    Results,
    Scale,
    Spot,
    Stage,
    paint_player,
    prop_of,
    scatter_confetti,
)

_RAYS, _RAY_COUNT, _WATER, _FOAM = (26, 32), 10, 39, 123
# The sheet that the animals come from, by the size of the winner's head.
_ANIMALS = {16: Sheet("pool-6"), 32: Sheet("pool-12")}
_Results = Results[FloatyView]


class Podium(Stage[FloatyView]):
    """Both players afloat in their rings, among the animals that they were looking for."""

    def paint_scenery(self, canvas: Canvas, value: _Results, spots: Sequence[Spot]) -> None:
        size, bottom = Scale.of(canvas).winner, 2 * canvas.height
        surface = _waterline(canvas) - size * 7 // 16
        canvas.put(0, 0, _rays(canvas.width, surface))
        if value.winner is not None:
            scatter_confetti(canvas)
        canvas.block(0, surface, canvas.width, bottom - surface, _WATER)
        for x in range(0, canvas.width, 8):
            canvas.block(x, surface - 1, 5, 1, _WATER)
            canvas.block(x + 1, surface + 2 + x * 5 % (bottom - surface + 1), 3, 1, _FOAM)
        duck, whale = (_ANIMALS[size].sprite(f"{each}-across-found") for each in ("duck", "whale"))
        left, right = min(each.x for each in spots), max(each.x + each.width for each in spots)
        if left > 2 * duck.width:
            canvas.put_centred(0, surface, left - size // 2, duck)
        if value.sticker is None:
            canvas.put_centred(right, surface, canvas.width - right, whale)

    def paint_spot(self, canvas: Canvas, value: _Results, spot: Spot) -> None:
        if not canvas.graphics.pictures:
            super().paint_spot(canvas, value, spot)
            return
        ring = prop_of(spot.who, f"ring-{max(spot.size, 10)}")
        y = _waterline(canvas) - ring.height
        if spot.seat != value.winner:
            # Whoever did not win has drifted off a little.
            drift = spot.size // 2 * (1 if 2 * spot.x >= canvas.width else -1)
            spot, y = spot._replace(x=spot.x + drift), y - 1
        paint_player(canvas, spot, y + spot.size // 5)
        canvas.put_centred(spot.x, y, spot.width, ring)


def _waterline(canvas: Canvas) -> int:
    """Where the rings lie. In a tall picture they float further off, to stay near the ribbon."""
    return 2 * canvas.height - max(0, canvas.height - Scale.of(canvas).winner) * 3 // 4


def _rays(width: int, height: int) -> Sprite:
    """Sunbeams that spread from the middle of the horizon."""

    def colour(x: int, y: int) -> int:
        return _RAYS[round(atan2(height - y, x - width / 2) / pi * _RAY_COUNT) % 2]

    return Sprite(tuple(tuple(colour(x, y) for x in range(width)) for y in range(height)))
