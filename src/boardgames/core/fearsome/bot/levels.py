"""The levels of computer player, and the two choices that need no search."""

from random import Random

from boardgames.core import fields
from boardgames.core.common import Fault
from boardgames.core.fearsome import placing
from boardgames.core.fearsome.board import (
    BIT,
    FLOOR,
    NEXT,
    SQUARES,
    WALL,
    column_and_row,
    spread,
)
from boardgames.core.fearsome.bot.distances import steps_to_go
from boardgames.core.fearsome.model import MONSTER, Move, Placement, Position, TokenMove
from boardgames.core.fearsome.routes import all_routes
from boardgames.core.fearsome.rules import State

# The levels above easy are one searcher, with a budget: how much work it may put into playouts,
# and how many of the best-looking moves it considers.
BUDGETS = {"normal": (0, 18), "hard": (500, 3), "expert": (40_000, 18)}
LEVELS = ("easy", *BUDGETS)
# The most steps by which the easy player falls short of what it could gain.
_DAWDLE = 2
_BY_A_WALL = sum(BIT[square] for square in SQUARES if any(way[square] == WALL for way in NEXT))
# How far a tile may lie from the line between the doors, in rows, and still give cover.
_BAND = 3


def bot_move(state: State, level: str, rng: Random) -> Move:
    """A move for the seat whose turn it is. The state, the level and `rng` alone decide it."""
    # Imported here, so that a program that only wants the rules starts sooner.
    from boardgames.core.fearsome.bot.search import choose
    from boardgames.core.fearsome.bot.weights import weights_for

    position = state.position
    level = fields.choice(level, "level", LEVELS)
    if position.turn is None:
        raise Fault("The game is over: there is no move to choose.")
    if position.turn == MONSTER:
        raise Fault("It is the monster's turn: draw a tile for it.")
    if position.round == 0:
        return _lay_a_tile(position, rng)
    if level == "easy":
        return _easy_move(position, rng)
    return choose(position, rng, weights_for(position.setting.players), *BUDGETS[level])


def _easy_move(position: Position, rng: Random) -> TokenMove:
    """Easy's move: a random token gets out, or else nearer the exit, ignoring the monster."""
    steps = steps_to_go(position)
    routes = rng.choice(all_routes(position))
    ends = list(routes.outcomes())
    best = min(steps[at] for at, _ in ends)
    good_enough = max(best, min(best + _DAWDLE, steps[routes.token.at] - 1)) if best else 0
    return routes.move_to(*rng.choice([end for end in ends if steps[end[0]] <= good_enough]))


def _lay_a_tile(position: Position, rng: Random) -> Placement:
    """A random floor tile, on one of the best squares for it.

    Everyone crosses the same floor, so no square favours a seat. The aim is a floor worth playing
    on: cover along the way to the exit, with room to walk round every tile.
    """
    setting = position.setting
    tiles = list(setting.unplaced)
    rng.shuffle(tiles)
    # Pools go first, while there is room for them.
    tiles.sort(key=lambda tile: not tile.startswith("pool"))
    ways = next(ways for tile in tiles if (ways := placing.placements(position, tile)))
    beside = spread(FLOOR & (position.stones | setting.pools | ~setting.ground))
    near = spread(beside)

    def flaws(way: Placement) -> tuple[bool, ...]:
        covered = placing.footprint(way)
        column, row = column_and_row(way.at)
        astray = abs(2 * column - 3 * row) > 3 * _BAND
        return bool(covered & beside), bool(covered & _BY_A_WALL), bool(covered & near), astray

    rng.shuffle(ways)
    return min(ways, key=flaws)
