"""Plain mode at a mock of the Windows console, which keeps a history of the lines it echoes."""

import ctypes
import getpass
import io
import sys
from types import SimpleNamespace

import pytest

from boardgames.plain.console import Console, Leave
from boardgames.plain.game import PlainGame
from tests.support.games import LAYOUT, save, session_of


@pytest.fixture
def histories(home, monkeypatch):
    def histories(*lines):
        """What Up could recall at each prompt of a Floaty game."""
        typed, history, seen = iter([*lines, "quit"]), [], []

        def key_by_key():
            seen.append(list(history))
            return next(typed)

        def read_console(_prompt):
            history.append(key_by_key())
            return history[-1]

        def name_program(_module, buffer, _size):
            buffer.value = r"C:\Python\python.exe"

        kernel = SimpleNamespace(
            GetModuleFileNameW=name_program,
            ExpungeConsoleCommandHistoryW=lambda name: name == "python.exe" and history.clear(),
        )
        # The standard library's own reader for Windows, on a mock of the keys.
        keys = (key for _ in lines for key in key_by_key() + "\r")
        runtime = SimpleNamespace(getwch=keys.__next__, putwch=lambda _char: None)
        with monkeypatch.context() as patch:
            patch.setattr(ctypes, "windll", SimpleNamespace(kernel32=kernel), raising=False)
            patch.setattr(getpass, "msvcrt", runtime, raising=False)
            patch.setattr(getpass, "getpass", getpass.win_getpass)
            patch.setattr("builtins.input", read_console)
            patch.setattr("boardgames.plain.console.is_terminal", lambda _stream: True)
            patch.setattr(sys, "stdin", io.StringIO())
            patch.setattr(sys, "__stdin__", sys.stdin)
            patch.setattr(sys, "platform", "win32")
            session, console = session_of(save("floaty")), Console(ascii_only=False)
            with pytest.raises(Leave):
                PlainGame(home, session, console, SimpleNamespace(error="")).run()
        assert session.moves()[:2] == [LAYOUT, LAYOUT]
        return seen

    return histories


def test_calls_can_be_recalled_and_layouts_cannot(histories):
    assert histories(LAYOUT, LAYOUT, "r1", "", "o2")[-1] == ["r1", "", "o2"]


@pytest.mark.parametrize("before", [[], ["pool"], ["seat"]], ids=["a call", "yes or no", "a seat"])
def test_a_layout_typed_at_the_wrong_prompt_is_gone_by_the_next(histories, before):
    seen = histories(LAYOUT, LAYOUT, *before, LAYOUT, "o2")
    assert not any(LAYOUT in history for history in seen)
    assert seen[-1] == ["o2"]
