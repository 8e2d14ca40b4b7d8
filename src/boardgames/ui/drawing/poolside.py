"""Pictures of the pool: umbrellas, floaties, crosses and splashes."""

from functools import lru_cache

from boardgames.ui.drawing.palette import BLACK, RED, WHITE, mix
from boardgames.ui.drawing.shapes import (
    Dot,
    Grid,
    Oval,
    Shape,
    Sprite,
    box,
    polygon,
    rasterise,
    sprite,
    square_sprite,
)

SAND, WATER, DEEP_WATER, RIPPLE = 0xF6E3B0, 0x1F8FD6, 0x1A80C6, 0x4DACE6
UMBRELLAS = (0xE5322D, 0xFF8A1E, 0xF5CE00, 0x2FA845, 0x2358D8, 0x9342C9, 0x11A5A0, 0xFFFFFF)
_BEAK, _POLE = 0xFF6A1A, 0x8A6A45


@lru_cache(maxsize=64)
def umbrella(column: int, width: int, height: int) -> Sprite:
    colour = UMBRELLAS[column]
    stripe = 0xC4C8D0 if colour == WHITE else mix(colour, WHITE, 0.7)
    shapes: tuple[Shape, ...] = (
        Oval(0.5, 0.72, 0.5, 0.72, colour),
        Oval(0.5, 0.72, 0.31, 0.72, stripe),
        Oval(0.5, 0.72, 0.14, 0.74, colour),
        box(0, 0.7, 1, 1, None),
        *(Dot(0.5, (row + 0.5) / height, _POLE) for row in range(round(height * 0.7), height)),
    )
    return sprite(rasterise(shapes, width, height, (width, height)))


def _ring(colour: int) -> tuple[Shape, ...]:
    return (
        Oval(0.5, 0.5, 0.49, 0.49, colour),
        box(0.41, 0.02, 0.59, 0.98, WHITE),
        box(0.02, 0.41, 0.98, 0.59, WHITE),
        Oval(0.5, 0.5, 0.21, 0.21, None),
    )


def _duck(colour: int) -> tuple[Shape, ...]:
    return (
        polygon(colour, (0.02, 0.2), (0.6, 0.5), (0.2, 0.75)),
        Oval(0.85, 0.68, 0.75, 0.3, colour),
        Oval(0.75, 0.66, 0.34, 0.13, mix(colour, BLACK, 0.22)),
        Oval(1.36, 0.32, 0.31, 0.3, colour),
        polygon(_BEAK, (1.6, 0.22), (2, 0.28), (2, 0.42), (1.6, 0.52)),
        Dot(1.42, 0.27, BLACK),
    )


def _crocodile(colour: int) -> tuple[Shape, ...]:
    dark = mix(colour, BLACK, 0.32)
    return (
        *(Oval(x, 0.5, 0.16, 0.5, dark) for x in (0.95, 1.7)),
        polygon(colour, (0, 0.42), (0.9, 0.26), (0.9, 0.74), (0, 0.56)),
        Oval(1.35, 0.5, 0.72, 0.31, colour),
        Oval(2.2, 0.5, 0.3, 0.34, colour),
        box(2.2, 0.29, 2.96, 0.71, colour),
        *(Oval(x, 0.5, 0.09, 0.11, dark) for x in (0.5, 0.85, 1.2, 1.55)),
        *(Oval(2.2, y, 0.17, 0.16, WHITE) for y in (0.27, 0.73)),
        *(Dot(2.25, y, BLACK) for y in (0.27, 0.73)),
        *(Dot(2.84, y, dark) for y in (0.38, 0.62)),
    )


@lru_cache(maxsize=128)
def floaty(length: int, down: bool, colour: int, side: int) -> Sprite:
    shapes = (_ring, _duck, _crocodile)[length - 1](colour)
    grid = rasterise(shapes, length * side, side, (side, side))
    return sprite([list(row) for row in zip(*grid, strict=True)] if down else grid)


@lru_cache(maxsize=32)
def cross(side: int, colour: int = RED) -> Sprite:
    margin, spread = max(1, side // 7), side // 10
    inner = range(margin, side - margin)
    grid: Grid = [
        [
            colour
            if x in inner and y in inner and min(abs(x - y), abs(x + y - side + 1)) <= spread
            else None
            for x in range(side)
        ]
        for y in range(side)
    ]
    return sprite(grid)


@lru_cache(maxsize=64)
def circle(side: int, radius: float = 0.34, colour: int = WHITE) -> Sprite:
    hole = max(0.01, radius - 1.1 / side)
    return square_sprite(
        (Oval(0.5, 0.5, radius, radius, colour), Oval(0.5, 0.5, hole, hole, None)), side
    )
