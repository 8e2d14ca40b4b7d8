"""The small dialogs: a question, a name, and the settings."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Vertical
from textual.widgets import Label, OptionList, Select

from boardgames.storage.settings import CHOICES
from boardgames.ui.pages.base import Dialog
from boardgames.ui.terminal.stock import ChoiceList
from boardgames.ui.widgets.buttons import FlatButton
from boardgames.ui.widgets.controls import Choice, NameInput, Row
from boardgames.words import gettext

T = TypeVar("T")


class ChoiceDialog(Dialog[T]):
    """A question. It is dismissed with the chosen answer's value, but not by a doubled Enter."""

    def __init__(self, question: str, answers: Sequence[tuple[str, T]]) -> None:
        super().__init__()
        self._question, self._answers = question, answers

    def compose(self) -> ComposeResult:
        with Vertical(classes="dialog"):
            yield Label(Text(self._question), classes="question")
            yield ChoiceList(*(Text(f" {words} ") for words, _ in self._answers), compact=True)

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        label = self.query_one(Label)
        if self.app.is_meant(lambda why: label.update(Text(f"{self._question}\n{why}".strip()))):
            self.dismiss(self._answers[event.option_index][1])


def confirmation(question: str, yes: str) -> ChoiceDialog[bool]:
    return ChoiceDialog(question, [(gettext("No, go back"), False), (yes, True)])


class NameDialog(Dialog[str]):
    """Asks for a name, until `accept` takes one without raising ValueError."""

    def __init__(self, question: str, accept: Callable[[str], str], yes: str = "") -> None:
        super().__init__()
        self._yes = yes or gettext("Keep it")
        self._question, self._accept = question, accept
        self._was_warned = False

    def compose(self) -> ComposeResult:
        with Vertical(classes="dialog"):
            yield Label(Text(self._question), classes="question")
            yield NameInput()
            yield FlatButton(self._yes, "keep")
            yield FlatButton(gettext("Never mind"), "dismiss")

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


_SETTINGS = {
    "speed": gettext("Animation speed"),
    "theme": gettext("Theme"),
    "ascii": gettext("ASCII only"),
    "sound": gettext("Sound"),
    "volume": gettext("Volume"),
    "bell": gettext("Bell for a find or a catch"),
}
_VALUES = {
    "off": gettext("Off"),
    "on": gettext("On"),
    "normal": gettext("Normal"),
    "fast": gettext("Fast"),
    "slow": gettext("Slow"),
    "dark": gettext("Dark"),
    "light": gettext("Light"),
    "quiet": gettext("Quiet"),
    "loud": gettext("Loud"),
}


class SettingsDialog(Dialog[None]):
    def compose(self) -> ComposeResult:
        with Vertical(classes="dialog form"):
            yield Label(gettext("Settings"), classes="question")
            for key, label in _SETTINGS.items():
                words = {value: _VALUES[value] for value in CHOICES[key]}
                yield Row(label, Choice(words, self.app.settings.choice(key), key))
            yield FlatButton(gettext("Done"), "close")

    def on_select_changed(self, event: Select.Changed) -> None:
        key, settings = next(filter(event.select.has_class, _SETTINGS)), self.app.settings
        if event.value != settings.choice(key):
            settings.set(key, str(event.value))
            self.app.apply_settings()
