"""Where the things on the play screen lie, in a window of any size. Every measure is in cells."""

from typing import NamedTuple

from textual.geometry import Region

from boardgames.ui.floaty.pool import PoolGeometry

# The column beside the big pool needs so much. Beside a review there may be no room for it.
_NARROWEST_COLUMN, _NARROWEST_POOL, _NARROWEST_SHELF = 34, 44, 14
# From so many rows on, faces and lanes are drawn larger.
_ROOMY, _VAST, _TALLEST, _MOST_BARE_ROWS = 27, 40, 49, 8


class Boxes(NamedTuple):
    """One player's part of the screen. `aside` holds the small pool, or words and buttons."""

    big: Region
    card: Region = Region()
    race: Region = Region()
    shelf: Region = Region()
    aside: Region = Region()

    def mirrored(self, width: int) -> "Boxes":
        return Boxes(*(box._replace(x=width - box.right) for box in self))

    def moved(self, columns: int) -> "Boxes":
        return Boxes(*(box.translate((columns, 0)) for box in self))


def curtain_button(width: int, height: int, is_left: bool) -> Region:
    """It lies over a corner of the card. In play no square and no button is ever there."""
    columns, rows = max(24, width * 3 // 10), 14 if height >= _VAST else 9
    return Region(0 if is_left else width - columns, 0, columns, rows)


def _columns(width: int, height: int, size: int) -> tuple[Region, Region]:
    """The column on the left, and the big pool's box."""
    narrowest = max(_NARROWEST_COLUMN, width * 2 // 5)
    if width < narrowest + _NARROWEST_POOL:
        return Region(), Region(0, 0, width, height)
    rows = min(height, _TALLEST)
    side = PoolGeometry.fitting(size, Region(0, 0, width - narrowest, rows)).side
    pool, margin = (
        max(_NARROWEST_POOL, (size + 1) * side + 2),
        int(height >= _ROOMY and width >= 100),
    )
    gap = 2 if width - pool > _NARROWEST_COLUMN + 1 else 0
    column = min(width - pool - gap, max(narrowest, pool + 8))
    x, y = (width - column - gap - pool) // 2, (height - rows) // 2
    left = Region(x + margin, y, column - margin, rows)
    return left, Region(left.right + (gap + 1) // 2, y, pool, rows)


def with_small_pool(width: int, height: int, size: int) -> Boxes:
    """The card, then the race, then the small pool with the shelf beside it if there is room."""
    column, big = _columns(width, height, size)
    if not column:
        return Boxes(big)
    is_roomy, gap = height >= _ROOMY and column.width >= 44, int(height >= _VAST)
    card, rest = column.split_horizontal(8 if is_roomy else 5)
    race, rest = rest.shrink((gap, 0, 0, 0)).split_horizontal(
        7 if is_roomy else 4 if height > 21 else 2
    )
    rest = rest.shrink((gap, 0, 0, 0))
    room = rest._replace(width=rest.width * 3 // 5)
    aside, shelf = rest.split_vertical(max(26, size * PoolGeometry.bare(size, room).side + 3))
    if shelf.width < _NARROWEST_SHELF:
        return Boxes(big, card, race, Region(), rest)
    return Boxes(big, card, race, shelf, aside)


def with_buttons(width: int, height: int, size: int, has_words: bool) -> Boxes:
    """For hiding and for lessons: the card, then the shelf, then room for words and buttons."""
    column, big = _columns(width, height, size)
    if not column:
        return Boxes(big)
    card, rest = column.split_horizontal(5 if has_words and height < _VAST else 8)
    shelf, aside = rest.split_horizontal(min(height, _TALLEST) * 3 // 10)
    return Boxes(big, card, Region(), shelf, aside)


def half_of_two(width: int, height: int, size: int) -> Boxes | None:
    """The left half, for two who sit side by side. None if it would be cramped, or bare."""
    rows = 8 if height >= _VAST else 5
    card, rest = Region(1, 0, width // 2 - 2, height).split_horizontal(rows)
    rest = rest.shrink((1, 0, 0, 0))
    geometry = PoolGeometry.fitting(size, rest._replace(width=rest.width - 13))
    bottom = geometry.top + size * geometry.side // 2
    is_clear = geometry.top >= curtain_button(width, height, True).bottom
    if geometry.side < 6 or not is_clear or bottom < height - _MOST_BARE_ROWS:
        return None
    big, shelf = rest.split_vertical((size + 1) * geometry.side + 2)
    return Boxes(big, card, shelf=shelf.shrink((0, 0, shelf.bottom - bottom, 1)))
