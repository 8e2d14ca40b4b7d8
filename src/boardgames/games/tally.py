"""What is counted about a game besides its moves."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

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
