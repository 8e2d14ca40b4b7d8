"""The end of a game: its own picture, and what can be done next."""

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal
from textual.widget import Widget
from textual.widgets import Label

from boardgames.session.session import Session
from boardgames.ui import places
from boardgames.ui.screens.base import FORM_KEYS, Page
from boardgames.ui.terminal.guard import TOO_FAST
from boardgames.ui.widgets.buttons import FlatButton

_SECONDS_TO_ADMIRE = 1.0


class EndingScreen(Page[bool], inherit_bindings=False):
    """Dismissed with whether to play again."""

    DEFAULT_CSS = """
    EndingScreen > Picture { height: 1fr; }
    EndingScreen > Label { width: 100%; height: 2; text-align: center; text-style: bold; }
    EndingScreen.-tall FlatButton { height: 3; }
    """
    AUTO_FOCUS = "#again"
    BINDINGS = [
        *FORM_KEYS,
        Binding("v,V", "replay"),
        Binding("a,A", "review"),
        Binding("question_mark,f1", "help"),
        Binding("escape", "dismiss"),
    ]

    def __init__(self, session: Session[object], picture: Widget | None) -> None:
        super().__init__()
        self._session, self._picture = session, picture
        self._words = session.game.ending(session.public_view(), session.setup)
        self._was_admired = False

    def compose(self) -> ComposeResult:
        yield from filter(None, [self._picture, Label(Text(self._words))])
        with Horizontal(classes="buttons"):
            yield FlatButton("► Play again", "again", "go", id="again")
            if self._session.game.review:
                yield FlatButton("A Review", "review")
            yield FlatButton("V Replay", "replay")
            yield FlatButton("Esc The board", "dismiss")
            yield FlatButton("Main menu", "main_menu")

    def action_replay(self) -> None:
        self.go(places.Replay(self._session))

    def action_review(self) -> None:
        if self._session.game.review:
            self.go(places.Review(self._session))

    def action_help(self) -> None:
        self.go(places.Rulebook(self._session.game))

    def action_main_menu(self) -> None:
        self.go(places.Menu())

    def on_mount(self) -> None:
        self.set_timer(_SECONDS_TO_ADMIRE, self._admired)

    def _admired(self) -> None:
        self._was_admired = True

    def action_again(self) -> None:
        # Somebody who is still typing their next move must not wipe the ending away.
        if self._was_admired and self.app.guard.deliberate:
            self.dismiss(True)
        else:
            self.query_one(Label).update(Text(f"{self._words} {TOO_FAST}"))
