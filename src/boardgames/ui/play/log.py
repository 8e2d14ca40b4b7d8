"""Looking back from a game in play: every move so far, or chance's last move step by step."""

from collections.abc import Sequence
from typing import Any

from textual.app import ComposeResult
from textual.binding import Binding
from textual.reactive import var
from textual.widgets import Label, OptionList

from boardgames.games.situation import Situation, Status
from boardgames.ui.pages.base import Page, back_key
from boardgames.ui.widgets.buttons import KeyBar
from boardgames.ui.widgets.move_log import MoveLog
from boardgames.ui.widgets.play_area import Frame, PlayArea
from boardgames.words import gettext


class FullLog(MoveLog, can_focus=True):
    pass


class LogScreen(Page[int], inherit_bindings=False):
    """Lists every move. It is dismissed with the number of a line, if one was chosen."""

    BINDINGS = [Binding("l,L", "app.go_back", show=False), back_key(action="dismiss")]

    def __init__(self, area: PlayArea[Any, Any]) -> None:
        super().__init__()
        self._log = FullLog(compact=True)
        self._log.show(area.situation, area.colour_of)

    def compose(self) -> ComposeResult:
        yield from (Label(gettext("Every move so far"), classes="heading"), self._log, KeyBar())

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.dismiss(event.option_index)


class StepsScreen(Page[None], inherit_bindings=False):
    """Shows the frames of an animation one at a time, under the arrow keys."""

    AUTO_FOCUS = "EntryWidget"
    BINDINGS = [
        Binding("left", "step(-1)", gettext("Back"), key_display="←"),
        Binding("right,space", "step(1)", gettext("On"), key_display="→"),
        back_key(gettext("Leave")),
        Binding("enter,m,M", "dismiss", show=False),
    ]
    index = var(0, init=False)

    def __init__(
        self, area: PlayArea[Any, Any], situation: Situation[Any], frames: Sequence[Frame[Any]]
    ) -> None:
        super().__init__()
        self._area, self._situation, self._frames = area, situation, frames

    def compose(self) -> ComposeResult:
        yield self._area

    def on_mount(self) -> None:
        self.watch_index()
        self._area.show(self._situation, Status())

    def watch_index(self) -> None:
        self._area.frame = self._frames[self.index]

    def action_step(self, way: int) -> None:
        self.index = max(0, min(self.index + way, len(self._frames) - 1))
