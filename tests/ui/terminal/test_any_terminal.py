"""Every screen, under random input, in every kind of terminal and at awkward sizes."""

import random
import re
from itertools import pairwise, permutations
from unittest import mock

import pyte
import pytest
from rich.cells import cell_len
from rich.color import Color, ColorSystem
from textual.geometry import Size

from boardgames.games.players import letters
from boardgames.games.registry import all_games
from boardgames.ui import places
from boardgames.ui.art import palette
from boardgames.ui.play.board import BoardScreen
from boardgames.ui.services import THEMES
from boardgames.ui.widgets.picture import Picture
from tests.support.driver import Driver
from tests.support.games import advice_case, from_move, save, whole_game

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
    pieces = (
        "/##\\",
        "\\**/",
        "(+>)",
        "[++]",
        "~ ~",
        "\\1 /",
        "[2 ]",
        "2A",
        "--",
        "WW",
        "EXIT",
        "START",
    )
    assert [piece for piece in pieces if piece not in driver.text] == []
    assert {colours for line in driver.picture for _, colours in line} <= {(None, None), None}


def test_with_sixteen_colours_all_text_can_be_read_and_players_differ(home):
    driver = Driver(home, whole_game("seven", 80), colours=16)
    for line in driver.picture:
        for text, colours in line:
            if any(map(str.isalnum, text)):
                assert palette.contrast(*(each.number for each in colours)) >= 3, text
    assert len({palette.in_sixteen(each.bright) for each in palette.PLAYERS.values()}) == 7


@pytest.mark.parametrize(
    ("size", "square"),
    [
        ((80, 23), (4, 2)),
        ((120, 30), (4, 2)),
        ((130, 38), (7, 3)),
        ((170, 50), (9, 4)),
        ((480, 154), (9, 4)),
    ],
)
def test_the_board_grows_with_the_terminal_and_has_its_coordinates(home, size, square):
    driver = Driver(home, whole_game("seven", 80), size)
    geometry = driver.game_screen.query_one("Dungeon").geometry
    assert geometry[:2] == square
    for row in range(1, 11):
        line = driver.lines[geometry.cell(None, 0, row).upper]
        assert re.search(r"\d+", line)[0].startswith(str(row + 1))
    for column, letter in enumerate("bcdefghijkLmnop", 1):
        square = geometry.cell(None, column, max(0, column - 11))
        assert driver.lines[max(0, square.y - 1)][square.middle] == letter


@pytest.mark.parametrize("start", range(1, len(STARTS)))
def test_nothing_is_drawn_while_a_player_thinks(home, start):
    driver = Driver(home, STARTS[start]).wait(12)
    driver.press("" if isinstance(driver.app.screen, BoardScreen) else "enter").wait(30)
    driver.app.frames = []
    assert driver.wait(60).app.sent == ""


FLOATY, FEARSOME = all_games()
# Where to begin, the keys that lead on from there, and the screen that they must reach.
EVERY_SCREEN = {
    "menu": (None, "", "MenuScreen"),
    "set-up, under its kit": (places.SetUp(FEARSOME), "left enter", "KitScreen"),
    "seating": (places.SetUp(FLOATY), "", "SetupScreen"),
    "trail": (places.Lessons(FLOATY), "", "TrailScreen"),
    "puzzles": (places.Lessons(FEARSOME, puzzles=True), "", "PuzzleListScreen"),
    "lesson": (places.Lessons(FLOATY), "enter", "LessonScreen"),
    "saves": (places.SavedGames(), "", "SavesScreen"),
    "settings": (None, "right down right right enter", "SettingsScreen"),
    "family": (places.Family(), "", "FamilyScreen"),
    "curtain": (save("floaty"), "", "CurtainScreen"),
    "hiding, under its menu": (save("floaty"), "tab escape", "PauseDialog"),
    "pool's ending": (whole_game("floaty"), "", "EndingScreen"),
    "pool's replay": (whole_game("floaty"), "v end", "ReplayScreen"),
    "dungeon, under its seats": (whole_game("seven", 80), "tab @", "SeatsDialog"),
    "dungeon": (whole_game("seven", 80), "tab", "PlayScreen"),
    "legend": (whole_game("seven", 80), "? down", "HelpScreen"),
    "diagrams": (whole_game("seven", 80), "? pagedown" + " down" * 8, "HelpScreen"),
    "log": (whole_game("seven", 80), "l", "LogScreen"),
    "monster's steps": (whole_game("seven", 80), "m", "StepsScreen"),
    "dungeon's ending": (whole_game("experienced"), "", "EndingScreen"),
    "review": (from_move(advice_case("could-have-known"), 82), "a pause", "ReplayScreen"),
}


# Narrow and short, wide and tall, and too small.
EXTREMES = [(80, 23), (120, 40), (2, 1)]
# Boards are also laid out differently when a window is only wide or only tall.
BOARD_LAYOUTS = [*EXTREMES, (118, 23), (80, 28)]


def every_change_between(sizes):
    """A round trip that goes once from each size to each other. Their number must be a prime."""
    count = len(sizes)
    return [sizes[stride * n % count] for stride in range(1, count) for n in range(1, count + 1)]


def paint_at_passing_sizes(driver):
    """For one frame of a resize, a picture may have a size that no layout would give it."""
    for size in [Size(1, 1), Size(80, 1), Size(2, 30), Size(51, 20), Size(80, 20)]:
        for picture in driver.app.screen.query(Picture):
            with driver.app._context(), mock.patch.object(Picture, "size", size):
                rows = picture._painted().rows
            assert [len(row) for row in rows] == [size.width] * size.height


@pytest.mark.parametrize("name", EVERY_SCREEN)
def test_no_change_of_size_ends_the_program_or_changes_the_screen(home, name):
    start, keys, screen = EVERY_SCREEN[name]
    driver = Driver(home, start, EXTREMES[0])
    before = driver.press(keys).wait(2).text
    assert type(driver.app.screen).__name__ == screen
    sizes = BOARD_LAYOUTS if driver.app.screen.query("PlayArea") else EXTREMES
    trip = every_change_between(sizes)
    assert set(pairwise([sizes[0], *trip])) == set(permutations(sizes, 2))
    for size in trip:
        driver.resize(*size)
    assert driver.text == before
    paint_at_passing_sizes(driver)


@pytest.mark.parametrize("start", [None, save("floaty"), whole_game("experienced")])
def test_the_program_can_start_in_a_tiny_window(home, start):
    grown = Driver(home, start, (3, 2)).resize(80, 24)
    assert grown.wait(2).text == Driver(home, start).wait(2).text


@pytest.mark.parametrize("name", ["सुमन", "น้ำ", "علی\u200cرضا", "Jürgen", "Жора"])
def test_a_name_is_spelt_right_on_the_curtain_the_board_and_the_ending(home, name):
    players = {"players": [{"name": name}, {"name": "Bo"}]}
    curtain = Driver(home, save("floaty") | players)
    assert curtain.text.count(name) == 2
    assert f"{name}: hide" in curtain.press("tab").text
    ending = Driver(home, whole_game("basic") | players)
    assert f"{name} wins!" in ending.text
    assert {cell_len(line) for line in ending.lines} == {80}


def test_the_review_says_whom_each_of_its_charts_labels_stands_for(home):
    players = {"players": [{"name": "Жора"}, {"name": "Даша"}]}
    driver = Driver(home, from_move(whole_game("basic"), -6) | players).press("a").wait(2)
    for letter, name in zip(letters(driver.session.names), driver.session.names, strict=True):
        assert re.search(rf" {letter} {name} +\d+% ", driver.text)


def test_the_review_shows_its_progress_in_ascii(home, monkeypatch):
    # A quick machine would finish the whole review before its first report.
    monkeypatch.setattr("boardgames.ui.play.replay._SECONDS_BETWEEN_REPORTS", 0)
    driver = Driver(home, whole_game("floaty"), ascii=True)
    driver.app.job_seconds = 0.3
    panel = driver.press("a").wait(0.4).game_screen.query_one("ReviewPanel").region
    words = " ".join(line[panel.x :].strip() for line in driver.lines)
    assert re.search(r"Looking through the game: \d+%", words)


@pytest.mark.parametrize("theme", THEMES, ids=lambda theme: theme.name)
def test_a_picture_has_the_same_ground_as_the_widgets_round_it(theme):
    for ground in (theme.background, theme.variables["sand"]):
        sent = Color.parse(ground).downgrade(ColorSystem.EIGHT_BIT).number
        assert sent == palette.nearest(Color.parse(ground).triplet)


@pytest.mark.parametrize(
    ("game", "keys"),
    [
        ("fearsome", "5 left up enter pause 5 left enter pause tab f f"),
        ("floaty", "s right space down r space"),
    ],
)
def test_the_cells_that_are_sent_add_up_to_the_screen_with_wide_letters_too(home, game, keys):
    players = [{"name": "小明"}, {"name": "花子"}]
    driver = Driver(home, save(game, players=players)).press("tab pause" * (game == "floaty"))
    terminal = pyte.Screen(80, 24)
    stream = pyte.Stream(terminal)
    for key in keys.split():
        stream.feed(driver.press(key).app.sent.replace("\n", "\r\n"))
        driver.app.frames = []
        assert terminal.display == driver.lines
