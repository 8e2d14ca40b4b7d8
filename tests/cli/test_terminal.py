"""The installed command in a real pseudo-terminal."""

import os
import re
import signal
import sys
from pathlib import Path
from random import Random

import pytest

from tests.support.games import LAYOUT, TWIN_LAYOUT, save, saves_in, write
from tests.support.noise import noise
from tests.support.terminal import COMMAND, Terminal

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")


def lift_curtain(terminal):
    terminal.expect("when only you can see")
    terminal.send("\t")


def test_the_first_call_is_made_within_ten_keys_of_launch(home):
    with Terminal([COMMAND], home) as terminal:
        terminal.expect("Play Floaty Fight!")
        terminal.send("enter", "enter")
        for prompt in ("hide your floaties", "hide your floaties", "Player 1's turn"):
            lift_curtain(terminal)
            terminal.expect(prompt)
            terminal.settle(0.9)
            terminal.send("enter")
        # The layout is random. A floaty on a corner has an end there, which its notation names.
        floaties = saves_in(home)[0]["moves"][1].removeprefix("place ").split(", ")
        is_hit, is_ring = any("Red 1" in each for each in floaties), "Red 1" in floaties
        terminal.expect(("You found" if is_ring else "A hit!") if is_hit else "Red 1 is only water")
        terminal.send("ctrl+q")
        assert terminal.finish() == 0
    assert saves_in(home)[0]["moves"][2:] == ["Red 1"]


@pytest.mark.parametrize(("how", "status"), [("ctrl+c", 0), ("SIGTERM", 143), ("SIGHUP", 129)])
def test_being_stopped_leaves_the_game_saved_and_the_terminal_usable(home, how, status):
    with Terminal([COMMAND, "fearsome", "--players", "Ada,Bo"], home) as terminal:
        terminal.expect("Ada: pick")
        terminal.send("5", "left", "up", "enter")
        terminal.expect("Bo: pick")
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
        terminal.expect("came in")
        terminal.hang_up()
        assert terminal.process.wait(30) != 0
    assert saves_in(home)[0]["moves"]


def test_input_that_ends_without_a_signal_ends_the_program(home):
    deaf = "import signal, sys; from boardgames.cli import main; real = signal.signal\n"
    deaf += "real(signal.SIGHUP, signal.SIG_IGN)\n"
    deaf += "signal.signal = lambda n, do: real(n, do) if n != signal.SIGHUP else None\n"
    with Terminal([sys.executable, "-c", deaf + "sys.exit(main([]))"], home) as terminal:
        terminal.expect("Play Floaty")
        terminal.hang_up()
        assert terminal.process.wait(30) != 0


def test_a_held_enter_makes_one_call_and_stops_before_the_other_players_pool(home):
    path = write(home / "game.json", save("floaty", [LAYOUT, TWIN_LAYOUT]))
    with Terminal([COMMAND, "resume", path], home) as terminal:
        lift_curtain(terminal)
        terminal.expect("Ada's turn")
        terminal.send("o6", *["enter"] * 60)
        terminal.expect("Splash!")
        terminal.settle(1)
        assert b"Bo's turn" not in terminal.output
        terminal.send("ctrl+q")
        assert terminal.finish() == 0
        assert not "".join(terminal.screen().display).strip()
    assert saves_in(home)[0]["moves"][2:] == ["Orange 6"]


def test_odd_bytes_and_reports_neither_end_the_program_nor_act_as_keys(home):
    with Terminal([COMMAND, "fearsome", "--players", "Ada,Bo"], home) as terminal:
        terminal.expect("Ada: pick")
        terminal.send("5", "left")
        for data in (b"\xe9", b"\x1b[MC\x84*", b"\x1b[57441;2u", b"\x1b]11;rgb:1/2/3\x07"):
            terminal.send_bytes(data)
        terminal.send_bytes(b"\x1b[")
        terminal.read(0.3)
        terminal.send("A", "enter")
        terminal.expect("Bo: pick")
        terminal.send("ctrl+c")
        assert terminal.finish() == 0
    assert saves_in(home)[0]["moves"] == ["5 IN"]


@pytest.mark.parametrize("seed", range(2))
def test_seeded_noise_never_ends_the_program(home, seed):
    with Terminal([COMMAND, "fearsome", "--players", "Ada,Bo"], home) as terminal:
        terminal.expect("Ada: pick")
        # Without the bytes that would quit, or could choose Quit.
        terminal.send_bytes(noise(Random(seed), 150).translate(None, b"\x03\x11\r\n"))
        terminal.settle(1.2)
        assert terminal.process.poll() is None
        terminal.send("ctrl+q")
        assert terminal.finish() == 0


def test_the_terminal_is_not_asked_for_the_kitty_protocol_or_pixels(home):
    with Terminal([COMMAND], home) as terminal:
        while b"Play Floaty" not in terminal.output:
            assert terminal.read(60)
        assert not re.search(rb"\x1b\[>\d+u|\x1b\[\?1016h", terminal.output)


@pytest.mark.parametrize("how", ["ctrl+l", "focus", "continue"])
def test_the_whole_screen_can_be_had_back_whatever_size_was_exported(home, how):
    command = [COMMAND, "fearsome", "--players", "Ada,Bo"]
    with Terminal(command, home, (120, 30), COLUMNS="40", LINES="10") as terminal:
        terminal.expect("Ada: pick")
        terminal.settle(1)
        terminal.output = b""
        if how == "continue":
            terminal.process.send_signal(signal.SIGSTOP)
            terminal.process.send_signal(signal.SIGCONT)
        else:
            terminal.send("\x0c" if how == "ctrl+l" else "\x1b[O\x1b[I")
        while b"Help" not in terminal.output:
            assert terminal.read(60)
        terminal.settle()
        lines = terminal.screen().display
        assert "Round 1 of 14" in lines[0]
        assert "Help" in lines[29]


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux gives each thread a process id")
def test_a_signal_is_acted_on_whichever_thread_receives_it(home):
    with Terminal([COMMAND], home) as terminal:
        terminal.expect("Floaty Fight")
        terminal.settle(1)
        threads = {int(each.name) for each in Path(f"/proc/{terminal.process.pid}/task").iterdir()}
        os.kill(min(threads - {terminal.process.pid}), signal.SIGTERM)
        assert terminal.finish() == 128 + signal.SIGTERM


CRASH = """
import sys
from boardgames.cli import main
from boardgames.ui.play.live_game import CurtainScreen

def lift(self):
    secret = self.app.screen_stack[1].session.dump()
    raise RuntimeError(secret)

CurtainScreen.action_lift = lift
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
        while b": pick" not in term.output:
            assert term.read(60)
        assert term.output.isascii()
        assert b"\\u" not in term.output


def test_a_dumb_terminal_gets_plain_mode_and_layouts_are_not_echoed(home):
    with Terminal([COMMAND, "floaty"], home, TERM="dumb") as terminal:
        terminal.expect("Player 1, type your layout")
        while terminal.echoes():
            terminal.read(0.05)
        terminal.send(TWIN_LAYOUT, "enter")
        while b"Player 2, type" not in terminal.output:
            assert terminal.read(60)
        assert b"Yellow 6" not in terminal.output
        assert b"\x1b" not in terminal.output
    assert saves_in(home)[0]["moves"] == [TWIN_LAYOUT]


def test_being_stopped_while_typing_a_layout_switches_the_echo_back_on(home):
    with Terminal([COMMAND, "floaty", "--plain"], home) as terminal:
        terminal.expect("Player 1, type your layout")
        while terminal.echoes():
            terminal.read(0.05)
        terminal.settle()
        terminal.process.terminate()
        assert terminal.finish() == 143
        assert sys.platform == "darwin" or terminal.echoes()
