"""Colours, as 0xRRGGBB, and what the terminal lets us draw with."""

from functools import lru_cache
from typing import NamedTuple

BLACK, WHITE = 0x101014, 0xFFFFFF
RED, GREEN, YELLOW = 0xF2433A, 0x4FD07A, 0xFFD84A
PLAYERS = {
    "gold": 0xFFD23F,
    "pink": 0xFF8FC7,
    "lime": 0xA4E85C,
    "sky": 0x9BE3FF,
    "orange": 0xFF9447,
    "violet": 0xBFA0FF,
    "mint": 0x35D9B5,
}


class Theme(NamedTuple):
    paper: int
    raised: int
    ink: int
    faint: int
    accent: int
    alarm: int


THEMES = {
    "dark": Theme(0x17151F, 0x34304A, 0xF0ECE2, 0xA39DB5, 0xFFD84A, 0xFF9085),
    "light": Theme(0xFBF6EA, 0xE2D8C0, 0x221E2B, 0x665F70, 0x8A4B00, 0xB5190F),
}


class Look(NamedTuple):
    """Without `art` a picture is flat colour and letters; without `colour`, letters alone."""

    theme: Theme = THEMES["dark"]
    art: bool = True
    colour: bool = True
    ascii: bool = False


@lru_cache(maxsize=4096)
def mix(base: int, other: int, amount: float) -> int:
    return sum(
        round((base >> shift & 255) * (1 - amount) + (other >> shift & 255) * amount) << shift
        for shift in (0, 8, 16)
    )
