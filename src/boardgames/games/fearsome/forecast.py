"""What the monster would do if it moved now, arranged for showing."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from boardgames.core.fearsome import events, forecasts
from boardgames.core.fearsome.events import Event
from boardgames.core.fearsome.model import Position, Token
from boardgames.games.fearsome.view import Floor
from boardgames.games.situation import Situation


class Leg(NamedTuple):
    """The monster goes from square to square in one of its steps, heading one `way`.

    It may go through the `wall` of that letter, or `is_teleported`.
    """

    step: int
    source: int
    target: int
    way: int
    wall: str = ""
    is_teleported: bool = False


def path_of(walk: Sequence[Event]) -> tuple[Leg, ...]:
    legs: list[Leg] = []
    wall = ""
    for deed, step, scene in walk:
        if isinstance(deed, events.WentThroughWall):
            wall = deed.letter
        elif isinstance(deed, events.Stepped | events.Slid | events.Teleported):
            source = legs[-1].target if legs else walk[0].scene.monster
            is_teleported = isinstance(deed, events.Teleported)
            legs.append(Leg(step, source, scene.monster, scene.facing, wall, is_teleported))
            wall = ""
    return tuple(legs)


class Stop(NamedTuple):
    """Where a tile would leave the monster, and whom it would have caught."""

    tile: str
    at: int
    caught: list[Token]


def forecast_refusal(situation: Situation[Floor]) -> str | None:
    """Why there is no forecast to show, or None if there is one."""
    if not situation.allows_forecast:
        return "The forecast is switched off for this game."
    if situation.view.position.turn is None:
        return "The game is over, so there is nothing to forecast."
    return "There is no forecast until the floor is finished." if situation.view.building else None


class Forecast:
    """`path` is the longest that a tile could give. Each tile's `stops` cuts it short, in order."""

    def __init__(self, floor: Floor) -> None:
        self.walk, stops = forecasts.rehearse(floor.position)
        self.path = path_of(self.walk)
        ends = {leg.step: leg.target for leg in self.path}
        in_order = sorted(stops, key=lambda stop: stop.steps)
        self.stops = [Stop(tile, ends[steps], caught) for tile, steps, caught in in_order]
        self.risks = Counter(token for stop in self.stops for token in stop.caught)

    def walk_to(self, token: Token) -> Sequence[Event]:
        """The walk up to the catch of this token; empty if no tile catches it."""
        for index, event in enumerate(self.walk):
            if isinstance(event.deed, events.Ate | events.Crushed) and event.deed.token == token:
                return self.walk[: index + 1]
        return ()


@lru_cache(maxsize=1)
def forecast_of(position: Position) -> Forecast:
    """Of the position on the board, which the status and the picture ask for at every key."""
    return Forecast(Floor(position))
