"""The application: which screen shows a place, and leaving in good order."""

import asyncio
import gc
import signal
from pathlib import Path
from typing import assert_never

from textual import events
from textual.binding import Binding
from textual.screen import Screen

from boardgames.storage.files import warn_on_stderr
from boardgames.ui import places
from boardgames.ui.pages.base import Go, Page
from boardgames.ui.pages.menu import MenuScreen
from boardgames.ui.registry import SCREENS
from boardgames.ui.services import Services
from boardgames.ui.terminal.stock import Backdrop
from boardgames.ui.widgets.picture import TooSmall
from boardgames.words import edition, gettext

_SECONDS_TO_SHUT_DOWN, _SECONDS_TO_LET_GO = 2, 0.1
# By default Python would look for garbage at every key, and yet leave old garbage lying for long.
_GARBAGE_THRESHOLDS = 15_000, 1, 1
_HUNG_UP = 129
_QUIT_KEYS = ("ctrl+q", "ctrl+c")


class BoardgamesApp(Services, inherit_bindings=False):
    CSS_PATH = "app.tcss"
    ENABLE_COMMAND_PALETTE = False  # It can save a screenshot, secrets and all.
    ALLOW_SELECT = False
    HORIZONTAL_BREAKPOINTS = [(0, "-narrow"), (118, "-wide")]
    VERTICAL_BREAKPOINTS = [(0, "-short"), (28, "-tall")]
    BINDINGS = [
        Binding(",".join(_QUIT_KEYS), "quit", gettext("Quit"), show=False, priority=True),
        Binding("asterisk", "switch_sound", gettext("Sound on or off"), show=False),
        Binding("ctrl+l", "repaint", gettext("Repaint"), show=False, priority=True),
    ]

    def __init__(
        self, home: Path, place: places.Place, force_ascii: bool = False, colours: int | None = None
    ) -> None:
        super().__init__(home, force_ascii, colours)
        self.animation_level = "none"
        self._first_place = place
        self._is_launched = self._is_leaving = False
        self._first_wording = self._wording()
        # If this is set when the app ends, it is to be started again in that language.
        self.next_language = ""

    def get_default_screen(self) -> Screen[None]:
        return Backdrop(id="_default")

    def launch(self) -> int:
        """Run to the end, and give the exit status."""
        self._is_launched = True
        self.run()
        unsaved = [words for autosave in self.autosaves if (words := autosave.close())]
        for words in (*self.parting_words, *unsaved):
            warn_on_stderr(words)
        return self.return_code or (1 if unsaved else 0)

    async def on_mount(self) -> None:
        if self._is_launched:
            self._leave_on_signals()
            # Never scan the imported modules for garbage. Freezing any later would also keep the
            # first screen in memory for good.
            gc.freeze()
            gc.set_threshold(*_GARBAGE_THRESHOLDS)
            self.call_after_refresh(gc.enable)
        self.screen_change_signal.subscribe(self, self._on_another_screen)
        await self.on_go(Go(self._first_place))
        self._first_place = places.Menu()
        self.run_worker(self.deliver_input())
        self.call_after_refresh(self._bring_the_hand)

    def _bring_the_hand(self) -> None:
        # It waits some seconds before it points, so the first frame need not wait for its import.
        from boardgames.ui.widgets.hand import point_when_idle

        self.run_worker(point_when_idle(self))

    async def on_go(self, message: Go) -> None:
        place = message.place
        if self._is_leaving:
            return
        # The menu and a real game close all else. Other places open on top, and Esc leads back.
        is_game = isinstance(place, places.Play) and not place.session.original
        is_alone = is_game or isinstance(place, places.Menu)
        kept = 1 if is_alone else len(self.screen_stack) - message.instead
        with self.batch_update():
            # All at once, so that no screen wakes up in between.
            for closing in [self.pop_screen() for _ in self.screen_stack[kept:]]:
                await closing
            self.autosaves = [each for each in self.autosaves if kept > 1 or each.close()]
            await self.push_screen(_screen_for(place))
        # Not yet: until the app has gone on to other messages, those in hand hold the old screens.
        self.set_timer(_SECONDS_TO_LET_GO, self._free_closed_screens)

    def _free_closed_screens(self) -> None:
        self.forget_closed_widgets()
        if self._is_launched:
            gc.collect()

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

    def accepts(self, event: events.Event) -> bool:
        is_quit = isinstance(event, events.Key) and event.key in _QUIT_KEYS
        return is_quit or (TooSmall.allows(self.size) and not self._is_leaving)

    async def on_event(self, event: events.Event) -> None:
        await super().on_event(event)
        if isinstance(event, events.Resize | events.AppFocus) and self.screen_stack:
            # Another program may have drawn over the screen meanwhile.
            self.repaint()
            self._check_size()

    def _on_another_screen(self, _: object) -> None:
        self.screen_changed.set()
        self._check_size()
        # A game that could not be saved would be lost.
        is_free = self._is_launched and isinstance(self.screen, MenuScreen) and not self.autosaves
        if is_free and self._wording() != self._first_wording:
            self.next_language = self.settings.choice("language")
            self.call_later(self._leave, 0)

    def _wording(self) -> tuple[str, str]:
        """The settings that the words depend on. A change in them takes effect at the menu."""
        return self.settings.choice("language"), edition()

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


def _screen_for(place: places.Place) -> Screen[None]:
    """Each screen but the menu is imported when it is first wanted, to start sooner."""
    match place:
        case places.Menu():
            return MenuScreen({name: each.paint_poster for name, each in SCREENS.items()})
        case places.SetUp(game, is_after_lessons):
            from boardgames.ui.pages.setup import SetupScreen

            return SetupScreen(game, SCREENS[game.name].load(), is_after_lessons)
        case places.Play(session, opened):
            from boardgames.ui.play.play import PlayScreen

            return PlayScreen(session, SCREENS[session.game.name].load(), opened)
        case places.Learn(lesson, who):
            from boardgames.ui.play.lesson import LessonScreen

            return LessonScreen(lesson, who, SCREENS[lesson.game.name].load())
        case places.Replay(session, is_reviewed):
            from boardgames.ui.play.replay import ReplayScreen

            return ReplayScreen(session, SCREENS[session.game.name].load(), is_reviewed)
        case places.Lessons(game, puzzles, who):
            from boardgames.ui.pages.lessons import PuzzleListScreen, TrailScreen

            if puzzles:
                return PuzzleListScreen(game, who)
            return TrailScreen(game, who, SCREENS[game.name].load())
        case places.Rulebook(game):
            from boardgames.ui.pages.book import RulebookScreen

            return RulebookScreen(game, SCREENS[game.name].load())
        case places.SavedGames():
            from boardgames.ui.pages.saves import SavesScreen

            return SavesScreen()
        case places.Family():
            from boardgames.ui.pages.family import FamilyScreen

            return FamilyScreen()
    assert_never(place)


def _end_soon_regardless() -> None:
    # Writing to a terminal that has closed can hang Textual's shutdown.
    if hasattr(signal, "alarm"):
        signal.alarm(_SECONDS_TO_SHUT_DOWN)
