"""How the hard player chooses a call: by its opening book, a rule of thumb, or a full search."""

from functools import cache
from itertools import product

from boardgames.core.common import squares_in
from boardgames.core.floaty import pool
from boardgames.core.floaty.bot.census import Census, highest
from boardgames.core.floaty.bot.clues import Clues, no_clues
from boardgames.core.floaty.bot.endgame import TOO_MANY_LAYOUTS, cheapest_calls
from boardgames.core.floaty.bot.opening_book import BOOK

# The worth of a hit by the floaty's length, tuned on the 6x6 pool. The single (the floaty of one
# square) is worth most: it is the hardest to find, and even a miss narrows the search for it.
_WORTH = {1: 19, 2: 13, 3: 10}
# What a spot loses in proportion to the chance that the single lies on or beside it instead.
_CROWDING = 8
# The only pool that has an opening book.
START = no_clues(size=6, corners_may_touch=False)


def best_calls(census: Census) -> list[int]:
    """The calls that hard likes best. It picks one of them at random."""
    if sure := sure_hits(census):
        return sure
    if census.layouts < TOO_MANY_LAYOUTS:
        return cheapest_calls(census.listed(), census.clues.hits)
    return book_calls(census.narrowed()) or highest(promise(census))


def sure_hits(census: Census) -> list[int]:
    return sorted(square for square, count in census.by_square().items() if count == census.layouts)


def promise(census: Census) -> dict[int, int]:
    """The rule of thumb: each square's chance of a hit, weighted towards the small floaties."""
    singles = [(spot, count) for spot, count in census.by_spot.items() if spot.bit_count() == 1]
    weighted = {}
    for spot, count in census.by_spot.items():
        berth = pool.berth(spot, census.clues.corners_may_touch)
        crowd = sum([uses for single, uses in singles if single & berth])
        weighted[spot] = count * (_WORTH[spot.bit_count()] * census.layouts - _CROWDING * crowd)
    return census.spread(weighted)


def book_calls(clues: Clues) -> list[int]:
    """The book's calls for narrowed clues, in any of the pool's eight symmetries.

    There are none where the rule of thumb finds the best call anyway.
    """
    if (clues.size, clues.corners_may_touch) != (START.size, START.corners_may_touch):
        return []
    return sorted(
        symmetry.index(square)
        for symmetry in symmetries()
        for square in entries().get(turned(clues, symmetry), ())
    )


@cache
def symmetries() -> tuple[tuple[int, ...], ...]:
    """The eight ways to turn or mirror the book's pool, each as the image of every square."""

    def image(square: int, mirror: bool, flip: bool, swap: bool) -> int:
        column, row = pool.column_and_row(square)
        if not START.room >> square & 1:
            return square
        column = START.size - 1 - column if mirror else column
        row = START.size - 1 - row if flip else row
        return pool.square_at(row, column) if swap else pool.square_at(column, row)

    return tuple(
        tuple(image(square, *how) for square in range(pool.STRIDE**2))
        for how in product((False, True), (False, True), (False, True))
    )


def turned(clues: Clues, symmetry: tuple[int, ...]) -> Clues:
    room, hits = (
        sum(1 << symmetry[square] for square in squares_in(mask))
        for mask in (clues.room, clues.hits)
    )
    return clues._replace(room=room, hits=hits)


@cache
def entries() -> dict[Clues, list[int]]:
    """The calls for each position in the book, which lists only one of its symmetries."""
    book: dict[Clues, list[int]] = {}
    for entry in BOOK.split():
        room, hits, lengths, square = entry.split(":")
        clues = START._replace(
            room=int(room, 16), hits=int(hits, 16), lengths=tuple(map(int, lengths))
        )
        book.setdefault(clues, []).append(int(square))
    return book
