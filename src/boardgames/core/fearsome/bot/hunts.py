"""Moves the monster quickly for a search, by remembering steps that the rules have played.

One step depends only on the pieces in the monster's row and column, so the same step comes up again
and again. The rules (`monster.Hunt`) play it the first time, and it is looked up after that.

`pieces` is one integer: a mask of the squares that hold a token and, in the bits above it, the
stones. A `pose` is the monster's square times four, plus the way that it faces.
"""

from functools import lru_cache
from typing import NamedTuple

from boardgames.core.common import squares_in
from boardgames.core.fearsome import box, rounds
from boardgames.core.fearsome import stones as stone_set
from boardgames.core.fearsome.board import AREA, BIT, COMPASS, FLOOR, NEXT, RAYS, WALL, opposite
from boardgames.core.fearsome.model import Position, Token
from boardgames.core.fearsome.monster import Hunt

STONES_SHIFT = WALL + 1
_ANY_STONE = max(stone_set.with_stone(0, 0, kind) for kind in box.STONE_KINDS)
_ANY_PIECE = 1 | _ANY_STONE << STONES_SHIFT


def pose_of(position: Position) -> int:
    return 4 * position.monster + position.facing


def squares_of(pieces: int) -> int:
    """The squares on which `pieces` has any bit set."""
    squares = 0
    while pieces:
        squares |= pieces & FLOOR
        pieces >>= STONES_SHIFT
    return squares


def any_piece_on(squares: int) -> int:
    """A mask for `pieces` that keeps whatever is on these squares."""
    return squares * _ANY_PIECE


@lru_cache(maxsize=4 * AREA)
def _within_reach(square: int, behind: int | None, pools: int) -> int:
    """A mask for `pieces` that keeps all that can affect the monster's step from a square.

    That is its row and its column, and the lines in which it goes on after passing through a wall.
    """
    reach = 0
    for direction in COMPASS:
        if direction == behind:
            continue
        at = square
        reach |= RAYS[direction][at]
        while not RAYS[direction][at] & ~pools:
            while NEXT[direction][at] != WALL:
                at = NEXT[direction][at]
            at = opposite(at)
            reach |= BIT[at] | RAYS[direction][at]
            if not BIT[at] & pools:
                break
    return any_piece_on(reach)


class _Upset(NamedTuple):
    """What a step does to the pieces. `shoved` pairs each token's new square with its old."""

    change: int
    caught: tuple[int, ...]
    shoved: tuple[tuple[int, int], ...]


class Ending(NamedTuple):
    """One way for the monster's move to end, and how many of the `tiles` end it that way.

    `victims` are the squares on which the caught tokens stood before the move.
    """

    tiles: int
    pose: int
    victims: tuple[int, ...]


class Hunts:
    """Plays the monster's move at the end of one round, for any places of the tokens and stones."""

    def __init__(self, start: Position) -> None:
        self._start = start
        self._pose = pose_of(start)
        self._steps: dict[int, tuple[int, dict[int, tuple[int, _Upset | None]]]] = {}
        self._looks: dict[tuple[int, int], int] = {}
        self._risks: dict[int, list[tuple[int, int]]] = {}
        tiles = [box.MONSTER_TILES[tile] for tile in rounds.drawable_tiles(start)]
        self.tiles = len(tiles)
        self._going = _tiles_going(tuple(tiles))

    def risks(self, pieces: int) -> list[tuple[int, int]]:
        """The square of each token that can be caught, and how many tiles catch it."""
        if (risks := self._risks.get(pieces)) is None:
            risks = self._risks[pieces] = self._walk(pieces)[0]
        return risks

    def endings(self, pieces: int) -> list[Ending]:
        """Every way that the move can end."""
        risks, trail = self._walk(pieces)
        endings, going = [], self.tiles
        for steps, (pose, left, hits) in enumerate(trail, 1):
            if stopped := going - self._going[hits][steps]:
                victims = tuple([at for at, _ in risks[:hits]])
                endings.append(Ending(stopped, self._last_look(pose, left), victims))
                going -= stopped
        return endings

    def _walk(self, pieces: int) -> tuple[list[tuple[int, int]], list[tuple[int, int, int]]]:
        """Takes the longest walk that any tile allows.

        It returns the risks, and a trail with the pose, the pieces and the hits so far after each
        step.
        """
        known, pose, going = self._steps, self._pose, self._going[0]
        risks: list[tuple[int, int]] = []
        origins: dict[int, int] = {}
        trail = []
        steps = hits = 0
        while going[steps]:
            try:
                reach, outcomes = known[pose]
                pose, upset = outcomes[pieces & reach]
            except KeyError:
                pose, upset = self._learn(pose, pieces)
            if upset:
                pieces ^= upset.change
                risks += [(origins.get(at, at), going[steps]) for at in upset.caught]
                origins |= {new: origins.get(old, old) for new, old in upset.shoved}
                going = self._going[hits := len(risks)]
            trail.append((pose, pieces, hits))
            steps += 1
        return risks, trail

    def _learn(self, pose: int, pieces: int) -> tuple[int, _Upset | None]:
        """Has the rules play a step that has not come up before, and remembers the outcome."""
        if pose not in self._steps:
            self._steps[pose] = self._reach(pose), {}
        reach, outcomes = self._steps[pose]
        pieces &= reach
        hunt = self._hunt(pose, pieces)
        hunt.step()
        upset = None
        if change := pieces ^ (hunt.crowd | hunt.stones << STONES_SHIFT):
            shoved = tuple((now, token.at) for now, token in hunt.prey.items() if now != token.at)
            upset = _Upset(change, tuple(token.at for token in hunt.caught), shoved)
        outcome = outcomes[pieces] = 4 * hunt.at + hunt.facing, upset
        return outcome

    def _last_look(self, pose: int, pieces: int) -> int:
        """The monster's pose after the look that ends its move."""
        key = pose, pieces & self._reach(pose)
        if (turned := self._looks.get(key)) is None:
            hunt = self._hunt(*key)
            hunt.run(box.Allowance(steps=0))
            turned = self._looks[key] = 4 * hunt.at + hunt.facing
        return turned

    def _reach(self, pose: int) -> int:
        at, facing = divmod(pose, 4)
        # Only a turning stone can send the monster back the way that it came.
        behind = None if stone_set.turning(self._start.stones) else facing ^ 2
        return _within_reach(at, behind, self._start.setting.pools)

    def _hunt(self, pose: int, pieces: int) -> Hunt:
        at, facing = divmod(pose, 4)
        tokens = [Token(0, 1, square, True) for square in squares_in(pieces & FLOOR)]
        return Hunt(self._start.with_floor(at, facing, tokens, pieces >> STONES_SHIFT))


@lru_cache(maxsize=16)
def _tiles_going(tiles: tuple[box.Allowance, ...]) -> list[list[int]]:
    """A table `[hits][steps]` of how many of the tiles still let the monster go on."""
    most_steps = max(tile.steps for tile in tiles)
    most_hits = max(tile.hits for tile in tiles)
    rows = [
        [sum(not tile.is_used_up(steps, hits) for tile in tiles) for steps in range(most_steps + 1)]
        for hits in range(most_hits + 1)
    ]
    # One step can catch several tokens, and so go beyond any tile's hits.
    return rows + rows[-1:] * box.MOST_PLAYERS * len(box.starting_faces(box.MOST_PLAYERS))
