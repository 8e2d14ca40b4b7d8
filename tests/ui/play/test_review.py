"""The review, which is the replay with a chart beside the board."""

import re
from itertools import product

import pytest

from boardgames.core import fearsome
from boardgames.core.fearsome import board
from boardgames.games.review import HEADINGS, Kind
from boardgames.ui import places
from boardgames.ui.play.replay import ReplayedGame
from boardgames.ui.play.review_panel import ReviewPanel, _stacked
from tests.core.fearsome.scenes import scene
from tests.support.driver import Driver
from tests.support.games import advice_case, from_move, save, session_of, whole_game

GAMES = {
    "fearsome": lambda: from_move(advice_case("could-have-known"), 82),
    "floaty": lambda: advice_case("floaty-no-reason"),
}
every_game = pytest.mark.parametrize("game", GAMES)


def reviewing(home, data, *looks, **settings):
    place = places.Replay(session_of(data), is_reviewed=True)
    return Driver(home, place, *looks, speed="off", **settings).wait(2)


def step_of(driver):
    return driver.game_screen.query_one(ReplayedGame).step


def at_the_first_mistake(driver):
    while not step_of(driver).review.findings[step_of(driver).place].challenge:
        driver.press("enter")
    return driver


def panel_words(driver):
    left = driver.game_screen.query_one(ReviewPanel).region.x
    return " ".join(" ".join(line[left:] for line in driver.lines).split())


@every_game
@pytest.mark.parametrize("size", [(80, 24), (120, 30)])
def test_enter_goes_round_the_findings_and_each_is_shown_whole(home, game, size):
    driver = reviewing(home, GAMES[game](), size)
    findings, chart = step_of(driver).review[:2]
    for finding in (*findings, findings[0]):
        if step_of(driver).hides_answer:
            assert finding.without_answer().text in panel_words(driver)
            finding = next(each for each in findings if each.better and each.move == finding.move)
            driver.press("enter")
        shown = step_of(driver).finding
        assert (shown[:6], driver.area.situation.step) == (finding[:6], finding.move)
        words = panel_words(driver)
        assert f"{HEADINGS[finding.kind]} {finding.text}" in words
        assert f"Ada {chart.figure(finding.move, 0)} Bo {chart.figure(finding.move, 1)}" in words
        beside = [
            line[: driver.game_screen.query_one(ReviewPanel).region.x] for line in driver.lines
        ]
        for tag in "Played", "Better":
            assert finding.kind is not Kind.BETTER_MOVE or any(tag in line for line in beside)
        driver.press("enter")


@every_game
def test_the_better_move_is_kept_back_until_it_is_asked_for(home, game):
    driver = at_the_first_mistake(reviewing(home, GAMES[game]()))
    finding = step_of(driver).review.findings[step_of(driver).place]

    def tags():
        board = " ".join(line[:47] for line in driver.lines)
        return [tag for tag in ("Played", "Better") if tag in board]

    assert (tags(), finding.text in panel_words(driver)) == (["Played"], False)
    assert finding.text_without_answer in panel_words(driver)
    driver.click("Enter Answer")
    assert (tags(), finding.text in panel_words(driver)) == (["Played", "Better"], True)


@every_game
def test_a_moment_can_be_tried_again_and_leads_back_to_the_same_place(home, game):
    driver = at_the_first_mistake(reviewing(home, GAMES[game]()))
    shown = driver.text
    assert "Try it again: " in driver.click("T Try it").words
    assert "That is how" in driver.press("+").wait(8).text
    assert driver.press("end").text == shown
    assert "Only a moment with a better move" in driver.press("home t").words


def test_the_two_tags_never_cover_each_other_in_the_corner(home):
    tokens = "0:5:b2 0:4:c3 1:3:a2 1:4:c1:moved"
    start = fearsome.dump(scene(tokens, monster="p8 N", escapes=[0, 0, 1, 1], round=9))
    driver = reviewing(home, save("fearsome", ["4 NNW", "3 NX"], start=start))
    at_the_first_mistake(driver).press("enter")
    beside = " ".join(line[:51] for line in driver.lines)
    assert ("Played" in beside, "Better: out" in beside) == (True, True)
    assert all(key in driver.lines[-1] for key in ("T Try it", "A Board", "Enter Next"))


def test_a_wrong_answer_runs_the_monster_and_shows_no_forecast(home):
    driver = at_the_first_mistake(reviewing(home, GAMES["fearsome"]())).press("t")
    assert "switched off" in driver.press("f").words
    driver.press("6")
    assert not any(driver.game_screen.query_one("Dungeon").value.hand.reach.values())
    driver.press("left " * 6 + "pause enter").wait(5)
    assert (driver.session.history[-1].mover, "Not quite" in driver.text) == ("monster", True)


@every_game
def test_the_replay_shows_the_key_for_the_review_in_the_smallest_window(home, game):
    driver = Driver(home, GAMES[game](), (80, 24), speed="off").press("v")
    assert "A Review" in driver.lines[-1]


def test_the_review_opens_on_the_story_and_its_buttons_go_on(home):
    driver = reviewing(home, GAMES["fearsome"]())
    assert "Big moment 1 of " in panel_words(driver)
    assert "Try it Answer" in panel_words(driver), "the first moment was a mistake"
    onward = driver.game_screen.query_one("#review .-next").region
    while not step_of(driver).review.findings[step_of(driver).place].challenge:
        assert ("Try it" in panel_words(driver)) == step_of(driver).can_be_tried
        driver.wait(1).click_at(*onward.offset)
    assert "Tip 1 of " in panel_words(driver)
    assert "Try it again: " in driver.wait(1).click_at(onward.x - 3, onward.y).words


@every_game
def test_the_replay_and_the_review_are_one_screen(home, game):
    driver = Driver(home, GAMES[game](), speed="off")
    trophy, replayed = driver.text, driver.press("v 7").text
    depth = len(driver.app.screen_stack)
    assert "▼" in panel_words(driver.press("a").wait(2))
    assert (len(driver.app.screen_stack), driver.area.situation.step) == (depth, 7)
    assert driver.press("a").lines[:-2] == replayed.splitlines()[:-2]
    assert driver.press("escape").text == trophy
    assert driver.press("a").wait(2).press("escape").text == trophy


def test_the_list_of_moves_is_marked_and_its_keys_stop_at_the_marks(home):
    driver = at_the_first_mistake(reviewing(home, GAMES["fearsome"](), (120, 30)))
    mistake = step_of(driver).finding
    assert " Try again " in driver.text
    assert driver.press("home n").area.situation.step == mistake.move
    assert " Try again " in driver.press("l").text


def test_a_click_on_the_chart_goes_to_that_move(home):
    driver = reviewing(home, GAMES["floaty"]())
    region = driver.game_screen.query_one(ReviewPanel).region
    assert driver.click_at(region.right - 1, 5).area.situation.step == driver.session.move_count
    assert driver.click_at(region.x, 5).area.situation.step == 0


@pytest.mark.parametrize("size", [(80, 24), (84, 24), (100, 30), (117, 24), (118, 30)])
def test_the_review_leaves_every_square_in_view_and_shows_the_way_out(home, size):
    driver = reviewing(home, from_move(advice_case("one-finding-in-89-moves"), 85), size)
    dungeon = driver.game_screen.query_one("Dungeon")
    cells = product(range(dungeon.size.width), range(dungeon.size.height))
    assert {dungeon.place_at(*cell) for cell in cells} >= set(board.SQUARES)
    x, y = driver.cell_of("p6")
    assert re.search("▼▼|▲▲", driver.lines[y + 1][x - 2 : x + 2]), "the monster's teeth"
    assert "Played: out" in driver.text
    assert "Esc Leave" in driver.lines[-1]


def test_the_score_beside_a_finding_counts_the_move_that_is_shown(home):
    driver = reviewing(home, from_move(advice_case("one-finding-in-89-moves"), 85), (150, 40))
    assert "Played: out" in driver.text
    x, y = driver.find("2 of 3")
    assert driver.lines[y - 1][x:].startswith("Martin")


@pytest.mark.parametrize(("is_ascii", "colours"), [(True, 256), (False, 0)])
def test_the_bands_are_lettered_where_there_are_no_pictures_or_colours(home, is_ascii, colours):
    words = panel_words(reviewing(home, GAMES["fearsome"](), (80, 24), is_ascii, colours))
    assert "AAAA" in words
    assert "BBBB" in words


def test_seven_players_fit_beside_the_board(home):
    driver = reviewing(home, from_move(whole_game("seven"), -8)).press("end")
    words, winner = panel_words(driver), driver.session.winner
    assert all(
        f"{name[0]} {100 * (seat == winner)}%" in words
        for seat, name in enumerate(driver.session.names)
    )


def test_five_players_are_named_where_there_is_room(home):
    data = from_move(advice_case("luck-names-wrong-token"), 151)
    assert "Maria 0%" in panel_words(reviewing(home, data, (190, 50)).press("end"))


def test_four_players_can_be_told_apart_in_the_smallest_window(home):
    data = save("fearsome", players=["Maria", "Martin", "Oma", "Bo"])
    assert re.search(r"Maria \d+% T Mart \d+% A Oma ", panel_words(reviewing(home, data)))


def test_the_default_names_are_whole_in_the_smallest_window(home):
    words = panel_words(reviewing(home, save("floaty", players=["Player 1", "Player 2"])))
    assert "A Player 1 0 B Player 2 0" in words


def test_chances_that_are_rounded_down_leave_no_gap_in_the_chart():
    assert [_stacked(0.25, (0.2499, last), 1) for last in (0.7499, 0.5)] == [1, -1]


def test_in_a_race_every_band_rises_from_its_own_floor(home):
    driver = reviewing(home, GAMES["floaty"](), (80, 24), True)
    left = driver.game_screen.query_one(ReviewPanel).region.x
    for letter in "AB":
        widths = [line[left:].count(letter) for line in driver.lines if letter * 3 in line[left:]]
        assert widths == sorted(widths)
        assert widths[0] < widths[-1]


def test_help_shows_one_arrow_for_each_way_of_stepping(home):
    text = reviewing(home, GAMES["floaty"]()).press("?").text
    assert re.findall(r"(\S+) +One move (?:back|on)", text) == ["←", "→"]
