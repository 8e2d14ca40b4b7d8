"""Floaty games for the bots' tests and benchmark. Outside `wins`, only seat 0's calls matter."""

from itertools import product
from random import Random

from boardgames.core import floaty
from boardgames.core.common import squares_in
from boardgames.core.floaty import pool
from boardgames.core.floaty.model import Guess

POOLS = list(product(pool.SIZES, (False, True)))


def hidden(rng, size=6, corners_may_touch=False, **options):
    """A game with two random layouts, before its first call."""
    state = floaty.new_game(size, corners_may_touch=corners_may_touch, **options)
    for _ in range(2):
        state = floaty.move(state, floaty.random_layout(state, rng))
    return state


def after_call(state, call):
    """The game at seat 0's next turn, or at its end. Seat 1 always misses."""
    state = floaty.move(state, call)
    if state.turn == 1:
        view = floaty.view(state, 0)
        empty = list(squares_in(pool.water(view.size) & ~sum(view.pools[0])))
        state = floaty.move(state, Guess(empty[len(view.calls[1])]))
    return state


def choose(state, level, rng):
    """A computer's call. The level "random" takes any uncalled square, whatever the answers."""
    if level == "random":
        return rng.choice(floaty.legal_moves(state))
    return floaty.bot_move(floaty.view(state, state.turn), level, rng)


def wins(levels, games, rng, **options):
    """The share of games that seat 0 wins, with the seats taking turns to call first."""
    won = 0
    for game in range(games):
        state = hidden(rng, first=game % 2, **options)
        while state.turn is not None:
            state = floaty.move(state, choose(state, levels[state.turn], rng))
        won += state.result.winner == 0
    return won / games


def played(state, level, rng):
    """Every state of the game as a computer plays it out in seat 0, the last included."""
    yield state
    while state.turn is not None:
        state = after_call(state, choose(state, level, rng))
        yield state


def misses_in(state):
    return sum(not call.hit for call in floaty.view(state, 0).calls[0])


def staged(layout, calls="", corners_may_touch=False):
    """Seat 0's view of a 6x6 game after these calls, such as "r1 g4", at seat 1's `layout`."""
    state = floaty.new_game(corners_may_touch=corners_may_touch)
    state = floaty.move(state, floaty.random_layout(state, Random(0)))
    state = floaty.move(state, floaty.parse_move(f"place {layout}"))
    for call in calls.split():
        state = after_call(state, floaty.parse_move(call))
    return floaty.view(state, 0)


def squares(names):
    return {floaty.parse_move(name).square for name in names.split()}


def scattered(rng, size, corners_may_touch, left):
    """A game called at random until `left` squares are uncalled: many hits are unfinished."""
    state = hidden(rng, size, corners_may_touch)
    for call in rng.sample(list(floaty.legal_moves(state)), size * size - left):
        if (following := after_call(state, call)).turn is not None:
            state = following
    return state
