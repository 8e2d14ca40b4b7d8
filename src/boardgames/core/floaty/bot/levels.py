"""The computer players. They get a view, so they know no more than a person in their seat."""

from random import Random

from boardgames.core import fields
from boardgames.core.common import squares_in
from boardgames.core.floaty import pool
from boardgames.core.floaty.bot.census import take_census
from boardgames.core.floaty.bot.clues import clues_in, own_seat, uncalled
from boardgames.core.floaty.bot.strategy import best_calls
from boardgames.core.floaty.model import Guess, Hide, Move
from boardgames.core.floaty.rules import draw_layout
from boardgames.core.floaty.views import View

LEVELS = ("gentle", "easy", "normal", "hard")

# How often easy forgets that the squares around a discovered floaty are empty.
_EASY_FORGETS = 0.7


def bot_move(view: View, level: str, rng: Random) -> Move:
    """A computer's layout or call. Raises ValueError unless the view's own seat is to move."""
    level = fields.choice(level, "level", LEVELS)
    seat = own_seat(view)
    if view.turn is None:
        raise ValueError("The game is over: there is no move to make.")
    if view.turn != seat:
        raise ValueError(f"It is not seat {seat}'s turn: give the view of seat {view.turn}.")
    if view.hiding:
        return Hide(draw_layout(view.size, view.corners_may_touch, rng))
    if level == "hard":
        return Guess(rng.choice(best_calls(take_census(clues_in(view)))))
    if level == "normal":
        squares = _normal_squares(view)
    else:
        squares = _easy_squares(view, rng) if level == "easy" else _gentle_squares(view)
    return Guess(rng.choice(list(squares_in(squares))))


def _gentle_squares(view: View) -> int:
    """Any side of an unfinished hit; without one, anywhere."""
    squares = uncalled(view)
    return squares & _beside(clues_in(view).hits) or squares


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
