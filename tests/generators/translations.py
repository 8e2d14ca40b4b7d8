"""Writes the template of every message, merges it into each translation, and compiles them.

python -m tests.generators.translations        after a sentence or a translation has changed
python -m tests.generators.translations fr     to begin a new language
"""

import ast
import json
import sys
from datetime import UTC, datetime
from itertools import takewhile

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_file
from babel.messages.pofile import read_po, write_po

from boardgames.words import WRITTEN_KEYS
from hatch_build import LOCALE, compile_translations

PACKAGE = LOCALE.parent
TEMPLATE = LOCALE / "boardgames.pot"
# Each marking function, and which of its arguments are messages.
KEYWORDS = {
    "gettext": (1,),
    "ngettext": (1, 2),
    "pgettext": ((1, "c"), 2),
    **dict.fromkeys(("Fault", "IllegalMove", "SecretFault", "Phrase"), (1,)),
}
# At 80x24 these labels cannot grow by a third, so translators are told how many letters fit beside
# the places. The fit test fills each of them to that length.
ROOM = {
    "Hide-and-seek in the pool, for two": 38,
    "Race past the monster, for 2 to 7": 38,
    "Player {number}": 7,
    "Settings": 11,
    "Scores": 7,
    "EXIT": 4,
    "Bell for a find or a catch": 30,
    "Language (from the menu on)": 28,
    "No second chances": 17,
    "Add a seat": 13,
    "Press Tab or click the green button, when only you can see.": 66,
    "Opened once since your last move. If that was you, all is well.": 78,
    "Pale water: where {floaty} fits": 25,
    "Chance of winning": 17,
    "Big moment {number} of {count}": 17,
}


def extracted():
    """Every message, with the names of its files. Line numbers would go stale with each edit."""
    # A date that never moves, so that the files change only when a message does.
    template = _catalog(creation_date=datetime(2026, 12, 30, tzinfo=UTC))
    for path in sorted(PACKAGE.rglob("*.py")) + sorted(PACKAGE.glob("assets/*/*.json")):
        place = [(path.relative_to(PACKAGE).as_posix(), None)]
        for message, comments, context in _messages_in(path):
            if room := ROOM.get(forms(message)[0]):
                comments = [*comments, f"There is room for {room} letters, besides any places."]
            added = template.add(message, None, place, auto_comments=comments, context=context)
            # Babel takes "{chance}% of" for a printf format.
            added.flags.discard("python-format")
    return template


def _catalog(**details):
    comment = "# The words of boardgames. .github/CONTRIBUTING.md says how to translate them."
    blank = dict.fromkeys(("msgid_bugs_address", "last_translator", "language_team"), "none")
    return Catalog(
        project="boardgames", version="1", header_comment=comment, fuzzy=False, **blank, **details
    )


def _messages_in(path):
    if path.suffix == ".py":
        return [each[1:] for each in extract_from_file(_marking_calls, path, KEYWORDS)]
    data = json.loads(path.read_bytes())
    if path.name == "floors.json":
        return [(name, ["The name of a floor."], None) for name in data]
    entries = data.items() if isinstance(data, dict) else ((each["id"], each) for each in data)
    return [
        (words, [f"The {key} of {name}."], None)
        for name, entry in entries
        for key, words in entry.items()
        if key in WRITTEN_KEYS and words
    ]


def _marking_calls(file, keywords, comment_tags, options):
    """An extraction method for Babel. Its own loses a plural where one call is inside another."""
    source = file.read().decode()
    lines = source.splitlines()
    calls = [node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call)]
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        name = getattr(call.func, "id", None) or getattr(call.func, "attr", None)
        if name in keywords and call.args and isinstance(call.args[0], ast.Constant):
            above = takewhile(lambda line: line.lstrip()[:1] == "#", lines[call.lineno - 2 :: -1])
            comment = " ".join(line.strip("# ") for line in reversed(list(above)))
            advice = comment.partition("Translators: ")[2]
            literals = [
                each.value if isinstance(each, ast.Constant) else None for each in call.args
            ]
            yield call.lineno, name, tuple(literals), [advice] if advice else []


def read(path):
    with path.open("rb") as file:
        return read_po(file, abort_invalid=True)


def write(path, catalog):
    for message in catalog:
        message.flags.discard("python-format")
    with path.open("wb") as file:
        write_po(file, catalog, 100, include_lineno=False, ignore_obsolete=True)


def main(new_languages):
    template = extracted()
    write(TEMPLATE, template)
    for path in sorted({*LOCALE.glob("*.po"), *(LOCALE / f"{code}.po" for code in new_languages)}):
        catalog = read(path) if path.exists() else _catalog(locale=path.stem)
        catalog.update(template)
        write(path, catalog)
        left = sum(not is_done(message) for message in catalog if message.id)
        print(f"{path.name}: {left} of {len(catalog)} messages are missing or fuzzy")
    compile_translations()


def forms(message_text):
    """The singular and the plurals of an id or a translation, as a tuple."""
    return tuple(message_text) if isinstance(message_text, tuple | list) else (message_text,)


def is_done(message):
    return all(forms(message.string)) and not message.fuzzy


if __name__ == "__main__":
    main(sys.argv[1:])
