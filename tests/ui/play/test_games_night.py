"""The ending, the step between games, and people who arrive and leave."""

from dataclasses import replace
from itertools import product

import pytest

from boardgames.games.players import FACES, Player, with_colours
from boardgames.games.protocol import Sticker
from boardgames.games.registry import game_named
from boardgames.storage import library, people
from boardgames.storage.settings import Settings
from boardgames.ui.art.canvas import Canvas
from boardgames.ui.art.palette import Graphics
from boardgames.ui.fearsome.ending import EndingPicture
from boardgames.ui.floaty.ending import Podium
from boardgames.ui.widgets.stage import Results
from tests.support.driver import Driver
from tests.support.games import NAMES, save, saves_in, session_of, whole_game, write

ENDED = {Podium: "floaty", EndingPicture: "seven"}


def painted(stage, results, size, graphics):
    canvas = Canvas(*size, 17, graphics)
    stage.paint(stage.__new__(stage), canvas, results)
    return ["".join(cell[0] for cell in row) for row in canvas.rows]


@pytest.mark.parametrize("size", [(80, 13), (120, 22), (190, 39)], ids=str)
@pytest.mark.parametrize(("stage", "counts"), [(Podium, [2]), (EndingPicture, range(2, 8))])
def test_everybody_is_named_whoever_won(stage, counts, size):
    session = session_of(whole_game(ENDED[stage]))
    view, sticker = session.view(), Sticker("duck", "")
    for count, winner, graphics in product(counts, (1, None), (Graphics(), Graphics(0, True))):
        players = [Player(NAMES[seat], face=FACES[-seat]) for seat in range(count)]
        setup = replace(session.setup, players=with_colours(players))
        places = [1 if winner in (None, seat) else 2 for seat in range(count)]
        rows = painted(stage, Results(view, setup, winner, places, sticker), size, graphics)
        if stage is EndingPicture or not graphics.pictures:
            assert all(name in rows[-1] for name in NAMES[:count])
        assert any("New sticker!" in row for row in rows)


def just_won(home, **more):
    """Bo makes the last call of a game of Floaty."""
    driver = Driver(home, whole_game("floaty", -1) | more, speed="off").press("tab")
    return driver.type(whole_game("floaty")["moves"][-1]).press("enter").wait(2)


def test_a_sticker_is_shown_when_it_is_earned_and_never_again(home):
    driver = just_won(home)
    assert "New sticker!" in driver.text
    assert "A sticker for Ada and Bo" in driver.wait(3).text
    assert "sticker" not in driver.press("escape e").text
    reopened = Driver(home, whole_game("floaty") | {"id": driver.session.setup.id}).wait()
    assert "Bo wins" in reopened.text
    assert "sticker" not in reopened.text


def test_tonights_points_come_from_the_saves_and_leave_out_noughts(home):
    assert "tonight" not in just_won(home, id="first").text
    write(home / "games" / "earlier.json", whole_game("floaty") | {"id": "earlier"})
    lines = [line.strip() for line in just_won(home, id="second").lines]
    assert "Points tonight:  Bo: 2" in lines


def test_every_loser_of_fearsome_is_cheered_by_name(home):
    words = Driver(home, whole_game("experienced")).words
    assert "So close, Dev! You nearly won. You were very brave, Ada and Cleo!" in words


def test_the_ending_comes_to_rest(home):
    driver = just_won(home).wait(60)
    frames = len(driver.app.frames)
    assert len(driver.wait(60).app.frames) == frames


@pytest.mark.parametrize("is_little", [False, True])
def test_a_little_child_is_shown_no_hints_and_no_review(home, is_little):
    driver = Driver(home, whole_game("floaty"), (120, 30))
    session = driver.session
    session.change(tally=session.setup.tally.with_count("hints", 0, 33, 2))
    if is_little:
        helps = {"second_chances": (6, 0), "shading": (True, False)}
        session.change(options=session.setup.options | helps)
    text = driver.press("escape e").wait().text
    assert "Well played, Ada" in text
    assert ["33 hints" in text, "Review" in text] == [not is_little] * 2


def test_who_starts_is_chosen_once_and_enter_still_plays_again(home):
    driver = Driver(home, whole_game("floaty")).wait(2).click("Next to start: Bo")
    assert "Next to start: Ada" in driver.click("The loser: Ada").wait().text
    assert driver.press("pause enter").session.dump()["first"] == 0
    assert "Next to start: Ada" in Driver(home, whole_game("floaty")).text


def test_a_rename_between_games_follows_into_the_next(home):
    driver = just_won(home).press("f").wait().click("Bo").press("r").type("Bobbie").press("enter")
    driver.wait()
    assert "Bobbie wins" in driver.press("escape").text
    assert driver.press("pause enter").session.names == ("Ada", "Bobbie")


def test_change_the_table_opens_set_up_as_it_stood_on_the_floor_that_was_built(home):
    game = whole_game("experienced")
    driver = Driver(home, game).wait().click("Change players").wait().press_play().wait()
    assert (driver.session.names, driver.session.move_count) == (session_of(game).names, 0)
    built = session_of(whole_game("experienced", 17)).dump()
    assert driver.session.dump()["stones"] == built["stones"]


def test_a_floor_that_was_built_is_offered_for_keeping_until_it_is_kept(home):
    driver = Driver(home, whole_game("experienced")).wait().click("Keep floor")
    assert "Ours is kept" in driver.type("Ours").press("enter").wait().text
    assert library.presets(home, game_named("fearsome"))[-1].name == "Ours"
    assert "Keep floor" not in driver.text + driver.press("escape e").text


def test_a_game_that_is_given_up_has_an_ending_with_no_score(home):
    driver = Driver(home, whole_game("basic", 9)).press("escape").click("Give up")
    driver.wait().click("Yes")
    assert "Given up" in driver.wait().text
    assert "tonight" not in driver.text
    assert driver.wait(2).press("enter").session.move_count == 0


def test_a_leaver_hands_the_seat_to_a_computer_and_the_game_goes_on(home):
    driver = Driver(home, save("fearsome", players=NAMES[:3]), speed="off").press("escape")
    driver.click("Someone is leaving").wait().press("enter").wait().click("easy").wait(3)
    assert driver.session.names == ("Ada (bot)", "Bo", "Cleo")
    assert driver.session.seat == 1


def test_a_latecomer_takes_a_computers_seat_and_is_remembered(home):
    players = ["Ada", {"name": "Computer", "bot": "easy"}]
    driver = Driver(home, save("fearsome", players=players)).press("escape")
    driver.click("Someone has arrived").wait().click("Take over").wait().click("Somebody new")
    assert "ada is playing already" in driver.wait().type("ada").press("enter").text
    driver.type("m").press("enter").wait()
    assert (driver.session.names, driver.session.setup.humans) == (("Ada", "adam"), [0, 1])
    remembered = people.called(Settings(home), "Adam").player
    assert remembered.face == driver.session.setup.players[1].face == "cat"


def test_a_latecomer_is_offered_a_fresh_start_with_everybody_else_in_place(home):
    driver = Driver(home, save("fearsome", ["5 I"], NAMES[:3])).press("escape")
    driver.click("Someone has arrived").wait().click("Start afresh").wait().press_play().wait()
    assert (driver.session.names, driver.session.moves()) == ((*NAMES[:3], "Player 4"), [])
    assert ["5 I"] in [each["moves"] for each in saves_in(home)]
