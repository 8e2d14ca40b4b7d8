"""The dungeon as a widget."""

from functools import lru_cache

from boardgames.games.fearsome.telling.wording import COLUMN_NAMES
from boardgames.games.fearsome.view import board
from boardgames.ui.art.canvas import Canvas
from boardgames.ui.art.palette import BLACK, ORANGE, RED, WHITE, Graphics, readable
from boardgames.ui.fearsome import comparison, pieces
from boardgames.ui.fearsome.margin import WALL, Margin
from boardgames.ui.fearsome.paths import EXIT_SIGN, PathPainter
from boardgames.ui.fearsome.pieces import (
    DAY,
    MONSTER_GREEN,
    WIDTH_WITH_MARGIN,
    FloorGeometry,
    Square,
)
from boardgames.ui.fearsome.portrait import DUNGEON_ART
from boardgames.ui.fearsome.scene import Scene
from boardgames.ui.widgets.board import Board

_FLOOR, _LIT, _IN_SIGHT, _ON_WALL = (235, 236), (238, 239), 22, 189


class Dungeon(Board[Scene]):
    """The floor and its margin.

    A player can point at the squares, the exit, and the tokens and floor tiles in the margin.
    """

    _margin_places: dict[tuple[int, int], object] = {}

    @property
    def geometry(self) -> FloorGeometry:
        return FloorGeometry.fitting(*self.size)

    def place_at(self, x: int, y: int) -> object:
        return self._margin_places.get((x, y), self.geometry.place_at(x, y))

    def paint(self, canvas: Canvas, value: Scene) -> None:
        geometry = self.geometry
        bare = _bare_dungeon(geometry, canvas.width, canvas.height, canvas.paper, canvas.graphics)
        canvas.paste(0, 0, bare)
        has_margin = canvas.width >= WIDTH_WITH_MARGIN
        self._margin_places = Margin(canvas, geometry, value).paint() if has_margin else {}
        painter = FloorPainter(canvas, geometry, value)
        painter.paint_walls()
        painter.paint()
        if value.comparison:
            comparison.paint_tags(canvas, geometry, value.comparison, painter.taken)


@lru_cache(maxsize=1)
def _bare_dungeon(
    geometry: FloorGeometry, width: int, height: int, paper: int, graphics: Graphics
) -> Canvas:
    """The walls and the empty floor, which are the same in every scene."""
    canvas = Canvas(width, height, paper, graphics)
    squares = {at: geometry.square(canvas, at) for at in board.SQUARES}
    for _, x, y, across, down in squares.values():
        canvas.fill(x - 2, y - 1, across + 3, down + 2, WALL)
    for at, square in squares.items():
        bare_floor(square, at)
    squares[board.EXIT].draw(DUNGEON_ART["chequers"])
    for at in board.SQUARES:
        for x, y, text in _coordinates(canvas, geometry, *board.column_and_row(at)):
            canvas.text(x, y, text, readable(_ON_WALL, canvas.paper_at(x, y)), bold=False)
    return canvas


def _coordinates(
    canvas: Canvas, geometry: FloorGeometry, column: int, row: int
) -> list[tuple[int, int, str]]:
    """A column's letter and a row's number, each with its place on the wall."""
    top = next(each for each in range(board.ROWS) if board.is_floor(column, each))
    first = next(each for each in range(board.COLUMNS) if board.is_floor(each, row))
    below, beside = geometry.cell(canvas, column, top), geometry.cell(canvas, first, row)
    return [
        (max(len(EXIT_SIGN) + 1, below.middle), max(0, below.y - 1), f"{COLUMN_NAMES[column]} "),
        (beside.x - 2, beside.upper, f"{row + 1:2}"),
    ]


def bare_floor(square: Square, at: int, shades: tuple[int, int] = _FLOOR) -> None:
    square.fill(shades[sum(board.column_and_row(at)) % 2])
    if square.canvas.graphics.colours < 256:
        square.write(square.upper, ".", 244)


class FloorPainter:
    """Paints a scene's floor in layers, so that what matters most lies on top."""

    def __init__(self, canvas: Canvas, geometry: FloorGeometry, scene: Scene) -> None:
        self._canvas, self._geometry, self._scene = canvas, geometry, scene
        self._paths = PathPainter(canvas, geometry)
        floor = self._floor = scene.floor
        self._tokens = [each for each in floor.position.tokens if each.at in board.NAMES]
        self._people = {floor.position.monster, *(each.at for each in self._tokens)}
        self.taken = {*self._people, *floor.stones, *floor.teleporters}

    def _square(self, at: int) -> Square:
        return self._geometry.square(self._canvas, at)

    def paint(self) -> None:
        scene = self._scene
        self._paint_ground()
        if scene.hunt:
            self._paths.trail(scene.hunt.path)
        self._paint_reach()
        if scene.forecast:
            self._paths.carpet(scene.forecast.path)
        self._paths.route(scene.route, scene.cast.shades[scene.mover].bright)
        if scene.comparison:
            comparison.paint_routes(self._paths, scene.comparison)
        self._paint_things()
        self._paint_monster()
        self._paint_tokens()
        if scene.comparison:
            comparison.paint_ends(self._canvas, self._geometry, scene.comparison, scene.cast)
        self._paint_marks()

    def _paint_ground(self) -> None:
        scene, pools = self._scene, self._floor.pools
        for at in board.NAMES.keys() & (scene.hand.reach if scene.hand else ()):
            bare_floor(self._square(at), at, _LIT)
        for at in scene.hunt.sight if scene.hunt else ():
            self._square(at).fill(_IN_SIGHT)
        for at in pools:
            dry_sides = tuple(board.NEXT[way][at] not in pools for way in board.COMPASS)
            pieces.puddle(self._square(at), dry_sides)
        for at in scene.tile.squares if scene.tile and not scene.tile.fits else ():
            self._square(at).fill(RED)

    def _paint_reach(self) -> None:
        scene = self._scene
        for at, catches in scene.hand.reach.items() if scene.hand else ():
            if catches:
                pieces.risk(self._square(at), catches, len(self._floor.tiles))
            elif at in board.NAMES and at not in self.taken and at not in scene.route:
                self._square(at).draw(DUNGEON_ART["stepping"])
        for at in scene.stars:
            self._square(at).draw(DUNGEON_ART["star"])

    def _paint_things(self) -> None:
        scene, floor = self._scene, self._floor
        for piece in scene.hunt.caught if scene.hunt else ():
            if piece.at not in self.taken and not (scene.hand and piece.at in scene.hand.reach):
                pieces.catch(self._square(piece.at), piece, scene.cast)
        for at, kind in floor.stones.items():
            pieces.stone(self._square(at), kind)
            if scene.hand and scene.hand.reach.get(at):
                pieces.endangered(self._square(at))
        for at, tile in floor.teleporters.items():
            pieces.teleporter(self._square(at), tile)

    def _paint_monster(self) -> None:
        """Its limbs and arrows stick out of its square, so they are left out beside a piece."""
        at, facing = self._floor.position.monster, self._floor.position.facing
        if at not in board.NAMES:
            return
        square, design = self._square(at), self._scene.cast.monster
        for side in board.COMPASS:
            if side != facing and board.NEXT[side][at] not in {*self.taken, board.WALL}:
                pieces.limbs(square, design, side)
        if board.NEXT[facing][at] not in self._people:
            pieces.pointer(square, facing, MONSTER_GREEN)
        pieces.monster(square, design, facing)

    def _paint_tokens(self) -> None:
        scene, held = self._scene, self._scene.hand.token if self._scene.hand else None
        for piece in sorted(self._tokens, key=lambda each: each == held):
            square = self._square(piece.at)
            if piece in scene.pickable:
                pieces.pickable(square, piece, scene.cast)
            elif scene.comparison and piece.at != scene.comparison.reason.victim:
                # Dim the tokens that the review is not about, so that its moves stand out.
                pieces.token(square, piece, scene.cast.in_shadow(), is_held=True)
            else:
                pieces.token(square, piece, scene.cast, piece == held)

    def _paint_marks(self) -> None:
        scene = self._scene
        if scene.cursor is not None and scene.cursor in board.NAMES:
            is_far = scene.hand is not None and scene.cursor != scene.hand.token.at
            pieces.brackets(self._square(scene.cursor), ORANGE if is_far else WHITE)
        for piece in scene.endangered:
            pieces.endangered(self._square(piece.at))
        for piece in scene.hand.saved if scene.hand else ():
            pieces.saved(self._square(piece.at))
        if forecast := scene.forecast:
            self._paths.step_numbers(forecast.path, self._people)
            self._paths.stops(forecast, self._people)
        walk = forecast or scene.hunt or (scene.comparison and scene.comparison.reason)
        self._paths.wall_tags(walk.path if walk else ())
        for at in board.SQUARES if scene.all_walls else ():
            for way in (way for way in board.COMPASS if board.NEXT[way][at] == board.WALL):
                self._paths.tag(at, way, board.wall_letter(at, way), pieces.CARD)

    def paint_walls(self) -> None:
        """The exit, and the coordinates of the monster in green and of the cursor in white."""
        canvas, scene, door = self._canvas, self._scene, self._square(board.EXIT)
        paper = WHITE if scene.hand and board.ESCAPED in scene.hand.reach else DAY
        canvas.fill(0, 0, 2, door.lower, paper)
        canvas.text(0, door.lower, "◄━", BLACK, paper)
        canvas.text(0, door.upper, " 1", BLACK, bold=False)
        for at, lit in (self._floor.position.monster, MONSTER_GREEN), (scene.cursor, WHITE):
            if at is not None and at in board.NAMES:
                for label in _coordinates(canvas, self._geometry, *board.column_and_row(at)):
                    canvas.text(*label, BLACK, lit)
        canvas.text(0, 0, EXIT_SIGN, BLACK, paper)
