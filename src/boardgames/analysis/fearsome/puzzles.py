"""Makes a monster puzzle of a given grade from the rolls of a die.

It works backwards from the solution. The solver's tokens (the *lures*) are put where they turn the
monster, and the rivals on the path that it then takes. Then the lures step back to where they
start. Most drafts fail a check and are dropped.

Any change here, or in `solver`, would turn every puzzle number into a different puzzle.
"""

from collections.abc import Callable, Iterator, Sequence
from itertools import chain, zip_longest
from typing import NamedTuple, TypeVar

from boardgames.analysis.fearsome.solver import SOLVER, blunders, count_solutions, solve
from boardgames.core.fearsome import box, placing
from boardgames.core.fearsome.board import (
    BIT,
    COMPASS,
    NAMES,
    OFFSETS,
    SQUARES,
    column_and_row,
    is_floor,
    square_at,
)
from boardgames.core.fearsome.events import Event, WentThroughWall
from boardgames.core.fearsome.model import Placement, Position, Setting, Token, TokenMove
from boardgames.core.fearsome.monster import Hunt
from boardgames.core.fearsome.rules import State

T = TypeVar("T")

_RIVAL, _RIVAL_FACES = 1, (4, 6, 2)
_FIRST_ORDINARY_ROUND = 2
_INNER_SQUARES = tuple(at for at in SQUARES if not BIT[at] & placing.KEPT_FREE)
_MOST_SOLUTIONS = 3
_DRAFTS_A_FLOOR, _TRIES_AT_AN_ORIGIN = 12, 6
_PLAIN = ("", "stone", "stone stone", "pool-long", "pool-square stone")
_TRICKY = (
    "crystal stone",
    "turn-right stone",
    "turn-back stone",
    "teleporter-1 teleporter-1",
    "pool-long turn-right",
)


class _Recipe(NamedTuple):
    """The choices that a grade's drafts are made from. `hands` are the numbers on the lures."""

    hands: tuple[tuple[int, ...], ...]
    rivals: tuple[int, ...]
    tiles: tuple[str, ...]
    floors: tuple[str, ...]
    through_walls: bool


_RECIPES = {
    "easy": _Recipe(((2,), (2,), (3,)), (1, 2), ("5", "7"), _PLAIN, False),
    "medium": _Recipe(((3,), (4,), (5,)), (2,), ("7", "8"), _PLAIN + _TRICKY, True),
    "hard": _Recipe(((2, 3), (3, 2)), (2, 3), ("8", "10"), _PLAIN + _TRICKY, True),
}


def make_puzzle(grade: str, roll: Callable[[int], int]) -> tuple[State, tuple[TokenMove, ...]]:
    """A start and its shortest solution. `roll(n)` gives a whole number below n."""
    drafts = _Drafter(_RECIPES[grade], roll).drafts()
    while True:
        start = next(drafts)
        solved = solve(start, enough=_MOST_SOLUTIONS + 1)
        if (
            0 < len(solved.solutions) <= _MOST_SOLUTIONS
            and solved.grade == grade
            and not any(map(_is_obvious, solved.solutions))
        ):
            return State(start), solved.solutions[0]


def _is_obvious(moves: tuple[TokenMove, ...]) -> bool:
    """Whether a token stands still, or all of them run flat out for the exit."""
    runs = (len(move.path) == move.shows and not move.path.strip("NWX") for move in moves)
    return all(runs) or not all(move.path for move in moves)


class _Drafter:
    """Makes up puzzles at random, for the solver to check."""

    def __init__(self, recipe: _Recipe, roll: Callable[[int], int]) -> None:
        self._recipe, self._roll = recipe, roll

    def _pick(self, items: Sequence[T]) -> T:
        return items[self._roll(len(items))]

    def drafts(self) -> Iterator[Position]:
        """Starts that are likely to have a solution, in which every token has a part to play."""
        while True:
            floor, hand = self._floor(), self._pick(self._recipe.hands)
            rivals = _RIVAL_FACES[: self._pick(self._recipe.rivals)]
            for _ in range(_DRAFTS_A_FLOOR):
                trap = self._trap(floor, hand, rivals)
                if trap and (start := self._stepped_back(trap)):
                    yield start

    def _trap(self, floor: Position, hand: Sequence[int], rivals: Sequence[int]) -> Position | None:
        """The floor as a solution leaves it: a lure turns the monster, then a rival, and so on."""
        lures = [Token(SOLVER, shows, 0, True) for shows in hand]
        prey = [Token(_RIVAL, shows, 0, True) for shows in rivals]
        position, step = floor, 0
        for token in filter(None, chain(*zip_longest(lures, prey))):
            step += self._roll(2)
            far = 4 + self._roll(4) if token in lures else 1 + self._roll(2)
            if step + (token in prey) * far > box.MONSTER_TILES[floor.tiles[0]].steps:
                return None
            at, facing = _walk(position, step)[-1]
            sides = [at + OFFSETS[(facing + turn) % len(COMPASS)] * far for turn in (1, 3)]
            if not (free := [side for side in sides if _is_free(position, side)]):
                return None
            position = _with(position, token._replace(at=self._pick(free)))
            step += 1 if token in lures else far
        lures = [token for token in position.tokens if token.seat == SOLVER]
        if blunders(position) or not all(blunders(_without(position, each)) for each in lures):
            return None
        return position if self._recipe.through_walls or not _meets_a_wall(position) else None

    def _stepped_back(self, trap: Position) -> Position | None:
        """The puzzle's start: the trap, with each lure moved back to where it comes from."""
        position = trap
        for lure in (token for token in trap.tokens if token.seat == SOLVER):
            position = _without(position, lure)
            at = self._origin(_without(trap, lure), lure)
            if at is None or not _is_free(position, at):
                return None
            position = _with(position, lure._replace(at=at, moved=False))
        return position if blunders(position) else None

    def _origin(self, rest: Position, lure: Token) -> int | None:
        """A square to start a lure on, from which only a few of its moves solve the puzzle."""
        most = 1 if any(token.seat == SOLVER for token in rest.tokens) else _MOST_SOLUTIONS
        for _ in range(_TRIES_AT_AN_ORIGIN):
            if _is_free(rest, at := self._steps_from(lure.at, lure.shows)):
                start = _with(rest, lure._replace(at=at, moved=False))
                if 0 < count_solutions(start, enough=most + 1) <= most:
                    return at
        return None

    def _floor(self) -> Position:
        """The monster, and some floor tiles near the way that it goes."""
        tiles = tuple(self._pick(self._recipe.floors).split())
        position = Position(
            Setting(players=2, three_hits=False, deadly_stones=True, unplaced=tiles),
            round=_FIRST_ORDINARY_ROUND,
            first=SOLVER,
            turn=SOLVER,
            tiles=(self._pick(self._recipe.tiles),),
            monster=self._pick(_INNER_SQUARES),
            facing=self._pick(COMPASS),
            tokens=(),
            escapes=(),
            stones=0,
        )
        trail = [at for at, _ in _walk(position, 5)]
        while position.setting.unplaced:
            tile = position.setting.unplaced[0]
            at = self._steps_from(self._pick(trail), 3)
            placement = Placement(tile, at, self._pick(placing.directions(tile)))
            if not placing.placement_fault(position, placement):
                position = placing.lay(position, placement)
        return position

    def _steps_from(self, at: int, most: int) -> int:
        """A square at least half of `most` steps away, or the same square if that is no floor."""
        steps = most - self._roll(most // 2 + 1)
        across = self._roll(steps + 1)
        column, row = column_and_row(at)
        column += across * self._pick((-1, 1))
        row += (steps - across) * self._pick((-1, 1))
        return square_at(column, row) if is_floor(column, row) else at


def _walk(position: Position, steps: int) -> list[tuple[int, int]]:
    """The monster's square and facing now, and after each step."""
    hunt = Hunt(position)
    walk = [(hunt.at, hunt.facing)]
    for _ in range(steps):
        hunt.step()
        walk.append((hunt.at, hunt.facing))
    return walk


def _meets_a_wall(position: Position) -> bool:
    log: list[Event] = []
    Hunt(position, log).run(box.MONSTER_TILES[position.tiles[0]])
    return any(isinstance(event.deed, WentThroughWall) for event in log)


def _is_free(position: Position, at: int) -> bool:
    taken = position.stones | position.setting.pools | position.crowd() | BIT[position.monster]
    return at in NAMES and bool(BIT[at] & position.setting.ground & ~placing.KEPT_FREE & ~taken)


def _with(position: Position, token: Token) -> Position:
    return position._replace(tokens=tuple(sorted((*position.tokens, token))))


def _without(position: Position, token: Token) -> Position:
    return position._replace(tokens=tuple(each for each in position.tokens if each != token))
