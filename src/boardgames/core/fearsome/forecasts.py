"""What the monster would do if it moved now, worked out by the code that moves it."""

from collections import Counter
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
    """One tile's move: the squares that the monster enters, and those its victims are on now."""

    tile: str
    path: tuple[str, ...]
    victims: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Forecast:
    """`outlooks` has an entry for each tile that can be drawn, so two for two 7s."""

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
    ahead = prospects(position)
    return Forecast(
        tuple(
            Outlook(
                tile,
                tuple(NAMES[square] for square in path),
                tuple(NAMES[token.at] for token in caught),
            )
            for (tile, caught), path in zip(ahead.victims, ahead.paths, strict=True)
        )
    )


class Prospects(NamedTuple):
    """The forecast in the engine's own terms: an entry for each tile that can be drawn."""

    victims: list[tuple[str, list[Token]]]
    paths: list[list[int]]

    @property
    def risks(self) -> Counter[Token]:
        """For each token, how many tiles catch it."""
        return Counter(token for _, caught in self.victims for token in caught)


def prospects(position: Position) -> Prospects:
    return Prospects(victims(position), paths(position))


def victims(position: Position) -> list[tuple[str, list[Token]]]:
    """For each tile that can be drawn, the tokens that it catches."""
    hunt = Hunt(position)
    return [(tile, hunt.caught[:hits]) for tile, (_, hits) in _stops(hunt)]


def paths(position: Position) -> list[list[int]]:
    """For each tile that can be drawn, the squares that the monster enters."""
    log: list[events.Event] = []
    stops = _stops(Hunt(position, log))
    moves = events.Stepped | events.Slid | events.Teleported
    entered = [(event.step, event.scene.monster) for event in log if isinstance(event.deed, moves)]
    return [[square for step, square in entered if step <= steps] for _, (steps, _) in stops]


def _stops(hunt: Hunt) -> list[tuple[str, tuple[int, int]]]:
    """Each tile's steps and hits. Tiles only cut one walk short, so one hunt serves them all."""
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
        stops.append((tile, (steps, hits_after[steps])))
    return stops
