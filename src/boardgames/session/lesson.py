"""A try at one of a series of lessons or puzzles."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any

from boardgames.games.challenge import Challenge
from boardgames.games.players import Player
from boardgames.games.protocol import Game
from boardgames.games.review import Finding
from boardgames.games.setup import Setup
from boardgames.session.catalogue import Puzzle
from boardgames.session.session import Refused, Session
from boardgames.words import gettext

ANYBODY = Player(gettext("Player"))


class Onward(Enum):
    """What is offered after a verdict."""

    TRY_AGAIN = auto()
    NEXT = auto()
    PLAY = auto()
    LEAVE = auto()


@dataclass(frozen=True)
class Lesson:
    """A lesson or a puzzle as it is being tried, and what may follow it.

    While `showing`, the computer plays the solution, which earns no tick. "Next" leads to the
    `next_puzzle`. A retrial is a moment from a game's review. It has that game's `players`, with
    the learner first.
    """

    game: Game
    challenge: Challenge
    next_puzzle: Puzzle | None = None
    showing: bool = False
    players: tuple[Player, ...] = ()
    learner: Player = ANYBODY

    @classmethod
    def of(cls, game: Game, puzzle: Puzzle) -> "Lesson":
        """Making a puzzle can take a second, so screens call this in the background."""
        return cls(game, puzzle.make(), puzzle.following())

    @classmethod
    def trying_again(cls, session: Session, finding: Finding | None) -> "Lesson":
        """Raises Refused if the finding has no better move to look for."""
        if finding is None or finding.challenge is None:
            raise Refused(gettext("Only a moment with a better move to find can be tried again."))
        seat, players = finding.seat, session.setup.at_move(finding.move).players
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
            return gettext("Try it again: {title}", title=self.challenge.title)
        return self.challenge.heading

    def onward(self, is_solved: bool) -> Onward:
        if not is_solved or self.showing:
            return Onward.TRY_AGAIN
        if self.next_puzzle:
            return Onward.NEXT
        return Onward.LEAVE if self.is_puzzle else Onward.PLAY

    def following(self) -> "Lesson":
        """The next lesson. There is one only if `onward` says NEXT."""
        assert self.next_puzzle
        return self.of(self.game, self.next_puzzle)

    def new_session(self, options: Mapping[str, Any]) -> Session:
        challenge, game = self.challenge, self.game
        seats = game.rules.seat_count(game.rules.load(challenge.start))
        # A child who cannot read must not take a rival for themselves.
        rival = Player(gettext("Rival"), face="bear" if self.learner.face == "frog" else "frog")
        # Rivals with the same name are numbered when they are shown.
        players = self.players or (self.learner, *[rival] * (seats - 1))
        setup = Setup(players, {**options, **challenge.options}, challenge.start)
        return Session(game, setup)

    def unasked_move(self, moves: Sequence[str]) -> object:
        """The move that comes next when the learner enters none. None leaves it to chance."""
        challenge, left = self.challenge, self.challenge.solution[len(moves) :]
        text = left[0] if self.showing and left else challenge.coach.reply(challenge, moves)
        return text and self.game.rules.parse_move(text)
