"""The dungeon as a play area, with the keys that work in every phase."""

from collections.abc import Sequence
from random import Random
from typing import Any

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal

from boardgames.games.entry import ChangeOptions
from boardgames.games.fearsome.entering.laying import Laying
from boardgames.games.fearsome.entering.looking import DrawingATile, Looking
from boardgames.games.fearsome.entering.moving import Moving
from boardgames.games.fearsome.guide import FearsomeGuide
from boardgames.games.fearsome.options import FORECAST_ON
from boardgames.games.fearsome.telling.wording import NO_HUNT_YET
from boardgames.games.fearsome.view import FearsomeView, forecast_refusal
from boardgames.games.situation import Situation, Status
from boardgames.ui.fearsome import animation
from boardgames.ui.fearsome.dungeon import Dungeon
from boardgames.ui.fearsome.entries import DrawingEntry, LayingEntry, LookingEntry, MovingEntry
from boardgames.ui.fearsome.panel import LogPlace
from boardgames.ui.fearsome.pieces import MONSTER_GREEN
from boardgames.ui.fearsome.scene import Scene, scene
from boardgames.ui.widgets.board import Board
from boardgames.ui.widgets.entry import Asked, EntryWidget
from boardgames.ui.widgets.play_area import Frame, LineChosen, PlayArea
from boardgames.ui.widgets.status import StatusLine
from boardgames.words import gettext

_LAST_HUNT = gettext("The monster's last move, step by step")


class DungeonArea(PlayArea[FearsomeView, Scene]):
    SCOPED_CSS = False
    DEFAULT_CSS = """
    DungeonArea > Horizontal { height: 1fr; }
    Dungeon { width: 1fr; height: 100%; background: #121212; }
    Screen DungeonArea > StatusLine { height: 1; }
    .-tall DungeonArea > StatusLine { height: 2; }
    """
    BINDINGS = [
        Binding("m,M", "why", gettext("Why?"), tooltip=_LAST_HUNT),
        Binding("m,M", "last_hunt", _LAST_HUNT, show=False),
        Binding("f,F", "forecast", gettext("Forecast")),
        Binding("f,F", "refuse_forecast", show=False),
        Binding("l,L", "screen.log", gettext("Every move so far"), show=False),
        Binding("w,W", "walls", gettext("Wall letters"), show=False),
    ]
    CHANCE_COLOUR = MONSTER_GREEN
    guide = FearsomeGuide()
    _shows_walls = False

    def compose(self) -> ComposeResult:
        self._dungeon = Dungeon()
        yield from (LookingEntry(id="looking"), LayingEntry(), MovingEntry(), DrawingEntry())
        yield from (Horizontal(self._dungeon, *self.aside), StatusLine())

    def entry_for(
        self, situation: Situation[FearsomeView], rng: Random
    ) -> tuple[EntryWidget[Any], Any]:
        if situation.view.building:
            return self.query_one(LayingEntry), Laying.begun(situation)
        if situation.view.monster_to_move:
            return self.query_one(DrawingEntry), DrawingATile(situation)
        return self.query_one(MovingEntry), Moving(situation)

    def idle_entry(self, situation: Situation[FearsomeView]) -> tuple[EntryWidget[Any], Any]:
        if self.frame:
            return super().idle_entry(situation)
        return self.query_one("#looking", EntryWidget), Looking(situation)

    def paint(self, shot: Scene | None, status: Status, note: str) -> None:
        shown, task = shot or scene(self.entry), self.note if self.note != note else ""
        log, step = self.situation.log, self.situation.step
        self._dungeon.value = shown._replace(
            all_walls=shown.all_walls != self._shows_walls,
            note=note,
            task=task,
            # The log would give away how a move ends while it is still being shown.
            log=log[:-1] if shot and step is None else log,
            step=step,
            is_sound_on=self.app.is_sound_on,
        )

    def on_board_pressed(self, message: Board.Pressed) -> None:
        if isinstance(message.place, LogPlace):
            message.prevent_default()
            self.post_message(LineChosen(message.place.step))

    def frames(self, situation: Situation[FearsomeView]) -> Sequence[Frame[Scene]]:
        return animation.frames(situation)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        """While an animation runs, its keys only hurry it."""
        if not isinstance(self.entry, Looking):
            return action == "walls"
        if action == "why":
            return self.situation.fresh_chance is not None
        return action != "forecast" or not forecast_refusal(self.situation)

    def action_forecast(self) -> None:
        is_on = FORECAST_ON.of(self.situation.setup)
        self.post_message(Asked(ChangeOptions({FORECAST_ON.key: not is_on})))

    def action_refuse_forecast(self) -> None:
        self.refuse(forecast_refusal(self.situation))

    async def action_last_hunt(self) -> None:
        if self.situation.last_chance:
            await self.run_action("screen.last_chance")
        else:
            self.refuse(NO_HUNT_YET)

    action_why = action_last_hunt

    def action_walls(self) -> None:
        self._shows_walls = not self._shows_walls
        self.repaint()
