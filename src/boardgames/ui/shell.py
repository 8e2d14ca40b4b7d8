"""The stack of pages, and the routing of keys, clicks and time to the top one."""

import threading
import time
from collections import deque
from collections.abc import Callable
from functools import partial
from math import inf
from pathlib import Path
from typing import TypeVar

from boardgames.storage.settings import Settings
from boardgames.ui.drawing.canvas import Area, Canvas, Pen
from boardgames.ui.drawing.palette import THEMES, Look
from boardgames.ui.gate import QUIET, Gate
from boardgames.ui.page import HIDE_KEY, Page

T = TypeVar("T")
SMALLEST = (80, 24)
_PACES = {"off": 0.0, "fast": 0.45, "normal": 1.0, "slow": 1.8}


class Shell:
    """The program without its terminal. The app sets `wake`, `ring` and `quit`."""

    def __init__(
        self, home: Path, limits: Look, clock: Callable[[], float] = time.monotonic
    ) -> None:
        self.home, self.clock, self._limits = home, clock, limits
        self.settings = Settings(home)
        self.gate = Gate()
        self.pages: list[Page] = []
        self.notice = ""
        self.repaint_whole = False
        self.wake: Callable[[], object] = lambda: None
        self.ring: Callable[[], object] = lambda: None
        self.quit: Callable[[], object] = lambda: None
        self._canvas = Canvas(0, 0, limits)
        self._too_small = False
        self._deaf_until = self._notice_stays_until = -inf
        self._finished: deque[tuple[Page, Callable[[], object]]] = deque()

    @property
    def page(self) -> Page:
        return self.pages[-1]

    @property
    def look(self) -> Look:
        only_ascii = self._limits.ascii or self.settings.choice("ascii") == "on"
        theme = THEMES[self.settings.choice("theme")]
        return Look(theme, self._limits.art and not only_ascii, self._limits.colour, only_ascii)

    @property
    def pace(self) -> float:
        """How long animations take, against normal; 0 if they are off."""
        return _PACES[self.settings.choice("speed")]

    def chime(self) -> None:
        if self.settings.choice("bell") == "on":
            self.ring()

    def warn(self, notice: str, seconds: float = 0) -> None:
        """Show a sentence for at least this long, and then until the next key or click."""
        if seconds or self.clock() >= self._notice_stays_until:
            self.notice, self._notice_stays_until = notice, self.clock() + seconds

    def open(self, page: Page) -> None:
        self.show(*self.pages, page)

    def close(self) -> None:
        self.show(*self.pages[:-1])

    def show(self, *pages: Page) -> None:
        """Replace the whole stack."""
        self.repaint_whole |= any(page.guards_secrets for page in (*self.pages[-1:], pages[-1]))
        self.pages = list(pages)
        self._canvas.hotspots.clear()
        self.gate.deselect()
        self.page.shown()

    def deafen(self) -> None:
        """Drop all input until it pauses, so that drumming on the keys cannot start a move."""
        self._deaf_until = self.clock() + QUIET

    def _hears(self) -> bool:
        if self.clock() < self._deaf_until:
            self.deafen()
            return False
        if not self._too_small:
            self.warn("")
        return not self._too_small

    def key(self, key: str) -> None:
        if key == "enter":
            self.gate.confirm(self.clock())
        else:
            self.gate.other_key()
        hides = key == HIDE_KEY and not self.page.takes_text
        if hides and any(page.hide() for page in reversed(self.pages)):
            return
        if self._hears():
            self.page.press(key)

    def click(self, x: int, row: int) -> None:
        self.gate.confirm(self.clock())
        if self._hears():
            spot = self._canvas.hotspot_at(x, row)
            if spot is None:
                self.gate.deselect()
            self.page.click(partial(spot.click, x, row) if spot else None)

    def hover(self, x: int, row: int) -> bool:
        """Says whether the frame has changed."""
        spot = self._canvas.hotspot_at(x, row)
        return bool(spot and spot.hover and spot.hover(x, row))

    def paste(self, text: str) -> None:
        if self._hears():
            self.gate.other_key()
            self.page.paste(text)

    def in_background(self, page: Page, job: Callable[[], T], done: Callable[[T], object]) -> None:
        """Run a slow job; `done` gets its result if and when the page is on top."""

        def work() -> None:
            finish: Callable[[], object]
            try:
                finish = partial(done, job())
            except Exception as error:
                finish = partial(_raise, error)
            self._finished.append((page, finish))
            self.wake()

        # A daemon, unlike Textual's thread workers, does not hold up quitting.
        threading.Thread(target=work, daemon=True).start()

    def seconds_to_wait(self) -> float | None:
        """Until the next timer; None if there is nothing to wake up for."""
        if self._too_small or not self.page.timers:
            return None
        return max(0.0, min(due for due, _ in self.page.timers.values()) - self.clock())

    def tick(self) -> None:
        while self._finished:
            page, finish = self._finished.popleft()
            page.after(0, finish, "job")
        page = self.page
        for name in list(page.timers):
            due, action = page.timers.get(name, (inf, self.tick))
            if due <= self.clock() and page is self.page and not self._too_small:
                del page.timers[name]
                action()

    def frame(self, width: int, height: int) -> Canvas:
        self._canvas = canvas = Canvas(width, height, self.look)
        self._too_small = width < SMALLEST[0] or height < SMALLEST[1]
        if self._too_small:
            plea = (
                f"Please make this window bigger: at least {SMALLEST[0]} by {SMALLEST[1]}. "
                f"It is {width} by {height} now. Nothing is lost."
            )
            top = max(0, (height - len(canvas.wrapped(plea, width))) // 2)
            canvas.paragraph(Area(0, top, width, height), plea, Pen(canvas.theme.ink), centred=True)
            return canvas
        self.page.paint(canvas)
        if self.notice:
            pen = Pen(canvas.theme.paper, bold=True)
            area = Area(0, 0, width, min(3, len(canvas.wrapped(self.notice, width))))
            canvas.clear(area, canvas.theme.alarm)
            canvas.paragraph(area, self.notice, pen, centred=True)
        return canvas


def _raise(error: Exception) -> None:
    raise error
