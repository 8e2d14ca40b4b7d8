"""What a front end may know of a Floaty game, and reading a move without giving a layout away."""

import re
from dataclasses import dataclass
from typing import NamedTuple

from boardgames.core import floaty
from boardgames.core.common import Phrase, SecretFault
from boardgames.core.floaty.floaties import Floaty, Water, unpack
from boardgames.core.floaty.model import Call, Event
from boardgames.core.floaty.notation import parse_square
from boardgames.core.floaty.pool import COLOURS, LENGTHS, column_and_row, square_at, square_name

__all__ = [
    "COLOURS",
    "LENGTHS",
    "Answer",
    "CallMarks",
    "Floaty",
    "FloatyView",
    "Pool",
    "animal",
    "column_and_row",
    "parse_square",
    "square_at",
    "square_name",
]

# Each seat's floaties, from the shortest to the longest.
_ANIMALS = ("ball", "flamingo", "whale"), ("ball", "duck", "crocodile")


def animal(owner: int, length: int) -> str:
    """What a floaty looks like. Each seat has its own animals, so a look tells whose pool it is."""
    return _ANIMALS[owner][length - 1]


class Answer(NamedTuple):
    """A call and what came of it. A miss is `spared` if it spent a second chance."""

    caller: int
    square: int
    hit: bool
    found: Floaty | None = None
    spared: bool = False

    @property
    def animal(self) -> str:
        """The floaty that was found, or nothing."""
        return animal(1 - self.caller, self.found.length) if self.found else ""


def _answer(call: Call) -> Answer:
    found = unpack(call.found) if call.found else None
    return Answer(call.seat, call.square, call.hit, found, call.spared)


class Pool(NamedTuple):
    """One player's pool: the floaties that may be seen before they are found, and the calls."""

    size: int
    layout: tuple[Floaty, ...] = ()
    answers: tuple[Answer, ...] = ()

    @property
    def found(self) -> tuple[Floaty, ...]:
        return tuple(answer.found for answer in self.answers if answer.found)

    def is_called(self, square: int) -> bool:
        return any(answer.square == square for answer in self.answers)


class CallMarks(NamedTuple):
    """What a review marks on a pool: the square `played`, and a `better` one.

    For a call that could not hit, it shades all the `empty` water and shows why. Either some
    squares are the `cause`, or another floaty needed the `room`, which the `caption` explains.
    """

    played: int
    better: int | None = None
    cause: frozenset[int] = frozenset()
    empty: frozenset[int] = frozenset()
    room: frozenset[int] = frozenset()
    caption: str = ""


@dataclass(frozen=True)
class FloatyView:
    """All that one seat may know. `known` is the engine's view; `events` tell the last move."""

    known: floaty.View
    events: tuple[Event, ...] = ()

    @property
    def water(self) -> Water:
        return Water(self.known.size, self.known.corners_may_touch)

    @property
    def answer(self) -> Answer | None:
        """The last move, if it was a call."""
        return next((_answer(each) for each in self.events if isinstance(each, Call)), None)

    @property
    def seat_to_move(self) -> int:
        assert self.known.turn is not None
        return self.known.turn

    def beside(self, square: int, across: int, down: int) -> int:
        """The square so many steps away, or the nearest to it in the pool."""
        (column, row), last = column_and_row(square), self.known.size - 1
        return square_at(*(max(0, min(at, last)) for at in (column + across, row + down)))

    def pool(self, owner: int) -> Pool:
        known = self.known
        layout = tuple(map(unpack, known.pools[owner]))
        return Pool(known.size, layout, tuple(map(_answer, known.calls[1 - owner])))

    def last_turn(self, caller: int) -> tuple[Answer, ...]:
        return tuple(map(_answer, self.known.last_turn(caller)))


LONGEST_CALL = 12


def may_be_layout(text: object) -> bool:
    """Whether a text may name several squares. A call has just one word and one number."""
    if not isinstance(text, str):
        return True
    parts = re.findall(r"\d+|[^\W\d]+", text)
    return len(parts) > 2 and any(map(str.isdecimal, parts))


def parse_move(text: str) -> floaty.Move:
    """Like the engine's, but an error has a wording that repeats nothing of a possible layout."""
    try:
        return floaty.parse_move(text)
    except ValueError as error:
        if isinstance(error, SecretFault) or not (isinstance(text, str) and may_be_layout(text)):
            raise
        advice = Phrase(
            "A call is one square, like Red 4, and a layout begins with the word place."
        )
        raise SecretFault(str(error), advice) from None
