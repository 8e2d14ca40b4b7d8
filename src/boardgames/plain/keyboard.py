"""Reading one line: from a pipe, with line editing, or unseen. Each raises EOFError at the end."""

import codecs
import io
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from types import FrameType
from typing import Any, TextIO

_LONGEST_LINE = 10_000
_MARKS = {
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


def detect_encoding() -> None:
    """Before the first line of piped input, which Windows would read in its old code page."""
    stdin = sys.stdin
    if isinstance(stdin, io.TextIOWrapper) and isinstance(stdin.buffer, io.BufferedReader):
        head = stdin.buffer.peek(4)
        encoding = next((name for mark, name in _MARKS.items() if head.startswith(mark)), "utf-8")
        with suppress(io.UnsupportedOperation, UnicodeDecodeError):
            if encoding != "utf-8" or not codecs.utf_8_decode(head)[0].isascii():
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

            def show_again() -> None:
                print(prompt + readline.get_line_buffer(), end="", flush=True)

            with _keeping_mode(show_again):
                return input(prompt)
    return input(prompt)


def read_unseen(show_prompt: Callable[[], None]) -> str:
    """The echo is off from before the prompt, and again whenever the program is resumed."""
    if sys.platform == "win32":
        import getpass

        show_prompt()
        return getpass.getpass("")
    with _keeping_mode(show_prompt, unseen=True):
        show_prompt()
        line = read_line()
    print(flush=True)
    return line


if sys.platform != "win32":
    import termios

    @contextmanager
    def _keeping_mode(show_prompt: Callable[[], None], unseen: bool = False) -> Iterator[None]:
        """The shell gets the terminal's usual mode, and the prompt gets its own back after `fg`."""
        terminal = sys.stdin.fileno()
        try:
            usual = termios.tcgetattr(terminal)
        except termios.error:
            raise EOFError from None
        own = [*usual[:3], usual[3] & ~termios.ECHO, *usual[4:]] if unseen else None

        def switch(mode: list[Any] | None) -> None:
            # Flushing keeps half a secret from whatever reads next.
            when = termios.TCSAFLUSH if unseen else termios.TCSANOW
            if mode is not None:
                with suppress(termios.error):
                    termios.tcsetattr(terminal, when, mode)

        def resume(*_: object) -> None:
            switch(own)
            show_prompt()

        def suspend(*_: object) -> None:
            nonlocal own
            own = own or termios.tcgetattr(terminal)
            switch(usual)
            signal.signal(signal.SIGTSTP, signal.SIG_DFL)
            signal.raise_signal(signal.SIGTSTP)
            signal.signal(signal.SIGTSTP, suspend)
            # With no shell to return to, the program is not stopped and so never continued.
            switch(own)

        def leave(number: int, _frame: FrameType | None) -> None:
            sys.exit(128 + number)

        handlers: dict[int, Callable[[int, FrameType | None], None]]
        handlers = {signal.SIGCONT: resume, signal.SIGTSTP: suspend}
        handlers |= dict.fromkeys((signal.SIGTERM, signal.SIGHUP, signal.SIGQUIT), leave)
        with ExitStack() as undo:
            undo.callback(switch, usual)
            for number, handler in handlers.items():
                undo.callback(signal.signal, number, signal.signal(number, handler))
            switch(own)
            yield
