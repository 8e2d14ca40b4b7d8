import io
import sys

import pytest

from boardgames.cli import main
from tests.support.games import LAYOUT, TWIN_LAYOUT, save, saves_in, whole_game, write


@pytest.fixture
def talk(monkeypatch, capsys):
    def run(arguments, *lines):
        monkeypatch.setattr(sys, "stdin", io.StringIO("".join(f"{line}\n" for line in lines)))
        assert main([str(word) for word in arguments]) == 0
        return capsys.readouterr().out

    return run


def test_a_whole_floaty_game_can_be_piped_in(talk, home):
    moves = whole_game("floaty")["moves"]
    assert "Bo wins, with all five" in talk(["floaty", "--players", "Ada,Bo"], *moves)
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
