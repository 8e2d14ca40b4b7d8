"""The template is fresh, and each translation of it is whole."""

import re
from string import Formatter

import pytest
from babel.messages.catalog import Message

from tests.generators.translations import LOCALE, ROOM, TEMPLATE, extracted, forms, is_done, read

RULEBOOKS = LOCALE.parents[2] / "rulebooks"
MEND = "run: python -m tests.generators.translations"


def keys(catalog):
    return {(message.context, forms(message.id)) for message in catalog if message.id}


def places(sentence):
    return {part[1:] for part in Formatter().parse(sentence) if part[1] is not None}


def has_other_places(message):
    """A plural's forms may spell the number out, so only there may `count` be left out."""
    wanted = set().union(*map(places, forms(message.id)))
    spared = {("count", "", None)} if message.pluralizable else set()
    needed = set.intersection(*map(places, forms(message.id))) - spared
    return not all(needed <= places(form) <= wanted | spared for form in forms(message.string))


@pytest.fixture(scope="module", params=sorted(LOCALE.glob("*.po")), ids=lambda path: path.stem)
def translation(request):
    return read(request.param)


def test_the_template_is_fresh():
    assert keys(read(TEMPLATE)) == keys(extracted()), MEND


def test_a_translation_has_the_template_s_messages(translation):
    assert keys(translation) == keys(read(TEMPLATE)), MEND


def test_no_german_message_is_missing_or_fuzzy():
    assert [each.id for each in read(LOCALE / "de.po") if each.id and not is_done(each)] == []


def test_a_translation_keeps_the_places(translation):
    done = [message for message in translation if message.id and is_done(message)]
    assert [message.id for message in done if has_other_places(message)] == []


def test_a_label_keeps_to_its_room(translation):
    labels = {form: room for key, room in ROOM.items() for form in forms(translation[key].string)}
    assert [each for each, room in labels.items() if len(re.sub(r"\{.*?\}", "", each)) > room] == []


def outline(path):
    """A rulebook's headings by their depth, its tables' rows, and the grids of its diagrams."""
    grid = r"(?<!\S)(?:[.~#^<>?][ ]+)+(?:[A-Z][1-6]|[.~#^<>?])(?!\S)"
    return re.findall(rf"^#+ |^\||^```|{grid}", path.read_text("utf-8"), re.MULTILINE)


@pytest.mark.parametrize("path", sorted(RULEBOOKS.glob("*/*.md")), ids=lambda path: path.stem)
def test_a_translated_rulebook_has_the_same_sections_and_diagrams(path):
    assert outline(path) == outline(RULEBOOKS / path.name)


@pytest.mark.parametrize(
    ("english", "german", "differs"),
    [
        ("{name} wins", "{name} gewinnt", False),
        ("{name} wins", "{Name} gewinnt", True),
        ("{name} wins", "Gewonnen", True),
        ("{chance:.0%}", "{chance}", True),
        (("{count} hit", "{count} hits"), ("Ein Treffer", "{count} Treffer"), False),
        (("{name} hit", "{name} hits"), ("{name} trifft", "Treffer"), True),
    ],
)
def test_other_places_are_recognised(english, german, differs):
    assert has_other_places(Message(english, german)) == differs
