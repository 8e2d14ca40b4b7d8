"""The umbrellas' colours as players read and type them. The engine knows them in English."""

import re
from unicodedata import normalize

from boardgames.core.common import Phrase, SecretFault
from boardgames.core.floaty.pool import COLOURS
from boardgames.words import ENGLISH, language, said, spellings

# A word, apart from the `place` that a layout may begin with.
_WORD = re.compile(r"(?i:^\s*place)|[^\W\d_]+")


def _beginning_with(letters: str) -> tuple[Phrase, ...]:
    start = letters.casefold()
    return tuple(each for each in COLOURS if any(way.startswith(start) for way in spellings(each)))


def _shortest_beginning(name: str) -> str:
    beginnings = (name[:length] for length in range(1, len(name)))
    return next((each for each in beginnings if len(_beginning_with(each)) == 1), name)


NAMES = tuple(map(said, COLOURS))
# What each umbrella shows where its name has no room: R for Rot, but Ge for Gelb and Gr for Grün.
LETTERS = tuple(map(_shortest_beginning, NAMES))


def in_notation(typed: str) -> str:
    """What was typed, with its colours in English. Raises SecretFault rather than guess one."""
    return typed if language() == ENGLISH else _WORD.sub(_in_english, normalize("NFC", typed))


def _in_english(word: re.Match[str]) -> str:
    if len(meant := _beginning_with(word[0])) > 1:
        raise SecretFault(
            "Do you mean {colours}? Type {letters}.",
            Phrase("Some colours begin alike: type the letters that the umbrellas show."),
            colours=meant,
            letters=tuple(LETTERS[COLOURS.index(each)] for each in meant),
        )
    return meant[0] if meant else word[0]


def in_words(notation: str) -> str:
    """A square or a layout with its colours in the player's language."""
    return re.sub("|".join(COLOURS), lambda colour: NAMES[COLOURS.index(colour[0])], notation)
