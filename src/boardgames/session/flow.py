"""The one door to a game in progress: whose go it is, who may look, and what an action does.

It knows no terminal and no clock. A front end reads `phase`, and answers with `send`.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from random import Random
from typing import Any, Self

from boardgames.games.challenge import Hint
from boardgames.games.entry import (
    Action,
    ChangeOptions,
    Judge,
    MakeMove,
    MakeSeries,
    Reseat,
    Signal,
)
from boardgames.games.players import Player
from boardgames.games.setup import Counted, Setup
from boardgames.games.situation import Situation, Status, Tone
from boardgames.session.lesson import Lesson
from boardgames.session.referee import LessonReferee, Referee
from boardgames.session.session import Refused, Session
from boardgames.words import gettext


@dataclass(frozen=True)
class Entering:
    """A person enters the move of a `seat`, or with None calls for the move of chance."""

    seat: int | None


@dataclass(frozen=True)
class Thinking:
    """Waiting for a move that no person enters. If it `is_hurried`, it is made with no pause."""

    is_hurried: bool = False


@dataclass(frozen=True)
class Showing:
    """The move that was just made is being shown."""

    is_hurried: bool = False


@dataclass(frozen=True)
class HandingOver:
    """The curtain is down until the person in seat `to` lifts it, to play or only to peek."""

    to: int
    is_peek: bool = False


@dataclass(frozen=True)
class Peeking:
    """One of the people who share the screen is looking at their own secrets."""

    seat: int


@dataclass(frozen=True)
class Judged:
    """A try at a lesson or a puzzle has ended."""

    is_solved: bool


@dataclass(frozen=True)
class Over:
    """The game has been played to its end, or given up."""

    is_given_up: bool = False


Phase = Entering | Thinking | Showing | HandingOver | Peeking | Judged | Over


class Flow:
    """A game or a lesson in play. It shows secrets only to the seat that is the `viewer`."""

    def __init__(self, session: Session, referee: Referee | None = None) -> None:
        self._session, self.referee, self.game = session, referee or Referee(), session.game
        self._series_made = 0
        self._hinted_at: object = None
        # Only a lone person in a new game skips the curtain: anybody could open a saved game.
        is_alone = len(session.setup.humans) == 1 and not session.move_count
        self.viewer = self.referee.viewer(session) if is_alone else None
        self.phase: Phase = Thinking()
        self._settle()

    @classmethod
    def of_lesson(cls, lesson: Lesson, options: dict[str, object] | None = None) -> Self:
        return cls(lesson.new_session(options or {}), LessonReferee(lesson))

    @property
    def setup(self) -> Setup:
        return self._session.setup

    @property
    def is_finished(self) -> bool:
        return isinstance(self.phase, Over) or self.phase == Judged(is_solved=True)

    @property
    def is_computers_turn(self) -> bool:
        return self._session.seat not in (None, *self.setup.humans)

    @property
    def changes_hands(self) -> bool:
        """Whether the last move was one person's, and has made it another person's turn."""
        session, people = self._session, self.setup.humans
        mover, seat = session.history[-1].mover, session.seat
        is_another = mover in people and seat in people and mover != seat
        return is_another and not self.referee.challenge

    def send(self, action: Action) -> str:
        """Do what is asked, and give a sentence if there is anything to say about it.

        An action that means nothing in this phase is ignored. One that is not allowed raises
        ValueError, with the reason for the player.
        """
        session = self._session
        match action, self.phase:
            case MakeMove(move), Entering() | Thinking():
                self._make(move)
            case MakeSeries(), Entering():
                self._make_series(action)
                return action.news
            case Judge(is_solved), Thinking():
                self.phase = Judged(is_solved)
            case Signal.SHOWN, Showing(is_hurried):
                self._settle(is_hurried)
            # With no curtain to come, a child who clicks on must not spend the other's turn.
            case Signal.HURRY, Showing() if not self.changes_hands or self._is_curtain_due:
                self._settle(is_hurried=True)
            case Signal.HURRY, Thinking() if not self.referee.is_demonstrating:
                self.phase = Thinking(is_hurried=True)
            case Signal.PEEK, Entering(int(seat)):
                self.phase, self.viewer = HandingOver(seat, is_peek=True), None
            case Signal.PEEK, Peeking():
                self._settle()
            case Signal.LIFT_CURTAIN, _:
                self._lift_curtain()
            case Signal.HINT_SEEN, Entering(int(seat)) if self._hinted_at is not session.state:
                self._hinted_at = session.state
                self._count("hints", seat)
            case Signal.UNDO | Signal.REDO, Over():
                raise Refused(gettext("A finished game stays finished."))
            case Signal.UNDO, _:
                session.undo(self.viewer)
                self._count("undos", session.seat)
                self._settle()
                return gettext("Taken back.")
            case Signal.REDO, _:
                session.redo()
                self._settle()
                return gettext("Made again.")
            case Reseat() | Signal.GIVE_UP, Over():
                pass
            case Signal.GIVE_UP, _:
                session.change(is_given_up=True)
                self._settle()
            case Reseat(players), _:
                self._reseat(players)
            case ChangeOptions(options), phase:
                session.change(options={**self.setup.options, **options})
                if isinstance(phase, Entering):
                    self._settle()
        return ""

    def thinking_job(self) -> Callable[[], Action]:
        """Gives the action that ends `Thinking`. It shares nothing, so any thread can run it."""
        return self.referee.thinking_job(self._session)

    def hint_job(self) -> Callable[[], Hint]:
        """Gives a hint, in any thread. Raises Refused if there is none to be had."""
        return self.referee.hint_job(self._session, self._verdict is not None)

    def rng(self) -> Random:
        """For the random choices that are offered to the player who is entering a move."""
        return self._session.rng("layout")

    def situation(self) -> Situation[Any]:
        return replace(
            self._session.situation(self.viewer),
            looks_back=isinstance(self.phase, Showing | Judged | Over),
            challenge=self.referee.challenge,
        )

    def public_view(self) -> Any:
        return self._session.view()

    def status(self) -> Status:
        """What to say while nothing is being entered or shown."""
        rematch = gettext("Rematch")
        match self.phase:
            case Over(is_given_up=True):
                return Status(
                    gettext("Given up"), Tone.PLAIN, gettext("Nobody wins."), enter=rematch
                )
            case Over():
                ending = self.game.words().ending(self.public_view(), self.setup)
                winner = self._session.winner
                return Status(gettext("The game is over"), winner, extra=ending, enter=rematch)
            case Peeking(seat):
                return Status(gettext("For your eyes only"), seat, enter=gettext("Cover it again"))
            case Thinking() | Judged():
                return self.referee.status(self._session, self._verdict)
        return Status(gettext("One moment..."))

    def task(self) -> str:
        """A lesson's words, which stay in view."""
        return self.referee.task(self._verdict)

    @property
    def _verdict(self) -> bool | None:
        return self.phase.is_solved if isinstance(self.phase, Judged) else None

    @property
    def _is_curtain_due(self) -> bool:
        wanted = self.referee.viewer(self._session)
        return self.referee.has_curtain and wanted not in (None, self.viewer)

    def _settle(self, is_hurried: bool = False) -> None:
        """Go to the phase that the position calls for, and let the right person look."""
        session, referee = self._session, self.referee
        is_over = (session.over or session.setup.is_given_up) and not referee.challenge
        wanted = None if is_over else referee.viewer(session)
        if (verdict := referee.verdict(session)) is not None:
            self.phase = Judged(verdict)
        elif is_over:
            self.phase = Over(session.setup.is_given_up)
        elif wanted is not None and self._is_curtain_due:
            self.phase, wanted = HandingOver(wanted), None
        elif self.is_computers_turn or referee.plays_itself(session):
            self.phase = Thinking(is_hurried and not referee.is_demonstrating)
        else:
            self.phase = Entering(session.seat)
        self.viewer = wanted

    def _make(self, move: object) -> None:
        session, seat = self._session, self._session.seat
        session.play(self.referee.chance_move(session) if move is None else move)
        # Moving resets the count of this seat's looks, which its curtain shows.
        if seat is not None and seat in self.setup.humans and self.setup.tally.of("looks", seat):
            session.change(tally=self.setup.tally.with_count("looks", seat, 0, len(session.names)))
        self.phase = Showing(self.phase == Thinking(is_hurried=True))

    def _make_series(self, series: MakeSeries) -> None:
        session = self._session
        if series.again and not session.history[-1].place_in_series:
            raise Refused(gettext("That can be done again only straight afterwards."))
        if series.again:
            session.undo(self.viewer)
        # Somebody who takes a series back and asks again wants another outcome.
        purpose, begun_at = "scatter" + "+" * self._series_made, session.move_count
        self._series_made += 1
        while (move := series.choose(session.view(self.viewer), session.rng(purpose))) is not None:
            session.push(move, place_in_series=session.move_count - begun_at + 1)
        session.on_change()
        self._settle()

    def _lift_curtain(self) -> None:
        """This is also sent for a curtain that was dropped by hand, which changes no phase."""
        if isinstance(phase := self.phase, HandingOver):
            self.viewer = phase.to
            if phase.is_peek:
                self.phase = Peeking(phase.to)
            else:
                self._settle()
        self._count("looks", self.viewer)

    def _reseat(self, players: tuple[Player, ...]) -> None:
        session, before = self._session, self.setup.players
        session.reseat(players)
        # A game has secrets if giving up, which reveals everything, would show a bystander more.
        has_secrets = (
            self.game.rules.replay_view(session.state, session.state, True) != session.view()
        )
        movers = {moment.mover for moment in session.history}
        for seat, (old, new) in enumerate(zip(before, players, strict=True)):
            if old.bot and not new.bot and has_secrets and (seat in movers or self.setup.start):
                self._count("exposed", seat)
        self._settle()

    def _count(self, what: Counted, seat: int | None) -> None:
        if seat is not None:
            tally, seats = self.setup.tally, len(self.setup.players)
            self._session.change(
                tally=tally.with_count(what, seat, tally.of(what, seat) + 1, seats)
            )
