"""The monster's turn: the draw, the move as it happens, and the move again step by step."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from boardgames.core.fearsome.forecasts import Prospects
from boardgames.ui import chrome
from boardgames.ui.fearsome.film import Frame
from boardgames.ui.fearsome.floor import FloorPage
from boardgames.ui.fearsome.panel import Panel
from boardgames.ui.fearsome.scene import Scene
from boardgames.ui.page import Command
from boardgames.ui.replay import Reel
from boardgames.ui.table import history_commands

if TYPE_CHECKING:
    from boardgames.ui.fearsome.table import FearsomeTable

_SECONDS_OF_A_DOUBLE_PRESS = 0.35


class DrawPage(FloorPage):
    def own_commands(self) -> list[Command]:
        table = self.table
        return [
            Command("enter", "Draw the tile", table.draw, spends=True, alias=" "),
            *table.forecast_commands(),
            *history_commands(table.undo, table.redo, table.session.can_undo),
            *table.review_commands(),
        ]

    def steer(self, key: str) -> bool:
        return self.move_cursor(key, self.table.session.position.monster)

    def forecast(self) -> Prospects | None:
        return self.current_forecast()

    def talk(self) -> chrome.Talk:
        table = self.table
        prompt = f"{table.cast.monster.title} is stirring! Press Enter to draw the tile."
        return chrome.Talk(prompt, table.monster_colour, table.news, self.description())

    def paint_feature(self, panel: Panel) -> None:
        if not self.forecast():
            panel.card("?")


class FramePage(FloorPage):
    @abstractmethod
    def frame(self) -> Frame: ...

    def scene(self) -> Scene:
        return replace(self.frame().scene)

    def paint_feature(self, panel: Panel) -> None:
        if card := self.frame().card:
            panel.card(*card)


class FilmPage(FramePage):
    """Plays frames once. Any key or click skips to the end, and makes no move."""

    def __init__(
        self, table: FearsomeTable, frames: Sequence[Frame], prompt: str, colour: int
    ) -> None:
        super().__init__(table)
        self._frames, self._prompt, self._colour = frames, prompt, colour
        self._index, self._begun = -1, self.shell.clock()
        self._next()

    def frame(self) -> Frame:
        return self._frames[self._index]

    def _next(self) -> None:
        if self._index + 1 == len(self._frames):
            self.table.advance()
            return
        self._index += 1
        if self.frame().shows_a_catch:
            self.shell.chime()
        self.after(self.frame().seconds * self.shell.pace, self._next)

    def commands(self) -> list[Command]:
        return [Command("any key", "Skip", self._skip), Command("escape", "Menu", self._to_menu)]

    def press(self, key: str) -> None:
        if key == "escape":
            self._to_menu()
        elif key != "enter" or not self._just_begun():
            self._skip()

    def click(self, action: Callable[[], None] | None) -> None:
        if not self._just_begun():
            (action or self._skip)()

    def place_clicked(self, place: int) -> None:
        self._skip()

    def _just_begun(self) -> bool:
        """The second half of a doubled Enter or click should not cost anybody the show."""
        return self.shell.clock() - self._begun < _SECONDS_OF_A_DOUBLE_PRESS

    def _skip(self) -> None:
        self.shell.deafen()
        self.table.advance()

    def _to_menu(self) -> None:
        # Among computers one film follows another, so this is the only way to the menu.
        self.table.advance()
        self.shell.page.press("escape")

    def talk(self) -> chrome.Talk:
        return chrome.Talk(self._prompt, self._colour, self.frame().text)


class ReviewPage(FramePage):
    def __init__(self, table: FearsomeTable, frames: Sequence[Frame]) -> None:
        super().__init__(table)
        self._frames = [frame for frame in frames if not frame.minor]
        self._reel = Reel(self, len(self._frames), lambda index: self._frames[index].seconds + 0.3)

    def frame(self) -> Frame:
        return self._frames[self._reel.index]

    def commands(self) -> list[Command]:
        return self._reel.commands()

    def steer(self, key: str) -> bool:
        return self._reel.steer(key)

    def talk(self) -> chrome.Talk:
        prompt = "The monster's move again: right goes on, left goes back."
        return chrome.Talk(prompt, self.table.monster_colour, self.frame().text)
