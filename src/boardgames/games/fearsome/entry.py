"""A Fearsome move while it is being entered: a token's walk, or a tile. The engine judges both."""

from collections import Counter
from functools import cached_property
from random import Random

from boardgames.core.common import IllegalMove
from boardgames.core.fearsome import board, forecasts, placing, previews
from boardgames.core.fearsome.events import Walked
from boardgames.core.fearsome.model import Placement, Token, TokenMove
from boardgames.games.fearsome.view import Floor

__all__ = ["Laying", "Placement", "TokenMove", "Walk", "scattered", "typed_place"]


def typed_place(text: str) -> int:
    """A square's name, or a word for the exit. Raises ValueError."""
    return (
        board.ESCAPED if text.strip().lower() in ("exit", "out", "x") else board.parse_square(text)
    )


class Walk:
    """A token in hand, and the path that it has taken so far."""

    def __init__(self, floor: Floor, shows: int, path: str = "") -> None:
        """Raises IllegalMove if the seat to move has no such token."""
        self._reach = previews.Reach(floor.position, shows)
        self.token = self._reach.token
        self.path = path
        self.ends_the_round = self._reach.ends_the_round()

    @property
    def move(self) -> TokenMove:
        return TokenMove(self.token.shows, self.path)

    @property
    def walked(self) -> Walked:
        return self._reach.walked(self.path)

    @property
    def at(self) -> int:
        return self._reach.end(self.path)

    @property
    def steps_left(self) -> int:
        return self.token.shows - len(self.path)

    @property
    def on_another_token(self) -> bool:
        return self._reach.ends_on_a_token(self.path)

    def preview(self) -> tuple[Floor, Token]:
        """The floor with the move made so far, and the token where it has got to."""
        position, token = self._reach.preview(self.path)
        return Floor(position), token

    @cached_property
    def routes(self) -> dict[int, list[str]]:
        return self._reach.routes()

    @cached_property
    def risks(self) -> dict[int, int]:
        """For each place in reach, by its first route, how many tiles would catch the token."""
        ends = {at: self._reach.preview(paths[0]) for at, paths in self.routes.items()}
        return {
            at: sum(token in caught for _, caught in forecasts.victims(position))
            for at, (position, token) in ends.items()
        }

    def choices(self, place: int) -> list[Walked]:
        """Each way to a place that leaves the stones differently."""
        return [self._reach.walked(path) for path in self.routes.get(place, ())]

    def step(self, direction: int) -> None:
        """One arrow key. Raises IllegalMove if the token can't go that way."""
        at, inwards = self.at, direction in (board.NORTH, board.WEST)
        if inwards and at in (board.OUTSIDE, board.EXIT):
            direction = board.IN if at == board.OUTSIDE else board.OUT
        leaves_door = not inwards and (at == board.ESCAPED or self.path == "I")
        if leaves_door or self._reach.retraces(self.path, direction):
            self.back()
        elif at == board.OUTSIDE and not inwards:
            raise IllegalMove("It is outside: press left or up to step in.")
        else:
            self._reach.end(path := self.path + board.LETTERS[direction])
            self.path = path

    def back(self) -> None:
        self.path = self.path[:-1]

    @property
    def route_number(self) -> int:
        """Which of the routes to here has the outcome of the path in hand, from 0."""
        alike = [self._reach.ends_alike(self.path, each) for each in self.routes.get(self.at, [])]
        return alike.index(True) if any(alike) else 0

    def next_route(self) -> None:
        if paths := self.routes.get(self.at):
            self.path = paths[(self.route_number + 1) % len(paths)]


class Laying:
    """A floor tile in hand, held over a square."""

    def __init__(self, floor: Floor, near: int) -> None:
        self._position = floor.position
        self.left = Counter(floor.position.setting.unplaced)
        self.tile, self._turns = next(iter(self.left)), 0
        free = [way.at for way in placing.placements(self._position, self.tile)]
        self.at = min(free or board.SQUARES, key=lambda at: abs(at - near))

    @property
    def move(self) -> Placement:
        ways = placing.directions(self.tile)
        return Placement(self.tile, self.at, ways[self._turns % len(ways)])

    @property
    def can_rotate(self) -> bool:
        return len(placing.directions(self.tile)) > 1

    @property
    def fault(self) -> str | None:
        return placing.placement_fault(self._position, self.move)

    @property
    def squares(self) -> frozenset[int]:
        return previews.covered_by(self.move)

    def preview(self) -> Floor:
        """The floor with the tile on it, if it can lie there."""
        return Floor(self._position if self.fault else placing.lay(self._position, self.move))

    def rotate(self) -> None:
        self._turns += 1

    def next_tile(self) -> None:
        tiles = list(self.left)
        self.tile = tiles[(tiles.index(self.tile) + 1) % len(tiles)]

    def adopt(self, placement: Placement) -> None:
        self.tile, self.at = placement.tile, placement.at
        self._turns = placing.directions(self.tile).index(placement.direction)


def scattered(floor: Floor, rng: Random) -> Placement | None:
    """A random place for one of the tiles that are left, or None when all are down."""
    unplaced = floor.position.setting.unplaced
    return rng.choice(placing.placements(floor.position, unplaced[-1])) if unplaced else None
