"""An app whose input comes in order, whose frames suit a slow link, and whose crashes are brief."""

import asyncio
import sys
import time
import traceback
from contextlib import suppress
from itertools import accumulate
from pathlib import Path
from typing import Any

from rich.cells import cached_cell_len, cell_len
from rich.console import Console, RenderableType
from rich.control import Control
from rich.text import Text
from textual import events
from textual._compositor import ChopsUpdate
from textual._styles_cache import StylesCache
from textual.app import App
from textual.driver import Driver
from textual.errors import NoWidget
from textual.geometry import Offset, Region
from textual.screen import Screen
from textual.widget import Widget

from boardgames.ui.terminal.drivers import posix_driver, windows_driver
from boardgames.ui.terminal.guard import ConfirmGuard
from boardgames.words import gettext, paragraph

_SECONDS_TO_TAKE_A_FRAME = 0.03


class ExactUpdate(ChopsUpdate):
    """Sends only the cells that were refreshed. Textual starts at their widget's left edge."""

    def render_segments(self, console: Console) -> str:
        sent = []
        for y, left, right in self.spans:
            for end, (x, strip) in zip(self.chop_ends[y], self.chops[y].items(), strict=False):
                start, stop = max(x, left), min(end, right)
                if strip is not None and start < stop:
                    cells = strip.crop(start - x, stop - x).render(console)
                    sent.append(Control.move_to(start, y).segment.text + cells)
        return "".join(sent)


def trimmed(frame: RenderableType) -> RenderableType:
    if isinstance(frame, ChopsUpdate):
        return ExactUpdate(frame.chops, frame.spans, frame.chop_ends)
    return frame


class TerminalApp(App[None], inherit_bindings=False):
    """Textual's App, with input kept in order and output kept within a slow link's means.

    While `drops_frames` is set, a frame is skipped if the terminal has not yet taken the last one.
    Once the terminal has caught up, the whole screen is sent.
    """

    def __init__(self) -> None:
        super().__init__()
        self.guard = ConfirmGuard()
        self.drops_frames = True
        self._owes_a_frame = False
        self._oldest_frame_time = 0.0
        # Each event, and whether it is a key that was pressed by clicking on its name.
        self._inbox: asyncio.Queue[tuple[events.Event, bool]] = asyncio.Queue()

    def get_driver_class(self) -> type[Driver]:
        return windows_driver() if sys.platform == "win32" else posix_driver()

    def accepts(self, event: events.Event) -> bool:
        return True

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.InputEvent | events.Paste) and not event.is_forwarded:
            self._inbox.put_nowait((event, False))
            return
        if isinstance(event, events.AppBlur | events.AppFocus):
            self.guard.admits(event)
        await super().on_event(event)

    def simulate_key(self, key: str) -> None:
        self._inbox.put_nowait((events.Key(key, None), True))

    async def deliver_input(self) -> None:
        """Hand on one event at a time. Otherwise a key could reach a screen that is closing."""
        while True:
            event, was_clicked = await self._inbox.get()
            if (was_clicked or self.guard.admits(event)) and self.accepts(event):
                await super().on_event(event)
                await self._settle(event)

    async def _settle(self, event: events.Event) -> None:
        """Wait until the event, and what it sets off, has passed through every queue on its way."""
        target: Widget = self.focused or self.screen
        if isinstance(event, events.MouseEvent):
            with suppress(NoWidget):
                target, _ = self.get_widget_at(*event.screen_offset)
        done = asyncio.Event()

        def note_done() -> None:
            done.set()

        for _ in range(1 if isinstance(event, events.MouseMove) else 3):
            for node in target.ancestors_with_self:
                done.clear()
                # With `call_later`, Textual would inspect a new function's signature each time.
                if node.post_message(events.Callback(note_done)):
                    # A widget that is being closed may never get to it.
                    with suppress(TimeoutError):
                        async with asyncio.timeout(5 if node is self else 0.25):
                            await done.wait()
            target = self.focused or self.screen

    @property
    def _has_unsent_output(self) -> bool:
        writer = getattr(self._driver, "_writer_thread", None)
        return writer is not None and writer._queue.qsize() > 0

    @property
    def output_is_behind(self) -> bool:
        """Whether an earlier frame is still waiting to be sent, and has waited too long."""
        waited = time.monotonic() - self._oldest_frame_time
        return self._has_unsent_output and waited > _SECONDS_TO_TAKE_A_FRAME

    def _display(self, screen: Screen[Any], renderable: RenderableType | None) -> None:
        if renderable is None or self._batch_count:
            super()._display(screen, None)
        elif self.drops_frames and (self._owes_a_frame or self.output_is_behind):
            if not self._owes_a_frame:
                self._owes_a_frame = True
                self.call_later(self._send_owed_frame)
            super()._display(screen, None)
        else:
            is_first = not self._has_unsent_output
            super()._display(screen, trimmed(renderable))
            if is_first:
                self._oldest_frame_time = time.monotonic()
            if self._driver:
                # A marker: the writer's queue holds it until the frame has really been sent.
                self._driver.write("")

    def _send_owed_frame(self) -> None:
        if self._has_unsent_output:
            self.set_timer(_SECONDS_TO_TAKE_A_FRAME / 2, self._send_owed_frame)
        else:
            self._owes_a_frame = False
            self.screen.refresh()

    def _handle_exception(self, error: Exception) -> None:
        """Report only the kind and place of a crash: its text or variables could hold a secret."""
        self._return_code = 1
        if self._exception is None:
            self._exception = error
            self._exception_event.set()
            cause = getattr(error, "error", error)
            frames = traceback.extract_tb(cause.__traceback__)
            where = f" at {Path(frames[-1].filename).name}:{frames[-1].lineno}" if frames else ""
            sorry = gettext("Sorry, something broke ({fault}).", fault=type(cause).__name__ + where)
            advice = gettext("To carry on from the last save: boardgames resume")
            self.panic(Text(paragraph(sorry, advice)))

    def cells_with_words(self) -> set[Offset]:
        """Every cell of the screen in which a letter or a digit begins."""
        return {
            Offset(x, y)
            for y, strip in enumerate(self.screen._compositor.render_strips())
            for x, char in zip(
                accumulate(map(cell_len, strip.text), initial=0), strip.text, strict=False
            )
            if char.isalnum()
        }

    def forget_closed_widgets(self) -> None:
        """Clear the caches that keep closed widgets alive, with thousands of regions and texts."""
        StylesCache.get_inner_outer.cache_clear()
        Region.intersection.cache_clear()
        cached_cell_len.cache_clear()
