"""The few decisions that differ between a game and a lesson. A `Flow` asks its referee for them."""

from collections.abc import Callable
from functools import partial

from boardgames.games.challenge import LEARNER, Challenge, Hint
from boardgames.games.entry import Action, Judge, MakeMove
from boardgames.games.situation import Status, Tone
from boardgames.session.lesson import Lesson, Onward
from boardgames.session.replay import hint_job
from boardgames.session.session import Session
from boardgames.words import gettext, paragraph


class Referee:
    """Runs an ordinary game on a screen, where a curtain falls whenever the viewer changes."""

    has_curtain = True
    challenge: Challenge | None = None
    # Whether somebody is being shown how it is done, and so must be given time to follow.
    is_demonstrating = False

    def viewer(self, session: Session) -> int | None:
        """Who should have the screen to themselves now, if anybody."""
        return session.game.rules.next_viewer(session.state, session.setup)

    def verdict(self, session: Session) -> bool | None:
        """Whether a try has succeeded or failed. A game has no verdict."""
        return None

    def plays_itself(self, session: Session) -> bool:
        """Whether moves are made for everybody, people included."""
        return not session.setup.humans

    def chance_move(self, session: Session) -> object:
        return session.game.rules.chance_move(session.state, session.setup.seed)

    def thinking_job(self, session: Session) -> Callable[[], Action]:
        seat = session.seat
        if seat is None or (level := session.setup.players[seat].bot) is None:
            return partial(MakeMove, None)
        think = partial(session.game.rules.bot_move, session.view(seat), level, session.rng("bot"))
        return lambda: MakeMove(think())

    def hint_job(self, session: Session, is_judged: bool) -> Callable[[], Hint]:
        return hint_job(session)

    def status(self, session: Session, verdict: bool | None) -> Status:
        """What to say while waiting for a move, or once there is a verdict."""
        if session.seat is None:
            return Status(gettext("One moment..."))
        log, name = session.log(), session.names[session.seat]
        thinking = gettext("{name} is thinking...", name=name)
        return Status(thinking, session.seat, extra=log[-1].text if log else "")

    def task(self, verdict: bool | None) -> str:
        """Words that stay in view."""
        return ""


class OpenReferee(Referee):
    """Runs a game in lines of text, where a secret is printed only if its owner asks."""

    has_curtain = False

    def viewer(self, session: Session) -> int | None:
        return session.seat if session.seat in session.setup.humans else None


class LessonReferee(Referee):
    """Runs one try at a lesson or a puzzle."""

    has_curtain = False

    def __init__(self, lesson: Lesson) -> None:
        self._lesson = lesson
        self.challenge, self.is_demonstrating = lesson.challenge, lesson.showing

    def viewer(self, session: Session) -> int | None:
        return LEARNER

    def verdict(self, session: Session) -> bool | None:
        # A try that plays itself may take seconds to judge, so its thinking job does that.
        is_left = self.plays_itself(session)
        return None if is_left else self._lesson.challenge.verdict(session.moves())

    def plays_itself(self, session: Session) -> bool:
        """A retrial asks for one move, and then shows what comes of it."""
        return self._lesson.showing or (self._lesson.is_retrial and session.move_count > 0)

    def chance_move(self, session: Session) -> object:
        return self._lesson.unasked_move(session.moves()) or super().chance_move(session)

    def thinking_job(self, session: Session) -> Callable[[], Action]:
        lesson, moves = self._lesson, session.moves()

        def judge_or_play_on() -> Action:
            verdict = lesson.challenge.verdict(moves)
            return MakeMove(lesson.unasked_move(moves)) if verdict is None else Judge(verdict)

        return judge_or_play_on

    def hint_job(self, session: Session, is_judged: bool) -> Callable[[], Hint]:
        """After a try has failed, the hint is for the next try."""
        challenge = self._lesson.challenge
        return partial(challenge.coach.hint, challenge, [] if is_judged else session.moves())

    def status(self, session: Session, verdict: bool | None) -> Status:
        if verdict is None:
            if self._lesson.showing:
                return Status(gettext("Watch how it is done..."))
            return Status(gettext("Watch what can happen..."))
        enter = {
            Onward.TRY_AGAIN: gettext("Try again"),
            Onward.NEXT: gettext("Next"),
            Onward.PLAY: gettext("Play!"),
            Onward.LEAVE: gettext("Go back"),
        }[self._lesson.onward(verdict)]
        if not verdict and not self._lesson.is_puzzle:
            return Status(gettext("Good try!"), LEARNER, enter=enter)
        if not verdict:
            return Status(gettext("Not quite"), Tone.DANGER, enter=enter)
        praise = gettext("That is how") if self._lesson.showing else gettext("Well done!")
        return Status(praise, Tone.GOOD, enter=enter)

    def task(self, verdict: bool | None) -> str:
        challenge = self._lesson.challenge
        if verdict is None:
            return paragraph(gettext("{title}.", title=self._lesson.title), challenge.text)
        return challenge.success if verdict else challenge.retry
