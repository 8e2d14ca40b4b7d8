import io
import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

from boardgames import __version__
from boardgames.cli import main
from boardgames.session.session import Session
from tests.support.games import LAYOUT, SAMPLES, save, saves_in, session_of, whole_game, write
from tests.support.terminal import run

RULEBOOKS = Path(__file__).parents[2] / "rulebooks"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("chess", "invalid choice"),
        ("floaty --size 9", "--size"),
        ("floaty --second-chances 6", "a number from 0 to 20, with a comma"),
        ("floaty --second-chances 21,0", "a number from 0 to 20"),
        ("floaty --second-chances six,0", "a number from 0 to 20"),
        ("fearsome --second-chances 6,0", "unrecognized"),
        ("fearsome --players Ada,bot:gentle", "easy, normal, hard"),
        ("floaty --players Ada", "takes 2 players, not 1"),
        ("fearsome --players A,B,C,D,E,F,G,H", "takes 2 to 7 players, not 8"),
        ("fearsome --players Ada,,Bo", "every player needs a name"),
        ("fearsome --players Ada,bot:mean", "easy, normal, hard"),
        ("fearsome --players Ada,Bo --first Cleo", "one of the players: Ada, Bo"),
        ("fearsome --floor Attic", "one of: Stepping Stones, Roundabout"),
        ("fearsome --floor Roundabout --experienced", "--floor and --experienced can't go"),
        ("floaty --floor Roundabout", "unrecognized"),
        ("fearsome --exp", "unrecognized"),
        ("fearsome --seed 1" + "0" * 30, "at most 20 digits"),
        ("floaty --\x1b[31m", "unrecognized"),
        ("show", "FILE"),
        ("review", "FILE"),
        ("puzzle chess", "invalid choice"),
        ("puzzle floaty 0", "A puzzle's number runs from 1"),
    ],
)
def test_wrong_usage_gets_one_line_and_status_2(capsys, arguments, cause):
    assert main(arguments.split()) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line
    assert line.isprintable()


@pytest.mark.parametrize("command", ["show", "replay", "resume", "review"])
@pytest.mark.parametrize(
    ("name", "cause"), [("gone", "no such file"), ("folder", "a folder"), ("empty", "it is empty")]
)
def test_a_bad_file_gets_one_sentence_and_status_1(capsys, tmp_path, command, name, cause):
    (tmp_path / "folder").mkdir()
    (tmp_path / "empty").touch()
    assert main([command, str(tmp_path / name)]) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert str(tmp_path / name) in line
    assert cause in line


def test_resume_with_no_game_says_so(capsys):
    assert main(["resume"]) == 1
    assert "no unfinished game" in capsys.readouterr().err


def test_show_json_prints_the_dump(capsys, tmp_path):
    data = whole_game("experienced", 40)
    assert main(["show", str(write(tmp_path / "game.json", data)), "--json"]) == 0
    assert json.loads(capsys.readouterr().out) == session_of(data).dump()


def test_flags_reach_the_saved_game(home):
    flags = "--experienced --three-hits --no-deadly-stones --players Ada,Bo,bot:hard --first bo"
    assert run("--ascii", "fearsome", *flags.split(), "--seed", "9", "--plain").returncode == 0
    (saved,) = saves_in(home)
    options = {"first": 1, "experienced": True, "three_hits": True, "deadly_stones": False}
    assert (saved["options"], saved["seed"], saved["players"][2]["bot"]) == (options, 9, "hard")


@pytest.mark.parametrize(
    ("name", "seat"),
    [("bot:hard", 2), ("Computer", 1), ("Computer 3", 3)],
)
def test_a_computer_starts_by_its_name_or_by_its_level(talk, home, name, seat):
    said = talk(["fearsome", "--players", "Ada,bot:easy,bot:hard,bot:hard", "--first", name])
    assert said.startswith("Fearsome Floors with Ada, Computer, Computer 2 and Computer 3.")
    assert saves_in(home)[0]["options"]["first"] == seat


@pytest.mark.parametrize("flags", [[], ["--second-chances", "0,0"]])
def test_a_game_without_second_chances_is_saved_as_the_first_release_saved_it(talk, home, flags):
    arguments = ["floaty", "--players", "Ada,Bo", "--side-by-side", "--seed", "4", *flags]
    talk(arguments, LAYOUT, LAYOUT, "r4", "r2")
    (path,) = home.rglob("*.json")
    content = path.read_bytes().replace(saves_in(home)[0]["id"].encode(), b"b6d6bcb57bff9016")
    content = re.sub(rb' "(began|played)_at": ".*",\n', b"", content)
    assert content == (SAMPLES / "games" / "floaty.json").read_bytes()


def floaty_start(layout):
    return session_of(save("floaty", [LAYOUT])).dump() | {"layouts": [layout, None]}


SECRET = "Purple 6, Yellow 1-Green 1, Purple 1-Purple 2, Purple 3-Purple 5, Yellow 4-Blue 4"


@pytest.mark.parametrize("command", ["show", "replay", "resume", "review"])
@pytest.mark.parametrize(
    "fault",
    [
        *({"moves": [f"{word} {SECRET}"]} for word in ("place", "plaec", "")),
        {"moves": [LAYOUT, LAYOUT, SECRET]},
        {"moves": [LAYOUT, LAYOUT, "p6,y1-g1"]},
        {"moves": [LAYOUT, LAYOUT, f"place {SECRET}"]},
        {"moves": SECRET.split(", ")},
        {"moves": [SECRET.split(", ")]},
        {"moves": f"place {SECRET}"},
        {"start": SECRET},
        {"start": floaty_start(SECRET)},
        {"start": floaty_start([SECRET])},
        {"start": floaty_start(SECRET.split(", "))},
        {"start": floaty_start(SECRET.replace("Purple 6", "Purple 7").split(", "))},
    ],
)
def test_a_bad_files_error_names_no_hidden_square(capsys, monkeypatch, tmp_path, command, fault):
    monkeypatch.setattr(sys, "stdin", io.StringIO())
    monkeypatch.chdir(tmp_path)
    write(tmp_path / "game.json", save("floaty") | fault)
    assert main([command, "game.json"]) == 1
    out, err = capsys.readouterr()
    assert err.startswith("boardgames: Can't open game.json: ")
    assert not re.search("purple|yellow|p6", out + err, re.IGNORECASE)


def test_what_a_file_says_in_vain_is_mentioned_apart_from_the_output(capsys, talk, tmp_path):
    path = write(tmp_path / "game.json", save("floaty", options={"tide": 3}))
    remark = "Not understood, and so not obeyed: 'tide'."
    assert main(["show", str(path), "--json"]) == 0
    out, err = capsys.readouterr()
    assert (json.loads(out)["size"], err) == (6, f"boardgames: {remark}\n")
    assert talk(["resume", path]).startswith(remark)


def test_a_crash_gets_status_1_and_one_line_without_its_text(capsys, monkeypatch):
    def crash(_session):
        raise RuntimeError(LAYOUT)

    monkeypatch.setattr(Session, "view", crash)
    assert main(["floaty"]) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert re.fullmatch(r".*broke \(RuntimeError in test_command.py, line \d+\).", line)


def test_review_and_puzzle_reach_plain_mode(talk, tmp_path):
    path = write(tmp_path / "game.json", whole_game("floaty", 12))
    assert talk(["review", path]).startswith("Floaty Fight!  Ada and Bo\n")
    assert talk(["puzzle", "Floaty", "7"]).startswith("Puzzle 7 (")


def test_rules_and_version_print_what_is_shipped():
    assert run("rules", "floaty").stdout == (RULEBOOKS / "floaty-fight.md").read_text("utf-8")
    assert run("--version").stdout == f"boardgames {__version__}\n"


def test_printing_commands_do_not_import_textual(tmp_path):
    path = write(tmp_path / "game.json", whole_game("basic"))
    for arguments in (["show", path], ["rules", "fearsome"], ["--version"], ["--help"]):
        imports = run(*arguments, PYTHONPROFILEIMPORTTIME="1").stderr
        assert "boardgames.cli" in imports
        assert "textual" not in imports


def test_names_print_as_text_in_any_encoding(tmp_path):
    path = write(tmp_path / "game.json", save("fearsome", players=["Zoë 名\x1b[2J", "[/]"]))
    assert "Zoë 名[2J and [/]" in run("show", path).stdout
    assert "Zoe Ming[2J and [/]" in run("show", path, "--ascii").stdout
    assert "Zoe Ming[2J and [/]" in run("show", path, PYTHONIOENCODING="ascii").stdout


@pytest.mark.skipif(sys.platform == "win32", reason="needs a POSIX shell")
@pytest.mark.parametrize("redirection", ["| true", ">&-"])
@pytest.mark.parametrize("arguments", ["rules fearsome", "--version"])
def test_a_closed_output_is_no_error(arguments, redirection):
    line = f"'{sys.executable}' -m boardgames {arguments} {redirection}"
    done = subprocess.run(["bash", "-o", "pipefail", "-c", line], capture_output=True, check=False)
    assert (done.returncode, b"Error" in done.stderr) == (0, False)


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
def test_output_to_a_full_disk_gets_one_sentence():
    with Path("/dev/full").open("w") as full:
        command = [sys.executable, "-m", "boardgames", "rules", "floaty"]
        done = subprocess.run(command, stdout=full, stderr=subprocess.PIPE, text=True, check=False)
    assert done.returncode == 1
    assert done.stderr == "boardgames: Can't read or write: no space left on device.\n"
