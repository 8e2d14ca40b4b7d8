"""A place in a game that is being looked back on."""

from dataclasses import dataclass, replace
from typing import Generic, Self, TypeVar

from boardgames.games.review import MARKS, Finding, Review
from boardgames.games.situation import LogLine, Situation, Status, Tone
from boardgames.session.session import Refused, Session

View = TypeVar("View")


@dataclass(frozen=True)
class ReplayStep(Generic[View]):
    """The game after `number` moves, as a bystander may know it now.

    With a `review`, `place` is that of the finding in view among its findings.
    """

    session: Session[View]
    number: int = 0
    review: Review | None = None
    place: int | None = None

    @property
    def _findings(self) -> tuple[Finding, ...]:
        return self.review.findings if self.review else ()

    @property
    def finding(self) -> Finding | None:
        return None if self.place is None else self._findings[self.place]

    @property
    def is_last(self) -> bool:
        return self.number == self.session.move_count

    def at(self, number: int) -> Self:
        """The step of that number, or the nearest that there is."""
        number = max(0, min(number, self.session.move_count))
        places = (place for place, each in enumerate(self._findings) if each.move == number)
        return replace(self, number=number, place=next(places, None))

    def next_finding(self) -> Self:
        """After the last comes the first. Raises Refused."""
        if not (findings := self._findings):
            raise Refused("The review has nothing to point out.")
        later = (place for place, each in enumerate(findings) if each.move > self.number)
        place = next(later, 0) if self.place is None else (self.place + 1) % len(findings)
        return replace(self, number=findings[place].move, place=place)

    def _log(self) -> tuple[LogLine, ...]:
        marks = {each.move: MARKS[each.kind] for each in self._findings if each.kind in MARKS}
        lines = enumerate(self.session.log(), 1)
        return tuple(line._replace(mark=marks.get(number, "")) for number, line in lines)

    def next_that_stands_out(self, way: int) -> Self:
        """Later with a `way` of 1, and earlier with -1. Raises Refused."""
        marked = (n for n, line in enumerate(self._log(), 1) if line.stands_out or line.mark)
        if ahead := [number for number in marked if (number - self.number) * way > 0]:
            return self.at(ahead[0] if way > 0 else ahead[-1])
        raise Refused(f"No marked move comes {'after' if way > 0 else 'before'} this one.")

    def situation(self) -> Situation[View]:
        now, view = self.session.situation(), self.session.replay_view(self.number)
        last_chance = self.session.last_chance(self.number)
        now = replace(now, log=self._log(), step=self.number, finding=self.finding)
        return replace(now, view=view, viewer=None, looks_back=True, last_chance=last_chance)

    def status(self) -> Status:
        session = self.session
        prompt = f"Move {self.number} of {session.move_count}"
        if finding := self.finding:
            return Status(prompt, finding.seat, finding.text)
        if not self.number:
            how = "Step, or type a move's number."
            return Status(prompt, Tone.PLAIN, how)
        line = session.log()[self.number - 1]
        if session.over and self.is_last:
            return Status(
                prompt, line.seat, session.game.ending(self.situation().view, session.setup)
            )
        return Status(prompt, line.seat, line.text)
