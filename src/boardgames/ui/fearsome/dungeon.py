"""The dungeon's place on the screen, its floor and its walls."""

from collections.abc import Collection
from functools import lru_cache
from math import hypot
from typing import NamedTuple

from boardgames.core.fearsome import board
from boardgames.ui import chrome
from boardgames.ui.drawing.canvas import Area, Canvas, Pen
from boardgames.ui.drawing.grid import PICTURE_SIDE, Squares, square_size
from boardgames.ui.drawing.palette import BLACK, WHITE, YELLOW, Look, mix
from boardgames.ui.drawing.shapes import Sprite, sprite
from boardgames.ui.fearsome.pieces import FLAGSTONE, Spot

WALL_WIDTH = 3
DAYLIGHT, DOOR = 0xFFF3C4, 0xD99A55
_BRICK, _MORTAR, _FLAME = 0x241C2B, 0x181220, 0xFF9A3C
_NARROWEST_PANEL, _WIDEST_PANEL = 25, 46
# Torches hang where the cut corners leave solid rock, by column and row.
_TORCHES = ((14, 0), (1, 10))
_WALLS = tuple(
    (square, direction, board.wall_letter(square, direction))
    for square in board.SQUARES
    for direction in board.COMPASS
    if board.NEXT[direction][square] == board.WALL
)


class Layout(NamedTuple):
    """`frame` is the floor with its walls. `labelled` says that there is room for coordinates."""

    squares: Squares
    frame: Area
    panel: Area
    labelled: bool

    def place_under(self, x: int, row: int) -> int | None:
        """A square, or one of the places beyond the two doors."""
        spot = self.squares.under(x, row)
        doors = {(-1, 0): board.ESCAPED, (board.COLUMNS, board.ROWS - 1): board.OUTSIDE}
        return board.square_at(*spot) if board.is_floor(*spot) else doors.get(spot)


def lay_out(canvas: Canvas) -> Layout:
    stage = chrome.stage(canvas)
    for side in range(max(3, stage.width // board.COLUMNS), 2, -1):
        wide, tall = square_size(side, canvas.look.art)
        width, height = board.COLUMNS * wide + 2 * WALL_WIDTH, (board.ROWS * tall + 1) // 2 + 2
        if width + _NARROWEST_PANEL + 1 <= stage.width and height <= stage.height:
            break
    labelled = height < stage.height and width + _NARROWEST_PANEL + 4 <= stage.width
    margin = 3 * labelled
    panel_width = min(_WIDEST_PANEL, stage.width - width - margin - 1)
    x = (stage.width - width - margin - panel_width - 1) // 2 + margin
    row = stage.row + (stage.height - height + labelled) // 2
    spare = min(stage.height - height, 12)
    panel = Area(
        x + width + 1, max(stage.row, row - spare // 2 - labelled), panel_width, height + spare
    )
    panel = panel._replace(height=min(panel.height, stage.row + stage.height - panel.row))
    return Layout(
        Squares(x + WALL_WIDTH, 2 * row + 2, wide, tall),
        Area(x, row, width, height),
        panel,
        labelled,
    )


def _flagstone(column: int, row: int) -> int:
    nearest = min(hypot(column - x, row - y) for x, y in _TORCHES)
    lit = mix(FLAGSTONE, _FLAME, round(max(0.0, 0.3 - 0.035 * nearest), 2))
    return mix(lit, BLACK, 0.16) if (column + row) % 2 else lit


@lru_cache(maxsize=2)
def _bare_dungeon(wide: int, tall: int, width: int, height: int, art: bool) -> Sprite:
    canvas = Canvas(width, height, Look())
    squares = Squares(WALL_WIDTH, 2, wide, tall)
    canvas.fill(0, 0, width, 2 * height, _BRICK)
    pictures = art and wide >= PICTURE_SIDE
    if pictures:
        for course, y in enumerate(range(2, 2 * height - 4, 4)):
            canvas.fill(WALL_WIDTH, y + 3, width - 2 * WALL_WIDTH, 1, _MORTAR)
            for x in range(WALL_WIDTH + course % 2 * 4, width - WALL_WIDTH, 8):
                canvas.fill(x, y, 1, 3, _MORTAR)
    for column, row in map(board.column_and_row, board.SQUARES):
        canvas.fill(*squares.box(column, row), _flagstone(column, row))
    for column, row in _TORCHES if art else ():
        x, y, _, _ = squares.box(column, row)
        x, size = x + wide // 2, max(1, wide // 4)
        canvas.fill(x - size, y + size, 3 * size, 2 * size, _FLAME)
        canvas.fill(x, y, size, size, _FLAME)
        canvas.fill(x, y + size, size, 2 * size, YELLOW)
        canvas.fill(x, y + 3 * size, size, size + 1, 0x8A5A2B)
    return sprite([list(line) for line in canvas.pixels])


def paint_dungeon(canvas: Canvas, layout: Layout, flashing: Collection[str] = ()) -> None:
    squares, frame = layout.squares, layout.frame
    bare = _bare_dungeon(squares.wide, squares.tall, frame.width, frame.height, canvas.look.art)
    canvas.blit(frame.x, 2 * frame.row, bare)
    if not canvas.look.art:
        for square in board.SQUARES:
            Spot(canvas, squares, square).label(".", Pen(0x9A90A5))
    _paint_doors(canvas, layout)
    for square, direction, letter in _WALLS:
        pen = Pen(BLACK if letter == "*" else 0xC9B896, bold=letter == "*")
        if letter in flashing:
            pen = Pen(BLACK, YELLOW, bold=True, stands_out=True)
        x, row = _letter_cell(squares, square, direction)
        canvas.write(x, row, letter, pen)
    if layout.labelled:
        faint = Pen(canvas.theme.faint)
        for column in range(board.COLUMNS):
            x = squares.x + column * squares.wide + squares.wide // 2
            canvas.write(x, frame.row - 1, chr(ord("a") + column), faint)
        for row in range(board.ROWS):
            canvas.write(frame.x - 3, squares.text_row(row), f"{row + 1:2}", faint)


def _letter_cell(squares: Squares, square: int, direction: int) -> tuple[int, int]:
    column, row = board.column_and_row(square)
    x, y, wide, tall = squares.box(column, row)
    if direction in (board.EAST, board.WEST):
        # On the stairs of a cut corner, two letters share one square of rock.
        gap = int(column in (0, board.COLUMNS - 1))
        return (x + wide + gap if direction == board.EAST else x - 1 - gap), squares.text_row(row)
    nudge = 0 if wide > 4 or row in (0, board.ROWS - 1) else 1 if direction == board.NORTH else -1
    x += (wide - 1 + (direction == board.NORTH and wide == 4)) // 2 + nudge
    return x, y // 2 - 1 if direction == board.NORTH else (y + tall + 1) // 2


def door_cell(layout: Layout, place: int) -> tuple[int, int]:
    """Where to write three characters in the exit (ESCAPED) or the entrance (OUTSIDE)."""
    if place == board.ESCAPED:
        return layout.frame.x, layout.squares.text_row(0)
    return layout.frame.x + layout.frame.width - WALL_WIDTH, layout.squares.text_row(board.ROWS - 1)


def _paint_doors(canvas: Canvas, layout: Layout) -> None:
    squares, frame = layout.squares, layout.frame
    for place, square, colour, word, word_row in (
        (board.ESCAPED, board.EXIT, DAYLIGHT, "OUT", frame.row),
        (board.OUTSIDE, board.ENTRANCE, DOOR, " IN", frame.row + frame.height - 1),
    ):
        x, row = door_cell(layout, place)
        spot = Spot(canvas, squares, square)
        spot.tint(colour, 0.3)
        canvas.fill(x, spot.box[1], WALL_WIDTH, squares.tall, colour)
        canvas.write(x, row, "◂", Pen(BLACK, bold=True))
        canvas.write(x, word_row, word, Pen(mix(colour, WHITE, 0.2), bold=True))
