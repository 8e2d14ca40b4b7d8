"""Plain mode with a person at a real pseudo-terminal."""

import shutil
import sys
import time

import pytest

from tests.support.games import LAYOUT, TWIN_LAYOUT, save, saves_in, write
from tests.support.terminal import COMMAND, Terminal

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
HIDE = "or Enter for a random one: "


def plain(home, *arguments):
    return Terminal([COMMAND, "--plain", *arguments], home, INPUTRC="/dev/null")


def answer(terminal, prompt, *keys):
    """Type a line at this prompt, and give all that was printed before it."""
    deadline = time.monotonic() + 60
    while prompt.encode() not in terminal.output:
        assert time.monotonic() < deadline, terminal.output
        terminal.read(0.05)
    before = terminal.output.partition(prompt.encode())[0]
    terminal.expect(prompt)
    terminal.send(*keys, "enter")
    return before.decode().replace("\r", "")


def test_a_person_is_shown_an_example_layout_and_then_their_calls(home):
    with plain(home, "floaty", "--players", "Ada,Bo") as terminal:
        example = answer(terminal, HIDE, TWIN_LAYOUT)
        answer(terminal, HIDE, TWIN_LAYOUT)
        answer(terminal, "Ada, call a square:", "r3")
        after_a_hit = answer(terminal, "Ada, call a square:", "r3")
        after_a_slip = answer(terminal, "Ada, call a square:", "quit")
        assert terminal.finish() == 0
    assert LAYOUT.removeprefix("place ") in example
    assert "   R O Y G B P\n 1 # . # # . #\n" in example
    assert "Ada's calls on Bo's pool" in after_a_hit
    assert "\n 3 X . . . . .\n" in after_a_hit
    assert "#" not in after_a_hit
    assert "pool" not in after_a_slip


def test_a_line_can_be_edited_and_recalled(home):
    pytest.importorskip("readline")
    with plain(home, "fearsome") as terminal:
        answer(terminal, "Player 1, move", "5 IWX", "backspace", "left", "N")
        answer(terminal, "Player 2, move", "up", "W")
        answer(terminal, "Player 1, move", "quit")
        assert terminal.finish() == 0
    assert saves_in(home)[0]["moves"] == ["5 INW", "5 INWW"]


def test_a_layout_cannot_be_recalled_even_if_typed_at_the_wrong_prompt(home):
    pytest.importorskip("readline")
    with plain(home, "floaty") as terminal:
        answer(terminal, HIDE, TWIN_LAYOUT)
        answer(terminal, HIDE, TWIN_LAYOUT)
        answer(terminal, "Player 1, call", TWIN_LAYOUT.removeprefix("place "))
        answer(terminal, "Player 1, call", "o2")
        answer(terminal, "Player 2, call", *["up"] * 4)
        assert "Blue" not in answer(terminal, "Player 1, call", "quit")
    assert saves_in(home)[0]["moves"][2:] == ["Orange 2", "Orange 2"]


@pytest.fixture
def shell(home):
    if not (bash := shutil.which("bash")):
        pytest.skip("needs a shell with job control")
    variables = {"PS1": "ready> ", "HISTFILE": "", "INPUTRC": "/dev/null"}
    with Terminal([bash, "--norc", "--noprofile"], home, **variables) as terminal:
        yield terminal


def suspend_and_resume(shell, prompt):
    shell.expect(prompt)
    shell.settle(0.2)
    shell.send("\x1a")
    answer(shell, "ready> ", "fg")


def test_a_layout_stays_unseen_after_ctrl_z_and_fg(shell, home):
    answer(shell, "ready> ", f"'{COMMAND}' floaty --plain")
    for _ in range(2):
        suspend_and_resume(shell, HIDE)
    answer(shell, HIDE, TWIN_LAYOUT)
    assert "Blue 6" not in answer(shell, HIDE, "quit")
    assert saves_in(home)[0]["moves"] == [TWIN_LAYOUT]


def test_line_editing_goes_on_after_ctrl_z_and_fg(shell, home):
    pytest.importorskip("readline")
    answer(shell, "ready> ", f"'{COMMAND}' fearsome --plain")
    suspend_and_resume(shell, "Player 1, move")
    answer(shell, "Player 1, move", "5 IW", "left", "N")
    assert "^[" not in answer(shell, "Player 2, move", "quit")
    assert saves_in(home)[0]["moves"] == ["5 INW"]


@pytest.mark.parametrize(("game", "prompt"), [("floaty", HIDE), ("fearsome", "Player 1, move")])
@pytest.mark.parametrize(("how", "status"), [("ctrl+c", 130), ("\x04", 0), ("SIGTERM", 143)])
def test_however_a_prompt_is_left_the_echo_is_back(home, game, prompt, how, status):
    with plain(home, game) as terminal:
        terminal.expect(prompt)
        terminal.settle(0.2)
        if how == "SIGTERM":
            terminal.process.terminate()
        else:
            terminal.send(how)
        assert terminal.finish() == status
        assert b"Traceback" not in terminal.output
        assert sys.platform == "darwin" or terminal.echoes()


DEAF = """
import signal, sys
from boardgames.cli import main
signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGHUP])
sys.exit(main(sys.argv[1:]))
"""


@pytest.mark.parametrize("moves", [[LAYOUT], [LAYOUT, LAYOUT]], ids=["hiding", "calling"])
def test_a_terminal_that_goes_away_without_a_signal_ends_the_program(home, moves):
    path = write(home / "game.json", save("floaty", moves))
    with Terminal([sys.executable, "-c", DEAF, "resume", path, "--plain"], home) as terminal:
        terminal.expect(HIDE if len(moves) == 1 else "call a square:")
        terminal.hang_up()
        assert terminal.process.wait(30) == 1
    assert saves_in(home)[0]["moves"] == moves


@pytest.mark.parametrize(("game", "prompt"), [("floaty", HIDE), ("fearsome", "Player 1, move")])
def test_closing_the_window_ends_the_program(home, game, prompt):
    with plain(home, game) as terminal:
        terminal.expect(prompt)
        terminal.hang_up()
        assert terminal.process.wait(30) != 0
