import os
import re

import pytest

from boardgames.games.fearsome.options import PARTS, MonsterDesign
from boardgames.games.registry import GAMES, game_named
from boardgames.session.seating import preset_moves
from boardgames.storage import library
from boardgames.ui import places
from boardgames.ui.art.canvas import Canvas
from boardgames.ui.art.palette import BLACK, Graphics
from boardgames.ui.fearsome import portrait
from tests.support.driver import Driver
from tests.support.games import save, saves_in, session_of, whole_game, write


def test_set_up_choices_start_the_game_and_are_remembered(home):
    driver = Driver(home).click("Play Fearsome").click("Add a")
    driver.click("Player 1").type("Dr. [b]Zoë")
    driver.choose("Basic floor", "Build it ourselves").click("build your own")
    driver.choose("Horned", "Bolted").press("down " * 5).type("Bob")
    session = driver.click("Done").press_play().session
    assert session.names == ("Dr. [b]Zoë", "Player 2", "Player 3")
    assert session.setup.options["monster"] == MonsterDesign("Bob", head="bolted")
    again = Driver(home).click("Play Fearsome").press("enter").session
    assert (again.setup.players, again.setup.options) == (
        session.setup.players,
        session.setup.options,
    )
    assert again.view().building


def test_a_name_is_edited_as_anywhere_and_escape_keeps_it(home):
    driver = Driver(home).press("enter up up").type("Adx").press("left delete home").type("Dr ")
    assert "Dr Ada " in driver.press("end a").text
    x, y = driver.find("Dr Ada")
    assert "Dr. Ada" in driver.click_at(x + len("Dr"), y).type(".").text
    assert "Dr. Ada" in driver.press("escape").click("Play Floaty").text
    assert driver.press("up up end ctrl+u").press_play().session.names[0] == "Player 1"


def test_escape_keeps_a_changed_seat(home):
    driver = Driver(home, save("fearsome")).press("@ up up end").type("m").press("escape")
    assert "Adam: pick" in driver.text


@pytest.mark.parametrize(("keys", "first"), [("", 0), ("enter down enter", 1)])
def test_who_floated_last_starts(home, keys, first):
    driver = Driver(home).press(f"enter down enter pause {keys} escape").press_play()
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
    assert "Player Wins Losses Games Bo 1 0 1 Ada 0 1 1 All games 1" in words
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
    x, y = driver.find("Player 1")
    driver.click_at(x + len("Player 1 "), y).type("Rosie")
    assert driver.press_play().session.names == ("Rosie", "Player 2")


def test_one_list_has_every_floor_and_the_preview_follows_it(home):
    driver = Driver(home).click("Play Fearsome")
    assert "()" not in driver.text
    assert "You lay the tiles" in driver.choose("Basic floor", "Build it ourselves").text
    assert driver.choose("Build it ourselves", "Skid Row").text.count("()") == 4
    assert "Remove" not in driver.text
    view = driver.press_play().session.view()
    assert (view.building, len(view.teleporters)) == (False, 4)


def test_the_basic_floor_comes_back_when_the_chosen_floor_is_removed(home):
    laid = preset_moves(session_of(whole_game("experienced")))
    library.keep(home, game_named("fearsome"), "Ours", laid)
    driver = Driver(home).click("Play Fearsome").click("Basic floor").press("end enter")
    assert "Basic" not in driver.text
    assert "Basic" in driver.click("Remove").click("Yes, remove it").text
    assert "Ours" not in driver.click("Basic floor").text


@pytest.mark.parametrize("saved", [0, 1])
def test_the_menu_is_drawn_once(home, saved):
    if saved:
        write(home / "game.json", whole_game("basic", 20))
    driver = Driver(home).wait()
    assert len(driver.app.frames) == 1
    assert ("Or just click" in driver.app.sent, "Continue" in driver.app.sent) == (True, saved)


def test_continue_offers_the_game_that_was_being_played_first(home):
    os.utime(write(home / "old.json", whole_game("basic", 20)), (1e9, 1e9))
    for number in range(3):
        write(home / f"{number}.json", save("floaty", id=number))
    assert Driver(home).wait().press("enter").session.move_count == 20
