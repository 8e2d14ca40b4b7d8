"""Making what people type safe to show. It is cleaned on the way out and stored as it came."""

import unicodedata


def printable(text: str) -> str:
    """The text on one line, with nothing left that a terminal would obey."""
    spaced = (" " if char.isspace() else char for char in text)
    # Variation selectors change a glyph's width on some terminals only, which breaks columns.
    return "".join(
        char for char in spaced if char.isprintable() and not "\ufe00" <= char <= "\ufe0f"
    )


def folded(name: str) -> str:
    """What is the same for two spellings of a name that read alike."""
    return unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", tidy(name)).casefold())


def tidy(name: str) -> str:
    """A name with single spaces, and each accent joined to its letter."""
    return unicodedata.normalize("NFC", " ".join(printable(name).split()))


def in_ascii(text: str) -> str:
    """The nearest ASCII: accents are dropped, and other scripts become question marks."""
    if text.isascii():
        return text
    letters = (
        char for char in unicodedata.normalize("NFKD", text) if not unicodedata.combining(char)
    )
    return "".join(letters).encode("ascii", "replace").decode()


def shortened(text: str, columns: int) -> str:
    used = 0
    for index, char in enumerate(text):
        used += 2 if unicodedata.east_asian_width(char) in "WF" else 1
        if used > columns:
            return text[: index - 2].rstrip() + ".."
    return text
