"""Sentences for players, marked so that gettext can translate them.

Write each as one whole literal with named places, and hand the facts in by keyword. A translator
can then reorder it freely. No code may compare, cut, capitalise or glue together what comes back,
except through `listed`, `one_of`, `paragraph`, `labelled` and `as_a_cause`.
A fact that is an engine's Phrase or Fault is translated too. Outside a sentence, use `said`.
"""

from collections.abc import Iterable
from gettext import GNUTranslations, NullTranslations
from pathlib import Path
from typing import Any

from boardgames.core.common import Fault, Phrase
from boardgames.text import in_ascii

ENGLISH = "en"
# In place of a language: whichever the system is set to.
SYSTEM = "system"
LOCALE = Path(__file__).with_name("locale")
# The keys in the assets' JSON files whose values are words for players.
WRITTEN_KEYS = ("title", "text", "success", "retry", "hint", "idea")

_language, _translations, _is_ascii = ENGLISH, NullTranslations(), False


def languages() -> list[str]:
    """The code of each language that the program speaks, English first."""
    return [ENGLISH, *sorted(path.stem for path in LOCALE.glob("*.mo"))]


def language() -> str:
    return _language


def speak(code: str) -> None:
    """Call this before importing the rest of the program, which words its constants on import."""
    global _language, _translations
    _language, _translations = code, translations_of(code)


def spell_in_ascii(is_wanted: bool) -> None:
    global _is_ascii
    _is_ascii = is_wanted


def edition() -> str:
    """The key for cached words: "" for English, or else like `-de` or `-de-ascii`."""
    return "" if _language == ENGLISH else f"-{_language}" + "-ascii" * _is_ascii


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
    if not isinstance(thing, Phrase | Fault) or not thing.template:
        return str(thing)
    sentence = _translations.gettext(thing.template)
    facts = {
        name: one_of(fact) if isinstance(fact, tuple) else fact
        for name, fact in thing.facts.items()
    }
    return _filled(sentence, facts) if facts else spelled(sentence)


def translated(written: dict[str, Any]) -> dict[str, Any]:
    """An object of an asset's JSON file, with its words in the player's language."""
    return written | {key: said(Phrase(written[key])) for key in WRITTEN_KEYS if key in written}


def _filled(sentence: str, facts: dict[str, Any]) -> str:
    shown = {name: said(at) if isinstance(at, Phrase | Fault) else at for name, at in facts.items()}
    return spelled(sentence.format_map(shown))


def spelled(text: str) -> str:
    """The text, in ASCII letters if only those can be shown. It may grow, so lay it out after."""
    return _letters_in_ascii(text) if _is_ascii and not text.isascii() else text


def _letters_in_ascii(text: str) -> str:
    # Translators: pairs, with spaces between, for letters that do not simply lose their accent
    # where only ASCII can be shown. For German: ä=ae ö=oe ü=ue Ä=Ae Ö=Oe Ü=Ue
    pairs = _translations.pgettext("letters in ASCII", "é=e")
    own = dict(pair.split("=") for pair in pairs.split())
    return "".join(own.get(char) or in_ascii(char) if char.isalpha() else char for char in text)


def spellings(word: str) -> set[str]:
    """The ways to type a word or an engine's phrase, in small letters: grün, gruen and grun."""
    own = _translations.gettext(word) if isinstance(word, Phrase) else word
    return {each.casefold() for each in (own, _letters_in_ascii(own), in_ascii(own))}


def name_of_language(code: str) -> str:
    # Translators: the name of your own language, such as Deutsch. It is not the word for English.
    return translations_of(code).pgettext("the name of this language", "English")


def listed(items: Iterable[object]) -> str:
    """Like "Ada, Bo and Cleo"."""
    *most, last = map(said, items)
    return gettext("{most} and {last}", most=", ".join(most), last=last) if most else last


def one_of(items: Iterable[object]) -> str:
    """Like "1, 4 or 5"."""
    *most, last = map(said, items)
    return gettext("{most} or {last}", most=", ".join(most), last=last) if most else last


def paragraph(*sentences: str) -> str:
    """Whole sentences, one after another. Empty ones are left out."""
    return " ".join(filter(None, sentences))


def labelled(label: str, sentences: str) -> str:
    """A heading and whole sentences on one line, such as a step's number and what it did."""
    return gettext("{label}: {sentences}", label=label, sentences=sentences)


def as_a_cause(sentence: str) -> str:
    """An engine's refusal without its full stop, so that it can end a longer sentence."""
    # Translators: the mark that ends a sentence.
    return sentence.removesuffix(pgettext("full stop", "."))
