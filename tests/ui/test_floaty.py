import random

import pytest

from boardgames.core.floaty.notation import parse_square
from boardgames.core.floaty.pool import column_and_row, floaty_name
from tests.support.driver import Driver
from tests.support.games import LAYOUT, TWIN_LAYOUT, save, saves_in, whole_game


def calling(home, layout=LAYOUT, **more):
    return Driver(home, save("floaty", [LAYOUT, layout], **more)).press("pause enter pause")


def hiding(home):
    return Driver(home, save("floaty")).press("pause enter pause")


def click_square(driver, name, pane, times=1):
    squares = driver.shell.page.lay_out(driver.canvas)[pane].squares
    column, row = column_and_row(parse_square(name))
    return driver.click_at(squares.box(column, row)[0], squares.text_row(row), times)


def picture(driver):
    return driver.canvas.pixels, driver.canvas.glyphs


@pytest.mark.parametrize("other", [{"name": "Bo"}, {"name": "Bo", "bot": "easy"}])
def test_a_resumed_game_starts_behind_the_curtain(home, other):
    game = whole_game("floaty", 32) | {"players": [{"name": "Ada"}, other]}
    assert "Pass the laptop to Ada" in Driver(home, game).text


def test_after_the_curtain_the_player_sees_every_call_just_made(home):
    driver = calling(home).type("r1").press("enter").type("Red 3").press("enter")
    assert "Hit! Ada struck a floaty on Red 3. Another go!" in driver.text
    assert "Splash!" in driver.type("o6").press("enter").text
    assert "Pass the laptop to Bo" in driver.press("pause enter").text
    assert (
        "Ada hit Red 1, Red 3, found 1 ring and missed at Orange 6."
        in driver.press("pause enter").text
    )


@pytest.mark.parametrize("gaps", [[0] * 5, [0.12], [0.25] + [0.03] * 60, [0.66] + [0.03] * 60])
def test_a_doubled_or_held_enter_makes_one_move_and_never_lifts_the_curtain(home, gaps):
    driver = calling(home).type("o6").press("enter", gap=0)
    for gap in gaps:
        driver.wait(gap).press("enter", gap=0)
        assert "Bo's pool" not in driver.text
    assert len(driver.session.moves()) == 3


def test_enter_held_on_the_curtain_lifts_it_and_calls_nothing(home):
    driver = Driver(home, save("floaty", [LAYOUT, LAYOUT])).press("pause enter", gap=0.5)
    assert "Enter calls" in driver.press("enter " * 40, gap=0.03).text
    assert len(driver.session.moves()) == 2


def test_the_curtain_invites_enter_only_when_it_will_work(home):
    driver = Driver(home, save("floaty"))
    assert "Wait a moment" in driver.wait(0.5).press("enter").wait(0.5).text
    assert "when only you can see" in driver.wait(0.3).text


def test_a_click_selects_a_second_calls_and_more_do_not_run_through_the_curtain(home):
    driver = click_square(calling(home), "Yellow 3", pane=1)
    assert len(driver.session.moves()) == 2
    click_square(driver, "Yellow 3", pane=1)
    assert driver.session.moves()[2:] == ["Yellow 3"]
    assert "Pass the laptop to Bo" in driver.wait().click("Pass the laptop", times=4).text
    assert "Bo's pool" in driver.wait().click_at(5, 5).text


def test_one_click_on_a_button_spends_no_turn(home):
    driver = calling(home).click("Enter Call")
    assert len(driver.session.moves()) == 2
    assert len(driver.click("Enter Call").session.moves()) == 3


@pytest.mark.parametrize(
    ("typed", "said"),
    [("[/]r9", "No starting block"), ("w1", "outside the pool"), ("r1", "already")],
)
def test_a_bad_call_is_explained_and_costs_nothing(home, typed, said):
    driver = calling(home).type("r1").press("enter").type(typed).press("enter")
    assert said in driver.text
    assert (driver.session.seat, len(driver.session.moves())) == (0, 3)


@pytest.mark.parametrize("opened", ["", "?", "escape", "escape down down down enter"])
def test_one_key_hides_the_screen_from_anywhere(home, opened):
    driver = calling(home).type("r").press(opened.replace("escape", "escape escape", 1) + " .")
    assert "The screen is hidden." in driver.text
    assert "Ada: press Enter or click when only you can see" in driver.wait().text
    assert "Ada's pool" in driver.press("pause enter").text


@pytest.mark.parametrize("seed", range(12))
def test_no_frame_that_ada_can_reach_depends_on_bos_secret(tmp_path, seed):
    twins = [
        calling(tmp_path / str(index), layout, side_by_side=bool(seed % 2))
        for index, layout in enumerate((LAYOUT, TWIN_LAYOUT))
    ]
    rng = random.Random(seed)
    inputs = ["! pause", "?", "escape", ".", "<", ">", "=", "/", "pause enter", "enter enter"]
    inputs += [f"{colour} {row} enter" for colour in "royp" for row in "123"]
    for _ in range(60):
        keys, size = rng.choice(inputs), rng.choice([(80, 24), (80, 24), (100, 30), (40, 9)])
        for driver in twins:
            driver.resize(*size)
            # Enter on a square in the rows that differ would be a fair question, not a leak.
            driver.shell.pages[0].table.cursors = [0, 0]
            driver.press(keys)
        if twins[0].session.eyes != 1:
            assert picture(twins[0]) == picture(twins[1])


def test_every_change_of_eyes_is_sent_as_a_whole_frame(home):
    driver = calling(home, side_by_side=True)
    for keys in ("/", "pause enter", "escape"):
        driver.shell.repaint_whole = False
        assert driver.press(keys).shell.repaint_whole


def test_side_by_side_has_no_curtain_keeps_the_grids_in_place_and_can_be_switched(home):
    driver = Driver(home, save("floaty", [LAYOUT, LAYOUT], side_by_side=True))
    before = driver.text.splitlines()[1]
    assert before.index("Ada's calls") < before.index("Bo's calls")
    assert driver.type("o6").press("enter pause").text.splitlines()[1] == before
    assert "Bo: pick a square" in driver.text
    assert "Pass the laptop to Bo" in driver.press("/").text
    assert "Bo's pool" in driver.press("pause enter").text
    assert "Bo's pool" not in driver.press("pause enter").text
    assert "Pass the laptop to Bo" in driver.press("=").text
    assert saves_in(home)[0]["side_by_side"] is False


def test_one_person_gets_no_curtain_and_sees_the_computers_calls(home):
    driver = Driver(home, save("floaty", players=["Ada", {"name": "Bo", "bot": "easy"}]))
    driver.press("enter").wait(3)
    while "missed at" not in driver.text:
        driver.press(
            "right down enter" if len(driver.session.moves()) % 2 else "left up enter"
        ).wait(20)
        assert "Ada's pool" in driver.text
        assert driver.now < 400


def test_a_layout_is_made_by_hand_with_the_mouse(home):
    driver = hiding(home).click("Menu").click("Take them all out")
    for square in ("Yellow 4", "rotate", "Red 3", "Purple 1", "rotate", "Yellow 1"):
        driver.click("Rotate") if square == "rotate" else click_square(driver, square, pane=0)
    assert "Floaties can't touch" in click_square(driver, "Red 2", pane=0).text
    click_square(driver, "Red 1", pane=0).click("Done", times=2)
    assert driver.session.moves() == [LAYOUT]


def test_escape_puts_a_floaty_back_and_undo_and_redo_cover_a_shuffle(home):
    driver = hiding(home)
    offered = picture(driver)
    assert "Still to hide: 1 ring" in driver.press("space").words
    assert picture(driver.press("escape")) == offered
    shuffled = picture(driver.press("s"))
    assert picture(driver.press("<")) == offered != shuffled
    assert picture(driver.press(">")) == shuffled


def test_a_corner_with_no_room_says_how_to_get_out(home):
    driver = hiding(home).press("c")
    for square in ("Orange 2", "Orange 5", "rotate", "Purple 2"):
        driver.press("r") if square == "rotate" else click_square(driver, square, pane=0)
    assert "no room left" in driver.text
    driver.press("backspace backspace")
    assert "no room left" not in driver.text
    assert [floaty_name(each) for each in driver.shell.page._draft.placed] == ["Orange 2-Green 2"]


def test_hints_suggest_shade_and_can_be_switched_off_for_a_seat(home):
    driver = (
        calling(home, players=["Ada", {"name": "Bo", "hints": False}]).type("r1").press("enter !")
    )
    assert "Try " in driver.text
    assert "must be empty" in driver.text
    assert "chance of a hit" in driver.press("!").text
    driver.type("o2").press("enter pause enter pause enter !")
    assert "Bo: pick" in driver.text
    assert "Hint" not in driver.text


def test_the_end_reveals_both_pools_and_one_key_starts_a_rematch(home):
    data = whole_game("floaty")
    driver = Driver(home, whole_game("floaty", -1)).press("pause enter")
    driver.type(data["moves"][-1]).press("enter").type("r1").press("enter")
    assert all(
        words in driver.words
        for words in ("Bo wins", "Well played, Ada", "Ada's pool", "Bo's pool")
    )
    assert "move 12 of" in driver.press("v 1 2").text
    driver.press("escape pause enter")
    assert (driver.session.moves(), driver.session.dump()["first"]) == ([], 1)
