"""Looking back from a game in play: every move so far, or chance's last move step by step."""

from typing import Any

from textual.app import ComposeResult
from textual.binding import Binding
from textual.reactive import var
from textual.widgets import Label, OptionList

from boardgames.games.situation import Situation
from boardgames.ui.pages.base import Page, back_key
from boardgames.ui.widgets.buttons import KeyBar
from boardgames.ui.widgets.move_log import MoveLog
from boardgames.ui.widgets.play_area import PlayArea


class FullLog(MoveLog, can_focus=True):
    pass


class LogScreen(Page[int], inherit_bindings=False):
    """Dismissed with the number of a line, if one was chosen."""

    BINDINGS = [Binding("l,L", "app.go_back", show=False), back_key(action="dismiss")]

    def __init__(self, area: PlayArea[Any, Any]) -> None:
        super().__init__()
        self._log = FullLog(compact=True)
        self._log.show(area.situation, area.colour_of)

    def compose(self) -> ComposeResult:
        yield from (Label("Every move so far", classes="heading"), self._log, KeyBar())

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.dismiss(event.option_index)


class StepsScreen(Page[None], inherit_bindings=False):
    AUTO_FOCUS = "EntryWidget"
    BINDINGS = [
        Binding("left", "step(-1)", "Back", key_display="←"),
        Binding("right,space", "step(1)", "On", key_display="→"),
        back_key("Leave"),
        Binding("enter,m,M", "dismiss", show=False),
    ]
    index = var(0, init=False)

    def __init__(self, area: PlayArea[Any, Any], situation: Situation[Any]) -> None:
        super().__init__()
        self._area, self._situation, self._frames = area, situation, area.steps(situation)

    def compose(self) -> ComposeResult:
        yield self._area

    def watch_index(self) -> None:
        self._area.show_frame(self._situation, self._frames[self.index])

    on_mount = watch_index

    def action_step(self, way: int) -> None:
        self.index = max(0, min(self.index + way, len(self._frames) - 1))
