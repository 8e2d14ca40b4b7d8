"""Everything that a front end can ask of a game in progress. Each is sent to `Flow.send`."""

from collections.abc import Callable, Mapping
from enum import Enum, auto
from random import Random
from typing import Any, NamedTuple

from boardgames.games.players import Player


class MakeMove(NamedTuple):
    """Make a move. None stands for whatever chance has in store, such as the monster's tile."""

    move: object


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
