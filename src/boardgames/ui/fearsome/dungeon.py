"""The dungeon as a widget."""

from collections.abc import Iterator
from functools import lru_cache

from boardgames.games.fearsome.telling.wording import COLUMN_NAMES, risk_level
from boardgames.games.fearsome.view import Token, board
from boardgames.ui.art.canvas import Canvas
from boardgames.ui.art.palette import BLACK, ORANGE, RED, WHITE, Graphics
from boardgames.ui.fearsome import comparison, pieces
from boardgames.ui.fearsome.legend import paint_legend
from boardgames.ui.fearsome.panel import Panel
from boardgames.ui.fearsome.paths import EXIT_SIGN, PathPainter
from boardgames.ui.fearsome.pieces import CARPET, DAY, MONSTER_GREEN, WALL
from boardgames.ui.fearsome.scene import Scene
from boardgames.ui.fearsome.squares import WAYS, FloorGeometry, Square
from boardgames.ui.widgets.board import Board

_ON_WALL, _POINTED_AT = 189, 244


class Dungeon(Board[Scene]):
    """The floor and the panel beside it.

    A player can point at the squares, the exit, and the tokens and floor tiles in the panel.
    """

    _panel_places: dict[tuple[int, int], object] = {}

    @property
    def geometry(self) -> FloorGeometry:
        return FloorGeometry.fitting(*self.size)

    def place_at(self, x: int, y: int) -> object:
        return self._panel_places.get((x, y), self.geometry.place_at(x, y))

    def paint(self, canvas: Canvas, value: Scene) -> None:
        geometry = self.geometry
        paint_room(canvas, geometry, value)
        self._panel_places = {}
        if geometry.has_a_panel(canvas):
            self._panel_places = Panel(canvas, geometry, value).paint()
            paint_legend(canvas, geometry, value)
        FloorPainter(canvas, geometry, value).paint()


def paint_room(canvas: Canvas, geometry: FloorGeometry, scene: Scene) -> None:
    """All that lies under the pieces: the walls, the floor, and the squares that are in reach."""
    floor, reach = scene.floor, scene.hand.reach.items() if scene.hand else ()
    marks = tuple((at, risk_level(catches, len(floor.tiles))) for at, catches in reach)
    size = canvas.width, canvas.height, canvas.paper, canvas.graphics
    canvas.paste(0, 0, _lit_room(size, geometry, floor.pools, marks))


_Size = tuple[int, int, int, Graphics]


@lru_cache(maxsize=1)
def _bare_room(size: _Size, geometry: FloorGeometry, pools: frozenset[int]) -> Canvas:
    """The walls, the floor and the pools, which stay the same all through a game."""
    canvas = Canvas(*size)
    squares = {at: geometry.square(canvas, at) for at in board.SQUARES}
    rock, corner = squares[board.EXIT].sheet.sprite("rock"), geometry.cell(canvas, 4, 7)
    for y in range(2 * corner.y, 2 * geometry.bottom - rock.height + 3, rock.height):
        for x in range(0, corner.x, rock.width):
            canvas.put(x, y, rock)
    for _, x, y, across, down in squares.values():
        canvas.fill(x - 2, y - 1, across + 3, down + 2, WALL)
    for at, square in squares.items():
        paint_ground(square, at, pools)
        for label in _coordinates(canvas, geometry, at):
            canvas.text(*label, _ON_WALL, bold=False)
    return canvas


@lru_cache(maxsize=2)
def _lit_room(
    size: _Size, geometry: FloorGeometry, pools: frozenset[int], marks: tuple[tuple[int, str], ...]
) -> Canvas:
    """The same with a token's reach, which stays the same while it is in hand."""
    canvas = Canvas(*size)
    canvas.paste(0, 0, _bare_room(size, geometry, pools))
    for at, mark in marks:
        if at in board.NAMES:
            paint_ground(square := geometry.square(canvas, at), at, pools, is_lit=True)
            square.mark(mark)
    return canvas


def paint_ground(square: Square, at: int, pools: frozenset[int], is_lit: bool = False) -> None:
    pieces.floor(square, sum(board.column_and_row(at)) % 2 == 1, is_lit)
    if at in pools:
        pieces.puddle(square, [board.NEXT[way][at] not in pools for way in board.COMPASS])
    elif at == board.EXIT or (at == board.ENTRANCE and not is_lit):
        square.stand(square.sheet.sprite("exit" if at == board.EXIT else "entrance"))


def _coordinates(
    canvas: Canvas, geometry: FloorGeometry, at: int
) -> Iterator[tuple[int, int, str]]:
    """A square's letter and its number, each with its place on the wall."""
    column, row = board.column_and_row(at)
    top = next(each for each in range(board.ROWS) if board.is_floor(column, each))
    first = next(each for each in range(board.COLUMNS) if board.is_floor(each, row))
    below, beside = geometry.cell(canvas, column, top), geometry.cell(canvas, first, row)
    yield max(len(EXIT_SIGN), below.middle), max(0, below.y - 1), COLUMN_NAMES[column]
    yield beside.x - 2, beside.upper, f"{row + 1:2}"


class FloorPainter(PathPainter):
    """Paints a scene's paths and pieces in layers, so that what matters most lies on top."""

    def __init__(self, canvas: Canvas, geometry: FloorGeometry, scene: Scene) -> None:
        self._scene, floor = scene, scene.floor
        self._tokens = [each for each in floor.position.tokens if each.at in board.NAMES]
        people = {floor.position.monster, *(each.at for each in self._tokens)}
        taken = {*people, *floor.stones, *floor.teleporters} & board.NAMES.keys()
        super().__init__(canvas, geometry, taken)
        # The squares into which nothing may stick up from the south.
        self._busy = {*self.taken, board.WALL, scene.cursor, *scene.stars}
        self._busy |= {leg.target for leg in scene.forecast.path} if scene.forecast else set()
        self._busy |= {token.at for token in scene.hunt.caught} if scene.hunt else set()

    def paint(self) -> None:
        scene, review = self._scene, self._scene.comparison
        self._paint_ground()
        self._paint_paths()
        self._paint_monster()
        for at, kind in scene.floor.stones.items():
            pieces.stone(self.square(at), kind, bool(scene.hand and scene.hand.reach.get(at)))
        for at, tile in scene.floor.teleporters.items():
            pieces.teleporter(self.square(at), tile)
        if scene.cursor is not None and scene.cursor in board.NAMES:
            self.square(scene.cursor).mark("cursor", w=ORANGE if scene.hand else WHITE)
        for token in sorted(self._tokens, key=lambda each: each == scene.held):
            self._paint_token(token)
        self._paint_walls()
        if scene.all_walls:
            self.wall_letters()
        walk = scene.forecast or scene.hunt or (review and review.reason)
        self.wall_tags(walk.path if walk else ())
        if review:
            comparison.paint_ends(self, review, scene.cast)

    def _paint_ground(self) -> None:
        scene, reach = self._scene, self._scene.hand.reach if self._scene.hand else {}
        # Clear the marks of reach from under the pieces and the route.
        for at in {*self.taken, *scene.route} & reach.keys() & board.NAMES.keys():
            paint_ground(self.square(at), at, scene.floor.pools, is_lit=True)
        for at in scene.hunt.sight if scene.hunt else ():
            self.square(at).fill(CARPET)
        for at in scene.tile.squares if scene.tile and not scene.tile.fits else ():
            self.square(at).fill(RED)
        if scene.hunt:
            self.trail([leg for leg in scene.hunt.path if leg.source not in reach])
        for token in scene.hunt.caught if scene.hunt else ():
            if token.at not in self.taken and token.at not in reach:
                pieces.catch(self.square(token.at), token, scene.cast)

    def _paint_paths(self) -> None:
        scene = self._scene
        if scene.forecast:
            self.carpet(scene.forecast.path)
        if scene.comparison:
            comparison.paint_routes(self, scene.comparison)
        self.route(scene.route, scene.cast.inks[scene.mover])
        for at in scene.stars - self.taken:
            self.square(at).mark("star")
        if scene.forecast:
            self.step_numbers(scene.forecast.path)
            self.stops(scene.forecast)

    def _paint_monster(self) -> None:
        """It goes on first, because its crest and its gaze stick out of its square."""
        scene = self._scene
        at, facing = scene.floor.position.monster, scene.floor.position.facing
        if at not in board.NAMES:
            return
        hunt = scene.hunt if scene.hunt and scene.hunt.face_up else None
        pose = "chomp" if hunt and hunt.is_biting else WAYS[facing]
        pieces.monster(self.square(at), scene.cast.monster, pose, len(hunt.path) if hunt else 0)
        if (ahead := board.NEXT[facing][at]) != board.WALL and ahead not in self.taken:
            self.square(ahead).mark(f"gaze-{WAYS[facing]}")
            self._busy.add(ahead)

    def _paint_token(self, token: Token) -> None:
        scene, square = self._scene, self.square(token.at)
        is_safer = scene.hand and token in scene.hand.saved
        badge = "alarm" if token in scene.endangered else "safer" if is_safer else ""
        is_lit = token in scene.pickable or token == scene.held
        light = WHITE if is_lit else _POINTED_AT if token.at == scene.cursor else None
        has_headroom = board.NEXT[board.NORTH][token.at] not in self._busy
        pieces.token(square, token, scene.cast, badge, light, has_headroom)

    def _paint_walls(self) -> None:
        """The exit, and the coordinates of the monster in green and of the cursor in white."""
        canvas, scene, door = self.canvas, self._scene, self.square(board.EXIT)
        for at, lit in (scene.floor.position.monster, MONSTER_GREEN), (scene.cursor, WHITE):
            if at is not None and at in board.NAMES:
                for label in _coordinates(canvas, self.geometry, at):
                    canvas.text(*label, BLACK, lit)
        paper = WHITE if scene.hand and board.ESCAPED in scene.hand.reach else DAY
        canvas.fill(0, 0, door.x, door.y + door.height, paper)
        canvas.text(0, door.y + door.height - 1, "◄━", BLACK)
        canvas.text(0, door.upper, " 1", BLACK, bold=False)
        canvas.text(0, 0, EXIT_SIGN, BLACK, paper)
