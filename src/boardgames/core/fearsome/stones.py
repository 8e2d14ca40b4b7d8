"""Packs all the stones on the floor into one integer, and says how a pushed piece glides.

The integer is three masks, one above the other. The lowest marks the squares that hold a stone, so
`stones & mask` tests for stones. The other two give each stone's kind as a two-bit number. One
integer is very cheap for a search to hash, compare and copy.
"""

from boardgames.core.common import squares_in
from boardgames.core.fearsome.board import BIT, ENTRANCE, EXIT, FLOOR, NEXT, WALL
from boardgames.core.fearsome.box import STONE_KINDS

_PLANE = WALL + 1
_ALL_PLANES = 1 | 1 << _PLANE | 1 << 2 * _PLANE
_PATTERNS = {
    kind: 1 | (index & 1) << _PLANE | (index >> 1) << 2 * _PLANE
    for index, kind in enumerate(STONE_KINDS)
}
_KINDS = {pattern: kind for kind, pattern in _PATTERNS.items()}
_GONE = frozenset({EXIT, ENTRANCE, WALL})


def with_stone(stones: int, square: int, kind: str) -> int:
    return stones | _PATTERNS[kind] << square


def kind_at(stones: int, square: int) -> str | None:
    return _KINDS.get(stones >> square & _ALL_PLANES)


def by_square(stones: int) -> dict[int, str]:
    return {at: _KINDS[stones >> at & _ALL_PLANES] for at in squares_in(stones & FLOOR)}


def turning(stones: int) -> int:
    """The squares that hold a turning stone."""
    return stones >> 2 * _PLANE


def opaque(stones: int) -> int:
    """The squares that the monster cannot see across: every stone but the crystals."""
    return (stones ^ stones >> _PLANE | turning(stones)) & FLOOR


def shifted(stones: int, source: int, target: int) -> int:
    """Move one stone. It leaves the game in a doorway, or if the target is WALL."""
    stone = stones >> source & _ALL_PLANES
    stones ^= stone << source
    return stones if target in _GONE else stones | stone << target


def glide(square: int, direction: int, pools: int, empty: int) -> int:
    """Where a piece comes to rest after it is pushed onto `square`."""
    ahead = NEXT[direction]
    while BIT[square] & pools and BIT[ahead[square]] & empty:
        square = ahead[square]
    return square
