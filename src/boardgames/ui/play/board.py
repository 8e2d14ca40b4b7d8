"""What the screens that hold a play area share: help, the Esc menu, the log, and hints."""

import asyncio
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from textual import getters
from textual.app import ComposeResult
from textual.binding import Binding
from textual.reactive import var
from textual.widgets import Label, OptionList

from boardgames.games.challenge import Hint
from boardgames.games.protocol import Game
from boardgames.games.situation import Situation, Status
from boardgames.session.session import Refused
from boardgames.ui import places
from boardgames.ui.game_ui import GameUI
from boardgames.ui.pages.base import Page, back_key
from boardgames.ui.pages.dialogs import PauseDialog
from boardgames.ui.pages.settings import SettingsScreen
from boardgames.ui.services import start_work
from boardgames.ui.widgets.frame import KeyBar
from boardgames.ui.widgets.move_log import MoveLog
from boardgames.ui.widgets.play_area import Frame, LineChosen, PlayArea
from boardgames.ui.widgets.status import Key
from boardgames.words import gettext, pgettext


class LogScreen(Page[int], inherit_bindings=False):
    """Lists every move. It is dismissed with the number of a line, if one was chosen."""

    BINDINGS = [Binding("l,L", "app.go_back", show=False), back_key(action="dismiss")]

    def __init__(self, area: PlayArea[Any, Any]) -> None:
        super().__init__()
        self._log = MoveLog(compact=True)
        self._log.can_focus = True
        self._log.show(area.situation, area.colour_of)

    def compose(self) -> ComposeResult:
        yield from (Label(gettext("Every move so far"), classes="heading"), self._log, KeyBar())

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.dismiss(event.option_index)


class StepsScreen(Page[None], inherit_bindings=False):
    """Shows the frames of an animation one at a time, under the arrow keys."""

    AUTO_FOCUS = "EntryWidget"
    BINDINGS = [
        Binding("left", "step(-1)", gettext("Back")),
        Binding("right,space", "step(1)", pgettext("to the next step", "On")),
        back_key(gettext("Leave")),
        Binding("enter,m,M", "dismiss", show=False),
    ]
    index = var(0, init=False)

    def __init__(
        self, area: PlayArea[Any, Any], situation: Situation[Any], frames: Sequence[Frame[Any]]
    ) -> None:
        super().__init__()
        self._area, self._situation, self._frames = area, situation, frames

    def compose(self) -> ComposeResult:
        yield self._area

    def on_mount(self) -> None:
        self.watch_index()
        self._area.show(self._situation, Status())

    def watch_index(self) -> None:
        self._area.frame = self._frames[self.index]

    def action_step(self, way: int) -> None:
        self.index = max(0, min(self.index + way, len(self._frames) - 1))


MenuItem = tuple[str, Callable[[], object]]
HINT_KEY = Binding("exclamation_mark", "hint", gettext("Hint"))
NO_SUCH_KEY = gettext("That key does nothing now. ? lists the keys.")


class PausableScreen(Page[None], inherit_bindings=False):
    """Any screen of a game that is open. Esc pauses it with a menu."""

    BINDINGS = [back_key(gettext("Menu"), "menu")]

    def menu_items(self) -> Iterable[MenuItem]:
        return ()

    def action_menu(self) -> None:
        home = partial(self.go, places.Menu())
        items: list[MenuItem] = [
            (gettext("Back to the game"), lambda: None),
            *self.menu_items(),
            (gettext("Settings"), lambda: self.app.push_screen(SettingsScreen())),
            (gettext("Main menu"), home),
            (gettext("Quit"), lambda: self.app.call_later(self.app.action_quit)),
        ]
        self.ask(PauseDialog(items, home), lambda chosen: chosen())


class BoardScreen(PausableScreen):
    """A screen with a play area. Help lists each key that has a description, to be clicked."""

    AUTO_FOCUS = "EntryWidget"
    BINDINGS = [Binding("question_mark,f1", "help", gettext("Help"))]
    area: PlayArea[Any, Any] = getters.query_one(PlayArea)  # type: ignore[assignment]

    def __init__(self, game: Game, ui: GameUI[Any]) -> None:
        super().__init__()
        self.game, self.ui = game, ui

    def action_help(self) -> None:
        # Its Markdown libraries take 2 MB, which a game without help should not pay for.
        from boardgames.ui.pages.book import HelpScreen

        enter = self.area.status.enter
        keys = {"confirm": Key("enter", gettext("Enter"), enter)} if enter else {}
        for _, each, _, _ in self.active_bindings.values():
            if each.description:
                # The status line has one entry for a step either way, but help lists both keys.
                own = replace(each, key_display=None) if each.key == "right" else each
                shown = self.app.get_key_display(own)
                keys.setdefault(each.action, Key(each.key, shown, each.tooltip or each.description))
        self.ask(HelpScreen(self.game, self.ui, list(keys.values())), self.app.simulate_key)

    def action_log(self) -> None:
        self.ask(LogScreen(self.area), lambda number: self.area.post_message(LineChosen(number)))

    def action_last_chance(self) -> None:
        assert self.ui.steps
        situation = self.area.situation
        self.app.push_screen(StepsScreen(self.ui.play_area(), situation, self.ui.steps(situation)))


class HintAsker:
    """Works out one position's hint once, however often it is asked for.

    A hint that comes after the player has gone on to something else waits to be asked for again.
    """

    def __init__(self, area: PlayArea[Any, Any]) -> None:
        self._area = area
        self._hint: asyncio.Future[Hint] | None = None
        self._times_shown = 0

    def ask(self, job: Callable[[], Callable[[], Hint]], show: Callable[[Hint], None]) -> None:
        area = self._area
        try:
            hint = self._hint = self._hint or area.app.in_thread(job(), "hint")
        except Refused as refusal:
            area.refuse(refusal)
            return
        asked_after = area.app.guard.inputs

        def show_the_next() -> None:
            show(hint.result().after(self._times_shown))
            self._times_shown += 1

        async def wait() -> None:
            await asyncio.shield(hint)
            if area.app.guard.inputs == asked_after:
                show_the_next()

        if hint.done():
            show_the_next()
        else:
            area.say(gettext("Thinking of a hint..."))
            start_work(area, wait, "hint")

    def forget(self) -> None:
        self._area.workers.cancel_group(self._area, "hint")
        if self._hint:
            self._hint.cancel()
        self._hint, self._times_shown = None, 0
