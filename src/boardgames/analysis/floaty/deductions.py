"""Single steps of reasoning that a person can follow: where a floaty must lie, and where not."""

from collections.abc import Iterable, Iterator
from enum import Enum, auto
from functools import reduce
from itertools import combinations
from operator import and_, or_
from typing import NamedTuple

from boardgames.analysis.floaty.solver import attempts
from boardgames.core.common import squares_in
from boardgames.core.floaty import pool
from boardgames.core.floaty.bot.clues import Clues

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


class Cause(Enum):
    """A floaty would touch one that is found, or a cross; not fit; or leave the rest no room."""

    FOUND = auto()
    CROSS = auto()
    GAP = auto()
    NO_ROOM = auto()


class Obstacle(NamedTuple):
    """Why a square is empty. `squares` are what is in the way, or the room that others need."""

    cause: Cause
    squares: frozenset[int]
    dead_end: DeadEnd | None = None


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
        if not _over(cross, spots_of(rest)):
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
        crosses = ((cross, _over(cross, spots)) for cross in squares_in(clues.hits))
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


def why_empty(square: int, clues: Clues, found: Iterable[int]) -> Obstacle:
    """Of a square that no layout covers. `found` are the floaties that have been found."""
    for floaty in found:
        if pool.berth(floaty, clues.corners_may_touch) >> square & 1:
            return Obstacle(Cause.FOUND, _squares([floaty]))
    if spots := _over(square, spots_of(clues)):
        first, *others = filter(None, (dead_end(clues, spot) for spot in spots))
        is_alike = all((each.length, each.cross) == (first.length, first.cross) for each in others)
        shared = first if is_alike else DeadEnd(first.spot)
        if shared.length is not None:
            return Obstacle(Cause.NO_ROOM, _squares(clues.spots(shared.length)), shared)
        crosses = clues.hits if shared.cross is None else 1 << shared.cross
        return Obstacle(Cause.NO_ROOM, _squares([crosses]), shared)
    if spots := _over(square, spots_of(clues._replace(hits=0))):
        touched = (pool.berth(spot, clues.corners_may_touch) & clues.hits for spot in spots)
        return Obstacle(Cause.CROSS, _squares(touched))
    around = _over(square, pool.spots(clues.size, min(clues.lengths)))
    return Obstacle(Cause.GAP, _squares(spot & ~clues.room for spot in around))


def _over(square: int, spots: Iterable[int]) -> list[int]:
    return [spot for spot in spots if spot >> square & 1]


def _squares(masks: Iterable[int]) -> frozenset[int]:
    return frozenset(squares_in(reduce(or_, masks, 0)))
