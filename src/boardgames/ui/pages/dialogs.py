"""The small dialogs: a question with its answers in words or in pictures, and a name."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeVar

from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Vertical
from textual.widgets import Label, OptionList

from boardgames.ui.art.sheets import ICONS
from boardgames.ui.pages.base import Dialog
from boardgames.ui.terminal.stock import ChoiceList
from boardgames.ui.widgets.buttons import Icon, IconButton
from boardgames.ui.widgets.controls import NameInput
from boardgames.ui.widgets.frame import ButtonRow
from boardgames.words import gettext

T = TypeVar("T")
_MOST_TALL_ANSWERS = 4


class ChoiceDialog(Dialog[T]):
    """A question. It is dismissed with the chosen answer's value, but not by a doubled Enter."""

    def __init__(self, question: str, answers: Sequence[tuple[str, T]]) -> None:
        super().__init__()
        self._question, self._answers = question, answers

    def compose(self) -> ComposeResult:
        with Vertical(classes="dialog"):
            yield Label(Text(self._question), classes="question")
            # A few answers have room to be easy targets for the mouse.
            gap = "\n" * (len(self._answers) <= _MOST_TALL_ANSWERS)
            rows = (Text(f"{gap}  {words}{gap}", "bold") for words, _ in self._answers)
            yield ChoiceList(*rows, compact=True)

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        label = self.query_one(Label)
        if self.app.is_meant(lambda why: label.update(Text(f"{self._question}\n{why}".strip()))):
            self.dismiss(self._answers[event.option_index][1])


def confirmation(question: str, yes: str) -> ChoiceDialog[bool]:
    return ChoiceDialog(question, [(gettext("No, go back"), False), (yes, True)])


class PictureDialog(Dialog[T]):
    """A question whose answers are pictures side by side. Each is a label, an icon and a value."""

    DEFAULT_CSS = "PictureDialog ButtonRow > IconButton { height: 8; }"

    def __init__(self, question: str, answers: Sequence[tuple[str, Icon, T]]) -> None:
        super().__init__()
        self._question, self._answers = question, answers

    def compose(self) -> ComposeResult:
        with Vertical(classes="dialog form" if len(self._answers) > 3 else "dialog"):
            yield Label(Text(self._question), classes="question")
            with ButtonRow():
                for label, icon, value in self._answers:
                    yield IconButton(label, icon, partial(self.dismiss, value))
            yield IconButton(gettext("Never mind"), None, "close")


def emblem_of(game: str) -> str:
    """The icon that stands for a game."""
    return game if game in ICONS else "die"


class NameDialog(Dialog[str]):
    """Asks for a name, until `accept` takes one without raising ValueError."""

    DEFAULT_CSS = "NameDialog NameInput { margin-bottom: 1; }"

    def __init__(self, question: str, accept: Callable[[str], str], yes: str = "") -> None:
        super().__init__()
        self._yes = yes or gettext("Keep it")
        self._question, self._accept = question, accept
        self._was_warned = False

    def compose(self) -> ComposeResult:
        with Vertical(classes="dialog"):
            yield Label(Text(self._question), classes="question")
            yield NameInput()
            with ButtonRow():
                yield IconButton(self._yes, "done", "keep", classes="-next")
                yield IconButton(gettext("Never mind"), None, "dismiss")

    def on_input_submitted(self) -> None:
        self.action_keep()

    def action_keep(self) -> None:
        try:
            self.dismiss(self._accept(self.query_one(NameInput).value))
        except ValueError as error:
            self.query_one(Label).update(Text(str(error)))

    def action_close(self) -> None:
        if self._was_warned or not self.query_one(NameInput).value:
            self.dismiss()
        else:
            self._was_warned = True
            self.query_one(Label).update(gettext("Enter keeps it. Esc again throws the name away."))
