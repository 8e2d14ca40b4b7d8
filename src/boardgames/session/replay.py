"""Looking back on a game: a step of its replay, a hint at that step, and its review."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from random import Random
from typing import Any, Self

from boardgames.games.challenge import Hint
from boardgames.games.protocol import Game, Teaching
from boardgames.games.review import MARKS, STORY, Finding, Review
from boardgames.games.situation import LogLine, Situation, Status, Tone
from boardgames.session.session import Refused, Session
from boardgames.words import gettext


def _teaching(game: Game) -> Teaching[Any, Any, Any]:
    if game.teaching is None:
        raise Refused(gettext("{game} has no hints and no review.", game=game.title))
    return game.teaching()


def hint_job(session: Session, step: int | None = None) -> Callable[[], Hint]:
    """Gives a hint, in any thread, for the move that is due now or at a step. Raises Refused."""
    state = session.state if step is None else session.history[step].state
    seat, players = state.turn, session.setup.players
    if not isinstance(seat, int) or (step is None and players[seat].bot):
        raise Refused(gettext("A hint is for a player whose turn it is."))
    if not (session.over or players[seat].hints):
        raise Refused(gettext("Hints are switched off for {name}.", name=session.names[seat]))
    hint, view = _teaching(session.game).hint, session.game.rules.view(state, seat)
    rng = session.rng("hint") if step is None else Random(step)
    return partial(hint, view, session.setup, rng)


class ReviewJob:
    """Works out the review of a game so far, a little at a time. To cancel it, stop stepping.

    It shares nothing that changes, so any thread can step it, and later moves do not disturb it.
    """

    def __init__(self, session: Session) -> None:
        """Raises Refused if the game has no review."""
        states = [moment.state for moment in session.history]
        moves = [moment.move for moment in session.history[1:]]
        self._reviewing = _teaching(session.game).review(states, moves, session.setup)
        self.progress = 0.0
        self.review: Review | None = None

    def step(self) -> Review | None:
        """Do a moment's work. Gives the review once `progress` has come to 1."""
        if self.review is None:
            try:
                self.progress = next(self._reviewing)
            except StopIteration as end:
                self.review, self.progress = end.value, 1.0
        return self.review

    def finish(self) -> Review:
        while (review := self.step()) is None:
            pass
        return review


@dataclass(frozen=True)
class ReplayStep:
    """Where a replay stands: after `number` moves, seen as a bystander may know the game now.

    With a `review`, `place` is the index of the finding that is in view, if one is. A finding
    that can be tried again keeps its better move back until it `shows_answer`.
    """

    session: Session
    number: int = 0
    review: Review | None = None
    place: int | None = None
    shows_answer: bool = False

    @property
    def _findings(self) -> tuple[Finding, ...]:
        return self.review.findings if self.review else ()

    @property
    def finding(self) -> Finding | None:
        if self.place is None:
            return None
        finding = self._findings[self.place]
        tips = (each for each in self._findings if each.move == finding.move and each.challenge)
        if finding.kind in STORY and (tip := next(tips, None)):
            # A big moment that was a mistake offers the better move at once.
            finding = tip._replace(
                text_without_answer=finding.text, marks_without_answer=finding.marks
            )
        return finding if self.shows_answer else finding.without_answer()

    @property
    def can_be_tried(self) -> bool:
        return bool(self.finding and self.finding.challenge)

    @property
    def hides_answer(self) -> bool:
        return self.can_be_tried and not self.shows_answer

    @property
    def is_last(self) -> bool:
        return self.number == self.session.move_count

    def at(self, number: int) -> Self:
        """The step of that number, or the nearest that there is."""
        number = max(0, min(number, self.session.move_count))
        places = (place for place, each in enumerate(self._findings) if each.move == number)
        return replace(self, number=number, place=next(places, None), shows_answer=False)

    def next_finding(self) -> Self:
        """The answer that is being kept back, or else the next finding. Raises Refused.

        After the last finding comes the first.
        """
        if self.hides_answer:
            return replace(self, shows_answer=True)
        if not (findings := self._findings):
            raise Refused(gettext("The review has nothing to point out."))
        later = (place for place, each in enumerate(findings) if each.move > self.number)
        place = next(later, 0) if self.place is None else (self.place + 1) % len(findings)
        return replace(self, number=findings[place].move, place=place, shows_answer=False)

    def _log(self) -> tuple[LogLine, ...]:
        marks = {each.move: MARKS[each.kind] for each in self._findings if each.kind in MARKS}
        lines = enumerate(self.session.log(), 1)
        return tuple(line._replace(mark=marks.get(number, "")) for number, line in lines)

    def next_that_stands_out(self, way: int) -> Self:
        """Later with a `way` of 1, and earlier with -1. Raises Refused."""
        marked = (n for n, line in enumerate(self._log(), 1) if line.stands_out or line.mark)
        if ahead := [number for number in marked if (number - self.number) * way > 0]:
            return self.at(ahead[0] if way > 0 else ahead[-1])
        if way > 0:
            raise Refused(gettext("No marked move comes after this one."))
        raise Refused(gettext("No marked move comes before this one."))

    def situation(self) -> Situation[Any]:
        then = self.session.situation(step=self.number)
        return replace(then, log=self._log(), finding=self.finding, looks_back=True)

    def status(self) -> Status:
        session = self.session
        prompt = gettext("Move {number} of {last}", number=self.number, last=session.move_count)
        if finding := self.finding:
            return Status(prompt, finding.seat, finding.text)
        if not self.number:
            return Status(prompt, Tone.PLAIN, gettext("Type a move's number."))
        line = session.log()[self.number - 1]
        if session.over and self.is_last:
            return Status(
                prompt, line.seat, session.game.words().ending(session.view(), session.setup)
            )
        return Status(prompt, line.seat, line.text)
