"""A place in a game that is being looked back on."""

from dataclasses import dataclass, replace
from typing import Generic, Self, TypeVar

from boardgames.games.situation import Situation
from boardgames.games.status import Status, Tone
from boardgames.session.session import Refused, Session

View = TypeVar("View")


@dataclass(frozen=True)
class ReplayStep(Generic[View]):
    """The game after `number` moves, as a bystander may know it now."""

    session: Session[View]
    number: int = 0

    @property
    def is_last(self) -> bool:
        return self.number == self.session.move_count

    def at(self, number: int) -> Self:
        """The step of that number, or the nearest that there is."""
        return replace(self, number=max(0, min(number, self.session.move_count)))

    def next_that_stands_out(self, way: int) -> Self:
        """Later with a `way` of 1, and earlier with -1. Raises Refused."""
        marked = (number for number, line in enumerate(self.session.log(), 1) if line.stands_out)
        if ahead := [number for number in marked if (number - self.number) * way > 0]:
            return self.at(ahead[0] if way > 0 else ahead[-1])
        raise Refused(f"No marked move comes {'after' if way > 0 else 'before'} this one.")

    def situation(self) -> Situation[View]:
        now, view = self.session.situation(), self.session.replay_view(self.number)
        last_chance = self.session.last_chance(self.number)
        return replace(
            now, view=view, viewer=None, looks_back=True, last_chance=last_chance, step=self.number
        )

    def status(self) -> Status:
        session = self.session
        prompt = f"Move {self.number} of {session.move_count}"
        if not self.number:
            how = "Step, or type a move's number."
            return Status(prompt, Tone.PLAIN, how)
        line = session.log()[self.number - 1]
        if session.over and self.is_last:
            return Status(
                prompt, line.seat, session.game.ending(self.situation().view, session.setup)
            )
        return Status(prompt, line.seat, line.text)
