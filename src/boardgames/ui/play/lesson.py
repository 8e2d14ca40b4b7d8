"""Trying a lesson or a puzzle."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from textual.app import ComposeResult
from textual.binding import Binding

from boardgames.games.players import Person
from boardgames.games.protocol import Sticker
from boardgames.session.flow import Flow, Judged
from boardgames.session.lesson import Lesson, Onward
from boardgames.storage import setups
from boardgames.storage.people import Ticks
from boardgames.ui import places
from boardgames.ui.art.canvas import Canvas
from boardgames.ui.game_ui import GameUI
from boardgames.ui.pages.base import Dialog
from boardgames.ui.pages.dialogs import with_learner
from boardgames.ui.play.board import BoardScreen, MenuItem
from boardgames.ui.play.live_game import LiveGame
from boardgames.ui.widgets.board import Board
from boardgames.ui.widgets.buttons import IconButton
from boardgames.ui.widgets.picture import Figure
from boardgames.ui.widgets.sticker import SIZES, paint_sticker
from boardgames.words import gettext


class StickerDialog(Dialog[None]):
    """Hands over the sticker for having solved every lesson."""

    DEFAULT_CSS = """
    StickerDialog Figure { height: 12; }
    StickerDialog IconButton { height: 5; }
    """
    spoken = ("sticker",)

    def __init__(self, sticker: Sticker) -> None:
        super().__init__(gettext("Every lesson is done. Here is your sticker!"))
        self._sticker = sticker

    def compose_answers(self) -> ComposeResult:
        yield Figure(self._paint)
        yield IconButton(gettext("Go on"), "play", "close", classes="-next")

    def _paint(self, canvas: Canvas) -> None:
        size = SIZES[-1]
        paint_sticker(canvas, (canvas.width - size) // 2, 0, self._sticker, size=size)


class LessonScreen(BoardScreen):
    BINDINGS = [
        Binding("enter", "go_on", show=False),
        Binding("plus", "take(True)", gettext("Show me")),
        Binding("home", "take(False)", gettext("Start again"), show=False),
        Binding("end", "app.go_back", gettext("Leave"), show=False),
    ]

    def __init__(self, lesson: Lesson, who: Person | None, ui: GameUI[Any]) -> None:
        super().__init__(lesson.game, ui)
        self._who = who
        self._new_sticker: Sticker | None = None
        if who:
            lesson = replace(lesson, learner=who.player)
        self._options = setups.cosmetics(self.app.settings, lesson.game)
        self.lesson, self.live = lesson, LiveGame(Flow.of_lesson(lesson, self._options), ui)

    def compose(self) -> ComposeResult:
        yield self.live

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "go_on" or isinstance(self.live.flow.phase, Judged)

    def on_live_game_phase_began(self, message: LiveGame.PhaseBegan) -> None:
        self.area.note = self.live.flow.task()
        if message.phase == Judged(is_solved=True) and self.lesson.earns_tick:
            with_learner(self.app, self._who, self._tick_for)
        if message.phase == Judged(is_solved=True) and not self.lesson.showing:
            self.area.query(Board).first().celebrate()

    def _tick_for(self, who: Person) -> None:
        self._who, ticks, game = who, Ticks(self.app.settings, who), self.lesson.game
        had_finished = ticks.has_finished(game)
        ticks.mark_solved(self.lesson.challenge.id)
        if game.stickers and ticks.has_finished(game) and not had_finished:
            self._new_sticker = game.stickers.for_lessons

    def hide_secrets(self) -> None:
        self.live.action_hide_secrets()

    def action_menu(self) -> None:
        if self.lesson.is_retrial:
            self.go_back()
        else:
            super().action_menu()

    def menu_items(self) -> Iterator[MenuItem]:
        yield gettext("Start again"), lambda: self.action_take(showing=False)
        yield gettext("Back to the trail"), self.go_back

    def action_take(self, showing: bool) -> None:
        self.lesson = replace(self.lesson, showing=showing)
        self.live.restart(Flow.of_lesson(self.lesson, self._options))

    async def action_go_on(self) -> None:
        if not self.app.is_meant(self.area.refuse):
            return
        if sticker := self._new_sticker:
            self._new_sticker = None
            self.app.push_screen(StickerDialog(sticker), lambda _: self._go_on())
        else:
            await self._go_on()

    async def _go_on(self) -> None:
        match self.lesson.onward(self.live.flow.is_finished):
            case Onward.TRY_AGAIN:
                self.action_take(showing=False)
            case Onward.NEXT:
                following = await self.app.in_thread(self.lesson.following, "puzzle")
                self.go(places.Learn(following, self._who), instead=True)
            case Onward.PLAY:
                self.go(places.SetUp(self.lesson.game, is_after_lessons=True), instead=True)
            case Onward.LEAVE:
                self.go_back()
