import re

import pytest

from boardgames.games.fearsome.options import MonsterDesign
from boardgames.games.registry import game_named
from boardgames.storage import setups
from boardgames.storage.settings import Settings
from tests.core.fearsome.scenes import into_the_monsters_path
from tests.support.games import (
    LAYOUT,
    TWIN_LAYOUT,
    save,
    saves_in,
    whole_game,
    write,
)


def test_a_whole_floaty_game_can_be_piped_in(talk, home):
    moves = whole_game("floaty")["moves"]
    assert "Bo wins! Well played, Ada." in talk(["floaty", "--players", "Ada,Bo"], *moves)
    assert len(saves_in(home)[0]["moves"]) == len(moves)


@pytest.mark.parametrize("game", [["floaty"], ["fearsome"], ["fearsome", "--experienced"]])
def test_computers_play_a_whole_game_and_the_seed_repeats_it(talk, game):
    arguments = [*game, "--players", "bot:easy,bot:normal", "--seed", "7"]
    first = talk(arguments)
    assert " wins" in first.splitlines()[-1]
    assert talk(arguments) == first


def test_the_scrollback_holds_no_secret(talk):
    def scrollback(layout):
        mistake = layout.replace("Red 1", layout.split(", ")[-1].split("-")[0])
        lines = [LAYOUT, mistake, layout + " oops", layout, "r1", "board", "hint", "moves", "undo"]
        return talk(["floaty", "--seed", "1"], *lines, "o2", layout, "pool", "no", "board")

    assert scrollback(LAYOUT) == scrollback(TWIN_LAYOUT)


def test_your_pool_is_shown_after_a_warning(talk):
    said = talk(["floaty"], LAYOUT, "", "pool", "yes")
    assert said.index("Anyone who scrolls back") < said.index("Yellow 4-Blue 4")


def test_bad_input_is_explained_and_asked_again_and_the_end_of_input_saves(talk, home):
    said = talk(["fearsome"], "\x1b[31mhello", "5 N", "monster 5", "5 INWW", "4 INN", "undo")
    assert "\x1b" not in said
    assert all(words in said for words in ("is not a move", "still outside", "drawn for you"))
    assert [each["moves"] for each in saves_in(home)] == [["5 INWW"]]


@pytest.mark.parametrize(
    ("command", "answer"),
    [
        ("help", "forecast: what the monster would do now"),
        ("rules", "Friedemann Friese"),
        ("moves", "1 -: Your 1 stays outside; it flips to 6."),
        ("forecast", "Others' moves can still change this."),
        ("hint", "Try "),
        ("pieces", "c3: stone"),
        ("scatter", "finished already"),
        ("redo", "nothing to make again"),
    ],
)
def test_each_fearsome_command_answers(talk, command, answer):
    assert answer in talk(["fearsome", "--players", "Ada,Bo"], command, "quit", "5 I")


def test_a_seat_can_be_handed_to_a_computer(talk, home):
    talk(["fearsome", "--players", "Ada,Bo"], "seat", "2", "bot:easy", "5 INWW")
    (saved,) = saves_in(home)
    assert (saved["players"][1]["bot"], len(saved["moves"])) == ("easy", 2)


def test_the_menu_starts_and_resumes_games(talk, home):
    assert "takes 2 players, not 3" in talk([], "what", "scores", "floaty", "A,B,C", "A,B", "", "")
    talk(["--plain"], "resume", "r1")
    assert saves_in(home)[0]["moves"][2:] == ["Red 1"]


def test_resume_offers_the_game_up_to_an_illegal_move_as_a_copy(talk, home):
    path = write(home / "broken.json", save("fearsome", ["5 INWW", "6 I"]))
    talk(["resume", path], "yes", "1 I")
    assert [each["moves"] for each in saves_in(home)] == [["5 INWW", "6 I"], ["5 INWW", "1 I"]]


@pytest.mark.parametrize("command", ["show", "replay"])
def test_an_unfinished_floaty_game_is_shown_as_a_bystander_knows_it(talk, tmp_path, command):
    paths = [
        write(tmp_path / f"{index}.json", save("floaty", [LAYOUT, layout, "r1", "o2"]))
        for index, layout in enumerate((LAYOUT, TWIN_LAYOUT))
    ]
    shown = talk([command, paths[0]])
    assert " 1 X . . . . ." in shown
    assert shown == talk([command, paths[1]])


@pytest.mark.parametrize("word", ["", "plaec ", "place: ", "hide ", "PLACE "])
@pytest.mark.parametrize("layouts_before", [0, 2], ids=["hiding", "calling"])
def test_a_layout_is_never_repeated_however_it_begins(talk, word, layouts_before):
    def scrollback(layout):
        typed = word + layout.removeprefix("place ")
        return talk(["floaty", "--seed", "1"], *[LAYOUT] * layouts_before, typed, "board")

    other = "place Blue 6, Red 1-Red 2, Red 4-Red 5, Yellow 1-Yellow 3, Blue 1-Blue 3"
    assert scrollback(LAYOUT) == scrollback(other)


def test_a_mistyped_call_is_repeated(talk):
    assert "No umbrella is called 'rad'" in talk(["floaty"], LAYOUT, LAYOUT, "Rad 4")


@pytest.mark.parametrize(
    ("players", "name"), [([], "Computer"), (["--players", "A,Bo"], "Bo (bot)")]
)
def test_a_seat_that_is_handed_over_has_one_name_from_then_on(talk, players, name):
    assert f"{name} came in" in talk(
        ["fearsome", "--seed", "1", *players], "seat", "2", "bot:easy", "1 I"
    )
    assert f" and {name}." in talk(["resume"]).splitlines()[0]


def test_a_refused_command_says_why(talk, tmp_path):
    players = [{"name": "Ada", "hints": False}, "Bo"]
    path = write(tmp_path / "game.json", save("floaty", [LAYOUT, LAYOUT, "r1"], players))
    said = talk(["resume", path], "undo", "hint", "o2", "hint")
    assert "its answer has been heard" in said
    assert (
        said.index("Hints are switched off for Ada.") < said.index("Splash!") < said.index("Try ")
    )


def test_a_second_chance_is_told_counted_and_saved(talk, home):
    arguments = ["floaty", "--players", "Ada,Bo", "--second-chances", "6,0"]
    said = talk(arguments, LAYOUT, LAYOUT, "o2", "o3", "o2", "board")
    assert [line for line in said.splitlines() if "Splash" in line] == [
        "Splash! Ada missed Orange 2, and spends a second chance.",
        "Splash! Ada missed: Orange 3 is only water.",
        "Splash! Bo missed: Orange 2 is only water.",
    ]
    assert said.count("second chances left") == said.count("5 second chances left") == 1
    assert saves_in(home)[0]["options"]["second_chances"] == [6, 0]
    assert "4 second chances left" in talk(["resume"], "o4", "board")


def test_a_script_gets_no_reminders_and_one_prompt_for_each_line(talk):
    assert talk(["floaty", "--players", "Ada,Bo"], LAYOUT, "", "o2").splitlines()[2:8] == [
        "Ada is hiding floaties in a 6 by 6 pool.",
        "Ada, type your layout (it stays unseen), or Enter for a random one:",
        "Ada's floaties are hidden.",
        "Bo, type your layout (it stays unseen), or Enter for a random one:",
        "Bo's floaties are hidden.",
        "Ada, call a square:",
    ]


@pytest.mark.parametrize(
    ("arguments", "lines"),
    [(["fearsome", "--seed", "3"], ["5 I", "1 -", "1 -", "3 -"]), ([], ["fearsome", ""])],
)
def test_a_script_gets_the_same_output_whatever_monster_is_remembered(talk, home, arguments, lines):
    first = talk(arguments, *lines)
    last = save("fearsome", monster={"name": "Snagula"}, forecast=False)
    write(home / "settings" / "setup-fearsome", last)
    remembered = setups.cosmetics(Settings(home), game_named("fearsome"))
    assert remembered == {"monster": MonsterDesign("Snagula")}
    assert "Grumbo" in first
    assert talk(arguments, *lines) == first


def test_column_l_is_never_written_so_that_it_reads_as_a_1(talk, tmp_path):
    talked = ["5 INWWW", "4 INWWW", "3 -", "1 -", "forecast", "hint", "moves", "pieces", "board"]
    said = talk(["fearsome", "--seed", "1"], *talked)
    said += talk(["fearsome", "--experienced"], "stone l3", "stone l3", "pieces")
    assert "Something is on L3" in said
    for name in ("basic", "experienced"):
        path = write(tmp_path / "game.json", whole_game(name))
        said += talk(["replay", path])
    review = talk(["review", write(path, into_the_monsters_path())])
    assert "on L1" in review
    said += review
    assert "j  k  L  m" in said
    assert re.findall(r".*\bl\d.*", said) == []


def test_a_game_that_is_given_up_is_never_played_on(talk, home):
    assert "carries it on" not in talk(["fearsome"], "5 I", "give up", "no", "give up", "yes")
    assert "no unfinished game" in talk([], "resume")
    assert "was given up" in talk(["resume", next(home.rglob("*.json"))], "4 IN")
    assert (saves_in(home)[0]["given_up"], saves_in(home)[0]["moves"]) == (True, ["5 I"])


def test_resume_is_promised_only_for_the_game_that_it_would_carry_on(talk):
    assert "resume carries it on" in talk(["fearsome"], "5 I")
    untouched = talk(["floaty"]).splitlines()[-1]
    assert re.fullmatch(r"The game is saved as .*floaty-\w+\.json\.", untouched)
