"""Everything about a game but its moves."""

import os
from dataclasses import dataclass, field
from typing import Any

from boardgames.session.looks import Looks
from boardgames.session.players import Player, default_name, parse_player

TITLES = {"floaty": "Floaty Fight!", "fearsome": "Fearsome Floors"}
SEATS = {"floaty": range(2, 3), "fearsome": range(2, 8)}
LARGEST_SEED = 10**20
DEFAULT_OPTIONS: dict[str, dict[str, Any]] = {
    "floaty": {"size": 6, "first": 0, "corners_may_touch": False},
    "fearsome": {"first": 0, "experienced": False, "three_hits": False, "deadly_stones": True},
}


def new_id() -> str:
    return os.urandom(8).hex()


def new_seed() -> int:
    # Small enough to survive tools that read every JSON number as a double.
    return int.from_bytes(os.urandom(6))


def parse_players(text: str | None, game: str) -> tuple[Player, ...]:
    """Players as on the command line, `Ada,bot:easy`; without text, two with default names."""
    if text is None:
        return Player(default_name(0)), Player(default_name(1))
    players, seats = tuple(map(parse_player, text.split(","))), SEATS[game]
    if len(players) not in seats:
        wanted = f"{seats[0]} to {seats[-1]}" if len(seats) > 1 else seats[0]
        raise ValueError(f"{TITLES[game]} takes {wanted} players, not {len(players)}")
    return players


@dataclass(frozen=True)
class Setup:
    """`options` are the engine's; `unknown` keeps keys that some other program saved."""

    game: str
    players: tuple[Player, ...]
    options: dict[str, Any] = field(default_factory=dict)
    start: dict[str, Any] | None = field(default=None, repr=False)
    id: str = field(default_factory=new_id)
    seed: int = field(default_factory=new_seed, repr=False)
    side_by_side: bool = False
    forecast: bool = True
    monster: Looks = field(default_factory=Looks)
    unknown: dict[str, Any] = field(default_factory=dict)
