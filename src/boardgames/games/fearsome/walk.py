"""A token's move as far as it has been walked. The engine judges every step."""

from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import NamedTuple

from boardgames.core import fearsome
from boardgames.core.common import IllegalMove
from boardgames.core.fearsome import board, forecasts, previews
from boardgames.core.fearsome.events import Walked
from boardgames.core.fearsome.model import Position, Token, TokenMove
from boardgames.games.challenge import Challenge
from boardgames.games.fearsome.view import Floor, FloorForecast, Leg, forecast_of
from boardgames.words import gettext, said


class _Reach(previews.Reach):
    """Caches what all of one token's paths share, because each key press makes a new Walk."""

    @cached_property
    def paths(self) -> dict[int, list[str]]:
        return self.routes()

    @cached_property
    def risks(self) -> dict[int, int]:
        ends = {at: self.preview(paths[0]) for at, paths in self.paths.items()}
        return {
            at: sum(token in caught for _, caught in forecasts.victims(position))
            for at, (position, token) in ends.items()
        }


@lru_cache(maxsize=4)
def _reach_of(position: Position, shows: int) -> _Reach:
    return _Reach(position, shows)


class RiskChange(NamedTuple):
    """How many tiles would catch a token `before` a move, and `after` it."""

    token: Token
    before: int
    after: int

    @property
    def endangers(self) -> bool:
        return self.after > self.before


@dataclass(frozen=True)
class Walk:
    """A move in hand: the token that `shows` a number, and the `path` that it has taken so far.

    Making one with an illegal path raises IllegalMove.
    """

    floor: Floor
    shows: int
    path: str = ""

    def __post_init__(self) -> None:
        self._reach.end(self.path)

    @cached_property
    def _reach(self) -> _Reach:
        return _reach_of(self.floor.position, self.shows)

    @property
    def token(self) -> Token:
        """The token as it stood before the walk."""
        return self._reach.token

    @property
    def move(self) -> TokenMove:
        return TokenMove(self.shows, self.path)

    @cached_property
    def walked(self) -> Walked:
        return self._reach.walked(self.path)

    @property
    def at(self) -> int:
        return self._reach.end(self.path)

    @property
    def steps_left(self) -> int:
        return self.shows - len(self.path)

    @property
    def ends_the_round(self) -> bool:
        return self._reach.ends_the_round()

    @property
    def on_another_token(self) -> bool:
        return self._reach.ends_on_a_token(self.path)

    @cached_property
    def preview(self) -> tuple[Floor, Token]:
        """The floor with the move made so far, and the token where it has got to."""
        position, token = self._reach.preview(self.path)
        return Floor(position), token

    @cached_property
    def forecast(self) -> FloorForecast:
        return FloorForecast(self.preview[0])

    @cached_property
    def risk_changes(self) -> list[RiskChange]:
        """Each token whose risk the move changes, if the monster moved straight after it.

        The gravest come first: harm to the mover's tokens, help for them, and then the same for
        the rivals'. The token in hand counts as endangered by whatever catches it where it ends.
        """
        if self.on_another_token:
            return []
        floor, held = self.preview
        before, after = forecast_of(self.floor.position).risks, self.forecast.risks
        changes = (
            RiskChange(token, 0 if token == held else before[token], after[token])
            for token in floor.position.tokens
        )
        return sorted(
            (each for each in changes if each.before != each.after),
            key=lambda each: (
                each.token.seat != held.seat,
                not each.endangers,
                -abs(each.after - each.before),
                each.token != held,
                not each.token.moved,
            ),
        )

    @property
    def is_risky(self) -> bool:
        """Whether the move endangers any of the mover's own tokens."""
        return any(e.endangers and e.token.seat == self.token.seat for e in self.risk_changes)

    @property
    def why_stuck(self) -> str:
        """Why the token can only stay where it is; empty if it has anywhere to go."""
        if self.routes != {self.token.at: [""]}:
            return ""
        if self.token.at == board.OUTSIDE:
            try:
                self._reach.end("I")
            except IllegalMove as obstacle:
                return said(obstacle)
        return gettext("No free square is in reach.")

    @property
    def routes(self) -> dict[int, list[str]]:
        """The paths to each place in reach. Two paths count as one if they push stones alike."""
        return self._reach.paths

    @property
    def risks(self) -> dict[int, int]:
        """How many tiles would catch the token on each place in reach, by the first route there."""
        return self._reach.risks

    @property
    def route_number(self) -> int:
        """The index, among the routes to here, of the one that ends as the path in hand does."""
        alike = [self._reach.ends_alike(self.path, each) for each in self.routes.get(self.at, [])]
        return alike.index(True) if any(alike) else 0

    def by_next_route(self) -> "Walk":
        paths = self.routes.get(self.at, [self.path])
        return replace(self, path=paths[(self.route_number + 1) % len(paths)])

    def stepped(self, direction: int) -> "Walk":
        """The walk after an arrow key. The opposite of the last step takes that step back."""
        at, inwards = self.at, direction in (board.NORTH, board.WEST)
        if inwards and at in (board.OUTSIDE, board.EXIT):
            direction = board.IN if at == board.OUTSIDE else board.OUT
        leaves_door = not inwards and (at == board.ESCAPED or self.path == "I")
        if leaves_door or self._reach.retraces(self.path, direction):
            return self.stepped_back()
        if at == board.OUTSIDE and not inwards:
            raise ValueError(gettext("It is outside: press left or up to step in."))
        return replace(self, path=self.path + board.LETTERS[direction])

    def stepped_back(self) -> "Walk":
        return replace(self, path=self.path[:-1])


@lru_cache(maxsize=1)
def is_about_walls(challenge: Challenge) -> bool:
    """Whether the monster goes through a wall in a lesson or a puzzle, once it is solved."""
    state = fearsome.load(challenge.start)
    for move in challenge.solution:
        state = fearsome.move(state, fearsome.parse_move(move))
    if state.position.turn is None:
        return False
    return any(leg.wall for leg in FloorForecast(Floor(state.position)).path)


class Reason(NamedTuple):
    """A review's reason. `victim` is the square that it speaks of, `path` the monster's way."""

    text: str
    victim: int | None = None
    path: tuple[Leg, ...] = ()


class Comparison(NamedTuple):
    """What a review marks on the board: the move `played`, and a `better` one if it shows one."""

    played: Walk
    better: Walk | None
    reason: Reason
    is_praise: bool = False
