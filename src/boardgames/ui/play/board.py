"""What the screens that hold a play area share: help, the Esc menu, and hints."""

import asyncio
from collections.abc import Callable, Iterable
from typing import Any

from textual import getters
from textual.binding import Binding

from boardgames.games.hint import Hint
from boardgames.games.protocol import Game
from boardgames.session.session import Refused
from boardgames.ui import places
from boardgames.ui.game_ui import GameUI
from boardgames.ui.pages.base import Page, back_key
from boardgames.ui.pages.dialogs import ChoiceDialog, SettingsDialog
from boardgames.ui.play.log import LogScreen, StepsScreen
from boardgames.ui.services import start_work
from boardgames.ui.widgets.play_area import LineChosen, PlayArea
from boardgames.ui.widgets.status import Key
from boardgames.words import gettext

MenuItem = tuple[str, Callable[[], object]]
HELP_KEY = Binding("question_mark,f1", "help", gettext("Help"))
HINT_KEY = Binding("exclamation_mark", "hint", gettext("Hint"))
NO_SUCH_KEY = gettext("That key does nothing now. ? lists the keys.")


class BoardScreen(Page[None], inherit_bindings=False):
    """A screen with a play area. Help lists each key that has a description, to be clicked."""

    AUTO_FOCUS = "EntryWidget"
    BINDINGS = [HELP_KEY, back_key(gettext("Menu"), "menu")]
    area: PlayArea[Any, Any] = getters.query_one(PlayArea)  # type: ignore[assignment]

    def __init__(self, game: Game, ui: GameUI[Any]) -> None:
        super().__init__()
        self.game, self.ui = game, ui

    def action_help(self) -> None:
        # Its Markdown libraries take 2 MB, which a game without help should not pay for.
        from boardgames.ui.pages.book import HelpScreen

        keys = (
            {"confirm": Key("enter", gettext("Enter"), enter)}
            if (enter := self.area.status.enter)
            else {}
        )
        for _, each, _, _ in self.active_bindings.values():
            if each.description:
                shown = self.app.get_key_display(each)
                keys.setdefault(each.action, Key(each.key, shown, each.tooltip or each.description))
        help_screen = HelpScreen(self.game, self.ui, list(keys.values()))
        self.app.push_screen(help_screen, self._press)

    def _press(self, key: str | None) -> None:
        if key:
            self.app.simulate_key(key)

    def menu_items(self) -> Iterable[MenuItem]:
        return ()

    def action_menu(self) -> None:
        items: list[MenuItem] = [
            (gettext("Back to the game"), lambda: None),
            *self.menu_items(),
            (gettext("Settings"), lambda: self.app.push_screen(SettingsDialog())),
            (gettext("Main menu"), lambda: self.go(places.Menu())),
            (gettext("Quit"), lambda: self.app.call_later(self.app.action_quit)),
        ]
        self.app.push_screen(ChoiceDialog(gettext("Paused"), items), _run_chosen)

    def action_log(self) -> None:
        self.app.push_screen(LogScreen(self.area), self._pass_on_the_line)

    def _pass_on_the_line(self, number: int | None) -> None:
        if number is not None:
            self.area.post_message(LineChosen(number))

    def action_last_chance(self) -> None:
        assert self.ui.steps
        situation = self.area.situation
        self.app.push_screen(StepsScreen(self.ui.play_area(), situation, self.ui.steps(situation)))


def _run_chosen(chosen: Callable[[], object] | None) -> None:
    if chosen:
        chosen()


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
