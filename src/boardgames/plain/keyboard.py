"""Reading one line: from a pipe, with line editing, or unseen. Each raises EOFError at the end."""

import codecs
import io
import signal
import sys
from collections.abc import Callable
from contextlib import ExitStack, suppress
from types import FrameType
from typing import TextIO

_LONGEST_LINE = 10_000
_MARKS = {
    codecs.BOM_UTF8: "utf-8",
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}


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


def obey_byte_order_mark() -> None:
    """Before the first line of piped input, which Windows would read in its old code page."""
    stdin = sys.stdin
    if isinstance(stdin, io.TextIOWrapper) and isinstance(stdin.buffer, io.BufferedReader):
        head = stdin.buffer.peek(4)
        if encoding := next((name for mark, name in _MARKS.items() if head.startswith(mark)), None):
            with suppress(io.UnsupportedOperation):
                stdin.reconfigure(encoding=encoding, errors="replace")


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
    return input(prompt)


def read_unseen(show_prompt: Callable[[], None]) -> str:
    """The echo is off from before the prompt, and again whenever the program is resumed."""
    if sys.platform == "win32":
        import getpass

        show_prompt()
        return getpass.getpass("")
    import termios

    terminal = sys.stdin.fileno()
    usual = termios.tcgetattr(terminal)
    silent = [*usual[:3], usual[3] & ~termios.ECHO, *usual[4:]]

    def switch(mode: list[object]) -> None:
        # Flushing keeps half a secret from whatever reads next.
        with suppress(termios.error):
            termios.tcsetattr(terminal, termios.TCSAFLUSH, mode)  # type: ignore[arg-type]

    def ask(*_: object) -> None:
        switch(silent)
        show_prompt()

    def suspend(*_: object) -> None:
        switch(usual)
        signal.signal(signal.SIGTSTP, signal.SIG_DFL)
        signal.raise_signal(signal.SIGTSTP)
        signal.signal(signal.SIGTSTP, suspend)
        # With no shell to return to, the program is not stopped and so never continued.
        switch(silent)

    def leave(number: int, _frame: FrameType | None) -> None:
        sys.exit(128 + number)

    handlers: dict[int, Callable[[int, FrameType | None], None]]
    handlers = {signal.SIGCONT: ask, signal.SIGTSTP: suspend}
    handlers |= dict.fromkeys((signal.SIGTERM, signal.SIGHUP, signal.SIGQUIT), leave)
    with ExitStack() as undo:
        undo.callback(switch, usual)
        for number, handler in handlers.items():
            undo.callback(signal.signal, number, signal.signal(number, handler))
        ask()
        line = read_line()
    print(flush=True)
    return line
