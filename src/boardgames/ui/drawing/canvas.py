"""One frame: pixels two to a cell, text on top of them, and the places that take a click.

Pixels are addressed by column and `y`; text by column and `row`, which is `y // 2`.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from rich.cells import get_character_cell_size

from boardgames.text import in_ascii, printable
from boardgames.ui.drawing.palette import Look, mix
from boardgames.ui.drawing.shapes import Sprite

# The only glyphs beyond ASCII and the half block. None has an ambiguous East Asian width.
SYMBOLS = {"▴": "^", "▸": ">", "▾": "v", "◂": "<", "✓": "'", "✦": "*", "⌂": "w", "∙": "+"}
_TO_ASCII = str.maketrans(SYMBOLS)


def columns_of(text: str) -> int:
    # Rich's cell_len remembers thousands of strings, and every sentence here is a new one.
    return len(text) if text.isascii() else sum(map(get_character_cell_size, text))


class Pen(NamedTuple):
    """`paper` None keeps what is beneath. `stands_out` is reverse video where colour is off."""

    ink: int
    paper: int | None = None
    bold: bool = False
    stands_out: bool = False


class Area(NamedTuple):
    x: int
    row: int
    width: int
    height: int

    def holds(self, x: int, row: int) -> bool:
        return 0 <= x - self.x < self.width and 0 <= row - self.row < self.height


class Hotspot(NamedTuple):
    """`hover` says whether it changed anything."""

    area: Area
    click: Callable[[int, int], None]
    hover: Callable[[int, int], bool] | None = None


class Canvas:
    """Anything drawn beyond the edges is clipped. Text is only ever text: it has no markup."""

    def __init__(self, width: int, height: int, look: Look) -> None:
        self.width, self.height, self.look, self.theme = width, height, look, look.theme
        self.pixels = [[look.theme.paper] * width for _ in range(2 * height)]
        # The second cell of a wide character holds an empty string.
        self.glyphs: list[dict[int, tuple[str, Pen]]] = [{} for _ in range(height)]
        self.hotspots: list[Hotspot] = []

    def fill(self, x: int, y: int, width: int, height: int, colour: int) -> None:
        left, right = max(0, x), max(0, min(self.width, x + width))
        run = [colour] * (right - left)
        for line in self.pixels[max(0, y) : max(0, y + height)]:
            line[left:right] = run

    def tint(self, x: int, y: int, width: int, height: int, colour: int, amount: float) -> None:
        span = slice(max(0, x), max(0, x + width))
        for line in self.pixels[max(0, y) : max(0, y + height)]:
            line[span] = [mix(pixel, colour, amount) for pixel in line[span]]

    def outline(self, x: int, y: int, width: int, height: int, colour: int) -> None:
        for edge in ((x, y, width, 1), (x, y + height - 1, width, 1)):
            self.fill(*edge, colour)
        for edge in ((x, y, 1, height), (x + width - 1, y, 1, height)):
            self.fill(*edge, colour)

    def blit(self, x: int, y: int, picture: Sprite) -> None:
        pixels = self.pixels
        for down, across, run in picture:
            left = x + across
            if 0 <= y + down < len(pixels):
                if left < 0 or left + len(run) > self.width:
                    run, left = run[max(0, -left) : max(0, self.width - left)], max(0, left)
                pixels[y + down][left : left + len(run)] = run

    def clear(self, area: Area, colour: int) -> None:
        """Cover an area, text and all."""
        self.fill(area.x, 2 * area.row, area.width, 2 * area.height, colour)
        for glyphs in self.glyphs[max(0, area.row) : max(0, area.row + area.height)]:
            for x in range(area.x, area.x + area.width):
                glyphs.pop(x, None)

    def shown(self, text: str) -> str:
        """The text as it will be drawn."""
        if not text.isascii() or not text.isprintable():
            text = printable(text)
        return in_ascii(text.translate(_TO_ASCII)) if self.look.ascii else text

    def write(self, x: int, row: int, text: str, pen: Pen, width: int | None = None) -> int:
        """Write at most `width` columns, and say where the text ends."""
        text = self.shown(text)
        if width is not None and columns_of(text) > width:
            self._put(x, row, " " * (width - 2) + "..", pen, x + width)
            self._put(x, row, text, pen, x + width - 2)
            return x + width
        return self._put(x, row, text, pen, self.width)

    def _put(self, x: int, row: int, text: str, pen: Pen, limit: int) -> int:
        if not 0 <= row < self.height:
            return x + columns_of(text)
        glyphs, latest = self.glyphs[row], None
        for char in text:
            size = get_character_cell_size(char)
            if size == 0 and latest is not None:
                glyphs[latest] = (glyphs[latest][0] + char, pen)
            elif x + size > min(limit, self.width):
                break
            elif size and x >= 0:
                glyphs[latest := x] = (char, pen)
                if size == 2:
                    glyphs[x + 1] = ("", pen)
            x += size
        return x

    def centre(self, area: Area, text: str, pen: Pen) -> None:
        spare = max(0, area.width - columns_of(self.shown(text)))
        self.write(area.x + spare // 2, area.row, text, pen, area.width)

    def block(self, area: Area, lines: Sequence[str], pen: Pen) -> None:
        """A picture made of letters, in the middle of an area."""
        for row, line in enumerate(lines, area.row + (area.height - len(lines)) // 2):
            self.centre(area._replace(row=row), line, pen)

    def wrapped(self, text: str, width: int) -> list[str]:
        lines: list[str] = []
        for word in self.shown(text).split():
            if lines and columns_of(lines[-1]) + 1 + columns_of(word) <= width:
                lines[-1] += " " + word
            else:
                lines.append(word)
        return lines

    def paragraph(self, area: Area, text: str, pen: Pen, centred: bool = False) -> int:
        """Write wrapped text, and say how many rows it took."""
        lines = self.wrapped(text, area.width)
        height = max(0, area.height)
        if len(lines) > height > 0:
            lines[height - 1 :] = [" ".join(lines[height - 1 :])]
        for offset, line in enumerate(lines[:height]):
            if centred:
                self.centre(area._replace(row=area.row + offset), line, pen)
            else:
                self.write(area.x, area.row + offset, line, pen, area.width)
        return len(lines[:height])

    def on_click(self, area: Area, action: Callable[[], None]) -> None:
        self.hotspots.append(Hotspot(area, lambda _x, _row: action()))

    def hotspot_at(self, x: int, row: int) -> Hotspot | None:
        return next((spot for spot in reversed(self.hotspots) if spot.area.holds(x, row)), None)
