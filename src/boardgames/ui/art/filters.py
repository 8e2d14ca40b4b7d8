"""Fitting every line that is drawn to a terminal with fewer colours or characters."""

from functools import lru_cache

from rich.cells import cell_len, split_graphemes
from rich.color import Color as RichColor
from rich.segment import Segment
from rich.style import Style
from textual.color import Color
from textual.filter import LineFilter

from boardgames.text import in_ascii
from boardgames.ui.art import palette
from boardgames.ui.art.canvas import QUADRANTS
from boardgames.ui.art.palette import Graphics

_BLOCKS = QUADRANTS + "▁▂▃▅▆▇▔▏▎▍▋▊▉▕"
_LIKENESSES = {"─━═╌╍": "-", "│┃║╏": "|", "┌┐└┘┏┓┗┛╭╮╰╯├┤┬┴┼": "+", "←◄": "<", "→►": ">"}
_LIKENESSES |= {"↑▲": "^", "↓▼": "v", "•●": "o", "·…": ".", "♥■": "*", _BLOCKS: " "}
_IN_ASCII = {ord(char): like for chars, like in _LIKENESSES.items() for char in chars}
_BRIGHT = 0.3


class FitToTerminal(LineFilter):
    """Rewrites each line that Textual draws in ASCII, in 16 colours or in none, as needed."""

    def __init__(self, graphics: Graphics) -> None:
        super().__init__()
        self._graphics = graphics

    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [_fitted(segment, self._graphics) for segment in segments]


@lru_cache(maxsize=4096)
def _fitted(segment: Segment, graphics: Graphics) -> Segment:
    text, style, _ = segment
    if graphics.ascii:
        text = text.translate(_IN_ASCII)
        text = "".join(_ascii_for(text[start:end]) for start, end, _ in split_graphemes(text)[0])
    if style and graphics.colours < 256:
        ink, paper = _number(style.color, palette.WHITE), _number(style.bgcolor, palette.BLACK)
        if style.reverse:
            ink, paper = paper, ink
        if graphics.colours:
            style = _in_sixteen(style, ink, paper, is_text=bool(text.strip(_BLOCKS)))
        else:
            style = style.without_color + Style(reverse=palette.luminance(paper) > _BRIGHT)
    return Segment(text, style)


def _ascii_for(char: str) -> str:
    """The line is already laid out, so the stand-in must fill exactly the letter's columns."""
    width = cell_len(char)
    return (in_ascii(char) or "?")[:width].ljust(width)


def _number(colour: RichColor | None, default: int) -> int:
    return default if colour is None else palette.nearest(colour.get_truecolor())


def _in_sixteen(style: Style, ink: int, paper: int, is_text: bool) -> Style:
    ink, paper = palette.in_sixteen(ink), palette.in_sixteen(paper)
    if is_text:
        ink = palette.readable(ink, paper)
        ink = ink if ink < 16 else palette.in_sixteen(ink)
    # A terminal may brighten a bold colour, and xterm's bold black is grey.
    bold = bool(style.bold) and ink > 7
    colours = {"color": RichColor.from_ansi(ink), "bgcolor": RichColor.from_ansi(paper)}
    return style + Style.from_color(**colours) + Style(bold=bold, reverse=False)
