import errno
import json
import os
import random
import subprocess
import sys
import time
from itertools import count

import pytest

from boardgames.games.registry import game_named
from boardgames.session.new_games import practice
from boardgames.storage import games, setups
from boardgames.storage.autosave import Autosave
from boardgames.storage.settings import Settings
from tests.storage.counting import table
from tests.support.games import (
    game_files,
    play,
    save,
    saved_games,
    saves_in,
    session_of,
    whole_game,
    write,
)


def resumed(home, path, warn=pytest.fail):
    saved = games.open_game(path)
    Autosave(home, saved.session, warn, saved)
    return saved.session


def test_every_move_and_undo_is_saved_in_one_private_file(home):
    session = session_of(save("fearsome", id="../../evil"))
    autosave = Autosave(home, session, pytest.fail)
    play(session, "5 INWW", "4 INN")
    session.undo(None)
    assert [each["moves"] for each in saves_in(home)] == [["5 INWW"]]
    assert autosave.path.parent == home / "games"
    assert os.name == "nt" or autosave.path.stat().st_mode & 0o777 == 0o600


def test_a_practice_game_is_never_saved(home):
    trial = practice(session_of(whole_game("basic")), 0)
    autosave = Autosave(home, trial, pytest.fail)
    play(trial, "5 INWW")
    assert (autosave.close(), home.exists()) == ("", False)


def test_two_copies_of_one_game_keep_both_their_moves(home):
    path = write(home / "game.json", save("fearsome"))
    warnings = []
    one, other = resumed(home, path), resumed(home, path, warnings.append)
    play(one, "5 INWW")
    play(other, "1 I")
    play(one, "4 INN")
    assert sorted(each["moves"] for each in saves_in(home)) == [["1 I"], ["5 INWW", "4 INN"]]
    assert warnings == ["Another window has played on in this game, so this one goes on in a copy."]


def test_a_file_from_outside_is_left_as_it_is(home, tmp_path):
    path = write(tmp_path / "mail.json", save("fearsome"))
    before = path.read_bytes()
    play(resumed(home, path), "1 I")
    assert (path.read_bytes(), saves_in(home)[0]["moves"]) == (before, ["1 I"])


def test_a_full_disk_is_said_keeps_the_last_file_and_is_tried_again(home, monkeypatch):
    saved = games.open_game(write(home / "game.json", save("fearsome", ["1 I"])))
    session, autosave = saved.session, Autosave(home, saved.session, pytest.fail, saved)

    def full(_descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        play(session, "1 -", "3 -")
    assert "no space left on device" in autosave.error
    assert saves_in(home)[0]["moves"] == ["1 I"]
    assert not list(home.glob("*.tmp"))
    play(session, "3 -")
    assert (len(saves_in(home)[0]["moves"]), autosave.error) == (4, "")


def test_a_data_folder_that_cannot_be_made_stops_nothing(home):
    home.write_text("a file is in the way")
    session = session_of(save("fearsome"))
    autosave = Autosave(home, session, pytest.fail)
    play(session, "1 I", "1 -")
    settings = Settings(home)
    assert f"{home} is a file, not a folder" in autosave.error
    assert not settings.set("theme", "light")
    assert (settings.choice("theme"), game_files(home)) == ("light", [])


SAVER = """
import json, sys
from pathlib import Path
from boardgames.storage import record
from boardgames.storage.autosave import Autosave

data = json.loads(sys.argv[2])
session = record.decode(json.dumps(data | {"moves": []}).encode())
Autosave(Path(sys.argv[1]), session, sys.exit)
for number, move in enumerate(data["moves"], 1):
    session.play(session.parse(move))
    print(number, flush=True)
"""


@pytest.mark.parametrize("seed", range(12))
def test_killing_a_process_that_is_saving_loses_no_finished_move(home, seed):
    data, rng = whole_game("seven"), random.Random(seed)
    command = [sys.executable, "-c", SAVER, str(home), json.dumps(data)]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        reported = [process.stdout.readline() for _ in range(rng.randint(1, 40))]
        time.sleep(rng.random() * 0.005)
        process.kill()
        finished = len(reported) + len(process.stdout.readlines())
    (path,) = game_files(home)
    saved = games.open_game(path)
    assert saved.session.moves() in (data["moves"][:finished], data["moves"][: finished + 1])
    autosave = Autosave(home, saved.session, pytest.fail, saved)
    autosave.save()
    assert not autosave.error, "the dead process's lock stood in the way"


def test_bad_files_are_passed_over_and_never_touched(home):
    good = write(home / "deep" / "good.json", save("floaty"))
    (home / "bad.json").write_bytes(b"{")
    (home / "folder.json").mkdir()
    write(home / "over.json", whole_game("floaty"))
    assert games.latest_unfinished(home).path == good
    assert (home / "bad.json").read_bytes() == b"{"


def test_a_game_counts_once_and_keeps_its_score_when_removed(home):
    for name in ("one.json", "copy.json"):
        write(home / name, whole_game("floaty"))
    write(home / "monster.json", whole_game("monster-wins"))
    write(home / "unfinished.json", whole_game("floaty", 9))
    for game in list(saved_games(home)):
        games.remove(home, game.path)
    tables = {game: table(home, game) for game in ("floaty", "fearsome")}
    assert (game_files(home), len(saves_in(home))) == ([], 3)
    assert (tables["floaty"].won, tables["floaty"].beat) == ({"Bo": 1}, {("Bo", "Ada"): 1})
    assert (tables["fearsome"].nobody_won, tables["fearsome"].played) == (1, {"Ada": 1, "Bo": 1})


def test_two_copies_keep_each_others_settings(home):
    one, other = Settings(home), Settings(home)
    assert (one.choice("bell"), other.choice("theme")) == ("off", "dark")
    one.set("theme", "light")
    other.set("bell", "on")
    one.mark_solved("a")
    other.mark_solved("b")
    later = Settings(home)
    assert (later.choice("theme"), later.choice("bell")) == ("light", "on")
    assert [later.is_solved(name) for name in "abc"] == [True, True, False]


@pytest.mark.parametrize("content", [b"", b"[1", b"[]", b'{"format": 1, "game": "floaty"}'])
def test_damaged_settings_give_the_defaults(home, content):
    (home / "settings").mkdir(parents=True)
    for name in ("speed", "setup-floaty"):
        (home / "settings" / name).write_bytes(content)
    assert Settings(home).choice("speed") == "normal"
    assert setups.last_lineup(Settings(home), game_named("floaty")).players[0].name == "Player 1"


@pytest.fixture
def clock(monkeypatch):
    """Each look at the time finds it a second later."""
    seconds = count(1_700_000_000)
    monkeypatch.setattr(time, "time", lambda: next(seconds))


def dates_of(path):
    return games.open_game(path).dates


@pytest.mark.usefixtures("clock")
def test_a_game_keeps_when_it_began_and_was_last_played_whatever_its_file_says(home):
    one, other = (session_of(save("fearsome", id=each)) for each in "ab")
    saves = [Autosave(home, each, pytest.fail) for each in (one, other)]
    play(one, "5 I")
    began = dates_of(saves[0].path).began_at
    play(other, "5 I")
    play(resumed(home, saves[0].path), "1 -")
    os.utime(saves[0].path, (1e9, 1e9))
    assert began == dates_of(saves[0].path).began_at < dates_of(saves[1].path).played_at
    assert game_files(home) == [each.path for each in saves]


def test_an_old_save_goes_by_its_files_time_which_becomes_its_beginning(home):
    path = write(home / "old.json", save("fearsome"))
    os.utime(path, (1e9, 1e9))
    assert dates_of(path) == (1e9, 1e9)
    play(resumed(home, path), "5 I")
    assert saves_in(home)[0]["began_at"] == "2001-09-09T01:46:40.000+00:00"
    assert dates_of(path).played_at > 1.6e9


def test_a_window_that_only_opened_a_game_does_not_push_the_other_into_a_copy(talk, home):
    path = write(home / "game.json", save("fearsome"))
    session = resumed(home, path)
    talk(["resume"])
    play(session, "5 I")
    assert [each["moves"] for each in saves_in(home)] == [["5 I"]]


def test_opening_a_file_from_outside_twice_makes_one_copy(talk, home, tmp_path):
    path = write(tmp_path / "mail.json", save("fearsome", ["5 I"]))
    for _ in range(2):
        talk(["resume", path])
    assert len(saves_in(home)) == 1


@pytest.mark.parametrize(
    ("extra", "copies"), [({"options": {"tide": 3}}, 1), ({"hints": 1, "note": "kept"}, 0)]
)
def test_a_save_is_set_aside_before_a_part_that_was_not_understood_is_dropped(home, extra, copies):
    path, warnings = write(home / "game.json", save("fearsome", **extra)), []
    original = path.read_bytes()
    play(resumed(home, path, warnings.append), "5 I", "1 -")
    assert [each.read_bytes() for each in home.glob("*.bak")] == [original] * copies
    assert len(warnings) == copies
    assert copies or saves_in(home)[0].items() >= extra.items()
