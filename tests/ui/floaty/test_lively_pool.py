"""What moves after a call, and the pictures that stand in for words."""

from itertools import pairwise, product

import pytest
from textual.geometry import Region

from boardgames.games.floaty.view import Answer, Floaty, Pool, square_at
from boardgames.games.registry import game_named
from boardgames.ui import places
from boardgames.ui.art.canvas import Canvas, Graphics
from boardgames.ui.art.faces import Mood
from boardgames.ui.art.palette import BLACK, WHITE
from boardgames.ui.floaty.pool import DARK_WATER, SHEETS, PoolGeometry, PoolPainter, PoolScene
from boardgames.ui.floaty.scene import News
from boardgames.ui.widgets.board import KeyPlace
from tests.support.driver import Driver, calling
from tests.support.games import (
    LAYOUT,
    lesson_of,
    puzzle_called,
    save,
    saves_in,
    whole_game,
)

ROBOT = ["Ada", {"name": "Bo", "bot": "easy"}]
HEARTS = {"second_chances": [2, 0]}
EVENTS = {"hit": ["y1"], "ball": ["r1"], "duck": ["y1", "g1"], "spared": ["o6"]}
EVENTS["crocodile"] = ["r3", "r4", "r5"]


def pictures(driver, seconds):
    """How many follow one another."""
    seen = [driver.picture] + [driver.wait(0.05).picture for _ in range(round(seconds * 20))]
    return 1 + sum(one != other for one, other in pairwise(seen))


def after(home, calls, **settings):
    driver = Driver(home, save("floaty", [LAYOUT, LAYOUT], options=HEARTS), **settings)
    driver.press("tab pause")
    for call in calls:
        driver.wait(3).type(call).press("enter")
    return driver


def puzzle(home, **more):
    return Driver(home, places.Learn(puzzle_called(game_named("floaty"), 1)), **more)


@pytest.mark.parametrize("event", EVENTS)
def test_every_call_moves_for_about_a_second_and_then_nothing_is_sent(home, event):
    driver = after(home, EVENTS[event])
    assert pictures(driver, 0.5) > 2
    assert pictures(driver, 0.7) > 2
    driver.app.frames = []
    assert driver.wait(20).app.sent == ""


@pytest.mark.parametrize(("speed", "moves_at"), [("off", []), ("fast", [0]), ("slow", [0, 1, 2])])
def test_the_movement_follows_the_speed_setting(home, speed, moves_at):
    driver = after(home, ["r1"], speed=speed)
    assert [half for half in range(3) if pictures(driver, 0.6) > 1] == moves_at


def test_no_key_waits_for_the_movement(home):
    driver = after(home, ["r1"]).type("y1").press("enter").type("g1").press("enter")
    assert driver.session.moves()[2:] == ["Red 1", "Yellow 1", "Green 1"]
    assert driver.pools.effect is not None


def test_a_hit_says_go_again_in_a_picture_and_in_words(home):
    driver = calling(home)
    assert not driver.pools.card.goes_again
    assert driver.type("y1").press("enter").pools.card.goes_again
    assert "Go again, Ada" in driver.text


def test_a_miss_that_ends_the_turn_shows_the_hearts_asleep_and_who_is_next(home):
    driver = after(home, ["o6"])
    assert (driver.pools.card.passes_to, driver.pools.card.hearts) == (None, (1, 2, True))
    assert driver.pools.news is News.RESCUE
    driver.wait().type("g6").press("enter")
    assert (driver.pools.card.passes_to.name, driver.pools.card.hearts) == ("Bo", (1, 2, True))
    assert "Only one rescue a turn." in driver.text


def test_against_a_computer_the_pools_stay_where_they_are(home):
    driver = Driver(home, save("floaty", [LAYOUT, LAYOUT], ROBOT)).press("tab pause")
    driver.type("o6").press("enter")
    sides = {
        (driver.wait(0.2).find("Ada's pool")[0] < 30, driver.pools.big.title) for _ in range(40)
    }
    assert len(driver.session.moves()) > 3
    assert sides == {(True, "Bo (bot)'s pool")}


@pytest.mark.parametrize("side", [4, 6, 8, 12])
@pytest.mark.parametrize("owner", [0, 1])
@pytest.mark.parametrize("down", [False, True])
@pytest.mark.parametrize("length", [2, 3])
def test_the_crosses_on_an_animal_never_hide_its_eyes(side, owner, down, length):
    floaty = Floaty(0, length, down)

    def eyes_and_crosses(answers):
        canvas, scene = Canvas(36, 18, WHITE, Graphics()), PoolScene(Pool(6, (floaty,), answers))
        painter = PoolPainter(canvas, scene._replace(owner=owner), PoolGeometry(side, 0, 0))
        painter.paint_squares()
        cells = [cell for row in canvas.rows for cell in row]
        return sum(BLACK in cell[1:3] for cell in cells), sum(cell[0] in "xX" for cell in cells)

    unhit, _ = eyes_and_crosses(())
    assert unhit > 0
    assert eyes_and_crosses(tuple(Answer(0, at, True) for at in floaty.squares)) == (unhit, length)


@pytest.mark.parametrize("side", [4, 6, 8, 12])
def test_a_hit_a_miss_and_a_hint_differ_in_shape_and_in_letters(side):
    marks = [
        SHEETS[side].sprite(name) for name in ("hit", "miss", "hint", "star", "chosen", "barred")
    ]
    assert len({mark.letters for mark in marks}) == len({mark[:2] for mark in marks}) == len(marks)


@pytest.mark.parametrize("size", [6, 7, 8])
def test_every_umbrella_has_its_name_or_initial_so_none_depends_on_colour(home, size):
    header = next(line for line in calling(home, options={"size": size}).lines if "P" in line[40:])
    assert "".join(filter(str.isupper, header[40:])) == "ROYGBPTW"[:size]


def test_shaded_water_cannot_be_called_by_mistake(home):
    driver = calling(home, shading=[True, False]).type("r1").press("enter pause")
    driver.click_square("Orange 2", times=2).wait().type("o2").press("enter")
    assert driver.session.moves()[2:] == ["Red 1"]
    assert "Ada" in driver.text


def test_the_hint_is_a_picture_to_click_and_the_results_say_who_had_help(home):
    last = whole_game("floaty")["moves"][-1]
    driver = Driver(home, whole_game("floaty", -1)).press("tab pause")
    assert driver.click_place(KeyPlace("exclamation_mark")).wait().pools.big.hint is not None
    assert "Bo had 1 hint." in driver.type(last).press("enter").wait(3).words
    assert saves_in(home)[0]["tally"] == {"hints": [0, 1]}


def test_confetti_falls_at_the_end_and_stops(home):
    driver = Driver(home, whole_game("floaty"))
    assert pictures(driver, 3) > 8
    assert pictures(driver, 0.5) == 1
    # Later the hand points at the green button for a while, and then it rests too.
    assert pictures(driver.wait(40), 2) == 1
    assert "miss" not in driver.words


def test_confetti_falls_when_a_puzzle_is_solved_and_not_before(home):
    driver, falls = puzzle(home), []
    for call in driver.area.situation.challenge.solution:
        falls.append(driver.area.query_one("Poolside")._confetti is not None)
        driver.wait(2).type(call).press("enter").wait(0.3)
    assert not any(falls)
    assert driver.area.query_one("Poolside")._confetti is not None


def test_a_rematch_that_nobody_touches_leaves_no_game_to_continue(home):
    driver = Driver(home, whole_game("floaty")).wait(3).click("Play again").wait()
    assert (driver.session.moves(), len(saves_in(home))) == ([], 1)
    driver.press("tab pause enter")
    assert len(saves_in(home)) == 2


def test_a_pencil_mark_goes_from_water_to_floaty_to_nothing_and_calls_nothing(home):
    driver = puzzle(home, ascii=True)
    before, seen = driver.session.moves(), []
    for _ in range(3):
        text = driver.press("space").text
        seen.append([mark for mark in ("(~)", "(x)") if mark in text])
    assert (seen, driver.session.moves()) == ([["(~)"], ["(x)"], []], before)


def test_the_first_lesson_takes_its_green_tick(home):
    game = game_named("floaty")
    driver = Driver(home, places.Learn(lesson_of(game, puzzles=False))).wait()
    assert "Well done!" in driver.click_place(KeyPlace("enter")).wait().text


def test_a_lesson_has_its_task_in_a_box_and_the_first_click_asks_for_a_second(home):
    game = game_named("floaty")
    driver = Driver(home, places.Learn(lesson_of(game, puzzles=False, place=1)), ascii=True).wait()
    assert any(line.startswith("| ") and "star" in line for line in driver.lines)
    assert "??" not in "".join(line[40:] for line in driver.lines)
    assert "??" in "".join(line[40:] for line in driver.click_square("Green 5").lines)


@pytest.mark.parametrize("side", [6, 8, 12])
@pytest.mark.parametrize("rows_above", [3, 4, 5, 7])
def test_every_umbrella_keeps_its_handle_and_its_name_however_low_the_window(side, rows_above):
    canvas = Canvas(7 * side + 2, 3 * side + rows_above, WHITE, Graphics())
    geometry = PoolGeometry.fitting(6, Region(0, 0, canvas.width, canvas.height))
    PoolPainter(canvas, PoolScene(Pool(6)), geometry).paint()
    cells = [cell for row in canvas.rows[: geometry.top] for cell in row]
    assert geometry.side == side
    assert "".join(char for char, *_ in cells if char.isupper()) == "ROYGBP"
    pole = SHEETS[12].inks["W"]
    assert sum(char == "╯" or pole in colours for char, *colours, _ in cells) >= 6


@pytest.mark.parametrize("moves", [[], [LAYOUT, LAYOUT]])
def test_the_speaker_is_large_enough_for_a_child_to_click(home, moves):
    driver = Driver(home, save("floaty", moves), ascii=True).press("tab pause")
    board, cells = driver.area.query_one("Poolside"), product(range(80), range(22))
    assert sum(board.place_at(*cell) == KeyPlace("asterisk") for cell in cells) >= 8 * 2
    assert "is on" in driver.click("is off").text


def test_without_colours_only_untried_water_is_bright():
    answers = Answer(0, 0, True, Floaty(0, 1)), Answer(0, 2, True), Answer(0, 4, False)
    canvas, geometry = Canvas(36, 18, BLACK, Graphics(colours=0)), PoolGeometry(6, 0, 0)
    PoolPainter(canvas, PoolScene(Pool(6, answers=answers)), geometry).paint_squares()
    papers = {canvas.paper_at(x, y) for x in (*range(6), *range(12, 18)) for y in range(3)}
    assert papers == {canvas.paper_at(24, 0)} != {canvas.paper_at(6, 0)}


def test_in_ascii_the_smallest_pool_has_no_gaps_and_each_mark_is_on_its_own_square():
    misses = tuple(Answer(0, square_at(row, row), False) for row in range(8))
    canvas, geometry = Canvas(24, 12, WHITE, Graphics(ascii=True)), PoolGeometry(3, 0, 0)
    PoolPainter(canvas, PoolScene(Pool(8, answers=misses)), geometry).paint_squares()
    cells = [cell for row in canvas.rows for cell in row]
    assert WHITE not in {paper for _, _, paper, _ in cells}
    assert [paper for char, _, paper, _ in cells if char == "~"] == [DARK_WATER] * 16


def test_the_house_on_the_curtain_opens_the_menu(home):
    driver = Driver(home, save("floaty"), ascii=True).wait()
    assert "Main menu" in driver.click("/^\\").text
    assert driver.flow.viewer is None


def test_a_learner_who_calls_the_star_is_glad_even_though_it_is_a_miss(home):
    driver = Driver(home, places.Learn(lesson_of(game_named("floaty"), place=1))).wait()
    assert driver.type("y3").press("enter").wait(2).pools.card.who.mood is Mood.GLAD


def test_the_pointer_on_dark_water_shows_that_it_is_barred(home):
    game = save("floaty", [LAYOUT, LAYOUT, "Red 1"], shading=[True, False])
    driver = Driver(home, game, ascii=True).press("tab pause")
    assert "[ >< ]" not in driver.text
    assert "[ >< ]" in driver.hover(*driver.cell_of("Orange 2")).text


@pytest.mark.parametrize(("is_resting", "crosses"), [(False, 0), (True, 1)])
def test_once_all_are_found_only_their_owner_sees_crosses_on_them(is_resting, crosses):
    ball, canvas = Floaty(0, 1), Canvas(36, 18, WHITE, Graphics())
    scene = PoolScene(Pool(6, (ball,), (Answer(0, 0, True, ball),)), is_resting=is_resting)
    PoolPainter(canvas, scene, PoolGeometry(6, 0, 0)).paint_squares()
    assert sum(char == "x" for row in canvas.rows for char, *_ in row) == crosses


@pytest.mark.parametrize("square", ["Orange 1", "Blue 1"])
def test_the_frame_round_a_call_in_the_top_row_leaves_the_pools_title_whole(home, square):
    game = save("floaty", [LAYOUT, LAYOUT, "Red 6", square], ["Anna", "Bo"])
    assert "Anna's pool" in Driver(home, game, speed="off").press("tab").wait(2).text
