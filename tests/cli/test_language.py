"""Which language is spoken, what may be typed in it, and that scripts and saves stay English."""

import ctypes
import json
import os
import subprocess
import sys
import time
from types import SimpleNamespace

import pytest

from boardgames import words
from boardgames.cli import language
from boardgames.core import floaty
from boardgames.storage.settings import Settings
from tests.support.games import LAYOUT, save, saves_in, write
from tests.support.terminal import COMMAND, Terminal, run

GERMAN = {"LANGUAGE": "", "LC_MESSAGES": "", "LC_ALL": "de_DE.UTF-8"}
needs_a_pty = pytest.mark.skipif(sys.platform == "win32", reason="it needs a pseudo-terminal")


@pytest.fixture
def chosen(monkeypatch):
    """The language for these flags and variables, at a terminal."""
    monkeypatch.setattr(language, "is_terminal", lambda stream: True)

    def choose(flags="", **variables):
        for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
            monkeypatch.setitem(os.environ, name, variables.get(name, ""))
        language.choose(flags.split())
        return words.language()

    yield choose
    words.speak(words.ENGLISH)


@pytest.mark.parametrize(
    ("flags", "variables", "spoken"),
    [
        ("", {"LANG": "de_AT.UTF-8"}, "de"),
        ("", {"LANG": "de_DE@euro", "LC_MESSAGES": "en_GB"}, "en"),
        ("", {"LC_MESSAGES": "de_DE", "LC_ALL": "C"}, "en"),
        ("", {"LANGUAGE": "tlh:de:en", "LC_ALL": "en_US"}, "de"),
        ("", {"LANGUAGE": "en:de"}, "en"),
        ("", {"LANG": "tlh_KX"}, "en"),
        ("floaty --language DE", {"LANG": "en_US"}, "de"),
        ("--language=en", {"LANG": "de_DE"}, "en"),
        ("--language ../de", {"LANG": "de_DE"}, "en"),
        ("--language system", {"LANG": "de_DE"}, "de"),
        ("review game.json --json", {"LANG": "de_DE"}, "en"),
        ("floaty --help", {"LANG": "de_DE"}, "en"),
    ],
)
def test_the_flag_and_the_system_choose(chosen, flags, variables, spoken):
    assert chosen(flags, **variables) == spoken


def test_the_setting_comes_between_them(chosen, home):
    Settings(home).set("language", "de")
    assert (chosen(LANG="en_US"), chosen("--language en")) == ("de", "en")


def test_windows_is_asked_for_its_display_language(chosen, monkeypatch):
    kernel = SimpleNamespace(GetUserDefaultUILanguage=lambda: 0x0407)
    monkeypatch.setattr(ctypes, "windll", SimpleNamespace(kernel32=kernel), raising=False)
    monkeypatch.setattr(language, "sys", SimpleNamespace(platform="win32", stdin=0, stdout=0))
    assert chosen() == "de"


def test_a_pipe_is_english_whatever_the_system_and_the_setting(home):
    Settings(home).set("language", "de")
    script = {"stdin": "random\nrandom\ng2\nRot 4\n"}
    german = run("floaty", "--seed", 1, **script, **GERMAN).stdout
    english = run("floaty", "--seed", 1, **script, BOARDGAMES_HOME=str(home / "other")).stdout
    assert (german, "Green 2" in german) == (english, True)


def test_squares_are_called_in_german_and_saved_in_english(home):
    # Every call is a hit, but for the first and the last, which are refused.
    pool = "place Rot 4, Grün 1-Gruen 2, o1-o2, Lila 4-l6, r6-Ge 6"
    calls = ["g2", "Rot 4", "grün 1", "gruen2", "Lila 6", "purple 5", "y6", "GE 7"]
    typed = "\n".join(["g1, " + pool, "zufall", pool, *calls, "ende"])
    said = run("floaty", "--language", "de", "--seed", 1, stdin=typed).stdout
    [saved] = saves_in(home)
    assert saved["moves"][2:] == ["Red 4", "Green 1", "Green 2", "Purple 6", "Purple 5", "Yellow 6"]
    assert [player["name"] for player in saved["players"]] == ["Player 1", "Player 2"]
    assert said.count("Gelb oder Grün") == 1, "the call asks, and the layout gives nothing away"
    assert "Gelb 7 " in said
    [path] = home.rglob("*.json")
    assert "Player 1's calls" in run("show", path).stdout


def test_steps_are_typed_in_german_or_english_and_saved_in_english(home):
    run("fearsome", "--language", "de", "--first", "Player 1", stdin="5 iwwno\n4 IWE\n")
    assert saves_in(home)[0]["moves"] == ["5 IWWNE", "4 IWE"]


def test_ascii_spells_umlauts_out(home):
    path = write(home / "game.json", save("floaty", [LAYOUT, LAYOUT], ["Jürgen", "Große"]))
    said = run("resume", path, "--language", "de", "--ascii", stdin="grun 2\n").stdout
    assert said.isascii()
    assert all(word in said for word in ("Gruen 2", "Juergen", "Grosse", " R  O Ge Gr  B  L"))


def test_the_library_gives_plain_english_strings_while_german_is_spoken(chosen):
    chosen("--language de")
    state = floaty.new_game()
    for move in (LAYOUT, LAYOUT, "Red 1"):
        state = floaty.move(state, floaty.parse_move(move))
    with pytest.raises(floaty.IllegalMove, match="You have called Red 1 already") as refusal:
        floaty.move(state, floaty.parse_move("r1"))
    assert "Rot 1" in words.said(refusal.value)
    data = floaty.dump(state)
    texts = [str(floaty.parse_move("r1")), data["guesses"][0][0], data["layouts"][0][0]]
    assert [(type(text), text) for text in texts] == [(str, "Red 1")] * 3


def test_a_shipped_floor_has_both_its_names(home):
    names = ("Roundabout", words.translations_of("de").gettext("Roundabout"))
    for name in set(names):
        run("fearsome", "--floor", name, "--language", "de")
    one, other = saves_in(home)
    assert json.dumps(one["start"]) == json.dumps(other["start"])


LISTENER = """
import pathlib, sys
from boardgames import words
words.speak(sys.argv[1])
from boardgames.ui import sound
from tests.support.driver import Driver
sound.BACKENDS, sound.Mixer.say = ("NULL",), lambda mixer, clips: print(*clips)
Driver(pathlib.Path(sys.argv[2]), sound="on", voice="on").wait(2).close()
"""


@pytest.mark.parametrize(("code", "clips"), [("en", ["menu"]), ("de", [])])
def test_the_english_voice_is_silent_in_german(home, code, clips):
    command = [sys.executable, "-c", LISTENER, code, home]
    assert subprocess.check_output(command, text=True).split() == clips


@needs_a_pty
def test_a_new_language_starts_at_the_menu_and_lists_the_same_game(home):
    write(home / "games" / "game.json", save("floaty", [LAYOUT, LAYOUT, "Red 2", "Red 2"]))
    with Terminal([COMMAND], home, **GERMAN) as terminal:

        def wait_for(text):
            for _ in range(300):
                for y, line in enumerate(terminal.follow(0.1).display, 1):
                    if text in line:
                        return line.index(text) + 1, y
            pytest.fail(f"{text} never came")

        def click(text):
            x, y = wait_for(text)
            # A click that follows another too closely is taken for a slip.
            time.sleep(1)
            terminal.send(f"\x1b[<0;{x};{y}M\x1b[<0;{x};{y}m")

        german = words.translations_of("de")
        click(german.gettext("Saves"))
        wait_for(german.ngettext("{count} call", "{count} calls", 2).format(count=2))
        click(german.gettext("Back"))
        click(german.gettext("Settings"))
        click(german.gettext("Automatic"))
        wait_for("English")
        click(german.gettext("Done"))
        click("Saves")
        wait_for("2 calls")
        terminal.send("ctrl+q")
        assert (terminal.finish(), Settings(home).choice("language")) == (0, "en")
