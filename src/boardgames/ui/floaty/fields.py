"""Choosing the seating from two pictures."""

from collections.abc import Sequence

from textual.containers import Horizontal, Vertical
from textual.widget import Widget

from boardgames.ui.art.canvas import Canvas
from boardgames.ui.art.faces import Who, paint_face
from boardgames.ui.art.palette import PLAYERS
from boardgames.ui.floaty import sprites
from boardgames.ui.widgets.controls import Radio, Radios
from boardgames.ui.widgets.fields import Field
from boardgames.ui.widgets.picture import Picture

_ONE, _OTHER = Who("", PLAYERS["gold"]), Who("", PLAYERS["pink"])


class Seating(Picture[bool]):
    """Side by side, or passing the laptop. A click on it chooses its `radio`."""

    def __init__(self, is_side_by_side: bool, radio: Radio) -> None:
        super().__init__(is_side_by_side)
        self._radio = radio

    def paint(self, canvas: Canvas, value: bool) -> None:
        canvas.fill(0, 0, canvas.width, canvas.height, 24)
        paint_face(canvas, 0, 0, _ONE)
        paint_face(canvas, 7 if value else 15, 0, _OTHER)
        canvas.draw(15 if value else 7, 0, sprites.LAPTOP, sprites.INKS)
        if not value:
            canvas.text(7, 2, "◄─────►", paper=24)

    def on_mouse_down(self) -> None:
        self._radio.value = True


class SeatingField(Field):
    DEFAULT_CSS = """
    SeatingField > Vertical { height: 4; }
    SeatingField Seating { width: 22; height: 3; margin-right: 1; }
    SeatingField Radios.-textual-compact { layout: horizontal; width: 46; height: 1; }
    SeatingField Radios > Radio { width: 23; }
    """

    def controls_for(self, value: object, names: Sequence[str]) -> list[Widget]:
        words = self.option.choices
        self._radios = [Radio(words[each], each == value, compact=True) for each in (False, True)]
        pictures = map(Seating, (False, True), self._radios)
        return [Vertical(Horizontal(*pictures), Radios(*self._radios, compact=True))]

    @property
    def value(self) -> object:
        return self._radios[True].value
