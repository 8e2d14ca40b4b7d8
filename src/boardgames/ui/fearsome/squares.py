"""Where the dungeon's squares lie on a canvas, and how sprites are laid on one."""

from functools import lru_cache
from typing import NamedTuple, Self

from rich.cells import cell_len

from boardgames.games.fearsome.view import board
from boardgames.ui.art.canvas import Canvas
from boardgames.ui.art.palette import Graphics
from boardgames.ui.art.sheets import Sheet, Sprite

# A square's sheet and its width, by its height in rows.
_SHEETS = {2: Sheet("dungeon-4"), 3: Sheet("dungeon-6"), 4: Sheet("dungeon-8")}
WIDTHS = {2: 4, 3: 7, 4: 9}
# The columns that squares of each height need, with the narrowest panel beside them.
_COLUMNS_NEEDED = {2: 80, 3: 130, 4: 170}
_WEST_WALL, _EAST_WALL = 2, 1
# How many squares the top row lacks on the right. Each row below it lacks one fewer.
_CUT_CORNER = 4
# The sheets' names for the four directions.
WAYS = ("north", "east", "south", "west")


class Square(NamedTuple):
    """One square of the floor, as a box on a canvas.

    Beside a review it may be a column narrower than its sprites, which then lose their first.
    """

    canvas: Canvas
    x: int
    y: int
    width: int
    height: int

    @property
    def sheet(self) -> Sheet:
        return _SHEETS[self.height]

    @property
    def left(self) -> int:
        """The column at which a sprite begins."""
        return self.x + self.width - WIDTHS[self.height]

    @property
    def middle(self) -> int:
        return self.left + (WIDTHS[self.height] - 1) // 2

    @property
    def upper(self) -> int:
        return self.y + (self.height - 1) // 2

    @property
    def lower(self) -> int:
        return self.y + self.height // 2

    def fill(self, paper: int) -> None:
        self.canvas.fill(self.x, self.y, self.width, self.height, paper)

    def mark(self, name: str, **inks: int | None) -> None:
        """Lay a sprite over whatever is on the square."""
        self.canvas.put(self.left, 2 * self.y, self.sheet.sprite(name, **inks))

    def stand(self, *layers: Sprite, ground: int | None = None) -> None:
        """Fill the square with a piece, by default on the colour that is in its middle now."""
        canvas, (_, x, y, width, height) = self.canvas, self
        ground = canvas.paper_at(self.middle, self.lower) if ground is None else ground
        # In the middle of a resize, part of the floor may lie beyond the canvas.
        if 0 <= x <= canvas.width - width and y >= 0:
            canvas.paste(x, y, _piece(layers, width, height, ground, canvas.graphics))

    def write(self, row: int, text: str, ink: int | None = None, paper: int | None = None) -> None:
        self.canvas.text(self.middle - (cell_len(text) - 1) // 2, row, text, ink, paper)


@lru_cache(maxsize=256)
def _piece(
    layers: tuple[Sprite, ...], width: int, height: int, ground: int, graphics: Graphics
) -> Canvas:
    """Few pieces change from one key to the next, so each is painted once and then copied."""
    canvas = Canvas(width, height, ground, graphics)
    for layer in layers:
        canvas.put(width - WIDTHS[height], 0, layer)
    return canvas


class FloorGeometry(NamedTuple):
    """Where the dungeon's squares lie on a canvas: their size, and the top left cell of the first.

    `top` is 0 where there is no row to spare for the north wall.
    """

    width: int
    height: int
    left: int = _WEST_WALL
    top: int = 1

    @classmethod
    def fitting(cls, columns: int, rows: int) -> Self:
        """The largest that leaves room for a panel, or else the smallest."""
        sizes = (size for size, needed in _COLUMNS_NEEDED.items() if columns >= needed)
        height = max((size for size in sizes if rows > size * board.ROWS), default=2)
        is_squeezed = columns < _WEST_WALL + WIDTHS[height] * board.COLUMNS + _EAST_WALL
        return cls(WIDTHS[height] - is_squeezed, height, top=int(rows > height * board.ROWS))

    @property
    def bottom(self) -> int:
        return self.top + self.height * board.ROWS

    @property
    def right(self) -> int:
        """The first column beyond the east wall."""
        return self.left + self.width * board.COLUMNS + _EAST_WALL

    def has_a_panel(self, canvas: Canvas) -> bool:
        return canvas.width >= _COLUMNS_NEEDED[self.height]

    def cell(self, canvas: Canvas, column: int, row: int) -> Square:
        x, y = self.left + column * self.width, self.top + row * self.height
        return Square(canvas, x, y, self.width, self.height)

    def square(self, canvas: Canvas, at: int) -> Square:
        return self.cell(canvas, *board.column_and_row(at))

    def place_at(self, x: int, y: int) -> int | None:
        """A square, or ESCAPED for the wall round the exit."""
        column, row = (x - self.left) // self.width, (y - self.top) // self.height
        if board.is_floor(column, row):
            return board.square_at(column, row)
        return board.ESCAPED if column <= 0 and row <= 0 else None

    def margin_at(self, y: int) -> int:
        """The first column to the right of the wall in row `y`. The cut corner leaves more room."""
        row = max(0, (y + 1 - self.top) // self.height)
        return self.right - max(0, _CUT_CORNER - row) * self.width
