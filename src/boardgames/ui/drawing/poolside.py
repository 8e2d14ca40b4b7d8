"""Pictures of the pool: umbrellas, floaties, crosses and splashes."""

from functools import lru_cache

from boardgames.ui.drawing.palette import BLACK, WHITE, mix
from boardgames.ui.drawing.shapes import (
    Dot,
    Grid,
    Oval,
    Shape,
    Sprite,
    box,
    from_art,
    polygon,
    rasterise,
    sprite,
    square_sprite,
    turned,
)

SAND, WATER, DEEP_WATER, RIPPLE = 0xF6E3B0, 0x1F8FD6, 0x1883C0, 0x4DACE6
UMBRELLAS = (0xE5322D, 0xFF8A1E, 0xF5CE00, 0x2FA845, 0x2358D8, 0x9342C9, 0x11A5A0, 0xFFFFFF)
_BEAK, _POLE = 0xFF6A1A, 0x8A6A45
# Two pixels high, a sampled curve no longer looks like one.
_SMALL_CANOPIES = {3: "### #+#", 4: ".##. #++#", 5: ".###. #+#+#"}


@lru_cache(maxsize=64)
def umbrella(column: int, width: int, height: int) -> Sprite:
    colour = UMBRELLAS[column]
    stripe = 0xC4C8D0 if colour == WHITE else mix(colour, WHITE, 0.7)
    canopy = max(2, height - 2 - height // 8)
    if canopy == 2 and width in _SMALL_CANOPIES:
        grid = from_art(_SMALL_CANOPIES[width].split(), {"#": colour, "+": stripe})
    else:
        shapes = (Oval(0.5, 1, 0.52, 1, colour), Oval(0.5, 1, 0.33, 0.9, stripe))
        grid = rasterise((*shapes, Oval(0.5, 1, 0.14, 1.1, colour)), width, canopy, (width, canopy))
    pole: list[int | None] = [_POLE if x == (width - 1) // 2 else None for x in range(width)]
    return sprite(grid + [pole] * (height - canopy))


def _ring(colour: int, patched: bool) -> tuple[Shape, ...]:
    patches = (-0.24, 0.24) * patched
    return (
        Oval(0.5, 0.5, 0.5, 0.5, colour),
        *(Oval(0.5 + x, 0.5 + y, 0.13, 0.13, WHITE) for x in patches for y in patches),
        Oval(0.5, 0.5, 0.195, 0.195, None),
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


def _tall_duck(colour: int) -> tuple[Shape, ...]:
    return (
        box(0.3, 0.6, 0.64, 1.2, colour),
        polygon(colour, (0, 0.95), (0.45, 1.3), (0.08, 1.5)),
        Oval(0.52, 1.48, 0.48, 0.47, colour),
        Oval(0.42, 1.5, 0.22, 0.18, mix(colour, BLACK, 0.22)),
        Oval(0.42, 0.42, 0.34, 0.34, colour),
        box(0.68, 0.4, 1, 0.6, _BEAK),
        Dot(0.5, 0.32, BLACK),
    )


@lru_cache(maxsize=128)
def floaty(length: int, down: bool, colour: int, side: int) -> Sprite:
    if down and length == 2:
        return sprite(rasterise(_tall_duck(colour), side, 2 * side, (side, side)))
    shapes = (_ring(colour, patched=side > 6), _duck(colour), _crocodile(colour))[length - 1]
    grid = rasterise(shapes, length * side, side, (side, side))
    return sprite(turned(grid, -down))


@lru_cache(maxsize=32)
def cross(side: int, colour: int) -> Sprite:
    margin, stroke = max(1, round(side / 5)), max(1, (side + 1) // 6)
    grid: Grid = [[None] * side for _ in range(side)]
    for step in range(side - 2 * margin - stroke + 1):
        for x in range(margin + step, margin + step + stroke):
            y = margin + step + (stroke - 1) // 2
            grid[y][x] = grid[y][-1 - x] = colour
    return sprite(grid)


@lru_cache(maxsize=8)
def foam(side: int) -> Sprite:
    return square_sprite([Oval(0.5, 0.5, 0.49, 0.49, WHITE)], side)


@lru_cache(maxsize=64)
def circle(side: int, share: float = 1.0) -> Sprite:
    """A ring that leaves a pixel's margin in its square, or a share of that size."""
    radius = share * (0.5 - max(1, side // 6) / side)
    hole = max(0.01, radius - 1.1 / side)
    return square_sprite(
        (Oval(0.5, 0.5, radius, radius, WHITE), Oval(0.5, 0.5, hole, hole, None)), side
    )
