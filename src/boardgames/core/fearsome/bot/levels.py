"""The computer players."""

from random import Random

from boardgames.core import fields
from boardgames.core.common import Fault
from boardgames.core.fearsome.bot.distances import steps_to_go
from boardgames.core.fearsome.model import MONSTER, Move, Position, TokenMove
from boardgames.core.fearsome.routes import all_routes
from boardgames.core.fearsome.rules import State

# Weakest first.
LEVELS = ("easy", "normal", "hard", "expert")
# The most steps by which the easy player falls short of what it could gain.
_DAWDLE = 2


def bot_move(state: State, level: str, rng: Random) -> Move:
    """A move for the seat whose turn it is. The state, the level and `rng` alone decide it."""
    # Imported here, so that a program that only wants the rules starts sooner.
    from boardgames.core.fearsome.bot import search
    from boardgames.core.fearsome.bot.expert.search import choose
    from boardgames.core.fearsome.bot.expert.weights import weights_for
    from boardgames.core.fearsome.bot.laying import choose_placement

    position = state.position
    level = fields.choice(level, "level", LEVELS)
    if position.turn is None:
        raise Fault("The game is over: there is no move to choose.")
    if position.turn == MONSTER:
        raise Fault("It is the monster's turn: draw a tile for it.")
    if position.round == 0:
        return choose_placement(position, rng)
    if level == "easy":
        return _stroll(position, rng)
    if level == "normal":
        return search.glance(position, rng)
    if level == "hard":
        return search.look_ahead(position, rng)
    return choose(position, rng, weights_for(position.setting.players))


def _stroll(position: Position, rng: Random) -> TokenMove:
    """Any token gets out, or else nearer the exit, with no thought for the monster."""
    steps = steps_to_go(position)
    routes = rng.choice(all_routes(position))
    ends = list(routes.outcomes())
    best = min(steps[at] for at, _ in ends)
    good_enough = max(best, min(best + _DAWDLE, steps[routes.token.at] - 1)) if best else 0
    return routes.move_to(*rng.choice([end for end in ends if steps[end[0]] <= good_enough]))
