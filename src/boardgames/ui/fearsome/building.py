"""Laying the floor tiles of the experienced game."""

from __future__ import annotations

from collections import Counter
from functools import partial
from typing import TYPE_CHECKING

from boardgames.core.common import IllegalMove
from boardgames.core.fearsome import board, placing
from boardgames.core.fearsome.bot import hints
from boardgames.core.fearsome.model import Placement
from boardgames.ui import chrome
from boardgames.ui.drawing.canvas import Pen
from boardgames.ui.drawing.palette import BLACK, WHITE
from boardgames.ui.fearsome.floor import FloorPage
from boardgames.ui.fearsome.legend import paint_legend
from boardgames.ui.fearsome.panel import Panel
from boardgames.ui.fearsome.scene import Scene
from boardgames.ui.page import Command
from boardgames.ui.table import history_commands
from boardgames.wording import fearsome as wording

if TYPE_CHECKING:
    from boardgames.ui.fearsome.table import FearsomeTable


class BuildingPage(FloorPage):
    def __init__(self, table: FearsomeTable, seat: int) -> None:
        super().__init__(table)
        self._seat, self._position = seat, table.session.position
        self._left = Counter(self._position.setting.unplaced)
        self._tile, self._turns = next(iter(self._left)), 0
        free = [way.at for way in placing.placements(self._position, self._tile)]
        self.cursor = min(free or board.SQUARES, key=lambda at: abs(at - table.building_site))

    @property
    def _placement(self) -> Placement:
        ways = placing.directions(self._tile)
        return Placement(self._tile, self.cursor or 0, ways[self._turns % len(ways)])

    def own_commands(self) -> list[Command]:
        table = self.table
        turnable = len(placing.directions(self._tile)) > 1
        return [
            Command("enter", "Place", self._place, spends=True),
            Command("tab", "Other tile", self._next_tile),
            *[Command("r", "Rotate", self._rotate, alias="right_click")] * turnable,
            Command("s", "Scatter all", self._scatter, spends=True),
            *[Command("!", "Hint", self._hint, in_menu=True)] * table.session.hints_allowed,
            *history_commands(table.undo, table.redo),
        ]

    def steer(self, key: str) -> bool:
        return self.move_cursor(key, board.EXIT)

    def place_clicked(self, place: int) -> None:
        if place in board.NAMES:
            self.cursor = place
            if self.shell.gate.second_click(place):
                self._place()

    def _choose(self, tile: str) -> None:
        self._tile = tile

    def _next_tile(self) -> None:
        tiles = list(self._left)
        self._tile = tiles[(tiles.index(self._tile) + 1) % len(tiles)]

    def _rotate(self) -> None:
        self._turns += 1

    def _place(self) -> None:
        self.table.building_site = self._placement.at
        try:
            self.table.commit(self._placement)
        except IllegalMove as error:
            self.trouble = str(error)

    def _scatter(self) -> None:
        self.table.session.scatter()
        self.table.news = "The tiles are scattered."
        self.table.advance()

    def _hint(self) -> None:
        advice = hints.advise(self.table.session.state, self.table.session.rng("hint"))
        if isinstance(way := advice.move, Placement):
            self._tile, self.cursor = way.tile, way.at
            self._turns = placing.directions(way.tile).index(way.direction)
            self.table.news = f"Try this: {wording.hint(advice)}."

    def scene(self) -> Scene:
        placement = self._placement
        covered = placing.footprint(placement) & board.FLOOR
        if placing.placement_fault(self._position, placement):
            return Scene(
                self._position, alarm=covered & ~board.BIT[placement.at], cursor=self.cursor
            )
        return Scene(placing.lay(self._position, placement), cursor=self.cursor)

    def aside(self) -> str:
        return wording.progress(self._position)

    def talk(self) -> chrome.Talk:
        name, tile = self.table.cast.names[self._seat], wording.TILE_NAMES[self._tile]
        prompt = f"{name}: move the {tile} with the arrows, then Enter."
        if self.shell.gate.is_selected(self.cursor):
            prompt = f"{name}: click there again to place the {tile}."
        fault = placing.placement_fault(self._position, self._placement)
        return chrome.Talk(
            prompt, self.table.colour(self._seat), self.table.news, fault or self.description()
        )

    def paint_panel(self, panel: Panel, scene: Scene, pictures: bool) -> None:
        canvas = panel.canvas
        panel.text("Tiles to place", Pen(canvas.theme.accent, bold=True))
        for tile, count in self._left.items():
            area, chosen = panel.take(1), tile == self._tile
            pen = Pen(BLACK, WHITE, bold=True, stands_out=True) if chosen else Pen(canvas.theme.ink)
            canvas.write(
                area.x,
                area.row,
                f"{'▸' if chosen else ' '}{count} {wording.TILE_NAMES[tile]} ",
                pen,
            )
            canvas.on_click(area, partial(self._choose, tile))
        panel.gap(always=True)
        panel.text("In a hurry? S scatters all the rest.", Pen(canvas.theme.faint))
        panel.gap(always=True)
        paint_legend(panel, scene.position, pictures)
