"""Sentences for players, marked so that gettext can translate them.

Write each as one whole literal with named places, and hand the facts in by keyword. A translator
can then reorder it freely. No code may compare, cut, capitalise or glue together what comes back.
"""

from collections.abc import Iterable
from gettext import NullTranslations

_translations = NullTranslations()


def gettext(sentence: str, /, **facts: object) -> str:
    return _translations.gettext(sentence).format(**facts)


def ngettext(singular: str, plural: str, count: int, /, **facts: object) -> str:
    """Picks the wording that suits `count`. Either may show the number as `{count}`."""
    return _translations.ngettext(singular, plural, count).format(count=count, **facts)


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
