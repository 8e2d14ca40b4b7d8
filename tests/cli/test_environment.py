"""What is made of the environment, and of Windows, which is mocked."""

import ctypes
import errno
import io
import os
import subprocess
import sys
from types import SimpleNamespace

import pytest

from boardgames.cli import main, terminal
from boardgames.plain import console
from tests.support.games import LAYOUT, saves_in


@pytest.fixture
def environment(monkeypatch):
    variables = {}
    monkeypatch.setattr(os, "environ", variables)
    return variables


@pytest.mark.parametrize(
    ("encoding", "term", "needed"),
    [
        ("UTF-8", "xterm", False),
        ("utf8", "xterm", False),
        ("ISO-8859-1", "xterm", True),
        ("cp1252", "xterm", True),
        ("UTF-8", "linux", True),
    ],
)
def test_ascii_is_needed_without_utf_8_and_on_the_linux_console(
    environment, monkeypatch, encoding, term, needed
):
    environment["TERM"] = term
    monkeypatch.setattr(sys, "stdout", SimpleNamespace(encoding=encoding))
    assert terminal.needs_ascii() is needed


@pytest.mark.parametrize("redirected", [None, "stdin", "stdout", "stderr"])
def test_screens_need_all_three_streams_to_be_terminals(environment, monkeypatch, redirected):
    environment["TERM"] = "xterm"
    with monkeypatch.context() as patch:
        for name in ("stdin", "stdout", "stderr"):
            patch.setattr(sys, name, SimpleNamespace(is_terminal=name != redirected))
        patch.setattr(terminal, "is_terminal", lambda stream: stream.is_terminal)
        answer = terminal.can_show_screens()
    assert answer is (redirected is None)


class BrokenStream(io.StringIO):
    def write(self, _text):
        raise BrokenPipeError


@pytest.mark.parametrize("stream", [None, BrokenStream()], ids=["closed", "broken"])
def test_without_standard_error_a_complaint_stays_out_of_the_output(monkeypatch, capsys, stream):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "stderr", stream)
        status = main(["show", "missing.json", "--json"])
    assert (status, capsys.readouterr().out) == (1, "")


@pytest.mark.parametrize(
    ("variables", "colours"),
    [
        ({"TERM": "alacritty"}, "256"),
        ({"TERM": "xterm-ghostty"}, "256"),
        ({"TERM": "screen.xterm-256color"}, "256"),
        ({"TERM": "alacritty", "TEXTUAL_COLOR_SYSTEM": "standard"}, "standard"),
        ({"TERM": "xterm"}, None),
    ],
)
def test_terminals_that_have_colours_get_them(environment, variables, colours):
    environment.update(variables)
    terminal.prepare_for_screens()
    assert environment.get("TEXTUAL_COLOR_SYSTEM") == colours


ASK_TEXTUAL = """
import shutil
from boardgames.cli.terminal import prepare_for_screens
prepare_for_screens()
from textual import constants
from textual.app import App
print(App().no_color, constants.DISABLE_KITTY_KEY, *shutil.get_terminal_size((0, 0)))
"""


@pytest.mark.parametrize(("no_color", "obeyed"), [("", False), ("1", True)])
def test_textual_gets_no_stale_size_no_empty_no_color_and_no_kitty_keys(no_color, obeyed):
    variables = os.environ | {"COLUMNS": "40", "LINES": "9", "NO_COLOR": no_color}
    said = subprocess.check_output([sys.executable, "-c", ASK_TEXTUAL], env=variables, text=True)
    assert said.split() == [str(obeyed), "True", "0", "0"]


def pipe_in(monkeypatch, content):
    """With the encoding that Windows gives a pipe, and the line ending that POSIX does."""
    stream = io.TextIOWrapper(io.BufferedReader(io.BytesIO(content)), "cp1252", newline="\n")
    monkeypatch.setattr(sys, "stdin", stream)


@pytest.mark.parametrize(("encoding", "end"), [("utf-8-sig", "\r\n"), ("utf-8", "\r")])
def test_piped_lines_are_utf_8_with_any_mark_and_line_ending(monkeypatch, home, encoding, end):
    lines = ["floaty", "Zoë,Bo", LAYOUT.replace("-", "–"), LAYOUT, "r4", ""]
    pipe_in(monkeypatch, end.join(lines).encode(encoding))
    assert main([]) == 0
    (saved,) = saves_in(home)
    assert (saved["players"][0]["name"], saved["moves"]) == ("Zoë", [LAYOUT, LAYOUT, "Red 4"])


def test_bytes_that_are_no_text_and_an_endless_line_are_one_bad_line_each(monkeypatch, home):
    pipe_in(monkeypatch, b"\x81\x00\xe9a\n" + b" " * 10_000 + b"1 I\n5 I\n")
    assert main(["fearsome"]) == 0
    assert saves_in(home)[0]["moves"] == ["5 I"]


@pytest.mark.parametrize(("platform", "status"), [("win32", 0), ("linux", 1)])
def test_einval_is_a_closed_pipe_on_windows_only(monkeypatch, platform, status):
    class Closed(io.StringIO):
        def write(self, _text):
            raise OSError(errno.EINVAL, "Invalid argument")

    with monkeypatch.context() as patch:
        patch.setattr(sys, "stdout", Closed())
        patch.setattr(sys, "platform", platform)
        assert main(["rules", "floaty"]) == status


@pytest.mark.parametrize("is_console", [True, False])
def test_on_windows_nul_is_no_terminal_and_a_console_needs_no_term(
    environment, monkeypatch, is_console
):
    device = SimpleNamespace(isatty=lambda: True, fileno=lambda: 0)
    kernel = SimpleNamespace(GetConsoleMode=lambda _handle, _mode: is_console)
    with monkeypatch.context() as patch:
        patch.setitem(sys.modules, "msvcrt", SimpleNamespace(get_osfhandle=lambda _descriptor: 3))
        patch.setattr(ctypes, "windll", SimpleNamespace(kernel32=kernel), raising=False)
        for name in ("stdin", "stdout", "stderr"):
            patch.setattr(sys, name, device)
        patch.setattr(sys, "platform", "win32")
        answers = console.is_terminal(device), terminal.can_show_screens()
    assert answers == (is_console, is_console)
