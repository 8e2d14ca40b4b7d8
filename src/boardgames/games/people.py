"""The people who have played here, and what follows each of them from game to game."""

import re
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from boardgames.games.players import COMPUTER, Player
from boardgames.text import folded, tidy


class Person(NamedTuple):
    """`helps` has their own value of each option that is chosen seat by seat, by its key."""

    player: Player
    helps: Mapping[str, object] = {}

    @property
    def key(self) -> str:
        return person_key(self.player)


def is_chosen(name: str) -> bool:
    """Whether somebody gave the name, which a seat's own name or a blank is not."""
    return not re.fullmatch(rf"|{COMPUTER}|Player \d", tidy(name))


def person_key(player: Player) -> str:
    """The same however a person's name is spelled; empty for a computer, or a seat with no name."""
    return folded(player.name) if is_chosen(player.name) and not player.bot else ""


def merged(people: Iterable[Person]) -> tuple[Person, ...]:
    """Each person once, as first listed. A later entry adds only the helps that were missing."""
    found: dict[str, Person] = {}
    for person in people:
        if key := person.key:
            first = found.get(key, person)
            found[key] = first._replace(helps={**person.helps, **first.helps})
    return tuple(found.values())
