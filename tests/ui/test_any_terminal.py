"""Every page, under random input, in every look and at awkward sizes."""

import random
import unicodedata

import pytest
from rich.cells import cell_len

from boardgames.ui import chrome
from boardgames.ui.drawing.canvas import SYMBOLS
from boardgames.ui.drawing.palette import Look
from boardgames.ui.surface import segments
from tests.support.driver import Driver, lines_of
from tests.support.games import save, whole_game

LOOKS = [Look(), Look(art=False, ascii=True), Look(art=False, colour=False)]
SIZES = [(80, 24)] * 6 + [(81, 25), (120, 36), (200, 24), (80, 60), (20, 5), (1, 1)]
KEYS = "enter enter enter up down left left right tab backspace space escape delete pause pause"
KEYS += " 1 2 3 4 5 6 r o s c f m v ! ? . / = < > @ + home end pagedown é 名 ["
ODD_NAMES = ["[/]Ada[", "名" * 25, "\x1b]0;x\x07e\u0301", "🦆\ufe0f", "Ada", "Ada", "W" * 99]


def with_odd_names(data):
    return data | {"players": [{"name": name} for name in ODD_NAMES[: len(data["players"])]]}


STARTS = [
    None,
    with_odd_names(save("floaty", options={"size": 7})),
    with_odd_names(whole_game("big", -3)),
    with_odd_names(whole_game("seven", 80)),
    with_odd_names(whole_game("experienced", 14)),
    with_odd_names(whole_game("experienced", -2)),
]


@pytest.mark.parametrize("look", range(len(LOOKS)))
@pytest.mark.parametrize("start", range(len(STARTS)))
def test_random_input_never_breaks_a_frame(home, start, look):
    rng = random.Random(f"{start} {look}")
    driver = Driver(home, STARTS[start], look=LOOKS[look], speed="fast")
    for _ in range(150):
        chance = rng.random()
        if chance < 0.05:
            driver.resize(*rng.choice(SIZES))
        elif chance < 0.3:
            spots = [spot.area for spot in driver.canvas.hotspots] or [chrome.stage(driver.canvas)]
            x, row, width, height = rng.choice(spots)
            x, row = x + int(rng.random() * width), row + int(rng.random() * height)
            driver.shell.hover(x, row)
            driver.click_at(x, row, rng.choice((1, 2)))
        else:
            driver.press(rng.choice(KEYS.split()))
        lines = lines_of(driver.canvas)
        assert {cell_len(line) for line in lines} == {driver.size[0]}
        assert all(line.isprintable() for line in lines)
        assert not LOOKS[look].ascii or all(line.isascii() for line in lines)
        bar = [each for each in driver.shell.page.commands() if not each.in_menu]
        if driver.size == (80, 24) and "Arrows choose" not in lines[-1]:
            assert all(command.label in lines[-1] for command in bar)


def test_no_glyph_has_an_ambiguous_width():
    assert {unicodedata.east_asian_width(glyph) for glyph in SYMBOLS} == {"N"}


def test_without_colour_every_piece_has_its_own_letters(home):
    driver = Driver(home, whole_game("experienced", 66), look=LOOKS[2])
    board = "\n".join(line[:54] for line in driver.text.splitlines())
    pieces = (
        "[#]",
        "<*>",
        "(R)",
        "(U)",
        " ~ ",
        "@1▾",
        "@1▴",
        "@2▸",
        "A2",
        "B4✓",
        "O▴O",
        "OUT",
        "IN",
    )
    assert [piece for piece in pieces if piece not in board] == []
    styles = [each.style for row in range(24) for each in segments(driver.canvas, row)]
    assert all(style.color.is_default and style.bgcolor.is_default for style in styles)


@pytest.mark.parametrize("size", [(80, 24), (120, 36), (160, 48), (200, 60), (480, 154)])
def test_the_board_grows_with_the_terminal(home, size):
    (board, *_) = Driver(home, whole_game("seven", 80), size).canvas.hotspots
    assert board.area.width * board.area.height > size[0] * size[1] / 2


@pytest.mark.parametrize("start", range(len(STARTS)))
def test_nothing_is_scheduled_while_a_player_thinks(home, start):
    assert Driver(home, STARTS[start]).wait(10).shell.seconds_to_wait() is None
