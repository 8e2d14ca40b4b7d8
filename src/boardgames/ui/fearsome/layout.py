"""The dungeon with its panel, as a game and a replay both lay it out."""

from textual.app import ComposeResult
from textual.containers import HorizontalGroup, Vertical

from boardgames.ui.fearsome.dungeon import Dungeon
from boardgames.ui.fearsome.panels import Key, Queue, Standings, Tiles
from boardgames.ui.fearsome.scene import Scene
from boardgames.ui.widgets.key_bar import KeyBar
from boardgames.ui.widgets.move_log import MoveLog


class DungeonAndPanel(HorizontalGroup):
    """Its `key` is for the screen to put beneath it."""

    def __init__(self) -> None:
        super().__init__()
        self._dungeon, self._keys = Dungeon(), KeyBar(rows=4, id="panel-keys")
        self._panels = Tiles(), Standings(), Queue()
        self.key = Key()

    def compose(self) -> ComposeResult:
        tiles, standings, queue = self._panels
        yield self._dungeon
        # The standings lie below the log, where a long note cannot reach them.
        yield Vertical(tiles, MoveLog(compact=True), standings, self._keys, queue, id="panel")

    def show(self, scene: Scene) -> None:
        self._dungeon.value = scene
        for panel in self._panels:
            panel.value = scene
        self.key.value = Scene(scene.floor, scene.cast)
        self.set_class(scene.floor.building, "-building")
        self.set_class(len(scene.cast.names) > 3, "-crowded")
        self._keys.rows = 6 if scene.floor.building or len(scene.cast.names) < 3 else 4
