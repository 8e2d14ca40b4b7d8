"""The monster that the players put together."""

import pytest

from boardgames.games.fearsome.options import PARTS, MonsterDesign
from boardgames.ui.art.canvas import Canvas
from boardgames.ui.art.palette import Graphics
from boardgames.ui.fearsome.portrait import DUNGEON_ART, paint_portrait


def painted(paint, what, graphics):
    canvas = Canvas(20, 10, 233, graphics)
    paint(canvas, 0, 0, what)
    return repr(canvas.rows)


@pytest.mark.parametrize("graphics", [Graphics(), Graphics(ascii=True)], ids=["pictures", "ascii"])
@pytest.mark.parametrize("part", ["head", "body", "arms", "legs"])
def test_every_part_of_the_monster_looks_different(part, graphics):
    designs = [MonsterDesign(**{part: name}) for name in PARTS[part]]
    assert len({painted(paint_portrait, each, graphics) for each in designs}) == len(designs)


def test_every_colour_of_the_monster_looks_different_and_every_head_has_a_crest():
    designs = [MonsterDesign(colour=name) for name in PARTS["colour"]]
    assert len({painted(paint_portrait, each, Graphics()) for each in designs}) == len(designs)
    assert {f"crest-{head}" for head in PARTS["head"]} <= set(DUNGEON_ART.sprites)
