"""In another language, every screen at 80x24 shows whole sentences and no English."""

import ast
import json
import re
import subprocess
import sys

import pytest
from babel.messages.mofile import write_mo

from boardgames.ui.fearsome.layout import NARROWEST
from tests.generators.translations import LOCALE, PACKAGE, ROOM, TEMPLATE, forms, read
from tests.support.games import NAMES
from tests.ui.tour import SEAM

LANGUAGES = [*sorted(path.stem for path in LOCALE.glob("*.po")), "pseudo"]
WORD, PLACE = rf"[^\W\d_](?:{SEAM}?[^\W\d_])+", r"\{.*?\}"
# The players, the monster, a puzzle's name, and letters that are part of the dungeon's picture.
IN_ANY_LANGUAGE = {*NAMES, "Rosie", "Leo", "Grumbo", "push", "ok", "xx", "ab"}
ACCENTED = dict(zip("aeiouAEIOU", "äéïöüÄÉÏÖÜ", strict=True))
# Constants are worded as they are imported, so each language needs a process of its own.
TOUR = """
import pathlib, sys
from boardgames import words
words.LOCALE = pathlib.Path(sys.argv[1])
words.speak(sys.argv[2])
from tests.ui import tour
tour.report(words.LOCALE)
"""


def stretched(english, room=10_000):
    """Each vowel is accented, and doubled while there is room. That adds about three tenths."""
    spare = iter(range(room - len(re.sub(PLACE, "", english))))

    def longer(found):
        return ACCENTED[found[1]] * (1 + (next(spare, None) is not None)) if found[1] else found[0]

    return re.sub(rf"{PLACE}|([aeiouAEIOU])", longer, english)


def pseudo_language():
    catalog = read(TEMPLATE)
    catalog.locale = "en"
    for message in catalog:
        if message.id and message.context != "letters in ASCII":
            english = forms(message.id)
            longer = [stretched(form, ROOM.get(english[0], 10_000)) for form in english]
            message.string = tuple(longer) if message.pluralizable else longer[0]
    return catalog


def words_in(text):
    return set(re.findall(WORD, re.sub(PLACE, " ", text)))


def strays(sentences, text, scrolls=False, besides=""):
    """The words in the text that belong to no sentence which it has whole.

    That finds a cut word, a sentence that has lost its end, and whatever was not translated. Where
    text scrolls, whole words are enough. A change of colour may part two words, or lie within one.
    """
    shown = words_in(text.replace(SEAM, "")) | words_in(text.replace(SEAM, " "))
    whole = (each for each in sentences if scrolls or each <= shown)
    known = IN_ANY_LANGUAGE.union(words_in(besides), *whole)
    return sorted(
        word.replace(SEAM, "")
        for word in words_in(text)
        if word.replace(SEAM, "") not in known and words_in(word.replace(SEAM, " ")) - known
    )


def kinds_of_screen():
    """The name of each class in the source that is built on `Page`."""
    bases = {
        node.name: {ast.unparse(base).partition("[")[0] for base in node.bases}
        for path in (PACKAGE / "ui").rglob("*.py")
        for node in ast.parse(path.read_bytes()).body
        if isinstance(node, ast.ClassDef)
    }
    kinds = {"Page"}
    while more := {name for name in bases if bases[name] & kinds} - kinds:
        kinds |= more
    return kinds


@pytest.mark.parametrize("code", LANGUAGES)
def test_every_screen_fits(tmp_path, code):
    catalog = pseudo_language() if code == "pseudo" else read(LOCALE / f"{code}.po")
    with (tmp_path / f"{code}.mo").open("wb") as file:
        write_mo(file, catalog)
    command = [sys.executable, "-c", TOUR, tmp_path, code]
    stops = json.loads(subprocess.check_output(command, cwd=PACKAGE.parents[1]))
    seen = {kind for stop in stops.values() for kind in stop.pop("kinds")}
    sentences = [words_in(form) for each in catalog if each.id for form in forms(each.string)]
    faults = [
        f"{name}: {found}\n{stop['text'].replace(SEAM, '')}"
        for name, stop in stops.items()
        if (found := strays(sentences, **stop))
    ]
    assert not faults, "\n".join(faults)
    assert kinds_of_screen() - seen == set(), "these need a walk in tests/ui/tour.py"


@pytest.mark.parametrize("code", LANGUAGES[:-1])
def test_no_word_of_a_lesson_is_wider_than_the_dungeon_s_panel(code):
    """The tour reads only the wordiest lesson, but any other may have a longer word."""
    messages = [
        message.string
        for message in read(LOCALE / f"{code}.po")
        if any(path.startswith("assets/fearsome/") for path, _ in message.locations)
    ]
    words = " ".join(messages).split()
    assert ([word for word in words if len(word) > NARROWEST], bool(words)) == ([], True)


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("Ada ist\ndran  Einstellungen", []),
        (f"Einstell{SEAM}ungen", []),
        (f"Einstellungen{SEAM}Ada ist dran", []),
        ("Einstellung", ["Einstellung"]),
        ("Einstell..", ["Einstell"]),
        ("Ada ist dranEinstellungen", ["dranEinstellungen", "ist"]),
        ("Ada ist", ["ist"]),
        ("Ada ist dran  Settings", ["Settings"]),
    ],
)
def test_cuts_and_english_are_recognised(text, found):
    assert strays([words_in("{name} ist dran"), words_in("Einstellungen")], text) == found


def test_the_pseudo_language_is_longer_and_keeps_the_places():
    assert stretched("{name} is out") == "{name} ïïs ööüüt"
    assert stretched("{name} is out", room=8) == "{name} ïïs öüt"
