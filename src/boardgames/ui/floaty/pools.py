"""Drawing one pool, and laying two of them out on the deck."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from boardgames.core.common import squares_in
from boardgames.core.floaty import pool
from boardgames.core.floaty.model import Call
from boardgames.ui.drawing import poolside
from boardgames.ui.drawing.canvas import Area, Canvas, Pen
from boardgames.ui.drawing.grid import Squares, square_size
from boardgames.ui.drawing.palette import BLACK, WHITE, YELLOW, mix
from boardgames.wording import floaty as wording

_BLOCK, _GAP = 4, 2
_PICTURE_MARKS = 7
_DARK_RED = 0xC21807
_PALE_WATER, _SHADED_WATER = mix(poolside.WATER, WHITE, 0.5), mix(poolside.WATER, BLACK, 0.45)
_SPARKS = ((1, 0), (0.7, 0.7), (0, 1), (-0.7, 0.7), (-1, 0), (-0.7, -0.7), (0, -1), (0.7, -0.7))


def _umbrella_height(side: int, size: int, art: bool) -> int:
    """In pixels, and even. The largest pool fits a small window only under flat awnings."""
    return 2 if not art or (side < 5 and size > 7) else max(4, side * 4 // 5 // 2 * 2)


class Pool(NamedTuple):
    """A pool's place on a canvas."""

    canvas: Canvas
    squares: Squares
    size: int

    @property
    def water(self) -> Area:
        x, y, wide, tall = self.squares
        return Area(x, y // 2, self.size * wide, (self.size * tall + 1) // 2)

    def square_under(self, x: int, row: int) -> int:
        return pool.square_at(*(min(each, self.size - 1) for each in self.squares.under(x, row)))

    def box(self, square: int) -> tuple[int, int, int, int]:
        return self.squares.box(*pool.column_and_row(square))

    def label(self, square: int, text: str, pen: Pen) -> None:
        self.squares.label(self.canvas, *pool.column_and_row(square), text, pen)

    def paint_empty(self, colour: int, title: str) -> None:
        canvas, (x, y, wide, tall), size = self
        awning = _umbrella_height(wide, size, canvas.look.art)
        heading = Area(x - _BLOCK, (y - awning) // 2 - 1, size * wide + _BLOCK + 1, 1)
        canvas.clear(heading, colour)
        canvas.centre(heading, title, Pen(BLACK, bold=True))
        canvas.fill(x - 1, y, size * wide + 2, size * tall + canvas.look.art, colour)
        for square in squares_in(pool.water(size)):
            column, row = pool.column_and_row(square)
            left, top, _, _ = box = self.box(square)
            canvas.fill(*box, poolside.DEEP_WATER if (column + row) % 2 else poolside.WATER)
            if not canvas.look.art:
                self.label(square, ".", Pen(WHITE))
            elif wide >= _PICTURE_MARKS:
                ripple = (left + 1 + square * 3 % (wide // 2), top + 1 + square * 5 % (tall - 2))
                canvas.fill(*ripple, wide // 3, 1, poolside.RIPPLE)
        for index in range(size):
            self._paint_umbrella(index, awning)
            row = self.squares.text_row(index)
            canvas.fill(x - _BLOCK, 2 * row - (tall > 5), 3, 2 + 2 * (tall > 5), WHITE)
            canvas.write(x - _BLOCK, row, f" {index + 1} ", Pen(BLACK, WHITE, bold=True))

    def _paint_umbrella(self, column: int, height: int) -> None:
        canvas, (x, y, wide, _), _ = self
        x += column * wide
        colour, name = poolside.UMBRELLAS[column], pool.COLOURS[column]
        if height > 2:
            width = wide if wide <= 5 else (wide - 2) | 1
            canvas.blit(
                x + (wide - width) // 2, y - height, poolside.umbrella(column, width, height)
            )
        else:
            canvas.fill(x, y - 2, wide - (wide > 3), 2, colour)
        ink = BLACK if name in ("Orange", "Yellow", "White") else WHITE
        text = name if wide >= 8 else name[0]
        canvas.write(x + (wide - len(text)) // 2, y // 2 - 1, text, Pen(ink, colour, bold=True))

    def paint_floaty(self, floaty: int, colour: int) -> None:
        length = floaty.bit_count()
        if self.canvas.look.art:
            x, y, side, _ = self.box(pool.head(floaty))
            self.canvas.blit(x, y, poolside.floaty(length, pool.lies_down(floaty), colour, side))
            return
        for square in squares_in(floaty):
            self.canvas.fill(*self.box(square), colour)
            initial = wording.CHARACTERS[length][0]
            self.label(square, f"({initial})", Pen(BLACK, bold=True, stands_out=True))

    def paint_calls(self, calls: Iterable[Call], floaties: int, taken_out: int) -> None:
        """Squares with `floaties` drawn on them, and those `taken_out`, are marked differently."""
        mark = self._mark_in_letters
        if self.canvas.look.art and self.squares.wide >= _PICTURE_MARKS:
            mark = self._mark_in_pixels
        for call in calls:
            mark(call, bool(floaties >> call.square & 1), bool(taken_out >> call.square & 1))

    def _mark_in_pixels(self, call: Call, on_floaty: bool, faded: bool) -> None:
        x, y, side, _ = self.box(call.square)
        if not call.hit:
            self.canvas.blit(x, y, poolside.circle(side))
            return
        if not on_floaty and not faded:
            self.canvas.blit(x, y, poolside.foam(side))
        self.canvas.blit(x, y, poolside.cross(side, _PALE_WATER if faded else _DARK_RED))

    def _mark_in_letters(self, call: Call, on_floaty: bool, faded: bool) -> None:
        if not call.hit or faded:
            self.label(call.square, " x " if faded else " O ", Pen(WHITE, _SHADED_WATER, bold=True))
            return
        # A cross on a floaty must leave the floaty to be seen.
        text = ("X" if self.canvas.look.art else "(X)") if on_floaty else " X "
        self.label(call.square, text, Pen(WHITE, _DARK_RED, bold=True, stands_out=True))

    def tint(self, squares: int, colour: int, amount: float, sign: str = "") -> None:
        """`sign` says in text what the colour says."""
        for square in squares_in(squares):
            self.canvas.tint(*self.box(square), colour, amount)
            if sign:
                self.label(square, sign, Pen(WHITE, bold=True))

    def cursor(self, square: int, colour: int = YELLOW, see_through: bool = False) -> None:
        self.squares.cursor(self.canvas, *pool.column_and_row(square), colour, see_through)

    def paint_splash(self, call: Call, progress: float) -> None:
        """Rings spread from a miss, and sparks fly from a discovered floaty."""
        for square in squares_in(call.found or 1 << call.square):
            x, y, side, _ = self.box(square)
            if not self.canvas.look.art:
                self.label(square, "* *" if call.hit else "(O)", Pen(YELLOW, bold=True))
            elif call.hit:
                reach = side * (0.4 + progress * (1.1 if call.found else 0.4))
                for across, down in _SPARKS:
                    spot = (
                        round(x + side // 2 + across * reach),
                        round(y + side // 2 + down * reach),
                    )
                    self.canvas.fill(*spot, 1 + side // 8, 1 + side // 8, YELLOW)
            else:
                ring = poolside.circle(3 * side, round(0.35 + 0.65 * progress, 1))
                self.canvas.blit(x - side, y - side, ring)

    def caption(self, colour: int, lengths: Sequence[int]) -> None:
        """The floaties that are left, in the longest words that fit."""
        water, fleet = self.water, wording.fleet(lengths)
        short = fleet.replace("crocodile", "croc").replace(" and", "").replace(",", "")
        area = Area(water.x - _BLOCK, water.row + water.height, water.width + _BLOCK + 1, 1)
        texts = (f"Still hidden: {fleet}", f"Left: {fleet}", f"Left: {short}")
        text = next((each for each in texts if len(each) <= area.width), short)
        self.canvas.clear(area, colour)
        self.canvas.centre(area, text, Pen(BLACK))


def lay_out(canvas: Canvas, deck: Area, size: int, equal: bool) -> tuple[Pool, Pool]:
    """Two pools, as large as fit: the right one smaller, unless they are to be `equal`."""
    art = canvas.look.art
    canvas.clear(deck, poolside.SAND)

    def rows(side: int) -> int:
        awning = _umbrella_height(side, size, art)
        return 2 + (awning + size * square_size(side, art)[1] + 1) // 2

    for large in range(max(3, deck.width // size), 2, -1):
        small = large if equal else max(3, round(large * 0.76))
        width = (large + small) * size + 2 * (_BLOCK + 1)
        if width + _GAP <= deck.width and rows(large) <= deck.height:
            break
    gap = (deck.width - width + 2) // 3
    x = deck.x + (deck.width - width - gap) // 2 + _BLOCK
    pools = []
    for side in (large, small):
        awning = _umbrella_height(side, size, art)
        top = 2 * (deck.row + (deck.height - rows(side)) // 2 + 1)
        pools.append(Pool(canvas, Squares(x, top + awning, *square_size(side, art)), size))
        x += side * size + 1 + gap + _BLOCK
    return pools[0], pools[1]
