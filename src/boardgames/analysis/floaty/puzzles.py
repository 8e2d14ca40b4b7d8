"""Makes a Floaty puzzle of a given grade from the rolls of a die.

It hides the floaties and marks every other square as a miss. Then it rubs out marks for as long as
only one layout fits and the puzzle is not too hard for its grade.

Any change here, or in `deductions.attempts`, would turn every number into a different puzzle.
"""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from boardgames.analysis.floaty.deductions import attempts
from boardgames.core.common import squares_in
from boardgames.core.floaty import pool
from boardgames.core.floaty.bot.census import highest
from boardgames.core.floaty.bot.clues import Clues, no_clues
from boardgames.core.floaty.floaties import Floaty, unpack

_SIZE = 6
# For each grade: how many floaties are left to find, and the dead ends that the solver may meet.
_GRADES = {"easy": (2, range(1)), "medium": (3, range(2, 6)), "hard": (5, range(8, 31))}

Roll = Callable[[int], int]


class PuzzlePool(NamedTuple):
    """The squares `called` so far, the floaties `found`, and those `hidden`, in solving order."""

    called: tuple[int, ...]
    found: tuple[Floaty, ...]
    hidden: tuple[Floaty, ...]


def make_puzzle(grade: str, roll: Roll) -> PuzzlePool:
    """A puzzle of this grade. `roll(n)` gives a whole number below n."""
    left, allowed = _GRADES[grade]
    while True:
        layout = _shuffled(_layout(roll), roll)
        hidden, found = layout[:left], layout[left:]
        clues = no_clues(_SIZE, False)
        for floaty in found:
            clues = clues.after(pool.head(floaty), True, floaty)
        untried = clues.room
        clues = clues._replace(room=sum(hidden), hits=_cross(hidden[0], roll))
        if not _is_fair(clues, allowed[-1]):
            continue
        for square in _shuffled(squares_in(untried ^ clues.room), roll):
            fewer_marks = clues._replace(room=clues.room | 1 << square)
            if _is_fair(fewer_marks, allowed[-1]):
                clues = fewer_marks
        tries = list(attempts(clues))
        if tries.count(None) in allowed and not _obvious_calls(clues) & sum(hidden):
            called = (*squares_in(untried ^ clues.room), *squares_in(sum(found) | clues.hits))
            answer = tuple(map(unpack, next(filter(None, tries))))
            return PuzzlePool(called, tuple(map(unpack, found)), answer)


def _is_fair(clues: Clues, most: int) -> bool:
    """Whether no two layouts fit, and solving meets at `most` so many dead ends."""
    dead_ends = answers = 0
    for attempt in attempts(clues):
        dead_ends += attempt is None
        answers += attempt is not None
        if dead_ends > most or answers > 1:
            return False
    return True


def _obvious_calls(clues: Clues) -> int:
    """The squares on which the hidden floaties, taken one at a time, have the most ways to lie."""
    return sum(1 << square for square in highest(clues.ways_to_cover()))


def _cross(floaty: int, roll: Roll) -> int:
    """A hit to give away: half the time, one square of a floaty that has more than one."""
    squares = list(squares_in(floaty))
    return 1 << squares[roll(len(squares))] if len(squares) > 1 and roll(2) else 0


def _layout(roll: Roll) -> list[int]:
    layout: list[int] = []
    barred = 0
    for length in reversed(pool.LENGTHS):
        if not (spots := [spot for spot in pool.spots(_SIZE, length) if not spot & barred]):
            return _layout(roll)
        layout.append(spots[roll(len(spots))])
        barred |= pool.berth(layout[-1], False)
    return layout


def _shuffled(items: Iterable[int], roll: Roll) -> list[int]:
    left = list(items)
    return [left.pop(roll(count)) for count in range(len(left), 0, -1)]
