"""What the monster would do if it moved now, arranged for showing."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from boardgames.core.fearsome import events, forecasts
from boardgames.core.fearsome.events import Event
from boardgames.core.fearsome.model import Token
from boardgames.games.fearsome.view import Floor
from boardgames.games.situation import Situation


class Crossing(NamedTuple):
    """The monster leaves `source` through a wall, heading in `direction`."""

    letter: str
    source: int
    direction: int


class Path(NamedTuple):
    """For each square that the monster passes, the way that it last went there; and its walls."""

    steps: tuple[tuple[int, int], ...] = ()
    crossings: tuple[Crossing, ...] = ()


def path_of(walk: Sequence[Event]) -> Path:
    ways: dict[int, int] = {}
    crossings, at = [], None
    for event in walk:
        scene = event.scene
        if isinstance(event.deed, events.WentThroughWall):
            crossings.append(Crossing(event.deed.letter, event.deed.source, scene.facing))
        elif isinstance(event.deed, events.Stepped | events.Slid | events.Teleported):
            if at is not None and not isinstance(event.deed, events.Teleported):
                ways[at] = scene.facing
            ways[at := scene.monster] = scene.facing
    return Path(tuple(ways.items()), tuple(crossings))


def forecast_refusal(situation: Situation[Floor]) -> str | None:
    """Why there is no forecast to show, or None if there is one."""
    if not situation.allows_forecast:
        return "The forecast is switched off for this game."
    if situation.view.position.turn is None:
        return "The game is over, so there is nothing to forecast."
    return "There is no forecast until the floor is finished." if situation.view.building else None


class Forecast:
    """`walk` is the longest that a tile could give; the others cut it short at their `stops`."""

    def __init__(self, floor: Floor) -> None:
        self.walk, self.stops = forecasts.rehearse(floor.position)
        self.risks = Counter(token for stop in self.stops for token in stop.caught)

    def ends(self) -> dict[int, list[str]]:
        """The tiles that would leave the monster on each square."""
        ends: dict[int, list[str]] = {}
        for tile, steps in dict.fromkeys((stop.tile, stop.steps) for stop in self.stops):
            last = [event for event in self.walk if event.step <= steps][-1]
            ends.setdefault(last.scene.monster, []).append(tile)
        return ends

    def walk_to(self, token: Token) -> Sequence[Event]:
        """The walk up to the catch of this token; empty if no tile catches it."""
        for index, event in enumerate(self.walk):
            if isinstance(event.deed, events.Ate | events.Crushed) and event.deed.token == token:
                return self.walk[: index + 1]
        return ()
