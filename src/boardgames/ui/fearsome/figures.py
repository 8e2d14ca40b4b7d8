"""The portraits: the monster from head to foot, and one of each family."""

from functools import lru_cache
from typing import Literal

from boardgames.games.fearsome.options import MonsterDesign
from boardgames.ui.art.sheets import Sheet, Sprite

EXTRAS = Sheet("dungeon-extras")
_WIDTH, _HEIGHT = 24, 22


def _part(design: MonsterDesign, part: str) -> Sprite:
    return EXTRAS.sprite(f"{part}-{getattr(design, part)}", **EXTRAS.table("skins")[design.colour])


def monster_head(design: MonsterDesign) -> Sprite:
    return _part(design, "head")


@lru_cache(maxsize=16)
def portrait(design: MonsterDesign) -> Sprite:
    """The parts that were chosen from the kit, put together."""
    rows: list[list[int | None]] = [[None] * _WIDTH for _ in range(_HEIGHT)]
    for part, (left, top) in EXTRAS.table("portrait").items():
        for y, row in enumerate(_part(design, part).rows, top):
            for x, pixel in enumerate(row, left):
                rows[y][x] = pixel or rows[y][x]
    head, body, arms, legs = (
        _part(design, part).letters for part in ("head", "body", "arms", "legs")
    )
    letters = head, arms.replace("\n", body), legs
    return Sprite(tuple(map(tuple, rows)), letters="\n".join(letters))


def figure(colour: str, skin: int, size: Literal["small", "large"] = "large") -> Sprite:
    """Somebody from the family of this colour, in its hat."""
    return EXTRAS.sprite(f"{colour}-{size}", f=skin, **EXTRAS.table("families")[colour])
