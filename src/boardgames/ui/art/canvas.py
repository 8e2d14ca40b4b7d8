"""A grid of cells to draw on. A cell is a character, or two pixels, one above the other."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from rich.cells import cell_len, set_cell_size, split_graphemes
from rich.color import Color
from rich.segment import Segment
from rich.style import Style

from boardgames.ui.art.palette import Graphics, ink_on
from boardgames.ui.art.sheets import Sprite

LOWER_HALF = "▄"
QUADRANTS = " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█"

# The character, its ink, its paper, and whether it is bold.
Cell = tuple[str, int, int, bool]


class Canvas:
    """A grid of cells to draw on. Whatever falls outside it is cut off.

    Ink is a cell's foreground colour, and paper is its background.
    """

    def __init__(self, width: int, height: int, paper: int, graphics: Graphics) -> None:
        self.width, self.height, self.paper, self.graphics = width, height, paper, graphics
        self.rows: list[list[Cell]] = [[(" ", paper, paper, False)] * width for _ in range(height)]

    def paper_at(self, x: int, y: int) -> int:
        is_inside = 0 <= x < self.width and 0 <= y < self.height
        return self.rows[y][x][2] if is_inside else self.paper

    def fill(self, x: int, y: int, width: int, height: int, paper: int) -> None:
        left, right = max(0, x), min(self.width, x + width)
        blanks: list[Cell] = [(" ", paper, paper, False)] * (right - left)
        for row in self.rows[max(0, y) : max(0, y + height)] if blanks else ():
            row[left:right] = blanks

    def text(
        self,
        x: int,
        y: int,
        text: str,
        ink: int | None = None,
        paper: int | None = None,
        bold: bool = True,
    ) -> int:
        """Write a line, and give the column after it. The default ink is black or white."""
        row = self.rows[y] if 0 <= y < self.height else []
        for char, width in _letters(text):
            if width and 0 <= x <= len(row) - width and (char != " " or paper is not None):
                beneath = row[x][2] if paper is None else paper
                pen = ink_on(beneath) if ink is None else ink
                row[x] = char, pen, beneath, bold
                if width > 1:
                    row[x + 1] = "", pen, beneath, bold
            x += width
        return x

    def centre(
        self,
        x: int,
        y: int,
        width: int,
        text: str,
        ink: int | None = None,
        paper: int | None = None,
    ) -> None:
        self.text(x + (width - cell_len(text) + 1) // 2, y, text, ink, paper)

    def write(
        self, x: int, y: int, width: int, height: int, text: str, paper: int | None = None
    ) -> None:
        """Centre lines of text in a box."""
        lines = text.split("\n")[:height]
        for row, line in enumerate(lines, y + (height - len(lines)) // 2):
            self.centre(x, row, width, set_cell_size(line, min(width, cell_len(line))), paper=paper)

    def paste(self, x: int, y: int, other: "Canvas") -> None:
        for row, cells in zip(self.rows[y:], other.rows, strict=False):
            row[x : x + other.width] = cells

    def put(self, x: int, y: int, sprite: Sprite) -> None:
        """Draw a sprite at its own size. `y` counts pixels, which are half rows."""
        if not self.graphics.pictures:
            if sprite.letters:
                rows = max(sprite.letters.count("\n") + 1, sprite.height // 2)
                self.write(x, y // 2, sprite.width, rows, sprite.letters, sprite.tint)
            return
        self._lay(x, y, sprite.rows)
        for across, down, text, ink in sprite.glyphs:
            self.text(x + across, y // 2 + down, text, ink)

    def put_centred(self, x: int, y: int, width: int, sprite: Sprite) -> None:
        self.put(x + (width - sprite.width) // 2, y, sprite)

    def block(self, x: int, y: int, width: int, height: int, colour: int) -> None:
        """Fill a rectangle of pixels. Without pictures, only the whole cells in it are filled."""
        top, bottom = (y + 1) // 2, (y + height) // 2
        self.fill(x, top, width, bottom - top, colour)
        if self.graphics.pictures and height > 0:
            if y % 2:
                self._lay(x, y, [(colour,) * width])
            if (y + height) % 2:
                self._lay(x, y + height - 1, [(colour,) * width])

    def _lay(self, x: int, y: int, pixels: Sequence[Sequence[int | None]]) -> None:
        clear = (None,) * (len(pixels[0]) if pixels else 0)
        lines = [clear, *pixels, clear] if y % 2 else [*pixels, clear]
        left, right = max(0, x), min(self.width, x + len(clear))
        shown = slice(left - x, right - x)
        pairs = zip(lines[::2], lines[1::2], strict=False)
        for number, (upper, lower) in enumerate(pairs, y // 2):
            if 0 <= number < self.height and left < right:
                row = self.rows[number]
                row[left:right] = map(_covered, row[left:right], upper[shown], lower[shown])


@lru_cache(maxsize=8192)
def _covered(beneath: Cell, upper: int | None, lower: int | None) -> Cell:
    """A cell with two pixels laid over it. None lets what is beneath show through."""
    if upper is None and lower is None:
        return beneath
    char, ink, paper, _ = beneath
    if upper is None:
        upper = paper
    if lower is None:
        lower = ink if char == LOWER_HALF else paper
    return " " if upper == lower else LOWER_HALF, lower, upper, False


@lru_cache(maxsize=128)
def _letters(text: str) -> list[tuple[str, int]]:
    """Each letter with the marks and joiners that share its cell, and its width."""
    return [(text[start:end], width) for start, end, width in split_graphemes(text)[0]]


@lru_cache(maxsize=2048)
def style(ink: int | None, paper: int | None = None, bold: bool = False) -> Style:
    colours = (None if each is None else Color.from_ansi(each) for each in (ink, paper))
    return Style(color=next(colours), bgcolor=next(colours), bold=bold)


@lru_cache(maxsize=1024)
def _segment(run: str, ink: int | None, paper: int | None, bold: bool) -> Segment:
    return Segment(run, style(ink, paper, bold))


def segments(row: list[Cell]) -> Iterator[Segment]:
    """A row as Rich's segments, as few as possible, so that a slow link has less to send.

    A blank shows no ink, so it can join any run of cells that have the same paper.
    """
    run, run_ink, run_paper, run_bold = "", None, row[0][2] if row else None, False
    for char, ink, paper, bold in row:
        is_blank = char == " "
        suits_the_pen = is_blank or run_ink is None or (ink == run_ink and bold == run_bold)
        if paper != run_paper or not suits_the_pen:
            yield _segment(run, run_ink, run_paper, run_bold)
            run, run_ink, run_paper, run_bold = "", None, paper, False
        run += char
        if not is_blank:
            run_ink, run_bold = ink, bold
    yield _segment(run, run_ink, run_paper, run_bold)
