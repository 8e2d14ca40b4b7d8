"""The picture on the curtain, with the button that lifts it."""

from typing import NamedTuple

from textual.geometry import Region

from boardgames.games.floaty.view import FloatyView
from boardgames.games.floaty.wording import LOOKED_AT
from boardgames.games.situation import Situation
from boardgames.ui.art import lettering
from boardgames.ui.art.canvas import Canvas
from boardgames.ui.art.faces import FACE_HEIGHT, FACE_WIDTH, Who, cast_of, paint_face
from boardgames.ui.art.palette import BLACK, WHITE, ink_on
from boardgames.ui.art.stretched import ICONS
from boardgames.ui.floaty.pool import POOL_ART
from boardgames.ui.floaty.poolside import layout_of
from boardgames.ui.floaty.scene import big_is_right
from boardgames.ui.widgets.board import Board, KeyPlace
from boardgames.ui.widgets.buttons import GO_GREEN
from boardgames.words import gettext

_STATUS_ROWS, _MENU_COLUMNS = 2, 12


class _Drape(NamedTuple):
    who: Who
    words: str
    has_eye: bool
    button_is_left: bool


class CurtainPicture(Board[_Drape]):
    """Shows whose turn comes. It has an eye if it was lifted, and no move was made since.

    Its button lies where the shelf of found floaties will be, on which a click does nothing.
    """

    def __init__(self, situation: Situation[FloatyView], seat: int | None, words: str) -> None:
        cast = cast_of(situation.setup)
        who = Who(gettext("Paused"), cast[0].colour) if seat is None else cast[seat]
        has_eye = seat is not None and situation.setup.tally.of("looks", seat) > 0
        super().__init__(_Drape(who, words, has_eye, big_is_right(situation)))

    @property
    def button(self) -> Region:
        assert self.value
        width, height = self.size
        return layout_of(width, height - _STATUS_ROWS, self.value.button_is_left, True).shelf

    def place_at(self, x: int, y: int) -> object:
        if y == self.size.height - 1 and x >= self.size.width - _MENU_COLUMNS:
            return KeyPlace("escape")
        return KeyPlace("tab") if self.button.contains(x, y) else None

    def paint(self, canvas: Canvas, value: _Drape) -> None:
        who, button = value.who, self.button
        canvas.fill(0, 0, canvas.width, canvas.height, who.colour.bright)
        ink = ink_on(who.colour.bright)
        self._paint_button(canvas, who, button)
        # The laptop is on its way to the button.
        x = button.right + 12 if value.button_is_left else button.x - 28
        y = button.y + (button.height - FACE_HEIGHT) // 2
        canvas.draw(x, y, POOL_ART["laptop"], POOL_ART.inks)
        top = max(button.bottom + 2, (canvas.height - 6) // 2)
        lettering.headline(canvas, 0, top, canvas.width, who.name, ink, scale=2)
        canvas.centre(0, top + 7, canvas.width, value.words, ink)
        if value.has_eye:
            canvas.draw(x + 11, y, POOL_ART["eye"], POOL_ART.inks)
            canvas.centre(0, top + 8, canvas.width, LOOKED_AT, ink)
        last = canvas.height - 1
        canvas.fill(0, last, canvas.width, 1, BLACK)
        canvas.text(1, last, gettext("Press Tab or click the face, when only you can see."), WHITE)
        canvas.centre(canvas.width - _MENU_COLUMNS, last, _MENU_COLUMNS, gettext("Esc Menu"), WHITE)

    def _paint_button(self, canvas: Canvas, who: Who, button: Region) -> None:
        canvas.fill(*button.grow((1, 0, 1, 0)), WHITE)
        canvas.fill(*button.shrink((0, 2, 0, 2)), GO_GREEN)
        canvas.fill(button.x, button.y, 2, button.height, WHITE)
        canvas.fill(button.right - 2, button.y, 2, button.height, WHITE)
        x = button.x + (button.width - 2 * FACE_WIDTH - 4) // 2
        y = button.y + (button.height - FACE_HEIGHT - 1) // 2
        paint_face(canvas, x, y, who)
        canvas.draw(x + FACE_WIDTH + 3, y, ICONS["onward"], {"w": WHITE})
        canvas.centre(button.x, button.bottom - 1, button.width, gettext("Tab Look"), WHITE)
