"""What hints, lessons and puzzles are made of, and how a number or a date names a puzzle."""

import hashlib
import json
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple, Self

from boardgames.words import gettext, paragraph, translated


@dataclass(frozen=True)
class Hint:
    """A suggested move and the reason for it. With None for the move, it is words alone.

    `detail` adds a figure for a grown-up, and never repeats the `text`. Where the text does not
    say how to type the move, `typed` says the same with the move in notation, for plain mode.
    Whoever asks again gets the `further` hint, which gives more away.
    """

    move: object
    text: str
    detail: str = ""
    typed: str = field(default="", kw_only=True)
    further: "Hint | None" = field(default=None, kw_only=True)

    @property
    def in_a_line(self) -> str:
        """All of it, as plain mode says it."""
        return paragraph(self.typed or self.text, self.detail)

    def after(self, earlier: int) -> "Hint":
        """The hint for somebody who has had `earlier` hints in this position already."""
        if not self.further:
            return self
        if earlier:
            return self.further.after(earlier - 1)
        return replace(self, text=paragraph(self.text, gettext("Ask again for more.")))


# The seat of whoever tries a challenge.
LEARNER = 0

# A lesson or a puzzle as its JSON file holds it.
Written = dict[str, Any]


class Coach(NamedTuple):
    """How a game judges and helps a try at a challenge.

    Each function is given the challenge and the moves made so far, those of chance among them.
    """

    # True if the moves solve it, False if they fail, and None if it is too soon to say.
    verdict: Callable[["Challenge", Sequence[str]], bool | None]
    hint: Callable[["Challenge", Sequence[str]], Hint]
    # The next move, when it is not the learner's to enter. None leaves it to chance.
    reply: Callable[["Challenge", Sequence[str]], str | None] = lambda challenge, moves: None


@dataclass(frozen=True, slots=True)
class Challenge:
    """A task for a learner: a position, a goal, and the words for both.

    `start` is the position, as the engine's `load` takes it. `solution` leaves out the moves of
    chance. `marks` are the squares that get a star. Only puzzles have a `difficulty`. Puzzles that
    turn on the same idea share a `theme` and a title, and the `heading` says which one this is.
    """

    id: str
    title: str
    text: str
    success: str
    retry: str
    hint: str
    start: dict[str, Any] = field(hash=False, repr=False)
    solution: tuple[str, ...]
    goal: str
    coach: Coach = field(repr=False)
    difficulty: str = ""
    theme: str = ""
    heading: str = field(default="", compare=False)
    marks: tuple[str, ...] = ()
    options: Mapping[str, Any] = field(default_factory=dict, hash=False)

    @classmethod
    def of(cls, written: Written, start: dict[str, Any], coach: Coach) -> Self:
        """A file gives the start only in outline, so the caller passes the whole position."""
        lists: Written = {key: tuple(written.get(key, ())) for key in ("solution", "marks")}
        given: Written = written | lists | {"start": start, "coach": coach}
        return cls(**given)

    def verdict(self, moves: Sequence[str]) -> bool | None:
        return self.coach.verdict(self, moves)


def read_written(path: Path) -> list[Written]:
    written: list[Written] = json.loads(path.read_bytes(), object_hook=translated)
    return written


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
