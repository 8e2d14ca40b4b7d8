"""The rulebooks print on any terminal, and their pictures are what the engines do."""

import re
from pathlib import Path

import pytest

from boardgames.core import fearsome, floaty
from boardgames.core.fearsome import board
from boardgames.core.fearsome.box import Allowance
from boardgames.core.fearsome.monster import Hunt
from boardgames.core.floaty import pool

FOLDER = Path(__file__).parents[2] / "rulebooks"
FLOATY = (FOLDER / "floaty-fight.md").read_text(encoding="utf-8")
FEARSOME = (FOLDER / "fearsome-floors.md").read_text(encoding="utf-8")
ARROWS = dict(zip("^>v<", "NESW", strict=True))
STONES = {"#": "stone", "*": "crystal", "R": "turn-right", "U": "turn-back"}


def pictures(book):
    return [block.strip("\n").splitlines() for block in book.split("```")[1::2]]


def pieces(rows, left=4, top=3):
    """A picture's part of a position. Small ones lie mid-floor, clear of the walls."""
    found = {"tokens": [], "stones": {}, "pools": [], "teleporters": []}
    for row, cells in enumerate(rows, top):
        for column, cell in enumerate(cells, left):
            at = board.NAMES.get(board.square_at(column, row))
            if cell in ARROWS:
                found["monster"] = {"at": at, "facing": ARROWS[cell]}
            elif cell in STONES:
                found["stones"][at] = STONES[cell]
            elif cell == "~":
                found["pools"].append(at)
            elif cell[0] in "AB":
                token = {"seat": "AB".index(cell[0]), "shows": int(cell[1]), "at": at}
                found["tokens"].append(token | {"moved": False})
            elif cell != ".":
                tile = {"at": at, "pair": int(cell[0]), "arrow": ARROWS[cell[1]]}
                found["teleporters"].append(tile)
    return found


def position(lines, deadly_stones):
    opening = fearsome.dump(fearsome.new_game(3, deadly_stones=deadly_stones))
    given = opening | {"round": 8} | pieces(line.split() for line in lines)
    # A bystander outside gives even a picture without tokens somebody to move.
    given["tokens"].append({"seat": 2, "shows": 1, "at": "outside", "moved": False})
    given["turn"] = min(token["seat"] for token in given["tokens"])
    return fearsome.load(given)


def floor(scene):
    return scene.monster, scene.facing, scene.stones, scene.setting, [t[:3] for t in scene.tokens]


@pytest.mark.parametrize("book", [FLOATY, FEARSOME], ids=["floaty", "fearsome"])
def test_a_rulebook_is_narrow_plain_ascii(book):
    assert book.isascii()
    assert [line for line in book.splitlines() if len(line) > 72] == []
    assert not re.search(r"\]\(|http", book)


@pytest.mark.parametrize("book", [FLOATY, FEARSOME], ids=["floaty", "fearsome"])
def test_the_tables_line_up_as_plain_text_and_are_narrow(book):
    tables = [block.splitlines() for block in book.split("\n\n") if "|" in block]
    assert tables
    for rows in tables:
        (bars,) = {tuple(bar.start() for bar in re.finditer(r"\|", row)) for row in rows}
        assert bars[0] == 0
        assert bars[-1] < 60
        assert set(rows[1]) == set("|-")


def test_the_table_of_floor_tiles_is_what_the_box_holds():
    counts = re.findall(r"^\| [A-Z].*\| (\d) +\|$", FEARSOME, re.MULTILINE)
    unplaced = fearsome.dump(fearsome.new_game(experienced=True))["unplaced"]
    kinds = ("stone", "crystal", "turn-right", "turn-back", "teleporter", "pool-s", "pool-l")
    assert counts == [str(sum(tile.startswith(kind) for tile in unplaced)) for kind in kinds]


@pytest.mark.parametrize("picture", [each for each in pictures(FEARSOME) if "before" in each[0]])
def test_a_before_and_after_picture_is_what_the_engine_does(picture):
    caption, *lines = picture
    split, deadly = caption.index("after"), "without deadly stones" not in caption
    before = position([line[:split] for line in lines], deadly)
    if walk := re.search(r"A(\d) goes (.*)", caption):
        path = "".join(word[0] for word in walk[2].split())
        after = fearsome.move(before, fearsome.parse_move(walk[1] + path)).position
    else:
        hunt = Hunt(before.position)
        hunt.run(Allowance(int(re.search(r"(\d) step", caption)[1])))
        after = hunt.position_now()
    assert floor(after) == floor(position([line[split:] for line in lines], deadly).position)


def test_the_map_shows_the_basic_floor_and_its_wall_marks():
    lines = [line.ljust(44) for line in pictures(FEARSOME)[0][2:]]

    def sign(column, row):
        return lines[row + 1][8 + 2 * column]

    rows = [[sign(x, y) if board.is_floor(x, y) else "." for x in range(16)] for y in range(11)]
    opening = fearsome.dump(fearsome.new_game())
    drawn = pieces(rows, 0, 0)
    for part in ("monster", "stones", "pools"):
        assert drawn[part] == opening[part]
    for square in board.SQUARES:
        column, row = board.column_and_row(square)
        for direction, (across, down) in enumerate([(0, -1), (1, 0), (0, 1), (-1, 0)]):
            if board.NEXT[direction][square] == board.WALL:
                letter = board.wall_letter(square, direction)
                assert letter in "NPRT" or sign(column + across, row + down) == letter


def test_the_pictured_floaties_are_legal_and_give_the_pictured_answers():
    def squares(picture, signs):
        rows = [line.split()[1:7] for line in picture[1:]]
        cells = [(pool.square_at(x, y), rows[y][x]) for y in range(6) for x in range(6)]
        return [square for square, cell in cells if cell in signs]

    _, hiding, _, seeking = pictures(FLOATY)
    layout = floaty.parse_move("place r1, y1-g1, p1-p2, r3-r5, y4-b4")
    assert sum(layout.layout) == sum(1 << square for square in squares(hiding, "bdc"))
    state = floaty.move(floaty.move(floaty.new_game(), layout), layout)
    for square in squares(seeking, "xo"):
        (call,) = floaty.move(state, floaty.parse_move(pool.square_name(square))).events
        assert call.hit == (square in squares(seeking, "x"))
