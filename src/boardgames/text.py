"""Making what people type safe to show. It is cleaned on the way out and stored as it came."""

import unicodedata
from collections.abc import Iterator

_NON_JOINER, _JOINER = "\u200c", "\u200d"
_NO_JOINERS = str.maketrans("", "", _NON_JOINER + _JOINER)
# Arabic to Sinhala, Tibetan and Myanmar, Khmer and Mongolian.
_JOINING_SCRIPTS = (("\u0600", "\u0dff"), ("\u0f00", "\u109f"), ("\u1780", "\u18af"))
# Hangul's fillers and the empty Braille cell, which Unicode does not count as spaces.
_BLANKS = "\u115f\u1160\u3164\uffa0\u2800"
# The Thai and the Lao vowel AM, which take a column but belong to the letter before.
_TRAILING_VOWELS = "\u0e33\u0eb3"
_MOST_MARKS = 8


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
    """Whether it is a joiner that shapes a letter. Between emoji, one would break columns."""
    if char == _JOINER:
        shapes = any(first <= before <= last for first, last in _JOINING_SCRIPTS)
    else:
        shapes = char == _NON_JOINER
    return shapes and unicodedata.category(before)[0] in "LM"


def folded(name: str) -> str:
    """What is the same for two spellings of a name that read alike."""
    letters = tidy(name).translate(_NO_JOINERS)
    return unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", letters).casefold())


def tidy(name: str) -> str:
    """A name with single spaces, and each accent joined to its letter. Accents alone are none."""
    name = unicodedata.normalize("NFC", " ".join(printable(name).split()))
    return "" if all(char == " " or _is_mark(char) for char in name) else name


def in_ascii(text: str) -> str:
    """The nearest ASCII: accents are dropped, and other scripts become question marks."""
    if text.isascii():
        return text
    apart = unicodedata.normalize("NFKD", text.translate(_NO_JOINERS))
    letters = (char for char in apart if not unicodedata.combining(char))
    return "".join(letters).encode("ascii", "replace").decode()


def shortened(text: str, columns: int) -> str:
    """The text, or as many of its whole letters as fit before two dots."""
    used, beginning = 0, ""
    for letter in _letters(text):
        # A heap of marks counts too, or a name could be of any length.
        used += sum(map(_columns, letter)) + max(0, len(letter) - 1 - _MOST_MARKS)
        if used > columns:
            return beginning.rstrip() + "." * min(2, columns)
        if used <= columns - 2:
            beginning += letter
    return text


def _letters(text: str) -> Iterator[str]:
    """Each character with the marks on it, and with the next if a joiner ties them."""
    start = 0
    for index, char in enumerate(text[1:], 1):
        if not (_is_mark(char) or char in _TRAILING_VOWELS or text[index - 1] == _JOINER):
            yield text[start:index]
            start = index
    if text:
        yield text[start:]


def _is_mark(char: str) -> bool:
    return unicodedata.category(char) in ("Mn", "Mc", "Me", "Cf")


def _columns(char: str) -> int:
    return 0 if _is_mark(char) else 2 if unicodedata.east_asian_width(char) in "WF" else 1
