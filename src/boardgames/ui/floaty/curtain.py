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
from boardgames.ui.floaty.panels import SKY
from boardgames.ui.floaty.pool import EXTRAS, NAVY, SHEETS
from boardgames.ui.floaty.scene import big_is_right
from boardgames.ui.widgets.board import Board, KeyPlace
from boardgames.ui.widgets.buttons import GO_GREEN, paint_slab
from boardgames.words import gettext

_STATUS_ROWS, _MENU_COLUMNS, _DECK_ROWS = 2, 12, 4
_DECK, _LINE = 223, 137


class _Drape(NamedTuple):
    who: Who | None  # The only one who may look, if anybody has secrets.
    other: Who | None  # The person who must look away.
    words: str
    openings: int
    button_is_left: bool


class CurtainPicture(Board[_Drape]):
    """Shows who comes next, who must look away, and how often it was lifted since their move.

    Its button lies where the card will be, on which a click does nothing.
    """

    def __init__(self, situation: Situation[FloatyView], seat: int | None, words: str) -> None:
        cast, drape = (
            cast_of(situation.setup),
            _Drape(None, None, words, 0, big_is_right(situation)),
        )
        if seat is not None:
            other = None if cast[1 - seat].is_computer else cast[1 - seat]
            openings = situation.setup.tally.of("looks", seat)
            drape = drape._replace(who=cast[seat], other=other, openings=openings)
        super().__init__(drape)

    @property
    def button(self) -> Region:
        assert self.value
        width, height = self.size
        return curtain_button(width, height - _STATUS_ROWS, self.value.button_is_left)

    def place_at(self, x: int, y: int) -> object:
        if y == self.size.height - 1 and x >= self.size.width - _MENU_COLUMNS:
            return KeyPlace("escape")
        return KeyPlace("tab") if self.button.contains(x, y) else None

    def paint(self, canvas: Canvas, value: _Drape) -> None:
        button, ground = self.button, canvas.height - _STATUS_ROWS - _DECK_ROWS
        canvas.fill(0, 0, canvas.width, ground, SKY)
        canvas.fill(0, ground, canvas.width, _DECK_ROWS, _DECK)
        canvas.block(0, 2, canvas.width, 1, _LINE)
        # The button, the laptop on its way there, and the towel stand in a row.
        gap = max(16, canvas.width // 7)
        laptop = Region(button.width, button.height // 2 - 2, gap, 9)
        towel = Region(laptop.right, 1, canvas.width - laptop.right - 2, ground)
        if not value.button_is_left:
            laptop, towel = (box._replace(x=canvas.width - box.right) for box in (laptop, towel))
        self._paint_button(canvas, value.who, button)
        _paint_towel(canvas, value.other, towel)
        if value.other:
            arrow = EXTRAS.sprite("arrow")
            arrow = arrow.mirrored()._replace(letters="<--") if value.button_is_left else arrow
            canvas.put_centred(laptop.x, 2 * laptop.y, gap, arrow)
            canvas.put_centred(laptop.x, 2 * laptop.y + 9, gap, EXTRAS.sprite("laptop"))
        _paint_deck(canvas, button, 2 * ground)
        _paint_words(canvas, value)

    def _paint_button(self, canvas: Canvas, who: Who | None, button: Region) -> None:
        paint_slab(canvas, button, GO_GREEN)
        play, middle = EXTRAS.sprite("play"), 2 * button.y + button.height
        x = button.x + (button.width - play.width + 17 * bool(who)) // 2
        canvas.put(x, middle - play.height // 2 - 1, play)
        canvas.centre(x, (middle + play.height + 1) // 2, play.width, gettext("Tab"))
        if who:
            canvas.put(x - 17, middle - 8, head(who._replace(mood=Mood.GLAD), 16))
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
    canvas.block(middle - 18, top + 1, 37, 26, WHITE)
    canvas.put(middle - 17, top + 2, head(other._replace(mood=Mood.ASLEEP), 16))
    canvas.put(middle - 17, top + 18, in_colours_of(other, "body-16"))
    canvas.put(middle - 17, top + 8, EXTRAS.sprite("blindfold"))
    canvas.put(middle, top + 3, EXTRAS.sprite("no-looking"))
    words = gettext("Look away, {name}!", name=shortened(other.name, 16))
    canvas.write(middle - 18, (top + 25) // 2, 37, 1, words)


def _paint_deck(canvas: Canvas, button: Region, ground: int) -> None:
    umbrella = SHEETS[12].sprite(
        "umbrella",
    )
    canvas.put(button.x + 1, ground - 5, umbrella._replace(letters=""))
    canvas.put(button.right - 10, ground + 1, EXTRAS.sprite("bucket"))
    canvas.put(
        button.right - 8 if button.x else button.right + 2, ground, EXTRAS.sprite("starfish")
    )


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
