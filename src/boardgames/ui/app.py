"""The application: the order of input, navigation, signals and the crash report."""

import asyncio
import gc
import signal
import sys
import traceback
from contextlib import suppress
from importlib import import_module
from pathlib import Path

from rich.text import Text
from textual import events
from textual.binding import Binding
from textual.errors import NoWidget
from textual.screen import Screen
from textual.widget import Widget

from boardgames.storage import setups
from boardgames.ui import internals, places
from boardgames.ui.screens.base import Page
from boardgames.ui.services import Go, Services, part_of
from boardgames.ui.widgets.too_small import TooSmall

_SECONDS_TO_SHUT_DOWN = 2
_HUNG_UP = 129
_QUIT_KEYS = ("ctrl+q", "ctrl+c")
_SHARED_SCREENS: dict[type, tuple[str, str]] = {
    places.Menu: ("menu", "MenuScreen"),
    places.SetUp: ("setup", "SetupScreen"),
    places.Lessons: ("lessons", "LessonsScreen"),
    places.Rulebook: ("book", "RulebookScreen"),
    places.SavedGames: ("saves", "SavesScreen"),
    places.Scoreboard: ("scoreboard", "ScoreboardScreen"),
    places.Review: ("review", "ReviewScreen"),
}


class BoardgamesApp(Services, inherit_bindings=False):
    CSS_PATH = "app.tcss"
    ENABLE_COMMAND_PALETTE = False  # It can save a screenshot, secrets and all.
    ALLOW_SELECT = False
    HORIZONTAL_BREAKPOINTS = [(0, "-narrow"), (118, "-wide")]
    VERTICAL_BREAKPOINTS = [(0, "-short"), (28, "-tall")]
    BINDINGS = [
        Binding(",".join(_QUIT_KEYS), "quit", "Quit", False, "Ctrl+Q", priority=True),
        Binding("ctrl+l", "repaint", "Repaint", False, "Ctrl+L", priority=True),
    ]

    def __init__(
        self, home: Path, place: places.Place, force_ascii: bool = False, colours: int | None = None
    ) -> None:
        super().__init__(home, force_ascii, colours)
        self.animation_level = "none"
        self._first_place = place
        # Each event, and whether it is a key that a click on the footer stands for.
        self.inbox: asyncio.Queue[tuple[events.Event, bool]] = asyncio.Queue()
        self._is_launched = self._is_leaving = False

    def launch(self) -> int:
        """Run to the end, and give the exit status."""
        self._is_launched = True
        self.run()
        unsaved = [words for autosave in self.autosaves if (words := autosave.close())]
        for words in unsaved:
            with suppress(OSError):
                print(f"boardgames: {words}", file=sys.stderr)
        return self.return_code or (1 if unsaved else 0)

    async def on_mount(self) -> None:
        if self._is_launched:
            self._leave_on_signals()
            self.call_after_refresh(_start_collecting)
        self.screen_change_signal.subscribe(self, lambda _: self._check_size())
        await self.on_go(Go(self._first_place))
        self._first_place = places.Menu()
        self.run_worker(self._deliver_in_order())

    async def on_go(self, message: Go) -> None:
        place = message.place
        if self._is_leaving:
            return
        kept = 1 if places.closes_the_rest(place) else len(self.screen_stack) - message.instead
        with self.batch_update():
            # All at once, so that no screen wakes up in between.
            for closing in [self.pop_screen() for _ in self.screen_stack[kept:]]:
                await closing
            self.autosaves = [each for each in self.autosaves if kept > 1 or each.close()]
            await self.push_screen(self._screen_for(place))
        internals.forget_closed_widgets()
        if self._is_launched and gc.isenabled():
            self.screen.call_after_refresh(gc.collect)

    def _screen_for(self, place: places.Place) -> Screen[None]:
        if isinstance(place, places.Learn):
            options = setups.cosmetics(self.settings, place.lesson.game)
            place = places.Play(place.lesson.new_session(options), lesson=place.lesson)
        if isinstance(place, places.Play):
            kind = part_of(place.session.game, "screen").PlayScreen
        elif isinstance(place, places.Replay):
            kind = part_of(place.session.game, "replay").ReplayScreen
        else:
            module, name = _SHARED_SCREENS[type(place)]
            kind = getattr(import_module(f"boardgames.ui.screens.{module}"), name)
        screen: Screen[None] = kind(*place)
        return screen

    def action_go_back(self) -> None:
        if len(self.screen_stack) > 2:
            self.screen.dismiss()
        else:
            self.post_message(Go(places.Menu()))

    def action_hide_secrets(self) -> None:
        for screen in self.screen_stack:
            if isinstance(screen, Page):
                screen.hide_secrets()

    def action_repaint(self) -> None:
        self.screen.refresh()

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.InputEvent | events.Paste) and not event.is_forwarded:
            self.inbox.put_nowait((event, False))
            return
        if isinstance(event, events.AppBlur):
            self.guard.note(event)
        await super().on_event(event)
        if isinstance(event, events.Resize | events.AppFocus) and self.screen_stack:
            # Another program may have drawn over the screen meanwhile.
            self.action_repaint()
            self._check_size()

    def simulate_key(self, key: str) -> None:
        self.inbox.put_nowait((events.Key(key, None), True))

    async def _deliver_in_order(self) -> None:
        """Left alone, a burst of keys would overtake the changes of screen that it causes."""
        while True:
            event, was_clicked = await self.inbox.get()
            if not was_clicked:
                self.guard.note(event)
            is_quit = isinstance(event, events.Key) and event.key in _QUIT_KEYS
            if is_quit or (TooSmall.allows(self.size) and not self._is_leaving):
                await super().on_event(event)
                if not isinstance(event, events.MouseMove):
                    await self._settle(event)
            self.inbox.task_done()

    async def _settle(self, event: events.Event) -> None:
        """Wait until the event, and what it sets off, has passed through every queue on its way."""
        target: Widget = self.focused or self.screen
        if isinstance(event, events.MouseEvent):
            with suppress(NoWidget):
                target, _ = self.get_widget_at(*event.screen_offset)
        for _ in range(3):
            for node in (*target.ancestors_with_self, self):
                done = asyncio.Event()
                if node.call_later(done.set):
                    # A widget that is being closed may never get to it.
                    with suppress(TimeoutError):
                        await asyncio.wait_for(done.wait(), 5 if node is self else 0.25)
            target = self.focused or self.screen

    def _check_size(self) -> None:
        covers = self.screen.query_children(TooSmall)
        if TooSmall.allows(self.size):
            covers.remove()
        elif not covers:
            self.screen.call_later(self.screen.mount, TooSmall())

    async def action_quit(self) -> None:
        await self._leave(0)

    async def on_terminal_gone(self) -> None:
        _end_soon_regardless()
        await self._leave(_HUNG_UP)

    def _leave_on_signals(self) -> None:
        loop = asyncio.get_running_loop()

        def leave(number: int, _frame: object) -> None:
            _end_soon_regardless()
            loop.call_soon_threadsafe(self.call_later, self._leave, 128 + number)

        for name in ("SIGTERM", "SIGHUP", "SIGINT"):
            if hasattr(signal, name):
                signal.signal(getattr(signal, name), leave)

    async def _leave(self, status: int) -> None:
        if not self._is_leaving:
            self._is_leaving, self.drops_frames = True, False
            # A terminal without an alternate screen keeps the last frame, so make it a blank one.
            await self.push_screen(Screen())
            self.screen.call_after_refresh(self.exit, None, status)

    def report_crash(self, error: BaseException) -> None:
        # An error's own text could name a square.
        error = getattr(error, "error", error)
        frames = traceback.extract_tb(error.__traceback__)
        where = f" at {Path(frames[-1].filename).name}:{frames[-1].lineno}" if frames else ""
        cause = f"Sorry, something broke ({type(error).__name__}{where})."
        self.panic(Text(f"{cause} To carry on from the last save: boardgames resume"))


def _start_collecting() -> None:
    gc.freeze()
    gc.enable()


def _end_soon_regardless() -> None:
    # Writing to a terminal that has closed can hang Textual's shutdown.
    if hasattr(signal, "alarm"):
        signal.alarm(_SECONDS_TO_SHUT_DOWN)
