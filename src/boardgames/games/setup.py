"""Everything about a game but its moves."""

import os
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Literal, NamedTuple, Self

from boardgames.games.players import COMPUTER, Player, default_name, display_names, told_apart
from boardgames.text import folded, tidy
from boardgames.words import gettext, ngettext, paragraph

_MOST = 9999


Counted = Literal["hints", "undos", "looks", "exposed"]


class Tally(NamedTuple):
    """What is counted about each seat besides its moves. A list of noughts may be left empty.

    `looks` counts how often a seat's curtain has been lifted since that seat last moved.
    `exposed` counts how often a person took over a computer's seat, and with it its secrets.
    """

    hints: tuple[int, ...] = ()
    undos: tuple[int, ...] = ()
    looks: tuple[int, ...] = ()
    exposed: tuple[int, ...] = ()

    @classmethod
    def read(cls, stored: object, seats: int) -> "Tally":
        """What makes no sense is left out: it is no reason to refuse a game."""
        given = stored if isinstance(stored, Mapping) else {}
        return cls(*(_counts(given.get(name), seats) for name in cls._fields))

    def stored(self) -> dict[str, tuple[int, ...]]:
        return {name: counts for name, counts in self._asdict().items() if any(counts)}

    def of(self, what: Counted, seat: int) -> int:
        counts: tuple[int, ...] = getattr(self, what)
        return counts[seat] if counts else 0

    def with_count(self, what: Counted, seat: int, count: int, seats: int) -> "Tally":
        counts = [self.of(what, each) for each in range(seats)]
        counts[seat] = min(count, _MOST)
        return Tally(**self._asdict() | {what: tuple(counts)})

    def help_used(self, names: Sequence[str]) -> str:
        """Sentences for the results, or nothing."""
        return paragraph(*(said for seat in enumerate(names) for said in self._help_of(*seat)))

    def _help_of(self, seat: int, name: str) -> Iterator[str]:
        if hints := self.of("hints", seat):
            yield ngettext(
                "{name} had {count} hint.", "{name} had {count} hints.", hints, name=name
            )
        if undos := self.of("undos", seat):
            yield ngettext(
                "{name} used {count} undo.", "{name} used {count} undos.", undos, name=name
            )
        if self.of("exposed", seat):
            yield gettext("A person took the computer's seat, and could see its secrets.")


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
    """Who plays a game and by which rules, and all else that is saved besides the moves.

    `options` has a value for each of the game's options. `unknown` keeps the keys that another
    program put in the save. If the players chose the seed, the game `is_seeded`, and the seed
    fixes its rematches too.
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
    # A person's id is their folded name, unless this has another for that name.
    ids: dict[str, str] = field(default_factory=dict)

    @cached_property
    def names(self) -> tuple[str, ...]:
        return display_names(self.players)

    @property
    def humans(self) -> list[int]:
        return [seat for seat, player in enumerate(self.players) if not player.bot]

    @cached_property
    def people(self) -> dict[int, str]:
        """The stored name in each person's seat. A second Ada at the table is "Ada 2"."""
        names = (tidy(self.players[seat].name) or default_name(seat) for seat in self.humans)
        return dict(zip(self.humans, told_apart(names), strict=True))

    def id_of(self, name: str) -> str:
        return self.ids.get(folded(name), folded(name))

    @property
    def seat_ids(self) -> list[str]:
        """Who has each seat, or whose name its computer plays under. Other computers have ""."""
        names = (self.people.get(seat, each.name) for seat, each in enumerate(self.players))
        return ["" if name == COMPUTER else self.id_of(name) for name in names]

    def with_names(self, names: Mapping[str, str]) -> Self:
        """The same people, leavers included, under the names that are given for their ids."""
        tables = [self.at_move(each.move) for each in self.handovers]
        old = {
            key: table.people.get(seat, table.players[seat].name)
            for table in (self, *tables)
            for seat, key in enumerate(table.seat_ids)
            if key
        }
        new = dict(zip(old, told_apart(names.get(key, old[key]) for key in old), strict=True))
        if new == old:
            return self

        def named(table: Setup, seat: int) -> Player:
            return table.players[seat]._replace(name=new.get(table.seat_ids[seat], COMPUTER))

        left = zip(self.handovers, tables, strict=True)
        return replace(
            self,
            players=tuple(named(self, seat) for seat in range(len(self.players))),
            handovers=tuple(each._replace(player=named(table, each.seat)) for each, table in left),
            ids={folded(name): key for key, name in new.items() if key != folded(name)},
        )

    def at_move(self, number: int) -> Self:
        """The set-up with the players who sat there for that move, which counts from 1."""
        players = list(self.players)
        for seat, move, player in reversed(self.handovers):
            if number <= move:
                players[seat] = player
        return replace(self, players=tuple(players)) if self.handovers else self
