"""What a lesson or a puzzle is made of."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any

LEARNER = 0
DIFFICULTIES = ("easy", "medium", "hard", "fiendish")


class Goal(StrEnum):
    """What the learner must do: the first four in Floaty, the rest in Fearsome."""

    HIDE = "hide"
    CALL_THE_MARKS = "call-the-marks"
    FIND_A_FLOATY = "find-a-floaty"
    WIN = "win"
    REACH_THE_MARKS = "reach-the-marks"
    ESCAPE = "escape"
    SURVIVE = "survive"
    BE_CAUGHT = "be-caught"
    TRAP_THE_RIVALS = "trap-the-rivals"


@dataclass(frozen=True, slots=True)
class Challenge:
    """A position, a goal and the words for it.

    `start` is for the engine's `load`. `solution` leaves out the monster's move. `marks` are the
    squares that the words call stars. A lesson's `difficulty` is empty.
    """

    id: str
    game: str
    title: str
    text: str
    success: str
    retry: str
    hint: str
    difficulty: str
    start: dict[str, Any] = field(hash=False, repr=False)
    solution: tuple[str, ...]
    goal: Goal
    marks: tuple[str, ...] = ()
