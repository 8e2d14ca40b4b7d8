"""Every use of a private name of Textual's. A test holds each one."""

import os
import select
import sys
import time
from collections.abc import Iterator
from typing import Any

from rich.console import RenderableType
from textual import events
from textual._styles_cache import StylesCache
from textual._xterm_parser import XTermParser
from textual.app import App
from textual.driver import Driver
from textual.message import Message
from textual.screen import Screen

from boardgames.ui.input_stream import ESCAPE, PASTE_START, InputStream

# The parser gives up on a longer sequence, and reads it as so many keys.
_LONGEST_SEQUENCE = 24
_SECONDS_TO_TAKE_A_FRAME = 0.01


class TerminalGone(Message):
    """The input has ended, with no signal to say so."""


class DiscreetApp(App[None], inherit_bindings=False):
    """An app whose crashes are told by `report_crash`: Textual's report prints local variables.

    While it `drops_frames`, those that a slow terminal is not ready for give way to one whole one.
    """

    drops_frames = True
    _owes_a_frame = False

    def report_crash(self, error: BaseException) -> None:
        raise NotImplementedError

    def _handle_exception(self, error: Exception) -> None:
        self._return_code = 1
        if self._exception is None:
            self._exception = error
            self._exception_event.set()
            self.report_crash(error)

    @property
    def output_is_behind(self) -> bool:
        """Whether the terminal has yet to take an earlier frame."""
        writer = getattr(self._driver, "_writer_thread", None)
        return writer is not None and writer._queue.qsize() > 0

    def _display(self, screen: Screen[Any], renderable: RenderableType | None) -> None:
        if renderable is not None and not self._batch_count and self._must_drop_frame():
            renderable = None
        super()._display(screen, renderable)
        if renderable is not None and self._driver:
            # This stays in the writer's queue until the frame before it has been taken.
            self._driver.write("")

    def _must_drop_frame(self) -> bool:
        if self.drops_frames and not self._owes_a_frame:
            deadline = time.monotonic() + _SECONDS_TO_TAKE_A_FRAME
            while self.output_is_behind and time.monotonic() < deadline:
                time.sleep(0.0005)
            if self.output_is_behind:
                self._owes_a_frame = True
                self.call_later(self._send_owed_frame)
        return self.drops_frames and self._owes_a_frame

    def _send_owed_frame(self) -> None:
        if self.output_is_behind:
            self.set_timer(2 * _SECONDS_TO_TAKE_A_FRAME, self._send_owed_frame)
        else:
            self._owes_a_frame = False
            self.screen.refresh()

    def get_driver_class(self) -> type[Driver]:
        return super().get_driver_class() if sys.platform == "win32" else _posix_driver()


def forget_closed_widgets() -> None:
    """A cache would keep them, and every line that they drew."""
    StylesCache.get_inner_outer.cache_clear()


def events_in(piece: str) -> Iterator[Message]:
    """What one piece of an InputStream means. A report that Textual does not know means nothing."""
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


def _posix_driver() -> type[Driver]:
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
            stream = InputStream()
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
