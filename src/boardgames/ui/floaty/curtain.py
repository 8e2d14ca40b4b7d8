"""The picture on the curtain, with the button that lifts it."""

from typing import NamedTuple

from textual.geometry import Region

from boardgames.games.floaty import wording
from boardgames.games.floaty.view import FloatyView
from boardgames.games.situation import Situation
from boardgames.text import shortened
from boardgames.ui.art import lettering
from boardgames.ui.art.canvas import Canvas
from boardgames.ui.art.faces import Mood, Who, cast_of, head, in_colours_of
from boardgames.ui.art.palette import BLACK, WHITE
from boardgames.ui.floaty.layout import curtain_button
from boardgames.ui.floaty.panels import SKY, WATER, WOOD, slots
from boardgames.ui.floaty.pool import EXTRAS, NAVY
from boardgames.ui.floaty.scene import big_is_right
from boardgames.ui.widgets.board import Board, KeyPlace
from boardgames.ui.widgets.buttons import (
    GO_GREEN,
    ButtonFace,
    paint_button,
    paint_plate,
    paint_slab,
)
from boardgames.words import gettext

_STATUS_ROWS, _MENU_COLUMNS, _SKY_ROWS, _DECK_ROWS, _DECK = 2, 12, 12, 4, 223


class _Drape(NamedTuple):
    words: str
    button_is_left: bool
    seat: int = 0
    who: Who | None = None  # The only one who may look, if anybody has secrets.
    other: Who | None = None  # The person who must look away.
    openings: int = 0


class CurtainPicture(Board[_Drape]):
    """Shows who comes next, who must look away, and how often it was lifted since their move.

    Its button lies where the card will be, on which a click does nothing.
    """

    _house = Region()  # It opens the menu.

    def __init__(self, situation: Situation[FloatyView], seat: int | None, words: str) -> None:
        cast, is_left = cast_of(situation.setup), big_is_right(situation)
        if seat is None:
            super().__init__(_Drape(words, is_left))
        else:
            other = None if cast[1 - seat].is_computer else cast[1 - seat]
            openings = situation.setup.tally.of("looks", seat)
            super().__init__(_Drape(words, is_left, seat, cast[seat], other, openings))

    @property
    def button(self) -> Region:
        assert self.value
        width, height = self.size
        return curtain_button(width, height - _STATUS_ROWS, self.value.button_is_left)

    def place_at(self, x: int, y: int) -> object:
        is_on_the_key = y == self.size.height - 1 and x >= self.size.width - _MENU_COLUMNS
        if is_on_the_key or self._house.contains(x, y):
            return KeyPlace("escape")
        return KeyPlace("tab") if self.button.contains(x, y) else None

    def paint(self, canvas: Canvas, value: _Drape) -> None:
        button, floor = self.button, canvas.height - _STATUS_ROWS
        ground = button.bottom + _SKY_ROWS if floor > 32 else floor - _DECK_ROWS
        canvas.fill(0, 0, canvas.width, ground, SKY)
        canvas.fill(0, ground, canvas.width, floor - ground, _DECK)
        canvas.block(0, 2, canvas.width, 1, WOOD)
        self._house = Region(button.x + 1, ground - 1, 12, 5)
        paint_button(canvas, ButtonFace("home", ""), self._house)
        canvas.put(self._house.right + 1, 2 * ground - 5, EXTRAS.sprite("beach"))
        _paint_swimmers(canvas, value.seat, ground + _DECK_ROWS, floor)
        # The button, the laptop on its way there, and the towel stand in a row.
        laptop = Region(button.width, button.height // 2 - 2, max(16, canvas.width // 7), 9)
        towel = Region(laptop.right, 1, canvas.width - laptop.right - 2, ground)
        if not value.button_is_left:
            laptop, towel = (box._replace(x=canvas.width - box.right) for box in (laptop, towel))
        _paint_button(canvas, value.who, button)
        _paint_towel(canvas, value.other, towel)
        if value.other:
            canvas.put_centred(laptop.x, 2 * laptop.y + 3, laptop.width, EXTRAS.sprite("laptop"))
        _paint_words(canvas, value)


def _paint_button(canvas: Canvas, who: Who | None, button: Region) -> None:
    paint_slab(canvas, button, GO_GREEN)
    play, middle = EXTRAS.sprite("play"), button.height
    x = button.x + (button.width - play.width + 17 * bool(who)) // 2
    canvas.put(x, middle - 6, play)
    if who:
        canvas.put(x - 17, middle - 9, head(who._replace(mood=Mood.GLAD), 16))
    paint_plate(canvas, button, gettext("I'm ready"))
    name = shortened(who.name, button.width) if who else gettext("Paused")
    lettering.headline(canvas, button.x, button.bottom, button.width, name, NAVY, scale=2)


def _paint_towel(canvas: Canvas, other: Who | None, towel: Region) -> None:
    """The one who must look away stands before it. With nobody there, it has a duck on it."""
    x, y, width, height = towel
    canvas.fill(x, y, width, height - 1, other.colour.dark if other else NAVY)
    for stripe in range(x + 3, towel.right - 1, 8) if canvas.graphics.pictures else ():
        canvas.fill(stripe, y, 2, height - 1, other.colour.bright if other else WHITE)
    for fringe in range(x, towel.right, 2):
        canvas.block(fringe, 2 * towel.bottom - 2, 1, 2, WHITE)
    for peg in (x + 1, towel.right - 3):
        canvas.put(peg, 2 * y - 2, EXTRAS.sprite("peg"))
    top, middle = 2 * y + height - 14, x + width // 2
    if not other:
        canvas.put_centred(x, top + 2, width, EXTRAS.sprite("towel-duck"))
        return
    lines = lettering.wrapped(gettext("Look away, {name}!", name=shortened(other.name, 16)), [26])
    canvas.block(middle - 14, top, 28, 28, WHITE)
    canvas.put(middle - 8, top + 1, head(other._replace(mood=Mood.ASLEEP), 16))
    canvas.put(middle - 8, top + 17, in_colours_of(other, "body-16"))
    canvas.put(middle - 8, top + 7, EXTRAS.sprite("blindfold"))
    canvas.write(middle - 14, (top + 24) // 2, 28, 2, "\n".join(lines))


def _paint_swimmers(canvas: Canvas, seat: int, top: int, floor: int) -> None:
    """A tall window has room for the next player's animals, in a row that tells nothing."""
    canvas.fill(0, top, canvas.width, floor - top, WATER)
    if floor - top > 4:
        for _, x, y, sprite in slots(seat, Region(0, top - 1, canvas.width, floor - top)):
            canvas.put(x, y, sprite)


def _paint_words(canvas: Canvas, value: _Drape) -> None:
    row = canvas.height - _STATUS_ROWS
    if value.openings:
        canvas.fill(0, row - 1, canvas.width, 1, WHITE)
        canvas.centre(0, row - 1, canvas.width, wording.openings(value.openings))
    canvas.fill(0, row, canvas.width, _STATUS_ROWS, BLACK)
    canvas.text(0, row, f" {value.words} ", paper=value.who.colour.bright if value.who else WHITE)
    advice = gettext("Press Tab or click the green button, when only you can see.")
    canvas.text(1, row + 1, advice, bold=False)
    canvas.centre(canvas.width - _MENU_COLUMNS, row + 1, _MENU_COLUMNS, gettext("Esc Menu"))
