"""The end of a game, and its replay."""

from __future__ import annotations

from typing import TYPE_CHECKING

from boardgames.core.fearsome import State
from boardgames.core.fearsome.events import Drew
from boardgames.ui import chrome
from boardgames.ui.confetti import Confetti
from boardgames.ui.drawing import monsters
from boardgames.ui.drawing.canvas import Area, Canvas, Pen
from boardgames.ui.drawing.palette import BLACK, WHITE
from boardgames.ui.fearsome import film
from boardgames.ui.fearsome.dungeon import lay_out
from boardgames.ui.fearsome.floor import FloorPage
from boardgames.ui.fearsome.scene import Scene, trail_of
from boardgames.ui.page import Command
from boardgames.ui.replay import Reel
from boardgames.wording import fearsome as wording
from boardgames.wording import narration

if TYPE_CHECKING:
    from boardgames.ui.fearsome.table import FearsomeTable

_DEN = 0x1C1624


class EndPage(FloorPage):
    portrait_in_panel = False

    def __init__(self, table: FearsomeTable) -> None:
        super().__init__(table)
        self._confetti = Confetti(self)
        self._commands = table.ending_commands()
        winner = table.session.winner
        self._colour = table.monster_colour if winner is None else table.colour(winner)

    def own_commands(self) -> list[Command]:
        return [*self._commands, *self.table.review_commands()]

    def talk(self) -> chrome.Talk:
        cast = self.table.cast
        why = wording.ending(self.table.session.state, cast.names, cast.monster.title)
        return chrome.Talk("Well played, everyone! Press Enter to play again.", self._colour, why)

    def paint_board(self, canvas: Canvas) -> None:
        super().paint_board(canvas)
        frame, cast, winner = lay_out(canvas).frame, self.table.cast, self.table.session.winner
        self._confetti.paint(canvas, frame)
        picture = monsters.HEIGHT // 2 * max(1, frame.height // 16)
        width, height = max(40, frame.width // 2), min(frame.height, picture + 5)
        sign = Area(
            frame.x + (frame.width - width) // 2,
            frame.row + (frame.height - height) // 2,
            width,
            height,
        )
        canvas.clear(sign, _DEN)
        canvas.clear(sign._replace(height=1), self._colour)
        name = cast.monster.title if winner is None else cast.names[winner]
        canvas.centre(sign, f" {name} wins! ", Pen(BLACK, bold=True, stands_out=True))
        monsters.paint_portrait(
            canvas, sign._replace(row=sign.row + 2, height=height - 5), cast.monster
        )
        grumble = "Burp!" if winner is None else "Grrr! Next time..."
        canvas.centre(
            sign._replace(row=sign.row + height - 2), f"{cast.monster.title}: {grumble}", Pen(WHITE)
        )


class ReplayPage(FloorPage):
    def __init__(self, table: FearsomeTable) -> None:
        super().__init__(table)
        self._states = table.session.replay()
        self._reel = Reel(
            self, len(self._states), lambda index: 2.2 if _is_hunt(self._states[index]) else 0.8
        )

    @property
    def _state(self) -> State:
        return self._states[self._reel.index]

    def commands(self) -> list[Command]:
        review = self.table.review_commands(self._state) if _is_hunt(self._state) else []
        return [*self._reel.commands(), *review]

    def steer(self, key: str) -> bool:
        return self._reel.steer(key)

    def scene(self) -> Scene:
        scene, happened = Scene(self._state.position, cursor=self.cursor), self._state.events
        if _is_hunt(self._state):
            scene.omen = film.footprints(happened)
        elif happened:
            scene.trail = trail_of(happened[0].deed)
        return scene

    def talk(self) -> chrome.Talk:
        names, monster = self.table.cast.names, self.table.cast.monster.title
        news = narration.in_brief(self._state.events, names, monster)
        ending = wording.ending(self._state, names, monster)
        return chrome.Talk(self._reel.prompt(), WHITE, news, ending or self.description())


def _is_hunt(state: State) -> bool:
    return any(isinstance(event.deed, Drew) for event in state.events[:1])
