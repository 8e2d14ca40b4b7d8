"""What the monster would do if it moved now, worked out by the code that moves it."""

from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from boardgames.core.fearsome import box, events, rounds
from boardgames.core.fearsome.board import NAMES
from boardgames.core.fearsome.model import Position, Token
from boardgames.core.fearsome.monster import Hunt
from boardgames.core.fearsome.rules import State


@dataclass(frozen=True, slots=True)
class Outlook:
    """What one tile would do: the squares that the monster enters, and where its victims stand."""

    tile: str
    path: tuple[str, ...]
    victims: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Forecast:
    """What the monster would do: an outlook for each tile that can be drawn, so two for two 7s."""

    outlooks: tuple[Outlook, ...]

    def chance(self, square: str) -> Fraction:
        """The exact chance that the token on a square, such as "c5", is caught."""
        catches = sum(square.lower() in outlook.victims for outlook in self.outlooks)
        return Fraction(catches, len(self.outlooks) or 1)


def forecast(state: State) -> Forecast:
    """The monster's move for each tile, were it to move now. Empty unless a round is on."""
    position = state.position
    if position.turn is None or position.round == 0:
        return Forecast(())
    log, stops = rehearse(position)
    moves = events.Stepped | events.Slid | events.Teleported
    entered = [
        (event.step, event.position.monster) for event in log if isinstance(event.deed, moves)
    ]
    return Forecast(
        tuple(
            Outlook(
                stop.tile,
                tuple(NAMES[square] for step, square in entered if step <= stop.steps),
                tuple(NAMES[token.at] for token in stop.caught),
            )
            for stop in stops
        )
    )


class Stop(NamedTuple):
    """Where one tile would stop the monster: after how many steps, and having caught whom."""

    tile: str
    steps: int
    caught: list[Token]


def rehearse(position: Position) -> tuple[list[events.Event], list[Stop]]:
    """The events of the longest walk that any tile allows, and where each tile would stop it."""
    log: list[events.Event] = []
    return log, _stops(Hunt(position, log))


def victims(position: Position) -> list[tuple[str, list[Token]]]:
    """For each tile that can be drawn, the tokens that it catches."""
    return [(tile, caught) for tile, _, caught in _stops(Hunt(position))]


def _stops(hunt: Hunt) -> list[Stop]:
    """The monster takes the same path whichever tile is drawn, so one hunt serves them all."""
    hits_after = [0]
    stops = []
    for tile in rounds.drawable_tiles(hunt.position):
        allowance = box.MONSTER_TILES[tile]
        steps = 0 if allowance.hits else allowance.steps
        while True:
            while hunt.steps < steps:
                hunt.step()
                hits_after.append(len(hunt.caught))
            if allowance.is_used_up(steps, hits_after[steps]):
                break
            steps += 1
        stops.append(Stop(tile, steps, hunt.caught[: hits_after[steps]]))
    return stops
