"""What a review of a game says, whichever game it is."""

from collections.abc import Generator, Iterable
from enum import StrEnum
from typing import NamedTuple

from boardgames.games.challenge import Challenge

_MOST_TURNING_POINTS = 3


class Kind(StrEnum):
    """Each value is a heading that can be shown as it is."""

    BETTER_MOVE = "There was a better move"
    BAD_LUCK = "Bad luck"
    RIVAL = "A rival's later move"
    NO_WAY_OUT = "No way out"
    BEST = "Best move"


class Finding(NamedTuple):
    """Facts about one move, said to its player.

    `move` counts from 1: the replay's step `move` shows it made, and the step before shows the
    choice. `challenge` sets that choice as a puzzle, if there was a better one to find.
    """

    seat: int
    move: int
    kind: Kind
    text: str
    challenge: Challenge | None = None


class PlayerReview(NamedTuple):
    """`turning_points` come in the order of play. `notes` are about the game as a whole."""

    turning_points: tuple[Finding, ...]
    best: Finding | None
    notes: tuple[str, ...] = ()

    @property
    def findings(self) -> tuple[Finding, ...]:
        return (*self.turning_points, self.best) if self.best else self.turning_points


class Chart(NamedTuple):
    """`scores[i][seat]` runs from 0 to `top`, after the `period` that is numbered `first + i`."""

    title: str
    period: str
    top: int
    scores: tuple[tuple[int, ...], ...]
    first: int = 1

    @property
    def leaders(self) -> list[int | None]:
        """Who led after each period; None where the best were level."""
        return [row.index(max(row)) if row.count(max(row)) == 1 else None for row in self.scores]


class Review(NamedTuple):
    """`players` goes by seat."""

    players: tuple[PlayerReview, ...]
    chart: Chart
    notes: tuple[str, ...] = ()


# Yields the share of the work that is done, after each small piece of it.
Reviewing = Generator[float, None, Review]


def weightiest(weighed: Iterable[tuple[float, Finding]]) -> tuple[Finding, ...]:
    """The few that mattered most, at most one for a move, in the order of play."""
    by_move: dict[int, Finding] = {}
    for _, finding in sorted(weighed, key=lambda each: -each[0]):
        if len(by_move) < _MOST_TURNING_POINTS:
            by_move.setdefault(finding.move, finding)
    return tuple(by_move[move] for move in sorted(by_move))
