"""A game in play: it shows each phase of a Flow in a play area, and times what takes time."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from textual import events, getters
from textual.app import ComposeResult
from textual.binding import Binding
from textual.message import Message
from textual.widget import Widget

from boardgames.games import guide
from boardgames.games.challenge import Hint
from boardgames.games.entry import Action, ChangeOptions, MakeMove, Reseat, Signal
from boardgames.session.flow import (
    Entering,
    Flow,
    HandingOver,
    Judged,
    Over,
    Peeking,
    Phase,
    Showing,
    Thinking,
)
from boardgames.ui.game_ui import GameUI
from boardgames.ui.play.board import HINT_KEY, NO_SUCH_KEY, HintAsker, PausableScreen
from boardgames.ui.services import Services, start_work
from boardgames.ui.widgets.entry import Asked
from boardgames.ui.widgets.play_area import Frame
from boardgames.words import gettext

LIFT_KEY = "tab"


class CurtainScreen(PausableScreen):
    """An opaque screen that lifts for a key of its own, or for its picture's button.

    Neither does anything in play. So no key or click, however often it is repeated, can both end
    a turn and uncover the next player's secrets.
    """

    BINDINGS = [Binding(LIFT_KEY, "lift")]

    def __init__(self, picture: Widget) -> None:
        super().__init__()
        self._picture = picture

    def compose(self) -> ComposeResult:
        yield self._picture

    def on_mount(self, event: events.Mount) -> None:
        # The click that opened this game from a list may happen to lie on the button.
        self.app.guard.demand_a_new_gesture()

    def action_lift(self) -> None:
        if self.app.guard.deliberate:
            self.dismiss()


_SECONDS_BEFORE_CHANCE, _SECONDS_BEFORE_A_SHOWN_MOVE = 0.5, 1.0


class LiveGame(Widget):
    app = getters.app(Services)
    BINDINGS = [
        HINT_KEY,
        Binding("space", "hurry", gettext("Skip")),
        Binding("enter", "end_peek", show=False),
        Binding("full_stop", "hide_secrets", gettext("Drop the curtain"), show=False),
    ]

    @dataclass
    class PhaseBegan(Message):
        phase: Phase

    def __init__(self, flow: Flow, ui: GameUI[Any]) -> None:
        super().__init__()
        self.flow, self.area, self._ui = flow, ui.play_area(), ui
        self._hints = HintAsker(self.area)

    def compose(self) -> ComposeResult:
        yield self.area

    def on_mount(self) -> None:
        self.area.show(self.flow.situation(), self.flow.status())
        self.call_later(self._begin_phase)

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

    def on_asked(self, message: Asked) -> None:
        if isinstance(message.action, MakeMove):
            self.app.know_how.note_done(self.area.players_task)
        self.send(message.action)

    def send(self, action: Action) -> None:
        """Pass an action on to the flow, and show what comes of it."""
        flow, before = self.flow, (self.flow.phase, self.flow.viewer)
        try:
            news = flow.send(action)
        except ValueError as error:
            self.area.refuse(error)
            return
        is_same_phase = (flow.phase, flow.viewer) == before
        if is_same_phase and isinstance(action, ChangeOptions | Reseat):
            self._take_new_setup(action)
        elif news or not is_same_phase:
            if action is not Signal.SHOWN:
                self._stop_animating()
            self._begin_phase()
        if news:
            self.area.say(news)

    def restart(self, flow: Flow) -> None:
        """Go on with another try, on the same boards and with the same pencil marks."""
        self.flow = flow
        self._stop_animating()
        self._begin_phase()

    def _take_new_setup(self, action: Action) -> None:
        if isinstance(action, Reseat) and isinstance(self.flow.phase, Thinking):
            self._begin_phase()
        else:
            # Whatever was being entered stays.
            self.area.active.step(lambda entry: replace(entry, situation=self.flow.situation()))

    def _begin_phase(self) -> None:
        """Start on the flow's phase, and drop whatever was being done for the one before."""
        flow, area = self.flow, self.area
        self.workers.cancel_group(self, "phase")
        self._hints.forget()
        self.app.stirred.set()
        match phase := flow.phase:
            case Showing(is_hurried):
                self.app.voice.say(area.guide.move(flow.situation()))
                self._show_the_move(0 if is_hurried else self.app.pace)
                return
            case Entering():
                self._take_a_move()
            case HandingOver(seat):
                name = flow.setup.names[seat]
                words = gettext("Pass the laptop to {name}.", name=name)
                self._drop_curtain(seat, words, guide.handing_over(flow.setup, seat))
                area.show(flow.situation(), flow.status())
            case _:
                area.show(flow.situation(), flow.status())
        if isinstance(phase, Thinking):
            start_work(self, self._think, "phase")
        self.app.voice.go_on(self._speech())
        self.post_message(self.PhaseBegan(phase))

    def _speech(self) -> guide.Speech:
        """What to say as a phase begins. A lesson's task is said before its first move."""
        situation = self.area.situation
        match self.flow.phase, situation.challenge:
            case Judged(is_solved), challenge if challenge:
                return guide.verdict(challenge, is_solved)
            case Entering(), challenge if challenge and not situation.log:
                return (challenge.id,)
            case Entering(), _:
                return self.area.guide.position(situation)
            case Thinking() | Over(is_given_up=False), None:
                return self.area.guide.position(situation)
        return ()

    def _take_a_move(self) -> None:
        area, situation = self.area, self.flow.situation()
        was_away = area.situation.viewer != situation.viewer
        area.enter(situation, self.flow.rng())
        if was_away and self.app.pace:
            self._start_animating(area.missed_frames(situation), self.app.pace)
        if job := area.entry.slow_job():

            async def finish_the_entry() -> None:
                area.active.step(await self.app.in_thread(job, "entry"))

            start_work(self, finish_the_entry, "phase")

    def _drop_curtain(self, seat: int | None, words: str, speech: guide.Speech = ()) -> None:
        assert self._ui.curtain
        curtain = CurtainScreen(self._ui.curtain(self.flow.situation(), seat, words))
        curtain.spoken = speech
        self.app.push_screen(curtain, lambda _: self.send(Signal.LIFT_CURTAIN))

    def action_hide_secrets(self) -> None:
        is_hidden = any(isinstance(each, CurtainScreen) for each in self.app.screen_stack)
        if self._ui.curtain and not is_hidden:
            self._drop_curtain(self.flow.viewer, gettext("The screen is hidden."))

    async def _pause(self, seconds: float) -> None:
        """The game also waits for as long as another screen is on top."""
        await asyncio.sleep(seconds)
        await self.app.until_shown(self.screen)

    async def _think(self) -> None:
        flow, pace = self.flow, self.app.pace
        if flow.is_computers_turn:
            seconds = 0 if flow.phase == Thinking(True) else self.area.SECONDS_TO_THINK * pace
        elif flow.referee.is_demonstrating:
            seconds = _SECONDS_BEFORE_A_SHOWN_MOVE
        else:
            seconds = _SECONDS_BEFORE_CHANCE * pace
        action, _ = await asyncio.gather(
            self.app.in_thread(flow.thinking_job(), "thinking"), asyncio.sleep(seconds)
        )
        # A computer lets the voice finish, or it would cut off the news of the last move.
        while self.app.voice.seconds_left and flow.phase != Thinking(is_hurried=True):
            await asyncio.sleep(0.1)
        await self._pause(0)
        self._go_on_unasked(action)

    def _go_on_unasked(self, action: Action) -> None:
        self.send(action)
        self.app.guard.screen_changed_by_itself(Message().time)

    def _show_the_move(self, pace: float) -> None:
        flow, situation = self.flow, self.flow.situation()
        frames = self.area.frames(situation)
        if any(frame.is_event for frame in frames):
            self.app.chime()
        if flow.changes_hands and self._ui.curtain:
            self.app.guard.demand_a_new_gesture()
            # Show a miss even with animation off, or the curtain would fall before it was seen.
            if frames and not pace:
                sound, seconds = frames[0].sound, sum(frame.seconds for frame in frames)
                frames, pace = [frames[-1]._replace(seconds=seconds, sound=sound)], 1
        if not pace:
            # With nothing to watch, the sounds of a catch matter more than those of the steps.
            sounding = [each for each in frames if each.is_event] or frames
            self.app.play(next((each.sound for each in sounding if each.sound), None))
            frames = ()
        self._start_animating(frames, pace)
        if frames and frames[0].status:
            self.area.show(situation, frames[0].status)
        else:
            self.send(Signal.SHOWN)

    def _start_animating(self, frames: Sequence[Frame[Any]], pace: float) -> None:
        self._stop_animating()
        if frames:
            self.area.frame = frames[0]
            start_work(self, partial(self._run_through, frames, pace), "animation")

    async def _run_through(self, frames: Sequence[Frame[Any]], pace: float) -> None:
        for frame in frames:
            # On a slow link frames are dropped, or a key's answer would queue behind them all.
            if not self.app.output_is_behind:
                self.area.frame = frame
            self.app.play(frame.sound)
            await self._pause(frame.seconds * pace)
        self.area.frame = None
        if frames[0].status:
            self._go_on_unasked(Signal.SHOWN)

    def _stop_animating(self) -> None:
        self.workers.cancel_group(self, "animation")
        self.area.frame = None

    def action_end_peek(self) -> None:
        if self.app.guard.deliberate:
            self.send(Signal.PEEK)

    def action_hint(self) -> None:
        self._hints.ask(self.flow.hint_job, self._take_hint)

    def _take_hint(self, hint: Hint) -> None:
        self.send(Signal.HINT_SEEN)
        self.area.take_hint(hint)
        self.app.voice.say(self.area.guide.hint(hint))

    def action_hurry(self) -> None:
        """Skip to the next thing that a person has to do, but not for a doubled Enter."""
        if not self.app.guard.deliberate:
            return
        if isinstance(self.flow.phase, Thinking):
            # Not `self.send`, which would start the thinking again.
            self.flow.send(Signal.HURRY)
        else:
            self.send(Signal.HURRY)

    def on_board_pressed(self) -> None:
        if isinstance(self.flow.phase, Peeking):
            self.action_end_peek()
        else:
            self.action_hurry()

    def on_key(self, event: events.Key) -> None:
        # Any other unbound key skips an animation, but the curtain's must never do that.
        is_curtains = event.key == LIFT_KEY and self._ui.curtain
        if not is_curtains and event.key not in self.screen.active_bindings:
            # Stop the key here: otherwise it would also act in the next phase.
            event.stop()
            if isinstance(self.flow.phase, Thinking | Showing):
                self.action_hurry()
            else:
                self.area.refuse(NO_SUCH_KEY)
