"""What every page with pools on it shares."""

from __future__ import annotations

from typing import TYPE_CHECKING

from boardgames.core.floaty import View, pool
from boardgames.core.floaty.notation import parse_square
from boardgames.ui import chrome
from boardgames.ui.drawing.canvas import Area, Canvas, Pen
from boardgames.ui.drawing.palette import WHITE, YELLOW
from boardgames.ui.floaty.curtain import Curtain
from boardgames.ui.floaty.pools import Pool, lay_out
from boardgames.ui.page import ARROWS, HIDE_KEY, Command
from boardgames.ui.table import GamePage
from boardgames.wording import owned, sentence

if TYPE_CHECKING:
    from boardgames.ui.floaty.table import FloatyTable

_SPLASH_SECONDS = 0.55
_LESSON_ROWS = 2


class DeckPage(GamePage["FloatyTable"]):
    guards_secrets = True

    def view(self) -> View:
        session = self.table.session
        return session.view(session.eyes)

    def shown(self) -> None:
        if self._splash_progress() < 1:
            self.after(0.06, self.shown, "splash")

    def _splash_progress(self) -> float:
        pace = self.shell.pace
        return (self.shell.clock() - self.table.called_at) / (_SPLASH_SECONDS * pace) if pace else 1

    def hide(self) -> bool:
        self.shell.show(Curtain(self.table, self.table.session.eyes, lambda: self.shell.show(self)))
        return True

    def hide_command(self) -> Command:
        return Command(HIDE_KEY, "Hide", self.hide)

    def moved(self, square: int, key: str) -> int:
        """Where an arrow key takes a cursor."""
        last = self.view().size - 1
        steps = zip(pool.column_and_row(square), ARROWS[key], strict=True)
        return pool.square_at(*(max(0, min(last, at + step)) for at, step in steps))

    def lay_out(self, canvas: Canvas, equal: bool = False) -> tuple[Pool, Pool]:
        deck = chrome.stage(canvas)
        if coach := self.table.coach:
            lesson = Area(1, deck.row, deck.width - 2, _LESSON_ROWS)
            canvas.paragraph(lesson, coach.challenge.text, Pen(canvas.theme.accent), centred=True)
            deck = deck._replace(row=deck.row + _LESSON_ROWS, height=deck.height - _LESSON_ROWS)
        return lay_out(canvas, deck, self.view().size, equal or bool(coach))

    def paint_board(self, canvas: Canvas) -> None:
        self.paint_pools(canvas)

    def paint_pools(self, canvas: Canvas) -> dict[int, Pool]:
        """Both pools as the viewer knows them, by owner."""
        view, names = self.view(), self.table.session.names
        shared = view.seat is None or view.turn is None
        # On a shared screen each player's own calls stay on their own side.
        owners = (1, 0) if shared else (view.seat or 0, 1 - (view.seat or 0))
        pools = dict(zip(owners, self.lay_out(canvas, equal=shared), strict=True))
        for owner, place in pools.items():
            caller = 1 - owner
            is_pool = bool(view.pools[owner]) or owner == view.seat
            keeper, kind = (owner, "pool") if is_pool else (caller, "calls")
            colour = self.table.colour(keeper)
            place.paint_empty(colour, sentence(f"{owned(names[keeper])} {kind}"))
            found = view.found(caller)
            taken_out = found if owner == view.seat and view.turn is not None else ()
            floaties = [each for each in view.pools[owner] or found if each not in taken_out]
            self.paint_under_calls(place, owner)
            for floaty in floaties:
                place.paint_floaty(floaty, self.table.colour(owner))
            place.paint_calls(view.calls[caller], sum(floaties), sum(taken_out))
            place.caption(colour, view.to_find(caller))
        call = self.table.last_call
        if call and (progress := self._splash_progress()) < 1:
            pools[1 - call.seat].paint_splash(call, progress)
        return pools

    def paint_under_calls(self, place: Pool, owner: int) -> None:
        if (coach := self.table.coach) and owner == 1:
            for name in coach.challenge.marks:
                place.tint(1 << parse_square(name), WHITE, 0.25)
                place.label(parse_square(name), "✦", Pen(YELLOW, bold=True))


class StillDeck(DeckPage):
    def __init__(self, table: FloatyTable, said: chrome.Talk, commands: list[Command]) -> None:
        super().__init__(table)
        self._said, self._commands = said, commands

    def talk(self) -> chrome.Talk:
        return self._said

    def own_commands(self) -> list[Command]:
        return [*self._commands, self.hide_command()]
