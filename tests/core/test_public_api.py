"""The names and signatures that programs rely on. These may grow, but never change."""

import inspect

import pytest

from boardgames.core import fearsome, floaty

SHARED = {
    "IllegalMove": None,
    "Move": None,
    "State": None,
    "dump": "state",
    "legal_moves": "state",
    "load": "data",
    "move": "state, move",
    "parse_move": "text",
}
PROMISED = {
    floaty: SHARED
    | {
        "View": None,
        "bot_move": "view, level, rng",
        "new_game": "size=6, first=0, corners_may_touch=False, second_chances=(0, 0)",
        "random_layout": "state, rng",
        "view": "state, seat",
    },
    fearsome: SHARED
    | {
        "bot_move": "state, level, rng",
        "drawable": "state",
        "forecast": "state",
        "new_game": "players=2, first=0, experienced=False, three_hits=False, deadly_stones=True",
    },
}
pytestmark = pytest.mark.parametrize("engine", PROMISED, ids=["floaty", "fearsome"])


def parameters(value):
    if not inspect.isfunction(value):
        return None
    listed = inspect.signature(value).parameters.values()
    assert all(each.kind is each.POSITIONAL_OR_KEYWORD for each in listed)
    return ", ".join(str(each.replace(annotation=each.empty)) for each in listed)


def test_the_public_names_and_their_parameters(engine):
    assert {name: parameters(getattr(engine, name)) for name in engine.__all__} == PROMISED[engine]


def test_an_illegal_move_is_a_value_error(engine):
    assert issubclass(engine.IllegalMove, ValueError)


def test_a_state_is_an_immutable_value(engine):
    state = engine.new_game()
    assert isinstance(state, engine.State)
    assert len({state, engine.new_game(), engine.new_game(first=1)}) == 2
    assert state not in (engine.new_game(first=1), engine.dump(state))
    for name in "turn", "result", "events", "position", "anything":
        with pytest.raises(AttributeError):
            setattr(state, name, None)


def test_a_dump_shares_nothing_with_its_state(engine):
    state = engine.new_game()
    for value in engine.dump(state).values():
        if isinstance(value, list | dict):
            value.clear()
    assert engine.load(engine.dump(state)) == engine.new_game()
