"""All that Pebbles needs to be played on the screens."""

from dataclasses import dataclass, replace

from textual.binding import Binding

from boardgames.games.entry import Entry, MakeMove
from boardgames.games.situation import Status
from boardgames.ui.game_ui import GameUI
from boardgames.ui.registry import GameScreens
from boardgames.ui.widgets.board import Board
from boardgames.ui.widgets.entry import CONFIRM, EntryWidget
from boardgames.ui.widgets.play_area import PlayArea
from boardgames.ui.widgets.status import StatusLine
from tests.support.toy import TIDE


@dataclass(frozen=True)
class Taking(Entry):
    target: int = 1

    def pointed(self, place):
        return replace(self, target=place) if place in (1, 2) else self

    def confirmed(self):
        return MakeMove(None if self.situation.view.turn == TIDE else f"take {self.target}")

    def clicked(self, place):
        return self.pointed(place).confirmed()

    def status(self):
        if (seat := self.situation.view.turn) == TIDE:
            return Status("The tide", None, enter="Let it come")
        return Status(f"{self.situation.names[seat]}'s turn", seat, enter=f"Take {self.target}")


class TakingEntry(EntryWidget):
    BINDINGS = (CONFIRM, Binding("1", "aim(1)", "One"), Binding("2", "aim(2)", "Two"))

    def action_aim(self, count):
        self.step(Taking.pointed, count)


class Beach(Board):
    def paint(self, canvas, value):
        canvas.text(0, 0, f"{'o' * value} ({value} pebbles)")

    def place_at(self, x, y):
        return x + 1


class BeachArea(PlayArea):
    DEFAULT_CSS = "Beach { height: 1fr; }"

    def compose(self):
        yield from (TakingEntry(), Beach(), StatusLine())

    def entry_for(self, situation, rng):
        return self.query_one(TakingEntry), Taking(situation)

    def paint(self, shot, status, note):
        self.query_one(Beach).value = self.situation.view.pebbles


PEBBLES_SCREENS = GameScreens(
    lambda canvas: canvas.text(1, 1, "o o o"), lambda: GameUI(BeachArea, "Press 1 or 2.")
)
