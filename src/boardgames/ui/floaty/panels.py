"""What stands beside the big pool: whose turn it is, and the shelf."""

from collections.abc import Iterator
from typing import NamedTuple

from boardgames.games.floaty.hiding import OnShelf
from boardgames.games.floaty.view import LENGTHS, Floaty
from boardgames.text import shortened
from boardgames.ui.art import lettering
from boardgames.ui.art.canvas import Canvas
from boardgames.ui.art.faces import FACE_HEIGHT, FACE_WIDTH, Who, paint_face
from boardgames.ui.art.palette import BLACK, Shades
from boardgames.ui.floaty import sprites
from boardgames.ui.floaty.pool import inks_of, paint_floaty
from boardgames.ui.widgets.board import Board
from boardgames.ui.widgets.picture import Picture

_SHELF, _SHADOW = 18, 61
_SHADOW_DETAILS = {"w": 146, "B": 146, "k": _SHELF, "r": _SHELF}


class TurnCard(Picture[tuple[Who, bool]]):
    """Whose turn it is, and whether the pool that they act on lies to the right."""

    def paint(self, canvas: Canvas, value: tuple[Who, bool]) -> None:
        (who, points_right), top = value, (canvas.height - FACE_HEIGHT) // 2
        canvas.fill(0, 0, canvas.width, canvas.height, who.colour.bright)
        room = canvas.width - FACE_WIDTH - 4
        face, name, arrow = (1, 8, canvas.width - 3) if points_right else (room + 3, 3, 1)
        paint_face(canvas, face, top, who)
        lettering.headline(canvas, name, top, room, shortened(who.name, room), BLACK)
        canvas.text(arrow, top + 1, "►►" if points_right else "◄◄", BLACK)


class Stock(NamedTuple):
    """The lengths of the floaties that are there. The others are shadows."""

    lengths: tuple[int, ...]
    colour: Shades
    caption: str


class Shelf(Board[Stock]):
    """The five floaties."""

    def _slots(self) -> Iterator[tuple[int, int, tuple[int, int], int]]:
        columns, rows = self.size
        width, height = square = (7, 3) if columns >= 45 and rows >= 6 else (4, 2)
        gap = int(rows > 2 * height)
        y = (rows - 2 * height - gap + 1) // 2
        ordered = sorted(LENGTHS)
        for lengths in (ordered[:3], ordered[3:]):
            x = (columns - sum(lengths) * width - 2 * len(lengths) + 2) // 2
            for length in lengths:
                yield x, y, square, length
                x += length * width + 2
            y += height + gap

    def paint(self, canvas: Canvas, value: Stock) -> None:
        canvas.fill(0, 0, canvas.width, canvas.height, _SHELF)
        there, slots = list(value.lengths), list(self._slots())
        if slots[0][1]:
            canvas.text(1, 0, value.caption)
        for x, y, square, length in slots:
            if length in there:
                there.remove(length)
                paint_floaty(canvas, x, y, square, Floaty(0, length), inks_of(value.colour))
                continue
            shadow = dict.fromkeys([*sprites.INKS, "P", "D"], _SHADOW) | _SHADOW_DETAILS
            paint_floaty(canvas, x, y, square, Floaty(0, length), shadow)

    def place_at(self, x: int, y: int) -> OnShelf | None:
        for left, top, (width, height), length in self._slots():
            if left - 1 <= x <= left + length * width and top <= y < top + height:
                return OnShelf(length)
        return None
