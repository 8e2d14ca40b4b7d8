"""Reading Floaty moves as people type them."""

import re

from boardgames.core import fields
from boardgames.core.common import quoted
from boardgames.core.floaty import pool
from boardgames.core.floaty.model import Guess, Hide, Move

_SQUARE = r"(?:[a-z]++[ ,-]*+[0-9]++|[0-9]++[ ,-]*+[a-z]++)"
_FLOATY = re.compile(rf" ?({_SQUARE})(?: ?- ?({_SQUARE}))? ?(?:,|$)")
_COLUMNS = {
    name: column
    for column, colour in enumerate(pool.COLOURS)
    for name in (colour.lower(), colour[0].lower())
}
_ROWS = {str(row + 1): row for row in range(pool.STRIDE)}


def parse_move(text: str) -> Move:
    """A guess such as `Red 4` or `r4`, or a layout. Raises ValueError if it is neither."""
    tidy = _tidy(fields.text(text, "a move"))
    if tidy.startswith("place"):
        return Hide(pool.in_order(_parse_floaties(tidy.removeprefix("place"))))
    return Guess(parse_square(text))


def parse_square(text: str) -> int:
    tidy = _tidy(text)
    if not re.fullmatch(_SQUARE, tidy):
        raise ValueError(f"{quoted(text)} is not a square: give a colour and a number, like Red 4.")
    colour, number = re.sub("[^a-z]", "", tidy), re.sub("[^0-9]", "", tidy)
    if colour not in _COLUMNS:
        raise ValueError(f"No umbrella is called {quoted(colour)}: try a colour like Red or Blue.")
    if number not in _ROWS:
        raise ValueError(f"No starting block has the number {quoted(number)}: try one like Red 4.")
    return pool.square_at(_COLUMNS[colour], _ROWS[number])


def parse_floaty(text: str) -> int:
    floaties = _parse_floaties(_tidy(text))
    if len(floaties) != 1:
        raise ValueError(f"{quoted(text)} is not one floaty: give its ends, like Red 3-Red 5.")
    return floaties[0]


def _tidy(text: str) -> str:
    # Word processors and mail programs turn a hyphen into a dash.
    return " ".join(text.lower().replace("–", "-").split())


def _parse_floaties(text: str) -> list[int]:
    floaties: list[int] = []
    offset = 0
    while offset < len(text) or not floaties:
        if len(floaties) == pool.STRIDE**2:
            raise ValueError("That is more floaties than any pool can hold: hide five.")
        # The text is a secret, so these errors do not repeat it.
        if not (match := _FLOATY.match(text, offset)):
            raise ValueError(
                f"Floaty {len(floaties) + 1} can't be read: give its ends, like Red 3-Red 5."
            )
        start, end = sorted((parse_square(match[1]), parse_square(match[2] or match[1])))
        (left, top), (right, bottom) = pool.column_and_row(start), pool.column_and_row(end)
        if left != right and top != bottom:
            raise ValueError(f"Floaty {len(floaties) + 1} must lie straight, across or down.")
        floaties.append(pool.floaty_at(start, right - left + bottom - top + 1, top != bottom))
        offset = match.end()
    return floaties
