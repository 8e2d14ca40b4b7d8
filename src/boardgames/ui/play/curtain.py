"""The screen that keeps a secret while the laptop changes hands."""

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.widget import Widget

from boardgames.ui import places
from boardgames.ui.art.icons import ONWARD
from boardgames.ui.art.palette import GREY
from boardgames.ui.pages.base import Page, back_key
from boardgames.ui.pages.dialogs import ChoiceDialog
from boardgames.ui.terminal.guard import QUIET
from boardgames.ui.widgets.buttons import GO_GREEN, ButtonFace, KeyBar, PictureButton


class CurtainScreen(Page[None], inherit_bindings=False):
    """Opaque. It lifts only for an Enter or a click that follows a silence."""

    DEFAULT_CSS = """
    CurtainScreen > Picture { height: 1fr; }
    CurtainScreen > Picture#lift { height: 6; }
    """
    BINDINGS = [Binding("enter", "lift", "Look", key_display="Enter"), back_key("Menu", "menu")]

    def __init__(self, picture: Widget) -> None:
        super().__init__()
        self._picture, self._button = picture, PictureButton(id="lift")

    def compose(self) -> ComposeResult:
        yield from (self._picture, self._button, KeyBar())

    def on_mount(self, event: events.Mount) -> None:
        self.app.guard.start_silence(event.time)
        self._wait_for_silence()

    def _wait_for_silence(self) -> None:
        self._timer = self.set_timer(QUIET, self._invite)
        self._button.value = ButtonFace(ONWARD, "Wait a moment...", GREY)

    def _invite(self) -> None:
        words = "Press Enter or click when only you can see."
        self._button.value = ButtonFace(ONWARD, words, GO_GREEN)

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
        self.app.push_screen(ChoiceDialog("Paused", items), self._run_chosen)

    async def _run_chosen(self, action: str | None) -> None:
        if action:
            await self.run_action(action)

    def action_main_menu(self) -> None:
        self.go(places.Menu())
