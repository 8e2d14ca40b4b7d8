"""What every page has: commands, timers and a frame to paint."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from boardgames.ui.drawing.canvas import Canvas

if TYPE_CHECKING:
    from boardgames.ui.shell import Shell

ARROWS = {"up": (0, -1), "right": (1, 0), "down": (0, 1), "left": (-1, 0)}
HIDE_KEY = "."


class Command(NamedTuple):
    """A key, its button and its line of help.

    One that `spends` a turn needs a deliberate Enter or two clicks. One `in_menu` has its button
    in the Esc menu instead of the bar.
    """

    key: str
    label: str
    run: Callable[[], object]
    spends: bool = False
    in_menu: bool = False
    alias: str = ""


class Page(ABC):
    """Only the top page is painted, hears input and has its timers run."""

    # True where the frame must be sent whole on the way in and out.
    guards_secrets = False

    def __init__(self, shell: Shell) -> None:
        self.shell = shell
        self.timers: dict[str, tuple[float, Callable[[], object]]] = {}

    @abstractmethod
    def paint(self, canvas: Canvas) -> None: ...

    def commands(self) -> list[Command]:
        return [Command("escape", "Back", self.shell.close)]

    def press(self, key: str) -> None:
        """`key` is a printable character, or a name such as `enter`."""
        for command in self.commands():
            if key.lower() in (command.key, command.alias):
                if not (command.spends and key == "enter") or self.shell.gate.deliberate:
                    command.run()
                else:
                    self.shell.warn("Not so fast! Let go for a moment, then press Enter once.")
                return

    def click(self, action: Callable[[], None] | None) -> None:
        """`action` is what lies under the pointer, if anything does."""
        if action:
            action()

    def paste(self, text: str) -> None:  # noqa: B027 - most pages take no text
        pass

    def shown(self) -> None:  # noqa: B027 - most pages need no waking
        """Called each time that the page comes to the top."""

    @property
    def takes_text(self) -> bool:
        """Whether a name is being typed, in which the hide key is just a full stop."""
        return False

    def hide(self) -> bool:
        """Cover the screen at once. False on a page that has nothing to hide."""
        return False

    def after(self, seconds: float, action: Callable[[], object], name: str = "") -> None:
        """Run an action later, in place of any that waits under the same name."""
        self.timers[name] = (self.shell.clock() + seconds, action)
