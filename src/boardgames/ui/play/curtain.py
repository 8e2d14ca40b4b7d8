"""The screen that keeps a secret while the laptop changes hands."""

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.widget import Widget

from boardgames.ui.play.board import PausableScreen

LIFT_KEY = "tab"


class CurtainScreen(PausableScreen):
    """An opaque screen that lifts for a key of its own, or for its picture's button.

    Neither does anything in play. So no key or click, however often it is repeated, can both end
    a turn and uncover the next player's secrets.
    """

    BINDINGS = [Binding(LIFT_KEY, "lift")]

    def __init__(self, picture: Widget) -> None:
        super().__init__()
        self._picture = picture

    def compose(self) -> ComposeResult:
        yield self._picture

    def on_mount(self, event: events.Mount) -> None:
        # The click that opened this game from a list may happen to lie on the button.
        self.app.guard.demand_a_new_gesture()

    def action_lift(self) -> None:
        if self.app.guard.deliberate:
            self.dismiss()
