"""Everything about a game but its moves."""

import os
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from boardgames.games.players import Player, display_names
from boardgames.games.tally import Tally

LARGEST_SEED = 10**20


def new_id() -> str:
    return os.urandom(8).hex()


def new_seed() -> int:
    # Small enough to survive tools that read every JSON number as a double.
    return int.from_bytes(os.urandom(6))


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

    @cached_property
    def names(self) -> tuple[str, ...]:
        return display_names(self.players)

    @property
    def humans(self) -> list[int]:
        return [seat for seat, player in enumerate(self.players) if not player.bot]
