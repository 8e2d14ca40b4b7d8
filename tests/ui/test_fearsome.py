import pytest

from tests.support.driver import Driver
from tests.support.games import save, saves_in, whole_game

ROUND_ONE = ["5 INWW", "4 INN", "4 IWWW", "1 -"]


@pytest.fixture
def driver(home):
    return Driver(home, save("fearsome"))


def test_a_token_is_walked_with_steps_taken_back(driver):
    driver.press("5 left up up backspace left right left left enter")
    assert driver.session.moves() == ["5 INWW"]
    assert "Bo: pick a token" in driver.text


def test_a_push_is_shown_first_and_routes_that_differ_can_be_chosen(driver):
    driver.click("⌂5").click_square("o9")
    assert "pushing the stone on o9 to" in driver.text
    first = driver.text
    assert "Route 2 of 2" in driver.click("Route").text
    assert ("to n9" in first) != ("to n9" in driver.text)
    expected = "n9" if "to n9" in driver.text else "o8"
    driver.click_square("o9", times=2)
    assert expected in driver.session.dump()["stones"]


@pytest.mark.parametrize(
    ("keys", "said"),
    [("1 left left", "only 1 step"), ("6", "no 6 left"), ("5 down", "press left or up to step in")],
)
def test_a_refused_step_says_why(driver, keys, said):
    assert said in driver.press(keys).text


def test_a_token_cannot_stop_on_another(home):
    driver = Driver(home, save("fearsome", ["1 I"])).press("3 left enter")
    assert "A token is on p11 already" in driver.text
    assert driver.session.moves() == ["1 I"]


@pytest.mark.parametrize("keys", ["enter enter", "enter " * 40, "escape " * 7, "f9 x ctrl+a tab"])
def test_stray_keys_spend_no_turn(driver, keys):
    assert driver.press(keys, gap=0.1).session.moves() == []


def test_no_single_click_spends_a_turn(driver):
    driver.press("5 left")
    for row in (*range(1, 20), 23):
        for x in range(0, 80, 3):
            driver.wait(30).click_at(x, row)
            driver.press("escape" if len(driver.shell.pages) > 1 else "").press("5 left")
            assert driver.session.moves() == []


def test_a_doubled_enter_does_not_draw_the_tile(home):
    driver = Driver(home, save("fearsome", ROUND_ONE[:3])).press(
        "1 enter pause enter enter", gap=0.1
    )
    assert driver.session.moves() == ROUND_ONE
    assert "Not so fast" in driver.text


def test_staying_is_asked_about_first(driver):
    assert "stay without a step?" in driver.press("enter pause enter pause").text
    assert driver.session.moves() == []
    assert driver.press("enter").session.moves() == ["5 -"]


def test_a_failure_to_save_is_said_once_and_outlasts_quick_fingers(home):
    home.write_text("a file is in the way")
    driver = Driver(home, save("fearsome")).press("5 left enter 4 left left enter enter")
    assert "The game can't be saved" in driver.text
    assert "can't be saved" not in driver.wait(6).press("3 left up enter").text
    assert len(driver.session.moves()) == 3


def test_a_small_window_asks_for_more_and_loses_not_even_half_a_move(driver):
    before = driver.press("5 left up").text
    assert "Please make this window bigger" in driver.resize(20, 5).press("left enter").words
    assert driver.resize(80, 24).text == before


def test_the_monsters_move_is_saved_then_shown_step_by_step(home):
    driver = Driver(home, save("fearsome", ROUND_ONE)).press("enter")
    tile = saves_in(home)[0]["moves"][-1].removeprefix("monster ")
    told = "\n".join(driver.wait(0.1).text for _ in range(90))
    assert all(f"Step {step} of {tile}: sees nobody" in told for step in range(1, int(tile) + 1))
    assert "Bo: pick a token" in driver.text
    assert "Step 2 of" in driver.press("m right right").text
    assert "Step 1 of" in driver.press("left").text


def test_keys_pressed_during_the_move_skip_it_and_do_nothing_more(home):
    driver = Driver(home, save("fearsome", ROUND_ONE)).press("enter pause")
    driver.press("enter 2 left enter " * 5, gap=0.2)
    assert "Bo: pick a token" in driver.text
    assert len(driver.session.moves()) == 5


def test_a_doubled_enter_does_not_skip_the_move_that_it_starts(home):
    assert "on the prowl" in Driver(home, save("fearsome", ROUND_ONE)).press("enter enter").text


@pytest.mark.parametrize("seconds", [0.2, 1, 4, 7, 9])
def test_the_menu_can_be_reached_while_computers_play(home, seconds):
    driver = Driver(home, save("fearsome", players=[{"name": "A", "bot": "easy"}] * 2))
    assert "Paused" in driver.wait(seconds).press("escape").text
    made = driver.session.moves()
    assert driver.wait(30).session.moves() == made


def test_with_animation_off_the_monster_moves_at_once(home):
    assert "Round 2" in Driver(home, save("fearsome", ROUND_ONE), speed="off").press("enter").text


def test_the_forecast_follows_the_move_in_hand(home):
    moves = ["5 INWW", "3 I", "4 IWWW", "1 -", "monster 5"]
    driver = Driver(home, save("fearsome", moves)).press("f")
    assert all(
        words in driver.text
        for words in ("1 hit: Ada's 3", "Ada's 3: 2 of 7 tiles", "Ada's 2: 1 of 7 tiles")
    )
    driver.press("6 left left left left left")
    assert "1 hit: Bo's 6" in driver.text
    assert "Caught here by 2 of 7 tiles" in driver.text


def test_the_forecast_can_be_switched_off(home):
    text = Driver(home, save("fearsome", forecast=False)).press("f").text
    assert "Forecast" not in text
    assert "If the monster" not in text


def test_a_hint_puts_its_move_in_hand_with_a_reason(driver):
    assert "safe from all 6 tiles" in driver.press("!").text
    assert len(driver.press("enter").session.moves()) == 1


def test_the_cursor_describes_its_square(driver):
    assert "o9: a stone" in driver.press("up up left").text


def test_computers_reply_and_one_undo_takes_both_moves_back(home):
    driver = Driver(home, save("fearsome", players=["Ada", {"name": "Bo", "bot": "normal"}]))
    assert len(driver.press("5 left enter").wait(5).session.moves()) == 2
    assert driver.press("<").wait(5).session.moves() == []


def test_handing_every_seat_to_computers_plays_the_game_out(home):
    driver = Driver(home, whole_game("basic", 70), speed="off")
    driver.press("@ down right enter down enter up up enter").wait(60)
    assert driver.session.over
    assert [player["bot"] for player in saves_in(home)[0]["players"]] == ["easy", "easy"]


def test_tiles_are_placed_turned_refused_and_scattered(home):
    driver = Driver(home, save("fearsome", options={"experienced": True}))
    driver.click("long pool").press("r").click_square("c2", times=2)
    assert driver.session.moves() == ["pool-long c2 S"]
    assert "Something is on" not in driver.text
    assert "Something is on c3" in driver.click_square("c3", times=2).text
    assert "Round 1 of 14" in driver.press("s").text


def test_the_exit_can_be_clicked_and_the_end_says_why(home):
    driver = Driver(home, whole_game("experienced", -1)).press("3").click("◂◂◂")
    assert "Your 3 gets out" in driver.text
    assert "Bo wins, as the first to get 3 tokens out!" in driver.click("Enter Go").text


def test_a_replay_goes_forward_back_jumps_and_plays(home):
    driver = Driver(home, whole_game("basic")).press("v right right left")
    assert "Ada's 5" not in driver.text
    assert "Bo's 5 went to n9, pushing the stone on o9 to o8." in driver.text
    assert "drew 5 steps" in driver.press("5").text
    assert "Ada wins" in driver.press("space").wait(300).text
