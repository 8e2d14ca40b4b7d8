"""The settings page."""

from functools import partial

from boardgames.storage.settings import CHOICES
from boardgames.ui.form import Form, Row, choice

_ROWS = {
    "speed": (
        "Animation speed",
        "How fast the monster walks, the water splashes and computers move.",
    ),
    "theme": ("Theme", "Dark or light, round the boards."),
    "ascii": ("ASCII only", "Letters in place of pictures, for terminals that garble them."),
    "bell": ("Bell", "Ring when a floaty is found or a token is caught."),
}


class SettingsForm(Form):
    heading = "Settings"
    width = 44
    label_width = 20

    def rows(self) -> list[Row]:
        rows = []
        for key, (label, note) in _ROWS.items():
            options = {value: value.capitalize() for value in CHOICES[key]}
            now = self.shell.settings.choice(key)
            rows.append(Row(label, [choice(now, options, partial(self._set, key), note)]))
        return rows

    def _set(self, key: str, value: str) -> None:
        if not self.shell.settings.set(key, value):
            self.shell.warn("The setting can't be saved, so it holds only until you quit.")
