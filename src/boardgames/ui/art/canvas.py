"""A grid of character cells to draw on. A cell is a character, or four pixels in two colours."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import combinations

from rich.cells import cell_len, set_cell_size, split_graphemes
from rich.color import Color
from rich.segment import Segment
from rich.style import Style

from boardgames.ui.art.palette import Graphics, distance, ink_on, rgb
from boardgames.ui.art.sheets import Sprite
from boardgames.ui.art.stretched import Sprite as Stretched

LOWER_HALF = "▄"
QUADRANTS = " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█"

# The character, its ink, its paper, and whether it is bold.
Cell = tuple[str, int, int, bool]
Pixels = tuple[int | None, ...]
Inks = Mapping[str, int]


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

    def draw(
        self, x: int, y: int, sprite: Stretched, inks: Inks, size: tuple[int, int] | None = None
    ) -> None:
        """Draw a sprite, stretched to a size in cells if one is given."""
        own_width, own_height = sprite.size
        width, height = size or (own_width, own_height)
        if not self.graphics.pictures:
            self.write(x, y, width, height, sprite.letters, inks.get(sprite.tint))
            return
        rows = _cells_of(sprite.art, width, height, tuple(inks.items()))
        for row, new in zip(self.rows[max(0, y) :], rows[max(0, -y) :], strict=False):
            for column in range(max(0, x), min(x + width, self.width)):
                row[column] = _over(new[column - x], row[column])
        for across, down, text, ink, paper in sprite.glyphs:
            middle = (across + len(text) / 2) * width / own_width
            text = text[0] * (len(text) * width // own_width) if len(text) > 2 else text
            left = round(middle - len(text) / 2)
            top = int((down + 0.5) * height / own_height)
            self.text(x + left, y + top, text, inks[ink], inks[paper])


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


@lru_cache(maxsize=512)
def _letters(text: str) -> list[tuple[str, int]]:
    """Each letter with the marks and joiners that share its cell, and its width."""
    return [(text[start:end], width) for start, end, width in split_graphemes(text)[0]]


@lru_cache(maxsize=128)
def _cells_of(
    art: str, width: int, height: int, inks: tuple[tuple[str, int], ...]
) -> list[list[Pixels]]:
    """The art, stretched to a size: the four pixels of each cell, row by row."""
    rows, colours = art.split(), dict(inks)

    def pixel(x: int, y: int) -> int | None:
        row = rows[(2 * y + 1) * len(rows) // (4 * height)]
        letter = row[(2 * x + 1) * len(row) // (4 * width)]
        return None if letter == "." else colours[letter]

    # A picture as big as the screen has few different cells. Sharing them saves megabytes.
    known: dict[Pixels, Pixels] = {}

    def cell(x: int, y: int) -> Pixels:
        pixels = tuple(pixel(2 * x + corner % 2, 2 * y + corner // 2) for corner in range(4))
        return known.setdefault(pixels, pixels)

    return [[cell(x, y) for x in range(width)] for y in range(height)]


@lru_cache(maxsize=4096)
def _over(pixels: Pixels, beneath: Cell) -> Cell:
    """Lay four pixels over a cell. A cell holds only two colours, so keep the closest pair."""
    if pixels == (None,) * 4:
        return beneath
    char, ink, paper, _ = beneath
    shape = max(0, QUADRANTS.find(char))
    old = [ink if shape // 2**corner % 2 else paper for corner in range(4)]
    four = [was if new is None else new for new, was in zip(pixels, old, strict=True)]
    colours = [colour for colour, _ in Counter(four).most_common()]
    if len(colours) == 1:
        return " ", colours[0], colours[0], False

    def gap(one: int, other: int) -> int:
        return distance(rgb(one), rgb(other))

    paper, ink = min(
        combinations(colours, 2), key=lambda two: sum(min(gap(c, t) for t in two) for c in four)
    )
    shape = sum(2**corner for corner, each in enumerate(four) if gap(each, ink) < gap(each, paper))
    return QUADRANTS[shape], ink, paper, False


@lru_cache(maxsize=2048)
def style(ink: int | None, paper: int | None = None, bold: bool = False) -> Style:
    colours = (None if each is None else Color.from_ansi(each) for each in (ink, paper))
    return Style(color=next(colours), bgcolor=next(colours), bold=bold)


def segments(row: list[Cell]) -> Iterator[Segment]:
    """A row as Rich's segments, as few as possible, so that a slow link has less to send.

    A blank shows no ink, so it can join any run of cells that have the same paper.
    """
    run, run_ink, run_paper, run_bold = "", None, None, False
    for char, ink, paper, bold in row:
        has_other_pen = char != " " and run_ink is not None and (ink, bold) != (run_ink, run_bold)
        if run and (paper != run_paper or has_other_pen):
            yield Segment(run, style(run_ink, run_paper, run_bold))
            run, run_ink, run_bold = "", None, False
        run, run_paper = run + char, paper
        if char != " ":
            run_ink, run_bold = ink, bold
    yield Segment(run, style(run_ink, run_paper, run_bold))
