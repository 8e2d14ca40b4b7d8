"""Reading Floaty moves as people type them."""

import re

from boardgames.core import fields
from boardgames.core.common import Fault, Phrase, SecretFault, quoted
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
        raise Fault(
            "{text} is not a square: give a colour and a number, like Red 4.", text=quoted(text)
        )
    try:
        return _look_up_square(tidy)
    except SecretFault as fault:
        # A call is made out loud, so it has no secret to keep.
        raise Fault(fault.template, **fault.facts) from None


def parse_floaty(text: str, number: int = 1) -> int:
    """One floaty. Raises SecretFault, which calls it by its `number` in the layout."""
    floaties = _parse_floaties(_tidy(text), number)
    if len(floaties) != 1:
        raise SecretFault(
            "{text} is not one floaty: give its ends, like Red 3-Red 5.",
            Phrase("Floaty {number} is more than one floaty."),
            text=quoted(text),
            number=number,
        )
    return floaties[0]


def _tidy(text: str) -> str:
    # Word processors and mail programs turn a hyphen into a dash.
    return " ".join(text.lower().replace("–", "-").split())


def _look_up_square(tidy: str) -> int:
    colour, number = re.sub("[^a-z]", "", tidy), re.sub("[^0-9]", "", tidy)
    if colour not in _COLUMNS:
        raise SecretFault(
            "No umbrella is called {colour}: try a colour like Red or Blue.",
            Phrase("A floaty is given a colour that no umbrella has."),
            colour=quoted(colour),
        )
    if number not in _ROWS:
        raise SecretFault(
            "No starting block has the number {number}: try one like Red 4.",
            Phrase("A floaty is given a number that no starting block has."),
            number=quoted(number),
        )
    return pool.square_at(_COLUMNS[colour], _ROWS[number])


def _parse_floaties(text: str, first_number: int = 1) -> list[int]:
    floaties: list[int] = []
    offset = 0
    while offset < len(text) or not floaties:
        if len(floaties) == pool.STRIDE**2:
            raise SecretFault("That is more floaties than any pool can hold: hide five.")
        number = first_number + len(floaties)
        if not (match := _FLOATY.match(text, offset)):
            raise SecretFault(
                "Floaty {number} can't be read: give its ends, like Red 3-Red 5.",
                Phrase("Floaty {number} can't be read: give its ends, with a dash between them."),
                number=number,
            )
        start, end = sorted((_look_up_square(match[1]), _look_up_square(match[2] or match[1])))
        (left, top), (right, bottom) = pool.column_and_row(start), pool.column_and_row(end)
        if left != right and top != bottom:
            raise SecretFault("Floaty {number} must lie straight, across or down.", number=number)
        floaties.append(pool.floaty_at(start, right - left + bottom - top + 1, top != bottom))
        offset = match.end()
    return floaties
