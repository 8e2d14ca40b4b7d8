"""The picture on the curtain."""

from boardgames.games.floaty.wording import LOOKED_AT
from boardgames.games.setup import Setup, count_of
from boardgames.ui.art import icons, lettering
from boardgames.ui.art.canvas import Canvas
from boardgames.ui.art.faces import Who, cast_of, paint_face
from boardgames.ui.art.palette import ink_on
from boardgames.ui.floaty import sprites
from boardgames.ui.widgets.picture import Picture


class CurtainPicture(Picture[tuple[Who, str, bool]]):
    """It has an eye if it was lifted, and no move was made."""

    def __init__(self, setup: Setup, seat: int | None, words: str) -> None:
        cast = cast_of(setup)
        who = Who("Paused", cast[0].colour) if seat is None else cast[seat]
        super().__init__((who, words, seat is not None and count_of(setup.tally.looks, seat) > 0))

    def paint(self, canvas: Canvas, value: tuple[Who, str, bool]) -> None:
        (who, words, was_lifted), middle = value, canvas.width // 2
        canvas.fill(0, 0, canvas.width, canvas.height, who.colour.bright)
        ink = ink_on(who.colour.bright)
        top = (canvas.height - 13) // 2
        canvas.draw(middle - 13, top + 1, sprites.LAPTOP, sprites.INKS)
        canvas.draw(middle - 4, top + 1, icons.ONWARD, {"w": ink})
        paint_face(canvas, middle + 6, top + 1, who)
        lettering.headline(canvas, 0, top + 5, canvas.width, who.name, ink, scale=2)
        canvas.centre(0, top + 12, canvas.width, words, ink)
        if was_lifted:
            canvas.draw(middle + 16, top + 1, sprites.EYE, sprites.INKS)
            canvas.centre(0, top + 13, canvas.width, LOOKED_AT, ink)
