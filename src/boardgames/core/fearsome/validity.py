"""Whether a position can be laid out with what the box holds, and played on from."""

from collections import Counter

from boardgames.core.common import Fault, Phrase, squares_in
from boardgames.core.fearsome import box, placing, rounds, stones
from boardgames.core.fearsome.board import DOORWAYS, FLOOR, NAMES, OUTSIDE
from boardgames.core.fearsome.model import MONSTER, Position

_MAY_SHARE = ({"a pool", "a token"}, {"a pool", "a stone"}, {"a teleporter", "the monster"})
# A colour's tokens, by the lower of their two faces.
_TOKENS_OF_A_COLOUR = Counter({1: 1, 2: 1, 3: 2})


def check(position: Position) -> None:
    """Raise ValueError, naming the first fault."""
    _check_squares(position)
    _check_floor_tiles(position)
    _check_tokens(position)
    if extra := Counter(position.tiles) - Counter(box.full_pile(position.setting.three_hits)):
        raise Fault("tiles has more of the {tile} tile than the box holds", tile=min(extra))
    if position.turn is not None:
        _check_turn(position)


def _check_squares(position: Position) -> None:
    setting = position.setting
    if in_doorway := (position.stones | setting.pools) & DOORWAYS:
        raise Fault(
            "no stone or pool can lie on {square}", square=NAMES[next(squares_in(in_doorway))]
        )
    pieces = [
        *((Phrase("a pool"), square) for square in squares_in(setting.pools)),
        *((Phrase("a teleporter"), tile.at) for tile in setting.teleporters),
        *((Phrase("a stone"), square) for square in squares_in(position.stones & FLOOR)),
        *((Phrase("a token"), token.at) for token in position.tokens if token.at != OUTSIDE),
        (Phrase("the monster"), position.monster),
    ]
    found: dict[int, list[str]] = {}
    for piece, square in pieces:
        for other in found.setdefault(square, []):
            if {piece, other} not in _MAY_SHARE:
                raise Fault(
                    "{one} and {other} can't share {square}",
                    one=other,
                    other=piece,
                    square=NAMES[square],
                )
        found[square].append(piece)


def _check_floor_tiles(position: Position) -> None:
    setting = position.setting
    if bool(setting.unplaced) != (position.round == 0):
        raise Fault("unplaced must list tiles in round 0, and none after it")
    tiles = Counter(setting.unplaced)
    tiles.update(stones.by_square(position.stones).values())
    tiles.update(box.TELEPORTER_TILES[tile.pair - 1] for tile in setting.teleporters)
    # Any stone can be turned plain side up, so only their total limits the plain ones.
    for tile in tiles - Counter(box.FLOOR_TILES):
        if tile != "stone":
            raise Fault("there are more {tile} tiles than the box holds", tile=tile)
    if sum(tiles[kind] for kind in box.STONE_KINDS) > box.STONE_COUNT:
        raise Fault(
            "there are more stones than the {count} that the box holds", count=box.STONE_COUNT
        )
    laid_pools = len(box.POOL_TILES) - sum(tiles[tile] for tile in box.POOL_TILES)
    if setting.pools.bit_count() > laid_pools * box.POOL_TILE_AREA:
        raise Fault("there are more pool squares than the box holds")
    for tile in box.TELEPORTER_TILES:
        if tiles[tile] == 1 and position.round > 0:
            raise Fault("{tile} has no partner", tile=tile)


def _check_tokens(position: Position) -> None:
    for seat in range(position.setting.players):
        own = [token for token in position.tokens if token.seat == seat]
        unmoved = [token.shows for token in own if not token.moved]
        if len(set(unmoved)) < len(unmoved):
            raise Fault("seat {seat} has two unmoved tokens that show the same number", seat=seat)
        kinds = Counter(min(token.shows, token.other_face) for token in own)
        if position.lost(seat) < 0 or kinds - _TOKENS_OF_A_COLOUR:
            raise Fault(
                "seat {seat} has more tokens, or more of a kind, than the box holds", seat=seat
            )


def _check_turn(position: Position) -> None:
    if position.turn == MONSTER:
        if position.round == 0 or not rounds.drawable_tiles(position):
            raise Fault("turn is the monster's, but no tile can be drawn")
        if not all(token.moved for token in position.tokens):
            raise Fault("turn is the monster's, but a token has not moved")
    elif position.round == 0:
        if not any(placing.placements(position, tile) for tile in position.setting.unplaced):
            raise Fault("turn is seat {seat}'s, but no unplaced tile fits", seat=position.turn)
    else:
        moved = [token.moved for token in position.tokens if token.seat == position.turn]
        if all(moved) or (position.round == 1 and sum(moved) >= box.MOVES_IN_ROUND_ONE):
            raise Fault("turn is seat {seat}'s, but it has no token to move", seat=position.turn)
