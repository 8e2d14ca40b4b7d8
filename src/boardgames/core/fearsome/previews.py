"""Answers questions about a position in plain values, so that front ends need no bit masks."""

from boardgames.core.common import squares_in
from boardgames.core.fearsome import placing, rounds, stones
from boardgames.core.fearsome.board import BIT, COMPASS, ENTRANCE, ESCAPED, EXIT, FLOOR, NEXT, WALL
from boardgames.core.fearsome.events import Walked
from boardgames.core.fearsome.model import Placement, Position, Token
from boardgames.core.fearsome.routes import Routes
from boardgames.core.fearsome.tokens import walker_for


def stones_in(position: Position) -> dict[int, str]:
    """The kind of stone on each square that holds one."""
    return stones.by_square(position.stones)


def pools_in(position: Position) -> frozenset[int]:
    return frozenset(squares_in(position.setting.pools))


def covered_by(placement: Placement) -> frozenset[int]:
    """The part of the floor that a tile would lie on."""
    return frozenset(squares_in(placing.footprint(placement) & FLOOR))


def exit_is_walled_off(position: Position) -> bool:
    """Whether teleporters leave no way from the entrance to the exit, even with no stone about."""
    teleporters = {each.at for each in position.setting.teleporters}
    reached = [ENTRANCE]
    for square in reached:
        beside = {NEXT[way][square] for way in COMPASS}
        reached += beside - {WALL, *teleporters, *reached}
    return EXIT not in reached


def last_to_move(position: Position) -> int | None:
    """The seat that has this round's last move, or None if no token is left to move."""
    return next(reversed(rounds.turns_left(position)), None)


class Reach:
    """Tries out paths for one token without making a move. An illegal path raises IllegalMove."""

    def __init__(self, position: Position, shows: int) -> None:
        self._position = position
        self._walker = walker_for(position, shows)
        self.token = self._walker.token

    def routes(self) -> dict[int, list[str]]:
        """For each place in reach, one path for each way of leaving the stones.

        A path that pushes nothing comes first, and then the shorter ones.
        """
        search = Routes(self._walker)
        ways: dict[int, list[tuple[bool, int, str]]] = {}
        for at, pushed in search.outcomes():
            path = search.move_to(at, pushed).path
            ways.setdefault(at, []).append((pushed != self._position.stones, len(path), path))
        return {at: [path for _, _, path in sorted(each)] for at, each in ways.items()}

    def ends_the_round(self) -> bool:
        """Whether no other token moves between this one and the monster."""
        return len(rounds.turns_left(self._position)) == 1

    def walked(self, path: str) -> Walked:
        return self._walker.report(path)

    def end(self, path: str) -> int:
        return self._walker.walk(path)[0]

    def ends_alike(self, path: str, other: str) -> bool:
        return self._walker.walk(path) == self._walker.walk(other)

    def ends_on_a_token(self, path: str) -> bool:
        return bool(BIT[self.end(path)] & self._walker.others)

    def retraces(self, path: str, direction: int) -> bool:
        """Whether a step in this direction would just undo the path's last step."""
        walker = self._walker
        return bool(path) and walker.step(*walker.walk(path), direction) == walker.walk(path[:-1])

    def preview(self, path: str) -> tuple[Position, Token]:
        """The floor after the path, and the token at its end, not yet flipped."""
        at, pushed = self._walker.walk(path)
        token = self.token._replace(at=at)
        tokens = [each for each in self._position.tokens if each is not self.token]
        if at != ESCAPED:
            tokens.append(token)
        return self._position._replace(tokens=tuple(sorted(tokens)), stones=pushed), token
