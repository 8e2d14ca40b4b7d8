"""The core's forecast, arranged for the screen."""

from collections import Counter
from functools import lru_cache
from typing import NamedTuple

from boardgames.core.fearsome import box, forecasts
from boardgames.core.fearsome.board import BIT
from boardgames.core.fearsome.model import Position, Token
from boardgames.ui.fearsome.scene import Scene


class Outlook(NamedTuple):
    """`victims` and `paths` have an entry for each tile that can be drawn."""

    victims: list[tuple[str, list[Token]]]
    paths: list[list[int]]

    @property
    def risks(self) -> Counter[Token]:
        return Counter(token for _, caught in self.victims for token in caught)

    def mark(self, scene: Scene) -> None:
        scene.footprints = 0
        scene.omen = sum({BIT[square] for path in self.paths for square in path})
        scene.endangered = sum(BIT[token.at] for token in self.risks)
        # Numbers on the floor are risks while a token is in hand, so the stops give way to them.
        if not scene.reach:
            stops = zip(reversed(self.victims), reversed(self.paths), strict=True)
            scene.stops = {path[-1]: short_tile(tile) for (tile, _), path in stops}


def short_tile(tile: str) -> str:
    return f"{tile[0]}h" if box.MONSTER_TILES[tile].hits else tile


@lru_cache(maxsize=8)
def outlook(position: Position) -> Outlook:
    return Outlook(forecasts.victims(position), forecasts.paths(position))
