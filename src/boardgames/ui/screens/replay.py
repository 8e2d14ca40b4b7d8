"""Stepping through a game."""

import asyncio
from dataclasses import replace
from functools import partial
from typing import Any

from textual import events, getters
from textual.app import ComposeResult
from textual.binding import Binding
from textual.widget import Widget

from boardgames.games.hint import Hint
from boardgames.session.replay import ReplayStep
from boardgames.session.session import Refused, Session
from boardgames.ui import places
from boardgames.ui.game_ui import GameUI
from boardgames.ui.screens.base import Go, back_key
from boardgames.ui.screens.board import HINT_KEY, NO_SUCH_KEY, BoardScreen, HintAsker
from boardgames.ui.services import Services, start_work
from boardgames.ui.widgets.play_area import LineChosen, OptionsChanged

_SECONDS_A_MOVE = 0.9


class ReplayedGame(Widget):
    """A play area at a `step` of a game, and the keys that go through it."""

    app = getters.app(Services)
    # The arrows come before those with which a play area describes a square.
    BINDINGS = [
        Binding("left", "step(-1)", "Back", key_display="←", priority=True),
        Binding("right", "step(1)", "On", key_display="→", priority=True),
        Binding("space", "play", "Play", key_display="Space", tooltip="Play or stop"),
        Binding("n,N,right_square_bracket", "event(1)", "Next event", key_display="N"),
        Binding("b,B,left_square_bracket", "event(-1)", "Event before", False, "B"),
        Binding("p,P", "practise", "Play from here", key_display="P"),
        HINT_KEY,
        Binding("l,L", "screen.log", "Every move", False, "L"),
        Binding("up", "step(-10)", "Ten moves back", False, "↑", priority=True),
        Binding("down", "step(10)", "Ten moves on", False, "↓", priority=True),
        Binding("home", "step(-10_000)", "The start", False, "Home"),
        Binding("end", "step(10_000)", "The end", False, "End"),
    ]

    def __init__(self, session: Session[Any], ui: GameUI[Any]) -> None:
        super().__init__()
        self.step, self.area = ReplayStep(session), ui.play_area()
        self._hints = HintAsker(self.area)
        # What is switched while looking back is no change to the game.
        self._setup = session.setup
        self._typed = ""

    def compose(self) -> ComposeResult:
        yield self.area

    def on_mount(self) -> None:
        self.jump(0)

    def jump(self, number: int) -> None:
        self.workers.cancel_node(self)
        self._go_to(number)

    def _go_to(self, number: int) -> None:
        self.step = self.step.at(number)
        self._hints.forget()
        self._show()

    def _show(self, hint: Hint | None = None) -> None:
        status = self.step.status()
        if hint:
            status = status._replace(detail=f"{hint.text} {hint.detail}")
        situation = replace(self.step.situation(), setup=self._setup, looks_back=hint is None)
        self.area.show(situation, status, hint)

    def on_options_changed(self, message: OptionsChanged) -> None:
        self._setup = replace(self._setup, options={**self._setup.options, **message.options})
        self._show()

    def on_key(self, event: events.Key) -> None:
        digit = event.key if event.key in tuple("0123456789") else ""
        longer = self._typed + digit
        self._typed = digit and (longer if int(longer) <= self.step.session.move_count else digit)
        if digit:
            self.jump(int(self._typed))
        elif event.key not in self.screen.active_bindings:
            self.area.refuse(NO_SUCH_KEY)

    def on_line_chosen(self, message: LineChosen) -> None:
        self.jump(message.number)

    def action_step(self, moves: int) -> None:
        self._typed = ""
        self.jump(self.step.number + moves)

    def action_event(self, way: int) -> None:
        try:
            self.jump(self.step.next_that_stands_out(way).number)
        except Refused as refusal:
            self.area.refuse(refusal)

    def action_play(self) -> None:
        if not self.workers.cancel_node(self):
            self.jump(0 if self.step.is_last else self.step.number)
            start_work(self, self._play_on)

    async def _play_on(self) -> None:
        while not self.step.is_last:
            await asyncio.sleep(_SECONDS_A_MOVE * max(self.app.pace, 0.2))
            await self.app.until_shown(self.screen)
            self._go_to(self.step.number + (not self.app.output_is_behind))

    def action_hint(self) -> None:
        self._hints.ask(partial(self.step.session.replay_hint_job, self.step.number), self._show)

    def action_practise(self) -> None:
        try:
            self.app.post_message(Go(places.Play(self.step.session.practice(self.step.number))))
        except Refused as refusal:
            self.area.refuse(refusal)


class ReplayScreen(BoardScreen):
    BINDINGS = [
        Binding("a,A", "review", "Review", show=False, key_display="A"),
        Binding("tab", "menu", "Menu", show=False, key_display="Tab"),
        back_key("Leave"),
    ]

    def compose(self) -> ComposeResult:
        yield ReplayedGame(self.session, self.ui)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "review" or self.session.game.review is not None

    def action_review(self) -> None:
        self.go(places.Review(self.session))
