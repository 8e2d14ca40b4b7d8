"""The picture at the end of a game of Floaty Fight!"""

from boardgames.games.floaty.view import FloatyView
from boardgames.text import shortened
from boardgames.ui.art import lettering
from boardgames.ui.art.canvas import Canvas
from boardgames.ui.art.faces import FACE_WIDTH, Mood, Who, cast_of, paint_face
from boardgames.ui.art.palette import ink_on
from boardgames.ui.floaty.pool import POOL_ART, paint_pool
from boardgames.ui.floaty.scene import pool_of
from boardgames.ui.game_ui import Results
from boardgames.ui.widgets.picture import Picture
from boardgames.words import gettext

_MIDDLE, _BAND, _NIGHT = 20, 4, 17


class Podium(Picture[Results[FloatyView]]):
    """Both pools laid open, with the winner's prize and today's score between them."""

    def paint(self, canvas: Canvas, value: Results[FloatyView]) -> None:
        view, cast = value.views[-1], cast_of(value.setup)
        assert view.known.result
        winner = cast[view.known.result.winner]
        canvas.fill(0, 0, canvas.width, _BAND, winner.colour.bright)
        lettering.headline(
            canvas,
            0,
            0,
            canvas.width,
            gettext("{name} wins!", name=winner.name),
            ink_on(winner.colour.bright),
        )
        width = (canvas.width - _MIDDLE) // 2
        for x, seat in ((0, 0), (canvas.width - width, 1)):
            scene = pool_of(view, seat, cast)
            scene = scene._replace(banner=scene.colour.bright)
            paint_pool(canvas, scene, x, _BAND, width, canvas.height - _BAND)
        self._paint_prize(canvas, value, winner, width)

    def _paint_prize(self, canvas: Canvas, value: Results[FloatyView], winner: Who, x: int) -> None:
        top = _BAND + (canvas.height - _BAND - 14) // 2
        canvas.fill(x + 1, _BAND, _MIDDLE - 2, canvas.height, _NIGHT)
        if winner.is_computer:
            canvas.draw(x + 2, top + 1, POOL_ART["heart"], POOL_ART.inks, (16, 6))
        else:
            canvas.draw(x + 2, top + 1, POOL_ART["trophy"], POOL_ART.inks)
        paint_face(
            canvas, x + (_MIDDLE - FACE_WIDTH) // 2, top + 7, winner._replace(mood=Mood.GLAD)
        )
        canvas.centre(x, top + 11, _MIDDLE, gettext("Wins today"))
        for y, (who, wins) in enumerate(
            zip(cast_of(value.setup), value.wins, strict=True), top + 12
        ):
            canvas.fill(x + 2, y, _MIDDLE - 4, 1, who.colour.bright)
            canvas.text(x + 3, y, shortened(who.name, 11))
            canvas.text(x + _MIDDLE - 5, y, f"{wins:2}")
