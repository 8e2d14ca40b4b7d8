"""How a number names a puzzle, and how a date names a number."""

import hashlib
from collections.abc import Callable
from datetime import date
from itertools import count

from boardgames.words import gettext

GRADES = ("easy", "medium", "hard")
LAST_NUMBER = 999_999_999
_FIRST_DAY = date(2026, 1, 1)
# A hundred of each grade, so that playing on from today's puzzle does not spoil tomorrow's.
_NUMBERS_A_DAY = 100 * len(GRADES)


def grade_of(number: int) -> str:
    """1 is easy, 2 medium, 3 hard, 4 easy again. Raises ValueError if no puzzle has the number."""
    if not 1 <= number <= LAST_NUMBER:
        raise ValueError(gettext("A puzzle's number runs from 1 to {last}.", last=LAST_NUMBER))
    return GRADES[(number - 1) % len(GRADES)]


def numbered_id(game: str, number: int) -> str:
    """The id seeds the puzzle's generator and names its stored tick, so it must never change."""
    return f"{game}-number-{number}"


def next_of_its_grade(number: int) -> int:
    return (number + len(GRADES) - 1) % LAST_NUMBER + 1


def todays_numbers(day: date) -> dict[str, int]:
    """The number of the day's puzzle, for each grade."""
    before = (day - _FIRST_DAY).days * _NUMBERS_A_DAY % LAST_NUMBER
    return {grade: before + index for index, grade in enumerate(GRADES, 1)}


def todays_place(day: date, count: int) -> int:
    """The index of the day's puzzle in a list of `count`. The puzzles come round in turn."""
    return (day - _FIRST_DAY).days % count


def die_for(puzzle_id: str) -> Callable[[int], int]:
    """A die that rolls the same on every machine. Given n sides, it rolls from 0 to n - 1."""
    # A hash rather than `random`, whose methods may change between Python versions.
    digests = (hashlib.sha256(f"{puzzle_id}:{roll}".encode()).digest() for roll in count())
    return lambda sides: int.from_bytes(next(digests)) % sides
