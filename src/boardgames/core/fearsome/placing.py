"""Laying the floor tiles of the experienced game."""

from boardgames.core.common import IllegalMove, squares_in
from boardgames.core.fearsome import box, stones
from boardgames.core.fearsome.board import (
    BIT,
    COMPASS,
    DOORWAYS,
    EAST,
    FLOOR,
    NAMES_IN_WORDS,
    OFFSETS,
    SOUTH,
    SQUARES,
    STRIDE,
    spread,
)
from boardgames.core.fearsome.model import Placement, Position, Setting, Teleporter

KEPT_FREE = DOORWAYS | spread(DOORWAYS)


def directions(tile: str) -> tuple[int | None, ...]:
    """The ways in which a tile can be laid."""
    if tile in box.TELEPORTER_TILES:
        return COMPASS
    return (EAST, SOUTH) if tile == "pool-long" else (None,)


def footprint(placement: Placement) -> int:
    """The squares that a tile would cover, on the floor or off it."""
    offsets = [0]
    if placement.tile == "pool-square":
        offsets = [0, 1, STRIDE, STRIDE + 1]
    elif placement.tile == "pool-long" and placement.direction is not None:
        offsets = [OFFSETS[placement.direction] * index for index in range(box.POOL_TILE_AREA)]
    return sum(1 << placement.at + offset for offset in offsets)


def placement_fault(position: Position, placement: Placement) -> IllegalMove | None:
    """Why the tile cannot go there, or None if it can."""
    setting, covered = position.setting, footprint(placement)
    teleporters = FLOOR ^ setting.ground
    if placement.tile not in setting.unplaced:
        return IllegalMove("No {tile} tile is left: pick another tile.", tile=placement.tile)
    if covered & ~FLOOR:
        return IllegalMove("The whole pool must lie on the floor: move it away from the wall.")
    if covered & KEPT_FREE:
        return IllegalMove("The exit, the entrance and the squares beside them stay free.")
    taken = position.stones | setting.pools | teleporters | position.crowd() | BIT[position.monster]
    if covered & taken:
        square = NAMES_IN_WORDS[next(squares_in(covered & taken))]
        return IllegalMove("Something is on {square}: pick a free square.", square=square)
    if placement.tile in box.TELEPORTER_TILES and spread(covered) & teleporters:
        return IllegalMove("Two teleporters can't lie side by side: leave a square between them.")
    return None


def placements(position: Position, tile: str) -> list[Placement]:
    """Every legal way to lay one tile."""
    ways = (Placement(tile, at, direction) for at in SQUARES for direction in directions(tile))
    return [way for way in ways if placement_fault(position, way) is None]


def _without_lone_teleporters(setting: Setting) -> Setting:
    """A loaded floor may lack a teleporter's partner. The odd one goes back in the box."""
    pairs = [teleporter.pair for teleporter in setting.teleporters]
    paired = setting._replace(teleporters=(), ground=FLOOR)
    for teleporter in setting.teleporters:
        if pairs.count(teleporter.pair) == 2:
            paired = paired.with_teleporter(teleporter)
    return paired


def lay(position: Position, placement: Placement) -> Position:
    """The position with the tile on the floor, and the turn not yet passed."""
    if fault := placement_fault(position, placement):
        raise fault
    tile, unplaced = placement.tile, list(position.setting.unplaced)
    unplaced.remove(tile)
    setting = position.setting._replace(unplaced=tuple(unplaced))
    if tile in box.POOL_TILES:
        setting = setting._replace(pools=setting.pools | footprint(placement))
    elif tile in box.TELEPORTER_TILES:
        pair = box.TELEPORTER_TILES.index(tile) + 1
        setting = setting.with_teleporter(Teleporter(placement.at, pair, placement.direction or 0))
    else:
        position = position._replace(stones=stones.with_stone(position.stones, placement.at, tile))
    return position._replace(setting=setting if unplaced else _without_lone_teleporters(setting))
