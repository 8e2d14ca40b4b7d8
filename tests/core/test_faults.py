"""The engines' errors keep their sentence and their facts apart, for a translator."""

import ast
import copy
import pickle
from pathlib import Path
from string import Formatter

import pytest

from boardgames import core
from boardgames.core import fearsome, floaty
from boardgames.core.common import Fault, IllegalMove, Phrase


def refusal(engine, text):
    with pytest.raises(ValueError, match=r"\w") as raised:
        engine.move(engine.new_game(), engine.parse_move(text))
    return raised.value


def test_a_refusal_can_be_put_into_other_words():
    fault = refusal(fearsome, "5 IE")
    assert str(fault) == "You can't go east from p11: a wall is there."
    assert fault.template == "You can't go {direction} from {square}: {blocker} is there."
    assert fault.facts == {"direction": "east", "square": "p11", "blocker": "a wall"}
    assert [type(fact) for fact in fault.facts.values()] == [Phrase, str, Phrase]


def test_alternatives_stay_a_tuple():
    fault = refusal(fearsome, "2 I")
    assert str(fault) == "You have no 2 left to move in this round: move your 1 or 3 or 4 or 5."
    assert fault.facts == {"number": 2, "numbers": (1, 3, 4, 5)}


def test_braces_that_a_player_types_stay_text():
    assert str(refusal(floaty, "{text} {")).startswith("'{text} {' is not a square")
    assert str(IllegalMove("Ask {Ada}.")) == "Ask {Ada}."


@pytest.mark.parametrize(
    ("engine", "text"), [(fearsome, "5 IE"), (fearsome, "{0}"), (floaty, "place r1-o2, {")]
)
def test_a_fault_is_whole_after_pickling_and_copying(engine, text):
    fault = refusal(engine, text)
    for twin in pickle.loads(pickle.dumps(fault)), copy.deepcopy(fault):
        assert (type(twin), str(twin), vars(twin)) == (type(fault), str(fault), vars(fault))


def test_every_error_in_core_is_a_literal_sentence_with_a_fact_for_each_place():
    faults = {each.__name__ for each in (Fault, IllegalMove, *IllegalMove.__subclasses__())}
    sources = (path.read_text("utf-8") for path in Path(core.__file__).parent.rglob("*.py"))
    nodes = (node for source in sources for node in ast.walk(ast.parse(source)))
    calls = [(ast.unparse(node.func), node) for node in nodes if isinstance(node, ast.Call)]
    assert "ValueError" not in dict(calls)
    checked = 0
    for call in (call for name, call in calls if name in faults):
        if ast.unparse(call.args[0]) != "fault.template":
            sentence, given = ast.literal_eval(call.args[0]), {each.arg for each in call.keywords}
            places = {name for _, name, _, _ in Formatter().parse(sentence) if name}
            assert None in given or places <= given, sentence
            checked += 1
    assert checked > 50
