"""Every sentence that a player reads can be translated as a whole."""

import ast
import re
from pathlib import Path
from string import Formatter

import pytest

import boardgames
from boardgames.words import gettext, listed, ngettext, one_of, paragraph

SOURCE = Path(boardgames.__file__).parent
# The engines' errors are English by promise, and so is the command line's own help.
MARKED_ROOMS = ("games", "session", "storage", "ui", "plain")
MARKINGS = ("gettext", "ngettext", "pgettext")
PROSE = re.compile(r"(^|[.!?:] )[A-Z][a-z']*,? [a-z']+,? [a-z']+")


def is_prose(value):
    return isinstance(value, str) and PROSE.search(value)


def is_marking(node):
    return isinstance(node, ast.Call) and ast.unparse(node.func) in MARKINGS


def faults_in(text):
    tree = ast.parse(text)
    excused = {id(node.value) for node in ast.walk(tree) if isinstance(node, ast.Expr)}
    for node in ast.walk(tree):
        if isinstance(node, ast.Call) and ast.unparse(node.func) in ("Phrase", "SecretFault"):
            excused.add(id(node.args[0]))
        elif is_marking(node):
            is_plural = node.func.id == "ngettext"
            sentences = node.args[:2]
            excused |= set(map(id, sentences))
            if not all(isinstance(each, ast.Constant) for each in sentences):
                yield "not a literal", node.lineno
                continue
            places = {part[1] for each in sentences for part in Formatter().parse(each.value)}
            facts = {each.arg for each in node.keywords}
            unfilled = places - facts - {None, "count" if is_plural else None}
            if None not in facts and (unfilled or facts - places):
                yield "places and facts differ", node.lineno
        elif isinstance(node, ast.Attribute | ast.Subscript) and is_marking(node.value):
            yield "cut or changed", node.lineno
        elif isinstance(node, ast.Compare) and any(map(is_marking, (node.left, *node.comparators))):
            yield "compared", node.lineno
        elif isinstance(node, ast.Constant) and id(node) not in excused and is_prose(node.value):
            yield "not marked", node.lineno


@pytest.mark.parametrize(
    ("line", "fault"),
    [
        ('x = gettext(f"Hello {name}")', "not a literal"),
        ('x = gettext("Hello {name}", who=name)', "places and facts differ"),
        ('x = gettext("Hello").lower()', "cut or changed"),
        ('x = name == gettext("You")', "compared"),
        ('x = "It is your turn."', "not marked"),
    ],
)
def test_each_fault_is_recognised(line, fault):
    assert list(faults_in(line)) == [(fault, 1)]


def test_a_name_with_braces_stays_text():
    assert gettext("{name} wins!", name="{count}") == "{count} wins!"


def test_counts_lists_and_paragraphs():
    tokens = [ngettext("{count} token", "{count} tokens", count) for count in (0, 1, 2)]
    assert tokens == ["0 tokens", "1 token", "2 tokens"]
    assert (listed("A"), listed("ABC"), one_of("AB")) == ("A", "A, B and C", "A or B")
    assert paragraph("One.", "", "Two.") == "One. Two."


def test_the_source_has_none_of_those_faults():
    paths = [path for room in MARKED_ROOMS for path in sorted((SOURCE / room).rglob("*.py"))]
    faults = [
        f"{path.relative_to(SOURCE)}:{line}: {fault}"
        for path in paths
        for fault, line in faults_in(path.read_text("utf-8"))
    ]
    assert (faults, len(paths) > 100) == ([], True)
