"""A game in play: it shows each phase of a Flow in a play area, and times what takes time."""

import asyncio
from collections.abc import Sequence
from functools import partial
from typing import Any

from textual import events, getters
from textual.app import ComposeResult
from textual.binding import Binding
from textual.message import Message
from textual.widget import Widget

from boardgames.games.hint import Hint
from boardgames.games.players import Player
from boardgames.session.flow import (
    Entering,
    Event,
    Flow,
    HandingOver,
    Peeking,
    Phase,
    Showing,
    Thinking,
    changes_hands,
)
from boardgames.session.session import Refused
from boardgames.ui.game_ui import GameUI
from boardgames.ui.play.board import HINT_KEY, NO_SUCH_KEY, HintAsker
from boardgames.ui.play.curtain import CurtainScreen
from boardgames.ui.services import Services, start_work
from boardgames.ui.widgets.entry import MoveChosen
from boardgames.ui.widgets.play_area import Frame, OptionsChanged, SeriesChosen

_SECONDS_BEFORE_CHANCE, _SECONDS_BEFORE_A_SHOWN_MOVE = 0.5, 1.0


class LiveGame(Widget):
    app = getters.app(Services)
    BINDINGS = [
        HINT_KEY,
        Binding("space", "hurry", "Skip", key_display="Space"),
        Binding("enter", "end_peek", show=False),
        Binding("full_stop", "hide_secrets", "Drop the curtain", show=False),
    ]

    class Changed(Message):
        """`new_phase` is the one that has just begun, or None if only the set-up has changed."""

        def __init__(self, new_phase: Phase | None) -> None:
            super().__init__()
            self.new_phase = new_phase

    def __init__(self, flow: Flow[Any], ui: GameUI[Any]) -> None:
        super().__init__()
        self.flow, self.area, self._ui = flow, ui.play_area(), ui
        self._hints = HintAsker(self.area)

    def compose(self) -> ComposeResult:
        yield self.area

    def on_mount(self) -> None:
        self.area.show(self.flow.situation(), self.flow.status())
        self.call_later(self._follow)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        match action, self.flow.phase:
            case "hide_secrets", _:
                return self._ui.curtain is not None
            case "hint", phase:
                return not isinstance(phase, Thinking | Showing) and not self.flow.is_finished
            case "hurry", phase:
                return isinstance(phase, Thinking | Showing)
            case "end_peek", phase:
                return isinstance(phase, Peeking)
        return True

    def send(self, event: Event) -> None:
        before = self.flow.phase
        self.flow.send(event)
        if event is Event.CHANGED or self.flow.phase != before:
            self._follow()

    def _follow(self) -> None:
        """Start on the phase, and drop whatever was being done for the one before."""
        flow, area = self.flow, self.area
        self.workers.cancel_node(self)
        self._hints.forget()
        match phase := flow.phase:
            case Entering():
                area.enter(flow.situation(), flow.session.rng("layout"))
            case HandingOver(seat):
                words = f"Pass the laptop to {flow.session.names[seat]}."
                self.app.push_screen(self._curtain(seat, words), lambda _: self.send(Event.LIFTED))
                area.show(flow.situation(), flow.status())
            case _:
                area.show(flow.situation(), flow.status())
        if isinstance(phase, Thinking):
            start_work(self, self._think)
        self.post_message(self.Changed(phase))

    def _curtain(self, seat: int | None, words: str) -> CurtainScreen:
        assert self._ui.curtain
        return CurtainScreen(self._ui.curtain(self.flow.session.setup, seat, words))

    def action_hide_secrets(self) -> None:
        if self._ui.curtain and not isinstance(self.app.screen, CurtainScreen):
            curtain = self._curtain(self.flow.session.viewer, "The screen is hidden.")
            self.app.push_screen(curtain, lambda _: self.flow.session.note_look())

    async def _pause(self, seconds: float) -> None:
        """The game also waits for as long as another screen is on top."""
        await asyncio.sleep(seconds)
        await self.app.until_shown(self.screen)

    async def _think(self) -> None:
        flow, pace = self.flow, self.app.pace
        if flow.session.bot_to_move:
            seconds = 0 if flow.phase == Thinking(True) else self.area.seconds_to_think * pace
        elif flow.lesson and flow.lesson.showing:
            seconds = _SECONDS_BEFORE_A_SHOWN_MOVE
        else:
            seconds = _SECONDS_BEFORE_CHANCE * pace
        move, _ = await asyncio.gather(
            self.app.in_thread(flow.thinking_job(), "thinking"), asyncio.sleep(seconds)
        )
        await self._pause(0)
        self._play(move)
        self._warn_the_guard()

    def _warn_the_guard(self) -> None:
        self.app.guard.screen_changed_by_itself(Message().time)

    def _play(self, move: object) -> None:
        flow, before = self.flow, self.flow.session.view()
        try:
            flow.play(move)
        except ValueError as error:
            self.area.refuse(error)
            return
        frames = self.area.frames(flow.situation(), before)
        if any(frame.is_event for frame in frames):
            self.app.chime()
        pace = 0 if flow.phase == Showing(True) else self.app.pace
        self.area.react(flow.situation(), pace)
        pace = 1 if changes_hands(flow.session, flow.lesson) else pace
        if any(frame.seconds * pace for frame in frames):
            self._hints.forget()
            self.area.show_frame(flow.situation(), frames[0])
            start_work(self, partial(self._show, frames, pace))
        else:
            self.app.play(next((each.sound for each in reversed(frames) if each.sound), None))
            self.send(Event.SHOWN)

    async def _show(self, frames: Sequence[Frame[Any]], pace: float) -> None:
        for frame in frames:
            # On a slow link frames are dropped, or a key's answer would queue behind them all.
            if not self.app.output_is_behind:
                self.area.show_frame(self.flow.situation(), frame)
            self.app.play(frame.sound)
            await self._pause(frame.seconds * pace)
        self.send(Event.SHOWN)
        self._warn_the_guard()

    def on_move_chosen(self, message: MoveChosen) -> None:
        if isinstance(self.flow.phase, Entering):
            self._play(message.move)

    def on_series_chosen(self, message: SeriesChosen) -> None:
        session = self.flow.session
        try:
            session.play_series(message.choose, "scatter", message.again)
        except Refused as refusal:
            self.area.refuse(refusal)
        else:
            self.send(Event.CHANGED)
            self.area.say(message.news)

    def on_options_changed(self, message: OptionsChanged) -> None:
        session = self.flow.session
        session.change(options={**session.setup.options, **message.options})
        self._take_new_setup(restarts_thinking=False)

    def change_players(self, players: tuple[Player, ...]) -> None:
        self.flow.session.change(players=players)
        self._take_new_setup(restarts_thinking=True)

    def _take_new_setup(self, restarts_thinking: bool) -> None:
        before = self.flow.phase
        self.flow.send(Event.CHANGED)
        if self.flow.phase != before or (restarts_thinking and isinstance(before, Thinking)):
            self._follow()
        else:
            self.area.update(self.flow.situation())
            self.post_message(self.Changed(None))

    def on_peek_asked(self) -> None:
        if isinstance(self.flow.phase, Peeking):
            self.action_end_peek()
        else:
            self.send(Event.ASKED_TO_PEEK)

    def action_end_peek(self) -> None:
        if self.app.guard.deliberate:
            self.send(Event.CHANGED)

    def action_hint(self) -> None:
        self._hints.ask(self.flow.hint_job, self._take_hint)

    def _take_hint(self, hint: Hint) -> None:
        self.flow.session.note_hint()
        self.area.take_hint(hint)

    def action_hurry(self) -> None:
        """Skip to the next thing that a person has to do, but not for a doubled Enter."""
        if not self.app.guard.deliberate:
            return
        if isinstance(self.flow.phase, Thinking):
            self.flow.send(Event.HURRIED)
        else:
            self.send(Event.HURRIED)

    def on_board_pressed(self) -> None:
        if isinstance(self.flow.phase, Peeking):
            self.action_end_peek()
        else:
            self.action_hurry()

    def on_key(self, event: events.Key) -> None:
        if event.key not in self.screen.active_bindings:
            # Or it would go on to act in the phase that it has hurried to.
            event.stop()
            if isinstance(self.flow.phase, Thinking | Showing):
                self.action_hurry()
            else:
                self.area.refuse(NO_SUCH_KEY)
