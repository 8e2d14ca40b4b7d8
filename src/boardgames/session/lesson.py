"""A try at one of a series of lessons or puzzles."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum
from functools import partial
from typing import Any

from boardgames.games.challenge import LEARNER, Challenge
from boardgames.games.hint import Hint
from boardgames.games.players import Player
from boardgames.games.protocol import AnyGame
from boardgames.games.review import Finding
from boardgames.games.setup import Setup
from boardgames.session.catalogue import Puzzle
from boardgames.session.session import Refused, Session


class Onward(Enum):
    """What follows a verdict. Each value is the words for it."""

    TRY_AGAIN = "Try again"
    NEXT = "Next"
    PLAY = "Play!"
    LEAVE = "Go back"


@dataclass(frozen=True)
class Lesson:
    """While `showing`, the computer plays the solution, which earns no tick.

    "Next" leads to the `next_puzzle`. A moment from a game's review is a retrial, and has that
    game's `players`, the learner first.
    """

    game: AnyGame
    challenge: Challenge
    next_puzzle: Puzzle | None = None
    showing: bool = False
    players: tuple[Player, ...] = ()

    @classmethod
    def of(cls, game: AnyGame, puzzle: Puzzle) -> "Lesson":
        """Takes up to a second."""
        return cls(game, puzzle.make(), puzzle.following())

    @classmethod
    def trying_again(cls, session: Session[object], finding: Finding | None) -> "Lesson":
        """Raises Refused if the finding has no better move to look for."""
        if finding is None or finding.challenge is None:
            raise Refused("Only a moment with a better move to find can be tried again.")
        seat, players = finding.seat, session.setup.players
        return cls(session.game, finding.challenge, players=players[seat:] + players[:seat])

    @property
    def is_retrial(self) -> bool:
        return bool(self.players)

    @property
    def earns_tick(self) -> bool:
        return not (self.showing or self.is_retrial)

    @property
    def is_puzzle(self) -> bool:
        return self.is_retrial or bool(self.challenge.difficulty)

    @property
    def title(self) -> str:
        if self.is_retrial:
            return f"Try it again: {self.challenge.title}"
        return self.challenge.heading

    def onward(self, is_solved: bool) -> Onward:
        if not is_solved or self.showing:
            return Onward.TRY_AGAIN
        if self.next_puzzle:
            return Onward.NEXT
        return Onward.LEAVE if self.is_puzzle else Onward.PLAY

    def following(self) -> "Lesson":
        """Where `onward` says that there is a next."""
        assert self.next_puzzle
        return self.of(self.game, self.next_puzzle)

    def new_session(self, options: Mapping[str, Any]) -> Session[object]:
        challenge, game = self.challenge, self.game
        seats = game.seat_count(game.engine.load(challenge.start))
        names = ["You", "Rival", *(f"Rival {number}" for number in range(2, seats))]
        players = self.players or tuple(map(Player, names))
        setup = Setup(players, {**options, **challenge.options}, challenge.start)
        session: Session[object] = Session(game, setup)
        session.admit(LEARNER)
        return session

    def verdict(self, session: Session[object]) -> bool | None:
        return self.challenge.verdict(session.moves())

    def hint_job(self, session: Session[object]) -> Callable[[], Hint]:
        """For any thread. After a try has failed, the hint is for the next one."""
        moves = session.moves() if self.verdict(session) is None else []
        return partial(self.challenge.coach.hint, self.challenge, moves)

    def plays_itself(self, session: Session[object]) -> bool:
        return self.showing or self.plays_the_answer_out(session)

    def plays_the_answer_out(self, session: Session[object]) -> bool:
        """A retrial asks for one move, and then shows what comes of it."""
        return self.is_retrial and not self.showing and session.move_count > 0

    def unasked_move(self, moves: Sequence[str]) -> object:
        """The move that comes next when the learner enters none. None leaves it to chance."""
        challenge, left = self.challenge, self.challenge.solution[len(moves) :]
        text = left[0] if self.showing and left else challenge.coach.reply(challenge, moves)
        return text and self.game.engine.parse_move(text)
