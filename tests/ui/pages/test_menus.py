import os
import re
import subprocess
import sys
from itertools import product

import pytest
from textual.geometry import Size

from boardgames.games.fearsome.options import MonsterDesign
from boardgames.games.registry import all_games, game_named
from boardgames.session.new_games import preset_moves
from boardgames.storage import library
from boardgames.ui import places
from boardgames.ui.pages.menu import plan_for
from tests.support.driver import Driver
from tests.support.games import save, saves_in, session_of, whole_game, write


def test_set_up_choices_start_the_game_and_are_remembered(home):
    driver = Driver(home).click("Play Fearsome").click("Add a seat")
    driver.click("Player 1").type("Dr. [b]Zoë")
    driver.click("House").choose("Basic floor", "Build it ourselves").press("escape escape").click(
        "The monster"
    )
    driver.click("Horned").click("Grumbo").type("Bob")
    session = driver.click("Done").press_play().session
    assert session.names == ("Dr. [b]Zoë", "Player 2", "Player 3")
    assert session.setup.options["monster"] == MonsterDesign("Bob", head="bolted")
    again = Driver(home, places.SetUp(game_named("fearsome"))).press("enter").session
    assert (again.setup.players, again.setup.options) == (
        session.setup.players,
        session.setup.options,
    )
    assert again.view().building


def test_a_name_is_edited_as_anywhere_and_escape_keeps_it(home):
    driver = Driver(home).press("enter").click("Player 1")
    driver.type("Adx").press("left delete home").type("Dr ")
    assert "Dr Ada " in driver.press("end a").text
    x, y = driver.find("Dr Ada")
    assert "Dr. Ada" in driver.click_at(x + len("Dr"), y).type(".").text
    assert "Dr. Ada" in driver.press("escape").click("Play Floaty").text
    assert driver.click("Dr. Ada").press("end ctrl+u").press_play().session.names[0] == "Player 1"


def test_escape_keeps_a_changed_seat(home):
    driver = Driver(home, save("fearsome")).press("@").click_on("NameInput")
    assert "Adam: pick" in driver.press("end m escape").text


@pytest.mark.parametrize(("keys", "first"), [("", 0), ("enter", 1), ("enter enter", 0)])
def test_who_floated_last_starts(home, keys, first):
    driver = Driver(home).press("enter").click("House").press(f"{keys} escape").press_play()
    assert driver.session.dump()["first"] == first


def test_continue_is_found_behind_newer_finished_and_bad_files(home):
    os.utime(write(home / "old.json", whole_game("basic", 20)), (1e9, 1e9))
    for index in range(5):
        write(home / f"{index}.json", whole_game("floaty"))
    (home / "bad.json").write_text("{")
    driver = Driver(home).wait()
    assert driver.app.screen.query_one(".-next").value.path.name == "old.json"
    assert len(driver.click("Continue").session.moves()) == 20


def test_a_game_is_removed_only_after_a_deliberate_yes(home):
    write(home / "game.json", whole_game("basic", 20))
    driver = Driver(home).click("Saves").press("delete enter")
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
    driver = Driver(home).click("Saves").press("enter")
    assert "move 2, 'nonsense', is illegal" in driver.words
    assert driver.click("Yes, carry on").session.moves() == ["1 I"]
    assert len(saves_in(home)) == 2


def test_a_saved_game_is_chosen_by_one_click_and_opened_by_another(home):
    for index, name in enumerate(("Cleo", "Dan")):
        path = write(home / f"{index}.json", save("fearsome", players=[name, "Bo"]))
        os.utime(path, (1e9 - index, 1e9 - index))
    driver = Driver(home, places.SavedGames()).click("Dan")
    assert "2 of 2" in driver.text
    assert driver.click("Dan").session.names[0] == "Dan"


def test_shift_tab_goes_back_through_the_controls_of_a_page(home):
    driver = Driver(home)
    forwards = [driver.press("tab").app.focused for _ in range(3)]
    backwards = [driver.press("shift+tab").app.focused for _ in range(2)]
    assert backwards == forwards[-2::-1]


def test_settings_apply_at_once_and_are_remembered(home):
    driver = Driver(home).click("Settings").click("ASCII only")
    assert driver.text.isascii()
    assert Driver(home).text.isascii()


@pytest.mark.parametrize("game", all_games(), ids=lambda game: game.name)
def test_every_part_of_a_rulebook_opens_with_its_diagrams_drawn(home, game):
    driver, drawn = Driver(home, places.Rulebook(game)), 0
    for heading, _ in driver.app.screen.parts:
        assert heading in driver.words
        assert not re.search(r"```|\*\*|\| ?--|\. \. \. \.", driver.text)
        drawn += len(driver.app.screen.query("VerticalScroll Picture"))
        driver.press("down")
    assert drawn >= 4


def test_typing_after_a_click_replaces_a_name_that_nobody_chose(home):
    driver = Driver(home).click("Play Fearsome")
    x, y = driver.find("Player 1")
    driver.click_at(x + len("Player 1 "), y).type("Rosie")
    assert driver.press_play().session.names == ("Rosie", "Player 2")


def test_one_list_has_every_floor_and_the_preview_follows_it(home):
    driver = Driver(home).click("Play Fearsome").click("House").click("Basic floor")
    basic, region = driver.strips, driver.app.screen.query_one("Figure").region
    chosen = driver.click("Skid Row").strips
    assert [each.crop(region.x) for each in basic] != [each.crop(region.x) for each in chosen]
    assert "Remove" not in driver.text
    assert "The floor is Skid Row." in driver.click("Done").click("Done").text
    view = driver.press_play().session.view()
    assert (view.building, len(view.teleporters)) == (False, 4)


def test_the_basic_floor_comes_back_when_the_chosen_floor_is_removed(home):
    laid = preset_moves(session_of(whole_game("experienced")))
    library.keep(home, game_named("fearsome"), "Ours", laid)
    driver = (
        Driver(home).click("Play Fearsome").click("House").click("Basic floor").press("end escape")
    )
    assert "Basic" not in driver.text
    assert "Ours" not in driver.click("Ours").click("Remove").click("Yes, remove it").text
    assert "Basic floor" in driver.click("Done").text
    assert library.presets(home, game_named("fearsome"))[-1].shipped


@pytest.mark.parametrize("saved", [0, 1])
def test_the_menu_is_drawn_once(home, saved):
    if saved:
        write(home / "game.json", whole_game("basic", 20))
    driver = Driver(home).wait()
    assert len(driver.app.frames) == 1
    assert ("Play Floaty" in driver.app.sent, "Continue" in driver.app.sent) == (True, saved)


def test_continue_offers_the_game_that_was_being_played_first(home):
    os.utime(write(home / "old.json", whole_game("basic", 20)), (1e9, 1e9))
    for number in range(3):
        write(home / f"{number}.json", save("floaty", id=number))
    assert Driver(home).wait().press("enter").session.move_count == 20


@pytest.mark.parametrize(
    ("moves", "leads_to"), [("no game", "Learn to play"), (20, "Continue"), (None, "Play Floaty")]
)
def test_the_menu_has_one_next_thing_to_do(home, moves, leads_to):
    if moves != "no game":
        write(home / "games" / "game.json", whole_game("basic", moves))
    driver = Driver(home).wait()
    (button,) = driver.app.screen.query(".-next")
    assert button.region.contains(*driver.find(leads_to))


@pytest.mark.parametrize("games", [2, 3])
def test_the_parts_of_the_menu_fit_every_window_and_grow_with_it(games):
    for size in map(Size._make, product(range(80, 200, 7), range(23, 60))):
        title, posters, buttons = plan_for(size, games)
        assert 0 <= title.y < title.bottom <= posters.y < posters.bottom < buttons.y
        assert buttons.bottom < size.height
        assert 0 <= posters.x < posters.right <= size.width
    small, large = (plan_for(Size(*size), games) for size in ((80, 24), (190, 50)))
    assert all(one.height < other.height for one, other in zip(small, large, strict=True))


@pytest.mark.parametrize("game", all_games(), ids=lambda game: game.name)
def test_each_rulebook_is_reached_from_the_menu_by_mouse_and_back_leads_back(home, game):
    driver = Driver(home).click("Rulebooks").click_on("IconButton", all_games().index(game))
    assert f"How to play {game.title}" in driver.text
    assert "Play Floaty" in driver.click_on("BackButton").text


def test_the_speaker_and_the_sound_setting_follow_each_other(home):
    driver = Driver(home).click("Settings").click_on("SpeakerButton")
    assert driver.app.screen.query_one("#sound").value.chosen == "on"
    assert not driver.click_on("#sound").app.screen.query_one("SpeakerButton").value


def test_a_paused_game_is_carried_on_or_left_by_its_pictures(home):
    driver = Driver(home, save("fearsome")).press("escape").click_on(".-next")
    assert "Paused" not in driver.text
    assert "Play Floaty" in driver.press("escape").click_on("IconButton", 1).text


def test_the_menu_offers_a_game_to_continue_before_any_engine_is_imported(home):
    write(home / "games" / "game.json", save("fearsome", id="a"))
    script = f"""if True:
        import pathlib, sys
        import boardgames.cli.arguments, boardgames.ui.app
        from boardgames.storage.summaries import quick_to_continue
        print(quick_to_continue(pathlib.Path({str(home)!r})).game)
        print(any(f"boardgames.core.{{game}}" in sys.modules for game in ("floaty", "fearsome")))
    """
    command = [sys.executable, "-c", script]
    # The first launch has to replay the game, to fill the cache.
    assert subprocess.check_output(command, text=True).split() == ["fearsome", "True"]
    assert subprocess.check_output(command, text=True).split() == ["fearsome", "False"]


def test_the_game_to_continue_names_its_players_as_they_are_called_today(home):
    write(home / "games" / "game.json", save("fearsome", players=["Ada", "Bo"], id="a"))
    write(home / "settings" / "people", [{"name": "Adele", "ids": ["ada"]}])
    assert "Adele and Bo" in Driver(home, ascii=True).wait(1).text


def last_row(driver):
    return " ".join(driver.text.splitlines()[-1].split())


def test_a_dialog_lists_its_own_keys_and_not_those_beneath_it(home):
    driver = Driver(home).click("Play Floaty")
    assert "N New person" in last_row(driver)
    assert last_row(driver.press("n")) == "Esc Back"


def test_with_no_saved_game_no_key_is_offered_to_open_or_remove_one(home):
    assert last_row(Driver(home).click("Saves").wait(1)) == "↑↓ Move Esc Back"


def test_in_ascii_the_arrow_keys_are_not_shown_as_the_keys_for_undo_and_redo(home):
    assert "Arrows Move" in last_row(Driver(home, ascii=True))
    words = Driver(home, save("fearsome"), ascii=True).press("?").words
    assert ("Arrows Move" in words, "< Undo" in words) == (True, True)
