"""Pictures described as shapes, so that one drawing serves every size of square."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby, pairwise
from math import ceil, floor
from typing import NamedTuple

# Runs of opaque pixels: the row, the first column, and the colours.
Sprite = tuple[tuple[int, int, tuple[int, ...]], ...]
Grid = list[list[int | None]]


class Oval(NamedTuple):
    """A colour of None cuts a hole."""

    x: float
    y: float
    rx: float
    ry: float
    colour: int | None

    def bounds(self) -> tuple[float, float, float, float]:
        return self.x - self.rx, self.y - self.ry, self.x + self.rx, self.y + self.ry

    def covers(self, x: float, y: float) -> bool:
        return ((x - self.x) / self.rx) ** 2 + ((y - self.y) / self.ry) ** 2 <= 1


class Polygon(NamedTuple):
    corners: tuple[tuple[float, float], ...]
    colour: int | None

    def bounds(self) -> tuple[float, float, float, float]:
        xs, ys = zip(*self.corners, strict=True)
        return min(xs), min(ys), max(xs), max(ys)

    def covers(self, x: float, y: float) -> bool:
        inside = False
        for (x1, y1), (x2, y2) in pairwise((*self.corners, self.corners[0])):
            if (y1 > y) != (y2 > y) and x < x1 + (y - y1) * (x2 - x1) / (y2 - y1):
                inside = not inside
        return inside


class Dot(NamedTuple):
    """At least one pixel at any size, so that an eye never vanishes."""

    x: float
    y: float
    colour: int


Shape = Oval | Polygon | Dot


def box(left: float, top: float, right: float, bottom: float, colour: int | None) -> Polygon:
    return Polygon(((left, top), (right, top), (right, bottom), (left, bottom)), colour)


def polygon(colour: int | None, *corners: tuple[float, float]) -> Polygon:
    return Polygon(corners, colour)


def rasterise(shapes: Iterable[Shape], width: int, height: int, unit: tuple[int, int]) -> Grid:
    """Paint shapes in order. `unit` is how many pixels one unit spans, across and down."""
    grid: Grid = [[None] * width for _ in range(height)]
    across, down = unit
    for shape in shapes:
        if isinstance(shape, Dot):
            row, column = int(shape.y * down), int(shape.x * across)
            size = 1 + across // 11
            for line in grid[row : row + size]:
                line[column : column + size] = [shape.colour] * len(line[column : column + size])
            continue
        left, top, right, bottom = shape.bounds()
        for row in range(max(0, floor(top * down)), min(height, ceil(bottom * down))):
            for column in range(max(0, floor(left * across)), min(width, ceil(right * across))):
                if shape.covers((column + 0.5) / across, (row + 0.5) / down):
                    grid[row][column] = shape.colour
    return grid


def from_art(rows: Sequence[str], colours: Mapping[str, int]) -> Grid:
    """Pixel art written as text; a character without a colour is see-through."""
    return [[colours.get(char) for char in row] for row in rows]


def scaled(grid: Grid, factor: int) -> Grid:
    return [[pixel for pixel in row for _ in range(factor)] for row in grid for _ in range(factor)]


def turned(grid: Grid, quarters: int) -> Grid:
    """Turned clockwise."""
    for _ in range(quarters % 4):
        grid = [list(row) for row in zip(*reversed(grid), strict=True)]
    return grid


def sprite(grid: Grid) -> Sprite:
    runs = []
    for y, row in enumerate(grid):
        x = 0
        for _, group in groupby(row, key=lambda pixel: pixel is None):
            pixels = list(group)
            if opaque := tuple(pixel for pixel in pixels if pixel is not None):
                runs.append((y, x, opaque))
            x += len(pixels)
    return tuple(runs)


def square_sprite(shapes: Iterable[Shape], side: int) -> Sprite:
    """Shapes drawn in a unit square."""
    return sprite(rasterise(shapes, side, side, (side, side)))
