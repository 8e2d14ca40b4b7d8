"""Reasons about a pool in steps that a person can follow: where a floaty must lie, and where not.

A *spot* is one way for one floaty to lie, and a *cross* is a hit on a floaty that is not finished.
"""

from collections.abc import Iterable, Iterator
from enum import Enum, auto
from functools import reduce
from itertools import combinations
from operator import and_, or_
from typing import NamedTuple

from boardgames.core.common import squares_in
from boardgames.core.floaty import pool
from boardgames.core.floaty.bot.clues import Clues

# A deduction with more dead ends than this is too long to explain, if there is another way.
_FEW_DEAD_ENDS = 2


def attempts(clues: Clues) -> Iterator[pool.Layout | None]:
    """Works out where the hidden floaties lie as a person would, by trial and error.

    It always takes the question with the fewest answers: which floaty has this cross, or where does
    one of this length lie? It yields each layout that fits, with its floaties in the order of
    finding them, and None for each guess that leaves no room for the rest. Numbered puzzles depend
    on this order.
    """
    return _attempts(clues.all_spots(), clues.lengths, clues.hits, clues.corners_may_touch, ())


def _attempts(
    spots: list[int], lengths: tuple[int, ...], hits: int, corners: bool, placed: pool.Layout
) -> Iterator[pool.Layout | None]:
    if not lengths:
        yield None if hits else placed
        return
    questions = [[spot for spot in spots if spot >> square & 1] for square in squares_in(hits)]
    for length in sorted(set(lengths), reverse=True):
        fitting = [spot for spot in spots if spot.bit_count() == length]
        # Two floaties of one length are placed in order, so the first cannot take the last spot.
        questions.append(fitting[: len(fitting) + 1 - lengths.count(length)])
    answers = min(questions, key=len)
    if not answers:
        yield None
    for index, spot in enumerate(answers):
        rest = list(lengths)
        rest.remove(spot.bit_count())
        barred, tried = pool.berth(spot, corners), answers[:index]
        left = [
            each
            for each in spots
            if not each & barred and each.bit_count() in rest and each not in tried
        ]
        yield from _attempts(left, tuple(rest), hits & ~spot, corners, (*placed, spot))


class DeadEnd(NamedTuple):
    """Why no floaty can lie on `spot`.

    It would leave no room for the floaties of a `length`, or no way to finish a `cross`. If neither
    is given, the rest do not fit for a reason that takes more than one step to see.
    """

    spot: int
    length: int | None = None
    cross: int | None = None

    @property
    def is_plain(self) -> bool:
        return self.length is not None or self.cross is not None


class Deduction(NamedTuple):
    """Why `square` must be a hit: the floaty under a `cross`, or one of a `length`, covers it.

    That floaty has room on so many `spots`, but the `dead_ends` among them do not work out.
    """

    square: int
    length: int
    cross: int | None
    spots: int
    dead_ends: tuple[DeadEnd, ...]


class Squeeze(NamedTuple):
    """Why `square` must be a hit: however the floaties of these `lengths` lie, one covers it."""

    square: int
    lengths: tuple[int, ...]


class Cause(Enum):
    """Why no floaty can cover a square.

    It would touch a FOUND floaty, or touch a CROSS, or not fit in the GAP, or leave NO_ROOM for the
    rest.
    """

    FOUND = auto()
    CROSS = auto()
    GAP = auto()
    NO_ROOM = auto()


class Obstacle(NamedTuple):
    """Why a square is empty. `squares` are what is in the way, or the room that others need."""

    cause: Cause
    squares: frozenset[int]
    dead_end: DeadEnd | None = None


def _ways(clues: Clues, lengths: tuple[int, ...], barred: int = 0) -> Iterator[int]:
    """The squares covered by each way for these floaties to lie together, ignoring any others."""
    for spot in clues.spots(lengths[0]):
        if spot & barred:
            continue
        if not lengths[1:]:
            yield spot
            continue
        berth = barred | pool.berth(spot, clues.corners_may_touch)
        yield from (spot | rest for rest in _ways(clues, lengths[1:], berth))


def dead_end(clues: Clues, spot: int) -> DeadEnd | None:
    """Why a floaty cannot lie on this spot, or None if the other floaties fit round it."""
    rest = clues.after(spot.bit_length() - 1, True, spot)
    for cross in squares_in(rest.hits):
        if not _over(cross, rest.all_spots()):
            return DeadEnd(spot, cross=cross)
    for length in sorted(set(rest.lengths), reverse=True):
        if not any(_ways(rest, (length,) * rest.lengths.count(length))):
            return DeadEnd(spot, length)
    return None if any(each is not None for each in attempts(rest)) else DeadEnd(spot)


def next_deduction(clues: Clues) -> Deduction | Squeeze:
    """The easiest step that finds a hit, in a pool where only one layout fits the clues."""
    spots = clues.all_spots()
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
    """Explains a square that no layout covers. `found` are the floaties that have been found."""
    for floaty in found:
        if pool.berth(floaty, clues.corners_may_touch) >> square & 1:
            return Obstacle(Cause.FOUND, _squares([floaty]))
    if spots := _over(square, clues.all_spots()):
        first, *others = filter(None, (dead_end(clues, spot) for spot in spots))
        is_alike = all((each.length, each.cross) == (first.length, first.cross) for each in others)
        shared = first if is_alike else DeadEnd(first.spot)
        if shared.length is not None:
            return Obstacle(Cause.NO_ROOM, _squares(clues.spots(shared.length)), shared)
        crosses = clues.hits if shared.cross is None else 1 << shared.cross
        return Obstacle(Cause.NO_ROOM, _squares([crosses]), shared)
    if spots := _over(square, clues._replace(hits=0).all_spots()):
        touched = (pool.berth(spot, clues.corners_may_touch) & clues.hits for spot in spots)
        return Obstacle(Cause.CROSS, _squares(touched))
    around = _over(square, pool.spots(clues.size, min(clues.lengths)))
    return Obstacle(Cause.GAP, _squares(spot & ~clues.room for spot in around))


def _over(square: int, spots: Iterable[int]) -> list[int]:
    return [spot for spot in spots if spot >> square & 1]


def _squares(masks: Iterable[int]) -> frozenset[int]:
    return frozenset(squares_in(reduce(or_, masks, 0)))
