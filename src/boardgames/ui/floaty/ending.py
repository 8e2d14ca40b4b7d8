"""The end of a game, and its replay."""

from __future__ import annotations

from typing import TYPE_CHECKING

from boardgames.core.floaty import View
from boardgames.core.floaty.model import Call
from boardgames.ui import chrome
from boardgames.ui.confetti import Confetti
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.floaty.deck import DeckPage
from boardgames.ui.page import Command
from boardgames.ui.replay import Reel
from boardgames.wording import floaty as wording

if TYPE_CHECKING:
    from boardgames.ui.floaty.table import FloatyTable


class EndPage(DeckPage):
    def __init__(self, table: FloatyTable) -> None:
        super().__init__(table)
        self._confetti = Confetti(self)
        self._commands = table.ending_commands()

    def own_commands(self) -> list[Command]:
        return self._commands

    def talk(self) -> chrome.Talk:
        session = self.table.session
        prompt = f"{session.names[session.winner or 0]} wins! Press Enter to play again."
        return chrome.Talk(
            prompt, self.table.colour(session.winner), wording.ending(self.view(), session.names)
        )

    def paint_board(self, canvas: Canvas) -> None:
        super().paint_board(canvas)
        self._confetti.paint(canvas, chrome.stage(canvas))


class ReplayPage(DeckPage):
    def __init__(self, table: FloatyTable) -> None:
        super().__init__(table)
        self._moments = table.session.replay()
        self._reel = Reel(self, len(self._moments), lambda _: 1.0)

    def view(self) -> View:
        return self._moments[self._reel.index][0]

    def commands(self) -> list[Command]:
        return self._reel.commands()

    def hide(self) -> bool:
        return False

    def steer(self, key: str) -> bool:
        return self._reel.steer(key)

    def talk(self) -> chrome.Talk:
        view, events = self._moments[self._reel.index]
        names = self.table.session.names
        news = " ".join(wording.event(event, names) for event in events)
        colour = self.table.colour(events[0].seat if events else None)
        return chrome.Talk(self._reel.prompt(), colour, wording.ending(view, names) or news)

    def paint_board(self, canvas: Canvas) -> None:
        pools = self.paint_pools(canvas)
        for event in self._moments[self._reel.index][1]:
            if isinstance(event, Call):
                pools[1 - event.seat].cursor(event.square, see_through=True)
