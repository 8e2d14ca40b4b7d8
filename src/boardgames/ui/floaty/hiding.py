"""Arranging your own floaties."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from boardgames.core.floaty import pool
from boardgames.session.draft import Draft
from boardgames.ui import chrome
from boardgames.ui.drawing.canvas import Area, Canvas, Hotspot, Pen
from boardgames.ui.drawing.palette import BLACK, GREEN, RED, WHITE
from boardgames.ui.floaty.deck import DeckPage
from boardgames.ui.floaty.pools import Pool
from boardgames.ui.page import ARROWS, Command
from boardgames.ui.table import history_commands
from boardgames.wording import floaty as wording
from boardgames.wording import owned, sentence

if TYPE_CHECKING:
    from boardgames.ui.floaty.table import FloatyTable


class HidingPage(DeckPage):
    def __init__(self, table: FloatyTable, seat: int, draft: Draft) -> None:
        super().__init__(table)
        self._seat, self._draft = seat, draft
        self._offered = draft.placed
        self._cursor = pool.head(draft.placed[0]) if draft.placed else 0

    def own_commands(self) -> list[Command]:
        draft = self._draft
        if draft.waiting:
            doing = [
                Command("enter", "Put down", self._handle, alias=" "),
                Command("r", "Rotate", self._rotate, alias="right_click"),
                Command("backspace", "Take back", self._take_back),
            ]
        else:
            doing = [
                Command("enter", "Done", partial(self.table.perform, draft.as_move()), spends=True),
                Command(" ", "Pick up", self._handle),
            ]
        return [
            *doing,
            Command("s", "Shuffle", draft.shuffle),
            Command("c", "Take them all out", draft.clear, in_menu=True),
            *history_commands(draft.history.undo, self._redo),
            self.hide_command(),
        ]

    def steer(self, key: str) -> bool:
        draft = self._draft
        if key in ARROWS:
            # A ghost that was nudged back from the edge moves on from where it is seen.
            seen_at = pool.head(draft.ghost(self._cursor) or 1 << self._cursor)
            self._cursor = self.moved(seen_at, key)
        elif key == "escape" and draft.just_picked_up:
            draft.history.undo()
        elif key.lower() == "r" and not draft.waiting and draft.floaty_on(self._cursor):
            self._handle()
            self._rotate()
        else:
            return False
        return True

    def _redo(self) -> None:
        if not self._draft.history.redo() and self._draft.placed == self._offered:
            self.table.redo()

    def _rotate(self) -> None:
        self._draft.down = not self._draft.down

    def _take_back(self) -> None:
        if self._draft.placed:
            self._pick_up(self._draft.placed[-1])

    def _pick_up(self, floaty: int) -> None:
        self._draft.pick_up(floaty)
        self._cursor = pool.head(floaty)

    def _handle(self) -> None:
        """Put down the floaty in hand, or pick up the one under the cursor."""
        draft = self._draft
        under = draft.floaty_on(self._cursor)
        if draft.waiting and not draft.fault(self._cursor):
            draft.put_down(self._cursor)
        elif under and (draft.stuck or not draft.waiting):
            self._pick_up(under)
        else:
            self.trouble = draft.fault(self._cursor) or "Move the cursor onto a floaty first."

    def _clicked(self, place: Pool, x: int, row: int) -> None:
        self.shell.gate.deselect()
        self._cursor = place.square_under(x, row)
        if self._draft.waiting or self._draft.floaty_on(self._cursor):
            self._handle()

    def _hovered(self, place: Pool, x: int, row: int) -> bool:
        before = self._cursor
        if self._draft.waiting:
            self._cursor = place.square_under(x, row)
        return self._cursor != before

    def talk(self) -> chrome.Talk:
        draft, name = self._draft, self.table.session.names[self._seat]
        colour, here = self.table.colour(self._seat), pool.square_name(self._cursor)
        if not draft.waiting:
            prompt = f"{name}: happy with these hiding places? Press Enter."
            advice = "To move a floaty, click it, or go to it with the arrows and press Space."
            return chrome.Talk(prompt, colour, advice, f"The cursor is on {here}.")
        character = wording.CHARACTERS[draft.waiting[0]]
        if draft.stuck:
            prompt = f"{name}: press Backspace to take one back, or S to shuffle."
            return chrome.Talk(prompt, colour, "There is no room left for all the rest.")
        prompt = f"{name}: move the {character} with the arrows, then press Enter."
        return chrome.Talk(prompt, colour, draft.fault(self._cursor) or f"It fits on {here}.")

    def paint_board(self, canvas: Canvas) -> None:
        draft, colour = self._draft, self.table.colour(self._seat)
        place, beside = self.lay_out(canvas)
        place.paint_empty(colour, sentence(f"{owned(self.table.session.names[self._seat])} pool"))
        if canvas.look.art and not draft.waiting:
            place.tint(1 << self._cursor, BLACK, 0.6)
            place.cursor(self._cursor, WHITE)
        for floaty in draft.placed:
            place.paint_floaty(floaty, colour)
        if ghost := draft.ghost(self._cursor):
            fits = not draft.fault(self._cursor)
            place.tint(ghost, GREEN if fits else RED, 0.75)
            place.paint_floaty(ghost, WHITE)
            place.tint(ghost, GREEN if fits else RED, 0.25, "" if fits else "no!")
        if not canvas.look.art:
            place.cursor(self._cursor, WHITE)
        canvas.hotspots.append(
            Hotspot(place.water, partial(self._clicked, place), partial(self._hovered, place))
        )
        self._paint_advice(canvas, beside.water)

    def _paint_advice(self, canvas: Canvas, near: Area) -> None:
        draft, view = self._draft, self.view()
        corners = "Corners may touch." if view.corners_may_touch else "Not even corner to corner."
        todo = (
            f"Still to hide: {wording.fleet(draft.waiting)}."
            if draft.waiting
            else "All five are in."
        )
        area = Area(near.x - 3, near.row, max(near.width + 4, 24), 4)
        for text, bold in (
            ("Hide your floaties!", True),
            (f"You have {wording.fleet(pool.LENGTHS)}.", False),
            (f"They must not touch. {corners}", False),
            (todo, True),
        ):
            rows = canvas.paragraph(area, text, Pen(BLACK, bold=bold))
            area = area._replace(row=area.row + rows + 1)
