"""Moving through a list of moments: a game's replay, or the steps of a monster's move."""

from collections.abc import Callable
from functools import partial

from boardgames.ui import navigation
from boardgames.ui.page import Command, Page

_JUMPS = {"up": -10, "down": 10, "pageup": -10, "pagedown": 10, "wheel_up": -1, "wheel_down": 1}


class Reel:
    """`seconds` says how long autoplay rests on a moment, at normal speed."""

    def __init__(self, page: Page, length: int, seconds: Callable[[int], float]) -> None:
        self._page, self.last, self._seconds = page, length - 1, seconds
        self.index = 0
        self._typed = ""

    @property
    def playing(self) -> bool:
        return "reel" in self._page.timers

    def go(self, index: int) -> None:
        self._page.timers.pop("reel", None)
        self.index = max(0, min(index, self.last))

    def toggle(self) -> None:
        if self.playing:
            self.go(self.index)
        else:
            self._play(0 if self.index == self.last else self.index + 1)

    def _play(self, index: int) -> None:
        self.go(index)
        if self.index < self.last:
            seconds = self._seconds(self.index) * (self._page.shell.pace or 0.45)
            self._page.after(seconds, partial(self._play, self.index + 1), "reel")

    def steer(self, key: str) -> bool:
        """Jumps: by ten, or to a number as it is typed."""
        self._typed = (self._typed + key)[-3:] if key.isdecimal() else ""
        if self._typed:
            self.go(int(self._typed))
        elif key in _JUMPS:
            self.go(self.index + _JUMPS[key])
        return bool(self._typed) or key in _JUMPS

    def prompt(self) -> str:
        return f"Replay: move {self.index} of {self.last}. Arrows step; type a number to jump."

    def commands(self) -> list[Command]:
        return [
            Command("home", "Start", partial(self.go, 0)),
            Command("left", "Back", partial(self.go, self.index - 1), alias="backspace"),
            Command("right", "Next", partial(self.go, self.index + 1), alias="enter"),
            Command("end", "Finish", partial(self.go, self.last)),
            Command(" ", "Pause" if self.playing else "Play", self.toggle),
            Command("escape", "Close", partial(navigation.back, self._page.shell)),
        ]
