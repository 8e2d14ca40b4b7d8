from colorsys import rgb_to_hsv

import pytest
from textual import events

from boardgames.games.floaty.hiding import OnShelf
from boardgames.games.floaty.view import parse_square, square_name
from boardgames.ui.art import palette
from boardgames.ui.art.faces import Mood
from boardgames.ui.floaty.pool import UMBRELLAS
from tests.support.driver import Driver, calling
from tests.support.games import LAYOUT, save, saves_in, whole_game

ROBOT = ["Ada", {"name": "Bo", "bot": "easy"}]


def hiding(home):
    return Driver(home, save("floaty")).press("tab pause")


def big(driver):
    return driver.pools.big


def changed(driver, act):
    """The cells that look different afterwards."""

    def cells():
        rows = driver.area.query_one("Poolside")._canvas.rows
        return {(x, y): cell for y, row in enumerate(rows) for x, cell in enumerate(row)}

    before = cells()
    act()
    return {spot for spot, cell in cells().items() if cell != before[spot]}


def shelf(driver):
    return driver.pools.cards[driver.pools.seeker].stock.lengths


def placed(driver):
    return [str(each) for each in driver.entry.placed]


def test_after_the_curtain_the_rivals_calls_are_played_again_one_by_one(home):
    driver = calling(home).type("r1").press("enter").type("Red 3").press("enter")
    assert "A hit! Go again, Ada." in driver.text
    assert "Splash!" in driver.type("o6").press("enter").text
    driver.wait(2.2).press("tab")
    shown = []
    for _ in range(4):
        shown.append([square_name(answer.square) for answer in driver.pools.small.pool.answers])
        driver.wait(0.8)
    assert shown == [[], ["Red 1"], ["Red 1", "Red 3"], ["Red 1", "Red 3", "Orange 6"]]
    assert "Ada missed: Orange 6" in driver.text


def test_a_click_selects_and_a_second_calls(home):
    driver = calling(home).click_square("Yellow 3")
    assert len(driver.session.moves()) == 2
    assert driver.click_square("Yellow 3").session.moves()[2:] == ["Yellow 3"]


def test_the_pointer_lights_its_square_umbrella_and_block(home):
    driver = calling(home)
    x, y = driver.cell_of("Blue 4")
    driver.hover(x, y)
    assert big(driver).cursor == parse_square("Blue 4")
    assert (x - 3, y) in changed(driver, lambda: driver.hover(*driver.cell_of("Green 4")))
    lit = changed(driver, lambda: driver.hover(*driver.cell_of("Green 5")))
    assert (driver.cell_of("Red 5")[0] - 7, y) in lit
    header = next(row for row, line in enumerate(driver.lines) if " P " in line[40:])
    assert "Green" in driver.lines[header]
    assert "►Blue◄" in driver.hover(x, y).lines[header]


def test_a_click_on_the_wrong_grid_and_an_undone_call_say_why(home):
    driver = calling(home)
    assert "Click a square of the big pool" in driver.click_at(10, 17).text
    assert "can't be taken back" in driver.type("r1").press("enter <").text


@pytest.mark.parametrize(
    ("typed", "said"),
    [("[/]r9", "No starting block"), ("w1", "outside the pool"), ("r1", "already")],
)
def test_a_bad_call_is_explained_and_costs_nothing(home, typed, said):
    driver = calling(home).type("r1").press("enter").type(typed).press("enter")
    assert said in driver.words
    assert (driver.session.seat, len(driver.session.moves())) == (0, 3)


def test_a_pasted_call_waits_for_enter(home):
    driver = calling(home).paste("Red 4\n")
    assert len(driver.session.moves()) == 2
    assert driver.press("enter").session.moves()[2:] == ["Red 4"]


def test_a_child_who_carries_on_after_a_miss_does_not_spend_the_parents_call(home):
    driver = calling(home, side_by_side=True)
    spots = [driver.cell_of(name) for name in ("Orange 6", "Green 6", "Blue 6", "Purple 6")]
    for spot in spots:
        driver.click_at(*spot, times=2).wait(0.6)
    assert driver.session.moves()[2:] == ["Orange 6"]


def test_a_pool_keeps_its_side_and_the_one_acted_on_is_big(home):
    driver = calling(home, side_by_side=True)
    for caller, title in ((0, "Bo's pool"), (1, "Ada's pool")):
        assert driver.find("Ada's pool")[0] < driver.find("Bo's pool")[0]
        assert title in big(driver).title
        assert big(driver).who.colour.bright == driver.area.colour_of(1 - caller)
        assert driver.pools.small.is_resting
        driver.type("o6").press("enter").wait(2)


def test_the_shelf_fills_as_floaties_are_found(home):
    driver = calling(home)
    assert shelf(driver) == ()
    assert shelf(driver.type("y1").press("enter")) == ()
    assert shelf(driver.type("g1").press("enter")) == ()
    assert shelf(driver.wait(1.5)) == (2,)


def test_second_chances_are_hearts_that_get_used_up(home):
    driver = calling(home, options={"second_chances": [3, 0]})
    assert driver.pools.card.hearts == (3, 3, False)
    assert driver.type("o6").press("enter").pools.card.hearts == (2, 3, True)
    assert "Ada's turn" in driver.text
    assert "A miss, but a heart saved you!" in driver.words
    for _ in "Ada", "Bo":
        driver.type("g6").press("enter").wait(2.5).press("tab pause")
    assert driver.pools.card.hearts == (2, 3, False)


def test_shading_is_for_the_seat_that_has_it(home):
    driver = calling(home, side_by_side=True, shading=[True, False]).type("r1").press("enter")
    assert {parse_square("Orange 2"), parse_square("Red 2")} <= big(driver).empty
    driver.type("o6").press("enter").wait(2).type("r1").press("enter")
    assert (driver.session.seat, big(driver).empty) == (1, frozenset())


def test_one_person_gets_no_curtain_and_sees_the_computers_face_react(home):
    driver = Driver(home, save("floaty", players=ROBOT)).press("enter").wait(3)
    moods = set()
    for call in (f"{colour}{row}" for colour in "royg" for row in "1234"):
        driver.type(call).press("enter")
        while "Ada's turn" not in driver.wait(0.5).text:
            who = driver.pools.card.who
            moods |= {who.mood} if who.is_computer else set()
            assert "Ada's pool" in driver.text
        if len(moods) == 3:
            break
    assert moods == {Mood.THINKING, Mood.GLAD, Mood.SORRY}


def test_a_layout_is_made_by_hand_with_the_mouse(home):
    driver = hiding(home).click("Clear")
    driver.click_square("Yellow 4").click("Rotate").click_square("Red 3")
    driver.click_square("Purple 1").click("Rotate").click_square("Yellow 1")
    assert "Floaties can't touch" in driver.hover(*driver.cell_of("Red 2")).words
    assert driver.click_square("Red 2").click("Done").session.moves() == [LAYOUT]


def test_a_floaty_is_dragged_from_the_tray_turned_by_the_wheel_and_dragged_again(home):
    driver = hiding(home).press("c")
    driver.drag(driver.cell_of_place(OnShelf(2)), driver.cell_of("Red 1"))
    assert placed(driver) == ["Red 1-Orange 1"]
    driver.drag(driver.cell_of("Orange 1"), driver.cell_of("Blue 6"))
    assert placed(driver) == ["Green 6-Blue 6"]
    driver.mouse(events.MouseScrollDown, *driver.cell_of("Red 1"), 0).click_square("Red 1")
    assert placed(driver)[1] == "Red 1-Red 2"
    assert parse_square("Orange 2") in big(driver).empty
    assert parse_square("Yellow 2") not in big(driver).empty


def test_escape_puts_a_floaty_back_and_undo_and_redo_cover_a_shuffle(home):
    driver = hiding(home)
    offered = placed(driver)
    assert len(placed(driver.press("space"))) == 4
    assert placed(driver.press("escape")) == offered
    shuffled = placed(driver.press("s"))
    assert placed(driver.press("<")) == offered != shuffled
    assert placed(driver.press(">")) == shuffled


def test_a_corner_with_no_room_says_how_to_get_out(home):
    driver = hiding(home).press("c")
    for square in ("Orange 2", "Orange 5", "rotate", "Purple 2"):
        driver.press("r") if square == "rotate" else driver.click_square(square)
    assert "No room is left" in driver.text
    assert "No room is left" not in driver.press("backspace backspace").text
    assert placed(driver) == ["Orange 2-Green 2"]


def test_a_hint_is_a_bulb_and_only_a_second_one_has_percentages(home):
    driver = calling(home).type("r1").press("enter !")
    assert big(driver).hint is not None
    assert big(driver).empty
    assert "%" not in driver.words
    assert "%" in driver.press("!").text


@pytest.mark.parametrize("hints", [True, False])
def test_the_hint_switch_decides_whether_a_seat_gets_one(home, hints):
    driver = calling(home, players=[{"name": "Ada", "hints": hints}, "Bo"]).press("!")
    assert (big(driver).hint is not None) is hints
    assert ("Hints are switched off for Ada" in driver.text) is not hints


def test_the_end_reveals_both_pools_and_one_key_starts_a_rematch(home):
    last = whole_game("floaty")["moves"][-1]
    driver = Driver(home, whole_game("floaty", -1)).press("tab")
    driver.type(last).press("enter").type("r1").press("enter").wait(2)
    for words in ("Bo wins", "Well played, Ada"):
        assert words in driver.words
    assert len(driver.press("escape").pools.big.pool.layout + driver.pools.small.pool.layout) == 10
    driver.press("e")
    assert "Move 12 of" in driver.press("v 1 2").text
    driver.press("escape pause enter")
    assert (driver.session.moves(), driver.session.dump()["first"]) == ([], 1)


def test_after_two_losses_in_a_row_the_rematch_offers_more_chances(home):
    driver = Driver(home, whole_game("floaty"), speed="off").wait(2).press("enter")
    assert "second chances" not in driver.words
    while "Bo's turn" not in driver.wait().text:
        driver.press("tab" if "only you" in driver.text else "enter")
    game = driver.session.game
    adas_view = game.rules.view(game.rules.load(driver.session.dump()), 0)
    for floaty in adas_view.pool(0).layout:
        for square in floaty.squares:
            driver.type(square_name(square)).press("enter")
    assert "Shall Ada get more second chances?" in driver.wait(2).press("enter").text
    driver.press("pause enter")
    assert driver.session.dump()["second_chances"] == [3, 0]


def test_seating_is_chosen_from_a_picture_and_remembered(home):
    driver = Driver(home).press("enter")
    driver.click("You pass the laptop").press_play()
    assert saves_in(home)[0]["side_by_side"] is True
    assert "sit together" in Driver(home).click("Play Floaty").text


def test_every_umbrella_has_the_hue_of_its_name_and_differs_from_the_others():
    hues = {"Red": 0, "Orange": 30, "Yellow": 60, "Green": 120, "Teal": 180, "Blue": 220}
    for name, hue in (hues | {"Purple": 280}).items():
        assert abs(360 * rgb_to_hsv(*palette.rgb(UMBRELLAS[name]))[0] - hue) < 10
    assert len({palette.in_sixteen(colour) for colour in UMBRELLAS.values()}) == len(UMBRELLAS)


def test_the_shelf_says_that_floaties_are_still_to_hide_only_when_some_are(home):
    driver = hiding(home)
    assert "All hidden" in driver.text
    assert "Still to hide" in driver.press("backspace").text
    assert "All hidden" not in driver.text


def test_a_little_childs_shelf_has_no_words(home):
    game = save("floaty", options={"second_chances": [6, 0]}, shading=[True, False])
    assert "Still to hide" not in Driver(home, game).press("tab pause backspace").text


def test_who_is_ahead_shows_in_the_smallest_window(home):
    driver = calling(home).type("r1").press("enter").wait(1.5)
    assert "Ada: 1 of 5" in driver.text
    assert "Bo: 0 of 5" in driver.text


def test_a_change_of_seating_is_announced(home):
    assert "Now you sit side by side." in calling(home).press("= pause").text
