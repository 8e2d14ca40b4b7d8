"""The one widget: it shows a canvas, and sends only the rows that have changed."""

from functools import lru_cache
from itertools import groupby

from rich.color import Color
from rich.segment import Segment
from rich.style import Style
from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget

from boardgames.ui.drawing.canvas import Canvas, columns_of


class Surface(Widget):
    ALLOW_SELECT = False

    def __init__(self) -> None:
        super().__init__()
        self.canvas: Canvas | None = None
        self._strips: dict[int, Strip] = {}

    def present(self, canvas: Canvas, afresh: bool) -> None:
        """`afresh` sends every row, since even which rows changed could tell a secret."""
        old, self.canvas = self.canvas, canvas
        if afresh or old is None or _shape(old) != _shape(canvas):
            self._strips.clear()
            self.refresh()
            return
        changed = [
            Region(0, row, canvas.width, 1)
            for row in range(canvas.height)
            if canvas.glyphs[row] != old.glyphs[row]
            or canvas.pixels[2 * row : 2 * row + 2] != old.pixels[2 * row : 2 * row + 2]
        ]
        for region in changed:
            self._strips.pop(region.y, None)
        if changed:
            self.refresh(*changed)

    def render_line(self, y: int) -> Strip:
        if self.canvas is None or y >= self.canvas.height:
            return Strip.blank(self.size.width)
        if y not in self._strips:
            self._strips[y] = Strip(segments(self.canvas, y), self.canvas.width)
        return self._strips[y]

    def render_lines(self, crop: Region) -> list[Strip]:
        # Textual's own adds borders and colour filters, which take half of a repaint's time.
        return [self.render_line(y).crop_extend(crop.x, crop.right, None) for y in crop.line_range]


def _shape(canvas: Canvas) -> object:
    return canvas.width, canvas.height, canvas.look


def segments(canvas: Canvas, row: int) -> list[Segment]:
    look = canvas.look
    upper = canvas.pixels[2 * row]
    lower = canvas.pixels[2 * row + 1] if look.art else upper
    glyphs = canvas.glyphs[row]
    pairs = list(zip(upper, lower, strict=True))
    result = []
    start = 0
    for x in (*sorted(glyphs), canvas.width):
        for (top, bottom), run in groupby(pairs[start:x]):
            style = _style(top, bottom, False) if look.colour else _plain_style(False, False)
            result.append(Segment((" " if top == bottom else "▀") * len(list(run)), style))
        if x < canvas.width:
            char, pen = glyphs[x]
            if not char.isascii() or not char:
                char = _unless_half_covered(canvas, x, row)
            style = _plain_style(pen.bold, pen.stands_out)
            if look.colour:
                style = _style(pen.ink, upper[x] if pen.paper is None else pen.paper, pen.bold)
            # Neighbours share one segment, so that words reach the terminal in one piece.
            if start == x and result and result[-1].style is style:
                char = result.pop().text + char
            result.append(Segment(char, style))
        start = x + 1
    return result


def _unless_half_covered(canvas: Canvas, x: int, row: int) -> str:
    """A wide character needs both its cells; if other text took one, the rest is a space."""
    before, char, after = (canvas.glyphs[row].get(at, " ")[0] for at in (x - 1, x, x + 1))
    if not char:
        return "" if columns_of(before) == 2 else " "
    return " " if columns_of(char) == 2 and after else char


@lru_cache(maxsize=2048)
def _style(ink: int, paper: int, bold: bool) -> Style:
    colours = [Color.from_rgb(*colour.to_bytes(3)) for colour in (ink, paper)]
    return Style(color=colours[0], bgcolor=colours[1], bold=bold or None)


@lru_cache(maxsize=4)
def _plain_style(bold: bool, reverse: bool) -> Style:
    return Style(color="default", bgcolor="default", bold=bold, reverse=reverse)
