"""Calling squares, by cursor, mouse or typing."""

from __future__ import annotations

from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from boardgames.core.floaty import pool
from boardgames.core.floaty.bot import hints
from boardgames.core.floaty.model import Guess
from boardgames.core.floaty.notation import parse_square
from boardgames.text import printable
from boardgames.ui import chrome
from boardgames.ui.drawing.canvas import Canvas, Hotspot
from boardgames.ui.drawing.palette import BLACK, WHITE, YELLOW
from boardgames.ui.floaty.deck import DeckPage
from boardgames.ui.floaty.pools import Pool
from boardgames.ui.page import ARROWS, Command
from boardgames.ui.table import history_commands
from boardgames.wording import floaty as wording

if TYPE_CHECKING:
    from boardgames.ui.floaty.table import FloatyTable

_LONGEST_CALL = 16


class CallingPage(DeckPage):
    def __init__(self, table: FloatyTable, seat: int) -> None:
        super().__init__(table)
        self._seat = seat
        self._typed = ""
        self._advice: hints.Advice | None = None
        self._empty = 0
        self._show_chances = False

    @property
    def _cursor(self) -> int:
        return self.table.cursors[self._seat]

    @property
    def _on_old_call(self) -> bool:
        return any(call.square == self._cursor for call in self.view().calls[self._seat])

    def _point_at(self, square: int) -> None:
        self.table.cursors[self._seat], self._typed = square, ""

    def own_commands(self) -> list[Command]:
        table, session = self.table, self.table.session
        commands = [Command("enter", "Call", self._call, spends=True)]
        if session.hints_allowed:
            commands.append(Command("!", "Chances" if self._advice else "Hint", self._hint))
        if session.side_by_side:
            commands.append(Command("/", "My pool", partial(table.peek, self._seat)))
        if len(session.humans) == 2 and not table.coach:
            other = "Pass the laptop" if session.side_by_side else "Sit side by side"
            commands.append(Command("=", other, table.switch_seating, in_menu=True))
        if session.can_undo:
            commands += history_commands(table.undo, table.redo)[:1]
        return [*commands, self.hide_command()]

    def steer(self, key: str) -> bool:
        if key in ARROWS:
            self._point_at(self.moved(self._cursor, key))
        elif key == "backspace":
            self._type(self._typed[:-1])
        elif key == "escape" and self._typed:
            self._typed = ""
        elif len(key) == 1 and (key.isalnum() or (self._typed and key in " ,-")):
            self._type(self._typed + key)
        else:
            return False
        return True

    def paste(self, text: str) -> None:
        self._type(printable(text).strip())

    def _type(self, text: str) -> None:
        text = text[:_LONGEST_CALL]
        with suppress(ValueError):
            if not pool.outside_fault(self.view().size, 1 << (square := parse_square(text))):
                self._point_at(square)
        self._typed = text

    def _call(self) -> None:
        typed, self._typed = self._typed, ""
        try:
            self.table.perform(Guess(parse_square(typed) if typed else self._cursor))
        except ValueError as error:
            self.trouble = str(error)

    def _clicked(self, place: Pool, x: int, row: int) -> None:
        self._point_at(square := place.square_under(x, row))
        if self.shell.gate.second_click(square):
            self._call()

    def _hint(self) -> None:
        if self.table.coach:
            self.table.news = self.table.coach.challenge.hint
        elif self._advice:
            self._show_chances = not self._show_chances
        else:
            view, rng = self.table.session.view(self._seat), self.table.session.rng("hint")
            self.shell.in_background(
                self, lambda: (hints.advise(view, rng), hints.must_be_empty(view)), self._advised
            )

    def _advised(self, findings: tuple[hints.Advice, int]) -> None:
        self._advice, self._empty = findings
        self._point_at(self._advice.square)

    def talk(self) -> chrome.Talk:
        name, here = self.table.session.names[self._seat], pool.square_name(self._cursor)
        prompt = f"{name}: pick a square, or type one. Enter calls {here}."
        if self._typed:
            prompt = f"{name} calls: {self._typed}_  (then press Enter)"
        elif self._on_old_call:
            prompt = f"{name}: pick another square, or type one. You are on {here}."
        elif self.shell.gate.is_selected(self._cursor):
            prompt = f"{name}: click {here} again to call it."
        news, detail = self.table.news, ""
        if self._advice:
            news = wording.hint(self._advice)
            detail = "A square with a dash must be empty." if self._empty else ""
            if self._show_chances:
                detail = "Each number is that square's chance of a hit."
        return chrome.Talk(prompt, self.table.colour(self._seat), news, detail)

    def paint_under_calls(self, place: Pool, owner: int) -> None:
        super().paint_under_calls(place, owner)
        if owner == self._seat:
            for call in self.view().last_turn(1 - owner):
                place.tint(1 << call.square, WHITE, 0.4)
        elif self._advice and self._show_chances:
            for square, chance in self._advice.chances.items():
                place.tint(1 << square, BLACK, 0.6)
                place.tint(1 << square, YELLOW, round(0.7 * chance, 1), f"{chance:.0%}"[:3])
        else:
            place.tint(self._empty, BLACK, 0.5, "-")

    def paint_board(self, canvas: Canvas) -> None:
        target = self.paint_pools(canvas)[1 - self._seat]
        target.cursor(self._cursor, see_through=self._on_old_call)
        canvas.hotspots.append(Hotspot(target.water, partial(self._clicked, target)))
