"""The flow of a game or a lesson, whichever game it is."""

from asyncio import get_running_loop
from collections.abc import Callable, Sequence
from dataclasses import replace
from enum import Enum, auto
from functools import partial

from textual import events
from textual.binding import Binding
from textual.widget import Widget

from boardgames.games.players import Player
from boardgames.games.protocol import Hint
from boardgames.games.setup import Setup
from boardgames.session.lesson import Lesson
from boardgames.session.session import Refused, Session
from boardgames.storage.autosave import Autosave
from boardgames.storage.games import SavedGame
from boardgames.ui import places
from boardgames.ui.art import palette
from boardgames.ui.screens.board import BoardScreen, View
from boardgames.ui.screens.dialogs import confirmation
from boardgames.ui.screens.ending import EndingScreen
from boardgames.ui.screens.forms import SeatsDialog
from boardgames.ui.widgets.board import Board
from boardgames.ui.widgets.status import Status

# These keys work during an animation. Any other hurries it along.
_KEYS_THAT_WAIT = ("escape", "question_mark", "f1", "full_stop", "at")


class Mode(Enum):
    TURN = auto()
    WAITING = auto()
    WATCHING = auto()
    JUDGED = auto()
    OVER = auto()


class GameScreen(BoardScreen[View], inherit_bindings=False):
    """`advance` decides what comes next. `news` is what was last said, and `verdict` a lesson's."""

    BINDINGS = [
        Binding("enter", "next_lesson", "Next", key_display="Enter"),
        Binding("enter", "play_for_real", "Play", key_display="Enter"),
        Binding("enter", "try_again", "Retry", key_display="Enter"),
        Binding("enter", "rematch", "Rematch", key_display="Enter"),
        Binding("space", "hurry", "Skip", key_display="Space"),
        Binding("exclamation_mark", "hint", "Hint"),
        Binding("exclamation_mark", "refuse_hint", show=False),
        Binding("plus", "show_me", "Show me"),
        Binding("v,V", "replay", "Replay", key_display="V"),
        Binding("a,A", "review", "Review", key_display="A"),
        Binding("e,E", "results", "Results", key_display="E"),
        Binding("less_than_sign,ctrl+z", "undo", "Undo", show=False),
        Binding("greater_than_sign,ctrl+y", "redo", "Redo", show=False),
        Binding("at", "seats", "Change who plays", show=False),
        Binding("home", "restart_lesson", "Start again", show=False, key_display="Home"),
        Binding("end", "leave", "Back to the list", show=False, key_display="End"),
        *BoardScreen.BINDINGS,
    ]

    def __init__(
        self, session: Session[View], opened: SavedGame | None, lesson: Lesson | None
    ) -> None:
        super().__init__(session)
        self.lesson, self._opened = lesson, opened
        self.mode, self.news = Mode.WAITING, ""
        self.verdict: bool | None = None
        self._autosave: Autosave | None = None
        self._is_hurried = False

    def begin_turn(self) -> None:
        """Get ready for a person's move."""

    def turn_actions(self) -> set[str]:
        raise NotImplementedError

    def turn_status(self) -> Status:
        raise NotImplementedError

    def watching_status(self) -> Status:
        raise NotImplementedError

    def catch_up(self) -> None:
        """The session has changed."""

    def frames_for_move(self) -> Sequence[float]:
        """Get ready to show the move just made, and give each frame's seconds."""
        raise NotImplementedError

    def seconds_to_think(self) -> float:
        """How long a computer seems to, at least."""
        return 0

    def hands_over(self) -> bool:
        """Whether the screen must go to somebody else first."""
        return False

    def take_hint(self, hint: Hint) -> None:
        raise NotImplementedError

    def ending(self) -> tuple[Widget, str]:
        """The picture of the ending, and what it says."""
        raise NotImplementedError

    def on_mount(self) -> None:
        say = partial(self.notify, markup=False, timeout=10)
        self.set_class(self.lesson is not None, "-lesson")
        if not self.lesson and not self.session.is_practice:
            self._autosave = Autosave(self.app.home, self.session, say, self._opened)
            self.app.autosaves.append(self._autosave)
            if self._autosave.path is None:
                self._autosave.save()
        elif not self.lesson:
            say("This is a practice game: it is not saved, and does not count.")
        for remark in self._opened.remarks if self._opened else ():
            say(remark)
        self._opened = None
        self.catch_up()
        self.redraw()
        self.call_later(self.advance)

    def warning(self) -> str:
        return self._autosave.error if self._autosave else ""

    @property
    def pace(self) -> float:
        return 0 if self._is_hurried else self.app.pace

    def advance(self) -> None:
        session, lesson = self.session, self.lesson
        self.stop_waiting()
        self.mode = Mode.WAITING
        self._is_hurried &= session.bot_to_move
        if lesson and (verdict := lesson.verdict(session)) is not None:
            self.mode, self.verdict = Mode.JUDGED, verdict
            if verdict and lesson.earns_tick:
                self.app.settings.mark_solved(lesson.challenge.id)
        elif not lesson and self.hands_over():
            pass
        elif session.over:
            self.mode = Mode.OVER
            self.app.evening.note(session)
            self.action_results()
        elif session.bot_to_move:
            due = get_running_loop().time() + self.seconds_to_think() * self.pace
            self.in_background(session.bot_job(), partial(self._thought, due), "bot")
        elif (move := self._unasked_move()) is not None:
            self.later(1.0 if lesson else self.pace / 2, partial(self.perform, move))
        else:
            self.mode = Mode.TURN
            self.begin_turn()
        self.redraw()

    def _unasked_move(self) -> object:
        """A shown solution's move, or that of chance when nobody is there to call for it."""
        shown = self.lesson.shown_move(self.session) if self.lesson else None
        unattended = not self.session.setup.humans or (self.lesson and self.lesson.showing)
        return self.session.chance_move() if unattended and shown is None else shown

    def _thought(self, due: float, move: object) -> None:
        seconds = 0 if self._is_hurried else due - get_running_loop().time()
        self.later(seconds, partial(self.perform, move))

    def perform(self, move: object) -> None:
        try:
            self.session.play(move)
        except ValueError as error:
            self.refuse(error)
            return
        self.stop_waiting()
        self.mode, self.news = Mode.WATCHING, ""
        self.catch_up()
        self.play_frames([each * self.pace for each in self.frames_for_move()], self.advance)

    def actions(self) -> set[str]:
        lesson, mode = self.lesson, self.mode
        offered = {"show_me", "restart_lesson", "leave"} if lesson else {"restart", "undo", "redo"}
        if mode is Mode.OVER:
            return {"rematch", "replay", "review", "results", "undo", "redo", "leave_practice"}
        if not lesson:
            offered |= {"seats", "leave_practice"}
        if mode is Mode.TURN:
            may_hint = lesson or not self.session.hint_refusal
            return offered | self.turn_actions() | {"hint" if may_hint else "refuse_hint"}
        if mode is Mode.JUDGED:
            return offered | {self.onward_action} | (set() if self.verdict else {"hint"})
        return offered | {"hurry"}

    @property
    def onward_action(self) -> str:
        assert self.lesson
        if not self.verdict or self.lesson.showing:
            return "try_again"
        is_last = self.lesson.index + 1 == len(self.lesson.series)
        return "play_for_real" if is_last and not self.lesson.is_puzzle else "next_lesson"

    def status(self) -> Status:
        session, lesson = self.session, self.lesson
        if self.mode is Mode.TURN:
            return self.turn_status()
        if self.mode is Mode.WATCHING:
            return self.watching_status()
        if self.mode is Mode.OVER:
            return Status("The game is over", self.colour_of(session.winner), self.news)
        if self.mode is Mode.JUDGED and lesson:
            if not self.verdict:
                return Status("Not quite", palette.ORANGE, self.news)
            praise = "That is how" if lesson.showing else "Well done!"
            return Status(praise, palette.GREEN, extra=self.news)
        if session.bot_to_move and session.seat is not None:
            thinking = f"{session.names[session.seat]} is thinking..."
            return Status(thinking, self.colour_of(session.seat), extra=self.news)
        return Status("Watch how it is done..." if lesson else "One moment...")

    def standing_note(self) -> str:
        if not self.lesson:
            return ""
        challenge = self.lesson.challenge
        if self.mode is Mode.JUDGED:
            return challenge.success if self.verdict else challenge.retry
        return f"{self.lesson.title}. {challenge.text}"

    def takes_key(self, event: events.Key) -> bool:
        is_busy = self.mode in (Mode.WAITING, Mode.WATCHING)
        if is_busy and event.key not in _KEYS_THAT_WAIT:
            binding = self.active_bindings.get(event.key)
            if binding is None or binding.binding.action == "hurry":
                self.action_hurry()
                return True
        return False

    def pressed(self, event: Board.Pressed) -> None:
        if self.mode in (Mode.WAITING, Mode.WATCHING):
            self.action_hurry()
        elif self.mode is not Mode.TURN:
            self.error = "There is no move to make now."

    def action_hurry(self) -> None:
        """Skip to the next thing that a person has to do, but not for a doubled Enter."""
        if self.app.guard.deliberate:
            self._is_hurried = self.session.bot_to_move
            if self.frame is not None:
                self.skip_frames()

    def action_hint(self) -> None:
        if self.lesson:
            self.news = self.lesson.challenge.hint
            self.redraw()
        else:
            self.in_background(self.session.hint_job(), self.take_hint, "hint")

    def action_refuse_hint(self) -> None:
        self.refuse(self.session.hint_refusal)

    def action_undo(self) -> None:
        self._go_through_history(self.session.undo)

    def action_redo(self) -> None:
        self._go_through_history(self.session.redo)

    def _go_through_history(self, step: Callable[[], str]) -> None:
        try:
            said = step()
        except Refused as refusal:
            self.refuse(refusal)
            return
        self.catch_up()
        self.news = said
        self.advance()

    def action_seats(self) -> None:
        def reseat(players: tuple[Player, ...] | None) -> None:
            if players and players != self.session.setup.players:
                self.session.change(players=players)
                self.catch_up()
                self.advance()

        dialog = SeatsDialog(self.session.setup.players, self.session.game.levels)
        self.app.push_screen(dialog, reseat)

    def menu_items(self) -> list[tuple[str, str]]:
        items = [("Start the game again", "restart")] if "restart" in self.actions() else []
        return (
            [*items, ("Stop practising", "leave_practice")] if self.session.is_practice else items
        )

    def action_restart(self) -> None:
        def restart(agreed: bool | None) -> None:
            if agreed:
                self.start(self.session.again(next_starts=False))

        kept = "" if self.session.is_practice else " This one stays among the saved games."
        self.app.push_screen(confirmation(f"Start again?{kept}", "Yes, start again"), restart)

    def start(self, setup: Setup) -> None:
        session: Session[object] = Session(self.session.game, setup)
        session.is_practice = self.session.is_practice
        self.go(places.Play(session), instead=True)

    def action_results(self) -> None:
        picture, self.news = self.ending()
        self.app.push_screen(EndingScreen(picture, self.news), self.run_chosen)

    def action_rematch(self) -> None:
        if self.is_meant():
            self.offer_rematch(self.session.again(next_starts=True))

    def offer_rematch(self, setup: Setup) -> None:
        self.start(setup)

    def action_replay(self) -> None:
        self.go(places.Replay(self.session))

    def action_review(self) -> None:
        self.go(places.Review(self.session))

    def _take_lesson(self, showing: bool) -> None:
        assert self.lesson
        self.go(places.Learn(replace(self.lesson, showing=showing)), instead=True)

    def action_show_me(self) -> None:
        self._take_lesson(showing=True)

    def action_restart_lesson(self) -> None:
        self._take_lesson(showing=False)

    def action_try_again(self) -> None:
        if self.is_meant():
            self._take_lesson(showing=False)

    async def action_next_lesson(self) -> None:
        if self.lesson and self.is_meant():
            if following := await self.app.in_thread(self.lesson.following):
                self.go(places.Learn(following), instead=True)
            else:
                await self.action_leave()

    def action_play_for_real(self) -> None:
        if self.is_meant():
            self.go(places.SetUp(self.session.game), instead=True)

    async def action_leave(self) -> None:
        await self.run_action("app.go_back")

    action_leave_practice = action_leave
