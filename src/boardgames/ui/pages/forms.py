"""The dialogs that are forms: the settings, and who plays. Leaving one keeps what was changed."""

from textual.app import ComposeResult
from textual.containers import Vertical
from textual.widgets import Label, Select

from boardgames.storage.settings import CHOICES
from boardgames.ui.pages.base import Dialog
from boardgames.ui.widgets.buttons import FlatButton
from boardgames.ui.widgets.controls import Choice, Row

_SETTINGS = {
    "speed": "Animation speed",
    "theme": "Theme",
    "ascii": "ASCII only",
    "sound": "Sound",
    "volume": "Volume",
    "bell": "Bell for a find or a catch",
}


class SettingsDialog(Dialog[None]):
    def compose(self) -> ComposeResult:
        with Vertical(classes="dialog form"):
            yield Label("Settings", classes="question")
            for key, label in _SETTINGS.items():
                words = {value: value.capitalize() for value in CHOICES[key]}
                yield Row(label, Choice(words, self.app.settings.choice(key), key))
            yield FlatButton("Done", "close")

    def on_select_changed(self, event: Select.Changed) -> None:
        key, settings = next(filter(event.select.has_class, _SETTINGS)), self.app.settings
        if event.value != settings.choice(key):
            settings.set(key, str(event.value))
            self.app.apply_settings()
