"""Where the dungeon's squares lie on a canvas."""

from typing import NamedTuple

from boardgames.games.fearsome.view import board
from boardgames.ui.art.canvas import Canvas
from boardgames.ui.fearsome.pieces import Square

_WEST_WALL, _EAST_WALL, _MARGIN = 2, 1, 14
WIDTH_WITH_MARGIN = 80


class Geometry(NamedTuple):
    """A square's size, and the top left cell of the first. With no `top`, no north wall fits."""

    width: int
    height: int
    left: int
    top: int

    @classmethod
    def fitting(cls, columns: int, rows: int) -> "Geometry":
        """The largest that leaves a margin on the right.

        Beside a review there may be no room for a margin. The whole floor is still shown, on
        squares that are narrower if need be.
        """
        across = (columns - _WEST_WALL - _MARGIN) // board.COLUMNS
        height = max(2, min((rows - 1) // board.ROWS, across // 2))
        width = 2 * height + (across > 2 * height)
        if columns < WIDTH_WITH_MARGIN:
            width = 4 if columns >= _WEST_WALL + 4 * board.COLUMNS + _EAST_WALL else 3
        return cls(width, height, _WEST_WALL, min(1, max(0, rows - height * board.ROWS)))

    @property
    def bottom(self) -> int:
        return self.top + self.height * board.ROWS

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
        """The first column that is clear of the walls in a row. The cut corner leaves more."""
        row = max(0, (y + 1 - self.top) // self.height)
        columns = (
            sum(board.is_floor(column, row) for column in range(board.COLUMNS))
            if row < 4
            else board.COLUMNS
        )
        return self.left + columns * self.width + 1
