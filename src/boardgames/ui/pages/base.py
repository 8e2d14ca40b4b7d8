"""What every screen and dialog shares."""

from collections.abc import Callable
from dataclasses import replace
from typing import TypeVar

from rich.text import Text
from textual import events, getters
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical
from textual.message import Message
from textual.screen import ModalScreen, Screen
from textual.widget import Widget
from textual.widgets import Label

from boardgames.ui.places import Place
from boardgames.ui.services import Services
from boardgames.ui.terminal.stock import DrawnOnce
from boardgames.ui.widgets.frame import KeyBar
from boardgames.words import gettext

T = TypeVar("T")
Chosen = TypeVar("Chosen")
_ARROWS = {"up": (0, -1), "right": (1, 0), "down": (0, 1), "left": (-1, 0)}
HIDE_KEY = Binding("full_stop", "app.hide_secrets", show=False)
FORM_KEYS: list[BindingType] = [
    *(
        Binding(key, f"focus_towards{step}", gettext("Move"), key_display="←→")
        for key, step in _ARROWS.items()
    ),
    Binding("tab", "app.focus_next", show=False),
    Binding("shift+tab", "app.focus_previous", show=False),
    HIDE_KEY,
]
UNLISTED_FORM_KEYS = [replace(each, show=False) for each in Binding.make_bindings(FORM_KEYS)]


def back_key(label: str = "", action: str = "app.go_back") -> Binding:
    return Binding("escape", action, label or gettext("Back"))


class Go(Message):
    """Asks the app to open a place, on top of the present screen or `instead` of it."""

    def __init__(self, place: Place, instead: bool = False) -> None:
        super().__init__()
        self.place, self.instead = place, instead


class Page(DrawnOnce[T], inherit_bindings=False):
    """The base of every screen. The arrow keys move the focus, and Esc goes back."""

    DEFAULT_CSS = ".question { width: 100%; margin-bottom: 1; color: $accent; text-style: bold; }"
    app = getters.app(Services)
    BINDINGS = [*FORM_KEYS, back_key()]
    # The clips that the voice says whenever this screen comes to the top.
    spoken: tuple[str, ...] = ()
    _last_focused: Widget | None = None

    def __init__(self) -> None:
        super().__init__()
        # Textual would add these at the first resize, and then style every widget again.
        app = self.app
        breakpoints = app.HORIZONTAL_BREAKPOINTS or [], app.VERTICAL_BREAKPOINTS or []
        for length, classes in zip(app.size, breakpoints, strict=True):
            self.add_class(max(each for each in classes if each[0] <= length)[1], update=False)

    def on_screen_resume(self, event: events.ScreenResume) -> None:
        # Textual would style a new screen again here, although it has only just done so.
        event.refresh_styles = self.stack_updates > 0

    def watch_focused(self, blurred: Widget | None, focused: Widget | None) -> None:
        self._last_focused = focused or blurred

    def on_resize(self) -> None:
        self.call_after_refresh(self._restore_focus)

    def _restore_focus(self) -> None:
        """A control loses the focus when a small window squeezes it out of sight."""
        if self.focused is None:
            self.set_focus(self._last_focused, scroll_visible=False)

    def go(self, place: Place, instead: bool = False) -> None:
        self.app.post_message(Go(place, instead))

    def go_back(self) -> None:
        self.app.call_later(self.app.run_action, "go_back")

    def ask(self, dialog: Screen[Chosen], then: Callable[[Chosen], object]) -> None:
        """Call `then` with the dialog's answer, unless it is closed without one."""

        def answered(answer: Chosen | None) -> None:
            if answer is not None:
                then(answer)

        self.app.push_screen(dialog, answered)

    def hide_secrets(self) -> None:
        """The app calls this on every open screen when the hide key is pressed."""

    def action_focus_towards(self, across: int, down: int) -> None:
        """Move the focus to the nearest control that lies that way."""
        if self.focused is None:
            self.focus_next()
            return
        here = self.focused.region
        gaps = {}
        for widget in self.focus_chain:
            there = widget.region
            sideways = there.x - here.right if across > 0 else here.x - there.right
            lengthways = there.y - here.bottom if down > 0 else here.y - there.bottom
            if down and lengthways >= 0:
                gaps[widget] = lengthways, abs(there.x - here.x)
            elif across and sideways >= 0 and there.y < here.bottom and here.y < there.bottom:
                gaps[widget] = sideways, 0
        if gaps:
            self.set_focus(min(gaps, key=gaps.__getitem__))


class FramedPage(Page[T]):
    """A page around the games, on their night-blue ground. It has a `TopBar` and a `KeyBar`."""

    DEFAULT_CSS = """
    FramedPage .body { width: 100%; height: 1fr; max-width: 130; max-height: 28; padding: 0 1; }
    """


class Dialog(Page[T], ModalScreen[T], inherit_bindings=False):
    """A question in a box. The screen beneath shows through, so a dialog hides no secret."""

    DEFAULT_CSS = """
    Dialog { align: center middle; background: #000000 0%; }
    Dialog .dialog {
        width: 60; height: auto; max-height: 100%; padding: 0 1;
        background: #000087; border: outer #ffd700;
    }
    Dialog:light .dialog { background: $background; }
    Dialog.-broad .dialog { width: 78; }
    Dialog .dialog OptionList { max-height: 19; }
    """
    BINDINGS = [*UNLISTED_FORM_KEYS, back_key(action="close")]

    def __init__(self, question: str = "") -> None:
        super().__init__()
        self.question = question

    def compose(self) -> ComposeResult:
        with Vertical(classes="dialog"):
            yield Label(Text(self.question), classes="question")
            yield from self.compose_answers()
        # It covers the keys of the screen beneath, which do not work now.
        yield KeyBar()

    def compose_answers(self) -> ComposeResult:
        raise NotImplementedError

    def say(self, words: str) -> None:
        """Show these words in place of the question."""
        self.query_one(".question", Label).update(Text(words))

    def action_close(self) -> None:
        self.dismiss()
