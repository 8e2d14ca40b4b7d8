"""Plain mode's input and output: lines from a pipe, typed with editing, or typed unseen."""

import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import PureWindowsPath
from typing import TextIO

from boardgames.plain.vocabulary import meant
from boardgames.text import in_ascii, printable
from boardgames.words import gettext

if sys.platform != "win32":
    from boardgames.plain import terminal_mode

_LONGEST_LINE = 10_000
_MOST_REMEMBERED = 200


class Leave(Exception):
    """The player typed quit, or the input ended."""


class Console:
    """Says lines to the player and asks for answers. What it prints is safe for a terminal."""

    def __init__(self, ascii_only: bool) -> None:
        self._ascii_only = ascii_only
        self.interactive = is_terminal(sys.stdin)
        self._history: list[str] = []
        self._may_have_echoed_secret = False

    def say(self, *lines: str, end: str = "\n") -> None:
        for line in lines:
            print(self._shown(line), end=end, flush=True)

    def ask(self, prompt: str, secret: bool = False) -> str:
        """One line, trimmed. A secret one is not echoed."""
        if self._may_have_echoed_secret:
            forget_typed_lines()
        try:
            line = self._read(prompt, secret)
        except EOFError:
            self.say("")
            raise Leave from None
        answer = line.strip()
        # A layout may have been typed at the wrong prompt. Treat every line as a secret until
        # the caller passes it to `remember`.
        self._may_have_echoed_secret = self.interactive and not secret and bool(answer)
        if meant(answer) in ("quit", "exit", "q"):
            raise Leave
        return answer

    def confirm(self, question: str) -> bool:
        return meant(self.ask(gettext("{question} (yes or no)", question=question))) in ("y", "yes")

    def remember(self, line: str) -> None:
        """Let the Up key recall a line, which whoever sits down next may see."""
        self._may_have_echoed_secret = False
        if (line := self._shown(line)) and [line] != self._history[-1:]:
            self._history = [*self._history, line][-_MOST_REMEMBERED:]

    def _shown(self, line: str) -> str:
        return in_ascii(printable(line)) if self._ascii_only else printable(line)

    def _read(self, prompt: str, secret: bool) -> str:
        if self.interactive and secret:
            return read_unseen(lambda: self.say(prompt, end=" "))
        if self.interactive and is_terminal(sys.stdout):
            return read_edited(f"{self._shown(prompt)} ", self._history)
        self.say(prompt, end=" " if self.interactive else "\n")
        return read_line()


def is_terminal(stream: TextIO | None) -> bool:
    if stream is None or not stream.isatty():
        return False
    if sys.platform == "win32":
        import ctypes
        import msvcrt

        # Windows calls NUL a terminal too, but only a console has a mode.
        handle = ctypes.c_void_p(msvcrt.get_osfhandle(stream.fileno()))
        return bool(ctypes.windll.kernel32.GetConsoleMode(handle, ctypes.byref(ctypes.c_ulong())))
    return True


def read_line() -> str:
    if sys.stdin is None or not (line := sys.stdin.readline(_LONGEST_LINE)):
        raise EOFError
    # Skip the rest of a line that is too long, or it would be read as the next line.
    rest = line
    while len(rest) == _LONGEST_LINE and not rest.endswith("\n"):
        rest = sys.stdin.readline(_LONGEST_LINE)
    return line


def read_edited(prompt: str, history: list[str]) -> str:
    """A line typed with editing keys. Up recalls only `history`, to which this adds nothing."""
    if sys.platform != "win32":
        with suppress(ImportError):
            import readline

            readline.set_auto_history(False)
            readline.clear_history()
            for line in history:
                readline.add_history(line)

            def show_again() -> None:
                print(prompt + readline.get_line_buffer(), end="", flush=True)

            with terminal_mode.kept(show_again):
                return input(prompt)
    return input(prompt)


def forget_typed_lines() -> None:
    """Empty the history that the Windows console keeps of this program, for Up and F7."""
    if sys.platform == "win32":
        import ctypes

        # Ask Windows for the name: in a virtual environment `sys.executable` is only a launcher.
        kernel, program = ctypes.windll.kernel32, ctypes.create_unicode_buffer(32_768)
        kernel.GetModuleFileNameW(None, program, len(program))
        # An imitation of Windows, such as Wine, may lack this function.
        with suppress(AttributeError):
            kernel.ExpungeConsoleCommandHistoryW(PureWindowsPath(program.value).name)


def read_unseen(show_prompt: Callable[[], None]) -> str:
    """A line typed without echo. The echo is off before the prompt appears, and after `fg`."""
    if sys.platform == "win32":
        import getpass

        show_prompt()
        # It reads key by key, so the console's history never sees the line.
        line = getpass.getpass("")
    else:
        with terminal_mode.kept(show_prompt, unseen=True):
            show_prompt()
            line = read_line()
        print(flush=True)
    return line
