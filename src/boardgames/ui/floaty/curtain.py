"""The picture on the curtain."""

from boardgames.games.setup import Setup
from boardgames.ui.art import icons, lettering
from boardgames.ui.art.canvas import Canvas
from boardgames.ui.art.faces import Who, cast_of, paint_face
from boardgames.ui.art.palette import BLACK
from boardgames.ui.floaty import sprites
from boardgames.ui.widgets.picture import Picture


class CurtainPicture(Picture[tuple[Who, str]]):
    def __init__(self, setup: Setup, seat: int | None, words: str) -> None:
        cast = cast_of(setup)
        super().__init__((Who("Paused", cast[0].colour) if seat is None else cast[seat], words))

    def paint(self, canvas: Canvas, value: tuple[Who, str]) -> None:
        (who, words), middle = value, canvas.width // 2
        canvas.fill(0, 0, canvas.width, canvas.height, who.colour.bright)
        top = (canvas.height - 13) // 2
        canvas.draw(middle - 13, top + 1, sprites.LAPTOP, sprites.INKS)
        canvas.draw(middle - 4, top + 1, icons.ONWARD, {"w": BLACK})
        paint_face(canvas, middle + 6, top + 1, who)
        lettering.headline(canvas, 0, top + 5, canvas.width, who.name, BLACK, scale=2)
        canvas.centre(0, top + 12, canvas.width, words, BLACK)
