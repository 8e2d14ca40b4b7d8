"""The curtain, and that nothing which one player is sent depends on the other's pool."""

import random
from itertools import product

import pytest

from boardgames.games.entry import Reseat
from boardgames.games.floaty.wording import openings
from boardgames.ui import places
from boardgames.ui.widgets.board import DEAD_PLACE, KeyPlace
from tests.support.driver import Driver, calling
from tests.support.games import LAYOUT, TWIN_LAYOUT, save, saves_in, session_of, whole_game, write

LAYOUTS = LAYOUT, TWIN_LAYOUT
LOOKED_AT = openings(1)


def own_floaties(driver):
    return driver.pools.small.pool.layout


@pytest.mark.parametrize("other", [{"name": "Bo"}, {"name": "Bo", "bot": "easy"}])
def test_a_resumed_game_starts_behind_the_curtain(home, other):
    game = whole_game("floaty", 32) | {"players": [{"name": "Ada"}, other]}
    assert "Pass the laptop to Ada" in Driver(home, game).text


@pytest.mark.parametrize("gaps", [[0] * 5, [0.12], [0.25] + [0.03] * 60, [0.66] + [0.03] * 60])
def test_a_doubled_or_held_enter_makes_one_move_and_never_lifts_the_curtain(home, gaps):
    driver = calling(home).type("o6").press("enter", gap=0)
    for gap in gaps:
        driver.wait(gap).press("enter", gap=0)
    assert driver.wait(2).flow.viewer is None
    assert len(driver.session.moves()) == 3


def test_enter_held_from_the_miss_on_stops_at_the_curtain(home):
    driver = calling(home).type("o6").press("enter pause").press("enter " * 60, gap=0.03)
    assert "Pass the laptop to Bo" in driver.text


def repeat(driver, gesture, times, seconds):
    """Repeat a key, or a click on a spot. Gives everybody whose secrets were shown meanwhile."""
    viewers = set()
    for _ in range(times):
        driver.press(gesture) if isinstance(gesture, str) else driver.click_at(*gesture)
        viewers.add(driver.wait(seconds).flow.viewer)
    return viewers - {None}


@pytest.mark.parametrize("speed", ["normal", "off"])
@pytest.mark.parametrize("side_by_side", [False, True])
@pytest.mark.parametrize("gesture", ["enter", "Red 6", "Orange 3"])
def test_no_repeated_gesture_gets_past_a_miss(home, gesture, side_by_side, speed):
    game = save("floaty", [LAYOUT, LAYOUT], side_by_side=side_by_side)
    driver = Driver(home, game, speed=speed).press("tab pause")
    if gesture == "enter":
        driver.press("down")
    assert repeat(driver, gesture if gesture == "enter" else driver.cell_of(gesture), 7, 1) <= {0}
    assert len(driver.session.moves()) == 3


def test_side_by_side_the_same_spot_works_once_the_pointer_has_been_away(home):
    driver = calling(home, side_by_side=True)
    x, y = driver.cell_of("Red 6")
    # Only the square's left edge is on a square of the other player's pool too.
    x -= 3
    driver.click_at(x, y, times=2).wait(2)
    assert "somebody else's turn" in driver.click_at(x + 1, y).words
    assert len(driver.hover(x, y - 4).click_at(x, y, times=2).session.moves()) == 4


@pytest.mark.parametrize("size", [(80, 23), (80, 24), (120, 30), (190, 50)])
@pytest.mark.parametrize("side_by_side", [False, True])
def test_only_the_button_lifts_the_curtain_and_its_spot_is_dead_in_play(home, size, side_by_side):
    game = save("floaty", [LAYOUT, LAYOUT, "Red 6"], side_by_side=side_by_side)
    driver = Driver(home, game, size).press("/" if side_by_side else "")
    curtain, cells = driver.app.screen.query_one("CurtainPicture"), product(*map(range, size))
    button = [cell for cell in cells if curtain.place_at(*cell) == KeyPlace("tab")]
    assert len(button) >= 24 * 9
    assert repeat(driver, button[0], 3, 1) == {1}
    board = driver.area.query_one("Poolside")
    assert {board.place_at(*cell) for cell in button} == {DEAD_PLACE}


@pytest.mark.parametrize("lifts", ["tab", (10, 5)])
def test_what_lifts_the_curtain_skips_nothing(home, lifts):
    driver = calling(home).type("o6").press("enter")
    assert repeat(driver, lifts, 3, 0.2) == {0}
    assert "Splash!" in driver.text
    assert "Pass the laptop to Bo" in driver.press("x").text


def test_the_curtains_bottom_line_names_its_key_and_no_other_key_lifts_it(home):
    driver = Driver(home, save("floaty"))
    assert "Press Tab" in driver.lines[-1]
    assert driver.press("enter pause enter space x 1 down .").click("Press Tab").flow.viewer is None
    assert "Ada: hide your floaties" in driver.press("tab").text


def test_a_click_that_opened_a_saved_game_does_not_go_on_to_lift_its_curtain(home):
    write(home / "games" / "a.json", save("floaty", [LAYOUT, LAYOUT]))
    driver = Driver(home, places.SavedGames()).wait()
    spot = 20, driver.find("Ada")[1]
    assert repeat(driver, spot, 4, 1) == set()
    assert driver.hover(60, 20).click_at(*spot).flow.viewer == 0


@pytest.mark.parametrize("reports_focus", [False, True])
def test_the_click_that_brings_the_window_back_calls_nothing(home, reports_focus):
    driver = calling(home).click_square("Red 6").wait().blur().wait(5)
    (driver.refocus() if reports_focus else driver).click_square("Red 6")
    assert len(driver.session.moves()) == 2
    assert len(driver.wait().click_square("Red 6").session.moves()) == 3


def test_a_click_well_after_the_window_is_back_counts(home):
    driver = calling(home).click_square("Red 6").blur().refocus().wait().click_square("Red 6")
    assert len(driver.session.moves()) == 3


@pytest.mark.parametrize("opened", ["", "r", "?", "escape", "@"])
def test_one_key_hides_the_screen_from_anywhere(home, opened):
    driver = calling(home).press(opened)
    before = driver.picture
    assert "The screen is hidden." in driver.press(".").text
    assert "pool" not in driver.text
    assert driver.press("tab").picture == before


@pytest.mark.parametrize("seed", range(6))
def test_nothing_that_ada_is_sent_depends_on_bos_secret(tmp_path, seed):
    twins = [
        calling(tmp_path / str(index), layout, side_by_side=bool(seed % 2), shading=[True, True])
        for index, layout in enumerate(LAYOUTS)
    ]
    rng, compared = random.Random(seed), 0
    inputs = [
        "! pause",
        "! !",
        "?",
        "escape",
        ".",
        "<",
        ">",
        "=",
        "/",
        "pause tab pause enter",
        "tab",
    ]
    # No call is in the rows that differ: its answer would be no leak.
    inputs += [f"{colour} {row} enter" for colour in "royp" for row in "123"]
    for _ in range(30):
        keys, size = rng.choice(inputs), rng.choice([(80, 24)] * 4 + [(120, 30), (40, 9)])
        for key in keys.split():
            was_bos = twins[0].flow.viewer == 1
            for driver in twins:
                driver.app.frames = []
                if key == "enter" and (getattr(driver.entry, "square", None) or 0) > 23:
                    driver.press("up up up")
                (driver if size == driver.size else driver.resize(*size)).press(key)
            if twins[0].flow.viewer != 1:
                assert twins[0].picture == twins[1].picture
                assert was_bos or twins[0].app.sent == twins[1].app.sent
                compared += 1
    assert compared > 10


@pytest.mark.parametrize("side_by_side", [False, True])
def test_from_the_hand_over_on_the_bytes_are_the_same_whatever_was_hidden(tmp_path, side_by_side):
    def sent_after_hiding(keys):
        game = save("floaty", [LAYOUT], side_by_side=side_by_side)
        driver = Driver(tmp_path / keys, game).press(f"tab {keys} pause")
        hidden, driver.app.frames = driver.picture, []
        driver.press("enter pause" if side_by_side else "enter pause tab pause")
        assert "Ada's turn" in driver.text
        return hidden, driver.app.sent

    (one, first), (other, second) = sent_after_hiding("s"), sent_after_hiding("s s down")
    assert one != other
    assert first == second


def test_the_bytes_that_end_a_peek_do_not_trace_the_pool(tmp_path):
    def sent(index):
        game = save("floaty", [LAYOUTS[index], LAYOUT], side_by_side=True)
        driver = Driver(tmp_path / str(index), game).press("/ tab pause")
        peeked, driver.app.frames = driver.picture, []
        return peeked, driver.press("enter pause").app.sent

    (one, first), (other, second) = sent(0), sent(1)
    assert one != other
    assert first == second != ""


def test_the_replay_and_review_of_an_unfinished_game_show_no_secret(tmp_path):
    def seen(index):
        saved = save("floaty", [LAYOUT, LAYOUTS[index], "Red 1", "Red 2", "Red 3"])
        driver = Driver(tmp_path / str(index), places.Replay(session_of(saved)))
        return driver.press("right right ! pause end a pause pause").app.sent

    assert "Review" in seen(0) == seen(1)


def test_one_key_covers_the_own_pool_until_it_is_pressed_again(tmp_path):
    twins = [
        Driver(tmp_path / str(index), save("floaty", [layout, LAYOUT])).press("tab")
        for index, layout in enumerate(LAYOUTS)
    ]
    assert twins[0].picture != twins[1].picture
    assert twins[0].press("/").picture == twins[1].press("/").picture
    assert len(own_floaties(twins[0].press("/"))) == 5


def test_side_by_side_has_no_curtain_and_can_be_switched(home):
    driver = calling(home, side_by_side=True)
    assert not own_floaties(driver)
    assert "Bo's turn" in driver.type("o6").press("enter").wait(2).text
    assert "Pass the laptop to Bo" in driver.press("/").text
    assert "For your eyes only" in driver.press("tab").text
    assert driver.press("pause enter").flow.viewer is None
    assert "Pass the laptop to Bo" in driver.press("=").text
    assert saves_in(home)[0]["side_by_side"] is False


@pytest.mark.parametrize(("side_by_side", "size"), [(False, (80, 24)), (True, (120, 30))])
def test_no_frame_of_any_effect_depends_on_the_secret(tmp_path, side_by_side, size):
    def sent(index):
        more = {"side_by_side": side_by_side, "options": {"second_chances": [1, 0]}}
        driver, frames = calling(tmp_path / str(index), LAYOUTS[index], **more), []
        driver.resize(*size).app.frames = []
        # A ball, a duck, a crocodile, a miss that a heart saves, and one that ends the turn.
        for call in ("r1", "y1", "g1", "r3", "r4", "r5", "g2", "b2"):
            driver.type(call).press("enter")
            frames += [tuple(map(tuple, driver.wait(0.1).picture)) for _ in range(11)]
        assert len(set(frames)) > 40
        return frames, driver.wait(2).app.sent

    assert sent(0) == sent(1)


def test_a_curtain_that_was_lifted_and_dropped_again_says_so_until_its_owner_calls(home):
    driver = calling(home)
    assert LOOKED_AT not in driver.type("o6").press("enter").wait(2.5).text
    assert LOOKED_AT in driver.press("tab pause .").text
    resumed = Driver(home / "later", saves_in(home)[0])
    assert LOOKED_AT in resumed.text
    for _ in "Bo", "Ada":
        resumed.press("tab pause").type("g2").press("enter").wait(2.5)
    assert "Pass the laptop to Bo" in resumed.text
    assert LOOKED_AT not in resumed.text


def test_lending_a_seat_to_the_computer_to_see_the_other_pool_is_counted(home):
    driver = calling(home)
    people = driver.session.setup.players

    def seat(*players):
        with driver.app._context():
            driver._loop.call_soon(driver.game_screen.live.send, Reseat(players))
        return driver.wait(0.2)

    assert "Pass the laptop to Bo" in seat(people[0]._replace(bot="easy"), people[1]).text
    assert len(own_floaties(driver.press("tab"))) == 5
    seat(*people).press("tab pause").type("o6").press("enter").wait(2.5)
    assert "Pass the laptop to Bo" in driver.text
    assert LOOKED_AT in driver.text
