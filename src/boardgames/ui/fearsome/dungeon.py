"""The dungeon as a widget."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from textual.geometry import Size

from boardgames.games.fearsome.view import board
from boardgames.games.fearsome.wording import COLUMN_NAMES
from boardgames.ui.art.canvas import Canvas
from boardgames.ui.art.palette import BLACK, GREEN, ORANGE, RED, WHITE
from boardgames.ui.fearsome import pieces, sprites
from boardgames.ui.fearsome.pieces import ARROWS, TRIANGLES, Square
from boardgames.ui.fearsome.portrait import COLOURS
from boardgames.ui.fearsome.scene import Scene
from boardgames.ui.widgets.board import Board

FLOOR, WALL, MORTAR, LABEL = (235, 236), 95, 52, 230
_BENDS = {(1, 3): "━", (0, 2): "┃", (1, 2): "┏", (2, 3): "┓", (0, 1): "┗", (0, 3): "┛"}
_TORCHES = ((14, 0), (1, 9))


class Geometry(NamedTuple):
    """A square's size and the walls' thickness, in cells. With no `top`, letters lie on row 1."""

    width: int
    height: int
    left: int
    top: int
    right: int
    bottom: int

    @classmethod
    def for_window(cls, window: Size) -> "Geometry":
        """The largest that leaves room for the panel and the status."""
        is_wide = window.width >= 118
        across = max(4, (window.width - (38 if is_wide else 16)) // board.COLUMNS)
        height = max(2, min((window.height - 5) // board.ROWS, across // 2))
        spare = window.height - 1 - height * board.ROWS
        width = min(across, 2 * height + 1)
        return cls(width, height, 2 + is_wide, int(spare > 0), 1 + is_wide, int(spare > 4))

    @property
    def size(self) -> Size:
        return Size(
            self.left + self.width * board.COLUMNS + self.right,
            self.top + self.height * board.ROWS + self.bottom,
        )

    def cell(self, canvas: Canvas, column: int, row: int) -> Square:
        x, y = self.left + column * self.width, self.top + row * self.height
        return Square(canvas, x, y, self.width, self.height)

    def square(self, canvas: Canvas, at: int) -> Square:
        return self.cell(canvas, *board.column_and_row(at))


class Dungeon(Board[Scene]):
    """Its places are the squares, and ESCAPED for the wall round the exit."""

    @property
    def geometry(self) -> Geometry:
        return Geometry.for_window(self.app.size)

    def get_content_width(self, container: Size, viewport: Size) -> int:
        return self.geometry.size.width

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return self.geometry.size.height

    def place_at(self, x: int, y: int) -> int | None:
        geometry = self.geometry
        column, row = (x - geometry.left) // geometry.width, (y - geometry.top) // geometry.height
        if board.is_floor(column, row):
            return board.square_at(column, row)
        return board.ESCAPED if column <= 0 and row <= 0 else None

    def paint(self, canvas: Canvas, value: Scene) -> None:
        _paint_walls(canvas, self.geometry)
        painter = FloorPainter(canvas, self.geometry, value)
        painter.paint(board.SQUARES)
        painter.paint_edges()


_walls: dict[object, Canvas] = {}


def _paint_walls(canvas: Canvas, geometry: Geometry) -> None:
    """The walls and the bare floor never change, so the last ones drawn are kept."""
    if (key := (geometry, canvas.graphics, canvas.width, canvas.height)) not in _walls:
        _walls.clear()
        walls = _walls[key] = Canvas(canvas.width, canvas.height, WALL, canvas.graphics)
        course = "┴─┬─" if geometry.height == 2 else "┴───┬───"
        for y in range(geometry.top, geometry.top + board.ROWS * geometry.height):
            bricks = course * geometry.size.width
            shifted = bricks[y * len(course) // 2 :][: board.COLUMNS * geometry.width]
            walls.text(geometry.left, y, shifted, MORTAR if canvas.graphics.pictures else 137)
        for at in board.SQUARES:
            bare_floor(geometry.square(walls, at), at)
        for column, row in _TORCHES:
            torch = geometry.cell(walls, column, row)
            walls.draw(torch.x + 1, torch.y + 1, sprites.TORCH, sprites.INKS)
    canvas.rows = [row.copy() for row in _walls[key].rows]


def bare_floor(square: Square, at: int) -> None:
    square.fill(FLOOR[sum(board.column_and_row(at)) % 2])
    if square.canvas.graphics.colours < 256:
        square.write(0, ".", 244)


def _way(source: int, target: int) -> int:
    (column, row), (to_column, to_row) = map(board.column_and_row, (source, target))
    if row == to_row:
        return board.EAST if to_column > column else board.WEST
    return board.SOUTH if to_row > row else board.NORTH


class FloorPainter:
    """Paints a scene, from what lies lowest to what matters most."""

    def __init__(self, canvas: Canvas, geometry: Geometry, scene: Scene) -> None:
        self._canvas, self._geometry, self._scene = canvas, geometry, scene
        floor = self._floor = scene.floor
        self._tokens = [each for each in floor.position.tokens if each.at in board.NAMES]
        self._taken = {*floor.stones, *floor.teleporters, *(each.at for each in self._tokens)}
        self._taken.add(floor.position.monster)

    def _square(self, at: int) -> Square:
        return self._geometry.square(self._canvas, at)

    def paint(self, squares: tuple[int, ...]) -> None:
        self._paint_ground(squares)
        self._paint_tracks()
        self._paint_fixtures()
        self._paint_reach()
        self._paint_tokens()
        self._paint_flags()

    def _paint_ground(self, squares: tuple[int, ...]) -> None:
        scene, pools = self._scene, self._floor.pools
        for at in {*scene.reach, *scene.footprint}.intersection(squares):
            self._square(at).fill(pieces.LIT if scene.fits else RED)
        for at in scene.look.sight if scene.look else ():
            if at not in scene.reach:
                self._square(at).fill(pieces.BEAM)
        for at in pools:
            pieces.pool(self._square(at), "")
        for at in pools:
            if not {board.NEXT[board.WEST][at], board.NEXT[board.NORTH][at]} & pools:
                square = self._square(at)
                has_room = square.width > 4 or board.NEXT[board.EAST][at] in pools
                words = "BLOOD" if has_room else "SLIP"
                self._canvas.text(square.x, square.middle, words, 224, pieces.BLOOD)
        if board.EXIT in squares:
            door = self._square(board.EXIT)
            door.fill(GREEN if board.ESCAPED in scene.reach else 153)
            door.write(1, "─" * door.width)
            door.write(0 if self._geometry.top else 1, "EXIT")

    def _paint_tracks(self) -> None:
        scene, position = self._scene, self._floor.position
        marks: dict[int, tuple[str, int]] = {}
        for at in scene.look.sight if scene.look else ():
            way = _way(position.monster, at)
            is_ahead = way == position.facing
            marks[at] = TRIANGLES[way] * (1 + is_ahead), 155 if is_ahead else 73
        for source, target in pairwise(at for at in scene.trail if at in board.NAMES):
            marks[source] = ARROWS[_way(source, target)], scene.cast.shades[scene.mover].bright
        for at, (mark, ink) in marks.items():
            if at not in self._taken and at not in scene.reach:
                self._square(at).write(0, mark, ink)
        for at, way in scene.path.steps:
            if at not in self._taken:
                light = COLOURS[scene.cast.monster.colour][1]
                self._square(at).write(1, ARROWS[way] * 2, light)
        for piece in scene.caught:
            if piece.at not in self._taken:
                pieces.catch(self._square(piece.at), piece, scene.cast)

    def _paint_reach(self) -> None:
        scene = self._scene
        for at, catches in scene.reach.items():
            if at in board.NAMES and at not in self._taken:
                if catches:
                    pieces.danger(self._square(at), catches, len(self._floor.tiles))
                elif at not in scene.route and at != board.EXIT:
                    self._square(at).draw(sprites.STEPPING)
        if scene.hand:
            for x, y, char in self._line([at for at in scene.route if at in board.NAMES]):
                self._canvas.text(x, y, char, scene.cast.shades[scene.hand.seat].bright)
        for at in scene.stars:
            self._square(at).draw(sprites.STAR)

    def _line(self, route: list[int]) -> Iterator[tuple[int, int, str]]:
        """A line through the squares, from a dot where it began."""
        links: dict[tuple[int, int], set[int]] = {}
        for source, target in pairwise(route):
            start, end, way = self._square(source), self._square(target), _way(source, target)
            x, y = start.x + (start.width - 1) // 2, start.middle
            for _ in range(abs(end.x - start.x) + abs(end.y - start.y)):
                links.setdefault((x, y), set()).add(way)
                x, y = x + (0, 1, 0, -1)[way], y + (-1, 0, 1, 0)[way]
                links.setdefault((x, y), set()).add((way + 2) % 4)
        for (x, y), ways in links.items():
            yield x, y, _BENDS.get((min(ways), max(ways)), "●")

    def _paint_fixtures(self) -> None:
        scene, floor = self._scene, self._floor
        for at, kind in floor.stones.items():
            pieces.stone(self._square(at), kind)
        for at, tile in floor.teleporters.items():
            pieces.teleporter(self._square(at), tile)
        position = floor.position
        if position.monster in board.NAMES:
            pieces.monster(self._square(position.monster), scene.cast.monster, position.facing)

    def _paint_tokens(self) -> None:
        scene = self._scene
        seen = {sighting.token.at for sighting in scene.look.seen} if scene.look else set()
        for piece in sorted(self._tokens, key=lambda each: each == scene.hand):
            is_held = piece == scene.hand
            pieces.token(self._square(piece.at), piece, scene.cast, piece.at in seen, is_held)

    def _paint_flags(self) -> None:
        scene = self._scene
        endangered = {at for at, catches in scene.reach.items() if catches} & self._taken
        for at in endangered | {piece.at for piece in scene.risks}:
            self._square(at).flag("!", ORANGE)
        for at, tiles in scene.stops.items():
            square = self._square(at)
            words = ",".join(tile.replace(" hits", "h").replace(" hit", "h") for tile in tiles)
            colour = COLOURS[scene.cast.monster.colour][0]
            line = square.y + (square.height - 1) * (at not in self._taken)
            self._canvas.text(square.x, line, words[: square.width], paper=colour)
        if scene.cursor in board.NAMES:
            pieces.cursor(self._square(scene.cursor), WHITE if scene.fits else ORANGE)

    def paint_edges(self) -> None:
        canvas, geometry, scene = self._canvas, self._geometry, self._scene
        lit = board.column_and_row(scene.cursor) if scene.cursor in board.NAMES else (-1, -1)
        for row in range(board.ROWS):
            pen = (BLACK, WHITE) if row == lit[1] else (LABEL, WALL)
            canvas.text(0, geometry.cell(canvas, 0, row).middle, f"{row + 1:2}", *pen)
        for column, letter in enumerate(COLUMN_NAMES):
            pen = (BLACK, WHITE) if column == lit[0] else (LABEL, WALL)
            square = geometry.cell(canvas, column, 0)
            # On the floor, the first cell of a square is the one that pieces can best spare.
            canvas.text(square.x + square.width // 2 * geometry.top, 0, letter, *pen)
        door, gate = self._square(board.EXIT), self._square(board.ENTRANCE)
        doorway = GREEN if board.ESCAPED in scene.reach else 153
        canvas.text(0, door.middle + 1, "◄".ljust(geometry.left, "─"), BLACK, doorway)
        canvas.text(gate.x + gate.width, gate.middle + 1, "◄" * geometry.right, BLACK, WHITE)
        self._paint_wall_letters()

    def _paint_wall_letters(self) -> None:
        scene = self._scene
        for at in board.SQUARES if scene.all_walls else ():
            for way in board.COMPASS:
                if board.NEXT[way][at] == board.WALL:
                    self._tag(at, way, board.wall_letter(at, way), 223)
        colour = COLOURS[scene.cast.monster.colour][0]
        for letter, source, way in scene.path.crossings:
            self._tag(source, way, letter + TRIANGLES[way], colour)
            self._tag(board.opposite(source), (way + 2) % 4, letter + TRIANGLES[way], colour)

    def _tag(self, at: int, side: int, text: str, paper: int) -> None:
        """Write on the wall beside a square, or on the square's edge where no wall is drawn."""
        canvas, x, y, width, height = self._square(at)
        spots = ((x, y - 1), (x + width, y), (x, y + height), (x - len(text), y + height - 1))
        left, top = spots[side]
        left, top = min(left, canvas.width - len(text)), max(0, min(top, canvas.height - 1))
        canvas.text(left + (top == 0 and not self._geometry.top), top, text, BLACK, paper)
