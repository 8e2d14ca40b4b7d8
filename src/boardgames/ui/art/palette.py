"""Colours. Each is one of xterm's numbers from 16 to 255, so no terminal has to round it."""

from colorsys import rgb_to_hsv
from functools import cache
from math import dist
from typing import NamedTuple

from rich.color import Color, ColorSystem

BLACK, WHITE, RED, ORANGE, YELLOW, GREEN = 16, 231, 160, 208, 226, 40

Rgb = tuple[int, int, int]


class Graphics(NamedTuple):
    """What a terminal can show. `colours` is 256, 16 or 0."""

    colours: int = 256
    ascii: bool = False

    @property
    def pictures(self) -> bool:
        return bool(self.colours) and not self.ascii


class Shades(NamedTuple):
    """A player's colour, and a darker one for hair and for tokens that have moved."""

    bright: int
    dark: int


# Nobody is green or orange: in the dungeon those are the monster and danger.
PLAYERS = {
    "gold": Shades(220, 94),
    "pink": Shades(212, 89),
    "sky": Shades(87, 31),
    "violet": Shades(141, 55),
    "silver": Shades(252, 241),
    "blue": Shades(27, 18),
    "red": Shades(203, 88),
}
# For each of the sixteen basic colours, the one of the 256 that looks most like it in xterm.
_BASIC = (16, 160, 40, 184, 21, 164, 44, 254, 244, 196, 46, 226, 63, 201, 51, 231)
# Exceptions to `in_sixteen`, for colours that would look like something else in their own hue.
_IN_SIXTEEN = {20: 12, 23: 2, 24: 0, 32: 4, 33: 4, 55: 4, 60: 4, 92: 5, 95: 8}
_IN_SIXTEEN |= {17: 0, 18: 0, 25: 4, 27: 12, 74: 6, 75: 6, 141: 5, 252: 15}
_IN_SIXTEEN |= {70: 2, 118: 10, 208: 3, 223: 7, 22: 2, 52: 1, 238: 8, 239: 8}
# There is no brown. Left alone, skin and fur would turn red or black; dull yellow is nearer.
_IN_SIXTEEN |= dict.fromkeys((94, 130, 131, 137, 173, 180, 215), 3) | {216: 7}


@cache
def rgb(colour: int) -> Rgb:
    return Color.from_ansi(_BASIC[colour] if colour < 16 else colour).get_truecolor()


@cache
def nearest(colour: Rgb) -> int:
    # Rich's own rounding is quick, but may change the hue of a colour that is not one of the 256.
    rounded = Color.from_rgb(*colour).downgrade(ColorSystem.EIGHT_BIT).number
    if rounded and rgb(rounded) == colour:
        return rounded
    return min(range(16, 256), key=lambda number: dist(rgb(number), colour))


@cache
def luminance(colour: int) -> float:
    red, green, blue = (float((level / 255) ** 2.2) for level in rgb(colour))
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(one: int, other: int) -> float:
    darker, lighter = sorted((luminance(one), luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


@cache
def ink_on(paper: int) -> int:
    return BLACK if luminance(paper) > 0.2 else WHITE


@cache
def readable(ink: int, paper: int) -> int:
    return ink if contrast(ink, paper) >= 3 else ink_on(paper)


@cache
def in_sixteen(colour: int) -> int:
    """The basic colour with the same hue. The nearest basic colour would often be a grey."""
    if colour in _IN_SIXTEEN:
        return _IN_SIXTEEN[colour]
    hue, saturation, value = rgb_to_hsv(*(level / 255 for level in rgb(colour)))
    if saturation < 0.25:
        return 0 if value < 0.3 else 8 if value < 0.6 else 7 if value < 0.9 else 15
    return (1, 3, 2, 6, 4, 5)[round(hue * 6) % 6] + (8 if value > 0.9 else 0)
