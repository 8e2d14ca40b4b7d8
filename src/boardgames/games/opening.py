"""A prepared start that can be kept and played on again, such as a floor that was laid."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, Protocol, TypeVar

State = TypeVar("State")


class Opening(NamedTuple):
    """`moves` prepare it. It is `shipped` with the program, or else was kept by a player."""

    name: str
    moves: tuple[str, ...]
    shipped: bool = False


class Openings(Protocol[State]):
    """A game's part of the library of openings."""

    # What the players call one.
    noun: str
    # The options that an opening takes the place of, with the values that it gives them.
    settles: Mapping[str, Any]

    def shipped(self) -> Sequence[Opening]: ...

    def moves_that_prepared(self, start: State, moves: Sequence[str]) -> tuple[str, ...]:
        """Those of a game's moves that made a whole opening; none if they made none."""

    def start_on(self, opening: Opening, seats: int, options: Mapping[str, Any]) -> State:
        """Raises ValueError unless the opening's moves make a whole one."""

    def start_again(self, start: State, first: int) -> State | None:
        """The same start for another first player, if it is that of a game on an opening."""
