"""Sentences for players, marked so that gettext can translate them.

Write each as one whole literal with named places, and hand the facts in by keyword. A translator
can then reorder it freely. No code may compare, cut, capitalise or glue together what comes back.
"""

from collections.abc import Iterable
from gettext import GNUTranslations, NullTranslations
from pathlib import Path
from typing import Any

from boardgames.core.common import Fault, Phrase

ENGLISH = "en"
LOCALE = Path(__file__).with_name("locale")
# The keys in the assets' JSON files whose values are words for players.
WRITTEN_KEYS = ("title", "text", "success", "retry", "hint", "idea")

_language, _translations = ENGLISH, NullTranslations()


def languages() -> list[str]:
    """The code of each language that the program speaks, English first."""
    return [ENGLISH, *sorted(path.stem for path in LOCALE.glob("*.mo"))]


def language() -> str:
    return _language


def speak(code: str) -> None:
    """Call this before importing the rest of the program, which words its constants on import."""
    global _language, _translations
    _language, _translations = code, translations_of(code)


def translations_of(code: str) -> NullTranslations:
    if code == ENGLISH:
        return NullTranslations()
    with (LOCALE / f"{code}.mo").open("rb") as file:
        return GNUTranslations(file)


def gettext(sentence: str, /, **facts: object) -> str:
    return _filled(_translations.gettext(sentence), facts)


def ngettext(singular: str, plural: str, count: int, /, **facts: object) -> str:
    """Picks the wording that suits `count`. Either may show the number as `{count}`."""
    return _filled(_translations.ngettext(singular, plural, count), facts | {"count": count})


def pgettext(meaning: str, sentence: str, /, **facts: object) -> str:
    """For English words that mean something else in another place."""
    return _filled(_translations.pgettext(meaning, sentence), facts)


def said(thing: object) -> str:
    """An engine's phrase or refusal in the player's language, and anything else as it is."""
    if not isinstance(thing, Phrase | Fault):
        return str(thing)
    sentence = _translations.gettext(thing.template)
    facts = {
        name: one_of(map(said, fact)) if isinstance(fact, tuple) else fact
        for name, fact in thing.facts.items()
    }
    return _filled(sentence, facts) if facts else sentence


def _filled(sentence: str, facts: dict[str, Any]) -> str:
    return sentence.format_map(
        {
            name: said(fact) if isinstance(fact, Phrase | Fault) else fact
            for name, fact in facts.items()
        }
    )


def listed(items: Iterable[str]) -> str:
    """Like "Ada, Bo and Cleo"."""
    *most, last = items
    return gettext("{most} and {last}", most=", ".join(most), last=last) if most else last


def one_of(items: Iterable[str]) -> str:
    """Like "1, 4 or 5"."""
    *most, last = items
    return gettext("{most} or {last}", most=", ".join(most), last=last) if most else last


def paragraph(*sentences: str) -> str:
    """Whole sentences, one after another. Empty ones are left out."""
    return " ".join(filter(None, sentences))


def labelled(label: str, sentences: str) -> str:
    """A heading and whole sentences on one line, such as a step's number and what it did."""
    return gettext("{label}: {sentences}", label=label, sentences=sentences)
