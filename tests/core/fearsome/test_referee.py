"""A quick sample of the comparison with the naive referee."""

import pytest

from tests.core.fearsome.comparison import compare_many


@pytest.mark.parametrize(
    ("kind", "count"), [("monster", 500), ("endgames", 40), ("tokens", 50), ("placing", 2)]
)
def test_the_engine_agrees_with_the_referee_on_crowded_floors(kind, count):
    moves = compare_many(kind, count, seed=0)
    assert min(moves["listed"], moves["accepted"], moves["refused"]) >= count // 2
