"""The base of every widget that is drawn on a canvas, and its few general uses."""

import asyncio
from collections.abc import Callable
from functools import cached_property
from operator import ne
from random import Random
from typing import Generic, Self, TypeVar

from textual import getters
from textual.containers import HorizontalGroup
from textual.geometry import Region, Size
from textual.reactive import var
from textual.strip import Strip
from textual.widget import Widget
from textual.widgets import Label, Static

from boardgames.ui.art.canvas import Canvas, segments
from boardgames.ui.art.palette import nearest
from boardgames.ui.services import Services, start_work
from boardgames.ui.sound import Sound
from boardgames.words import gettext

SMALLEST = Size(80, 23)
Value = TypeVar("Value")
_CONFETTI_FRAMES, _CONFETTI_COLOURS = 12, (196, 208, 226, 46, 51, 201, 231)


class TooSmall(Static):
    """Covers the screen while the window is too small for it."""

    DEFAULT_CSS = """
    TooSmall {
        layer: cover; dock: top; width: 100vw; height: 100vh;
        background: $background; color: $foreground; content-align: center middle;
    }
    """

    def __init__(self) -> None:
        width, height = SMALLEST
        plea = gettext("Please make this window bigger: {w} by {h}.", w=width, h=height)
        super().__init__(plea)

    @staticmethod
    def allows(size: Size) -> bool:
        return size.width >= SMALLEST.width and size.height >= SMALLEST.height


class Picture(Widget, Generic[Value]):
    """A widget that shows its `value` by painting it on a canvas. Subclasses write `paint`.

    When the value changes, only the cells that differ are sent to the terminal. In the middle of
    a resize, `paint` may be given a canvas of any size.
    """

    app = getters.app(Services)
    value: var[Value | None] = var(None, init=False)
    _confetti: var[float | None] = var(None, init=False)

    def __init__(
        self, value: Value | None = None, id: str | None = None, classes: str | None = None
    ) -> None:
        super().__init__(id=id, classes=classes)
        self._canvas: Canvas | None = None
        self.value = value

    def paint(self, canvas: Canvas, value: Value) -> None:
        raise NotImplementedError

    def _painted(self) -> Canvas:
        canvas = Canvas(*self.size, self._paper, self.app.graphics)
        if self.value is not None:
            self.paint(canvas, self.value)
        if self._confetti is not None:
            paint_confetti(canvas, self._confetti)
        return canvas

    @cached_property
    def _paper(self) -> int:
        return nearest(self.background_colors[1].rgb)

    @property
    def _is_covered(self) -> bool:
        """Whether TooSmall hides the screen, in which case nothing need be painted."""
        return not TooSmall.allows(self.screen.outer_size)

    def _suits(self, canvas: Canvas) -> bool:
        made_for = canvas.width, canvas.height, canvas.paper, canvas.graphics
        return made_for == (*self.size, self._paper, self.app.graphics)

    def watch_value(self) -> None:
        old, self._canvas = self._canvas, None
        # Behind another screen, refresh everything. A list of the cells that changed would be
        # sent when that screen closes, and could trace a secret.
        if old is None or not self.screen.is_active or not self._suits(old) or self._is_covered:
            self.refresh()
            return
        self._canvas = new = self._painted()
        changes = []
        for y, (before, after) in enumerate(zip(old.rows, new.rows, strict=True)):
            if before != after:
                differs = list(map(ne, before, after))
                left, right = differs.index(True), new.width - differs[::-1].index(True)
                # A wide letter's second cell is empty. Sending half of the letter would blank it.
                left -= not after[left][0]
                right += right < new.width and not after[right][0]
                changes.append(Region(left, y, right - left, 1))
        if changes:
            self.refresh(*changes)

    watch__confetti = watch_value

    def celebrate(self) -> None:
        async def let_it_fall() -> None:
            for frame in range(_CONFETTI_FRAMES if self.app.pace else 0):
                if not self.app.output_is_behind:
                    self._confetti = frame / _CONFETTI_FRAMES
                await asyncio.sleep(self.app.pace / 10)
            self._confetti = None

        self.app.play(Sound.FANFARE)
        start_work(self, let_it_fall, "confetti")

    def render_line(self, y: int) -> Strip:
        if self._is_covered:
            return Strip.blank(self.size.width)
        if self._canvas is None or not self._suits(self._canvas):
            self._canvas = self._painted()
        if y >= self._canvas.height:
            return Strip.blank(self._canvas.width)
        return Strip(segments(self._canvas.rows[y]), self._canvas.width)

    def refresh(self, *regions: Region, **how: bool) -> Self:
        if not regions:
            # Textual calls this after a change of style, which may change the cached paper.
            vars(self).pop("_paper", None)
        return super().refresh(*regions, **how)


class Figure(Picture[Callable[[Canvas], None]]):
    """A picture whose value is the function that paints it."""

    def paint(self, canvas: Canvas, value: Callable[[Canvas], None]) -> None:
        value(canvas)


class LegendRow(HorizontalGroup):
    """A small picture, with the words that explain it on its right."""

    DEFAULT_CSS = "LegendRow > Label { width: 1fr; margin-left: 1; }"

    def __init__(self, paint: Callable[[Canvas], None], size: tuple[int, int], words: str) -> None:
        figure = Figure(paint)
        figure.styles.width, figure.styles.height = size
        super().__init__(figure, Label(words))


def paint_confetti(canvas: Canvas, progress: float) -> None:
    """As `progress` goes from 0 to 1, the confetti falls in at the top and out at the bottom."""
    rng = Random(0)
    for _ in range(canvas.width):
        x, start = rng.randrange(canvas.width), -rng.random() * 0.7
        y = round((start + progress * (1.7 + rng.random() / 2)) * canvas.height)
        scrap, colour = rng.choice("●*■"), rng.choice(_CONFETTI_COLOURS)
        # Only on blanks, so that a scrap never replaces half of a wide letter.
        if 0 <= y < canvas.height and canvas.rows[y][x][0] == " ":
            canvas.text(x, y, scrap, colour)
