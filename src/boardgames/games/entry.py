"""What a player does: the actions that are sent to `Flow.send`, and entering a move."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from random import Random
from typing import Any, Generic, NamedTuple, Self, TypeVar

from boardgames.games.challenge import Hint
from boardgames.games.players import Player
from boardgames.games.situation import Situation, Status


class MakeMove(NamedTuple):
    """Make a move. None stands for whatever chance has in store, such as the monster's tile.

    An entry ends in one of these. If it `is_double_click`, it is meant however fast it came.
    """

    move: object
    is_double_click: bool = False


class MakeSeries(NamedTuple):
    """Make the moves that `choose` gives, until it gives None. One undo takes them all back.

    With `again`, they replace the series that was just made. `news` is said afterwards.
    """

    choose: Callable[[Any, Random], object]
    again: bool = False
    news: str = ""


class Judge(NamedTuple):
    """End a try at a lesson with a verdict that was worked out in the background."""

    is_solved: bool


class Reseat(NamedTuple):
    players: tuple[Player, ...]


class ChangeOptions(NamedTuple):
    options: Mapping[str, object]


class Signal(Enum):
    """The actions that carry no data."""

    # The front end has finished showing the last move.
    SHOWN = auto()
    HURRY = auto()
    LIFT_CURTAIN = auto()
    # Ask to look at one's own secrets on a shared screen, or stop looking.
    PEEK = auto()
    HINT_SEEN = auto()
    UNDO = auto()
    REDO = auto()
    GIVE_UP = auto()


Action = MakeMove | MakeSeries | Judge | Reseat | ChangeOptions | Signal


View = TypeVar("View")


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

    def confirmed(self) -> Self | MakeMove:
        """Enter."""
        return self

    def pointed(self, place: object) -> Self:
        return self

    def clicked(self, place: object) -> Self | MakeMove:
        return self

    def grabbed(self, place: object) -> Self | None:
        """The start of a drag, or None if nothing there can be dragged."""
        return None

    def dropped(self, place: object) -> Self | MakeMove:
        return self

    def turned(self) -> Self:
        """The wheel, or the right button."""
        return self

    def hinted(self, hint: Hint) -> Self:
        return self
