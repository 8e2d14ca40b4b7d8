import re

import pytest
from textual import events

from boardgames.games.fearsome.view import board
from boardgames.ui import places
from boardgames.ui.fearsome.panel import LogPlace
from boardgames.ui.fearsome.pieces import CARPET, MONSTER_GREEN
from tests.support.driver import Driver
from tests.support.games import save, saves_in, session_of, whole_game

ROUND_ONE = ["5 INWW", "4 INN", "4 IWWW", "1 -"]
IN_DANGER = ["5 INWW", "3 I", "4 IWWW", "1 -", "monster 5"]
WIDE = 120, 30


@pytest.fixture
def driver(home):
    return Driver(home, save("fearsome"))


def scene(driver):
    return driver.game_screen.query_one("Dungeon").value


def logged(driver):
    return [line.text for line in scene(driver).log]


def test_a_token_is_walked_with_steps_taken_back(driver):
    driver.press("5 left up up backspace left right left left enter")
    assert driver.session.moves() == ["5 INWW"]
    assert "Bo: pick" in driver.text


def test_a_token_is_dragged_from_the_queue_or_clicked_and_sent(driver):
    driver.drag(driver.find("5A"), driver.cell_of("m11"))
    driver.click("3B").click_square("p10")
    assert driver.session.moves() == ["5 IWWW", "3 IN"]


def test_hovering_shows_the_route_and_a_square_out_of_reach_says_so(driver):
    driver.press("5").hover(*driver.cell_of("m11"))
    assert scene(driver).route[-1] == board.parse_square("m11")
    assert "Safe for now" in driver.text
    assert "Too far" in driver.click_square("c5").words
    assert driver.session.moves() == []


def test_a_typed_square_is_gone_to(driver):
    assert driver.press("5 g m 1 1 enter").session.moves() == ["5 IWWW"]
    assert "zz" in driver.press("3 g z z enter").words
    assert len(driver.session.moves()) == 1


@pytest.mark.parametrize("turns", [0, 1])
def test_a_click_takes_the_route_that_is_shown_and_the_right_button_shows_another(driver, turns):
    spot = driver.resize(*WIDE).press("5").cell_of("o9")
    driver.hover(*spot)
    for _ in range(turns):
        driver.mouse(events.MouseDown, *spot, button=3)
    (pushed_to,) = (at for at in ("n9", "o8") if f"o9 to {at}" in driver.words)
    assert f"Route {turns + 1} of 2" in driver.words
    assert pushed_to in driver.click_at(*spot).session.dump()["stones"]


def test_space_shows_the_other_route(driver):
    first = driver.resize(*WIDE).press("5 left up up left").words
    assert "It pushes the stone on o9 to n9" in first
    assert "It pushes the stone on o9 to o8" in driver.press("space").words


@pytest.mark.parametrize(
    ("keys", "said"),
    [
        ("1 left left", "only 1 step"),
        ("6", "no 6 left"),
        ("5 down", "press left or up to step in"),
        ("x", "does nothing now"),
        ("<", "no move of yours"),
        ("m", "has not moved yet"),
    ],
)
def test_a_refused_key_says_why(driver, keys, said):
    assert said in driver.press(keys).words


def test_a_token_cannot_stop_on_another(home):
    driver = Driver(home, save("fearsome", ["1 I"])).press("3 left enter")
    assert "A token is on p11 already" in driver.words
    assert driver.session.moves() == ["1 I"]


@pytest.mark.parametrize("keys", ["enter enter", "enter " * 40, "escape " * 7, "f9 x ctrl+a tab"])
def test_stray_keys_spend_no_turn(driver, keys):
    assert driver.press(keys, gap=0.1).session.moves() == []


def test_with_nothing_in_hand_no_click_spends_a_turn(driver):
    for row in range(0, 24, 2):
        for x in range(1, 80, 7):
            driver.click_at(x, row, times=2)
            while len(driver.app.screen_stack) > 2 or driver.entry.walk:
                driver.press("escape")
            assert driver.session.moves() == []


def test_a_doubled_enter_does_not_draw_the_tile(home):
    driver = Driver(home, save("fearsome", ROUND_ONE[:3]))
    driver.press("1 enter pause enter enter", gap=0.1)
    assert driver.session.moves() == ROUND_ONE
    assert "Not so fast" in driver.lines[-1]


def test_staying_is_asked_about_first(driver):
    assert "Stay without a step?" in driver.press("enter pause enter pause").text
    assert driver.session.moves() == []
    assert driver.press("enter").session.moves() == ["5 -"]


def test_a_failure_to_save_stays_in_view_until_it_is_mended(home):
    home.write_text("a file is in the way")
    driver = Driver(home, places.Play(session_of(save("fearsome")))).press("5 left enter")
    assert "can't be saved" in driver.wait(60).words
    home.unlink()
    assert "can't be saved" not in driver.press("4 left left enter").wait(20).words
    assert len(saves_in(home)[0]["moves"]) == 2


def test_a_small_window_asks_for_more_and_loses_not_even_half_a_move(driver):
    before = driver.press("5 left up").text
    assert "bigger" in driver.resize(20, 5).press("left enter").words
    assert driver.resize(80, 24).text == before


def test_the_monsters_move_is_saved_then_shown_under_one_sentence_and_can_be_stepped_through(home):
    driver = Driver(home, save("fearsome", ROUND_ONE)).press("enter")
    tile = saves_in(home)[0]["moves"][-1].removeprefix("monster ")
    seen = []
    while "Bo: pick" not in driver.text:
        seen.append((scene(driver).hunt, driver.area.status.detail))
        driver.wait(0.05)
    assert {hunt.face_up for hunt, _ in seen} > {-1, 1}
    assert {len(hunt.path) for hunt, _ in seen} == set(range(int(tile) + 1))
    assert {said for _, said in seen} == {"", f"It takes {tile} steps."}
    assert "Step 2 of" in driver.click("M Why?").press("right right right").text
    assert "Step 1 of" in driver.press("left").text


def test_the_monsters_move_stays_in_view_until_a_person_has_moved(home):
    game = whole_game("basic", 14) | {"forecast_on": True}
    game["players"][starter := session_of(game).seat]["bot"] = "easy"
    driver = Driver(home, game).wait(5)
    assert (driver.session.move_count, driver.session.history[-1].mover) == (15, starter)
    for keys in ("", "tab", "escape"):
        shown = scene(driver.press(keys))
        assert shown.forecast
        assert shown.hunt.path
        assert re.search(rf"Grumbo drew.*\n?.* {shown.hunt.tile}\b", driver.text)
    assert scene(driver.press("! enter")).hunt is None


def test_a_go_with_no_possible_step_says_why_and_needs_one_key(home):
    start = session_of(save("fearsome")).dump() | {"monster": {"at": "p11", "facing": "W"}}
    driver = Driver(home, save("fearsome", start=start))
    assert "The monster is in the entrance: wait outside." in driver.lines[-1]
    assert driver.press("enter").session.moves() == ["5 -"]
    assert "step in" not in driver.press("3").text
    assert driver.press("enter").session.moves() == ["5 -", "3 -"]


def test_a_game_that_is_given_up_leaves_the_continue_list_and_can_be_replayed(home):
    driver = Driver(home, save("fearsome", ROUND_ONE)).press("escape")
    assert driver.app.screen.query_one("OptionList").option_count == 9
    assert (
        "Continue"
        not in driver.click("Give up").click("Yes, give up").wait().click("Home").wait().text
    )
    assert "given up (round 1)" in driver.click("Saves").text
    assert "Move 4 of 4" in driver.press("pause enter end").text


def test_a_line_of_the_whole_log_is_jumped_to_in_a_narrow_replay(home):
    driver = Driver(home, places.Replay(session_of(whole_game("basic"))))
    assert "Move 3 of" in driver.press("l").click("■3 ").text


def test_after_skipping_the_monster_play_goes_straight_on(home):
    driver = Driver(home, save("fearsome", ROUND_ONE)).press("enter x 3 left enter", gap=0.45)
    assert driver.session.moves()[5:] == ["3 W"]


def test_after_skipping_a_computer_play_goes_straight_on(home):
    driver = Driver(home, save("fearsome", players=["Ada", {"name": "Bo", "bot": "easy"}]))
    driver.press("5 left left left enter x", gap=0.05).press("1 enter", gap=0.45)
    assert "Stay without a step?" in driver.text


def test_a_doubled_enter_does_not_skip_the_move_that_it_starts(home):
    driver = Driver(home, save("fearsome", ROUND_ONE)).press("enter enter")
    assert "Space Skip" in driver.text


@pytest.mark.parametrize("seconds", [0.2, 1, 4, 7])
def test_the_menu_can_be_reached_while_computers_play(home, seconds):
    driver = Driver(home, save("fearsome", players=[{"name": "A", "bot": "easy"}] * 2))
    assert "Paused" in driver.wait(seconds).press("escape").text
    made = driver.session.moves()
    assert driver.wait(30).session.moves() == made
    assert driver.press("escape").wait(3).session.moves() != made


def test_with_animation_off_the_monster_moves_at_once(home):
    assert "Round 2" in Driver(home, save("fearsome", ROUND_ONE), speed="off").press("enter").text


def test_danger_is_marked_and_said_in_words_and_safety_is_not_marked(home):
    driver = Driver(home, save("fearsome", IN_DANGER), WIDE).press("6 left left left left left")
    assert "Risky: 2 of 7 monster tiles catch you." in driver.text
    risky = [at for at, catches in scene(driver).hand.reach.items() if catches]
    assert 0 < len(risky) < len(scene(driver).hand.reach)


def test_danger_says_who_comes_and_through_which_walls(home):
    driver = Driver(home, whole_game("experienced", 66), WIDE).press("6 left up")
    assert "2 of 5 monster tiles catch you. It comes through walls T and A." in driver.words


def test_the_forecast_names_who_is_in_danger(home):
    driver = Driver(home, save("fearsome", IN_DANGER), WIDE).press("f")
    assert "In danger: 2 of 7 tiles catch " in driver.text
    ((least, _),) = scene(driver).forecast.risks.most_common()[1:]
    driver.hover(*driver.cell_of(board.NAMES[least.at]))
    assert "In danger: 1 of 7 tiles catches " in driver.text
    assert sorted(filter(None, scene(driver).forecast.risks.values())) == [1, 2]


def test_without_the_forecast_no_danger_is_shown(home):
    driver = Driver(home, save("fearsome", IN_DANGER, forecast=False), WIDE)
    assert "switched off" in driver.press("f").text
    assert "Risky" not in driver.press("6 left left left left left").text
    assert not any(scene(driver).hand.reach.values())


def test_a_hint_puts_its_move_in_hand_with_a_reason(driver):
    assert re.search(r"Try your \d on \w+\. Safe", driver.press("!").words)
    assert len(driver.press("enter").session.moves()) == 1


def test_the_cursor_describes_its_square_and_where_a_wall_leads(driver):
    assert "lead the monster to a1" in driver.press("up").words
    assert "o9: A stone" in driver.press("up up left").words


def test_the_log_is_rebuilt_on_resume_and_keeps_the_catches(home):
    driver = Driver(home, whole_game("basic", 30), WIDE)
    assert len(logged(driver)) == 30
    assert logged(driver)[-1] in driver.text
    assert any(re.search(r"drew .* and caught .*Bo", line) for line in logged(driver))
    assert "Round 2" in driver.press("l home").text
    assert "Ada came in" in driver.text


def test_a_line_of_the_log_beside_a_replay_is_jumped_to(home):
    driver = Driver(home, places.Replay(session_of(whole_game("basic"))), WIDE)
    assert "Move 2 of" in driver.click_place(LogPlace(2)).text


def test_the_log_keeps_back_the_monsters_move_while_it_is_shown(home):
    driver = Driver(home, save("fearsome", ROUND_ONE), WIDE).press("enter")
    assert len(logged(driver)) == len(ROUND_ONE)
    assert "drew" in logged(driver.wait(10))[-1]


def test_every_computers_move_is_told(home):
    bots = [{"name": name, "bot": "easy"} for name in ("Bo", "Cy", "Di")]
    driver = Driver(home, save("fearsome", players=["Ada", *bots]), WIDE)
    driver.press("5 left enter").wait(5)
    assert [line[:2] for line in logged(driver)] == ["Ad", "Bo", "Cy", "Di"]
    assert all(line in driver.text for line in logged(driver)[1:])


def test_computers_reply_and_one_undo_takes_both_moves_back(home):
    driver = Driver(home, save("fearsome", players=["Ada", {"name": "Bo", "bot": "normal"}]))
    assert len(driver.press("5 left enter").wait(5).session.moves()) == 2
    assert driver.press("<").wait(5).session.moves() == []
    assert logged(driver) == []


def test_handing_every_seat_to_computers_plays_the_game_out(home):
    driver = Driver(home, whole_game("basic", 70), speed="off").press("@")
    driver.choose("Person", "Easy computer").choose("Person", "Easy computer")
    assert driver.press("escape").wait(10).session.over
    assert [player["bot"] for player in saves_in(home)[0]["players"]] == ["easy", "easy"]


def test_tiles_are_placed_turned_refused_and_scattered(home):
    driver = Driver(home, save("fearsome", options={"experienced": True}))
    driver.click_place("pool-long").press("r").click_square("c2")
    assert driver.session.moves() == ["pool-long c2 S"]
    assert "Something is on c3" in driver.click_square("c3").words
    assert "Round 1 of 14" in driver.press("s").text
    first = driver.session.moves()
    assert first != driver.press("s").session.moves()
    assert len(first) == len(driver.session.moves())
    assert driver.press("<").session.moves() == ["pool-long c2 S"]


def test_a_floor_is_kept_by_name_and_chosen_at_set_up(home):
    driver = Driver(home, save("fearsome", options={"experienced": True})).press("s escape")
    stones = driver.session.dump()["stones"]
    driver.click("Keep this floor").type("[b]Ours").press("enter escape").click("Main menu")
    driver.click("Play Fearsome").click("House").click("Basic floor").press("end escape escape")
    assert "[b]Ours" in driver.text
    assert driver.press_play().session.dump()["stones"] == stones


def test_the_menu_starts_the_game_again(home):
    driver = Driver(home, save("fearsome", ROUND_ONE)).press("escape").click("Start the game again")
    assert driver.click("Yes, start again").session.moves() == []
    assert sorted(len(each["moves"]) for each in saves_in(home)) == [0, 4]


def test_the_exit_can_be_clicked_and_the_end_says_why_and_leaves_the_board(home):
    driver = Driver(home, whole_game("experienced", -1)).press("3").click("◄━")
    assert "So close, Dev!" in driver.wait().words
    assert "EXIT" in driver.press("escape").text
    assert "first to get 3 tokens out" in driver.area.status.extra


def test_a_forecast_through_the_walls_ends_in_them_and_spares_the_exits_sign(home):
    driver = Driver(home, whole_game("experienced", 66), (120, 30)).press("f")
    assert driver.lines[0].startswith("EXITA▲")
    x, y = driver.cell_of("p11")[0] - 1, 23
    with driver.app._context():
        dungeon = driver.game_screen.query_one("Dungeon")
        papers = [row[x][2] for row in dungeon._painted().rows[y - 1 : y + 2]]
        assert papers == [CARPET, MONSTER_GREEN, dungeon._paper]
    assert driver.lines[y][x - 1 : x + 1] == "A▲"
