"""The sprite sheets are data, so nothing but these tests checks their shape."""

import tomllib

import pytest

from boardgames.games.assets import ASSETS
from boardgames.games.fearsome.options import PARTS, MonsterDesign
from boardgames.games.players import FACES
from boardgames.ui.art.canvas import Canvas
from boardgames.ui.art.faces import Who, paint_face
from boardgames.ui.art.palette import PLAYERS, Graphics
from boardgames.ui.art.sheets import Sheet
from boardgames.ui.fearsome.portrait import DUNGEON_ART, paint_portrait

SHEETS = sorted((ASSETS / "sprites").iterdir())


@pytest.mark.parametrize("path", SHEETS, ids=lambda path: path.stem)
def test_every_sprite_is_a_rectangle_and_every_extra_belongs_to_one(path):
    tables, sprites = tomllib.loads(path.read_text("utf-8")), Sheet(path.stem).sprites
    for name, sprite in sprites.items():
        assert len({len(row) for row in sprite.art.split()}) == 1, name
    for table in ("glyphs", "letters", "tints"):
        assert set(tables.get(table, ())) <= set(sprites)
    assert all(16 <= ink <= 255 for ink in tables.get("inks", {}).values())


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


def test_every_face_looks_different():
    people = [Who("Ada", PLAYERS["gold"], face=face) for face in FACES]
    assert len({painted(paint_face, each, Graphics()) for each in people}) == len(FACES)
