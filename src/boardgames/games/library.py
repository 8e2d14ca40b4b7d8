"""Prepared starts that can be kept and played on again, such as a floor that was laid."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, Protocol, TypeVar

State = TypeVar("State")


class Preset(NamedTuple):
    """A prepared start, which its `moves` make. It is `shipped`, or else was kept by a player."""

    name: str
    moves: tuple[str, ...]
    shipped: bool = False


class Library(Protocol[State]):
    """A game's part of the library of presets. `rules` are the options of its engine."""

    # What the players call one.
    noun: str
    # The options that a preset takes the place of, with the values that it gives them.
    settles: Mapping[str, Any]

    def shipped(self) -> Sequence[Preset]: ...

    def moves_that_prepared(self, start: State, moves: Sequence[str]) -> tuple[str, ...]:
        """Those of a game's moves that made a whole preset; none if they made none."""

    def start_on(self, preset: Preset, seats: int, rules: Mapping[str, Any]) -> State:
        """Raises ValueError unless the preset's moves make a whole one."""

    def warning(self, preset: Preset) -> str:
        """What spoils a game on it, in a sentence, if anything does."""

    def start_again(self, start: State, rules: Mapping[str, Any]) -> State | None:
        """A new game on the same preset, if `start` is that of a game on one."""
