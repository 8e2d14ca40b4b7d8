"""The computer players. They get a view, so they know no more than a person in their seat."""

from random import Random

from boardgames.core import fields
from boardgames.core.common import Fault, squares_in
from boardgames.core.floaty import pool
from boardgames.core.floaty.bot.census import take_census
from boardgames.core.floaty.bot.clues import Clues, clues_in, own_seat, uncalled
from boardgames.core.floaty.bot.strategy import best_calls
from boardgames.core.floaty.model import Guess, Hide, Move
from boardgames.core.floaty.rules import draw_layout
from boardgames.core.floaty.views import View

LEVELS = ("gentle", "easy", "normal", "hard")

# How often easy forgets that the squares around a discovered floaty are empty.
_EASY_FORGETS = 0.7
# How often gentle picks a cramped square, by pool size. Following up hits gains more over a random
# caller in a larger pool, so there it must search worse to stay level.
_GENTLE_CRAMPED = {6: 0.75, 7: 1.0, 8: 1.0}


def bot_move(view: View, level: str, rng: Random) -> Move:
    """A computer's layout or call. Raises ValueError unless the view's own seat is to move."""
    level = fields.choice(level, "level", LEVELS)
    seat = own_seat(view)
    if view.turn is None:
        raise Fault("The game is over: there is no move to make.")
    if view.turn != seat:
        raise Fault(
            "It is not seat {seat}'s turn: give the view of seat {turn}.", seat=seat, turn=view.turn
        )
    if view.hiding:
        return Hide(draw_layout(view.size, view.corners_may_touch, rng))
    if level == "hard":
        return Guess(rng.choice(best_calls(take_census(clues_in(view)))))
    if level == "gentle":
        squares = _gentle_squares(view, rng)
    elif level == "easy":
        squares = _easy_squares(view, rng)
    else:
        squares = _normal_squares(view)
    return Guess(rng.choice(list(squares_in(squares))))


def _gentle_squares(view: View, rng: Random) -> int:
    """A side of an unfinished hit; without one, anywhere. Of those, mostly the most cramped."""
    clues = clues_in(view)
    squares = uncalled(view)
    squares = squares & _beside(clues.hits) or squares
    return _most_cramped(squares, clues) if rng.random() < _GENTLE_CRAMPED[view.size] else squares


def _most_cramped(squares: int, clues: Clues) -> int:
    """Those of the squares on which the hidden floaties have the fewest ways to lie."""
    ways = dict.fromkeys(squares_in(squares), 0)
    for length in set(clues.lengths):
        for spot in clues.spots(length):
            for square in squares_in(spot & squares):
                ways[square] += 1
    fewest = min(ways.values())
    return sum(1 << square for square, count in ways.items() if count == fewest)


def _easy_squares(view: View, rng: Random) -> int:
    """Any side of an unfinished hit, in line or not; without one, anywhere."""
    clues = clues_in(view)
    squares = uncalled(view)
    if rng.random() >= _EASY_FORGETS:
        squares &= clues.room
    return squares & _beside(clues.hits) or squares


def _normal_squares(view: View) -> int:
    """A square that could go on with an unfinished hit; without one, any that is not ruled out."""
    clues = clues_in(view)
    onward = 0
    for length in set(clues.lengths):
        for spot in clues.spots(length):
            onward |= spot & _beside(spot & clues.hits)
    return (onward or clues.room) & ~clues.hits


def _beside(squares: int) -> int:
    """These squares and all that share a side with one."""
    beside = 0
    for square in squares_in(squares):
        beside |= pool.berth(1 << square, corners_may_touch=True)
    return beside
