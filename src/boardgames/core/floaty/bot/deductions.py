"""Single steps of reasoning that a person can follow: where a floaty must lie, and where not."""

from collections.abc import Iterator
from functools import reduce
from itertools import combinations
from operator import and_, or_
from typing import NamedTuple

from boardgames.core.common import squares_in
from boardgames.core.floaty import pool
from boardgames.core.floaty.bot.clues import Clues
from boardgames.core.floaty.bot.solver import attempts

_FEW_DEAD_ENDS = 2


class DeadEnd(NamedTuple):
    """A floaty on `spot` leaves no room for those of a `length`, or no way to finish a `cross`.

    With neither, it takes more than one look to see that the rest do not fit.
    """

    spot: int
    length: int | None = None
    cross: int | None = None

    @property
    def is_plain(self) -> bool:
        return self.length is not None or self.cross is not None


class Deduction(NamedTuple):
    """The floaty under a `cross`, or else one of a `length`, covers the uncalled `square`.

    It has room on so many `spots`, but the `dead_ends` among them do not work out.
    """

    square: int
    length: int
    cross: int | None
    spots: int
    dead_ends: tuple[DeadEnd, ...]


class Squeeze(NamedTuple):
    """However the floaties of these `lengths` lie together, one covers the uncalled `square`."""

    square: int
    lengths: tuple[int, ...]


def spots_of(clues: Clues) -> list[int]:
    return [spot for length in sorted(set(clues.lengths)) for spot in clues.spots(length)]


def _ways(clues: Clues, lengths: tuple[int, ...], barred: int = 0) -> Iterator[int]:
    """The squares covered by each way in which these floaties can lie, never mind the others."""
    for spot in clues.spots(lengths[0]):
        if spot & barred:
            continue
        if not lengths[1:]:
            yield spot
            continue
        berth = barred | pool.berth(spot, clues.corners_may_touch)
        yield from (spot | rest for rest in _ways(clues, lengths[1:], berth))


def dead_end(clues: Clues, spot: int) -> DeadEnd | None:
    """None if the other floaties fit round one on this spot."""
    rest = clues.after(spot.bit_length() - 1, True, spot)
    for cross in squares_in(rest.hits):
        if not any(each >> cross & 1 for each in spots_of(rest)):
            return DeadEnd(spot, cross=cross)
    for length in sorted(set(rest.lengths), reverse=True):
        if not any(_ways(rest, (length,) * rest.lengths.count(length))):
            return DeadEnd(spot, length)
    return None if any(each is not None for each in attempts(rest)) else DeadEnd(spot)


def next_deduction(clues: Clues) -> Deduction | Squeeze:
    """The easiest that finds a square, in a pool where only one layout fits the clues."""
    spots = spots_of(clues)
    dead_ends = {spot: dead_end(clues, spot) for spot in spots}

    def deductions() -> Iterator[Deduction]:
        crosses = (
            (cross, [s for s in spots if s >> cross & 1]) for cross in squares_in(clues.hits)
        )
        lengths = ((None, clues.spots(length)) for length in sorted(set(clues.lengths)))
        for cross, answers in (*crosses, *lengths):
            true = next(spot for spot in answers if not dead_ends[spot])
            shared = reduce(and_, answers) & ~clues.hits
            wrong = () if shared else tuple(filter(None, map(dead_ends.get, answers)))
            square = next(squares_in(shared or true & ~clues.hits))
            yield Deduction(square, true.bit_count(), cross, len(answers), wrong)

    def effort(deduction: Deduction) -> int:
        return sum(1 if each.is_plain else _FEW_DEAD_ENDS + 1 for each in deduction.dead_ends)

    easiest = min(deductions(), key=effort)
    return easiest if effort(easiest) <= _FEW_DEAD_ENDS else next(_squeezes(clues), easiest)


def _squeezes(clues: Clues) -> Iterator[Squeeze]:
    for count in 2, 3:
        for lengths in dict.fromkeys(combinations(sorted(clues.lengths, reverse=True), count)):
            if shared := reduce(and_, _ways(clues, lengths)) & ~clues.hits:
                yield Squeeze(next(squares_in(shared)), lengths)


def crosses_in_the_way(clues: Clues, square: int) -> int:
    """The crosses that a floaty over this square would touch, wherever it otherwise had room."""
    spots = [spot for spot in spots_of(clues._replace(hits=0)) if spot >> square & 1]
    berths = (pool.berth(spot, clues.corners_may_touch) for spot in spots)
    return reduce(or_, berths, 0) & clues.hits
