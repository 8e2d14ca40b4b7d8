"""What the box holds, and how long a game lasts."""

from typing import NamedTuple

from boardgames.core.fearsome.board import mask_of

FEWEST_PLAYERS, MOST_PLAYERS = 2, 7
LAST_ROUND_OF_STAGE_ONE, LAST_ROUND = 7, 14
MOVES_IN_ROUND_ONE = 2
FACES_SUM = 7

STONE_KINDS = ("stone", "crystal", "turn-right", "turn-back")
TELEPORTER_TILES = ("teleporter-1", "teleporter-2")
POOL_TILES = ("pool-square", "pool-long")
FLOOR_TILES = (
    *["stone"] * 3,
    *["crystal"] * 2,
    *["turn-right"] * 4,
    *["turn-back"] * 2,
    *["teleporter-1"] * 2,
    *["teleporter-2"] * 2,
    *POOL_TILES,
)
STONE_COUNT = 11
POOL_TILE_AREA = 4

BASIC_STONES = mask_of("c3 m4 h5 i6 n6 g7 e8 m8 o9 f10 i10")
BASIC_POOLS = mask_of("i3 j3 i4 j4 e9 f9 g9 h9")


class Allowance(NamedTuple):
    """How far a monster tile lets the monster go. `hits` is 0 if only its steps are limited."""

    steps: int
    hits: int = 0

    def is_used_up(self, steps: int, hits: int) -> bool:
        return steps >= self.steps or 0 < self.hits <= hits


MONSTER_TILES = {
    "5": Allowance(5),
    "7": Allowance(7),
    "8": Allowance(8),
    "10": Allowance(10),
    "1 hit": Allowance(20, 1),
    "2 hits": Allowance(20, 2),
    "3 hits": Allowance(20, 3),
}


def full_pile(three_hits: bool) -> tuple[str, ...]:
    both = ("7", "7", "8", "8", "10", "1 hit", "2 hits")
    return (*both, "3 hits") if three_hits else ("5", *both)


def starting_faces(players: int) -> tuple[int, ...]:
    return (1, 3, 4, 5) if players <= 4 else (1, 4, 5)


def escapes_needed(players: int) -> int:
    return len(starting_faces(players)) - 1
