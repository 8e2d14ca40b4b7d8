"""What a lesson or a puzzle is made of."""

import json
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from boardgames.games.hint import Hint

LEARNER = 0

Written = dict[str, Any]


class Coach(NamedTuple):
    """A game's way with a try at a challenge. Each is given the moves so far, chance's too."""

    # True if they solve it, False if they fail, None if it is too soon to say.
    verdict: Callable[["Challenge", Sequence[str]], bool | None]
    hint: Callable[["Challenge", Sequence[str]], Hint]
    # The move that is made when the learner enters none. None leaves it to the game's luck.
    reply: Callable[["Challenge", Sequence[str]], str | None] = lambda challenge, moves: None


@dataclass(frozen=True, slots=True)
class Challenge:
    """A position, a goal and the words for it.

    `start` is for the engine's `load`. `solution` leaves out the moves of chance. `marks` are the
    squares that the words call stars. A lesson's `difficulty` is empty. Puzzles that turn on
    the same idea share a `theme`, and a title. The `heading` says which lesson or puzzle it is.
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

    def verdict(self, moves: Sequence[str]) -> bool | None:
        return self.coach.verdict(self, moves)


def read_written(path: Path) -> list[Written]:
    """Each holds a Challenge's fields, but its `start` holds only what sets it apart."""
    written: list[Written] = json.loads(path.read_text(encoding="utf-8"))
    return written


def from_written(written: Written, start: dict[str, Any], coach: Coach) -> Challenge:
    lists: Written = {key: tuple(written.get(key, ())) for key in ("solution", "marks")}
    given: Written = written | lists | {"start": start, "coach": coach}
    return Challenge(**given)
