"""The sprite sheets are data, so nothing but these tests checks their shape."""

import re
import subprocess
import sys

import pytest

from boardgames.games.players import FACES
from boardgames.ui.art.canvas import Canvas
from boardgames.ui.art.faces import Who, head, skin
from boardgames.ui.art.lettering import big_letters
from boardgames.ui.art.palette import PLAYERS, Graphics, in_sixteen
from boardgames.ui.art.sheets import FOLDER, Sheet

SHEETS = {path.stem: Sheet(path.stem) for path in sorted(FOLDER.glob("*.toml"))}


@pytest.mark.parametrize("name", SHEETS)
def test_every_sprite_is_a_rectangle_in_known_inks_and_every_extra_belongs_to_one(name):
    sheet = SHEETS[name]
    assert all(len(letter) == 1 and 16 <= ink <= 255 for letter, ink in sheet.inks.items())
    for key, art in sheet.table("sprites").items():
        assert len({len(row) for row in art.split()}) == 1, key
        assert set("".join(art.split())) <= {".", *sheet.inks}, key
        assert all(16 <= ink <= 255 for *_, ink in sheet.sprite(key).glyphs), key
    for table in ("glyphs", "letters", "tints"):
        assert set(sheet.table(table)) <= set(sheet.table("sprites"))


@pytest.mark.parametrize("name", [name for name in SHEETS if name[-1].isdigit()])
def test_each_size_has_the_same_names(name):
    kind = name.rpartition("-")[0]
    sizes = [each for key, each in SHEETS.items() if re.fullmatch(rf"{kind}-\d+", key)]
    every_name = {key for each in sizes for key in each.table("sprites")}
    if name == "pool-3":
        # Nobody calls into a pool this small, so it has no umbrellas, cursor or splashes.
        every_name = {key for key in every_name if re.fullmatch(r"ball|\w+-(across|down)", key)}
    assert len(sizes) > 1
    assert every_name <= set(SHEETS[name].table("sprites"))


def test_the_command_in_the_contributing_page_shows_a_sheet():
    command = [sys.executable, "-m", "boardgames.ui.art.show", "pool-6"]
    shown = subprocess.run(command, capture_output=True, encoding="utf-8", check=True).stdout
    assert "duck-across" in shown
    assert "▄" in shown


def pixels(canvas):
    lines = []
    for row in canvas.rows:
        lines.append([paper for _, _, paper, _ in row])
        lines.append([ink if char == "▄" else paper for char, ink, paper, _ in row])
    return lines


@pytest.mark.parametrize("x", [-9, -2, 0, 3, 9])
@pytest.mark.parametrize("y", [-9, -3, -2, 0, 1, 6, 9])
def test_a_sprite_lands_pixel_for_pixel_over_what_is_there_and_is_cut_at_the_edges(x, y):
    canvas, ball = Canvas(8, 4, 17, Graphics()), SHEETS["pool-6"].sprite("ball")
    canvas.block(1, 1, 5, 4, 22)
    canvas.put(x, y, ball)
    wanted = {(across, down): 22 for across in range(1, 6) for down in range(1, 5)}
    for down, row in enumerate(ball.rows, y):
        wanted |= {(across, down): each for across, each in enumerate(row, x) if each}
    assert pixels(canvas) == [[wanted.get((c, r), 17) for c in range(8)] for r in range(8)]


@pytest.mark.parametrize("size", [5, 10])
def test_accented_capitals_stand_on_the_line_and_an_unknown_one_is_not_guessed(size):
    assert big_letters("Größe", size=size).rows[-1][:2] == big_letters("G", size=size).rows[-1][:2]
    assert big_letters("Ö", size=size).height > big_letters("O", size=size).height == size
    assert big_letters("Маша", size=size) is None


@pytest.mark.parametrize("size", [6, 10, 16])
def test_every_face_looks_different(size):
    heads = [head(Who("Ada", PLAYERS["gold"], face=face), size) for face in FACES]
    assert len({each.rows for each in heads}) == len({each.letters for each in heads}) == len(FACES)


@pytest.mark.parametrize("face", FACES)
def test_no_face_is_black_or_red_in_sixteen_colours(face):
    assert in_sixteen(skin(Who("Ada", PLAYERS["gold"], face=face))) not in (0, 1, 9)
