"""A Fearsome token's move while it is being entered. The core judges every step."""

from functools import cached_property

from boardgames.core.fearsome import board, forecasts
from boardgames.core.fearsome.events import Walked
from boardgames.core.fearsome.model import Position, Token, TokenMove
from boardgames.core.fearsome.routes import Routes
from boardgames.core.fearsome.tokens import walker_for


class Steering:
    def __init__(self, position: Position, shows: int, path: str = "") -> None:
        self._position = position
        self._walker = walker_for(position, shows)
        self.token = self._walker.token
        self.path = path

    @property
    def move(self) -> TokenMove:
        return TokenMove(self.token.shows, self.path)

    @property
    def walked(self) -> Walked:
        return self._walker.report(self.path)

    @property
    def at(self) -> int:
        return self._walker.walk(self.path)[0]

    @property
    def on_another_token(self) -> bool:
        return bool(board.BIT[self.at] & self._walker.others)

    def preview(self) -> tuple[Position, Token]:
        """The floor with the move made so far, and the token where it has got to."""
        return self._supposing(self.path)

    def _supposing(self, path: str) -> tuple[Position, Token]:
        at, stones = self._walker.walk(path)
        token = self.token._replace(at=at)
        tokens = [each for each in self._position.tokens if each is not self.token]
        if at != board.ESCAPED:
            tokens.append(token)
        return self._position._replace(tokens=tuple(sorted(tokens)), stones=stones), token

    @cached_property
    def routes(self) -> dict[int, list[str]]:
        """For each place in reach, a path for each way of leaving the stones; gentlest first."""
        search = Routes(self._walker)
        ways: dict[int, list[tuple[bool, int, str]]] = {}
        for at, stones in search.outcomes():
            path = search.move_to(at, stones).path
            ways.setdefault(at, []).append((stones != self._position.stones, len(path), path))
        return {at: [path for _, _, path in sorted(each)] for at, each in ways.items()}

    @cached_property
    def risks(self) -> dict[int, int]:
        """For each place in reach, by its first route, how many tiles would catch the token."""
        ends = {at: self._supposing(paths[0]) for at, paths in self.routes.items()}
        return {
            at: sum(token in caught for _, caught in forecasts.victims(position))
            for at, (position, token) in ends.items()
        }

    def step(self, direction: int) -> None:
        """One arrow key. Raises IllegalMove if the token can't go that way."""
        at, stones = self._walker.walk(self.path)
        inwards = direction in (board.NORTH, board.WEST)
        if inwards and at in (board.OUTSIDE, board.EXIT):
            direction = board.IN if at == board.OUTSIDE else board.OUT
        leaves_door = not inwards and (at == board.ESCAPED or self.path == "I")
        retraces = self.path and self._walker.step(at, stones, direction) == self._walker.walk(
            self.path[:-1]
        )
        if leaves_door or retraces:
            self.back()
        else:
            path = self.path + board.LETTERS[direction]
            self._walker.walk(path)
            self.path = path

    def back(self) -> None:
        self.path = self.path[:-1]

    @property
    def route_number(self) -> int:
        """Which of the routes to here has the outcome of the path in hand, from 0."""
        outcomes = [self._walker.walk(path) for path in self.routes.get(self.at, [])]
        return outcomes.index(self._walker.walk(self.path)) if outcomes else 0

    def next_route(self) -> None:
        if paths := self.routes.get(self.at):
            self.path = paths[(self.route_number + 1) % len(paths)]
