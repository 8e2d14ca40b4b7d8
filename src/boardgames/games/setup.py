"""Everything about a game but its moves."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, NamedTuple, Self

from boardgames.games.players import Player, display_names
from boardgames.games.wording import counted, listed

_MOST = 9999


class Tally(NamedTuple):
    """Each goes by seat, and is empty for all noughts.

    `looks` counts how often a seat's curtain has been lifted since that seat last moved.
    """

    hints: tuple[int, ...] = ()
    undos: tuple[int, ...] = ()
    looks: tuple[int, ...] = ()

    @classmethod
    def read(cls, stored: object, seats: int) -> "Tally":
        """What makes no sense is left out: it is no reason to refuse a game."""
        given = stored if isinstance(stored, Mapping) else {}
        return cls(*(_counts(given.get(name), seats) for name in cls._fields))

    def stored(self) -> dict[str, tuple[int, ...]]:
        return {name: counts for name, counts in self._asdict().items() if any(counts)}

    def help_used(self, names: Sequence[str]) -> str:
        """A sentence for the results, or nothing."""
        users = []
        for seat, name in enumerate(names):
            used = {"hint": count_of(self.hints, seat), "undo": count_of(self.undos, seat)}
            if parts := [counted(count, noun) for noun, count in used.items() if count]:
                users.append(f"{name} {listed(parts)}")
        return f"Used: {'; '.join(users)}." if users else ""


def count_of(counts: tuple[int, ...], seat: int) -> int:
    return counts[seat] if counts else 0


def with_count(counts: tuple[int, ...], seats: int, seat: int, count: int) -> tuple[int, ...]:
    return tuple(
        min(count, _MOST) if each == seat else count_of(counts, each) for each in range(seats)
    )


def _counts(value: object, seats: int) -> tuple[int, ...]:
    if not isinstance(value, list) or len(value) != seats:
        return ()
    return tuple(value) if all(type(each) is int and 0 <= each <= _MOST for each in value) else ()


LARGEST_SEED = 10**20


def new_id() -> str:
    return os.urandom(8).hex()


def new_seed() -> int:
    # Small enough to survive tools that read every JSON number as a double.
    return int.from_bytes(os.urandom(6))


class Handover(NamedTuple):
    """A seat changed hands after `move` moves of the game. `player` had it until then."""

    seat: int
    move: int
    player: Player


@dataclass(frozen=True)
class Setup:
    """`options` has a value for each of the game's; `unknown` keeps another program's keys.

    Only if the players chose the seed, and so it `is_seeded`, does it fix the games that follow.
    """

    players: tuple[Player, ...]
    options: dict[str, Any] = field(default_factory=dict)
    start: dict[str, Any] | None = field(default=None, repr=False)
    id: str = field(default_factory=new_id)
    seed: int = field(default_factory=new_seed, repr=False)
    unknown: dict[str, Any] = field(default_factory=dict)
    is_seeded: bool = False
    is_given_up: bool = False
    tally: Tally = field(default_factory=Tally)
    # In the order in which they happened.
    handovers: tuple[Handover, ...] = ()

    @cached_property
    def names(self) -> tuple[str, ...]:
        return display_names(self.players)

    @property
    def humans(self) -> list[int]:
        return [seat for seat, player in enumerate(self.players) if not player.bot]

    def at_move(self, number: int) -> Self:
        """The set-up with the players who sat there for that move, which counts from 1."""
        players = list(self.players)
        for seat, move, player in reversed(self.handovers):
            if number <= move:
                players[seat] = player
        return replace(self, players=tuple(players)) if self.handovers else self
