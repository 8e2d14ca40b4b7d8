"""The monster that the players put together, and the families' portraits."""

import pytest

from boardgames.games.fearsome.options import PARTS, MonsterDesign
from boardgames.games.players import COLOURS
from boardgames.ui.fearsome.figures import figure, portrait


@pytest.mark.parametrize("part", PARTS)
def test_every_part_of_the_monster_looks_different(part):
    portraits = [portrait(MonsterDesign(**{part: name})) for name in PARTS[part]]
    assert len({each.rows for each in portraits}) == len(portraits)
    assert len({each.letters for each in portraits}) == (1 if part == "colour" else len(portraits))


@pytest.mark.parametrize("size", ["small", "large"])
def test_every_family_has_a_shape_of_its_own(size):
    figures = [figure(colour, 223, size) for colour in COLOURS]
    assert len({each.silhouette(16) for each in figures}) == len(COLOURS)
    assert len({each.letters for each in figures}) == len(COLOURS)
