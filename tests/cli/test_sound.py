"""The sound files, and what a stand-in for the system's player is asked to play."""

import sys
import time
import wave
from array import array
from io import BytesIO

import pytest

from boardgames.storage.settings import Settings
from boardgames.ui.sound import FOLDER, Sound
from boardgames.ui.widgets.board import KeyPlace
from tests.generators.sounds import wav
from tests.support.driver import Driver
from tests.support.games import LAYOUT, save, write
from tests.support.terminal import COMMAND, Terminal

only_linux = pytest.mark.skipif(sys.platform != "linux", reason="other systems have their own")


def samples(data):
    with wave.open(BytesIO(data)) as reader:
        return array("h", reader.readframes(reader.getnframes()))


def test_the_files_are_small_and_are_what_the_generator_makes():
    assert {path.stem for path in FOLDER.iterdir()} == set(Sound)
    assert sum(path.stat().st_size for path in FOLDER.iterdir()) < 200_000
    for sound in Sound:
        pairs = zip(
            samples((FOLDER / f"{sound}.wav").read_bytes()), samples(wav(sound)), strict=True
        )
        # A sine's last digit may differ from one system to the next.
        assert max(abs(one - other) for one, other in pairs) <= 1


def listening(home, game, **settings):
    driver, heard = Driver(home, game, **settings), []
    driver.app.speaker.play = heard.append
    return driver, heard


def test_there_is_silence_until_the_speaker_is_turned_on_and_it_stays_on(home):
    driver, heard = listening(home, save("floaty", [LAYOUT, LAYOUT]))
    driver.press("pause enter pause").type("r1").press("enter")
    assert heard == []
    driver.click_place(KeyPlace("asterisk")).type("y1").press("enter")
    assert heard[-1] == Sound.HIT
    assert Settings(home).choice("sound") == "on"


def test_every_hit_sounds_the_same_until_the_floaty_is_found(home):
    driver, heard = listening(home, save("floaty", [LAYOUT, LAYOUT]), sound="on")
    driver.press("pause enter pause")
    for call in ("y1", "r3", "r4", "g1", "r5", "r1", "o6"):
        driver.type(call).press("enter pause")
    assert heard == ["hit", "hit", "hit", "quack", "snap", "pop", "splash"]


def test_the_monster_is_heard_to_step(home):
    bots = [{"name": name, "bot": "easy"} for name in "AB"]
    driver, heard = listening(home, save("fearsome", players=bots), sound="on")
    driver.wait(25)
    assert heard.count(Sound.STEP) >= 5


def calling_with_players_from(folder, home):
    Settings(home).set("sound", "on")
    game = write(home / "game.json", save("floaty", [LAYOUT, LAYOUT], side_by_side=True))
    return Terminal([COMMAND, "resume", game], home, PATH=str(folder))


@only_linux
def test_the_systems_player_gets_the_files_and_no_key_waits_for_it(home, tmp_path):
    log, player = tmp_path / "heard", tmp_path / "bin" / "ffplay"
    player.parent.mkdir()
    player.write_text(
        f'#!/bin/sh\ncase "$*" in *.wav*) echo "$@" >> {log}; exec /bin/sleep 99;; esac\n'
    )
    player.chmod(0o755)
    with calling_with_players_from(player.parent, home) as terminal:
        terminal.expect("Ada's turn")
        terminal.send("y1", "enter")
        terminal.expect("A hit!")
        terminal.send("g1", "enter")
        terminal.expect("found")
        deadline = time.monotonic() + 60
        while time.monotonic() < deadline and not (log.exists() and "quack" in log.read_text()):
            terminal.read(0.05)
        terminal.send("ctrl+q")
        assert terminal.finish() == 0
    assert all(str(FOLDER / name) in log.read_text() for name in ("hit.wav", "quack.wav"))


@only_linux
def test_with_no_player_nothing_is_said_about_it(home, tmp_path):
    with calling_with_players_from(tmp_path, home) as terminal:
        terminal.expect("Ada's turn")
        terminal.send("y1", "enter")
        terminal.settle(1.5)
        terminal.send("ctrl+q")
        assert terminal.finish() == 0
        assert b"A hit!" in terminal.output
        assert not any(word in terminal.output for word in (b"backend", b"playsound", b"Traceback"))


def test_the_speaker_shows_a_change_that_is_made_in_settings(home):
    driver = Driver(home, save("floaty", [LAYOUT, LAYOUT])).press("pause enter pause")
    silent = driver.pools.corner[0]
    driver.press("escape").click("Settings").press("down down down enter down enter escape")
    assert Settings(home).choice("sound") == "on"
    assert driver.pools.corner[0] == driver.area.speaker_button != silent
