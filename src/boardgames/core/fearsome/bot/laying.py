"""Where a computer lays a floor tile.

Everyone crosses the same floor, so no square favours a seat. The aim is a floor worth playing on:
cover along the way to the exit, with room to walk round every tile.
"""

from random import Random

from boardgames.core.fearsome import placing
from boardgames.core.fearsome.board import (
    BIT,
    FLOOR,
    NEXT,
    SQUARES,
    WALL,
    column_and_row,
    spread,
)
from boardgames.core.fearsome.model import Placement, Position

_BY_A_WALL = sum(BIT[square] for square in SQUARES if any(way[square] == WALL for way in NEXT))
# How far a tile may lie from the line between the doors, in rows, and still give cover.
_BAND = 3


def choose_placement(position: Position, rng: Random) -> Placement:
    """A random tile, on one of the best squares for it."""
    setting = position.setting
    tiles = list(setting.unplaced)
    rng.shuffle(tiles)
    # Pools go first, while there is room for them.
    tiles.sort(key=lambda tile: not tile.startswith("pool"))
    ways = next(ways for tile in tiles if (ways := placing.placements(position, tile)))
    beside = spread(FLOOR & (position.stones | setting.pools | ~setting.ground))
    near = spread(beside)

    def flaws(way: Placement) -> tuple[bool, ...]:
        covered = placing.footprint(way)
        column, row = column_and_row(way.at)
        astray = abs(2 * column - 3 * row) > 3 * _BAND
        return bool(covered & beside), bool(covered & _BY_A_WALL), bool(covered & near), astray

    rng.shuffle(ways)
    return min(ways, key=flaws)
