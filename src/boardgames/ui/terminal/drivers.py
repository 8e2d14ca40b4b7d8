"""Textual's drivers, which read and write the terminal, with their faults mended."""

import codecs
import os
import re
import select
import signal
import time
from collections.abc import Iterator
from math import inf
from pathlib import Path
from typing import Any

from textual import events
from textual._xterm_parser import XTermParser
from textual.driver import Driver
from textual.message import Message

ESCAPE = "\x1b"
PASTE_START = "\x1b[200~"
_PASTE_END = b"\x1b[201~"
# How long to wait for the rest after an Esc alone, and after anything longer.
_ESCAPE_SECONDS, _SEQUENCE_SECONDS = 0.05, 1.0
# A complete escape sequence; the start of one; and a key's sequence that has lost its Esc.
_WHOLE = re.compile(
    rb"""\x1b\[M[\s\S]{3}                      # an old mouse report, whose bytes are not text
       | \x1b\[\[[A-E] | \x1b\[\d+\$(?!y)      # the Linux console's and rxvt's own keys
       | \x1b\[(?!M|\[)[0-?]*[ -/]*[@-~]
       | \x1bO\d*[@-~]
       | \x1b[\]P_^X][^\x07\x1b]*(?:\x07|\x1b\\)""",
    re.VERBOSE,
)
_BEGUN = re.compile(
    rb"\x1b(?:\[M[\s\S]{0,2}|\[\[|\[[0-?]*[ -/]*|O\d*|[\]P_^X][^\x03\x07\x11\x1b]*\x1b?)"
)
_TAIL = re.compile(rb"\[[0-?]*[A-DFHMZm~]|O[A-DFHP-S]")
# Textual's parser gives up on a longer escape sequence, and reads each character of it as a key.
_LONGEST_SEQUENCE = 24
_KITTY_KEYBOARD = "\x1b[>1u", "\x1b[<u"
_STANDARD_ERROR = 2
# A reader that fails at once, every time, must not keep the processor busy.
_SECONDS_BEFORE_READING = 0.01


class ByteStream:
    """Cuts a terminal's bytes into pieces: one for each character, escape sequence or paste.

    Bytes can arrive in any grouping. Half a sequence is held back until the rest comes, because
    its parts would otherwise act as keys.
    """

    def __init__(self) -> None:
        self._held = b""
        self._heard = self._escaped = -inf

    def feed(self, data: bytes, now: float) -> Iterator[str]:
        """Call it with no data too, every few hundredths of a second while `is_waiting`."""
        if data:
            # A slow link may split a sequence just after its Esc, which we have then taken for
            # the Esc key. Put it back, so that the rest is not typed as letters.
            cut = now - self._escaped < _SEQUENCE_SECONDS and not self._held and _TAIL.match(data)
            self._held += b"\x1b" + data if cut else data
            self._heard, self._escaped = now, -inf
        while self._held and (cut_off := self._next(now - self._heard)):
            piece, length = cut_off
            self._held = self._held[length:]
            if piece == ESCAPE and not self._held:
                self._escaped = now
            if piece:
                yield piece

    @property
    def is_waiting(self) -> bool:
        return bool(self._held)

    def _next(self, waited: float) -> tuple[str, int] | None:
        """The next piece, empty if it is dropped, and its length in bytes; None to wait."""
        held, is_late = self._held, waited > _SEQUENCE_SECONDS
        if held.startswith(PASTE_START.encode()):
            pasted, end, _ = held.partition(_PASTE_END)
            return (pasted.decode(errors="replace"), len(pasted + end)) if end or is_late else None
        if whole := _WHOLE.match(held):
            return whole[0].decode(errors="replace"), whole.end()
        if begun := _BEGUN.match(held):
            return ("", begun.end()) if is_late or begun.end() < len(held) else None
        if held == b"\x1b":
            return (ESCAPE, 1) if waited > _ESCAPE_SECONDS else None
        if held.startswith(b"\x1b"):
            # Alt with a letter, which the program does not use.
            return ("", 2) if held[1:2].isalnum() else (ESCAPE, 1)
        return _character(held, waited > _SEQUENCE_SECONDS / 2)


def _character(held: bytes, is_late: bool) -> tuple[str, int] | None:
    """The first character and its length in bytes, or None if the rest of it may yet come."""
    text, _ = codecs.utf_8_decode(held[:4], "replace", is_late)
    if not text:
        return None
    return text[0], 1 if text[0] == "\N{REPLACEMENT CHARACTER}" else len(text[0].encode())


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
            # Any thread may receive a signal, but only the main one runs handlers, and at rest it
            # sleeps. Once the loop has one handler of its own, every signal wakes it.
            self._loop.add_signal_handler(signal.SIGCONT, self._sigcont_application)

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
