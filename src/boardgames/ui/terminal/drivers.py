"""Textual's drivers, mended."""

import os
import select
import time
from collections.abc import Iterator

from textual import events
from textual._xterm_parser import XTermParser
from textual.driver import Driver
from textual.message import Message

from boardgames.ui.terminal.byte_stream import ESCAPE, PASTE_START, ByteStream

# The parser gives up on a longer sequence, and reads it as so many keys.
_LONGEST_SEQUENCE = 24
_KITTY_KEYBOARD = "\x1b[>1u", "\x1b[<u"


class TerminalGone(Message):
    """The input has ended, with no signal to say so."""


def events_in(piece: str) -> Iterator[Message]:
    """What one piece of a ByteStream means. A report that Textual does not know means nothing."""
    if piece == ESCAPE:
        yield events.Key("escape", ESCAPE)
    elif piece.startswith(PASTE_START):
        yield events.Paste(piece.removeprefix(PASTE_START))
    elif piece[0] != ESCAPE or _is_wanted(piece):
        yield from XTermParser().feed(piece)


def _is_wanted(sequence: str) -> bool:
    """Strings, old mouse reports, kitty's keys and sizes in pixels were not asked for."""
    unasked = sequence[1] not in "[O" or sequence[1:3] == "[M" or sequence.endswith(("u", "t"))
    return sequence.isascii() and len(sequence) <= _LONGEST_SEQUENCE and not unasked


def windows_driver() -> type[Driver]:
    from textual.drivers.windows_driver import WindowsDriver

    class PlainKeysDriver(WindowsDriver):
        """Textual's own always asks for kitty's keys, which its parser was told not to read."""

        def write(self, data: str) -> None:
            if data not in _KITTY_KEYBOARD:
                super().write(data)

    return PlainKeysDriver


def posix_driver() -> type[Driver]:
    from textual.drivers.linux_driver import LinuxDriver

    class PosixDriver(LinuxDriver):
        """Textual's own reader crashes on bytes that are not UTF-8, and spins at end of file."""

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
            # After SIGSTOP nothing was put away, and starting twice would lose the tty's settings.
            if not self._must_signal_resume:
                self.suspend_application_mode()
            self.resume_application_mode()

    return PosixDriver
