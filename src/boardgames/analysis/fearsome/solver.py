"""Solves a monster puzzle by trying everything, and grades it.

In a puzzle only seat 0 has tokens left to move, and the pile holds one tile. The monster must
catch every rival on the floor, and none of seat 0's tokens.
"""

from collections.abc import Sequence
from itertools import filterfalse, islice
from typing import NamedTuple

from boardgames.core.fearsome import box, forecasts, rounds
from boardgames.core.fearsome.model import Position, Token, TokenMove
from boardgames.core.fearsome.monster import Hunt
from boardgames.core.fearsome.routes import Routes, all_routes

SOLVER = 0
# For each number of tokens to move: an easier grade, a limit, and a harder grade. A puzzle has the
# harder one if it has more combinations for each solution than the limit.
_GRADES = {1: ("easy", 15, "medium"), 2: ("medium", 100, "hard"), 3: ("hard", 500, "fiendish")}

_Steps = tuple[tuple[Routes, tuple[int, int]], ...]


class Solved(NamedTuple):
    """A puzzle's solutions, each a series of moves, and the number of possible outcomes."""

    combinations: int
    solutions: list[tuple[TokenMove, ...]]

    @property
    def grade(self) -> str:
        easier, limit, harder = _GRADES[len(self.solutions[0])]
        return easier if self.combinations <= limit * len(self.solutions) else harder


class Aim(NamedTuple):
    """A themed puzzle's goal: `catch` so many rivals, `lose` at most so many, get so many `out`."""

    catch: int
    lose: int = 0
    out: int = 0

    def allows(self, caught: Sequence[Token]) -> bool:
        lost = sum(token.seat == SOLVER for token in caught)
        return lost <= self.lose and len(caught) - lost >= self.catch

    def is_met(self, position: Position) -> bool:
        """Whether the goal is reached if the monster moves now, whichever tile it draws."""
        is_out = position.escapes.count(SOLVER) >= self.out
        return is_out and all(self.allows(caught) for _, caught in forecasts.victims(position))


def blunders(position: Position) -> int:
    """The rivals that the monster would miss if it moved now, plus the solver's tokens caught."""
    hunt = Hunt(position)
    hunt.run(box.MONSTER_TILES[position.tiles[0]])
    missed = sum(token.seat != SOLVER for token in hunt.prey.values())
    return missed + sum(token.seat == SOLVER for token in hunt.caught)


def solve(start: Position, enough: int | None = None) -> Solved:
    """Tries all the solver's moves in every order, or stops once `enough` solutions are found."""
    floors = floors_from(start)
    solutions = [
        tuple(routes.move_to(*outcome) for routes, outcome in floors[floor])
        for floor in islice(filterfalse(blunders, floors), enough)
    ]
    return Solved(len(floors), sorted(solutions, key=_shortest_first))


def count_solutions(start: Position, enough: int) -> int:
    """Counts up to `enough` solutions. It is quicker than `solve`, as it works out no paths."""
    return len(list(islice(filterfalse(blunders, floors_from(start)), enough)))


def floors_from(start: Position) -> dict[Position, _Steps]:
    """Each position that the solver's moves can lead to, with one way of getting there."""
    floors: dict[Position, _Steps] = {start: ()}
    for _ in range(sum(not token.moved for token in start.tokens)):
        earlier, floors = floors, {}
        for position, steps in earlier.items():
            for routes in all_routes(position):
                for outcome in routes.outcomes():
                    after = rounds.after_token(position, routes.token, *outcome)
                    floors.setdefault(after, (*steps, (routes, outcome)))
    return floors


def _shortest_first(moves: tuple[TokenMove, ...]) -> tuple[int, list[str]]:
    return sum(len(move.path) for move in moves), list(map(str, moves))
