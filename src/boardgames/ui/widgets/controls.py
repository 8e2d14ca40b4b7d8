"""Textual's controls, adapted: they show their state without colour, and survive bursts of keys."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple, TypeVar

from rich.text import Text
from textual import events
from textual.binding import Binding
from textual.widgets import Checkbox, Input, Select

from boardgames.text import printable, shortened
from boardgames.ui.art.canvas import Canvas
from boardgames.ui.terminal.stock import MendedSelect
from boardgames.ui.widgets.buttons import SLATE, TEAL, Icon, PaintedButton, sized, write_lightly

T = TypeVar("T")


class Choice(MendedSelect[T], inherit_bindings=False):
    """A drop-down list. While it is closed, it leaves the arrow keys to the form."""

    DEFAULT_CSS = """
    Choice > SelectCurrent Static#label { height: 1; }
    Choice > SelectCurrent { background: #5f5faf; }
    Choice > SelectCurrent Static { color: #ffffff !important; }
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


class DialFace(NamedTuple):
    """The words for each of a dial's values, the one that it has now, and what it is for."""

    words: Mapping[Any, str]
    chosen: Any
    title: str = ""
    icon: Icon = None


class Dial(PaintedButton[DialFace]):
    """A button that goes on to the next of a few values. A row of dots shows where it is."""

    IS_REPEATABLE = True

    def __init__(
        self, face: DialFace, change: Callable[[Any], object], id: str | None = None
    ) -> None:
        super().__init__(face, self._turn, id)
        self._change = change

    def _turn(self) -> None:
        if self.value:
            values = list(self.value.words)
            self._change(values[(values.index(self.value.chosen) + 1) % len(values)])

    def paint(self, canvas: Canvas, value: DialFace) -> None:
        width, height = canvas.width, canvas.height
        is_on = value.chosen is True or value.chosen == "on"
        self.paint_slab(canvas, TEAL if is_on else SLATE)
        here, elsewhere = "*." if canvas.graphics.ascii else "●○"
        dots = "".join(here if each == value.chosen else elsewhere for each in value.words)
        word = value.words[value.chosen]
        if height <= 3:
            left = canvas.text(2, 1, value.title, bold=False)
            left = max(left + 1, 10) if value.title else left
            canvas.text(left, 1, shortened(word, max(1, width - left - len(dots) - 3)))
            canvas.text(width - len(dots) - 2, 1, dots)
            return
        rows = height - 4 - (height > 10)
        if icon := sized(value.icon, 2 * rows - 2):
            canvas.put_centred(0, rows - icon.height // 2 + 1, width, icon)
        write_lightly(canvas, 1, rows, width - 2, value.title)
        canvas.write(1, rows + 2, width - 2, 1, f"{word}  {dots}")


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

    note = ""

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
