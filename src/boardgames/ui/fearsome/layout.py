"""Setting words and small pictures in rows, in a space whose edges need not be straight."""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache, partial
from typing import NamedTuple

from rich.cells import cell_len, chop_cells

from boardgames.ui.art.canvas import Canvas

NARROWEST = 12
# A sentence is given these where items of their own go, so that a translation can move them.
FIRST, SECOND = "\ue000", "\ue001"


class Item(NamedTuple):
    """A word or a picture. `paint` is given its top left cell. `place` is what a click means."""

    width: int
    height: int
    paint: Callable[[Canvas, int, int], object]
    place: object = None
    gap: int = 1
    # It begins a new row unless so many columns are left, for what belongs with it.
    keeps: int = 0


Line = Sequence[Item]
PlacedItem = tuple[int, int, Item]
# For an item from one row down to another: the first column that it may use, and the first beyond.
Edges = Callable[[int, int], tuple[int, int]]


@lru_cache(maxsize=256)
def word(text: str, ink: int | None = None, paper: int | None = None, bold: bool = False) -> Item:
    write = partial(Canvas.text, text=text, ink=ink, paper=paper, bold=bold or paper is not None)
    return Item(cell_len(text), 1, write)


@lru_cache(maxsize=64)
def prose(text: str, ink: int | None = None, bold: bool = False) -> Line:
    """The text as an item for each word. A word too long for the narrowest line is split."""
    items: list[Item] = []
    for each in text.split():
        *most, last = (word(part, ink, None, bold) for part in chop_cells(each, NARROWEST))
        items += [*(part._replace(gap=0) for part in most), last]
    return tuple(items)


def sentence(text: str, ink: int | None, first: Line, second: Line = ()) -> Line:
    """Prose, with other items at the places where it has FIRST and SECOND."""
    parts, given = re.split(f"([{FIRST}{SECOND}])", text), {FIRST: first, SECOND: second}
    return [item for part in parts for item in given.get(part, prose(part, ink))]


@lru_cache(maxsize=8)
def space(rows: int = 1) -> Line:
    return [Item(0, rows, lambda *_: None)]


def lay_out(lines: Iterable[Line], edges: Edges, top: int = 0) -> tuple[list[PlacedItem], int]:
    """Give each item a place, on as many rows as it takes. Also gives the first free row."""
    placed, y = [], top
    for line in filter(None, lines):
        height = max(item.height for item in line)
        x, right = start = edges(y, y + height - 1)
        for item in line:
            if x + max(item.width, item.keeps) > right and x > start[0]:
                y += height
                x, right = start = edges(y, y + height - 1)
            placed.append((x, y + height - item.height, item))
            x += item.width + item.gap
        y += height
    return placed, y
