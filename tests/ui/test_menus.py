import os
import re

import pytest

from boardgames.games.fearsome.monster import PARTS, MonsterDesign
from boardgames.games.registry import GAMES, game_named
from boardgames.storage import library
from boardgames.ui import places
from boardgames.ui.art.canvas import Canvas
from boardgames.ui.art.palette import BLACK, Graphics
from boardgames.ui.fearsome import portrait
from tests.support.driver import Driver
from tests.support.games import save, saves_in, session_of, whole_game, write


def test_set_up_choices_start_the_game_and_are_remembered(home):
    driver = Driver(home).click("Play Fearsome").press("down enter down enter down")
    driver.type("Dr. [b]Zoë").choose("Basic", "Experienced").click("build your own")
    driver.choose("Horned", "Bolted").press("down " * 5).type("Bob")
    session = driver.click("Done").click("Start the game").session
    assert session.names == ("Dr. [b]Zoë", "Player 2", "Player 3")
    assert session.setup.options["monster"] == MonsterDesign("Bob", head="bolted")
    again = Driver(home).click("Play Fearsome").press("enter").session
    assert (again.setup.players, again.setup.options) == (
        session.setup.players,
        session.setup.options,
    )
    assert again.view().building


def test_a_name_is_edited_as_anywhere_and_escape_keeps_it(home):
    driver = Driver(home).press("enter down").type("Adx").press("left delete home").type("Dr ")
    assert "Dr Ada " in driver.press("end a").text
    x, y = driver.find("Seat 1  Dr Ada")
    assert "Dr. Ada" in driver.click_at(x + len("Seat 1  Dr"), y).type(".").text
    assert "Dr. Ada" in driver.press("escape").click("Play Floaty").text
    assert "Ada" not in driver.press("down end ctrl+u").text


def test_escape_keeps_a_changed_seat(home):
    driver = Driver(home, save("fearsome")).press("@ up up").type("m").press("escape")
    assert "Adam: pick" in driver.text


@pytest.mark.parametrize(("keys", "first"), [("", 0), ("enter down enter", 1)])
def test_who_floated_last_starts(home, keys, first):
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


def test_end_reaches_the_last_of_a_thousand_games(home):
    for index in range(1000):
        path = write(home / f"{index}.json", save("fearsome", players=[f"P{index}", "Bo"]))
        os.utime(path, (1e9 - index, 1e9 - index))
    driver = Driver(home, places.SavedGames()).press("end")
    assert "1000 of 1000" in driver.text
    assert driver.press("enter").session.names[0] == "P999"


def test_the_list_offers_a_broken_game_as_a_copy(home):
    write(home / "broken.json", save("fearsome", ["1 I", "nonsense"]))
    driver = Driver(home).click("Saved games").press("enter")
    assert "move 2, 'nonsense', is illegal" in driver.words
    assert driver.click("Yes, carry on").session.moves() == ["1 I"]
    assert len(saves_in(home)) == 2


def test_the_scoreboard_shows_wins_and_head_to_head(home):
    write(home / "game.json", whole_game("floaty"))
    words = Driver(home).click("Scoreboard").words
    assert "Player Wins Games Bo 1 1 Ada 0 1" in words
    assert "Bo against Ada 1 to 0" in words


def test_settings_apply_at_once_and_are_remembered(home):
    driver = Driver(home).click("Settings").press("down down enter down enter")
    assert driver.text.isascii()
    assert Driver(home).text.isascii()


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)
def test_every_part_of_a_rulebook_opens_with_its_diagrams_drawn(home, game):
    driver, drawn = Driver(home, places.Rulebook(game)), 0
    for heading, _ in driver.app.screen.parts:
        assert heading in driver.words
        assert not re.search(r"```|\*\*|\| ?--|\. \. \. \.", driver.text)
        drawn += len(driver.app.screen.query("Picture"))
        driver.press("down")
    assert drawn >= 4


def test_every_monster_part_has_its_own_picture():
    def picture(design):
        canvas = Canvas(portrait.WIDTH, portrait.HEIGHT, BLACK, Graphics())
        portrait.paint_portrait(canvas, 0, 0, design)
        return repr(canvas.rows)

    for part, names in PARTS.items():
        assert len({picture(MonsterDesign(**{part: name})) for name in names}) == len(names) >= 5


def test_typing_after_a_click_replaces_a_name_that_nobody_chose(home):
    driver = Driver(home).click("Play Fearsome")
    x, y = driver.find("Seat 1  Player 1")
    driver.click_at(x + len("Seat 1  Player 1 "), y).type("Rosie")
    assert driver.click("Start the game").session.names == ("Rosie", "Player 2")


def test_a_ready_made_floor_takes_the_place_of_the_choice_of_floor(home):
    driver = Driver(home).click("Play Fearsome").choose("None", "Skid Row")
    assert "Basic" not in driver.text
    assert "Basic" in driver.choose("Skid Row", "None").text


def test_the_choice_of_floor_comes_back_when_the_chosen_floor_is_removed(home):
    laid = session_of(whole_game("experienced")).preset_moves()
    library.keep(home, game_named("fearsome"), "Ours", laid)
    driver = Driver(home).click("Play Fearsome").click("None").press("end enter")
    assert "Basic" not in driver.text
    assert "Basic" in driver.click("Remove").click("Yes, remove it").text
