"""What every move that is being entered has in common."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Generic, NamedTuple, Self, TypeVar

from boardgames.games.hint import Hint
from boardgames.games.situation import Situation, Status

View = TypeVar("View")


class Chosen(NamedTuple):
    """The move that an entry ends in. If it `is_double_click`, it is meant however fast it came."""

    move: object
    is_double_click: bool = False


@dataclass(frozen=True)
class Entry(Generic[View]):
    """A move while it is being entered: a frozen value, and the steps that change it.

    It has one target, which the arrows, the pointer, typing and a hint all set. The status, the
    picture and `confirmed` all read that target, so Enter does what the screen says. Each step
    gives a new entry, or raises ValueError with the reason for the player. A place is whatever a
    game's boards say lies under the pointer, or None for nothing.

    `marks` are a game's own, such as pencil marks. They are handed on from entry to entry.
    """

    situation: Situation[View]
    marks: object = field(default=None, kw_only=True)

    def slow_job(self) -> Callable[[], Callable[[Self], Self]] | None:
        """Work to do in the background when the entry begins. It gives a step to take after it."""
        return None

    def status(self) -> Status:
        return Status()

    def confirmed(self) -> Self | Chosen:
        """Enter."""
        return self

    def pointed(self, place: object) -> Self:
        return self

    def clicked(self, place: object) -> Self | Chosen:
        return self

    def grabbed(self, place: object) -> Self | None:
        """The start of a drag, or None if nothing there can be dragged."""
        return None

    def dropped(self, place: object) -> Self | Chosen:
        return self

    def turned(self) -> Self:
        """The wheel, or the right button."""
        return self

    def hinted(self, hint: Hint) -> Self:
        return self
