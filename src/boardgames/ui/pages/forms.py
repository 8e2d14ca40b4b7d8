"""The dialogs that are forms: the settings, and who plays. Leaving one keeps what was changed."""

from collections.abc import Sequence

from textual.app import ComposeResult
from textual.containers import Vertical
from textual.widgets import Label, Select

from boardgames.games.lineup import Lineup
from boardgames.games.players import Player
from boardgames.storage.settings import CHOICES
from boardgames.ui.pages.base import Dialog
from boardgames.ui.pages.player import PlayerDialog
from boardgames.ui.widgets.buttons import FlatButton
from boardgames.ui.widgets.controls import Choice, Row
from boardgames.ui.widgets.fields import LineupChanged, LineupForm
from boardgames.ui.widgets.seats import PlayerCard, PlayerCards

_SETTINGS = {
    "speed": "Animation speed",
    "theme": "Theme",
    "ascii": "ASCII only",
    "sound": "Sound",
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
            if not settings.set(key, event.value):
                self.notify("The setting can't be saved, so it holds only until you quit.")
            self.app.apply_settings()


class SeatsDialog(Dialog[tuple[Player, ...]]):
    DEFAULT_CSS = "SeatsDialog .dialog.form { width: 80; padding: 0 0 0 1; }"
    # Not on a name, into which a doubled @ would be typed.
    AUTO_FOCUS = "FlatButton"

    def __init__(self, players: Sequence[Player], levels: Sequence[str]) -> None:
        super().__init__()
        seats = range(len(players), len(players) + 1)
        lineup = Lineup(tuple(players), tuple(levels), seats, is_under_way=True)
        self._form = LineupForm(lineup, "dialog form")

    def compose(self) -> ComposeResult:
        with self._form:
            question = "Who plays? A seat's result goes to whoever holds it at the end."
            yield Label(question, classes="question")
            yield PlayerCards(self._form.lineup)
            yield Label("Click a face for its looks, and for hints.", classes="note")
            yield FlatButton("Carry on", "close")

    def on_player_card_face_pressed(self, event: PlayerCard.FacePressed) -> None:
        self.app.push_screen(PlayerDialog(self._form.lineup, event.seat), self._take)

    def _take(self, lineup: Lineup | None) -> None:
        if lineup:
            self._form.post_message(LineupChanged(lineup))

    def on_input_submitted(self) -> None:
        self.action_close()

    def action_close(self) -> None:
        self.dismiss(self._form.lineup.players)
