"""What a review of a game says, whichever game it is."""

from collections.abc import Generator, Iterable
from enum import StrEnum
from typing import NamedTuple

from boardgames.games.challenge import Challenge

_MOST_MISTAKES = 3


class Kind(StrEnum):
    """Each value is a heading that can be shown as it is."""

    BETTER_MOVE = "There was a better move"
    BAD_LUCK = "Bad luck"
    BEST = "Best move"
    SUMMARY = "All in all"


# For the list of moves.
MARKS = {Kind.BETTER_MOVE: "Try again", Kind.BAD_LUCK: "Bad luck", Kind.BEST: "Best"}


class Finding(NamedTuple):
    """What is said to a seat about move number `move`, which counts from 1.

    A replay's step `move` shows it made, with the `marks` that the game's own board knows how to
    draw. `challenge` sets the choice as a puzzle, whose solution is the better move.
    """

    seat: int
    move: int
    kind: Kind
    text: str
    marks: object = None
    challenge: Challenge | None = None

    @property
    def better(self) -> str | None:
        return self.challenge.solution[0] if self.challenge else None


class Chart(NamedTuple):
    """`scores[n][seat]` is after n moves. A row adds up to `total` at most.

    `periods` name stretches of the game, such as "Round 3", each with its last move.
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
        """None where the best are level."""
        row = [round(score, 2) for score in self.scores[step]]
        return row.index(max(row)) if row.count(max(row)) == 1 else None


class Review(NamedTuple):
    """`findings` come in the order of play. `notes` are about the review itself."""

    findings: tuple[Finding, ...]
    chart: Chart
    notes: tuple[str, ...] = ()


# Yields the share of the work that is done, after each small piece of it.
Reviewing = Generator[float, None, Review]


def percent(chance: float) -> str:
    """An estimate is never 0% or 100%: players do surprising things."""
    return "<1%" if chance < 0.005 else ">99%" if chance >= 0.995 else f"{chance:.0%}"


def weightiest(weighed: Iterable[tuple[float, Finding]]) -> list[Finding]:
    """The few of one seat's that mattered most."""
    return [finding for _, finding in sorted(weighed, key=lambda each: -each[0])[:_MOST_MISTAKES]]


def in_order_of_play(findings: Iterable[Finding]) -> tuple[Finding, ...]:
    return tuple(sorted(findings, key=lambda each: (each.move, each.kind is Kind.SUMMARY)))
