"""The pool's geometry, and the rules for where floaties may lie.

A square is `row * 8 + column` whatever the pool's size, and a floaty is a bit mask of squares.
"""

from collections import Counter
from collections.abc import Iterable
from functools import cache

from boardgames.core.common import IllegalMove, Phrase, SecretFault, squares_in

COLOURS = (
    Phrase("Red"),
    Phrase("Orange"),
    Phrase("Yellow"),
    Phrase("Green"),
    Phrase("Blue"),
    Phrase("Purple"),
    Phrase("Teal"),
    Phrase("White"),
)
SIZES = (6, 7, 8)
STRIDE = 8
LENGTHS = (1, 2, 2, 3, 3)

# A seat's floaties, each as a mask.
Layout = tuple[int, ...]


def square_at(column: int, row: int) -> int:
    return row * STRIDE + column


def column_and_row(square: int) -> tuple[int, int]:
    return square % STRIDE, square // STRIDE


@cache
def square_name(square: int) -> Phrase:
    column, row = column_and_row(square)
    return Phrase("{colour} {number}", colour=COLOURS[column], number=row + 1)


def head(floaty: int) -> int:
    """A floaty's left or top square."""
    return next(squares_in(floaty))


def lies_down(floaty: int) -> bool:
    return bool(floaty >> STRIDE & floaty)


@cache
def floaty_name(floaty: int) -> Phrase:
    first, last = square_name(head(floaty)), square_name(floaty.bit_length() - 1)
    return first if first == last else Phrase("{first}-{last}", first=first, last=last)


def floaty_at(square: int, length: int, down: bool) -> int:
    return sum(1 << square + offset * (STRIDE if down else 1) for offset in range(length))


def floaty_on(square: int, floaties: Iterable[int]) -> int:
    """The floaty that covers a square, or 0."""
    return next((floaty for floaty in floaties if floaty >> square & 1), 0)


def lengths_besides(lengths: Iterable[int]) -> tuple[int, ...]:
    """The lengths of the rest of a player's five, shortest first."""
    return tuple((Counter(LENGTHS) - Counter(lengths)).elements())


def in_order(floaties: Iterable[int]) -> Layout:
    """The one order of a layout: by length, then in reading order."""
    return tuple(sorted(floaties, key=lambda floaty: (floaty.bit_count(), head(floaty), floaty)))


@cache
def water(size: int) -> int:
    """Every square of a pool."""
    return sum(1 << square_at(column, row) for row in range(size) for column in range(size))


@cache
def spots(size: int, length: int) -> tuple[int, ...]:
    """Every way for a floaty of this length to lie in an empty pool."""
    return in_order(
        {
            floaty_at(square, length, down)
            for square in squares_in(water(size))
            for down in (False, True)
            if column_and_row(square)[down] + length <= size
        }
    )


@cache
def berth(floaty: int, corners_may_touch: bool) -> int:
    """The floaty's squares, and those around it where no other floaty may lie."""
    return sum(
        {
            1 << square_at(column + across, row + down)
            for column, row in map(column_and_row, squares_in(floaty))
            for across in (-1, 0, 1)
            for down in (-1, 0, 1)
            if 0 <= column + across < STRIDE and 0 <= row + down < STRIDE
            if not (corners_may_touch and across and down)
        }
    )


def outside_fault(size: int, squares: int) -> IllegalMove | None:
    """Why these squares are not all in the pool, or None if they are."""
    if outside := squares & ~water(size):
        return IllegalMove(
            "{square} is outside the pool: use Red to {colour}, and 1 to {size}.",
            square=square_name(head(outside)),
            colour=COLOURS[size - 1],
            size=size,
        )
    return None


def fit_fault(
    floaty: int, others: Iterable[int], size: int, corners_may_touch: bool
) -> SecretFault | None:
    """Why the floaty cannot join the others, or None if it can."""
    if fault := outside_fault(size, floaty):
        return SecretFault(fault.template, Phrase("A floaty is outside the pool."), **fault.facts)
    for other in others:
        if shared := floaty & other:
            return SecretFault(
                "Floaties can't share a square: {square} is taken.",
                Phrase("Floaties can't share a square."),
                square=square_name(head(shared)),
            )
        if touched := berth(floaty, corners_may_touch) & other:
            return SecretFault(
                "Floaties can't touch: leave a square between {floaty} and {square}.",
                Phrase("Floaties can't touch."),
                floaty=floaty_name(floaty),
                square=square_name(head(touched)),
            )
    return None


def layout_fault(layout: Layout, size: int, corners_may_touch: bool) -> SecretFault | None:
    """Why this is not a whole, legal layout, or None if it is."""
    if tuple(sorted(floaty.bit_count() for floaty in layout)) != LENGTHS:
        return SecretFault(
            "Hide five floaties: one of 1 square, two of 2 squares and two of 3 squares."
        )
    for index, floaty in enumerate(layout):
        if fault := fit_fault(floaty, layout[:index], size, corners_may_touch):
            return fault
    return None


def has_room(lengths: tuple[int, ...], placed: Layout, size: int, corners_may_touch: bool) -> bool:
    """Whether floaties of these lengths can all still join those that are placed."""

    def fill(remaining: tuple[int, ...], barred: int) -> bool:
        return not remaining or any(
            fill(remaining[1:], barred | berth(spot, corners_may_touch))
            for spot in spots(size, remaining[0])
            if not spot & barred
        )

    barred = 0
    for floaty in placed:
        barred |= berth(floaty, corners_may_touch)
    return fill(tuple(sorted(lengths, reverse=True)), barred)
