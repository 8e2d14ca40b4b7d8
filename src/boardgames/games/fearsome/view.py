"""What a front end knows of a Fearsome game: the floor, the last move and the forecast.

This game has no secrets, so every seat gets the same view.
"""

from collections import Counter
from collections.abc import Sequence
from functools import cached_property, lru_cache
from typing import NamedTuple

from boardgames.core.fearsome import State, board, box, events, forecasts, previews, rounds
from boardgames.core.fearsome.events import Event
from boardgames.core.fearsome.model import MONSTER, Position, Teleporter, Token
from boardgames.core.fearsome.tokens import movable
from boardgames.games.situation import Situation
from boardgames.words import gettext

__all__ = ["FearsomeView", "Floor", "Teleporter", "Token", "board", "box", "events"]


class Floor:
    """A position, and what stands where in it."""

    def __init__(self, position: Position) -> None:
        self.position = position

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Floor) and self.position == other.position

    def __hash__(self) -> int:
        return hash(self.position)

    @cached_property
    def stones(self) -> dict[int, str]:
        return previews.stones_in(self.position)

    @cached_property
    def pools(self) -> frozenset[int]:
        return previews.pools_in(self.position)

    @cached_property
    def teleporters(self) -> dict[int, Teleporter]:
        return {each.at: each for each in self.position.setting.teleporters}

    @cached_property
    def last_to_move(self) -> int | None:
        return previews.last_to_move(self.position)

    @cached_property
    def is_walled_off(self) -> bool:
        return previews.exit_is_walled_off(self.position)

    @property
    def building(self) -> bool:
        return self.position.round == 0

    @property
    def monster_to_move(self) -> bool:
        return self.position.turn == MONSTER

    @property
    def movable(self) -> list[Token]:
        """The tokens that the seat to move can pick."""
        return [] if self.building else movable(self.position)

    @property
    def tiles(self) -> tuple[str, ...]:
        """The monster tiles that this round's draw is made from."""
        return self.position.tiles if self.building else rounds.drawable_tiles(self.position)

    @property
    def escapes_needed(self) -> int:
        return box.escapes_needed(self.position.setting.players)

    def token_at(self, square: int) -> Token | None:
        return next((token for token in self.position.tokens if token.at == square), None)

    def is_blocked(self, square: int) -> bool:
        """Whether something stands there that no token can push aside or stop on."""
        is_taken = square == self.position.monster or square in self.teleporters
        return is_taken or self.token_at(square) is not None

    def with_token_at(self, token: Token, square: int) -> "Floor":
        """The floor with a token drawn in mid-walk. It is only a picture: no rule checks it."""
        tokens = (
            each._replace(at=square) if each == token else each for each in self.position.tokens
        )
        return Floor(self.position._replace(tokens=tuple(tokens)))


class FearsomeView(Floor):
    """The floor as a move left it, and what that move did."""

    def __init__(self, state: State) -> None:
        super().__init__(state.position)
        self.state = state

    @cached_property
    def events(self) -> tuple[Event, ...]:
        return self.state.events

    @property
    def drawn_tile(self) -> str | None:
        """The tile, if the last move was the monster's."""
        deeds = (event.deed for event in self.events[:1])
        return next((deed.tile for deed in deeds if isinstance(deed, events.Drew)), None)

    @property
    def is_just_laid(self) -> bool:
        """Whether the last move put down a floor tile."""
        return any(isinstance(event.deed, events.Placed) for event in self.events[:1])

    @property
    def caught(self) -> list[Token]:
        deeds = (event.deed for event in self.events)
        return [deed.token for deed in deeds if isinstance(deed, events.Ate | events.Crushed)]


class Leg(NamedTuple):
    """A piece of the monster's path: from one square to the next, as part of a `step`.

    `way` is where it then faces. `wall` is the letter of the wall that it passed through, if any.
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
    for deed, step, position in walk:
        if isinstance(deed, events.WentThroughWall):
            wall = deed.letter
        elif isinstance(deed, events.Stepped | events.Slid | events.Teleported):
            source = legs[-1].target if legs else walk[0].position.monster
            is_teleported = isinstance(deed, events.Teleported)
            legs.append(Leg(step, source, position.monster, position.facing, wall, is_teleported))
            wall = ""
    return tuple(legs)


class TileOutcome(NamedTuple):
    """The squares that a tile would take the monster through, and whom it would have caught."""

    tile: str
    squares: list[int]
    caught: list[Token]


def forecast_refusal(situation: Situation[Floor]) -> str | None:
    """Why there is no forecast to show, or None if there is one."""
    if not situation.allows_forecast:
        return gettext("The forecast is switched off for this game.")
    if situation.view.position.turn is None:
        return gettext("The game is over, so there is nothing to forecast.")
    if situation.view.building:
        return gettext("There is no forecast until the floor is finished.")
    return None


class FloorForecast:
    """What the monster would do if it moved now, arranged for showing.

    Every tile sends it along the same `path`, and only stops it sooner or later. `stops` has each
    tile's outcome, the shortest first. `risks` counts the tiles that catch each token.
    """

    def __init__(self, floor: Floor) -> None:
        self.walk, stops = forecasts.rehearse(floor.position)
        self.path = path_of(self.walk)
        self.stops = [
            TileOutcome(tile, [leg.target for leg in self.path if leg.step <= steps], caught)
            for tile, steps, caught in sorted(stops, key=lambda stop: stop.steps)
        ]
        self.risks = Counter(token for stop in self.stops for token in stop.caught)

    def walk_to(self, token: Token) -> Sequence[Event]:
        """The walk up to the catch of this token; empty if no tile catches it."""
        for index, event in enumerate(self.walk):
            if isinstance(event.deed, events.Ate | events.Crushed) and event.deed.token == token:
                return self.walk[: index + 1]
        return ()


@lru_cache(maxsize=1)
def forecast_of(position: Position) -> FloorForecast:
    """The forecast, cached, because the status and the picture both ask for it at every key."""
    return FloorForecast(Floor(position))
