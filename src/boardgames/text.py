"""Making what people type safe to show. It is cleaned on the way out and stored as it came."""

import unicodedata

from rich.cells import cell_len, set_cell_size

_NON_JOINER, _JOINER = "\u200c", "\u200d"
_NO_JOINERS = str.maketrans("", "", _NON_JOINER + _JOINER)
# Arabic to Sinhala, Tibetan and Myanmar, Khmer and Mongolian.
_JOINING_SCRIPTS = (("\u0600", "\u0dff"), ("\u0f00", "\u109f"), ("\u1780", "\u18af"))
# Hangul's fillers and the empty Braille cell, which Unicode does not count as spaces.
_BLANKS = "\u115f\u1160\u3164\uffa0\u2800"
_MOST_CHARACTERS_IN_A_COLUMN = 8


def printable(text: str) -> str:
    """The text on one line, with nothing left that a terminal would obey."""
    kept: list[str] = []
    for char in text:
        if char.isspace() or char in _BLANKS:
            kept.append(" ")
        # Variation selectors change a glyph's width on some terminals only, which breaks columns.
        elif "\ufe00" <= char <= "\ufe0f":
            continue
        elif char.isprintable() or (kept and _is_spelling(kept[-1], char)):
            kept.append(char)
    return "".join(kept)


def _is_spelling(before: str, char: str) -> bool:
    """Whether `char` is an invisible joiner that changes the shape of the letter `before` it.

    Some scripts need those to spell a name. Any other joiner is dropped, because terminals
    disagree about the width of joined emoji.
    """
    if char == _JOINER:
        shapes = any(first <= before <= last for first, last in _JOINING_SCRIPTS)
    else:
        shapes = char == _NON_JOINER
    return shapes and unicodedata.category(before)[0] in "LM"


def folded(name: str) -> str:
    """A key for comparing names. It ignores letter case, spacing and how accents were typed."""
    letters = tidy(name).translate(_NO_JOINERS)
    return unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", letters).casefold())


def tidy(name: str) -> str:
    """The name with single spaces, and each accent joined to its letter.

    A name with nothing to read, such as one made of accents alone, comes back empty.
    """
    name = unicodedata.normalize("NFC", " ".join(printable(name).split()))
    return name if cell_len(name.replace(" ", "")) else ""


def in_ascii(text: str) -> str:
    """The nearest ASCII spelling, which may be longer: "Große" becomes "Grosse"."""
    if text.isascii():
        return text
    # Most runs never need it, and importing it would slow every launch.
    from anyascii import anyascii

    return anyascii(text)


def shortened(text: str, columns: int) -> str:
    """The text if it fits in so many columns, or else its beginning and two dots."""
    # Accents take no column, so without this a name could be of any length.
    beginning = text[: columns * _MOST_CHARACTERS_IN_A_COLUMN]
    if beginning == text and cell_len(text) <= columns:
        return text
    return set_cell_size(beginning, max(0, columns - 2)).rstrip() + "." * min(2, columns)
