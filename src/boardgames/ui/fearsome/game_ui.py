"""What Fearsome Floors gives the shared screens, with the pictures for its help and set-up."""

from collections.abc import Callable, Iterator
from functools import partial

from rich.cells import cell_len
from textual.geometry import Size
from textual.widget import Widget
from textual.widgets import Label

from boardgames.games.fearsome.options import FLOOR_KIND, MonsterDesign
from boardgames.games.fearsome.telling import diagrams, wording
from boardgames.games.fearsome.telling.wording import HOW_TO_PLAY
from boardgames.games.fearsome.view import FearsomeView, Floor, Token, board, box
from boardgames.ui.art.canvas import Canvas
from boardgames.ui.art.palette import PLAYERS, WHITE
from boardgames.ui.fearsome import animation, pieces
from boardgames.ui.fearsome.area import DungeonArea
from boardgames.ui.fearsome.dungeon import FloorPainter, bare_floor
from boardgames.ui.fearsome.ending import EndingPicture
from boardgames.ui.fearsome.fields import FIELDS
from boardgames.ui.fearsome.margin import WALL, floor_tile
from boardgames.ui.fearsome.paths import EXIT_SIGN, START_SIGN
from boardgames.ui.fearsome.pieces import BLOOD, DAY, RINGS, TURNS, FloorGeometry, Square
from boardgames.ui.fearsome.portrait import DUNGEON_ART
from boardgames.ui.fearsome.scene import Cast, Scene
from boardgames.ui.game_ui import GameUI
from boardgames.ui.widgets.picture import LegendRow, Picture
from boardgames.words import gettext

_PREVIEW_FLOOR = 235, 237
# The players and the monster in help's pictures.
_CAST = Cast(
    ("Ada", "Bo"), ("A", "B"), (PLAYERS["gold"], PLAYERS["pink"]), (None, None), MonsterDesign()
)
_ADA = Token(0, 4, 0, False)
_Paint = Callable[[Square], None]
_token = partial(pieces.token, piece=_ADA, cast=_CAST)
# For each line of the legend, the layers of its picture.
_PICTURES: dict[str, tuple[_Paint, ...]] = {
    "monster": (
        partial(pieces.monster, design=_CAST.monster, facing=board.EAST),
        partial(pieces.pointer, way=board.EAST, ink=pieces.MONSTER_GREEN),
    ),
    "token": (_token,),
    "pickable": (partial(pieces.pickable, piece=_ADA, cast=_CAST),),
    "moved": (partial(pieces.token, piece=_ADA.flipped(0), cast=_CAST),),
    "reach": (lambda square: square.fill(239), lambda square: square.draw(DUNGEON_ART["stepping"])),
    "risky": (partial(pieces.risk, catches=1, tiles=4),),
    "very risky": (partial(pieces.risk, catches=3, tiles=4),),
    "endangered": (_token, pieces.endangered),
    "saved": (_token, pieces.saved),
    "stop": (
        lambda square: square.write(0, "7 ►", pieces.ON_CARPET, pieces.CARPET),
        lambda square: square.write(1, " 8  ", paper=pieces.CARD),
    ),
    "caught": (partial(pieces.catch, piece=_ADA, cast=_CAST),),
    **{kind: (partial(pieces.stone, kind=kind),) for kind in box.STONE_KINDS},
    "pool": (pieces.puddle,),
    "teleporter": (partial(floor_tile, name="teleporter-1"),),
    "wall": (lambda square: square.write(0, "M►", paper=pieces.MONSTER_GREEN),),
}


def _on_floor(layers: tuple[_Paint, ...], canvas: Canvas) -> None:
    canvas.fill(0, 0, canvas.width, canvas.height, 235)
    for paint in layers:
        paint(Square(canvas, 1, 0, 4, 2))


def legend() -> Iterator[Widget]:
    for name, words in wording.LEGEND.items():
        yield LegendRow(partial(_on_floor, _PICTURES[name]), (6, 2), words)


class Diagram(Picture[list[diagrams.Illustration]]):
    """One of the rulebook's examples: a few squares before a move, and the same after it."""

    DEFAULT_CSS = "Diagram { height: auto; }"

    def _geometry(self, sketches: list[diagrams.Illustration]) -> tuple[int, bool]:
        """A square's width, and whether the floors must go one beneath another."""
        columns = sum(sketch.columns for sketch in sketches)
        room = self.app.size.width - 28 - 3 * len(sketches)
        return (5 if 5 * columns <= room else 4), 4 * columns > room

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        sketches = self.value or []
        heights = [2 * sketch.rows + 2 for sketch in sketches]
        return sum(heights) if self._geometry(sketches)[1] else max(heights)

    def paint(self, canvas: Canvas, value: list[diagrams.Illustration]) -> None:
        (width, is_stacked), x, y = self._geometry(value), 0, 0
        for sketch, label in zip(value, (gettext("before"), gettext("after")), strict=True):
            canvas.text(x, y, label)
            canvas.fill(x, y + 1, sketch.columns * width + 2, 2 * sketch.rows + 1, WALL)
            left, top = x + 1 - diagrams.LEFT * width, y + 2 - 2 * diagrams.TOP
            geometry = FloorGeometry(width, 2, left, top)
            for at in sketch.squares:
                bare_floor(geometry.square(canvas, at), at)
            FloorPainter(canvas, geometry, Scene(sketch.floor, _CAST)).paint()
            x, y = (
                (0, y + 2 * sketch.rows + 2) if is_stacked else (x + sketch.columns * width + 3, 0)
            )


class Map(Picture[Floor]):
    """The rulebook's map of the whole floor, small enough to fit beside its list of contents."""

    DEFAULT_CSS = "Map { height: auto; }"

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return board.ROWS + 3

    def paint(self, canvas: Canvas, value: Floor) -> None:
        geometry = FloorGeometry(3, 1, 4, 2)
        canvas.fill(3, 1, 3 * board.COLUMNS + 2, board.ROWS + 2, WALL)
        for at in board.SQUARES:
            square, (column, row) = geometry.square(canvas, at), board.column_and_row(at)
            bare_floor(square, at)
            canvas.text(square.x + 1, 0, wording.COLUMN_NAMES[column])
            canvas.text(0, square.y, f"{row + 1:2}")
            for way, (across, down) in enumerate(((1, -1), (3, 0), (1, 1), (-1, 0))):
                if board.NEXT[way][at] == board.WALL:
                    canvas.text(square.x + across, square.y + down, board.wall_letter(at, way))
            if at in value.stones:
                canvas.text(square.x, square.y, "(#)", paper=248)
            elif at in value.pools:
                canvas.text(square.x, square.y, "~~~", paper=52)
        for at, words, paper in (
            (value.position.monster, " ►►", 76),
            (board.ENTRANCE, gettext("IN "), 231),
        ):
            canvas.text(*geometry.square(canvas, at)[1:3], words, paper=paper)


def diagram(text: str) -> Iterator[Widget]:
    if sketches := diagrams.sketches(text):
        yield Label(diagrams.in_words(sketches[-1].caption, _CAST.names))
        yield Diagram(sketches)
    elif diagrams.is_map(text):
        yield Map(diagrams.basic_floor())
    else:
        yield from legend()


def paint_preview(view: FearsomeView, canvas: Canvas) -> None:
    """The floor in miniature, for set-up. Each square is two cells."""
    left, top = (canvas.width - 2 * board.COLUMNS) // 2, (canvas.height - board.ROWS) // 2
    for at in board.SQUARES:
        column, row = board.column_and_row(at)
        x, y = left + 2 * column, top + row
        canvas.fill(x, y, 2, 1, _PREVIEW_FLOOR[(column + row) % 2])
        if (kind := view.stones.get(at, "")) in TURNS:
            canvas.text(x, y, TURNS[kind][0], WHITE, DUNGEON_ART.inks["d"])
        elif kind:
            canvas.draw(x, y, DUNGEON_ART[f"tiny-{kind}"], DUNGEON_ART.inks)
        elif at in view.teleporters:
            canvas.text(x, y, "()", WHITE, RINGS[view.teleporters[at].pair][0])
        elif at in view.pools:
            canvas.text(x, y, "~~", 131, BLOOD)
        elif canvas.graphics.colours < 256:
            canvas.text(x, y, ".", 244)
    canvas.text(left, top, EXIT_SIGN, paper=DAY)
    canvas.text(
        left + 2 * board.COLUMNS - cell_len(START_SIGN),
        top + board.ROWS - 1,
        START_SIGN,
        paper=WALL,
    )
    if view.building:
        notice = gettext("You lay the tiles")
        canvas.centre(left, top + board.ROWS // 2, 2 * board.COLUMNS, f" {notice} ", paper=WALL)


FEARSOME_UI = GameUI(
    DungeonArea,
    HOW_TO_PLAY,
    ending=EndingPicture,
    steps=animation.steps,
    legend=legend,
    diagram=diagram,
    preview=paint_preview,
    previewed=FLOOR_KIND,
    fields=FIELDS,
)
