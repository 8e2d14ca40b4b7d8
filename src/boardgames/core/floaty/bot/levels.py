"""The computer players. They get a view, so they know no more than a person in their seat."""

from random import Random

from boardgames.core import fields
from boardgames.core.common import Fault, squares_in
from boardgames.core.floaty import pool
from boardgames.core.floaty.bot.census import take_census
from boardgames.core.floaty.bot.clues import Clues, clues_in, own_seat, uncalled
from boardgames.core.floaty.bot.strategy import best_calls
from boardgames.core.floaty.model import Guess, Hide, Move, View
from boardgames.core.floaty.rules import draw_layout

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
    """The squares beside an unfinished hit, or else all. Usually only the most cramped of those."""
    clues = clues_in(view)
    squares = uncalled(view)
    squares = squares & _beside(clues.hits) or squares
    return _most_cramped(squares, clues) if rng.random() < _GENTLE_CRAMPED[view.size] else squares


def _most_cramped(squares: int, clues: Clues) -> int:
    """Those of the squares on which the hidden floaties have the fewest ways to lie."""
    ways = clues.ways_to_cover()
    fewest = min(ways[square] for square in squares_in(squares))
    return sum(1 << square for square in squares_in(squares) if ways[square] == fewest)


def _easy_squares(view: View, rng: Random) -> int:
    """The squares beside an unfinished hit, whether in line with it or not, or else all."""
    clues = clues_in(view)
    squares = uncalled(view)
    if rng.random() >= _EASY_FORGETS:
        squares &= clues.room
    return squares & _beside(clues.hits) or squares


def _normal_squares(view: View) -> int:
    """The squares that could continue an unfinished hit, or else all that are not ruled out."""
    clues = clues_in(view)
    onward = 0
    for spot in clues.all_spots():
        onward |= spot & _beside(spot & clues.hits)
    return (onward or clues.room) & ~clues.hits


def _beside(squares: int) -> int:
    """These squares and all that share a side with one."""
    beside = 0
    for square in squares_in(squares):
        beside |= pool.berth(1 << square, corners_may_touch=True)
    return beside
