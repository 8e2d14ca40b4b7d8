"""All that a front end is told of a game at one moment."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import Generic, NamedTuple, TypeVar

from boardgames.games.challenge import Challenge
from boardgames.games.review import Finding
from boardgames.games.setup import Setup


class Tone(Enum):
    PLAIN = auto()
    GOOD = auto()
    DANGER = auto()
    ERROR = auto()


class Status(NamedTuple):
    """The `prompt` is in the colour of its `owner`: a seat, None for chance, or a tone.

    The `detail` is always shown, and the `extra` only where there is room. `enter` says in a word
    or two what Enter does now, and is empty if it does nothing. `short` takes the prompt's place
    where the line has no room for all of it.
    """

    prompt: str = ""
    owner: int | Tone | None = Tone.PLAIN
    detail: str = ""
    tone: Tone = Tone.PLAIN
    extra: str = ""
    enter: str = ""
    short: str = ""


View_co = TypeVar("View_co", covariant=True)


class LogLine(NamedTuple):
    """One move: whose it was (None for chance), in full, and for a narrow list.

    A replay can jump to a move that `stands_out`. The log heads each `period`, such as a round.
    A review gives some moves a `mark`.
    """

    seat: int | None
    text: str
    brief: str
    stands_out: bool = False
    period: str = ""
    mark: str = ""


@dataclass(frozen=True)
class Situation(Generic[View_co]):
    """All that a front end is told. `view` is the `viewer`'s, or with no viewer a bystander's.

    While it `looks_back`, the move just made matters more than the next. `before` is the view
    before that move, and `last_chance` the view after the latest move of chance. `challenge` is
    the lesson or puzzle that is being tried. A replay stands at a `step`, after so many of the
    log's moves, and its review may have a `finding` there.
    """

    view: View_co
    setup: Setup
    viewer: int | None = None
    allows_forecast: bool = False
    looks_back: bool = False
    log: tuple[LogLine, ...] = ()
    before: View_co | None = None
    last_chance: View_co | None = None
    challenge: Challenge | None = None
    step: int | None = None
    finding: Finding | None = None

    @property
    def names(self) -> tuple[str, ...]:
        return self.setup.names

    @property
    def is_graded_puzzle(self) -> bool:
        return self.challenge is not None and bool(self.challenge.difficulty)

    @property
    def fresh_chance(self) -> View_co | None:
        """`last_chance`, until a person has moved after it. In a replay, until anybody has."""
        people = self.setup.humans if self.step is None else []
        for line in reversed(self.log[: self.step]):
            if line.seat is None:
                return self.last_chance
            if line.seat in people or not people:
                break
        return None
