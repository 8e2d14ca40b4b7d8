"""Why a floaty must cover one square, or cannot cover another, in words."""

from collections.abc import Iterable
from functools import reduce
from operator import or_
from typing import NamedTuple

from boardgames.core.common import squares_in
from boardgames.core.floaty import pool
from boardgames.core.floaty.bot import deductions
from boardgames.core.floaty.bot.clues import Clues
from boardgames.core.floaty.bot.deductions import DeadEnd, Deduction, Squeeze
from boardgames.core.floaty.pool import floaty_name, square_name
from boardgames.games.floaty.wording import CHARACTERS, fleet
from boardgames.games.wording import listed


class Reason(NamedTuple):
    """`squares` are those that the words speak of."""

    text: str
    squares: frozenset[int] = frozenset()


def why_it_must_hit(deduction: Deduction | Squeeze, clues: Clues) -> str:
    if isinstance(deduction, Squeeze):
        call = square_name(deduction.square)
        return (
            f"Try to fit {fleet(deduction.lengths)} in without touching: one always covers {call}."
        )
    square, length, cross, spots, dead_ends = deduction
    call, animal = square_name(square), CHARACTERS[length]
    if cross is not None:
        subject = f"The floaty under the X on {square_name(cross)}"
    else:
        subject = f"{'A' if clues.lengths.count(length) > 1 else 'The'} {animal}"
    if spots == 1:
        return f"{subject} has room in only one place, so it covers {call}."
    opening = f"{subject} has room in {spots} places"
    if not dead_ends and cross is None and clues.lengths.count(length) > 1:
        return (
            f"There is room for a {animal} in only two places, and both are needed. So call {call}."
        )
    if not dead_ends:
        return f"{opening}, and each of them covers {call}."
    first, *others = sorted(dead_ends, key=lambda each: not each.is_plain)
    rest = f"; {len(others)} more {'fail' if others[1:] else 'fails'} too" if others else ""
    return (
        f"{opening}. On {floaty_name(first.spot)} it {_spoils(first, clues)}{rest}. So call {call}."
    )


def _spoils(dead_end: DeadEnd, clues: Clues) -> str:
    if dead_end.cross is not None:
        return f"leaves no way to finish the X on {square_name(dead_end.cross)}"
    if dead_end.length is not None:
        animal, is_alone = CHARACTERS[dead_end.length], clues.lengths.count(dead_end.length) == 1
        return f"leaves no room for {f'the {animal}' if is_alone else f'both {animal}s'}"
    return "leaves too little room for the rest"


def why_it_could_not_hit(square: int, clues: Clues, found: Iterable[int]) -> Reason:
    """Of a square that no layout covers. `found` are the floaties that had been found."""
    for floaty in found:
        if pool.berth(floaty, clues.corners_may_touch) >> square & 1:
            return _about(
                f"it touches the {CHARACTERS[floaty.bit_count()]} that you had found", floaty
            )
    spots = [spot for spot in deductions.spots_of(clues) if spot >> square & 1]
    if dead_ends := [each for spot in spots if (each := deductions.dead_end(clues, spot))]:
        return _what_it_spoils(dead_ends, clues)
    if crosses := deductions.crosses_in_the_way(clues, square):
        return _about(
            f"a floaty there would touch the one under the X on {_names(crosses)}", crosses
        )
    shortest = min(clues.lengths)
    around = (spot for spot in pool.spots(clues.size, shortest) if spot >> square & 1)
    text = f"the gap is too small for a {CHARACTERS[shortest]}, the shortest floaty left"
    return _about(text, reduce(or_, around) & ~clues.room)


def _what_it_spoils(dead_ends: list[DeadEnd], clues: Clues) -> Reason:
    causes = {(each.length, each.cross) for each in dead_ends}
    first = dead_ends[0] if len(causes) == 1 else DeadEnd(dead_ends[0].spot)
    text = f"a floaty there {_spoils(first, clues)}"
    if first.length is not None:
        room = reduce(or_, clues.spots(first.length))
        return _about(text, room)
    return _about(text, clues.hits if first.cross is None else 1 << first.cross)


def _names(squares: int) -> str:
    return listed(map(square_name, squares_in(squares)), "or")


def _about(text: str, squares: int) -> Reason:
    return Reason(text, frozenset(squares_in(squares)))
