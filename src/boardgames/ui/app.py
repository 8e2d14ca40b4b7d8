"""The Textual application: it feeds the terminal's events to the shell and shows its frames."""

import asyncio
import os
import signal
import traceback
from collections.abc import Callable
from pathlib import Path

from rich.text import Text
from textual import events
from textual.app import App, ComposeResult
from textual.message import Message
from textual.timer import Timer

from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.palette import Look
from boardgames.ui.shell import Shell
from boardgames.ui.surface import Surface

_SECONDS_TO_SHUT_DOWN = 2


class Wake(Message):
    """A timer is due, or a background job has finished."""


class BoardgamesApp(App[None], inherit_bindings=False):
    ENABLE_COMMAND_PALETTE = False  # It can save a screenshot, secrets and all.
    ALLOW_SELECT = False

    def __init__(self, home: Path, force_ascii: bool = False) -> None:
        colour = "NO_COLOR" not in os.environ
        super().__init__(ansi_color=None if colour else True)
        art = colour and self.console.color_system not in ("standard", "windows")
        self.shell = Shell(home, Look(art=art, colour=colour, ascii=force_ascii))
        self.shell.wake = lambda: self.post_message(Wake())
        self.shell.ring = self.bell
        self.shell.quit = self.leave
        self.surface = Surface()
        self._alarm: Timer | None = None
        self._leaving = False
        self._takes_signals = False

    def launch(self, begin: Callable[[Shell], None]) -> int:
        """Open the first page and run to the end. Returns the exit status."""
        begin(self.shell)
        self._takes_signals = True
        self.run()
        return self.return_code or 0

    def compose(self) -> ComposeResult:
        yield self.surface

    def on_mount(self) -> None:
        if self._takes_signals:
            self._leave_on_signals()
        self._redraw()

    def _leave_on_signals(self) -> None:
        loop = asyncio.get_running_loop()

        def leave(number: int, _frame: object) -> None:
            # Writing to a terminal that has closed can hang Textual's shutdown.
            if hasattr(signal, "alarm"):
                signal.alarm(_SECONDS_TO_SHUT_DOWN)
            loop.call_soon_threadsafe(self.call_later, self.leave, 128 + number)

        for name in ("SIGTERM", "SIGHUP", "SIGINT"):
            if hasattr(signal, name):
                signal.signal(getattr(signal, name), leave)

    def leave(self, status: int = 0) -> None:
        # A terminal without an alternate screen keeps the last frame, so make it a blank one.
        self._leaving = True
        self.surface.present(Canvas(*self.size, self.shell.look), afresh=True)
        self.screen.call_after_refresh(self.exit, None, status)

    def _fatal_error(self) -> None:
        # Textual's own report prints local variables, and an error's text could name a square.
        error = self._exception
        places = traceback.extract_tb(error.__traceback__) if error else []
        where = f" at {Path(places[-1].filename).name}:{places[-1].lineno}" if places else ""
        self.panic(
            Text(
                f"Sorry, something broke ({type(error).__name__}{where}). "
                "Your moves are saved: boardgames resume carries on."
            )
        )

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.InputEvent | events.Paste):
            if not self._leaving and self._route(event):
                self._redraw()
        else:
            await super().on_event(event)

    def _route(self, event: events.Event) -> bool:
        """Hand input to the shell. Says whether the frame may have changed."""
        shell = self.shell
        match event:
            case events.Key(key="ctrl+q" | "ctrl+c"):
                self.leave()
            case events.Key():
                shell.key(event.character if event.is_printable and event.character else event.key)
            case events.Paste():
                shell.paste(event.text)
            case events.MouseDown(button=1):
                shell.click(event.screen_x, event.screen_y)
            case events.MouseDown(button=3):
                shell.key("right_click")
            case events.MouseScrollUp() | events.MouseScrollDown():
                shell.key("wheel_up" if isinstance(event, events.MouseScrollUp) else "wheel_down")
            case events.MouseMove():
                return shell.hover(event.screen_x, event.screen_y)
            case _:
                return False
        return True

    def on_app_blur(self) -> None:
        # The click that brings the window back must not be a second, confirming one.
        self.shell.gate.deselect()

    def on_resize(self) -> None:
        self.call_later(self._redraw)

    def on_wake(self) -> None:
        if not self._leaving:
            self.shell.tick()
            self._redraw()

    def _redraw(self) -> None:
        if self._leaving:
            return
        shell = self.shell
        self.surface.present(shell.frame(*self.size), shell.repaint_whole)
        shell.repaint_whole = False
        if self._alarm:
            self._alarm.stop()
        wait = shell.seconds_to_wait()
        self._alarm = None if wait is None else self.set_timer(wait + 0.001, shell.wake)
