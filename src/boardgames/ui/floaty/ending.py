"""The picture at the end of a game of Floaty Fight!"""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from boardgames.games.floaty.view import View
from boardgames.text import shortened
from boardgames.ui.art import lettering
from boardgames.ui.art.canvas import Canvas
from boardgames.ui.art.palette import BLACK
from boardgames.ui.floaty import sprites
from boardgames.ui.floaty.layout import pool_of
from boardgames.ui.floaty.panels import FACE_WIDTH, Mood, Who, paint_face
from boardgames.ui.floaty.pool import UMBRELLAS, PoolPainter
from boardgames.ui.widgets.picture import Picture

_MIDDLE, _BAND, _NIGHT = 20, 5, 17


class Outcome(NamedTuple):
    """`left` is the seat whose pool is on the left, and `wins` are the evening's."""

    view: View
    cast: Sequence[Who]
    left: int
    wins: Sequence[int]


class Podium(Picture[Outcome]):
    def paint(self, canvas: Canvas, value: Outcome) -> None:
        assert value.view.known.result
        winner = value.cast[value.view.known.result.winner]
        canvas.fill(0, 0, canvas.width, _BAND, winner.colour.bright)
        if not winner.is_computer:
            rng, colours = Random(0), list(UMBRELLAS.values())
            for x in range(0, canvas.width, 3):
                canvas.text(x, rng.choice((0, _BAND - 1)), rng.choice("▘▗●*"), rng.choice(colours))
        lettering.headline(canvas, 0, 1, canvas.width, f"{winner.name} wins!", BLACK)
        width = (canvas.width - _MIDDLE) // 2
        for x, seat in ((0, value.left), (canvas.width - width, 1 - value.left)):
            side = Canvas(width, canvas.height - _BAND, canvas.paper, canvas.graphics)
            scene = pool_of(value.view, seat, value.cast)
            PoolPainter(side, scene._replace(banner=scene.colour.bright)).paint()
            canvas.paste(x, _BAND, side)
        self._paint_prize(canvas, value, winner, width)

    def _paint_prize(self, canvas: Canvas, value: Outcome, winner: Who, x: int) -> None:
        top = _BAND + (canvas.height - _BAND - 14) // 2
        canvas.fill(x + 1, _BAND, _MIDDLE - 2, canvas.height, _NIGHT)
        if winner.is_computer:
            canvas.draw(x + 2, top + 1, sprites.HEART, sprites.INKS, (16, 6))
        else:
            canvas.draw(x + 2, top + 1, sprites.TROPHY, sprites.INKS)
        paint_face(
            canvas, x + (_MIDDLE - FACE_WIDTH) // 2, top + 7, winner._replace(mood=Mood.GLAD)
        )
        canvas.centre(x, top + 11, _MIDDLE, "Wins today")
        for y, (who, wins) in enumerate(zip(value.cast, value.wins, strict=True), top + 12):
            canvas.fill(x + 2, y, _MIDDLE - 4, 1, who.colour.bright)
            canvas.text(x + 3, y, shortened(who.name, 11))
            canvas.text(x + _MIDDLE - 5, y, f"{wins:2}")
