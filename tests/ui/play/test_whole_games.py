"""Both games from the menu to the end, by keyboard alone and by mouse alone."""

from random import Random

import pytest

from boardgames.games.fearsome.view import board
from boardgames.games.fearsome.walk import Walk
from boardgames.games.floaty.view import square_name
from tests.support.driver import STEPS, Driver
from tests.support.games import saves_in


@pytest.fixture(autouse=True)
def _same_luck(monkeypatch):
    monkeypatch.setattr("os.urandom", lambda count: b"\x07" * count)


def good_move(driver, level):
    session = driver.session
    view = session.game.rules.view(session.game.rules.load(session.dump()), session.seat)
    return session.game.rules.bot_move(view, level, Random(session.move_count))


@pytest.mark.parametrize("by_mouse", [False, True], ids=["keyboard", "mouse"])
def test_a_whole_game_of_floaty(home, by_mouse):
    driver = Driver(home, speed="off")
    driver.click("Play Floaty").press_play() if by_mouse else driver.press("enter enter")
    for _ in range(400):
        text = driver.wait().text
        if driver.session.over:
            break
        if "only you" in text:
            driver.click("I'm ready") if by_mouse else driver.press("tab")
        elif "Done" in text:
            driver.click("Done") if by_mouse else driver.press("enter")
        elif "turn" not in text:
            continue
        elif by_mouse:
            driver.click_square(square_name(good_move(driver, "normal").square), times=2)
        else:
            driver.type(str(good_move(driver, "normal"))).press("enter")
    assert "wins!" in driver.words
    assert len(saves_in(home)[0]["moves"]) > 13


def click_move(driver, move):
    walk = Walk(driver.session.view(), move.shows, move.path)
    is_outside = walk.token.at == board.OUTSIDE
    driver.click_place(walk.token if is_outside else walk.token.at)
    if walk.at == walk.token.at:
        made = driver.session.move_count
        while driver.session.move_count == made:
            driver.wait().click("Enter ")
    elif walk.at == board.ESCAPED:
        driver.click_at(0, 2)
    else:
        driver.click_square(board.NAMES[walk.at])


@pytest.mark.parametrize("by_mouse", [False, True], ids=["keyboard", "mouse"])
def test_a_whole_game_of_fearsome(home, by_mouse):
    driver = Driver(home, speed="off")
    if by_mouse:
        driver.click("Play Fearsome").press_play()
    else:
        driver.press("right enter enter")
    session = driver.session
    while not session.over:
        made = session.move_count
        driver.wait()
        if session.seat is None:
            driver.click("Enter Draw") if by_mouse else driver.press("enter")
        elif by_mouse:
            click_move(driver, good_move(driver, "normal"))
        else:
            move = good_move(driver, "normal")
            steps = [STEPS[step] for step in move.path] or ["enter pause"]
            driver.press(" ".join([str(move.shows), *steps, "enter"]))
        assert session.move_count == made + 1, driver.text
    assert driver.app.screen.query_one("Stage").value.winner == session.winner is not None
    assert f"{session.names[1 - session.winner]}!" in driver.text
    assert len(saves_in(home)[0]["moves"]) > 30
