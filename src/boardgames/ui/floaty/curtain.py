"""The screen that keeps a secret while the laptop changes hands."""

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding

from boardgames.ui import places
from boardgames.ui.art import lettering
from boardgames.ui.art.canvas import Canvas
from boardgames.ui.art.palette import BLACK, GREY
from boardgames.ui.floaty import sprites
from boardgames.ui.floaty.panels import GO_GREEN, Face, PictureButton, Who, paint_face
from boardgames.ui.guard import QUIET
from boardgames.ui.screens.base import Page, back_key
from boardgames.ui.screens.dialogs import ChoiceDialog
from boardgames.ui.widgets.key_bar import KeyBar
from boardgames.ui.widgets.picture import Picture


class Towel(Picture[tuple[Who, str]]):
    def paint(self, canvas: Canvas, value: tuple[Who, str]) -> None:
        (who, words), middle = value, canvas.width // 2
        canvas.fill(0, 0, canvas.width, canvas.height, who.colour.bright)
        top = (canvas.height - 13) // 2
        canvas.draw(middle - 13, top + 1, sprites.LAPTOP, sprites.INKS)
        canvas.draw(middle - 4, top + 1, sprites.ONWARD, {"w": BLACK})
        paint_face(canvas, middle + 6, top + 1, who)
        lettering.headline(canvas, 0, top + 5, canvas.width, who.name, BLACK, scale=2)
        canvas.centre(0, top + 12, canvas.width, words, BLACK)


class CurtainScreen(Page[None], inherit_bindings=False):
    """Opaque. It lifts only for an Enter or a click that follows a silence."""

    BINDINGS = [Binding("enter", "lift", "Look", key_display="Enter"), back_key("Menu", "menu")]

    def __init__(self, who: Who, words: str) -> None:
        super().__init__()
        self._who, self._words, self._button = who, words, PictureButton(id="lift")

    def compose(self) -> ComposeResult:
        yield from (Towel((self._who, self._words)), self._button, KeyBar())

    def on_mount(self, event: events.Mount) -> None:
        self.app.guard.start_silence(event.time)
        self._wait_for_silence()

    def _wait_for_silence(self) -> None:
        self._timer = self.set_timer(QUIET, self._invite)
        self._button.value = Face(sprites.ONWARD, "Wait a moment...", GREY, "")

    def _invite(self) -> None:
        words = f"{self._who.name}: press Enter or click when only you can see."
        self._button.value = Face(sprites.ONWARD, words, GO_GREEN, "")

    def on_mouse_down(self, event: events.MouseDown) -> None:
        if event.screen_y < self.size.height - 1:
            self.action_lift()

    def action_lift(self) -> None:
        if self.app.guard.rested:
            self.dismiss()
        else:
            self._timer.stop()
            self._wait_for_silence()

    def action_menu(self) -> None:
        items = [("Back to the game", ""), ("Main menu", "main_menu"), ("Quit", "app.quit")]
        self.app.push_screen(ChoiceDialog("Paused", items), self.run_chosen)

    def action_main_menu(self) -> None:
        self.go(places.Menu())
