"""What every move that is being entered has in common."""

from dataclasses import dataclass
from typing import Generic, NamedTuple, Self, TypeVar

from boardgames.games.hint import Hint
from boardgames.games.situation import Situation, Status

View = TypeVar("View")


class Chosen(NamedTuple):
    """The end of an entry. A move that `is_double_click` is meant, however fast it came."""

    move: object
    is_double_click: bool = False


@dataclass(frozen=True)
class Entry(Generic[View]):
    """A frozen value with one target, which the arrows, the pointer, typing and a hint all set.

    The status, the picture and `confirmed` all read that target, so Enter does what the screen
    says. Each step gives a new entry, or raises ValueError with the reason for the player. A place
    is whatever a game's boards say lies under the pointer, or None for nothing.
    """

    situation: Situation[View]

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
