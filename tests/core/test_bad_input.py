"""Whatever `parse_move` and `load` are given, only a short, printable ValueError comes out."""

import copy
from random import Random

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from boardgames.core import fearsome, floaty
from tests.core.floaty.diagrams import hidden, play
from tests.generators import dense_positions

FUZZ = settings(
    max_examples=200,
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
SAMPLES = {
    fearsome: [
        fearsome.dump(fearsome.new_game(experienced=True)),
        *(dense_positions.tokens_turn(Random(seed)) for seed in range(3)),
        *(dense_positions.monsters_turn(Random(seed)) for seed in range(3)),
    ],
    floaty: [
        floaty.dump(floaty.new_game()),
        floaty.dump(play(hidden(), "g1", "r1", "p6")),
        floaty.dump(play(hidden(second_chances=(2, 1)), "g1", "r1", "p6", "p6")),
    ],
}
STATES = {engine: list(map(engine.load, samples)) for engine, samples in SAMPLES.items()}
WORDS = [
    *["place", "red", "r", "w", "teal", "1", "4", "8", "10", "-", ",", "monster", "hit"],
    *["stone", "crystal", "pool-long", "teleporter-1"],
    *["N", "INW", "X", "c5", "a1", "p11", "outside", "1 hit", "Red 3-Red 5", " ", "\x1b[2J", "٣"],
]
TEXTS = st.text(max_size=12) | st.lists(st.sampled_from(WORDS), max_size=6).map(" ".join)
VALUES = st.recursive(
    st.sampled_from([None, True, False, *range(-1, 16), *WORDS]) | st.floats() | TEXTS,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(TEXTS, inner, max_size=2),
    max_leaves=4,
)
both_engines = pytest.mark.parametrize("engine", SAMPLES, ids=["fearsome", "floaty"])


def attempt(function, *arguments):
    try:
        return function(*arguments)
    except ValueError as error:
        message = str(error)
    assert 10 < len(message) < 400
    assert message.isprintable()
    return None


def slots(data):
    """Every container within some JSON data, with each of its keys."""
    for key in data if isinstance(data, dict) else range(len(data)):
        yield data, key
        if isinstance(data[key], dict | list):
            yield from slots(data[key])


@both_engines
@FUZZ
@given(text=TEXTS)
def test_any_text_is_refused_or_is_a_move_that_can_be_tried(engine, text):
    if move := attempt(engine.parse_move, text):
        assert engine.parse_move(str(move)) == move
        for state in STATES[engine]:
            attempt(engine.move, state, move)


@both_engines
@FUZZ
@given(seed=st.integers(), value=VALUES)
def test_a_damaged_position_is_refused_or_can_be_played_on(engine, seed, value):
    rng = Random(seed)
    for sample in SAMPLES[engine]:
        data = copy.deepcopy(sample)
        holder, key = rng.choice(list(slots(data)))
        donor, donor_key = rng.choice(list(slots(sample)))
        holder[key] = rng.choice([value, donor[donor_key]])
        if rng.random() < 0.2:
            del holder[key]
        if state := attempt(engine.load, data):
            assert engine.load(engine.dump(state)) == state
            if moves := engine.legal_moves(state):
                assert engine.move(state, rng.choice(moves)).events
            else:
                assert engine is floaty


@both_engines
def test_huge_text_is_refused(engine):
    # Work that grew with the square of the length would not finish.
    for head in "", "place ", "stone c", "monster ":
        for filler in "r", "1", " -", "r1,":
            assert attempt(engine.parse_move, head + filler * 200_000) is None


@both_engines
def test_huge_and_deeply_nested_values_are_refused_wherever_they_are(engine):
    lists, tuples, objects = [], (), {}
    for _ in range(5000):
        lists, tuples, objects = [lists], (tuples,), {"at": objects}
    monsters = [lists, tuples, objects, 10**5000, "x" * 10_000, b"x" * 10_000, ["r1"] * 10_000]
    data = copy.deepcopy(SAMPLES[engine][-1])
    for holder, key in list(slots(data)):
        sound = holder[key]
        for holder[key] in monsters:
            assert attempt(engine.load, data) is None
        holder[key] = sound
    assert engine.load(data) == STATES[engine][-1]
