"""The end of a game: its own picture, and what can be done next."""

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal
from textual.widget import Widget
from textual.widgets import Label

from boardgames.ui.screens.base import FORM_KEYS, Page
from boardgames.ui.screens.dialogs import TOO_FAST
from boardgames.ui.widgets.buttons import Brick

_SECONDS_TO_ADMIRE = 1.0


class EndingScreen(Page[str], inherit_bindings=False):
    """Dismissed with the action that the game's screen is to run."""

    AUTO_FOCUS = "#again"
    BINDINGS = [
        *FORM_KEYS,
        Binding("v,V", "dismiss('replay')"),
        Binding("a,A", "dismiss('review')"),
        Binding("question_mark,f1", "dismiss('help')"),
        Binding("escape", "dismiss('')"),
    ]

    def __init__(self, picture: Widget, words: str) -> None:
        super().__init__()
        self._picture, self._words = picture, words
        self._was_admired = False

    def compose(self) -> ComposeResult:
        yield self._picture
        yield Label(Text(self._words))
        with Horizontal(classes="buttons"):
            yield Brick("► Play again", "again", "go", id="again")
            yield Brick("A Review", "dismiss('review')")
            yield Brick("V Replay", "dismiss('replay')")
            yield Brick("Esc See the board", "dismiss('')")
            yield Brick("Main menu", "dismiss('main_menu')")

    def on_mount(self) -> None:
        self.set_timer(_SECONDS_TO_ADMIRE, self._admired)

    def _admired(self) -> None:
        self._was_admired = True

    def action_again(self) -> None:
        # Somebody who is still typing their next move must not wipe the ending away.
        if self._was_admired and self.app.guard.deliberate:
            self.dismiss("rematch")
        else:
            self.query_one(Label).update(Text(f"{self._words} {TOO_FAST}"))
