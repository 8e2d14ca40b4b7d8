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
from boardgames.ui.terminal.guard import TOO_FAST


class LessonScreen(BoardScreen):
    BINDINGS = [
        Binding("enter", "go_on", show=False),
        Binding("plus", "take(True)", "Show me"),
        Binding("home", "take(False)", "Start again", show=False, key_display="Home"),
        Binding("end", "app.go_back", "Leave", show=False, key_display="End"),
    ]

    def __init__(self, lesson: Lesson, ui: GameUI[Any]) -> None:
        options = setups.cosmetics(self.app.settings, lesson.game)
        super().__init__(lesson.new_session(options), ui)
        self.lesson, self.live = lesson, LiveGame(Flow(self.session, lesson), ui)

    def compose(self) -> ComposeResult:
        yield self.live

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "go_on" or isinstance(self.live.flow.phase, Judged)

    def on_live_game_changed(self, message: LiveGame.Changed) -> None:
        self.area.note = self.live.flow.task()
        if message.new_phase == Judged(is_solved=True) and self.lesson.earns_tick:
            self.app.settings.mark_solved(self.lesson.challenge.id)
        if message.new_phase == Judged(is_solved=True) and not self.lesson.showing:
            self.area.celebrate()

    def hide_secrets(self) -> None:
        self.live.action_hide_secrets()

    def action_menu(self) -> None:
        if self.lesson.is_retrial:
            self.go_back()
        else:
            super().action_menu()

    def menu_items(self) -> Iterator[MenuItem]:
        yield "Start again", lambda: self.action_take(showing=False)
        yield "Back to the list", self.go_back

    def action_take(self, showing: bool) -> None:
        self.go(places.Learn(replace(self.lesson, showing=showing)), instead=True)

    async def action_go_on(self) -> None:
        if not self.app.guard.deliberate:
            self.area.refuse(TOO_FAST)
            return
        match self.lesson.onward(self.live.flow.phase == Judged(is_solved=True)):
            case Onward.TRY_AGAIN:
                self.action_take(showing=False)
            case Onward.NEXT:
                following = await self.app.in_thread(self.lesson.following, "puzzle")
                self.go(places.Learn(following), instead=True)
            case Onward.PLAY:
                self.go(places.SetUp(self.lesson.game), instead=True)
            case Onward.LEAVE:
                self.go_back()
