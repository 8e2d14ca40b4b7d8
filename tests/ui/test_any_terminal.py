"""Every screen, under random input, in every kind of terminal and at awkward sizes."""

import random

import pytest
from rich.cells import cell_len

from boardgames.ui.art import palette
from boardgames.ui.screens.board import BoardScreen
from tests.support.driver import Driver
from tests.support.games import save, whole_game

TERMINALS = [{}, {"ascii": True, "colours": 16}, {"colours": 0}]
SIZES = [(80, 24)] * 4 + [(80, 23), (81, 25), (120, 30), (200, 24), (80, 60), (20, 5), (1, 1)]
KEYS = "enter enter enter up down left left right tab backspace space escape delete pause pause"
KEYS += " 1 2 3 4 5 6 r o s c f m v g l w e n p ! ? . / = < > @ + home end pagedown é 名 ["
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


def use_at_random(driver, rng, inputs):
    for _ in range(inputs):
        chance, spot = rng.random(), [rng.randrange(length) for length in driver.size]
        if chance < 0.05:
            driver.resize(*rng.choice(SIZES))
        elif chance < 0.25:
            driver.click_at(*spot, rng.choice((1, 2)))
        elif chance < 0.3:
            driver.drag(spot, [rng.randrange(length) for length in driver.size])
        else:
            driver.press(rng.choice(KEYS.split()))
        if not driver.app.is_running or driver.app.return_code is not None:
            return
        lines = driver.lines
        assert {cell_len(line) for line in lines} == {driver.size[0]}
        assert all(line.isprintable() for line in lines)
        assert not driver.app.graphics.ascii or all(line.isascii() for line in lines)


@pytest.mark.parametrize("terminal", range(len(TERMINALS)))
@pytest.mark.parametrize("start", range(len(STARTS)))
def test_random_input_never_breaks_a_frame(home, start, terminal):
    driver = Driver(home, STARTS[start], speed="fast", **TERMINALS[terminal])
    use_at_random(driver, random.Random(f"{start} {terminal}"), 80)


def test_without_colour_every_piece_has_its_own_letters(home):
    driver = Driver(home, whole_game("experienced", 66), colours=0)
    pieces = ("/##\\", "\\**/", "TURN", "BACK", "~~", "WARP", "Ada", "z", "WWWW", "EXIT", "START")
    assert [piece for piece in pieces if piece not in driver.text] == []
    assert {colours for line in driver.picture for _, colours in line} <= {(None, None), None}


def test_with_sixteen_colours_all_text_can_be_read_and_players_differ(home):
    driver = Driver(home, whole_game("seven", 80), colours=16)
    for line in driver.picture:
        for text, colours in line:
            if any(map(str.isalnum, text)):
                assert palette.contrast(*(each.number for each in colours)) >= 3, text
    assert len({palette.in_sixteen(each.bright) for each in palette.PLAYERS.values()}) == 7


@pytest.mark.parametrize("size", [(80, 23), (120, 30), (160, 48), (200, 60), (480, 154)])
def test_the_board_grows_with_the_terminal_and_has_its_coordinates(home, size):
    driver = Driver(home, whole_game("seven", 80), size)
    assert driver.game_screen.query_one("Dungeon").size.area > size[0] * size[1] / 2
    assert {line[:2].strip() for line in driver.lines} >= {str(row) for row in range(1, 12)}
    assert set(driver.lines[0]) >= set("abcdefghijkLmnop")


@pytest.mark.parametrize("start", range(1, len(STARTS)))
def test_nothing_is_drawn_while_a_player_thinks(home, start):
    driver = Driver(home, STARTS[start]).wait(12)
    driver.press("" if isinstance(driver.app.screen, BoardScreen) else "enter").wait(12)
    driver.app.sent = ""
    assert driver.wait(60).app.sent == ""
