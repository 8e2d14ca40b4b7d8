"""The core's forecast, arranged for the screen."""

from functools import lru_cache

from boardgames.core.fearsome import box
from boardgames.core.fearsome.board import BIT
from boardgames.core.fearsome.forecasts import Prospects, prospects
from boardgames.ui.fearsome.scene import Scene

# Painting one frame asks for the same forecast several times.
outlook = lru_cache(maxsize=8)(prospects)


def mark_forecast(scene: Scene, forecast: Prospects) -> None:
    scene.footprints = 0
    scene.omen = sum({BIT[square] for path in forecast.paths for square in path})
    scene.endangered = sum(BIT[token.at] for token in forecast.risks)
    # Numbers on the floor are risks while a token is in hand, so the stops give way to them.
    if not scene.reach:
        stops = zip(reversed(forecast.victims), reversed(forecast.paths), strict=True)
        scene.stops = {path[-1]: short_tile(tile) for (tile, _), path in stops}


def short_tile(tile: str) -> str:
    return f"{tile[0]}h" if box.MONSTER_TILES[tile].hits else tile
