"""Textual's drivers, which read and write the terminal, with their faults mended."""

import os
import select
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from textual import events
from textual._xterm_parser import XTermParser
from textual.driver import Driver
from textual.message import Message

from boardgames.ui.terminal.byte_stream import ESCAPE, PASTE_START, ByteStream

# Textual's parser gives up on a longer escape sequence, and reads each character of it as a key.
_LONGEST_SEQUENCE = 24
_KITTY_KEYBOARD = "\x1b[>1u", "\x1b[<u"
_STANDARD_ERROR = 2
# A reader that fails at once, every time, must not keep the processor busy.
_SECONDS_BEFORE_READING = 0.01


class TerminalGone(Message):
    """Tells the app that its input has ended, for when no signal says so."""


def events_in(piece: str) -> Iterator[Message]:
    """The events that one piece of a ByteStream stands for. An unknown sequence gives none."""
    if piece == ESCAPE:
        yield events.Key("escape", ESCAPE)
    elif piece.startswith(PASTE_START):
        yield events.Paste(piece.removeprefix(PASTE_START))
    elif piece[0] != ESCAPE or _is_wanted(piece):
        yield from XTermParser().feed(piece)


def _is_wanted(sequence: str) -> bool:
    """False for what we never asked the terminal to send, and Textual could take for keys.

    That is control strings, old-style mouse reports, kitty's keys and sizes in pixels.
    """
    unasked = sequence[1] not in "[O" or sequence[1:3] == "[M" or sequence.endswith(("u", "t"))
    return sequence.isascii() and len(sequence) <= _LONGEST_SEQUENCE and not unasked


def windows_driver() -> type[Driver]:
    """It is a function because these modules can be imported only on Windows."""
    from textual.drivers import win32
    from textual.drivers.windows_driver import WindowsDriver

    class RestartingMonitor(win32.EventMonitor):
        """Textual's input thread, which otherwise ends if an emoji is split between two reads."""

        def run(self) -> None:
            while not self.exit_event.wait(_SECONDS_BEFORE_READING):
                super().run()

    win32.EventMonitor = RestartingMonitor  # type: ignore[misc]

    class PlainKeysDriver(WindowsDriver):
        """Textual's driver, without its request for kitty's keyboard protocol.

        The stock one always asks for it, even when its parser has been told not to read it.
        """

        def write(self, data: str) -> None:
            if data not in _KITTY_KEYBOARD:
                super().write(data)

    return PlainKeysDriver


def posix_driver() -> type[Driver]:
    """It is a function because that module cannot be imported on Windows."""
    from textual.drivers.linux_driver import LinuxDriver

    class PosixDriver(LinuxDriver):
        """Textual's driver for Linux and macOS, with a sturdier reader and a screen of its own.

        The stock reader crashes on bytes that are not UTF-8, and spins at end of file.

        Textual draws on standard error, where libraries such as ALSA also print their complaints.
        So this draws on a copy of that file descriptor, and while the screen is up the original
        leads nowhere.
        """

        def __init__(self, *args: Any, **options: Any) -> None:
            super().__init__(*args, **options)
            self._screen = os.dup(_STANDARD_ERROR)
            self._file = os.fdopen(self._screen, "w", encoding="utf-8", errors="replace")

        def start_application_mode(self) -> None:
            with Path(os.devnull).open("wb") as nowhere:
                os.dup2(nowhere.fileno(), _STANDARD_ERROR)
            super().start_application_mode()  # type: ignore[no-untyped-call]

        def stop_application_mode(self) -> None:
            os.dup2(self._screen, _STANDARD_ERROR)
            super().stop_application_mode()

        def _run_input_thread(self) -> None:
            try:
                self._read_until_exit()
            except (OSError, EOFError):
                self.send_message(TerminalGone())
            except Exception as error:
                self._app.call_later(self._app._handle_exception, error)

        def _read_until_exit(self) -> None:
            stream = ByteStream()
            while not self.exit_event.is_set():
                data = b""
                ready = select.select([self.fileno], [], [], 0.02 if stream.is_waiting else 0.1)[0]
                if ready and not (data := os.read(self.fileno, 4096)):
                    raise EOFError
                for piece in stream.feed(data, time.monotonic()):
                    try:
                        found = list(events_in(piece))
                    except (ValueError, LookupError):
                        continue
                    for event in found:
                        self.process_message(event)

        def _sigcont_application(self, *_: object) -> None:
            # SIGSTOP gives no chance to leave application mode. Entering it a second time would
            # overwrite the saved settings of the terminal, so leave it first.
            if not self._must_signal_resume:
                self.suspend_application_mode()
            self.resume_application_mode()

    return PosixDriver
