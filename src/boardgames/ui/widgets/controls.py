"""The controls that are more than a button: a dial, and a box for a name."""

from collections.abc import Callable, Mapping
from typing import Any, Generic, NamedTuple, TypeVar

from textual import events
from textual.widgets import Input

from boardgames.text import printable, shortened
from boardgames.ui.art.canvas import Canvas
from boardgames.ui.widgets.buttons import SLATE, TEAL, Icon, PaintedButton, sized, write_lightly

T = TypeVar("T")


class Question(NamedTuple, Generic[T]):
    """One thing to choose: the words for each answer, the answer now, and what an answer does."""

    words: Mapping[Any, str]
    chosen: Any
    answered: Callable[[Any], T]
    title: str = ""
    icon: Icon = None


class Dial(PaintedButton[Question[Any]]):
    """A button that goes on to the next of a few answers. A row of dots shows where it is."""

    IS_REPEATABLE = True

    def __init__(self, question: Question[Any], id: str | None = None) -> None:
        super().__init__(question, self.turn, id)

    def turn(self) -> None:
        assert self.value
        answers = list(self.value.words)
        self.answer(answers[(answers.index(self.value.chosen) + 1) % len(answers)])

    def answer(self, answer: object) -> None:
        assert self.value
        self.value.answered(answer)

    def paint(self, canvas: Canvas, value: Question[Any]) -> None:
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


class NameInput(Input):
    """A box for a name. Arriving in it selects the name, so that typing replaces it.

    It shows nothing that a terminal would obey, but gives a name back as it came unless edited.
    """

    note = ""

    def __init__(self, name: str = "") -> None:
        super().__init__(printable(name), compact=True)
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
