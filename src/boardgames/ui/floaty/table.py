"""The flow of a Floaty game: who may see what, and when the curtain falls."""

from functools import partial
from math import inf

from boardgames.core.floaty import Move, pool
from boardgames.core.floaty.model import Call
from boardgames.session.draft import Draft
from boardgames.session.floaty import FloatySession
from boardgames.ui.chrome import Talk
from boardgames.ui.floaty.calling import CallingPage
from boardgames.ui.floaty.curtain import Curtain
from boardgames.ui.floaty.deck import StillDeck
from boardgames.ui.floaty.ending import EndPage, ReplayPage
from boardgames.ui.floaty.hiding import HidingPage
from boardgames.ui.page import Command, Page
from boardgames.ui.shell import Shell
from boardgames.ui.table import Table
from boardgames.wording import floaty as wording

_SECONDS_TO_SEE_A_MISS = 0.45


class FloatyTable(Table[FloatySession]):
    KEYS = (
        "Hiding: the arrows move the cursor. Space or a click picks a floaty up and",
        "puts it down, and R turns it. Enter says that you are done.",
        "Calling: move the cursor and press Enter, click a square twice, or type",
        "it (Red 4, or just r4) and press Enter.",
        "The full stop hides the screen at any time.",
    )

    def __init__(self, shell: Shell, session: FloatySession) -> None:
        super().__init__(shell, session)
        if session.begun:
            # Even with one person left in it, whoever resumes a game may not be that person.
            session.eyes = None
        self.cursors = [pool.square_at(1, 1)] * 2
        self.last_call: Call | None = None
        self.called_at = -inf
        self._drafts: dict[int, Draft] = {}

    def advance(self) -> None:
        if self.coach:
            self.session.eyes = 0
        super().advance()

    def next_page(self) -> Page:
        session = self.session
        if (eyes := session.next_eyes) != session.eyes:
            session.eyes = None
            if eyes is not None:
                return Curtain(self, eyes, partial(self._lifted_for, eyes))
        if (seat := session.seat) is None:
            return EndPage(self)
        if session.bot_to_move:
            return self.waiting_page()
        view = session.view(session.eyes)
        if view.hiding:
            if seat not in self._drafts:
                self._drafts[seat] = Draft(view, session.rng("layout"))
            return HidingPage(self, seat, self._drafts[seat])
        calls = view.calls[seat]
        if not session.side_by_side and not (calls and calls[-1].hit):
            self.news = wording.last_turn(view, 1 - seat, session.names)
        return CallingPage(self, seat)

    def _lifted_for(self, seat: int) -> None:
        self.session.eyes, self.called_at = seat, -inf
        self.advance()

    def still_page(self, said: Talk, commands: list[Command]) -> Page:
        return StillDeck(self, said, commands)

    def replay_page(self) -> Page:
        return ReplayPage(self)

    def pause_before_bot(self) -> float:
        return 1.4 if self.last_call else 0.3

    def perform(self, move: Move) -> None:
        session = self.session
        session.play(move)
        (event,) = session.events
        self.news = wording.event(event, session.names)
        if isinstance(event, Call):
            self.last_call, self.called_at = event, self.shell.clock()
            if event.found:
                self.shell.chime()
            if event.hit and not session.over:
                self.news += " Another go!"
            elif not self.coach and session.next_eyes not in (None, session.eyes):
                self.shell.show(self._miss_page(event.seat))
                return
        self.advance()

    def _miss_page(self, caller: int) -> Page:
        def pass_on() -> None:
            if self.shell.clock() - self.called_at >= _SECONDS_TO_SEE_A_MISS:
                self.advance()

        other = self.session.names[1 - caller]
        said = Talk(
            f"Press Enter, then pass the laptop to {other}.", self.colour(caller), self.news
        )
        return StillDeck(self, said, [Command("enter", "Pass the laptop", pass_on)])

    def switch_seating(self) -> None:
        self.session.change(side_by_side=not self.session.setup.side_by_side)
        self.advance()

    def peek(self, seat: int) -> None:
        def show() -> None:
            self.session.eyes = seat
            prompt = f"{self.session.names[seat]}: press Enter to put your pool away."
            away = Command("enter", "Put it away", self.advance, spends=True)
            commands = [away, Command("escape", "Back", self.advance)]
            self.shell.show(StillDeck(self, Talk(prompt, self.colour(seat)), commands))

        self.shell.show(Curtain(self, seat, show, cancel=self.advance))
