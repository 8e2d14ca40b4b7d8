"""Textual's controls, adapted: they show their state without colour, and survive bursts of keys."""

from collections.abc import Mapping
from typing import TypeVar

from rich.text import Text
from textual import events
from textual.binding import Binding
from textual.containers import Horizontal
from textual.widget import Widget
from textual.widgets import Checkbox, Input, Label, Select

from boardgames.text import printable
from boardgames.ui.terminal.stock import MendedSelect

T = TypeVar("T")


class Choice(MendedSelect[T], inherit_bindings=False):
    """A drop-down list. While it is closed, it leaves the arrow keys to the form."""

    DEFAULT_CSS = """
    Choice SelectCurrent #label { height: 1; }
    Choice > SelectOverlay { min-width: 22; constrain: inside inside; }
    """
    BINDINGS = [Binding("enter,space", "show_overlay", show=False)]

    def __init__(self, words: Mapping[T, str | Text], value: T, classes: str = "") -> None:
        super().__init__(
            _options(words), allow_blank=False, value=value, compact=True, classes=classes
        )

    def offer(self, words: Mapping[T, str | Text], value: T) -> None:
        """Replace the choices, without the message that a player's change would send."""
        with self.prevent(Select.Changed):
            self.set_options(_options(words))
            self.value = value
            self.mutate_reactive(Select.value)  # type: ignore[misc]


def _options(words: Mapping[T, str | Text]) -> list[tuple[Text, T]]:
    return [(Text.assemble(label), value) for value, label in words.items()]


class Tick(Checkbox):
    BUTTON_LEFT = BUTTON_RIGHT = ""

    def __init__(self, label: str, value: bool) -> None:
        super().__init__(Text(label), value, compact=True)

    @property
    def BUTTON_INNER(self) -> str:  # type: ignore[override]  # noqa: N802
        return "[x]" if self.value else "[ ]"


class NameInput(Input):
    """A box for a name. Arriving in it selects the name, so that typing replaces it.

    It shows nothing that a terminal would obey, but gives a name back as it came unless edited.
    """

    def __init__(self, name: str = "", placeholder: str = "", classes: str = "") -> None:
        super().__init__(printable(name), placeholder, compact=True, classes=classes)
        self.cursor_blink = self._has_just_arrived = False
        self._stored = name
        # The name that the latest key replaced, if it replaced one whole.
        self._typed_over = ""

    def on_focus(self) -> None:
        self._has_just_arrived, self._typed_over = True, ""

    def on_click(self, event: events.Click) -> None:
        # Pressing the mouse button has undone the selection that came with the focus.
        if self.selection.is_empty and (self._has_just_arrived or event.chain > 1):
            self.select_all()
        self._has_just_arrived = False

    def watch_value(self) -> None:
        self._has_just_arrived = False

    def replace(self, text: str, start: int, end: int) -> None:
        is_all = len(text) == 1 and abs(end - start) == len(self.value)
        self._typed_over = self.value if is_all else ""
        super().replace(text, start, end)

    def action_delete_left(self) -> None:
        """Deleting a stray key that wiped a name brings the name back."""
        if self._typed_over and self.cursor_position:
            self.value, self._typed_over = self._typed_over, ""
            self.select_all()
        else:
            super().action_delete_left()

    def show_name(self, name: str) -> None:
        if name != self.typed:
            self._stored, self._typed_over = name, ""
            with self.prevent(Input.Changed):
                self.value = name
            self.cursor_position = len(self.value)
            self.call_after_refresh(self.on_blur)

    def on_blur(self) -> None:
        """A name that is too long for its place shows its beginning."""
        self.scroll_to(x=0, animate=False, force=True)

    def validate_value(self, value: str) -> str:
        return printable(value)

    @property
    def typed(self) -> str:
        return self._stored if self.value == printable(self._stored) else self.value


class Row(Horizontal):
    """A label and its controls."""

    DEFAULT_CSS = """
    Row { height: auto; }
    Row > .label { width: 31; }
    Row > Choice, Row > Tick { width: 1fr; max-width: 30; margin-right: 1; }
    Row > Tick { background: $background; }
    """

    def __init__(self, label: str, *controls: Widget) -> None:
        super().__init__(*([Label(Text(label), classes="label")] if label else []), *controls)
