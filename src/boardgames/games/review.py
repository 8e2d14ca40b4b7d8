"""What a review of a game says, whichever game it is."""

from collections.abc import Generator, Iterable
from enum import Enum, auto
from typing import NamedTuple

from boardgames.games.challenge import Challenge
from boardgames.games.setup import Setup
from boardgames.words import gettext

_MOST_MISTAKES = 3


class Kind(Enum):
    """What a finding is about. The first three are moments of the story, by their cause."""

    CHOICE = auto()
    RIVAL = auto()
    TILE = auto()
    BETTER_MOVE = auto()
    BAD_LUCK = auto()
    BEST = auto()
    SUMMARY = auto()


STORY = Kind.CHOICE, Kind.RIVAL, Kind.TILE
HEADINGS = {
    Kind.CHOICE: gettext("A choice"),
    Kind.RIVAL: gettext("A rival's move"),
    Kind.TILE: gettext("The monster's tile"),
    Kind.BETTER_MOVE: gettext("A better move"),
    Kind.BAD_LUCK: gettext("Bad luck"),
    Kind.BEST: gettext("Best move"),
    Kind.SUMMARY: gettext("All in all"),
}
# Shorter, for the list of moves.
MARKS = {
    **dict.fromkeys(STORY, gettext("Big moment")),
    Kind.BETTER_MOVE: gettext("Try again"),
    Kind.BAD_LUCK: gettext("Bad luck"),
    Kind.BEST: gettext("Best"),
}


class Finding(NamedTuple):
    """What a review says about one move, to the person who had the `seat` at that move.

    `move` counts from 1. The game's own board draws the `marks` on the position after it.
    `challenge` sets the choice as a puzzle, whose solution is the better move. The `text` and the
    `marks` give that solution away, so such a finding also has a text and marks without it.
    """

    seat: int
    move: int
    kind: Kind
    text: str
    marks: object = None
    challenge: Challenge | None = None
    text_without_answer: str = ""
    marks_without_answer: object = None

    def without_answer(self) -> "Finding":
        """The finding as it is shown to somebody who may yet try the move again."""
        if self.challenge is None:
            return self
        return self._replace(text=self.text_without_answer, marks=self.marks_without_answer)

    @property
    def better(self) -> str | None:
        return self.challenge.solution[0] if self.challenge else None


class Chart(NamedTuple):
    """How each seat stood through the game. `scores[n][seat]` is its score after n moves.

    A row adds up to `total` at most. `periods` maps the name of each stretch of the game, such as
    "Round 3", to the number of its last move.
    """

    title: str
    scores: tuple[tuple[float, ...], ...]
    periods: dict[str, int]
    total: int = 1

    @property
    def is_of_chances(self) -> bool:
        return self.total == 1

    def figure(self, step: int, seat: int) -> str:
        score = self.scores[step][seat]
        if not self.is_of_chances:
            return f"{score:.0f}"
        is_final = score in (0, 1) and step == len(self.scores) - 1
        return f"{score:.0%}" if is_final else percent(score)

    def leader(self, step: int) -> int | None:
        """The seat with the highest score, or None if two share it."""
        row = [round(score, 2) for score in self.scores[step]]
        return row.index(max(row)) if row.count(max(row)) == 1 else None


class Review(NamedTuple):
    """A finished review. `findings` are the story and then the advice; `notes` give its method."""

    findings: tuple[Finding, ...]
    chart: Chart
    notes: tuple[str, ...] = ()

    @property
    def story(self) -> list[Finding]:
        """The moments that decided the game."""
        return [each for each in self.findings if each.kind in STORY]


# A review in progress. After each small piece of work it yields the share that is done.
Reviewing = Generator[float, None, Review]


class Stint(NamedTuple):
    """One person's time in a seat: the numbers of all the moves that were made while they sat."""

    seat: int
    moves: list[int]


def stints(setup: Setup, move_count: int) -> list[Stint]:
    """Whom a review speaks to. A game with no moves yet has only the number 0, for its start."""
    found: dict[tuple[int, str], Stint] = {}
    for number in range(min(1, move_count), move_count + 1):
        then = setup.at_move(number)
        for seat in then.humans:
            found.setdefault((seat, then.players[seat].name), Stint(seat, [])).moves.append(number)
    return list(found.values())


def percent(chance: float) -> str:
    """An estimate, which is never shown as 0% or 100%: players do surprising things."""
    return "<1%" if chance < 0.005 else ">99%" if chance >= 0.995 else f"{chance:.0%}"


def weightiest(weighed: Iterable[tuple[float, Finding]]) -> list[Finding]:
    """The few findings that mattered most, of one person's. Each comes with its weight."""
    return [finding for _, finding in sorted(weighed, key=lambda each: -each[0])[:_MOST_MISTAKES]]


def in_order_of_play(findings: Iterable[Finding]) -> tuple[Finding, ...]:
    """The story in the order of play, and then the advice likewise."""
    return tuple(
        sorted(findings, key=lambda e: (e.kind not in STORY, e.move, e.kind is Kind.SUMMARY))
    )
