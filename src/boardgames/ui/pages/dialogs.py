"""Small questions."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Vertical
from textual.widgets import Label, OptionList

from boardgames.ui.pages.base import Dialog
from boardgames.ui.widgets.buttons import FlatButton
from boardgames.ui.widgets.controls import NameInput

T = TypeVar("T")


class ChoiceDialog(Dialog[T]):
    """Dismissed with the value of the answer chosen. A doubled Enter or click chooses none."""

    def __init__(self, question: str, answers: Sequence[tuple[str, T]]) -> None:
        super().__init__()
        self._question, self._answers = question, answers

    def compose(self) -> ComposeResult:
        with Vertical(classes="dialog"):
            yield Label(Text(self._question), classes="question")
            yield OptionList(*(Text(f" {words} ") for words, _ in self._answers), compact=True)

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        label = self.query_one(Label)
        if self.app.is_meant(lambda why: label.update(Text(f"{self._question}\n{why}".strip()))):
            self.dismiss(self._answers[event.option_index][1])


def confirmation(question: str, yes: str) -> ChoiceDialog[bool]:
    return ChoiceDialog(question, [("No, leave it", False), (yes, True)])


class NameDialog(Dialog[str]):
    """Asks until `accept` takes the name without raising ValueError."""

    def __init__(self, question: str, accept: Callable[[str], str]) -> None:
        super().__init__()
        self._question, self._accept = question, accept
        self._was_warned = False

    def compose(self) -> ComposeResult:
        with Vertical(classes="dialog"):
            yield Label(Text(self._question), classes="question")
            yield NameInput()
            yield FlatButton("Keep it", "keep")
            yield FlatButton("Never mind", "dismiss")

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
            self.query_one(Label).update("Enter keeps it. Esc again throws the name away.")
