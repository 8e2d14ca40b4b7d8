"""Looks up the hard player's opening book, whichever way round the pool is seen."""

from functools import cache
from itertools import product

from boardgames.core.common import squares_in
from boardgames.core.floaty import pool
from boardgames.core.floaty.bot.clues import Clues, no_clues
from boardgames.core.floaty.bot.opening_book import BOOK

START = no_clues(size=6, corners_may_touch=False)


def book_calls(clues: Clues) -> list[int]:
    """The book's calls for these narrowed clues: none where the rule of thumb will do."""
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
    """The book: the calls for each position, seen from one side only."""
    book: dict[Clues, list[int]] = {}
    for entry in BOOK.split():
        room, hits, lengths, square = entry.split(":")
        clues = START._replace(
            room=int(room, 16), hits=int(hits, 16), lengths=tuple(map(int, lengths))
        )
        book.setdefault(clues, []).append(int(square))
    return book
