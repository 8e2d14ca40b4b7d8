import os

import pytest

from boardgames import challenges
from boardgames.session.looks import PARTS, Looks
from boardgames.ui.coach import Coach
from boardgames.ui.drawing import monsters
from tests.support.driver import Driver
from tests.support.games import save, saves_in, whole_game, write

SERIES = {
    "floaty": challenges.lessons("floaty"),
    "fearsome": challenges.lessons("fearsome"),
    "puzzles": challenges.puzzles(),
}
STEPS = {"N": "up", "E": "right", "S": "down", "W": "left", "I": "left", "X": "left", "-": "enter"}


def test_set_up_choices_start_the_game_and_are_remembered(home):
    driver = Driver(home).click("Play Fearsome").press("down right down").type("Dr. [b]Zoë")
    driver.click("Basic").click("build your own").press("right down down down down down").type(
        "Bob"
    )
    session = driver.click("Done").click("Start the game").session
    assert session.names == ("Dr. [b]Zoë", "Player 2", "Player 3")
    assert session.setup.monster == Looks("Bob", head="bolted")
    again = Driver(home).click("Play Fearsome").press("enter").session
    assert (again.players, again.setup.monster) == (session.players, session.setup.monster)
    assert again.position.round == 0


@pytest.mark.parametrize(
    ("keys", "first"), [("", 0), ("down right", 1), ("right right", 1), ("right", 0)]
)
def test_who_floated_last_starts_or_else_the_younger(home, keys, first):
    driver = Driver(home).press(f"enter down down down {keys}").click("Start the game")
    assert driver.session.dump()["first"] == first


def test_continue_is_found_behind_newer_finished_and_bad_files(home):
    os.utime(write(home / "old.json", whole_game("basic", 20)), (1e9, 1e9))
    for index in range(5):
        write(home / f"{index}.json", whole_game("floaty"))
    (home / "bad.json").write_text("{")
    driver = Driver(home).wait()
    assert "Continue  Fearsome Floors  Ada and Bo (round 3, 2001-09-" in driver.text
    assert len(driver.click("Continue").session.moves()) == 20


def test_a_game_is_removed_only_after_a_deliberate_yes(home):
    write(home / "game.json", whole_game("basic", 20))
    driver = Driver(home).click("Saved games").press("delete enter")
    assert len(saves_in(home)) == 1
    assert "No saved games yet" in driver.click("Remove").click("Yes, remove it").text
    assert saves_in(home) == []
    assert "Continue" not in driver.press("escape").wait().text


def test_the_list_offers_a_broken_game_as_a_copy(home):
    write(home / "broken.json", save("fearsome", ["1 I", "nonsense"]))
    driver = Driver(home).click("Saved games").press("enter")
    assert "move 2, 'nonsense', is illegal" in driver.words
    assert driver.click("Carry on from").session.moves() == ["1 I"]
    assert len(saves_in(home)) == 2


def test_the_scoreboard_shows_wins_and_head_to_head(home):
    write(home / "game.json", whole_game("floaty"))
    text = Driver(home).click("Scoreboard").text
    assert "Bo: 1 win in 1 game" in text
    assert "Bo against Ada: 1 to 0" in text


def test_settings_apply_at_once_and_are_remembered(home):
    assert Driver(home).click("Settings").press("down down enter").text.isascii()
    assert Driver(home).text.isascii()


def test_every_monster_part_has_its_own_picture_and_joins_up():
    for part, names in PARTS.items():
        portraits = {monsters.portrait(Looks(**{part: name}), 1) for name in names}
        assert len(portraits) == len(names) >= 5
        assert all({row for row, _, _ in each} == set(range(monsters.HEIGHT)) for each in portraits)


def begin(home, series, index):
    driver = Driver(home, speed="off")
    Coach(driver.shell, SERIES[series], index).begin()
    return driver.wait()


@pytest.mark.parametrize(
    ("series", "index"),
    [(name, index) for name, each in SERIES.items() for index in range(len(each))],
)
def test_every_lesson_and_puzzle_is_played_through_the_screens(home, series, index):
    driver, challenge = begin(home, series, index), SERIES[series][index]
    assert all(word in driver.text for word in challenge.text.split())
    for move in challenge.solution:
        if series != "floaty":
            driver.press(" ".join([move[0], *(STEPS[step] for step in move[2:])]))
        elif not move.startswith("place"):
            driver.type(move)
        driver.press("pause enter")
    if "draw the tile" in driver.text:
        driver.press("pause enter")
    assert "Well done!" in driver.text
    assert challenge.success in driver.words
    assert Driver(home).shell.settings.is_solved(challenge.id)
    assert saves_in(home) == []


def test_a_wrong_try_offers_another_and_show_me_earns_no_tick(home):
    driver, puzzle = begin(home, "puzzles", 0), SERIES["puzzles"][0]
    assert puzzle.hint in driver.press("!").words
    assert "Not quite" in driver.press("enter enter pause enter pause enter").text
    assert "That is how" in driver.click("Show me").wait(5).text
    assert not driver.shell.settings.is_solved(puzzle.id)
    assert "pick a token" in driver.press("enter").text
