"""The winner's celebration. It stops by itself, since the laptop may be on its battery."""

from random import Random

from boardgames.ui.drawing.canvas import Area, Canvas, Pen
from boardgames.ui.drawing.palette import PLAYERS
from boardgames.ui.page import Page

_FRAMES = 36


class Confetti:
    def __init__(self, page: Page) -> None:
        self._page = page
        self._frame = 0 if page.shell.pace else _FRAMES
        self._fall()

    def _fall(self) -> None:
        self._frame += 1
        if self._frame < _FRAMES:
            self._page.after(0.09, self._fall, "confetti")

    def paint(self, canvas: Canvas, area: Area) -> None:
        if self._frame >= _FRAMES:
            return
        rng, height = Random(0), 2 * area.height
        size = 1 + area.height // 40
        for _ in range(area.width * area.height // 14):
            x, start, speed = rng.randrange(area.width), rng.random(), rng.uniform(2, 3.2)
            colour = rng.choice(list(PLAYERS.values()))
            y = int((self._frame / _FRAMES * speed - start) * height)
            if not 0 <= y <= height - size:
                continue
            if canvas.look.art:
                canvas.fill(area.x + x, 2 * area.row + y, size, size, colour)
            else:
                canvas.write(area.x + x, area.row + y // 2, "*", Pen(colour))
