"""An action does what the screen offered, only when it was meant, and loses no unfinished work."""

import asyncio
import threading
from datetime import date
from unittest import mock

import pytest
from textual import events

from boardgames.core import fearsome
from boardgames.games.floaty.view import square_name
from boardgames.games.registry import all_games, game_named
from boardgames.storage.settings import Settings
from boardgames.ui import places
from boardgames.ui.services import Services
from boardgames.ui.sound import Sound
from tests.core.fearsome.scenes import scene
from tests.support.driver import Driver, RecordedApp, calling
from tests.support.games import (
    catalogue_of,
    puzzle_called,
    save,
    saves_in,
    whole_game,
)

ROBOT = ["Ada", {"name": "Bo", "bot": "easy"}]
ROUND_ONE = ["5 INWW", "4 INN", "4 IWWW", "1 -"]
ROUND_TWO = [*ROUND_ONE, "monster 5"]


def test_enter_calls_the_square_under_the_pointer(home):
    driver = calling(home)
    assert "Enter Call Yellow 4" in driver.hover(*driver.cell_of("Yellow 4")).text
    assert driver.press("enter").session.moves()[2:] == ["Yellow 4"]


def test_a_token_dragged_too_far_twice_is_then_dragged_to_a_good_square(home):
    driver = Driver(home, save("fearsome", ROUND_TWO))
    for square in ("c5", "c5"):
        assert "Too far" in driver.drag(driver.cell_of("p9"), driver.cell_of(square)).wait().words
    driver.drag(driver.cell_of("p9"), driver.cell_of("p7"))
    assert driver.session.moves()[5:] == ["3 NN"]


def test_a_press_confirms_nothing_and_the_right_button_cancels_a_drag(home):
    driver = Driver(home, save("fearsome", ROUND_TWO))
    start, end = driver.cell_of("p9"), driver.cell_of("p7")
    assert "Stay without a step?" in driver.click_at(*start).wait().click_at(*start).wait().text
    driver.mouse(events.MouseDown, *start).mouse(events.MouseMove, *end)
    assert driver.entry.walk.path == "NN"
    driver.mouse(events.MouseDown, *end, button=3).mouse(events.MouseUp, *end)
    assert (driver.entry.walk.path, driver.session.moves()) == ("", ROUND_TWO)


def test_a_drag_that_comes_back_to_its_start_spends_nothing(home):
    driver = Driver(home, save("fearsome", ROUND_TWO))
    start = driver.cell_of("p9")
    for _ in range(3):
        driver.hover(*start).mouse(events.MouseDown, *start)
        driver.mouse(events.MouseMove, *driver.cell_of("p7")).mouse(events.MouseMove, *start)
        driver.mouse(events.MouseUp, *start).wait()
    # A drop is no request to stay, so Enter must still ask.
    driver.press("enter").wait()
    assert driver.session.moves() == ROUND_TWO


def test_a_click_soon_after_a_right_click_is_meant(home):
    driver = Driver(home, save("fearsome", options={"experienced": True}))
    driver.click_place("teleporter-2")
    spot = driver.cell_of("e5")
    driver.hover(*spot).mouse(events.MouseDown, *spot, button=3).wait(0.4).click_at(*spot)
    assert driver.session.moves() == ["teleporter-2 e5 E"]


def test_a_double_click_that_slips_a_cell_does_not_draw_the_tile(home):
    driver = Driver(home, save("fearsome", ROUND_ONE[:3])).press("1")
    x, y = driver.cell_of("p11")
    assert len(driver.click_at(x, y).click_at(x - 1, y).session.moves()) == 4


@pytest.mark.parametrize("gap", [0, 0.3])
def test_the_second_click_of_a_double_click_does_not_reach_a_new_screen(tmp_path, gap):
    def after(clicks):
        driver = Driver(tmp_path / str(clicks), whole_game("basic")).wait(2)
        # This end of Play again lies on a square of the next game's floor.
        x, y = driver.find("again")
        for _ in range(clicks):
            driver.mouse(events.MouseDown, x + 4, y).mouse(events.MouseUp, x + 4, y).wait(gap)
        return driver.wait(0.3).lines[-1]

    assert after(2) == after(1)


def test_a_long_name_and_a_risk_leave_room_for_the_steps_and_for_enter(home):
    start = fearsome.dump(scene("0:4:g5 1:3:a3", monster="e5 E"))
    players = ["Grandma Wilhelmina the Great", "Bo"]
    line = Driver(home, save("fearsome", players=players, start=start)).press("f 4").lines[-1]
    assert all(each in line for each in ("4 steps left", "risky", "Enter Stay", "? Help")), line


def test_a_notice_takes_the_whole_key_line_and_then_gives_it_back(home):
    driver = Driver(home)
    keys = driver.lines[-1]
    driver.app.call_later(driver.app._say_there_is_no_sound)
    assert driver.wait().lines[-1][1:].strip() == "No sound can be played: no speaker was found."
    assert driver.wait(2.5).lines[-1] == keys


def test_a_held_space_skips_the_computer_but_draws_no_tile(home):
    driver = Driver(home, save("fearsome", ROUND_ONE[:3], ROBOT)).press("space " * 30, gap=0.03)
    assert len(driver.session.moves()) == 4
    assert len(driver.press("pause space").session.moves()) == 5


def test_an_enter_meant_to_skip_an_animation_that_has_just_ended_calls_nothing(home):
    driver = Driver(home, save("floaty", [], ROBOT, options={"first": 1})).press("pause enter")
    while "Ada's turn" not in driver.wait(0.1).text:
        pass
    made = driver.session.moves()
    assert driver.press("enter").session.moves() == made
    assert driver.press("pause enter").session.moves() == [*made, "Red 1"]


@pytest.mark.parametrize("keys", ["@ @ @ escape", "@ x enter", "@ up up down down x escape"])
def test_stray_keys_change_no_name(home, keys):
    assert Driver(home, save("fearsome")).press(keys).session.names == ("Ada", "Bo")


@pytest.mark.parametrize("keys", ["=", "@ up up m escape", ". tab", "? escape"])
def test_a_layout_that_is_being_arranged_survives(home, keys):
    driver = Driver(home, save("floaty")).press("tab s s backspace down")
    before = driver.entry
    after = driver.press(keys).entry
    assert (after.past, after.target, after.held) == (before.past, before.target, before.held)


def test_a_walk_survives_a_new_name_and_the_forecast_survives_resuming(home):
    driver = Driver(home, save("fearsome", ROUND_TWO)).press("3 up f @ up up m escape")
    assert (driver.session.names[0], driver.entry.walk.path) == ("m", "N")
    assert "In danger" in Driver(home / "other", saves_in(home)[0]).words


def test_a_held_hint_key_asks_once(home):
    driver = calling(home)
    driver.app.job_seconds, driver.app.jobs = 1.5, 0
    assert driver.press("! " * 60, gap=0.03).entry.hint
    assert driver.app.jobs == 1


def test_a_hint_that_comes_late_moves_no_target_and_none_outlives_its_position(home):
    driver = calling(home)
    driver.app.job_seconds, driver.app.jobs = 1.5, 0
    assert "Enter Call Purple 6" in driver.press("! p 6").wait(2).text
    assert (driver.press("!").entry.hint.square, driver.app.jobs) == (driver.entry.target, 1)
    driver.type("r1").press("enter ! r 3 enter").wait(2)
    assert driver.entry.hint is None


def test_a_job_that_is_dropped_while_it_waits_never_starts(home):
    started, running, gate = [], threading.Event(), threading.Event()

    async def ask():
        app = Services(home)
        first = app.in_thread(lambda: (running.set(), gate.wait()), "hint")
        running.wait()
        app.in_thread(lambda: started.append("stale"), "hint").cancel()
        await app.in_thread(lambda: started.append("another kind"), "folder")
        last = app.in_thread(lambda: started.append("fresh"), "hint")
        gate.set()
        await asyncio.gather(first, last)

    asyncio.run(ask())
    assert started == ["another kind", "fresh"]


def puzzle_list(home):
    return Driver(home, places.Lessons(game_named("fearsome"), puzzles=True))


def test_the_puzzle_list_keeps_its_place_and_opens_a_puzzle_once(home):
    driver = puzzle_list(home).press("down " * 17)
    driver.app.job_seconds = 0.5
    assert "Puzzle 6 of" in driver.press("enter " * 5).wait().words
    assert driver.app.jobs == 1
    assert "Puzzle 6 of" in driver.press("end enter").wait().words


@pytest.mark.parametrize("game", all_games(), ids=lambda game: game.name)
def test_a_daily_puzzle_gets_its_tick_and_midnight_brings_the_next(home, game):
    days = date(2027, 3, 1), date(2027, 3, 2)
    first, second = (next(catalogue_of(game).rows(day)) for day in days)
    assert first.in_columns != second.in_columns
    Settings(home).mark_solved(first.puzzle.id)
    with mock.patch("boardgames.ui.pages.lessons.date") as calendar:
        calendar.today.return_value = days[0]
        driver = Driver(home, places.Lessons(game, puzzles=True))
        assert f"[x] {first.in_columns}" in driver.text
        calendar.today.return_value = days[1]
        assert f"[ ] {second.in_columns}" in driver.wait(11).text


@pytest.mark.parametrize(
    ("pasted", "said"),
    [(" 1 003\n", "Puzzle 1003 ("), ("1,003", "Puzzle 1003 ("), ("x", "runs from")],
)
def test_a_pasted_puzzle_number_is_read_or_refused(home, pasted, said):
    assert said in puzzle_list(home).press("tab").paste(pasted).press("enter").words


def test_a_name_that_was_typed_for_the_monster_survives_a_surprise(home):
    driver = Driver(home, places.SetUp(game_named("fearsome"))).click("The monster")
    driver.click("Grumbo").type("Bob").click("Surprise me")
    assert "Bob draws" in driver.click("Done").wait().press_play().text


@pytest.mark.parametrize("name", ["floaty", "basic"])
def test_a_computer_that_is_thinking_never_moves_once_the_game_is_given_up(home, name):
    game = whole_game(name, -1) | {"players": [{"name": "Computer", "bot": "easy"}] * 2}
    with mock.patch.object(RecordedApp, "job_seconds", 1):
        driver = Driver(home, game).press("escape").wait(3).click("Give up").wait(3)
        assert "Given up" in driver.click("Yes, give up").wait(10).text
    assert (len(saves_in(home)[0]["moves"]), saves_in(home)[0]["given_up"]) == (
        len(game["moves"]),
        True,
    )


@pytest.mark.parametrize("where", ["board", "dialog", "ending"])
def test_not_so_fast_goes_away_by_itself(home, where):
    game = whole_game("floaty") if where == "ending" else save("fearsome", ROUND_ONE[:3])
    # The last item but three of the menu asks whether to give up.
    keys = {"board": "1 left enter enter", "dialog": "escape up up up up enter enter"}
    driver = Driver(home, game).press(keys.get(where, "enter enter"))
    assert "Not so fast" in driver.words
    assert "Not so fast" not in driver.wait(2).words


def test_the_speaker_button_follows_the_settings_dialog(home):
    driver = calling(home)
    quiet = driver.pools.is_sound_on
    driver.press("escape").click("Settings").click_on("#sound").press("escape")
    assert driver.pools.is_sound_on != quiet
    assert driver.press("*").pools.is_sound_on == quiet


@pytest.mark.parametrize("speed", ["off", "normal"])
def test_a_catch_is_heard_at_any_speed(home, speed):
    start = fearsome.dump(scene("0:4:g5:moved 1:3:a3:moved", monster="e5 E", turn="monster"))
    driver = Driver(home, save("fearsome", start=start), speed=speed)
    with mock.patch.object(driver.app, "play") as play:
        driver.press("enter").wait(12)
    assert mock.call(Sound.SNAP) in play.call_args_list


def test_shift_tab_goes_through_the_tokens_backwards(home):
    driver = Driver(home, save("fearsome", ROUND_TWO))
    forwards = [driver.press("tab").entry.walk.shows for _ in range(4)]
    backwards = [driver.press("shift+tab").entry.walk.shows for _ in range(3)]
    assert backwards == forwards[-2::-1]
    assert driver.press("escape shift+tab").entry.walk.shows == max(forwards)


def test_typing_clears_a_selection_so_that_one_click_calls_nothing(home):
    driver = calling(home).click_square("Red 6").type("g").press("backspace pause")
    assert not driver.entry.is_selected


def test_a_miss_keeps_a_puzzles_pencil_marks(home):
    lesson = puzzle_called(game_named("floaty"), "1")
    driver = Driver(home, places.Learn(lesson)).press("space")
    marks, pool = driver.pools.big.pencil, driver.entry.pool
    free = (square_name(at) for at in driver.session.view().water.squares if not pool.is_called(at))
    driver.type(next(each for each in free if each not in lesson.challenge.solution))
    assert "Not quite" in driver.press("enter pause").text
    assert (driver.press("enter").session.moves(), driver.pools.big.pencil) == ([], marks)
    assert marks


def test_a_computers_pool_that_was_seen_says_so_in_play_and_at_the_end(home):
    game = whole_game("floaty", -1) | {
        "players": [{"name": "Computer", "bot": "easy"}, {"name": "Bo"}]
    }
    driver = Driver(home, game).press("tab")
    assert "no longer secret" not in driver.text
    driver.press("@").choose("Easy computer", "Person").click("Carry on")
    driver.press("@").click_on("ChoiceField").click("Easy computer").click("Carry on")
    assert "no longer secret" in driver.text
    driver.type(whole_game("floaty")["moves"][-1]).press("enter").wait(3)
    assert "could see its secrets" in driver.words
