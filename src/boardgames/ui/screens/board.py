"""What a game and a replay share: the status, timing, help and the Esc menu."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Generic, TypeVar

from textual import events, getters
from textual.binding import Binding
from textual.timer import Timer

from boardgames.session.session import Session
from boardgames.ui import places
from boardgames.ui.art.palette import PLAYERS, WHITE
from boardgames.ui.screens.base import HIDE_KEY, Page, back_key
from boardgames.ui.screens.book import HelpScreen
from boardgames.ui.screens.dialogs import TOO_FAST, KeyedMenu
from boardgames.ui.screens.forms import SettingsDialog
from boardgames.ui.widgets.board import Board
from boardgames.ui.widgets.status import Note, Status, StatusLine, Tone

T = TypeVar("T")
View = TypeVar("View")
_ALWAYS = {"help", "menu", "settings", "main_menu"}


class BoardScreen(Page[None], Generic[View], inherit_bindings=False):
    """A subclass says which `actions` work now and what the `status` is, and can `draw`.

    A binding with a description is listed in help and in the Esc menu. `error` says why the last
    input was refused, and `frame` is the number of the animation's frame, if one is running.
    """

    AUTO_FOCUS = ""
    BINDINGS = [
        Binding("question_mark,f1", "help", "Help"),
        back_key("Menu", "menu"),
        HIDE_KEY,
    ]
    status_line = getters.query_one(StatusLine)
    note = getters.query_one(Note)

    def __init__(self, session: Session[View]) -> None:
        super().__init__()
        self.session = session
        self.error = ""
        self.frame: int | None = None
        self._offered: set[str] = set()
        self._due: tuple[float, Callable[[], None]] | None = None
        self._timer: Timer | None = None
        self._after_frames: Callable[[], None] = self.redraw

    def actions(self) -> set[str]:
        raise NotImplementedError

    def status(self) -> Status:
        raise NotImplementedError

    def draw(self) -> None:
        """Hand each widget its value."""
        raise NotImplementedError

    def standing_note(self) -> str:
        """Words that stay in view when nothing more pressing needs their place."""
        return ""

    def warning(self) -> str:
        return ""

    def colour_of(self, seat: int | None) -> int:
        return WHITE if seat is None else PLAYERS[self.session.setup.players[seat].colour].bright

    def redraw(self) -> None:
        self.draw()
        self._show_status()
        if (offered := self.actions() | _ALWAYS) != self._offered:
            self._offered = offered
            self.refresh_bindings()

    def _show_status(self) -> None:
        status = self.status()
        if self.error:
            status = status._replace(detail=self.error, tone=Tone.ERROR, extra="")
        self.status_line.status = status
        fits = self.status_line.has_room_for(status) or not self.status_line.size
        words = self.warning(), self.standing_note() if fits else status.detail
        self.note.words = " ".join(filter(None, words))
        self.note.set_class(bool(self.warning() or (self.error and not fits)), "-error")

    def on_resize(self) -> None:
        self.refresh_bindings()
        self.call_after_refresh(self.redraw)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action in self._offered

    def refuse(self, reason: object) -> None:
        self.error = str(reason)
        self.redraw()

    def is_meant(self) -> bool:
        """Whether the Enter or click in hand may spend a turn. If not, the status says so."""
        if not self.app.guard.deliberate:
            self.refuse(TOO_FAST)
        return self.app.guard.deliberate

    def takes_key(self, event: events.Key) -> bool:
        """First refusal of each key, before the bindings."""
        return False

    def on_key(self, event: events.Key) -> None:
        had_error, self.error = self.error, ""
        if self.focused is None and self.takes_key(event):
            event.stop()
            self.redraw()
        elif self.focused is None and event.key not in self.active_bindings:
            self.refuse("That key does nothing now. ? lists the keys.")
        elif had_error:
            self.redraw()

    def pressed(self, event: Board.Pressed) -> None:
        """A press on one of the boards."""

    def on_board_pressed(self, event: Board.Pressed) -> None:
        self.error = ""
        self.pressed(event)
        self.redraw()

    def later(self, seconds: float, callback: Callable[[], None]) -> None:
        """The one thing that is due next. It waits for as long as another screen is on top."""
        self._stop_timer()
        self._due = seconds, callback
        self._timer = self.set_timer(max(seconds, 0.001), self._run_due)

    def _run_due(self) -> None:
        self._timer = None
        if self._due and self.is_active:
            (_, callback), self._due = self._due, None
            callback()

    def _stop_timer(self) -> None:
        if self._timer:
            self._timer.stop()
        self._timer = self._due = None

    def on_screen_resume(self) -> None:
        if self._due and not self._timer:
            self.later(*self._due)

    def stop_waiting(self) -> None:
        """Drop the animation, whatever is due, and any job's result."""
        self._stop_timer()
        self.workers.cancel_node(self)
        self.frame = None

    def in_background(self, job: Callable[[], T], done: Callable[[T], None], group: str) -> None:
        async def work() -> None:
            done(await self.app.in_thread(job))

        self.start_work(work, group)

    def play_frames(self, seconds: Sequence[float], then: Callable[[], None]) -> None:
        self._after_frames = then
        self._show_frame(seconds, 0)

    def _show_frame(self, seconds: Sequence[float], index: int) -> None:
        if index == len(seconds) or not any(seconds):
            self.skip_frames()
            return
        self.frame = index
        # On a slow link frames are dropped, or a key's answer would queue behind them all.
        if index == 0 or not self.app.output_is_behind:
            self.redraw()
        self.later(seconds[index], partial(self._show_frame, seconds, index + 1))

    def skip_frames(self) -> None:
        self._stop_timer()
        self.frame = None
        self._after_frames()

    def _described_keys(self) -> dict[str, Binding]:
        bindings = [active.binding for active in self.active_bindings.values()]
        by_action: dict[str, Binding] = {}
        for binding in bindings:
            if binding.description:
                by_action.setdefault(binding.action, binding)
        return by_action

    def action_help(self) -> None:
        keys = self._described_keys().values()
        rows = [(self.app.get_key_display(key), key.tooltip or key.description) for key in keys]
        self.app.push_screen(HelpScreen(self.session.game, rows))

    def menu_items(self) -> list[tuple[str, str]]:
        """Labels and actions that have no key."""
        return []

    def action_menu(self) -> None:
        keyed = [
            (f"{key.tooltip or key.description} ({self.app.get_key_display(key)})", action)
            for action, key in self._described_keys().items()
            if key.key not in ("enter", "escape", "up", "ctrl+q", "ctrl+l") and action != "menu"
        ]
        listed = {action for _, action in keyed}
        actions = {key: active.binding.action for key, active in self.active_bindings.items()}
        keys = {key: action for key, action in actions.items() if action in listed}
        last = [("Settings", "settings"), ("Main menu", "main_menu"), ("Quit", "app.quit")]
        items = [("Back to the game", ""), *keyed, *self.menu_items(), *last]
        self.app.push_screen(KeyedMenu("Paused", items, keys), self.run_chosen)

    def action_settings(self) -> None:
        self.app.push_screen(SettingsDialog())

    def action_main_menu(self) -> None:
        self.go(places.Menu())
