"""The part of a game of Floaty Fight! that passes the screen from one person to another."""

from textual.binding import Binding

from boardgames.games.floaty import wording
from boardgames.games.floaty.view import View
from boardgames.session.lesson import Lesson
from boardgames.session.session import Session
from boardgames.storage.games import SavedGame
from boardgames.ui.floaty.curtain import CurtainScreen
from boardgames.ui.floaty.layout import cast_of
from boardgames.ui.floaty.panels import Who
from boardgames.ui.screens.game import GameScreen, Mode

_SECONDS_TO_SEE_A_MISS = 1.5
_SECONDS_A_RETOLD_CALL = 0.8


class HandOverScreen(GameScreen[View], inherit_bindings=False):
    """`left` is the seat whose pool is on the left, and `covered` those who have covered theirs.

    While it `lingers`, a miss that ended a turn is still shown. `untold` of the rival's last calls
    have yet to be played again.
    """

    BINDINGS = [
        Binding("enter", "pass_on", "Go on", key_display="Enter"),
        Binding("enter,slash", "stop_peeking", "Cover it again", key_display="Enter"),
        Binding("slash", "cover", "Cover", tooltip="Cover or uncover my pool"),
        Binding("slash", "peek", "My pool", tooltip="Look at my pool, behind the curtain"),
        Binding("equals_sign", "seating", "Pass the laptop, or sit side by side", show=False),
        Binding("full_stop", "app.hide_secrets", "Drop the curtain", show=False),
    ]

    def __init__(
        self, session: Session[View], opened: SavedGame | None, lesson: Lesson | None
    ) -> None:
        super().__init__(session, opened, lesson)
        if session.move_count and not lesson:
            session.dismiss_viewer()
        self.view, self.cast = session.view(), cast_of(session.setup)
        self.left, self.untold = 0, 0
        self.covered: set[int] = set()
        self.lingers = self.is_peeking = False

    @property
    def is_shared(self) -> bool:
        setup = self.session.setup
        return bool(setup.options["side_by_side"]) and len(setup.humans) == len(setup.players)

    @property
    def must_be_passed(self) -> bool:
        return self.lingers and not self.is_shared

    def catch_up(self) -> None:
        session = self.session
        self.view, self.cast, self.untold = session.view(), cast_of(session.setup), 0
        if self.is_shared:
            self.left = 0
        elif session.viewer is not None:
            self.left = session.viewer

    def hands_over(self) -> bool:
        session, wanted = self.session, self.session.next_viewer
        self.is_peeking = False
        self.lingers &= len(session.setup.humans) > 1
        if self.lingers:
            if self.is_shared:
                self.later(_SECONDS_TO_SEE_A_MISS, self._move_on)
            return True
        if wanted is None and session.viewer is not None:
            session.dismiss_viewer()
            self.catch_up()
            # Sending only the cells that change would trace the floaties that were there.
            self.app.repaint()
        elif wanted is not None and wanted != session.viewer:
            self._drop_curtain(wanted, is_peek=False)
            return True
        return False

    def _drop_curtain(self, seat: int, is_peek: bool) -> None:
        def lifted(_: None) -> None:
            self.session.admit(seat)
            self.catch_up()
            if is_peek:
                self.is_peeking = True
                self.redraw()
            else:
                self.advance()
                self._retell(len(self.view.last_turn(1 - seat)))

        who = self.cast[seat]
        self.app.push_screen(CurtainScreen(who, f"Pass the laptop to {who.name}."), lifted)
        self.stop_waiting()
        self.mode, self.news = Mode.WAITING, ""
        self.session.dismiss_viewer()
        self.catch_up()

    def _retell(self, count: int) -> None:
        if self.mode is not Mode.TURN or self.session.seat is None:
            return
        calls = self.view.last_turn(1 - self.session.seat)
        self.untold = count if self.pace else 0
        if self.untold < len(calls):
            self.news = wording.answer(calls[-1 - self.untold], self.session.names)
        if self.untold:
            self.later(_SECONDS_A_RETOLD_CALL * self.pace, lambda: self._retell(count - 1))
        self.redraw()

    def hide_secrets(self) -> None:
        if not isinstance(self.app.screen, CurtainScreen):
            viewer = self.session.viewer
            who = Who("Paused", self.cast[0].colour) if viewer is None else self.cast[viewer]
            self.app.push_screen(CurtainScreen(who, "The screen is hidden."))

    def actions(self) -> set[str]:
        offered = super().actions()
        if self.is_peeking:
            return {"stop_peeking"}
        if self.lingers:
            return offered - {"hurry"} | {"pass_on"}
        if self.lesson or self.session.over:
            return offered
        if len(self.session.setup.humans) > 1:
            offered.add("seating")
        if self.view.known.hiding:
            return offered
        if self.session.viewer is not None:
            return offered | {"cover"}
        return offered | {"peek"} if self.is_shared and self.mode is Mode.TURN else offered

    def action_hurry(self) -> None:
        if self.is_peeking:
            self.action_stop_peeking()
        elif self.lingers:
            self.action_pass_on()
        else:
            super().action_hurry()

    def action_pass_on(self) -> None:
        if not self.must_be_passed:
            self.refuse("Wait: the other player is next.")
        elif self.is_meant():
            self._move_on()

    def _move_on(self) -> None:
        self.lingers, self.error = False, ""
        self.advance()

    def action_cover(self) -> None:
        self.covered ^= {self.left}
        self.redraw()

    def action_peek(self) -> None:
        assert self.session.seat is not None
        self._drop_curtain(self.session.seat, is_peek=True)

    def action_stop_peeking(self) -> None:
        if self.is_meant():
            self.advance()

    def action_seating(self) -> None:
        options = self.session.setup.options
        self.session.change(options=options | {"side_by_side": not options["side_by_side"]})
        self.catch_up()
        self.advance()
