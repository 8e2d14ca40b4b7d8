"""Trying a lesson or a puzzle."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from textual.app import ComposeResult
from textual.binding import Binding

from boardgames.session.flow import Flow, Judged
from boardgames.session.lesson import Lesson, Onward
from boardgames.storage import setups
from boardgames.ui import places
from boardgames.ui.game_ui import GameUI
from boardgames.ui.play.board import BoardScreen, MenuItem
from boardgames.ui.play.live_game import LiveGame
from boardgames.ui.widgets.board import Board
from boardgames.words import gettext


class LessonScreen(BoardScreen):
    BINDINGS = [
        Binding("enter", "go_on", show=False),
        Binding("plus", "take(True)", gettext("Show me")),
        Binding("home", "take(False)", gettext("Start again"), False, gettext("Home")),
        Binding("end", "app.go_back", gettext("Leave"), False, gettext("End")),
    ]

    def __init__(self, lesson: Lesson, ui: GameUI[Any]) -> None:
        super().__init__(lesson.game, ui)
        self._options = setups.cosmetics(self.app.settings, lesson.game)
        self.lesson, self.live = lesson, LiveGame(Flow.of_lesson(lesson, self._options), ui)

    def compose(self) -> ComposeResult:
        yield self.live

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "go_on" or isinstance(self.live.flow.phase, Judged)

    def on_live_game_phase_began(self, message: LiveGame.PhaseBegan) -> None:
        self.area.note = self.live.flow.task()
        if message.phase == Judged(is_solved=True) and self.lesson.earns_tick:
            self.app.settings.mark_solved(self.lesson.challenge.id)
        if message.phase == Judged(is_solved=True) and not self.lesson.showing:
            self.area.query(Board).first().celebrate()

    def hide_secrets(self) -> None:
        self.live.action_hide_secrets()

    def action_menu(self) -> None:
        if self.lesson.is_retrial:
            self.go_back()
        else:
            super().action_menu()

    def menu_items(self) -> Iterator[MenuItem]:
        yield gettext("Start again"), lambda: self.action_take(showing=False)
        yield gettext("Back to the list"), self.go_back

    def action_take(self, showing: bool) -> None:
        self.lesson = replace(self.lesson, showing=showing)
        self.live.restart(Flow.of_lesson(self.lesson, self._options))

    async def action_go_on(self) -> None:
        if not self.app.is_meant(self.area.refuse):
            return
        match self.lesson.onward(self.live.flow.is_finished):
            case Onward.TRY_AGAIN:
                self.action_take(showing=False)
            case Onward.NEXT:
                following = await self.app.in_thread(self.lesson.following, "puzzle")
                self.go(places.Learn(following), instead=True)
            case Onward.PLAY:
                self.go(places.SetUp(self.lesson.game), instead=True)
            case Onward.LEAVE:
                self.go_back()
