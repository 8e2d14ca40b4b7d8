"""The panel beside the dungeon: fitting its lines, a lesson's box, the porch and the log."""

from collections.abc import Iterable
from typing import NamedTuple

from rich.cells import cell_len

from boardgames.games.fearsome.view import board
from boardgames.text import shortened
from boardgames.ui.art.canvas import Canvas
from boardgames.ui.art.palette import BLACK, WHITE
from boardgames.ui.fearsome import news
from boardgames.ui.fearsome.figures import EXTRAS
from boardgames.ui.fearsome.items import SOFT, monster
from boardgames.ui.fearsome.layout import Item, Line, PlacedItem, lay_out, prose, space, word
from boardgames.ui.fearsome.news import WIDE, Detail
from boardgames.ui.fearsome.paths import START_SIGN
from boardgames.ui.fearsome.pieces import FLOOR, MONSTER_GREEN, WALL
from boardgames.ui.fearsome.scene import Scene
from boardgames.ui.fearsome.squares import FloorGeometry
from boardgames.ui.widgets.board import KeyPlace
from boardgames.words import gettext

_PARCHMENT, _FADED_INK = 230, 240
# The panel takes the first of these that fits.
_DETAILS = (
    Detail(5, 5, has_long_forecast=True),
    Detail(3, 4, has_long_forecast=True),
    Detail(2, 4, has_long_forecast=True),
    Detail(2, 3),
    Detail(2, 1),
    Detail(2, 1, "numbers"),
    Detail(2, 1, is_roomy=False),
    Detail(2, 1, "numbers", is_roomy=False),
    Detail(1, 1, "numbers", is_roomy=False),
    Detail(1, 1, "words", is_roomy=False, is_cramped=True),
)


class LogPlace(NamedTuple):
    """A line of the log: the move that leads to this step of the game."""

    step: int


class Panel:
    """Paints the panel once. Lines flow down from the top, and the porch is at the foot."""

    def __init__(self, canvas: Canvas, geometry: FloorGeometry, scene: Scene) -> None:
        self._canvas, self._geometry, self._scene = canvas, geometry, scene
        self._places: dict[tuple[int, int], object] = {}
        self._left, self._bottom = geometry.right + 1, min(canvas.height, geometry.bottom)
        self._room = canvas.width - self._left
        self._padding = int(self._room >= WIDE)
        # The monster's portrait is in the top right corner, if that leaves a column for words.
        self._portrait_rows, self._top_right = 0, canvas.width

    def paint(self) -> dict[tuple[int, int], object]:
        """Paint it, and give the cells that can be clicked, each with what it shows."""
        canvas, geometry, scene = self._canvas, self._geometry, self._scene
        portrait = monster(scene.cast.monster)
        rows, beside = portrait.height, canvas.width - portrait.width - 1
        for detail in filter(self._suits, _DETAILS):
            has_portrait = detail.is_roomy and beside - geometry.margin_at(rows - 4) >= WIDE
            self._portrait_rows = rows if has_portrait else 0
            self._top_right = beside if has_portrait else canvas.width
            waiting, porch_rows = self._waiting(detail)
            porch = self._bottom - porch_rows - 1 if waiting else self._bottom
            note, top = self._note(detail) if scene.note else ([], 0)
            placed, end = self._lines(detail, top, porch)
            if end <= porch:
                break
        if has_portrait:
            portrait.paint(canvas, beside + 1, 0)
        self._paint_parchment(min(top - 1, porch) if note else -1)
        self._show([*note, *placed], porch)
        if waiting:
            self._paint_porch(porch)
            self._show([(x, porch + 1 + y, item) for x, y, item in waiting], self._bottom)
        if self._padding and not scene.is_bare:
            above, below = range(end + 1, porch), range(self._bottom + 1, canvas.height)
            self._paint_log(max(above, below, key=len))
        self._paint_speaker()
        return self._places

    def _suits(self, detail: Detail) -> bool:
        """Only a wide panel has the players' portraits and the larger tiles."""
        if detail.card_rows == 5:
            return self._geometry.height == 4
        if detail.card_rows == 3:
            return self._room >= 2 * WIDE
        return self._room >= WIDE or detail.player_rows == 1

    def _edges(self, first: int, last: int) -> tuple[int, int]:
        """Lines keep to one column for as long as the wall lets them."""
        geometry = self._geometry
        column = self._top_right - (32 if geometry.height == 4 else 24)
        left = max(geometry.margin_at(last) + 1, min(column, self._left))
        left = self._left if first >= 4 * geometry.height - 2 else left
        return left, self._top_right if first < self._portrait_rows else self._canvas.width

    def _show(self, placed: Iterable[PlacedItem], bottom: int) -> None:
        for x, y, item in placed:
            if y + item.height <= bottom:
                item.paint(self._canvas, x, y)
                for row in range(y, y + item.height) if item.place is not None else ():
                    self._places |= {(x + across, row): item.place for across in range(item.width)}

    def _waiting(self, detail: Detail) -> tuple[list[PlacedItem], int]:
        """Large numbers need every column. Whole large tokens keep away from those on the floor."""
        height, right = self._geometry.height, self._canvas.width
        left = self._left + (0 if height == 2 else -1 if detail.waiting == "numbers" else 1)
        lines = news.waiting(self._scene, detail, height, right - left)
        return lay_out(lines, lambda *_: (left, right))

    def _note(self, detail: Detail) -> tuple[list[PlacedItem], int]:
        """A lesson's words, and the first row below their parchment."""

        def edges(first: int, last: int) -> tuple[int, int]:
            left, right = self._edges(first, last)
            return left + self._padding, right - self._padding

        note, task = self._scene.note, self._scene.task if detail.is_roomy else ""
        lines = [prose(task, _FADED_INK), space(int(bool(task))), prose(note, BLACK)]
        placed, end = lay_out(lines, edges, self._padding)
        return placed, end + 1

    def _lines(self, detail: Detail, top: int, porch: int) -> tuple[list[PlacedItem], int]:
        """The headlines and the players, and the first row that is left free."""
        scene, height = self._scene, self._geometry.height
        upper, lower = [*news.headlines(scene, detail)], list[Line]()
        if scene.floor.building:
            lower += news.floor_tiles(scene, height)
        elif not scene.is_bare and (self._padding or not scene.note):
            lower += news.standings(scene, detail, self._room)
        # A narrow panel is widest at the top, in the cut corner.
        (lower if self._padding else upper).extend(news.risks(scene, detail))
        placed, end = lay_out(upper, self._edges, top)
        if not lower:
            return placed, end
        # Below the cut corner if there is room, so that they stay put as the headlines change.
        highest = max(end, self._portrait_rows)
        start = max(highest, 4 * height, end + 1)
        more, end = lay_out(lower, self._edges, start)
        if end > porch:
            more, end = lay_out(lower, self._edges, max(highest, start - (end - porch)))
        return placed + more, end

    def _paint_parchment(self, rows: int) -> None:
        """It follows the wall, and ends half a row below the words."""
        for y in range(rows + 1):
            left, right = self._edges(y, y)
            left, top = left - (not self._padding), max(2 * y, self._padding)
            bottom = min(2 * y + 2, 2 * rows + 1)
            self._canvas.block(left, top, right - left, bottom - top, _PARCHMENT)

    def _paint_porch(self, top: int) -> None:
        canvas, wall = self._canvas, self._geometry.right - 1
        door = self._geometry.square(canvas, board.ENTRANCE)
        canvas.fill(wall, top, canvas.width, self._bottom - top + 1, WALL)
        canvas.fill(wall + 1, top + 1, canvas.width, self._bottom - top - 1, FLOOR)
        canvas.fill(wall, door.y, 1, door.height, FLOOR)
        canvas.text(wall, door.lower, "◄", WHITE)
        canvas.text(self._left, top, START_SIGN, WHITE)

    def _paint_log(self, rows: range) -> None:
        """The latest moves. In a replay, those on both sides of the one that is shown."""
        canvas, scene, room = self._canvas, self._scene, self._room - 2
        if len(rows) > 3 and scene.log:
            canvas.text(self._left, rows[0], gettext("Moves"), SOFT, bold=False)
            rows = rows[1:]
        last = len(scene.log) if scene.step is None else max(scene.step + len(rows) // 2, len(rows))
        steps = range(1, min(last, len(scene.log)) + 1)
        for y, step in zip(rows, steps[max(0, len(steps) - len(rows)) :], strict=False):
            line = scene.log[step - 1]
            colour = MONSTER_GREEN if line.seat is None else scene.cast.inks[line.seat]
            text = line.text if cell_len(line.text) <= room else shortened(line.brief, room)
            paper = WHITE if step == scene.step else colour if line.stands_out else None
            canvas.text(self._left, y, "●", colour)
            item = word(text, None if paper else SOFT, paper)._replace(place=LogPlace(step))
            self._show([(self._left + 2, y, item)], canvas.height)

    def _paint_speaker(self) -> None:
        """It goes in the floor's other cut corner, at the bottom left."""
        icon = EXTRAS.sprite("speaker-on" if self._scene.is_sound_on else "speaker-off")
        self._canvas.fill(0, self._bottom - 2, icon.width + 2, 3, self._canvas.paper)
        item = Item(icon.width, 2, lambda on, x, y: on.put(x, 2 * y, icon), KeyPlace("asterisk"))
        self._show([(1, self._bottom - 2, item)], self._bottom)
