"""Floaties as plain values, so that front ends need no bit masks."""

from collections.abc import Iterable
from random import Random
from typing import NamedTuple

from boardgames.core.common import Phrase, SecretFault, squares_in
from boardgames.core.floaty import pool
from boardgames.core.floaty.model import Hide
from boardgames.core.floaty.rules import draw_layout


class Floaty(NamedTuple):
    """Where one floaty lies. `head` is its left or top square."""

    head: int
    length: int
    down: bool = False

    @property
    def squares(self) -> tuple[int, ...]:
        return tuple(squares_in(_mask(self)))

    @property
    def name(self) -> Phrase:
        return pool.floaty_name(_mask(self))

    def __str__(self) -> str:
        return str(self.name)


def unpack(floaty: int) -> Floaty:
    """The Floaty for one of the masks in a view or a call."""
    return Floaty(pool.head(floaty), floaty.bit_count(), pool.lies_down(floaty))


def hide(floaties: Iterable[Floaty]) -> Hide:
    return Hide(pool.in_order(map(_mask, floaties)))


def _mask(floaty: Floaty) -> int:
    return pool.floaty_at(*floaty)


class Water(NamedTuple):
    """An empty pool, which says where floaties may lie in it."""

    size: int
    corners_may_touch: bool

    @property
    def squares(self) -> tuple[int, ...]:
        return tuple(squares_in(pool.water(self.size)))

    def fault(self, floaty: Floaty, others: Iterable[Floaty]) -> SecretFault | None:
        """Why the floaty cannot join the others, or None if it can."""
        return pool.fit_fault(_mask(floaty), map(_mask, others), *self)

    def free_squares(self, others: tuple[Floaty, ...]) -> frozenset[int]:
        return frozenset(at for at in self.squares if not self.fault(Floaty(at, 1), others))

    def has_room(self, lengths: tuple[int, ...], others: Iterable[Floaty]) -> bool:
        return pool.has_room(lengths, tuple(map(_mask, others)), *self)

    def random_layout(self, rng: Random) -> tuple[Floaty, ...]:
        return tuple(map(unpack, draw_layout(self.size, self.corners_may_touch, rng)))
