"""The end of a game: its own picture, and what can be done next."""

from typing import Any

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal
from textual.widgets import Label

from boardgames.session.session import Session
from boardgames.ui import places
from boardgames.ui.art.stretched import ICONS
from boardgames.ui.pages.base import Page
from boardgames.ui.widgets.buttons import GO_GREEN, ButtonFace, PictureButton
from boardgames.ui.widgets.picture import Picture
from boardgames.words import gettext, paragraph

_SECONDS_TO_ADMIRE, _QUIET = 1.0, 238


class EndingScreen(Page[bool], inherit_bindings=False):
    """Shows the results. It is dismissed with True if the players want to play again."""

    DEFAULT_CSS = """
    EndingScreen > Picture { height: 1fr; }
    EndingScreen > Label { width: 100%; height: auto; text-align: center; text-style: bold; }
    EndingScreen > Horizontal { height: 3; }
    EndingScreen PictureButton { width: 1fr; margin-right: 1; }
    EndingScreen PictureButton:first-child { width: 1.5fr; }
    """
    BINDINGS = [
        Binding("enter", "again"),
        Binding("v,V", "replay"),
        Binding("a,A", "review"),
        Binding("m,M", "main_menu"),
        Binding("question_mark,f1", "help"),
        Binding("escape", "dismiss"),
    ]

    def __init__(self, session: Session, picture: Picture[Any] | None) -> None:
        super().__init__()
        self._session, self._picture = session, picture
        ending = session.game.words().ending(session.view(), session.setup)
        self._words = paragraph(ending, session.setup.tally.help_used(session.names))
        self._was_admired = False

    def compose(self) -> ComposeResult:
        yield from filter(None, [self._picture, Label(Text(self._words))])
        label, key = (
            (gettext("A Review"), "a")
            if self._session.game.teaching
            else (gettext("V Replay"), "v")
        )
        yield Horizontal(
            PictureButton(
                ButtonFace(ICONS["small-play"], gettext("Enter Play again"), GO_GREEN, "enter")
            ),
            PictureButton(ButtonFace(ICONS["lens"], label, _QUIET, key)),
            PictureButton(ButtonFace(ICONS["house"], gettext("M Main menu"), _QUIET, "m")),
        )

    def on_mount(self) -> None:
        self.set_timer(_SECONDS_TO_ADMIRE, self._admired)
        if self._picture and self._session.winner in self._session.setup.humans:
            self._picture.celebrate()

    def _admired(self) -> None:
        self._was_admired = True

    def action_again(self) -> None:
        # Somebody who is still typing their next move must not wipe the ending away.
        label = self.query_one(Label)
        is_meant = self.app.is_meant(lambda why: label.update(Text(paragraph(self._words, why))))
        if is_meant and self._was_admired:
            self.dismiss(True)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "review" or self._session.game.teaching is not None

    def action_replay(self) -> None:
        self.go(places.Replay(self._session))

    def action_review(self) -> None:
        self.go(places.Replay(self._session, is_reviewed=True))

    def action_help(self) -> None:
        self.go(places.Rulebook(self._session.game))

    def action_main_menu(self) -> None:
        self.go(places.Menu())
