"""The set-up screen's cards, faces, people and house rules."""

import random
import shutil

import pytest
from rich.cells import cell_len

from boardgames.games.lineup import Lineup
from boardgames.games.options import little_children
from boardgames.games.players import FACES, Player
from boardgames.games.registry import all_games, game_named
from boardgames.storage import setups
from boardgames.storage.settings import Settings
from boardgames.ui import places
from boardgames.ui.art.canvas import Canvas
from boardgames.ui.art.palette import BLACK, Graphics
from boardgames.ui.widgets.hand import SECONDS_IDLE, Hand
from boardgames.ui.widgets.seats import paint_sitter
from tests.support.driver import Driver, close_all
from tests.support.games import NAMES, SAMPLES, save, saves_in, whole_game, write
from tests.ui.terminal.test_any_terminal import ODD_NAMES, TERMINALS, use_at_random


def setting_up(home, game="floaty", **more):
    return Driver(home, places.SetUp(game_named(game)), **more)


def holding(driver, seat, holder):
    """Choose who holds a seat, on its face's page."""
    return driver.click_on("FaceButton", seat).click_on("ChoiceField").click(holder).click("Done")


@pytest.fixture
def family(home):
    """Rosie, a little child, and Leo are remembered, and neither is seated."""
    (home / "settings").mkdir(parents=True)
    shutil.copy(SAMPLES / "settings" / "people", home / "settings")
    return home


@pytest.mark.parametrize("by_the_button", [True, False])
def test_little_child_is_one_choice(home, by_the_button):
    driver = setting_up(home)
    assert not driver.app.is_sound_on
    if by_the_button:
        driver.click("Help a").click_on("IconButton", 1)
    else:
        holding(driver, 1, "Little child")
    assert " ♥♥♥♥♥♥ " in driver.text
    assert "sit together" in driver.text
    assert [Settings(home).choice(key) for key in ("sound", "voice")] == ["on", "on"]
    options = driver.press("f2").session.setup.options
    assert (options["second_chances"], options["shading"]) == ((0, 6), (False, True))
    assert options["first"] == 1


def test_only_opening_set_up_with_a_little_child_leaves_the_sound_off(family):
    write(family / "settings" / "setup-floaty", save("floaty", players=["Rosie", "Bo"]))
    driver = setting_up(family)
    assert "♥♥♥" in driver.text
    assert not driver.app.is_sound_on


@pytest.mark.parametrize(
    ("last_players", "is_after_lessons", "is_for_a_child"),
    [
        (None, False, True),
        (["Player 1", "Player 2"], False, False),
        (["Player 1", "Player 2"], True, True),
        (["Ada", "Bo"], True, False),
    ],
)
def test_after_the_lessons_a_nameless_child_meets_the_gentle_computer(
    home, last_players, is_after_lessons, is_for_a_child
):
    Settings(home).mark_solved("floaty-hide")
    if last_players:
        write(home / "settings" / "setup-floaty", save("floaty", players=last_players))
    driver = Driver(home, places.SetUp(game_named("floaty"), is_after_lessons))
    assert "New here?" not in driver.text
    session = driver.press_play().session
    offered = little_children(session.game.options, session.setup), session.setup.players[1].bot
    assert offered == (([0], "gentle") if is_for_a_child else ([], None))


def follow_the_hand(driver):
    hand = driver.wait(SECONDS_IDLE + 0.5).app.screen.query_one(Hand)
    return driver.click_at(*hand.fingertip).wait()


def test_the_hand_leads_a_newcomer_from_set_up_to_the_lessons(home):
    assert "1. Hide your" in follow_the_hand(setting_up(home)).text


@pytest.mark.parametrize("has_played", [False, True])
def test_with_a_name_or_a_saved_game_the_hand_leads_to_play(home, has_played):
    if has_played:
        write(home / "games" / "game.json", save("fearsome"))
    driver = setting_up(home)
    if not has_played:
        driver.click("Player 1").type("Mia")
    assert "New here?" not in driver.text
    assert follow_the_hand(driver).session.names[1] == "Player 2"


def test_the_seating_is_switched_and_is_hidden_against_a_computer(home):
    driver = setting_up(home).click("You pass the laptop")
    assert "sit together" in driver.text
    assert "sit together" not in holding(driver, 1, "Hard computer").text
    assert "gentle" in holding(driver, 0, "Little child").text
    assert "sit together" in holding(driver, 1, "Person").text


def test_hearts_are_chosen_on_a_faces_page_and_shown_only_when_there_are_some(home):
    driver = setting_up(home)
    assert "♥" not in driver.text
    driver.click_on("FaceButton").click("No second chances").press("down enter").click("Done")
    assert " ♥♥♥ " in driver.text
    assert driver.press_play().session.setup.options["second_chances"] == (3, 0)


def test_a_new_person_is_named_seated_and_asked_for_a_face(home):
    driver = setting_up(home).click("New person").type("Mia").press("enter").wait()
    assert "Who sits here" in driver.text
    player = driver.click("Frog").click("Done").press_play().session.setup.players[0]
    assert (player.name, player.face) == ("Mia", "frog")


def test_at_a_full_table_somebody_makes_room_and_takes_the_place_on_the_bench(family):
    write(family / "settings" / "setup-floaty", save("floaty"))
    driver = setting_up(family)
    leo, rosie = driver.find("Leo"), driver.find("Rosie")
    assert "Who makes room?" in driver.click("Rosie").text
    driver.click_on("IconButton", 1)
    assert driver.find("Leo") == leo
    assert driver.find("Bo") == pytest.approx(rosie, abs=2)
    assert driver.press_play().session.names == ("Ada", "Rosie")


def test_the_computer_on_the_bench_leaves_the_first_seat_to_a_person(home):
    driver = setting_up(home, "fearsome").click("Computer").wait().click("Computer")
    assert [each.bot for each in driver.press_play().session.setup.players] == [
        None,
        "normal",
        "normal",
    ]


def test_a_person_is_renamed_at_set_up_and_keeps_their_face_and_helps(family):
    driver = setting_up(family).click("Rosie").click_on("FaceButton").click("Rename")
    setup = driver.type("Rose").press("enter").press_play().session.setup
    assert setup.players[0] == ("Rose", None, "violet", True, "rabbit")
    assert setup.options["second_chances"] == (6, 0)
    assert "Rosie" not in setting_up(family).text


@pytest.mark.parametrize("times", [1, 2])
def test_one_click_seats_a_person_with_their_face_and_helps(family, times):
    setup = setting_up(family).click("Rosie", times).press_play().session.setup
    assert setup.players[0] == ("Rosie", None, "violet", True, "rabbit")
    assert (setup.names[1], setup.options["second_chances"]) == ("Player 2", (6, 0))


def test_a_name_that_is_passed_while_typing_leaves_nothing_behind(family):
    driver = setting_up(family).click("Player 1").type("Rosie")
    assert "♥♥♥" in driver.text
    setup = driver.type("anne").press("f2").session.setup
    assert setup.players[0] == ("Rosieanne", None, "gold", True, "cat")
    assert setup.options["second_chances"] == (0, 0)


def test_a_stray_key_in_a_name_is_undone_by_deleting_it(home):
    driver = setting_up(home).click("Player 1").type("Mia").press("enter")
    holding(driver, 0, "Little child")
    assert "♥♥♥" not in driver.click("Mia").press("x").text
    setup = driver.press("backspace f2").session.setup
    assert (setup.names[0], setup.options["second_chances"]) == ("Mia", (6, 0))


def test_a_face_and_a_colour_are_chosen_by_keyboard_and_saved(home):
    driver = setting_up(home).press("left left left enter up left left enter right up")
    driver.press("enter escape f2")
    assert [(p["colour"], p.get("face")) for p in saves_in(home)[0]["players"]] == [
        ("pink", "cat"),
        ("gold", None),
    ]


def test_a_person_is_forgotten_only_after_a_yes_and_at_once(family):
    driver = setting_up(family).click("Rosie").click_on("FaceButton")
    assert "Rosie" in driver.click("Forget").press("pause enter").text
    assert "Rosie" not in driver.click("Forget").click("Yes, forget").text
    assert "Rosie" not in setting_up(family).text


def test_a_second_seat_of_one_name_shows_its_number_and_is_forgotten_alone(family):
    driver = setting_up(family).click("Rosie").press("n").type("rosie").press("enter")
    assert "rosie is playing already." in driver.text
    driver.press("escape escape").click("Player 2").type("rosie").press("enter")
    assert "rosie 2" in driver.text
    driver.click_on("FaceButton", 1).click("Forget").click("Yes, forget")
    rosie, other = driver.press_play().session.setup.players
    assert (rosie, other.name) == (("Rosie", None, "violet", True, "rabbit"), "Player 2")


def test_renaming_at_set_up_never_merges_with_somebody_from_a_saved_game(family):
    write(family / "games" / "game.json", whole_game("floaty"))
    driver = setting_up(family).click("Rosie").click_on("FaceButton").click("Rename")
    assert "Ada is taken" in driver.type("Ada").press("enter").words
    assert "Family page" in driver.words


@pytest.mark.parametrize(("name", "face"), [("Rosie", "rabbit"), ("Ivy", "cat")])
def test_in_a_game_a_typed_name_brings_its_own_face(family, name, face):
    driver = Driver(family, save("fearsome")).press("@").click_on("NameInput").type(name)
    assert driver.press("enter").session.setup.players[0] == (name, None, "gold", True, face)


def test_people_who_do_not_fit_are_in_a_list(home):
    write(home / "settings" / "people", [{"name": f"Cousin {n}"} for n in range(30)])
    driver = setting_up(home).click("More").press("end enter").click_on("FaceButton", 1)
    driver.click("Somebody").click("Cousin 7")
    assert driver.press_play().session.names == ("Cousin 29", "Cousin 7")


def test_seven_players_are_added_and_shown_whole_and_any_is_removed(home):
    driver = setting_up(home, "fearsome")
    for _ in range(5):
        driver.click("Add a")
    holding(driver, 6, "Normal computer")
    shown = [f"Player {n}" for n in range(1, 7)] + ["Computer", "normal", "House", "The monster"]
    for size in (80, 23), (120, 30), (80, 24):
        text = driver.resize(*size).text
        assert [words for words in shown if words not in text] == []
    assert "Add a" not in driver.text
    driver.click_on("FaceButton", 2).click("Free this")
    assert "Add a" in driver.text
    assert driver.press_play().session.names[-2:] == ("Player 5", "Computer")


def test_a_seat_that_is_added_is_ready_for_its_name(home):
    driver = setting_up(home, "fearsome").click("Add a").type("Mia")
    assert driver.lines[-1].split() == ["F2", "Play", "F1", "Rulebook", "Esc", "Back"]
    assert driver.press("enter enter").session.names == ("Player 1", "Player 2", "Mia")


def test_house_rules_reach_the_other_options_and_each_players_hints(home):
    write(home / "settings" / "setup-fearsome", save("fearsome", players=NAMES))
    driver = setting_up(home, "fearsome", size=(80, 23)).click("House")
    assert "In the printed rules it shoves it." in driver.text
    driver.press("down down space down space down space").click("[x] Gus").click("Done")
    setup = driver.press_play().session.setup
    options = [setup.options[key] for key in ("three_hits", "deadly_stones", "forecast")]
    assert options == [True, False, False]
    assert [each.hints for each in setup.players] == [True] * 6 + [False]


def test_in_a_game_the_cards_change_a_face_and_hints_and_keep_the_name(home):
    driver = Driver(home, save("fearsome")).press("@").click_on("FaceButton")
    driver.click("Frog").click("Hints").click("Done").click("Carry on")
    assert driver.session.setup.players[0] == ("Ada", None, "gold", False, "frog")


@pytest.mark.parametrize("game", all_games(), ids=lambda game: game.name)
def test_the_arrows_reach_every_control(family, game):
    driver = setting_up(family, game.name)
    screen = driver.app.screen
    reached, waiting = set(), [screen.focused]
    while waiting:
        reached.add(start := waiting.pop())
        for step in ((0, 1), (0, -1), (1, 0), (-1, 0)):
            with driver.app._context():
                screen.set_focus(start)
                screen.action_focus_towards(*step)
            waiting += {screen.focused} - reached
    assert reached == set(screen.focus_chain)


@pytest.mark.parametrize("terminal", range(len(TERMINALS)))
@pytest.mark.parametrize("game", all_games(), ids=lambda game: game.name)
def test_odd_names_and_random_input_break_no_frame(family, game, terminal):
    last = save(game.name, players=ODD_NAMES[: game.seats[-1]])
    write(family / "settings" / f"setup-{game.name}", last)
    driver = setting_up(family, game.name, **TERMINALS[terminal])
    assert "[/]Ada[" in driver.text
    assert {cell_len(line) for line in driver.lines} == {driver.size[0]}
    use_at_random(driver.press("up up"), random.Random(f"{game.name} {terminal}"), 40)


@pytest.mark.parametrize("graphics", [Graphics(), Graphics(0, True)])
def test_the_faces_to_choose_from_all_differ(graphics):
    def picture(face):
        canvas = Canvas(13, 5, BLACK, graphics)
        paint_sitter(canvas, Player("Ada", colour="gold", face=face))
        return repr(canvas.rows)

    assert len(set(map(picture, FACES))) == len(FACES)


@pytest.mark.parametrize("by_mouse", [False, True])
def test_typing_replaces_a_filled_name_and_its_owner_stays_remembered(home, by_mouse):
    write(home / "settings" / "setup-floaty", save("floaty", players=["Sam", "Bo"]))
    driver = setting_up(home)
    (driver.click("Sam") if by_mouse else driver.press("left left left tab")).type("Rosie")
    assert "Sam" in driver.lines[-2]
    assert driver.press("f2").session.names == ("Rosie", "Bo")


def test_quitting_keeps_the_names_just_typed_even_in_a_dialog(home):
    driver = setting_up(home, "fearsome").click("Player 1").type("Mia")
    driver.click("The monster").click_on("NameInput").type("Bob").press("ctrl+q")
    close_all()
    lineup = setups.last_lineup(Settings(home), game_named("fearsome"))
    assert (lineup.names[0], lineup.values["monster"].name) == ("Mia", "Bob")


def test_a_damaged_file_is_named_and_only_looking_at_set_up_leaves_it_alone(home):
    for key in ("people", "theme"):
        write(home / "settings" / key, None).write_text('[{"name": "Gran"},]')
    driver = setting_up(home).press("escape")
    said = [each.message for each in driver.app._notifications]
    assert said == driver.app.parting_words
    assert [("theme: it is not" in each, "people: it is not" in each) for each in said] == [
        (True, False),
        (False, True),
    ]
    assert {each.read_text() for each in (home / "settings").iterdir()} == {'[{"name": "Gran"},]'}


def test_a_name_that_cannot_be_saved_on_quitting_is_said_afterwards(home):
    home.write_text("")
    driver = setting_up(home).click("Player 1").type("Mia").press("ctrl+q")
    close_all()
    assert ["is a file, not a folder" in each for each in driver.app.parting_words] == [True]


def test_listing_the_people_seats_none_of_them(home, monkeypatch):
    write(home / "settings" / "people", [{"name": f"Cousin {n}"} for n in range(200)])
    driver = setting_up(home)
    monkeypatch.setattr(Lineup, "seating", pytest.fail)
    assert "Cousin 199" in driver.click("More").press("end").text
