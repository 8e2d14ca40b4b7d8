"""The dungeon with its panels."""

from collections.abc import Sequence
from random import Random
from typing import Any

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import HorizontalGroup, Vertical
from textual.reactive import var

from boardgames.games.entry import Entry
from boardgames.games.fearsome.forecast import forecast_refusal
from boardgames.games.fearsome.laying import Laying
from boardgames.games.fearsome.looking import Drawing, Looking
from boardgames.games.fearsome.moving import Moving
from boardgames.games.fearsome.options import FORECAST_ON, MONSTER
from boardgames.games.fearsome.view import View
from boardgames.games.fearsome.wording import NO_HUNT_YET
from boardgames.games.situation import Situation
from boardgames.games.status import Status
from boardgames.ui.fearsome import animation
from boardgames.ui.fearsome.dungeon import Dungeon
from boardgames.ui.fearsome.entries import DrawingEntry, LayingEntry, LookingEntry, MovingEntry
from boardgames.ui.fearsome.panels import Queue, Standings, Tiles
from boardgames.ui.fearsome.portrait import COLOURS
from boardgames.ui.fearsome.scene import Scene, scene
from boardgames.ui.widgets.entry import EntryWidget
from boardgames.ui.widgets.move_log import MoveLog
from boardgames.ui.widgets.play_area import Frame, Note, OptionsChanged, PlayArea
from boardgames.ui.widgets.status import StatusLine


class DungeonArea(PlayArea[View, Scene]):
    SCOPED_CSS = False
    DEFAULT_CSS = """
    DungeonArea { layers: base above; }
    Screen DungeonArea > StatusLine { height: 1fr; }
    Dungeon { width: auto; height: auto; }
    #panel { width: 1fr; max-width: 60; height: 100%; }
    .-wide #panel { padding-left: 1; }
    Tiles { height: 4; }
    Standings { height: auto; }
    Queue { height: 3; }
    .-wide.-tall Tiles, .-building #panel Tiles { height: 9; }
    .-wide.-tall .-crowded Tiles, LessonScreen.-wide.-tall Tiles { height: 4; }
    .-building Standings, .-building Queue, LessonScreen.-narrow Standings { display: none; }
    DungeonArea > Note { layer: above; dock: right; width: 22; offset: 0 1; padding: 0; }
    .-wide DungeonArea > Note { width: 34; offset: 0 0; padding: 0 1; }
    LessonScreen #panel { padding-top: 10; }
    LessonScreen.-wide #panel { padding-top: 7; }
    """
    BINDINGS = [
        Binding("f,F", "forecast", "Forecast", key_display="F"),
        Binding("m,M", "last_hunt", "The monster's last move, step by step", False, "M"),
        Binding("l,L", "screen.log", "Every move so far", False, "L"),
        Binding("w,W", "walls", "Wall letters", False, "W"),
    ]
    shows_walls = var(False, init=False)

    def compose(self) -> ComposeResult:
        self._boards = dungeon, tiles, standings, queue = Dungeon(), Tiles(), Standings(), Queue()
        yield from (EntryWidget(id="idle"), LookingEntry(id="looking"))
        yield from (LayingEntry(), MovingEntry(), DrawingEntry())
        panel = Vertical(tiles, MoveLog(compact=True), standings, queue, id="panel")
        yield from (HorizontalGroup(dungeon, panel), StatusLine(), Note())

    def entry_for(self, situation: Situation[View], rng: Random) -> tuple[EntryWidget[Any], Any]:
        if situation.view.building:
            return self.query_one(LayingEntry), Laying.begun(situation)
        if situation.view.monster_to_move:
            return self.query_one(DrawingEntry), Drawing(situation)
        return self.query_one(MovingEntry), Moving(situation)

    def idle_entry(self, situation: Situation[View]) -> tuple[EntryWidget[Any], Any]:
        return self.query_one("#looking", EntryWidget), Looking(situation)

    def scene(self, entry: Entry[View]) -> Scene:
        return scene(entry)

    def paint(self, scene: Scene, status: Status) -> None:
        for each in self._boards:
            each.value = scene._replace(all_walls=self.shows_walls)
        self.set_class(scene.floor.building, "-building")
        self.set_class(len(scene.cast.names) > 3, "-crowded")

    def frames(self, situation: Situation[View], before: View) -> Sequence[Frame[Scene]]:
        return animation.frames(situation, before)

    def steps(self, situation: Situation[View]) -> Sequence[Frame[Scene]]:
        return animation.steps(situation)

    def chance_colour(self, situation: Situation[View]) -> int:
        return COLOURS[MONSTER.of(situation.setup).colour][0]

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action == "walls" or isinstance(self.entry, Looking)

    def action_forecast(self) -> None:
        if refusal := forecast_refusal(self.situation):
            self.refuse(refusal)
        else:
            is_on = FORECAST_ON.of(self.situation.setup)
            self.post_message(OptionsChanged({FORECAST_ON.key: not is_on}))

    async def action_last_hunt(self) -> None:
        if self.situation.last_chance:
            await self.run_action("screen.last_chance")
        else:
            self.refuse(NO_HUNT_YET)

    def action_walls(self) -> None:
        self.shows_walls = not self.shows_walls

    def watch_shows_walls(self) -> None:
        self.repaint()

    async def on_option_list_option_selected(self) -> None:
        if self.situation.step is None:
            self.query_one(MoveLog).highlighted = None
            await self.run_action("screen.log")
