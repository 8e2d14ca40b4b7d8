"""Reading Floaty moves as people type them."""

import re

from boardgames.core import fields
from boardgames.core.common import SecretFault, quoted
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
    """A guess such as `Red 4` or `r4`, or a layout. Raises ValueError if it is neither.

    For text that starts with `place`, the error is a SecretFault.
    """
    tidy = _tidy(fields.text(text, "a move"))
    if tidy.startswith("place"):
        return Hide(pool.in_order(_parse_floaties(tidy.removeprefix("place"))))
    return Guess(parse_square(text))


def parse_square(text: str) -> int:
    tidy = _tidy(text)
    if not re.fullmatch(_SQUARE, tidy):
        raise ValueError(f"{quoted(text)} is not a square: give a colour and a number, like Red 4.")
    try:
        return _look_up_square(tidy)
    except SecretFault as fault:
        # A call is made out loud, so it has no secret to keep.
        raise ValueError(str(fault)) from None


def parse_floaty(text: str, number: int = 1) -> int:
    """One floaty. Raises SecretFault, which calls it by its `number` in the layout."""
    floaties = _parse_floaties(_tidy(text), number)
    if len(floaties) != 1:
        raise SecretFault(
            f"{quoted(text)} is not one floaty: give its ends, like Red 3-Red 5.",
            f"Floaty {number} is more than one floaty.",
        )
    return floaties[0]


def _tidy(text: str) -> str:
    # Word processors and mail programs turn a hyphen into a dash.
    return " ".join(text.lower().replace("–", "-").split())


def _look_up_square(tidy: str) -> int:
    colour, number = re.sub("[^a-z]", "", tidy), re.sub("[^0-9]", "", tidy)
    if colour not in _COLUMNS:
        raise SecretFault(
            f"No umbrella is called {quoted(colour)}: try a colour like Red or Blue.",
            "A floaty is given a colour that no umbrella has.",
        )
    if number not in _ROWS:
        raise SecretFault(
            f"No starting block has the number {quoted(number)}: try one like Red 4.",
            "A floaty is given a number that no starting block has.",
        )
    return pool.square_at(_COLUMNS[colour], _ROWS[number])


def _parse_floaties(text: str, first_number: int = 1) -> list[int]:
    floaties: list[int] = []
    offset = 0
    while offset < len(text) or not floaties:
        if len(floaties) == pool.STRIDE**2:
            advice = "That is more floaties than any pool can hold: hide five."
            raise SecretFault(advice, advice)
        name = f"Floaty {first_number + len(floaties)}"
        if not (match := _FLOATY.match(text, offset)):
            raise SecretFault(
                f"{name} can't be read: give its ends, like Red 3-Red 5.",
                f"{name} can't be read: give its ends, with a dash between them.",
            )
        start, end = sorted((_look_up_square(match[1]), _look_up_square(match[2] or match[1])))
        (left, top), (right, bottom) = pool.column_and_row(start), pool.column_and_row(end)
        if left != right and top != bottom:
            advice = f"{name} must lie straight, across or down."
            raise SecretFault(advice, advice)
        floaties.append(pool.floaty_at(start, right - left + bottom - top + 1, top != bottom))
        offset = match.end()
    return floaties
