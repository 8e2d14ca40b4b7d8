"""Changing who plays in a game that is under way."""

from collections.abc import Sequence

from textual.app import ComposeResult
from textual.widgets import Label

from boardgames.games.lineup import Lineup
from boardgames.games.players import Player
from boardgames.ui.pages.base import Dialog
from boardgames.ui.pages.lineup_dialogs import PlayerDialog
from boardgames.ui.widgets.buttons import FlatButton
from boardgames.ui.widgets.questions import LineupForm
from boardgames.ui.widgets.seats import PlayerCard, PlayerCards
from boardgames.words import gettext


class SeatsDialog(Dialog[tuple[Player, ...]]):
    DEFAULT_CSS = "SeatsDialog .dialog.form { width: 80; padding: 0 0 0 1; }"
    # If the focus began on a name, a doubled @ would be typed into it.
    AUTO_FOCUS = "FlatButton"

    def __init__(self, players: Sequence[Player], levels: Sequence[str]) -> None:
        super().__init__()
        seats = range(len(players), len(players) + 1)
        lineup = Lineup(tuple(players), tuple(levels), seats, is_under_way=True)
        self._form = LineupForm(lineup, "dialog form")

    def compose(self) -> ComposeResult:
        with self._form:
            question = gettext("Who plays? A seat's result goes to whoever holds it at the end.")
            yield Label(question, classes="question")
            yield PlayerCards(self._form.lineup)
            yield Label(gettext("Click a face for its looks, and for hints."), classes="note")
            yield FlatButton(gettext("Carry on"), "close")

    def on_player_card_face_pressed(self, event: PlayerCard.FacePressed) -> None:
        self.app.push_screen(PlayerDialog(self._form, event.seat))

    def on_input_submitted(self) -> None:
        self.action_close()

    def action_close(self) -> None:
        self.dismiss(self._form.lineup.players)
