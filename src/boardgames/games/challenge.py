"""What a lesson or a puzzle is made of."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

LEARNER = 0
DIFFICULTIES = ("easy", "medium", "hard", "fiendish")

Entry = dict[str, Any]


@dataclass(frozen=True, slots=True)
class Challenge:
    """A position, a goal and the words for it.

    `start` is for the engine's `load`. `solution` leaves out the moves of chance. `marks` are the
    squares that the words call stars. A lesson's `difficulty` is empty.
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
    difficulty: str = ""
    marks: tuple[str, ...] = ()
    options: Mapping[str, Any] = field(default_factory=dict, hash=False)


def read_entries(path: Path) -> list[Entry]:
    """An entry holds a Challenge's fields, but its `start` holds only what sets it apart."""
    entries: list[Entry] = json.loads(path.read_text(encoding="utf-8"))
    return entries


def from_entry(entry: Entry, start: dict[str, Any]) -> Challenge:
    lists: Entry = {key: tuple(entry.get(key, ())) for key in ("solution", "marks")}
    given: Entry = entry | lists | {"start": start}
    return Challenge(**given)
