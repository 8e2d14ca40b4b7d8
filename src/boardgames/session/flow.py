"""Whose go it is, and what happens next. It knows no terminal and no clock."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import partial
from typing import Generic, TypeVar

from boardgames.games.hint import Hint
from boardgames.games.situation import Situation, Status, Tone
from boardgames.session.lesson import Lesson
from boardgames.session.session import Session

View = TypeVar("View")


@dataclass(frozen=True)
class Entering:
    """A person enters the move of a `seat`, or with None calls for that of chance."""

    seat: int | None


@dataclass(frozen=True)
class Thinking:
    """A move comes that nobody enters. Once hurried, the computers make no show of theirs."""

    is_hurried: bool = False


@dataclass(frozen=True)
class Showing:
    """The move just made is shown."""

    is_hurried: bool = False


@dataclass(frozen=True)
class HandingOver:
    """The curtain is down until the person in seat `to` lifts it, to play or only to peek."""

    to: int
    is_peek: bool = False


@dataclass(frozen=True)
class Peeking:
    """One of those who share the screen looks at their own secrets."""

    seat: int


@dataclass(frozen=True)
class Judged:
    """A try at a lesson or a puzzle has ended."""

    is_solved: bool


@dataclass(frozen=True)
class Over:
    pass


Phase = Entering | Thinking | Showing | HandingOver | Peeking | Judged | Over


class Event(Enum):
    MOVED = auto()
    SHOWN = auto()
    HURRIED = auto()
    LIFTED = auto()
    ASKED_TO_PEEK = auto()
    # An undo, another holder of a seat, another seating, or the end of a peek.
    CHANGED = auto()


def next_phase(
    session: Session[object], lesson: Lesson | None, phase: Phase, event: Event
) -> Phase:
    """An event that means nothing in this phase leaves it as it is."""
    match phase, event:
        case Thinking(is_hurried), Event.MOVED:
            return Showing(is_hurried)
        case Entering(), Event.MOVED:
            return Showing()
        case Showing(is_hurried), Event.SHOWN:
            return _settled(session, lesson, session.viewer, is_hurried)
        case Showing(), Event.HURRIED if session.next_viewer is not None or not changes_hands(
            session, lesson
        ):
            return _settled(session, lesson, session.viewer, is_hurried=True)
        case Thinking(), Event.HURRIED if session.bot_to_move or _plays_out(session, lesson):
            return Thinking(is_hurried=True)
        case Entering(int(seat)), Event.ASKED_TO_PEEK:
            return HandingOver(seat, is_peek=True)
        case HandingOver(seat, is_peek), Event.LIFTED:
            return Peeking(seat) if is_peek else _settled(session, lesson, seat)
        case _, Event.CHANGED:
            return _settled(session, lesson, session.viewer)
    return phase


def changes_hands(session: Session[object], lesson: Lesson | None) -> bool:
    """Whether one person's move has made it another's turn.

    Such a move is shown at any speed, and cannot be hurried where no curtain follows: a child who
    clicks on after a miss must not spend the other's call.
    """
    mover, seat, people = session.last_mover, session.seat, session.setup.humans
    return mover in people and seat in people and mover != seat and not _plays_out(session, lesson)


def _plays_out(session: Session[object], lesson: Lesson | None) -> bool:
    return lesson is not None and lesson.plays_the_answer_out(session)


def _settled(
    session: Session[object], lesson: Lesson | None, viewer: int | None, is_hurried: bool = False
) -> Phase:
    if lesson and (verdict := lesson.verdict(session)) is not None:
        return Judged(verdict)
    if session.over:
        return Over()
    if not lesson and (wanted := session.next_viewer) is not None and wanted != viewer:
        return HandingOver(wanted)
    if session.bot_to_move:
        return Thinking(is_hurried)
    if lesson and lesson.plays_itself(session):
        return Thinking(is_hurried and not lesson.showing)
    return Entering(session.seat) if session.setup.humans else Thinking()


class Flow(Generic[View]):
    """A session and its phase. It lets look only whom the phase allows."""

    def __init__(self, session: Session[View], lesson: Lesson | None = None) -> None:
        self.session, self.lesson = session, lesson
        self.phase: Phase = Thinking()
        self.send(Event.CHANGED)

    @property
    def is_finished(self) -> bool:
        return self.phase in (Over(), Judged(is_solved=True))

    def send(self, event: Event) -> None:
        session = self.session
        was_lifted = isinstance(self.phase, HandingOver) and event is Event.LIFTED
        self.phase = next_phase(session, self.lesson, self.phase, event)
        if self.lesson or isinstance(self.phase, Showing):
            return
        viewer = self.phase.seat if isinstance(self.phase, Peeking) else session.next_viewer
        if viewer is None or isinstance(self.phase, HandingOver):
            session.dismiss_viewer()
        else:
            session.admit(viewer)
        if was_lifted:
            session.note_look()

    def play(self, move: object) -> None:
        """With None, the move of chance. Raises ValueError for an illegal one."""
        if move is None and self.lesson:
            move = self.lesson.unasked_move(self.session.moves())
        self.session.play(self.session.chance_move() if move is None else move)
        self.send(Event.MOVED)

    def thinking_job(self) -> Callable[[], object]:
        """Gives the move to `play` next, in any thread."""
        if self.lesson:
            return partial(self.lesson.unasked_move, self.session.moves())
        return self.session.bot_job() if self.session.bot_to_move else lambda: None

    def hint_job(self) -> Callable[[], Hint]:
        """As `thinking_job`. Raises Refused."""
        return self.lesson.hint_job(self.session) if self.lesson else self.session.hint_job()

    def situation(self) -> Situation[View]:
        return replace(
            self.session.situation(),
            looks_back=isinstance(self.phase, Showing | Judged | Over),
            challenge=self.lesson.challenge if self.lesson else None,
        )

    def status(self) -> Status:
        """What to say while nothing is being entered or shown."""
        session, lesson = self.session, self.lesson
        match self.phase:
            case Over():
                ending = session.game.ending(session.public_view(), session.setup)
                return Status("The game is over", session.winner, extra=ending, enter="Rematch")
            case Judged(is_solved) if lesson:
                enter = lesson.onward(is_solved).value
                if not is_solved:
                    return Status("Not quite", Tone.DANGER, enter=enter)
                praise = "That is how" if lesson.showing else "Well done!"
                return Status(praise, Tone.GOOD, enter=enter)
            case Peeking(seat):
                return Status("For your eyes only", seat, enter="Cover it again")
            case Thinking() if _plays_out(session, lesson):
                return Status("Not quite", Tone.DANGER, "Watch what can happen...")
            case Thinking() if session.bot_to_move and session.seat is not None:
                log = session.log()
                thinking = f"{session.names[session.seat]} is thinking..."
                return Status(thinking, session.seat, extra=log[-1].text if log else "")
        return Status("Watch how it is done..." if lesson else "One moment...")

    def task(self) -> str:
        """A lesson's words, which stay in view."""
        if not self.lesson:
            return ""
        challenge = self.lesson.challenge
        if isinstance(self.phase, Judged):
            return challenge.success if self.phase.is_solved else challenge.retry
        return f"{self.lesson.title}. {challenge.text}"
