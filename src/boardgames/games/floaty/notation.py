"""Reading moves so that no error repeats what may have been meant as a layout."""

import re

from boardgames.core import floaty
from boardgames.core.common import SecretFault

LONGEST_CALL = 12


def may_be_layout(text: object) -> bool:
    """A call has one word and one number, and a text without a number names no square."""
    if not isinstance(text, str):
        return True
    parts = re.findall(r"\d+|[^\W\d]+", text)
    return len(parts) > 2 and any(map(str.isdecimal, parts))


def parse_move(text: str) -> floaty.Move:
    try:
        return floaty.parse_move(text)
    except ValueError as error:
        if isinstance(error, SecretFault) or not (isinstance(text, str) and may_be_layout(text)):
            raise
        advice = "A call is one square, like Red 4, and a layout begins with the word place."
        raise SecretFault(str(error), advice) from None
