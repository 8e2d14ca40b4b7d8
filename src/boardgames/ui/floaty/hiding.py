"""The part of a game of Floaty Fight! in which a person hides their floaties."""

from textual.binding import Binding

from boardgames.games.floaty import wording
from boardgames.games.floaty.entry import Draft
from boardgames.games.floaty.view import Pool
from boardgames.ui.floaty.hand_over import HandOverScreen
from boardgames.ui.floaty.layout import Scene, pool_of
from boardgames.ui.floaty.panels import Shelf, Stock
from boardgames.ui.screens.base import back_key
from boardgames.ui.widgets.board import Board
from boardgames.ui.widgets.status import Status, Tone


class HidingScreen(HandOverScreen, inherit_bindings=False):
    """There is a `draft` only while its owner has the screen."""

    BINDINGS = [
        Binding("enter", "done", "Done", key_display="Enter"),
        Binding("enter,space", "drop", "Put down", key_display="Enter"),
        Binding("space", "lift", "Pick up", key_display="Space"),
        Binding("r,R", "rotate", "Rotate", key_display="R"),
        Binding("s,S", "shuffle", "Shuffle", key_display="S"),
        Binding("c,C", "clear", "Clear", key_display="C", tooltip="Take them all out"),
        Binding("backspace", "lift_last", "Take the last out", key_display="Backspace", show=False),
    ]
    PUT_BACK = back_key("Put back", "put_back")

    draft: Draft | None = None
    cursor = 0
    _dragged_from: object = None

    def start_draft(self) -> None:
        self.draft = self.draft or Draft(self.view.water, self.session.rng("layout"))
        self.cursor = self.draft.placed[0].head if self.draft.placed else 0

    def hiding_scene(self, seat: int) -> Scene:
        who, draft = self.cast[seat], self.draft
        big = pool_of(self.view, seat, self.cast)._replace(banner=who.colour.bright)
        if draft:
            big = big._replace(pool=Pool(big.pool.size, draft.placed), cursor=self.cursor)
        if draft and (held := draft.held(self.cursor)):
            free, fits = draft.water.free_squares(draft.placed), not draft.fault(self.cursor)
            big = big._replace(free=free, held=held, held_fits=fits)
        stock = Stock(draft.waiting if draft else (), who.colour, "Still to hide")
        return Scene(who, big, pool_of(self.view, 1 - seat, self.cast), stock, seat != self.left)

    def hiding_status(self, draft: Draft, seat: int) -> Status:
        prompt = Status(f"{self.cast[seat].name}: hide your floaties", self.colour_of(seat))
        if draft.stuck:
            return prompt._replace(detail="No room is left: move one.", tone=Tone.DANGER)
        if draft.waiting:
            held = wording.CHARACTERS[draft.waiting[0]]
            return prompt._replace(detail=self.news or f"Put the {held} on pale water.")
        return prompt._replace(detail=self.news or "Drag them about, or keep them so.")

    def hiding_actions(self, draft: Draft) -> set[str]:
        offered = {"arrow", "rotate", "shuffle", "clear", "lift_last"}
        if not draft.waiting:
            return offered | {"done", "lift"}
        return offered | {"drop"} | ({"put_back"} if draft.just_picked_up else set())

    def action_lift(self) -> None:
        if self.draft and (floaty := self.draft.floaty_on(self.cursor)):
            self.draft.pick_up(floaty, floaty.squares.index(self.cursor))
        else:
            self.error = "There is no floaty on that square."
        self.redraw()

    def action_lift_last(self) -> None:
        if self.draft and self.draft.placed:
            self.cursor = self.draft.placed[-1].head
            self.action_lift()

    def action_drop(self) -> None:
        if self.draft:
            self.error, self.news = self.draft.fault(self.cursor) or "", ""
            self.draft.put_down(self.cursor)
            self.redraw()

    def action_put_back(self) -> None:
        self.action_undo()

    def action_rotate(self) -> None:
        """With nothing in hand, it picks up the floaty under the cursor, or else the last one."""
        if not (draft := self.draft):
            return
        if not draft.waiting:
            long_ones = [each for each in draft.placed if each.length > 1]
            if draft.floaty_on(self.cursor) not in long_ones:
                self.cursor = long_ones[-1].head
            self.action_lift()
        draft.down, self.error = not draft.down, ""
        self.redraw()

    def on_board_turned(self) -> None:
        if self.draft and (self.draft.waiting or self.draft.floaty_on(self.cursor)):
            self.action_rotate()

    def action_shuffle(self) -> None:
        if self.draft:
            self.draft.shuffle()
            self.refuse("")

    def action_clear(self) -> None:
        if self.draft:
            self.draft.clear()
            self.redraw()

    def action_undo(self) -> None:
        if self.draft and self.draft.history.undo():
            self.redraw()
        else:
            super().action_undo()

    def action_redo(self) -> None:
        if self.draft and self.draft.history.redo():
            self.redraw()
        else:
            super().action_redo()

    def action_done(self) -> None:
        if not (draft := self.draft):
            return
        moved, turned = draft.has_moved_and_turned() if self.lesson else (True, True)
        if not (moved and turned):
            self.refuse("Now turn one round: R." if moved else "First drag one somewhere new.")
        elif self.is_meant():
            self.perform(draft.as_move())

    def press_while_hiding(self, draft: Draft, event: Board.Pressed) -> None:
        if not isinstance(place := event.place, int):
            return
        if isinstance(event.board, Shelf):
            if place in draft.waiting:
                draft.choose(place)
                self._dragged_from = event.board
            else:
                self.error = "That one is in the pool already."
            return
        self.cursor = place
        if draft.floaty_on(place) and not draft.just_picked_up:
            self.action_lift()
            self._dragged_from = place
        elif draft.waiting:
            self.action_drop()

    def on_board_released(self, event: Board.Released) -> None:
        origin, self._dragged_from = self._dragged_from, None
        is_on_water = isinstance(event.place, int) and not isinstance(event.board, Shelf)
        if origin is not None and is_on_water and event.place != origin:
            assert isinstance(event.place, int)
            self.cursor = event.place
            self.action_drop()
