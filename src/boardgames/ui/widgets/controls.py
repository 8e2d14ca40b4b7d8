"""Form controls that show their state without colour, and leave up and down to the form."""

from collections.abc import Mapping
from typing import TypeVar

from rich.text import Text
from textual.binding import Binding
from textual.containers import Horizontal
from textual.widget import Widget
from textual.widgets import Checkbox, Input, Label, Select

from boardgames.text import printable

T = TypeVar("T")


class Choice(Select[T], inherit_bindings=False):
    DEFAULT_CSS = """
    Choice SelectCurrent #label { height: 1; }
    Choice > SelectOverlay { min-width: 22; constrain: inside inside; }
    """
    BINDINGS = [Binding("enter,space", "show_overlay", "Choose", show=False)]

    def __init__(self, words: Mapping[T, str | Text], value: T, classes: str = "") -> None:
        super().__init__(
            _options(words), allow_blank=False, value=value, compact=True, classes=classes
        )

    def offer(self, words: Mapping[T, str | Text], value: T) -> None:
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
    """Shows nothing that a terminal would obey. A stored name changes only if it is edited."""

    def __init__(self, name: str = "", placeholder: str = "", classes: str = "") -> None:
        super().__init__(printable(name), placeholder, compact=True, classes=classes)
        # Or a stray key would wipe a name that the focus was only passing through.
        self.select_on_focus = self.cursor_blink = False
        self.cursor_position = len(self.value)
        self._stored = name

    def show_name(self, name: str) -> None:
        if name != self.typed:
            self._stored = name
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
