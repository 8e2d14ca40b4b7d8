"""The curtain between two players' secrets."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from boardgames.ui import chrome
from boardgames.ui.drawing import poolside
from boardgames.ui.drawing.canvas import Area, Canvas, Pen
from boardgames.ui.drawing.palette import BLACK, WHITE, mix
from boardgames.ui.gate import QUIET
from boardgames.ui.page import Command
from boardgames.ui.table import GamePage

if TYPE_CHECKING:
    from boardgames.ui.floaty.table import FloatyTable


class Curtain(GamePage["FloatyTable"]):
    """It lifts for an Enter or a click that follows silence, and invites one only then."""

    guards_secrets = True

    def __init__(
        self,
        table: FloatyTable,
        seat: int | None,
        lift: Callable[[], None],
        cancel: Callable[[], None] | None = None,
    ) -> None:
        super().__init__(table)
        self._seat, self._lift, self._cancel = seat, lift, cancel

    def shown(self) -> None:
        self.shell.gate.hush(self.shell.clock())
        self._redraw_when_ready()

    def _redraw_when_ready(self) -> None:
        self.after(QUIET, lambda: None)

    def _try_lifting(self) -> None:
        if self.shell.gate.rested:
            self._lift()
        else:
            self._redraw_when_ready()

    def click(self, action: Callable[[], None] | None) -> None:
        super().click(action or self._try_lifting)

    def hide(self) -> bool:
        return True

    def own_commands(self) -> list[Command]:
        cancel = [Command("escape", "Never mind", self._cancel)] if self._cancel else []
        return [Command("enter", "Lift the curtain", self._try_lifting), *cancel]

    def talk(self) -> chrome.Talk:
        prompt = "Wait a moment..."
        if self.shell.clock() - self.shell.gate.last_confirm >= QUIET:
            prompt = "Press Enter or click to go on."
            if self._seat is not None:
                name = self.table.session.names[self._seat]
                prompt = f"{name}: press Enter or click when only you can see."
        return chrome.Talk(prompt, self.table.colour(self._seat))

    def paint_board(self, canvas: Canvas) -> None:
        stage, colour = chrome.stage(canvas), self.table.colour(self._seat)
        stage = stage._replace(height=stage.height + chrome.TALK_ROWS)
        stripe = max(4, stage.width // 20)
        for index, x in enumerate(range(0, stage.width, stripe)):
            shade = mix(colour, WHITE, 0.55) if index % 2 else colour
            canvas.fill(x, 2 * stage.row, stripe, 2 * stage.height, shade)
        side = max(8, stage.height // 2) if canvas.look.art else 0
        height = side // 2 + 8
        sign = Area(
            (stage.width - 60) // 2, stage.row + (stage.height - 2 - height) // 2, 60, height
        )
        canvas.clear(sign, poolside.DEEP_WATER)
        if side:
            duck = poolside.floaty(2, False, colour, side)
            canvas.blit(stage.width // 2 - side, 2 * sign.row + 3, duck)
        headline, advice = "The screen is hidden.", "Nobody can peek."
        if self._seat is not None and self._seat != self.table.session.eyes:
            names = self.table.session.names
            headline = f"Pass the laptop to {names[self._seat]}"
            advice = f"No peeking, {names[1 - self._seat]}!"
        text = Area(sign.x + 1, sign.row + side // 2 + 3, sign.width - 2, 2)
        canvas.centre(text, f"  {headline}  ", Pen(BLACK, WHITE, bold=True, stands_out=True))
        canvas.paragraph(text._replace(row=text.row + 2), advice, Pen(WHITE), centred=True)
