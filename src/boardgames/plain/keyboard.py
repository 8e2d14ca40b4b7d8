"""Reading one line: from a pipe, with line editing, or unseen. Each raises EOFError at the end."""

import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import PureWindowsPath
from typing import TextIO

if sys.platform != "win32":
    from boardgames.plain import terminal_mode

_LONGEST_LINE = 10_000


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
    # The rest of an endless line is not another line.
    rest = line
    while len(rest) == _LONGEST_LINE and not rest.endswith("\n"):
        rest = sys.stdin.readline(_LONGEST_LINE)
    return line


def read_edited(prompt: str, history: list[str]) -> str:
    """Up recalls the `history` and nothing else: no line enters it by being typed."""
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
    """The Windows console keeps every line that it echoes for Up and F7, by the program's name."""
    if sys.platform == "win32":
        import ctypes

        # In a virtual environment, `sys.executable` is only a launcher.
        kernel, program = ctypes.windll.kernel32, ctypes.create_unicode_buffer(32_768)
        kernel.GetModuleFileNameW(None, program, len(program))
        # An imitation of Windows may lack this one.
        with suppress(AttributeError):
            kernel.ExpungeConsoleCommandHistoryW(PureWindowsPath(program.value).name)


def read_unseen(show_prompt: Callable[[], None]) -> str:
    """The echo is off from before the prompt, and again whenever the program is resumed."""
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
