from random import Random

import pytest

from boardgames.analysis.fearsome.chances import CAREFULLY, ROUGHLY, prospects
from boardgames.core import fearsome
from tests.core.fearsome.scenes import scene
from tests.generators import dense_positions


@pytest.mark.parametrize("care", [ROUGHLY, CAREFULLY._replace(playouts=2)])
@pytest.mark.parametrize("kind", ["tokens_turn", "monsters_turn", "last_steps"])
def test_any_position_has_chances_that_add_up_to_one_at_most(kind, care):
    rng = Random(5)
    for _ in range(15):
        position = fearsome.load(getattr(dense_positions, kind)(rng)).position
        found = prospects(position, care)
        assert len(found.chances) == position.setting.players
        assert min(found.chances) >= 0
        assert sum(found.chances) <= 1.0001
        assert prospects.__wrapped__(position, care) == found


@pytest.mark.parametrize(
    ("tokens", "escapes"),
    [
        ("0:6:b1 0:3:m9 1:3:a2", [0, 0, 1, 1]),
        ("0:6:b1 0:5:b2 0:3:m9 1:3:a2 1:4:a3 1:1:m8", [0, 1]),
    ],
)
def test_a_race_that_is_won_in_this_round_is_certain(tokens, escapes):
    state = scene(tokens, monster="h6 E", escapes=escapes, round=9)
    assert prospects(state.position, CAREFULLY).chances == (1, 0)


def test_at_the_last_draw_the_risks_are_the_tiles_shares():
    tokens, tiles = "0:3:n5:moved 1:4:a3:moved", ["5", "7", "8", "10"]
    state = scene(tokens, monster="h5 E", turn="monster", tiles=tiles, round=14, escapes=[1])
    found = prospects(state.position, ROUGHLY)
    assert found.risks == {state.position.tokens[0]: pytest.approx(3 / 4)}
    assert (found.dangers, found.chances) == (pytest.approx((3 / 4, 0)), (0, 1))


def test_playing_the_next_round_out_sees_a_race_that_is_decided():
    # Bo starts the next round, and is out before Ada, who is as near.
    tokens = "0:3:b1:moved 1:3:a2:moved"
    state = scene(
        tokens, monster="p8 N", turn="monster", escapes=[0, 0, 1, 1], round=9, tiles=["5"]
    )
    assert prospects(state.position, CAREFULLY).chances == pytest.approx((0, 1), abs=1e-6)
