"""Whatever the data folder's state: saved means resumable, and trouble gets one true sentence."""

import errno
import os
import stat
import sys
import time
from pathlib import Path

import pytest
from filelock import FileLock

from boardgames.cli import main
from boardgames.storage import files, games
from boardgames.storage.autosave import Autosave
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

posix = pytest.mark.skipif(sys.platform == "win32", reason="needs links or resource limits")
SAVED = "The game is saved"


def is_a_file(descriptor):
    return stat.S_ISREG(os.fstat(descriptor).st_mode)


@posix
@pytest.mark.parametrize("mended", [True, False])
def test_closing_tries_a_failed_save_again_and_says_what_is_unsaved(home, mended):
    import resource

    session = session_of(save("fearsome"))
    autosave, usual = (
        Autosave(home, session, pytest.fail),
        resource.getrlimit(resource.RLIMIT_FSIZE),
    )
    play(session, "5 INWW")
    resource.setrlimit(resource.RLIMIT_FSIZE, (10, usual[1]))
    try:
        play(session, "4 INN", "4 IWWW")
        error, unsaved = autosave.error, autosave.close()
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, usual)
    assert "can't be saved (file too large)" in error
    assert unsaved == "The last 2 moves could not be saved (file too large)."
    if mended:
        assert (autosave.close(), autosave.error) == ("", "")
    assert len(saves_in(home)[0]["moves"]) == (3 if mended else 1)
    assert not list(home.rglob("*.tmp"))


def test_a_file_that_was_deleted_during_play_is_written_again_on_closing(home):
    session = session_of(save("fearsome"))
    autosave = Autosave(home, session, pytest.fail)
    play(session, "5 I")
    autosave.path.unlink()
    assert (autosave.close(), saves_in(home)[0]["moves"]) == ("", ["5 I"])


def test_plain_mode_tells_of_a_failed_save_once_and_of_its_mending(talk, monkeypatch):
    outcomes = iter([None, errno.ENOSPC, errno.ENOSPC, None])

    def flaky(descriptor):
        if is_a_file(descriptor) and (number := next(outcomes, None)):
            raise OSError(number, "No space left on device")

    monkeypatch.setattr(os, "fsync", flaky)
    said = talk(["fearsome"], "5 I", "1 -", "help", "3 -")
    assert [line.partition(":")[0] for line in said.splitlines() if "saved" in line] == [
        "The game can't be saved (no space left on device)",
        "The game is being saved again.",
        SAVED,
    ]


@posix
@pytest.mark.parametrize("link", ["", "games", "archive", "settings"])
def test_any_folder_may_be_a_link(talk, home, tmp_path, link):
    (tmp_path / "synced").mkdir()
    (home / link).parent.mkdir(exist_ok=True)
    (home / link).symlink_to(tmp_path / "synced")
    assert SAVED in talk(["fearsome"], "5 I")
    talk(["resume"], "1 -")
    games.remove(home, write(home / "over.json", whole_game("floaty")))
    (path,) = game_files(home)
    assert games.open_game(path).session.moves() == ["5 I", "1 -"]
    assert table(home).won == {"Bo": 1}


@posix
def test_a_game_may_be_a_link_and_stays_one(talk, home, tmp_path):
    real = write(tmp_path / "synced" / "game.json", save("fearsome"))
    home.mkdir()
    for name in ("one.json", "again.json"):
        (home / name).symlink_to(real)
    talk(["resume"], "5 I")
    (path,) = game_files(home)
    assert (path.is_symlink(), saves_in(real.parent)[0]["moves"]) == (True, ["5 I"])


@posix
def test_links_in_a_circle_upwards_or_to_nothing_are_harmless(home, tmp_path):
    path = write(home / "games" / "game.json", save("fearsome"))
    write(tmp_path / "unrelated" / "other.json", save("floaty"))
    for name, target in {"round": home, "up": tmp_path, "gone.json": "gone", "me": "me"}.items():
        (home / "games" / name).symlink_to(target)
    assert game_files(home) == [path]


def as_a_file(path, _monkeypatch):
    path.write_text("in the way")
    return f"{path} is a file, not a folder"


def as_a_dead_link(path, _monkeypatch):
    path.symlink_to(path.with_name("unplugged"))
    return f"{path} is a link that leads nowhere"


def unreadable(path, monkeypatch):
    def scandir(folder, real=os.scandir):
        if Path(folder) == path:
            raise PermissionError(errno.EACCES, "Permission denied")
        return real(folder)

    # Permissions would not stop the root user, who may be running the tests.
    path.mkdir()
    monkeypatch.setattr(os, "scandir", scandir)
    return f"permission denied for {path}"


@pytest.mark.parametrize("folder", ["", "games"])
@pytest.mark.parametrize(
    "spoil", [as_a_file, pytest.param(as_a_dead_link, marks=posix), unreadable]
)
def test_a_spoilt_folder_gets_a_true_sentence_and_play_goes_on(
    talk, capsys, monkeypatch, home, folder, spoil
):
    (home / folder).parent.mkdir(exist_ok=True)
    cause = spoil(home / folder, monkeypatch)
    said = talk(["fearsome"], "5 I")
    assert "came in" in said
    assert SAVED not in said
    assert said.endswith(f"This game could not be saved ({cause}).\n")
    assert main(["resume"]) == 1
    assert capsys.readouterr().err == f"boardgames: The saved games can't be read: {cause}.\n"
    assert cause in talk([], "scores")


def test_a_missing_drive_is_named(home, monkeypatch):
    def missing(*_arguments, **_keywords):
        raise FileNotFoundError(errno.ENOENT, "The system cannot find the path specified")

    session = session_of(save("fearsome"))
    autosave = Autosave(home, session, pytest.fail)
    with monkeypatch.context() as patch:
        for name in ("stat", "lstat", "mkdir", "scandir"):
            patch.setattr(os, name, missing)
        for name in ("isdir", "lexists"):
            patch.setattr(os.path, name, lambda _path: False)
        play(session, "5 I")
        trouble = games.folder_trouble(home)
    assert f"(there is no drive {home.anchor})" in autosave.error
    assert trouble == f"The saved games can't be read: there is no drive {home.anchor}."


@pytest.mark.parametrize(
    "name", ["a [b] {c} %s", "Zoë 名", ".hidden/conflict", "archive", "x.json"]
)
def test_the_folder_may_have_any_name(talk, monkeypatch, tmp_path, name):
    monkeypatch.setenv("BOARDGAMES_HOME", str(tmp_path / name))
    assert SAVED in talk(["fearsome"], "5 I")
    assert "Player 2 to move" in talk(["resume"])


def test_a_name_that_no_folder_can_have_stops_nothing(talk, monkeypatch, tmp_path):
    monkeypatch.setenv("BOARDGAMES_HOME", str(tmp_path / ("x" * 300)))
    assert "This game could not be saved" in talk(["fearsome"], "5 I")
    assert main(["resume"]) == 1


def test_the_folder_may_begin_with_a_tilde(monkeypatch):
    monkeypatch.setenv("BOARDGAMES_HOME", "~/games")
    assert files.data_folder() == Path.home() / "games"


def test_a_file_that_does_not_open_is_not_called_no_game(home):
    path = write(home / "game.json", save("fearsome", ["6 I"]))
    assert f"unless it is {path}" in games.why_nothing_to_resume(home)


def test_a_held_lock_is_waited_for_once_and_play_goes_on(home, monkeypatch):
    session, waits, acquire = session_of(save("fearsome")), [], FileLock.acquire
    autosave = Autosave(home, session, pytest.fail)

    def impatient(lock, *_arguments, **_keywords):
        waits.append(lock.timeout)
        return acquire(lock, timeout=0)

    home.mkdir()
    with FileLock(home / ".lock"):
        monkeypatch.setattr(FileLock, "acquire", impatient)
        play(session, "5 I", "1 -", "3 -")
        assert waits == [1, 0, 0]
        assert "another window is holding the data folder" in autosave.error
    assert (autosave.close(), len(saves_in(home)[0]["moves"])) == ("", 3)


def test_scattering_saves_once(talk, monkeypatch):
    writes = []
    monkeypatch.setattr(Autosave, "_write", lambda autosave: writes.append(autosave))
    talk(["fearsome", "--experienced"], "scatter")
    assert len(writes) == 2, "the opening, and the finished floor"


def test_a_file_dated_in_the_future_does_not_stay_the_latest(home):
    ahead, now = write(home / "ahead.json", save("fearsome")), time.time()
    os.utime(ahead, (now + 10**6, now + 10**6))
    later = write(home / "later.json", save("floaty"))
    assert games.latest_unfinished(home).path == later


@posix
def test_the_folder_is_synced_after_the_rename(home, monkeypatch):
    synced, path = [], home / "a"
    monkeypatch.setattr(os, "fsync", lambda each: synced.append((is_a_file(each), path.exists())))
    files.write_atomically(path, b"1")
    assert synced == [(True, False), (False, True)]


@posix
@pytest.mark.parametrize("used", [(), ("usual",), ("xdg",), ("usual", "xdg")])
def test_on_macos_the_saves_are_found_wherever_platformdirs_put_them(monkeypatch, tmp_path, used):
    folders = {
        "usual": tmp_path / "Library" / "Application Support" / "boardgames",
        "xdg": tmp_path / "data" / "boardgames",
    }
    for name in used:
        write(folders[name] / "games" / "a.json", save("fearsome", id=name))
        write(folders[name] / "archive" / "b.json", whole_game("floaty") | {"id": f"old {name}"})
    monkeypatch.delenv("BOARDGAMES_HOME")
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    monkeypatch.setattr(sys, "platform", "darwin")
    for _ in range(2):
        home = files.data_folder()
        assert home == folders[used[-1] if used else "usual"]
        assert sorted(each.session.setup.id for each in saved_games(home)) == list(used)
        assert table(home).games == len(used)
