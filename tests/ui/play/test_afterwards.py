"""The replay, and the list of puzzles."""

import pytest

from boardgames.games.registry import all_games, game_named
from boardgames.ui import places
from tests.support.driver import Driver
from tests.support.games import saves_in, session_of, whole_game


def replay(home, name="basic"):
    return Driver(home, places.Replay(session_of(whole_game(name))), (120, 30))


def test_a_replay_goes_forward_back_jumps_and_plays(home):
    driver = replay(home).press("right right left")
    assert "Move 1 of" in driver.text
    assert "That pushed the stone on o9 to o8" in driver.words
    assert "drew 5" in driver.press("5").text
    assert "Ada wins" in driver.press("end up space").wait(12).words


@pytest.mark.parametrize(("name", "line"), [("basic", "Ada came in"), ("floaty", "■2 ")])
def test_keys_jump_between_the_marked_moves_and_the_list_can_be_clicked(home, name, line):
    driver = replay(home, name)
    marked = [n for n, line in enumerate(driver.session.log(), 1) if line.stands_out]
    steps = [driver.press(key).area.situation.step for key in "nnb"]
    assert steps == [marked[0], marked[1], marked[0]]
    assert driver.press("home").click(line).area.situation.step == 2


@pytest.mark.parametrize("lead_in", ["", "a pause"], ids=["replay", "review"])
def test_enter_after_a_moves_number_stays_there_without_complaint(home, lead_in):
    driver = Driver(home, places.Replay(session_of(whole_game("floaty", 12)))).press(lead_in)
    assert "does nothing" not in driver.press("1 1 enter").text
    assert driver.area.situation.step == 11


def test_the_forecast_hints_and_help_work_at_a_step(home):
    driver = replay(home).press("2 0")
    assert "In danger" in driver.press("f").text
    assert driver.press("!").game_screen.query_one("Dungeon").value.hand
    assert "Play from here" in driver.press("?").text


@pytest.mark.parametrize("name", ["basic", "floaty"])
def test_playing_from_here_is_practice_and_leaves_no_trace(home, name):
    driver = replay(home, name).press("6 p pause")
    driver.press("tab pause" if name == "floaty" else "").press("! enter")
    assert driver.session.original
    assert driver.session.move_count == 1
    assert saves_in(home) == []


@pytest.mark.parametrize("game", all_games(), ids=lambda game: game.name)
def test_a_puzzle_is_opened_by_its_number_and_todays_are_listed(home, game):
    driver = Driver(home, places.Lessons(game, puzzles=True))
    assert driver.text.count("Today's") == 3
    assert "Puzzle 12 (" in driver.press("tab 1 2 enter").words


def test_a_puzzle_is_opened_by_its_name_and_each_hint_gives_more_away(home):
    driver = Driver(home, places.Lessons(game_named("fearsome"), puzzles=True))
    assert "Through the Wall" in driver.text
    assert "No puzzle is called" in driver.press("tab w a l enter").words
    assert "Puzzle wall-03 (" in driver.press("l - 3 enter pause").words
    assert "letter." in driver.press("!").words
    assert "row" in driver.press("!").words
    assert driver.entry.walk is None
    assert str(driver.press("!").entry.walk.move) == driver.game_screen.lesson.challenge.solution[0]


def test_a_key_that_help_lists_can_be_clicked_there(home):
    assert replay(home).press("6").press_key_in_help("Play from here").session.original


def test_a_restarted_practice_game_stays_unsaved(home):
    driver = replay(home).press("6 p escape").click("Start the game again").click("Yes, start")
    assert driver.press("5 left enter").session.moves() == ["5 I"]
    assert saves_in(home) == []


def test_a_replay_is_no_way_round_a_forecast_that_is_switched_off(home):
    def says(moves):
        session = session_of(whole_game("basic", moves) | {"forecast": False})
        return Driver(home, places.Replay(session), (120, 30)).press("2 0 f").text

    assert "switched off" in says(30)
    assert "In danger" in says(None)


def test_playing_on_from_a_game_between_computers_seats_a_person(home):
    game = whole_game("basic") | {"players": [{"name": "Computer", "bot": "easy"}] * 2}
    driver = Driver(home, places.Replay(session_of(game))).press("1 p pause")
    seat = session_of(whole_game("basic", 1)).seat
    assert driver.session.setup.humans == [seat]
    assert driver.press("tab").area.status.prompt.startswith(f"Player {seat + 1}: ")


def test_a_floaty_puzzle_opens_on_a_square_that_can_be_called(home):
    driver = Driver(home, places.Lessons(game_named("floaty"), puzzles=True))
    assert "They never touch" in driver.press("tab 1 enter pause").words
    assert driver.press("enter").session.move_count == 1


def test_the_keys_beside_a_finished_game_are_not_cut_short(home):
    driver = Driver(home, whole_game("basic"), speed="off").press("escape")
    assert "Enter Rematch" in driver.text
