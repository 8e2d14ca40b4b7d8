"""What a floor is like with no token on it: its cover, and where the monster would stroll."""

from functools import lru_cache
from typing import NamedTuple

from boardgames.core.fearsome import stones as stone_set
from boardgames.core.fearsome.board import BIT, COMPASS, OFFSETS, RAYS, spread
from boardgames.core.fearsome.model import Position, Setting
from boardgames.core.fearsome.monster import Hunt

_STROLL, _SHORT_STROLL = 7, 5


class Stroll(NamedTuple):
    """`later` is the monster's square after a few steps.

    `zones` are the squares that it treads on, those within one step of them, and within two.
    """

    later: int
    zones: tuple[int, int, int]
    watched: int


class Terrain:
    def __init__(self, setting: Setting, stones: int) -> None:
        self._setting, self._stones = setting, stones
        self._opaque = stone_set.opaque(stones)
        self._sights: dict[int, int] = {}
        self._strolls: dict[int, Stroll] = {}

    def sight(self, at: int) -> int:
        """The squares that can be seen from here, which are also those that can see it."""
        if (sight := self._sights.get(at)) is None:
            sight = 0
            for direction in COMPASS:
                ray = RAYS[direction][at]
                if in_line := ray & self._opaque:
                    nearest = in_line & -in_line if OFFSETS[direction] > 0 else in_line
                    ray ^= RAYS[direction][nearest.bit_length() - 1]
                sight |= ray
            sight = self._sights[at] = sight & ~self._opaque
        return sight

    def room(self, at: int) -> int:
        """How many of a square's neighbours are bare floor."""
        return (spread(BIT[at]) & self._setting.ground & ~self._stones).bit_count()

    def stroll(self, pose: int) -> Stroll:
        if (stroll := self._strolls.get(pose)) is None:
            at, facing = divmod(pose, 4)
            hunt = Hunt(Position(self._setting, 1, 0, 0, (), at, facing, (), (), self._stones))
            trail = watched = 0
            for step in range(_STROLL):
                watched |= self.sight(hunt.at)
                hunt.step()
                trail |= BIT[hunt.at]
                if step < _SHORT_STROLL:
                    at = hunt.at
            beside = trail | spread(trail)
            zones = trail, beside, beside | spread(beside)
            stroll = self._strolls[pose] = Stroll(at, zones, watched)
        return stroll


@lru_cache(maxsize=16)
def terrain_of(setting: Setting, stones: int) -> Terrain:
    return Terrain(setting, stones)
