"""A try at one of a series of lessons or puzzles."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from boardgames.games.challenge import LEARNER, Challenge
from boardgames.games.numbering import next_of_its_grade
from boardgames.games.players import Player
from boardgames.games.protocol import AnyGame
from boardgames.games.setup import Setup
from boardgames.session.session import Session


def series_of(game: AnyGame, puzzles: bool) -> tuple[Challenge, ...]:
    return tuple(each for each in game.challenges() if bool(each.difficulty) == puzzles)


@dataclass(frozen=True)
class Lesson:
    """While `showing`, the computer plays the solution, which earns no tick.

    A numbered puzzle has its `number`. A `retrial` is a moment from a game's review.
    """

    game: AnyGame
    series: tuple[Challenge, ...]
    index: int = 0
    showing: bool = False
    number: int | None = None
    retrial: bool = False

    @classmethod
    def numbered(cls, game: AnyGame, number: int) -> "Lesson":
        """Takes up to a second. Raises ValueError if no puzzle has the number."""
        return cls(game, (game.puzzle(number),), number=number)

    @classmethod
    def single(cls, game: AnyGame, challenge: Challenge) -> "Lesson":
        """A finding's challenge, to try again."""
        return cls(game, (challenge,), retrial=True)

    @property
    def earns_tick(self) -> bool:
        return not (self.showing or self.retrial)

    @property
    def challenge(self) -> Challenge:
        return self.series[self.index]

    @property
    def is_puzzle(self) -> bool:
        return self.retrial or bool(self.challenge.difficulty)

    @property
    def title(self) -> str:
        if self.retrial:
            return f"Try it again: {self.challenge.title}"
        if self.number is not None:
            return f"Puzzle {self.number} ({self.challenge.difficulty}): {self.challenge.title}"
        kind = "Puzzle" if self.is_puzzle else "Lesson"
        return f"{kind} {self.index + 1} of {len(self.series)}: {self.challenge.title}"

    def following(self) -> "Lesson | None":
        if self.number is not None:
            return self.numbered(self.game, next_of_its_grade(self.number))
        if self.index + 1 == len(self.series):
            return None
        return replace(self, index=self.index + 1, showing=False)

    def new_session(self, options: Mapping[str, Any]) -> Session[object]:
        challenge, game = self.challenge, self.game
        seats = game.seat_count(game.engine.load(challenge.start))
        names = ["You", "Rival", *(f"Rival {number}" for number in range(2, seats))]
        setup = Setup(tuple(map(Player, names)), {**options, **challenge.options}, challenge.start)
        session: Session[object] = Session(game, setup)
        session.admit(LEARNER)
        return session

    def verdict(self, session: Session[object]) -> bool | None:
        return self.game.verdict(self.challenge, session.moves())

    def shown_move(self, session: Session[object]) -> object:
        """The solution's next move while it is being shown, or None."""
        left = self.challenge.solution[session.move_count :]
        return session.parse(left[0]) if self.showing and left else None
