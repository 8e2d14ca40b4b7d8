"""What Fearsome Floors gives the shared screens, with the pictures for its help and set-up."""

from collections.abc import Iterator
from functools import partial

from rich.cells import cell_len
from textual.geometry import Offset, Region, Size
from textual.widget import Widget
from textual.widgets import Label

from boardgames.games.challenge import LEARNER, Challenge
from boardgames.games.fearsome.options import FLOOR_KIND, MonsterDesign
from boardgames.games.fearsome.telling import diagrams, wording
from boardgames.games.fearsome.view import FearsomeView, Floor, board
from boardgames.ui.art.canvas import Canvas
from boardgames.ui.fearsome import animation
from boardgames.ui.fearsome.area import DungeonArea
from boardgames.ui.fearsome.dungeon import FloorPainter, paint_room
from boardgames.ui.fearsome.ending import EndingPicture
from boardgames.ui.fearsome.fields import FIELDS
from boardgames.ui.fearsome.figures import EXTRAS
from boardgames.ui.fearsome.legend import Paint, samples
from boardgames.ui.fearsome.paths import EXIT_SIGN, START_SIGN
from boardgames.ui.fearsome.pieces import DAY, FLOOR, WALL
from boardgames.ui.fearsome.scene import Cast, Scene
from boardgames.ui.fearsome.squares import WIDTHS, FloorGeometry, Square
from boardgames.ui.game_ui import GameUI
from boardgames.ui.widgets.picture import LegendRow, Picture
from boardgames.words import gettext

# The pixels along one side of a square of the miniature floor.
_TINY = 3
_ALL_SQUARES = Region(0, 0, board.COLUMNS, board.ROWS)
# The players and the monster in help's pictures.
_CAST = Cast(("Ada", "Bo"), ("A", "B"), (220, 212), ("gold", "pink"), (223, 180), MonsterDesign())


def _paint_sample(paint: Paint, canvas: Canvas) -> None:
    canvas.fill(0, 0, canvas.width, canvas.height, FLOOR)
    paint(Square(canvas, 1, 1, WIDTHS[2], 2))


def legend() -> Iterator[Widget]:
    pictures = samples(_CAST)
    for name, words in wording.LEGEND.items():
        yield LegendRow(partial(_paint_sample, pictures[name]), (6, 3), f"\n{words}")


def _whole_floor(like: Canvas, scene: Scene, geometry: FloorGeometry) -> Canvas:
    canvas = Canvas(geometry.right, geometry.bottom + 1, like.paper, like.graphics)
    paint_room(canvas, geometry, scene)
    FloorPainter(canvas, geometry, scene).paint()
    return canvas


def _paint_part(canvas: Canvas, x: int, y: int, scene: Scene, height: int, part: Region) -> None:
    """Paint a `part` of the floor, which is given in squares, on squares of so many rows."""
    geometry = FloorGeometry(WIDTHS[height], height)
    whole, first = _whole_floor(canvas, scene, geometry), geometry.cell(canvas, part.x, part.y)
    width = min(part.width * first.width, canvas.width - x)
    rows = whole.rows[first.y : first.y + part.height * height]
    for row, cells in zip(canvas.rows[y:], rows if width > 0 else (), strict=False):
        row[x : x + width] = cells[first.x : first.x + width]


class Diagram(Picture[list[diagrams.Illustration]]):
    """One of the rulebook's examples: a few squares before a move, and the same after it."""

    DEFAULT_CSS = "Diagram { height: auto; }"

    def _layout(self, halves: list[diagrams.Illustration]) -> tuple[int, bool]:
        """A square's height, and whether the floors must go one beneath another."""
        columns = sum(half.columns for half in halves)
        room = self.app.size.width - 28 - 3 * len(halves)
        return (3 if WIDTHS[3] * columns <= room else 2), WIDTHS[2] * columns > room

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        height, is_stacked = self._layout(self.value or [])
        heights = [height * half.rows + 3 for half in self.value or []]
        return sum(heights) if is_stacked else max(heights)

    def paint(self, canvas: Canvas, value: list[diagrams.Illustration]) -> None:
        (height, is_stacked), x, y = self._layout(value), 0, 0
        for half, label in zip(value, (gettext("before"), gettext("after")), strict=True):
            across, down = half.columns * WIDTHS[height] + 2, half.rows * height
            canvas.text(x, y, label)
            canvas.block(x, 2 * y + 3, across, 2 * down + 2, WALL)
            part = Region(diagrams.LEFT, diagrams.TOP, half.columns, half.rows)
            _paint_part(canvas, x + 1, y + 2, Scene(half.floor, _CAST), height, part)
            x, y = (0, y + down + 3) if is_stacked else (x + across + 1, 0)


class Map(Picture[Floor]):
    """The rulebook's map of the whole floor, with the letters on its walls."""

    DEFAULT_CSS = "Map { height: 24; }"

    def paint(self, canvas: Canvas, value: Floor) -> None:
        geometry = FloorGeometry.fitting(canvas.width, canvas.height)
        scene = Scene(value, _CAST, all_walls=True)
        paint_room(canvas, geometry, scene)
        FloorPainter(canvas, geometry, scene).paint()


def diagram(text: str) -> Iterator[Widget]:
    if halves := diagrams.illustrations(text):
        yield Label(diagrams.in_words(halves[-1].caption, _CAST.names))
        yield Diagram(halves)
    elif diagrams.is_map(text):
        yield Map(diagrams.basic_floor())
    else:
        yield from legend()


def paint_lesson(canvas: Canvas, challenge: Challenge) -> None:
    """The squares round the learner's tokens, with the star and the monster if they fit."""
    floor, stars = diagrams.start_of(challenge), frozenset(map(board.parse_square, challenge.marks))
    own = [token.at for token in floor.position.tokens if token.seat == LEARNER]
    wanted = [at for at in (*own, *stars, floor.position.monster) if at in board.NAMES]
    spots = [Region(*board.column_and_row(at), 1, 1) for at in wanted]
    for action, height in (
        (Region.from_union(spots[:count]), height)
        for count in range(len(spots), 0, -1)
        for height in (4, 3, 2)
    ):
        across = min(canvas.width // WIDTHS[height], board.COLUMNS)
        down = min(canvas.height // height, board.ROWS)
        if action.width <= across and action.height <= down:
            spare = Offset((across - action.width) // 2, (down - action.height) // 2)
            part = Region(*(action.offset - spare), across, down).translate_inside(_ALL_SQUARES)
            x = (canvas.width - across * WIDTHS[height]) // 2
            y = (canvas.height - down * height) // 2
            _paint_part(canvas, x, y, Scene(floor, _CAST, stars=stars), height, part)
            return


def paint_preview(view: FearsomeView, canvas: Canvas) -> None:
    """The floor for set-up: as it is in play if that fits, and otherwise in miniature."""
    sizes = (FloorGeometry(width, height) for height, width in WIDTHS.items())
    if fitting := [g for g in sizes if g.right <= canvas.width and g.bottom < canvas.height]:
        whole = _whole_floor(canvas, Scene(view, _CAST), fitting[-1])
        canvas.paste((canvas.width - whole.width) // 2, (canvas.height - whole.height) // 2, whole)
    else:
        _paint_miniature(view, canvas)
    if view.building:
        notice = gettext("You lay the tiles")
        canvas.centre(0, canvas.height // 2, canvas.width, f" {notice} ", paper=WALL)


def _paint_miniature(view: FearsomeView, canvas: Canvas) -> None:
    left = (canvas.width - _TINY * board.COLUMNS) // 2
    top = (2 * canvas.height - _TINY * board.ROWS) // 4 * 2
    things = dict.fromkeys(view.pools, "pool") | view.stones
    things |= {at: f"teleporter-{tile.pair}" for at, tile in view.teleporters.items()}
    for at in board.SQUARES:
        column, row = board.column_and_row(at)
        x, y = left + _TINY * column, top + _TINY * row
        canvas.block(x, y, _TINY, _TINY, FLOOR + 2 * ((column + row) % 2))
        if at in things:
            canvas.put(x, y, EXTRAS.sprite(f"tiny-{things[at]}"))
        elif canvas.graphics.colours < 256:
            canvas.text(x, y // 2, ".", 244)
    canvas.text(left, top // 2, EXIT_SIGN, paper=DAY)
    right, last = left + _TINY * board.COLUMNS, (top + _TINY * board.ROWS - 1) // 2
    canvas.text(right - cell_len(START_SIGN), last, START_SIGN, paper=WALL)


FEARSOME_UI = GameUI(
    DungeonArea,
    wording.HOW_TO_PLAY,
    ending=EndingPicture,
    steps=animation.steps,
    legend=legend,
    paint_lesson=paint_lesson,
    diagram=diagram,
    preview=paint_preview,
    previewed=FLOOR_KIND,
    fields=FIELDS,
)
