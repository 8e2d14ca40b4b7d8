"""Where a board's squares lie on the canvas."""

from typing import NamedTuple

from boardgames.ui.drawing.canvas import Canvas, Pen
from boardgames.ui.drawing.palette import BLACK, WHITE

# From this many pixels a side, a picture can stand in for a letter.
PICTURE_SIDE = 5


class Squares(NamedTuple):
    """`x` and `y` are the top left pixel; a square is `wide` columns by `tall` pixels."""

    x: int
    y: int
    wide: int
    tall: int

    def box(self, column: int, row: int) -> tuple[int, int, int, int]:
        return self.x + column * self.wide, self.y + row * self.tall, self.wide, self.tall

    def text_row(self, row: int) -> int:
        """The middle one of the text rows that lie wholly in this row of squares."""
        return (self.y + row * self.tall + (self.tall - 1) // 2) // 2

    def under(self, x: int, text_row: int) -> tuple[int, int]:
        return (x - self.x) // self.wide, (2 * text_row - self.y) // self.tall

    def pictures(self, canvas: Canvas) -> bool:
        return canvas.look.art and self.wide >= PICTURE_SIDE

    def label(self, canvas: Canvas, column: int, row: int, text: str, pen: Pen) -> None:
        x = self.x + column * self.wide + (self.wide - len(text)) // 2
        canvas.write(x, self.text_row(row), text, pen)

    def cursor(
        self, canvas: Canvas, column: int, row: int, colour: int = WHITE, see_through: bool = False
    ) -> None:
        """A small square is lit up whole, or only bracketed if it must stay `see_through`."""
        x, y, wide, tall = self.box(column, row)
        line, pen = self.text_row(row), Pen(BLACK, colour, bold=True, stands_out=True)
        if self.pictures(canvas):
            canvas.outline(x, y, wide, tall, colour)
            return
        chars = "".join(canvas.glyphs[line].get(x + offset, " ")[0] for offset in range(wide))
        if not see_through:
            canvas.fill(x, y, wide, tall, colour)
            canvas.write(x, line, chars, pen)
        if see_through or chars[0] == chars[-1] == " ":
            canvas.write(x, line, "[", pen)
            canvas.write(x + wide - 1, line, "]", pen)


def square_size(side: int, art: bool) -> tuple[int, int]:
    """A square's columns and pixels. Without half blocks it must be whole rows high."""
    return side, side if art else side // 2 * 2
