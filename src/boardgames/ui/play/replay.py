"""Stepping through a game, with its review or without."""

import asyncio
from dataclasses import replace
from functools import partial
from time import monotonic
from typing import Any

from textual import events, getters
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Vertical
from textual.widget import Widget

from boardgames.games.challenge import Hint
from boardgames.games.entry import ChangeOptions
from boardgames.games.review import Finding, Review
from boardgames.session.lesson import Lesson
from boardgames.session.new_games import practice
from boardgames.session.replay import ReplayStep, ReviewJob, hint_job
from boardgames.session.session import Refused, Session
from boardgames.ui import places
from boardgames.ui.art.faces import cast_of
from boardgames.ui.game_ui import GameUI
from boardgames.ui.pages.base import Go, back_key
from boardgames.ui.play.board import HINT_KEY, NO_SUCH_KEY, BoardScreen, HintAsker
from boardgames.ui.play.review_panel import Remarks, ReviewPanel
from boardgames.ui.services import Services, start_work
from boardgames.ui.widgets.buttons import ButtonFace, IconButton
from boardgames.ui.widgets.entry import Asked
from boardgames.ui.widgets.frame import ButtonRow
from boardgames.ui.widgets.move_log import MoveLog
from boardgames.ui.widgets.play_area import LineChosen
from boardgames.words import gettext, paragraph, pgettext

_SECONDS_A_MOVE, _SECONDS_BETWEEN_REPORTS = 0.9, 0.25
_REVIEWED, _WHOLE = "-reviewed", gettext("The whole board, without the chart")


class ReplayedGame(Widget):
    """A play area at a `step` of a game, and the keys that go through it."""

    DEFAULT_CSS = """
    ReplayedGame #review { display: none; width: 37%; max-width: 33; height: 100%; padding: 0 1; }
    ReplayedGame.-reviewed #review { display: block; background: #00005f; }
    ReplayedGame.-reviewed #review:light { background: #d7ffff; }
    ReplayedGame ReviewPanel { height: 1fr; }
    ReplayedGame #review MoveLog { display: none; height: 15%; }
    ReplayedGame #review IconButton { height: 1; }
    .-tall ReplayedGame #review IconButton { height: 3; }
    .-tall ReplayedGame #review ButtonRow { margin-top: 1; }
    .-tall ReplayedGame #review MoveLog { display: block; }
    .-wide ReplayedGame #review { width: 32%; max-width: 60; }
    """
    SCOPED_CSS = False
    app = getters.app(Services)
    # With priority, a key comes before a play area's own: to act, and to be shown.
    BINDINGS = [
        Binding("escape", "app.go_back", gettext("Leave"), priority=True),
        Binding("enter", "next_finding", show=False, priority=True),
        Binding("t,T", "try_again", gettext("Try it"), priority=True),
        Binding("t,T", "refuse_trying_again", show=False),
        Binding("a,A", "review(True)", gettext("Review"), priority=True),
        Binding("a,A", "review(False)", gettext("Board"), priority=True, tooltip=_WHOLE),
        Binding("left", "step(-1)", gettext("One move back"), show=False, priority=True),
        Binding(
            "right",
            "step(1)",
            gettext("Step"),
            key_display="←→",
            priority=True,
            tooltip=gettext("One move on"),
        ),
        Binding("space", "play", pgettext("a replay", "Play"), tooltip=gettext("Play or stop")),
        Binding("n,N,right_square_bracket", "event(1)", gettext("Next event")),
        Binding("b,B,left_square_bracket", "event(-1)", gettext("Event before"), show=False),
        Binding("p,P", "practise", gettext("Play from here")),
        HINT_KEY,
        Binding("l,L", "screen.log", gettext("Every move"), show=False),
        Binding("up", "step(-10)", gettext("Ten moves back"), show=False, priority=True),
        Binding("down", "step(10)", gettext("Ten moves on"), show=False, priority=True),
        Binding("home", "step(-10_000)", gettext("The start"), show=False),
        Binding("end", "step(10_000)", gettext("The end"), show=False),
    ]

    def __init__(self, session: Session, ui: GameUI[Any], is_reviewed: bool) -> None:
        super().__init__(classes=_REVIEWED if is_reviewed else None)
        self.step, self._panel = ReplayStep(session), ReviewPanel()
        self._try = IconButton(gettext("Try it"), "again", self.action_try_again)
        self._next = IconButton(gettext("Next"), "play", self.action_next_finding, classes="-next")
        self._buttons = ButtonRow(self._try, self._next)
        aside = Vertical(self._panel, self._buttons, MoveLog(compact=True), id="review")
        self.area = ui.play_area(aside)
        # The share of the review that is done, once it has been asked for.
        self._progress: float | None = None
        self._hints = HintAsker(self.area)
        # An option that is switched while looking back, such as the forecast, is not saved.
        self._options = session.setup.options
        self._typed = ""

    def compose(self) -> ComposeResult:
        yield self.area

    def on_mount(self) -> None:
        self.jump(0)
        self.action_review(self.has_class(_REVIEWED))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        step = self.step
        if action == "review":
            is_change = parameters != (self.has_class(_REVIEWED),)
            return is_change and step.session.game.teaching is not None
        if action == "try_again":
            return step.can_be_tried
        if action == "next_finding" and self._typed:
            return False
        return action not in ("next_finding", "refuse_trying_again") or step.review is not None

    def jump(self, number: int) -> None:
        self._stop_at(self.step.at(number))

    def _stop_at(self, step: ReplayStep) -> None:
        self.workers.cancel_group(self, "play")
        self._go_to(step)

    def _go_to(self, step: ReplayStep) -> None:
        self.step = step
        self._hints.forget()
        self._show()

    def _show(self, hint: Hint | None = None) -> None:
        step, status = self.step, self.step.status()
        situation = step.situation()
        situation = replace(situation, setup=replace(situation.setup, options=self._options))
        if hint:
            status = status._replace(detail=f"{hint.text} {hint.detail}")
            situation = replace(situation, looks_back=False, finding=None)
        if step.review and step.review.findings:
            onward = gettext("Answer") if step.hides_answer else gettext("Next")
            status, self._next.value = status._replace(enter=onward), ButtonFace("play", onward)
        for button, is_due in (self._next, bool(status.enter)), (self._try, step.can_be_tried):
            if button.visible != is_due:
                button.visible = is_due
                # After a change of size, Textual can leave a hidden button on the terminal.
                self._buttons.refresh()
        if self.has_class(_REVIEWED):
            self._show_remarks(status.detail, situation.finding)
            status = status._replace(detail="") if step.review else status
        self.area.show(situation, status, hint)

    def _show_remarks(self, words: str, finding: Finding | None) -> None:
        step, session = self.step, self.step.session
        if step.review is None:
            words = gettext("Looking through the game: {share:.0%}", share=self._progress or 0)
        elif not (step.number or finding):
            words = paragraph(*step.review.notes)
        cast, place = cast_of(session.setup.at_move(step.number)), (step.place or 0) + 1
        self._panel.value = Remarks(cast, step.number, words, step.review, finding, place)

    def action_review(self, is_shown: bool) -> None:
        self._typed = ""
        self.set_class(is_shown, _REVIEWED)
        if is_shown and self._progress is None:
            self._progress = 0
            start_work(self, self._work_out_the_review, "review")
        self._show()

    async def _work_out_the_review(self) -> None:
        job = ReviewJob(self.step.session)

        def work_a_while() -> Review | None:
            until = monotonic() + _SECONDS_BETWEEN_REPORTS
            while job.step() is None and monotonic() < until:
                pass
            return job.review

        while (review := await self.app.in_thread(work_a_while, "review")) is None:
            self._progress = job.progress
            self._show_remarks("", None)
        step = replace(self.step, review=review).at(self.step.number)
        # Somebody who has been stepping through the game meanwhile keeps their place.
        self._go_to(
            step.next_finding() if review.findings and not (step.number or step.finding) else step
        )

    def action_next_finding(self) -> None:
        try:
            self._stop_at(self.step.next_finding())
        except Refused as refusal:
            self.area.refuse(refusal)

    def action_try_again(self) -> None:
        try:
            lesson = Lesson.trying_again(self.step.session, self.step.finding)
        except Refused as refusal:
            self.area.refuse(refusal)
        else:
            self.app.post_message(Go(places.Learn(lesson)))

    action_refuse_trying_again = action_try_again

    def on_asked(self, message: Asked) -> None:
        if isinstance(message.action, ChangeOptions):
            self._options = {**self._options, **message.action.options}
            self._show()

    def on_key(self, event: events.Key) -> None:
        digit = event.key if event.key in tuple("0123456789") else ""
        longer, ends_a_number = self._typed + digit, self._typed and event.key == "enter"
        self._typed = digit and (longer if int(longer) <= self.step.session.move_count else digit)
        if digit:
            self.jump(int(self._typed))
        elif not ends_a_number and event.key not in self.screen.active_bindings:
            self.area.refuse(NO_SUCH_KEY)

    def on_line_chosen(self, message: LineChosen) -> None:
        self.jump(message.number)

    def action_step(self, moves: int) -> None:
        self._typed = ""
        self.jump(self.step.number + moves)

    def action_event(self, way: int) -> None:
        try:
            self._stop_at(self.step.next_that_stands_out(way))
        except Refused as refusal:
            self.area.refuse(refusal)

    def action_play(self) -> None:
        if not self.workers.cancel_group(self, "play"):
            self.jump(0 if self.step.is_last else self.step.number)
            start_work(self, self._play_on, "play")

    async def _play_on(self) -> None:
        while not self.step.is_last:
            await asyncio.sleep(_SECONDS_A_MOVE * max(self.app.pace, 0.2))
            await self.app.until_shown(self.screen)
            self._go_to(self.step.at(self.step.number + (not self.app.output_is_behind)))

    def action_hint(self) -> None:
        self._hints.ask(partial(hint_job, self.step.session, self.step.number), self._show)

    def action_practise(self) -> None:
        try:
            self.app.post_message(Go(places.Play(practice(self.step.session, self.step.number))))
        except Refused as refusal:
            self.area.refuse(refusal)


class ReplayScreen(BoardScreen):
    BINDINGS = [
        Binding("tab", "menu", gettext("Menu"), show=False),
        back_key(gettext("Leave")),
    ]

    def __init__(self, session: Session, ui: GameUI[Any], is_reviewed: bool) -> None:
        super().__init__(session.game, ui)
        self.session = session
        self._replayed = ReplayedGame(session, ui, is_reviewed)

    def compose(self) -> ComposeResult:
        yield self._replayed
