"""The installed command in a real pseudo-terminal."""

import signal
import sys

import pytest

from tests.support.games import LAYOUT, TWIN_LAYOUT, save, saves_in, write
from tests.support.terminal import COMMAND, Terminal

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")


def lift_curtain(terminal):
    terminal.expect("when only you can see")
    terminal.send("enter")


def test_the_first_call_is_made_within_ten_keys_of_launch(home):
    with Terminal([COMMAND], home) as terminal:
        terminal.expect("Play Floaty Fight!")
        terminal.send("enter", "enter")
        for prompt in ("happy with these", "happy with these", "Enter calls"):
            lift_curtain(terminal)
            terminal.expect(prompt)
            terminal.settle(0.9)
            terminal.send("enter")
        terminal.expect("Player 1")
        terminal.send("ctrl+q")
        assert terminal.finish() == 0
    assert saves_in(home)[0]["moves"][2:] == ["Orange 2"]


@pytest.mark.parametrize(("how", "status"), [("ctrl+c", 0), ("SIGTERM", 143), ("SIGHUP", 129)])
def test_being_stopped_leaves_the_game_saved_and_the_terminal_usable(home, how, status):
    with Terminal([COMMAND, "fearsome", "--players", "Ada,Bo"], home) as terminal:
        terminal.expect("Ada: pick a token")
        terminal.send("5", "left", "up", "enter")
        terminal.expect("Bo: pick a token")
        if how == "ctrl+c":
            terminal.send(how)
        else:
            terminal.process.send_signal(getattr(signal, how))
        assert terminal.finish() == status
        assert b"\x1b[?1049l" in terminal.output
        assert sys.platform == "darwin" or terminal.echoes()
    assert saves_in(home)[0]["moves"] == ["5 IN"]


def test_closing_the_terminal_ends_the_program(home):
    with Terminal([COMMAND, "fearsome", "--players", "bot:easy,bot:easy"], home) as terminal:
        terminal.expect("moves.")
        terminal.hang_up()
        assert terminal.process.wait(30) != 0
    assert saves_in(home)[0]["moves"]


def test_the_bytes_that_a_player_is_sent_do_not_depend_on_the_others_secret(tmp_path):
    def seen_by_ada(layout, home):
        path = write(home / "game.json", save("floaty", [LAYOUT, layout]))
        write(home / "settings" / "speed", "off")
        with Terminal([COMMAND, "resume", path], home) as terminal:
            lift_curtain(terminal)
            terminal.expect("Enter calls")
            for keys, answer in (
                ("r1\r", "Pop!"),
                ("?", "Keys now"),
                ("?", "Pop!"),
                ("o2\r", "Splash!"),
            ):
                terminal.send(keys)
                while answer.encode() not in terminal.output[-20_000:]:
                    assert terminal.read(60)
                terminal.settle(0.5)
            terminal.send("enter", "enter", "enter")
            terminal.settle(1.5)
            assert "Pass the laptop to Bo" in "".join(terminal.screen().display)
            terminal.send("ctrl+q")
            terminal.finish()
            assert not "".join(terminal.screen().display).strip()
            # Frames may be merged or split by timing, so compare the runs of text that were sent.
            return set(terminal.output.split(b"\x1b[0m"))

    ours, twins = seen_by_ada(LAYOUT, tmp_path / "a"), seen_by_ada(TWIN_LAYOUT, tmp_path / "b")
    pink = b"255;143;199"
    assert {run for run in ours if pink in run} == {run for run in twins if pink in run} != set()


CRASH = """
import sys
from boardgames.cli import main
from boardgames.ui.floaty.curtain import Curtain

def press(self, key):
    secret = self.table.session.dump()
    raise RuntimeError(secret)

Curtain.press = press
sys.exit(main(sys.argv[1:]))
"""


def test_a_crash_report_holds_no_secret(home):
    path = write(home / "game.json", save("floaty", [LAYOUT, LAYOUT]))
    with Terminal([sys.executable, "-c", CRASH, "resume", path], home) as terminal:
        lift_curtain(terminal)
        assert terminal.finish() == 1
        assert b"Sorry, something broke" in terminal.output
        assert b"Yellow" not in terminal.output


@pytest.mark.parametrize(
    ("flags", "environment"),
    [(["--ascii"], {}), ([], {"TERM": "linux"}), ([], {"PYTHONIOENCODING": "latin-1"})],
)
def test_ascii_is_all_that_is_sent_where_it_is_asked_for_or_needed(home, flags, environment):
    with Terminal(
        [COMMAND, "fearsome", "--players", "Zoë,名", *flags], home, **environment
    ) as term:
        while b"pick a token" not in term.output:
            assert term.read(60)
        assert term.output.isascii()
        assert b"\\u" not in term.output


def test_a_dumb_terminal_gets_plain_mode_and_layouts_are_not_echoed(home):
    with Terminal([COMMAND, "floaty"], home, TERM="dumb") as terminal:
        terminal.expect("Player 1, type your layout")
        while terminal.echoes():
            terminal.read(0.05)
        terminal.send(LAYOUT, "enter")
        while b"Player 2, type" not in terminal.output:
            assert terminal.read(60)
        assert b"Yellow" not in terminal.output
        assert b"\x1b" not in terminal.output
    assert saves_in(home)[0]["moves"] == [LAYOUT]


def test_being_stopped_while_typing_a_layout_switches_the_echo_back_on(home):
    with Terminal([COMMAND, "floaty", "--plain"], home) as terminal:
        terminal.expect("Player 1, type your layout")
        while terminal.echoes():
            terminal.read(0.05)
        terminal.settle()
        terminal.process.terminate()
        assert terminal.finish() == 143
        assert sys.platform == "darwin" or terminal.echoes()
