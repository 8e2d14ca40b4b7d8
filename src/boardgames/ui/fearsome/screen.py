"""Playing Fearsome Floors: picking, walking and laying pieces, by key, pointer or typed square."""

from copy import copy

from textual import getters
from textual.binding import Binding
from textual.widgets import Input

from boardgames.games.fearsome import wording
from boardgames.games.fearsome.entry import (
    Laying,
    Placement,
    TokenMove,
    Walk,
    scattered,
    typed_place,
)
from boardgames.games.fearsome.view import Token, View, board
from boardgames.games.protocol import Hint
from boardgames.games.wording import listed, owned, sentence
from boardgames.session.lesson import Lesson
from boardgames.session.session import Session
from boardgames.storage.games import SavedGame
from boardgames.ui.fearsome.following import DungeonScreen
from boardgames.ui.fearsome.portrait import COLOURS
from boardgames.ui.fearsome.scene import Scene
from boardgames.ui.fearsome.walking import with_walk
from boardgames.ui.screens.base import ARROWS, back_key
from boardgames.ui.screens.dialogs import ChoiceDialog
from boardgames.ui.screens.game import GameScreen, Mode
from boardgames.ui.widgets.board import Board
from boardgames.ui.widgets.controls import NameInput
from boardgames.ui.widgets.status import Status, Tone

_HOW_TO_MOVE = "Press its number or click it, then walk."
_MIDDLE = board.square_at(8, 5)


class PlayScreen(DungeonScreen, inherit_bindings=False):
    """`walk` is the token in hand, and `aimed` the same token where the pointer would take it."""

    BINDINGS = [
        Binding("enter", "go", "Go", key_display="Enter", tooltip="Make the move"),
        Binding("enter", "lay", "Place", key_display="Enter"),
        Binding("enter", "draw", "Draw", key_display="Enter", tooltip="Draw the tile"),
        Binding("enter", "pick_here", show=False),
        Binding("space", "route", "Route", key_display="Space", tooltip="Another route to here"),
        Binding("space", "draw", show=False),
        Binding("tab", "next_tile", "Tile", key_display="Tab"),
        Binding("r,R", "rotate", "Rotate", key_display="R"),
        Binding("s,S", "scatter", "Scatter", key_display="S", tooltip="Scatter the rest"),
        Binding("s,S", "scatter_again", "Scatter", key_display="S", tooltip="Scatter again"),
        Binding("g,G", "go_to", "Go to", key_display="G", tooltip="Type a square"),
        Binding("f,F", "forecast", "Forecast", key_display="F"),
        Binding("f,F", "refuse_forecast", show=False),
        Binding("l,L", "log", "Log", key_display="L", show=False, tooltip="Every move so far"),
        Binding("w,W", "walls", "Wall letters", key_display="W", show=False),
        Binding("m,M", "hunt", "The monster's last move", key_display="M", show=False),
        Binding("tab", "next_token(1)", "Next token", key_display="Tab", show=False),
        Binding("shift+tab", "next_token(-1)", show=False),
        Binding("backspace", "step_back", "Step back", key_display="Backspace", show=False),
        *(Binding(str(face), f"pick({face})", show=False) for face in range(1, 7)),
        *(Binding(key, f"arrow({way})", show=False) for way, key in enumerate(ARROWS)),
        *GameScreen.BINDINGS,
        back_key("Put down", "put_down"),
    ]
    square_field = getters.query_one(NameInput)

    def __init__(
        self, session: Session[View], opened: SavedGame | None, lesson: Lesson | None
    ) -> None:
        super().__init__(session, opened, lesson)
        self.walk: Walk | None = None
        self.aimed: Walk | None = None
        self.laying: Laying | None = None
        self._asked_to_stay = False
        self._dragged_from: object = None
        self._turn_status = Status()

    def catch_up(self) -> None:
        self.walk = self.aimed = None
        super().catch_up()

    def begin_turn(self) -> None:
        near = self.laying.at if self.laying else _MIDDLE
        self.laying = Laying(self.view, near) if self.view.building else None

    def scene(self) -> Scene:
        if self.mode is Mode.TURN and (walk := self.aimed or self.walk):
            scene = self.still_scene()
            scene, status = with_walk(scene, walk, self.shows_danger, self.shows_forecast)
            if self.cursor is not None and not self.aimed:
                status = status._replace(detail=self.pointed_at(), tone=Tone.PLAIN, extra="")
            self._turn_status = status._replace(detail=self.news) if self.news else status
            return scene
        if self.mode is Mode.TURN and (laying := self.laying):
            return self.still_scene()._replace(
                floor=laying.preview(),
                cursor=laying.at,
                tile_in_hand=laying.tile,
                footprint=laying.squares,
                fits=not laying.fault,
            )
        return super().scene()

    def pointed_at(self) -> str:
        assert self.cursor is not None
        is_far = self.walk and not self.view.is_blocked(self.cursor)
        return f"Too far. {super().pointed_at()}" if is_far else super().pointed_at()

    def turn_status(self) -> Status:
        if self.walk:
            return self._turn_status
        seat, view, detail = self.session.seat, self.view, self.turn_detail()
        if seat is None:
            prompt = f"{self.cast.monster.title}'s turn: Enter draws a tile"
            return Status(prompt, COLOURS[self.cast.monster.colour][0], detail)
        name, colour = self.cast.names[seat], self.colour_of(seat)
        if self.laying:
            prompt = f"{name}: place the {wording.TILE_NAMES[self.laying.tile]}"
            fault = self.laying.fault
            return Status(prompt, colour, fault or detail, Tone.DANGER if fault else Tone.PLAIN)
        faces = [str(each.shows) for each in view.tokens_of(seat) if each in view.movable]
        prompt = sentence(f"{owned(name)} turn: pick {listed(faces, 'or')}")
        is_new = self.lesson or view.position.round == 1
        return Status(prompt, colour, detail, extra=_HOW_TO_MOVE if is_new and not detail else "")

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if self.focused:
            return action == "put_down"
        return super().check_action(action, parameters) and not (action == "menu" and self.walk)

    def turn_actions(self) -> set[str]:
        if self.laying:
            turning = {"rotate"} if self.laying.can_rotate else set()
            return {"lay", "next_tile", "scatter", "arrow", "go_to"} | turning
        if self.session.seat is None:
            return {"draw", "arrow"}
        picking = {"pick", "next_token", "arrow", "go_to"}
        if walk := self.aimed or self.walk:
            routes = {"route"} if len(walk.routes.get(walk.at, ())) > 1 else set()
            return picking | routes | {"go", "step_back", "put_down"}
        again = {"scatter_again"} if self.session.can_undo_series else set()
        return picking | again | {"pick_here"}

    def _hold(self, walk: Walk | None) -> None:
        self.walk, self.aimed, self.cursor = walk, None, None
        self.news, self._asked_to_stay = "", False
        self.redraw()

    def action_pick(self, face: int) -> None:
        try:
            self._hold(Walk(self.view, face))
        except ValueError as error:
            self.refuse(error)

    def action_next_token(self, way: int) -> None:
        assert self.session.seat is not None
        tokens = [each for each in self.view.tokens_of(self.session.seat) if not each.moved]
        index = tokens.index(self.walk.token) + way if self.walk else min(0, way)
        self.action_pick(tokens[index % len(tokens)].shows)

    def action_pick_here(self) -> None:
        under = None if self.cursor is None else self.view.token_at(self.cursor)
        self._pick_token(under or max(self.view.movable, key=lambda token: token.shows))

    def _pick_token(self, token: Token) -> None:
        if token in self.view.movable:
            self.action_pick(token.shows)
        elif token.seat == self.session.seat:
            self.refuse("That token has had its move this round.")
        else:
            self.refuse(f"That token belongs to {self.cast.names[token.seat]}.")

    def action_put_down(self) -> None:
        if self.focused:
            self._close_field()
        else:
            self._hold(None)

    def action_arrow(self, way: int) -> None:
        if self.walk:
            try:
                self.walk.step(way)
            except ValueError as error:
                self.error = str(error)
            self._hold(self.walk)
            return
        at = self.laying.at if self.laying else self.cursor
        if at not in board.NAMES:
            on_floor = (token.at for token in self.view.movable if token.at in board.NAMES)
            self._point_at(next(on_floor, board.ENTRANCE))
        elif at is not None and board.NEXT[way][at] != board.WALL:
            self._point_at(board.NEXT[way][at])

    def action_step_back(self) -> None:
        if self.walk and self.walk.path:
            self.walk.back()
            self._hold(self.walk)
        else:
            self._hold(None)

    def action_route(self) -> None:
        if walk := self.aimed or self.walk:
            walk.next_route()
            self._hold(walk)

    def action_go(self) -> None:
        if not (walk := self.aimed or self.walk):
            return
        if not walk.path and not self._asked_to_stay:
            self._asked_to_stay = True
            self.news = "Stay without a step? Enter or a click says yes."
            self.redraw()
        elif self.is_meant():
            self.perform(walk.move)

    def action_draw(self) -> None:
        if self.is_meant():
            self.perform(self.session.chance_move())

    def action_lay(self) -> None:
        if self.laying and self.is_meant():
            self.perform(self.laying.move)

    def action_next_tile(self) -> None:
        if self.laying:
            self.laying.next_tile()
            self.redraw()

    def action_rotate(self) -> None:
        if self.laying and self.mode is Mode.TURN:
            self.laying.rotate()
            self.redraw()

    on_board_turned = action_rotate

    def action_scatter(self) -> None:
        self.session.play_series(scattered, "scatter")
        self.catch_up()
        self.news = "Scattered! S scatters again, and < takes it back."
        self.advance()

    def action_scatter_again(self) -> None:
        self.session.undo()
        self.action_scatter()

    def _point_at(self, place: object) -> None:
        """Describe a place, or show how the piece in hand would get there."""
        at = place if isinstance(place, int) else None
        self.cursor, self.aimed = at, None
        if self.laying and self.mode is Mode.TURN:
            self.cursor = None
            self.laying.at = at if at in board.NAMES and at is not None else self.laying.at
        elif self.walk and at is not None and at in self.walk.routes:
            self.aimed = copy(self.walk)
            if at != self.walk.at:
                self.aimed.path, self.news, self._asked_to_stay = self.walk.routes[at][0], "", False
        self.redraw()

    def on_board_hovered(self, event: Board.Hovered) -> None:
        if self.frame is None and not self.focused:
            self.error = ""
            self._point_at(event.place)

    def pressed(self, event: Board.Pressed) -> None:
        place, walk = event.place, self.walk
        token = self.view.token_at(place) if isinstance(place, int) else place
        self._close_field()
        if self.mode is not Mode.TURN:
            super().pressed(event)
        elif self.laying and isinstance(place, str):
            self.laying.tile = place
        elif self.laying and place is not None:
            self._point_at(place)
            self.action_lay()
        elif self.session.seat is None:
            self.action_draw()
        elif walk and isinstance(token, Token) and token == walk.token and not walk.path:
            self._dragged_from = place
            self.action_go()
        elif isinstance(token, Token) and (not walk or token in self.view.movable):
            self._dragged_from = place
            self._pick_token(token)
        elif walk and isinstance(place, int):
            self._walk_to(place)
        elif place is not None:
            self._point_at(place)
            self.error = "First click one of your tokens."

    def on_board_released(self, event: Board.Released) -> None:
        origin, self._dragged_from = self._dragged_from, None
        is_dropped = origin is not None and isinstance(event.place, int) and event.place != origin
        if is_dropped and self.walk and self.mode is Mode.TURN and isinstance(event.place, int):
            self._walk_to(event.place)

    def _walk_to(self, place: int) -> None:
        assert self.walk
        walk, choices = self.walk, self.walk.choices(place)
        self._point_at(place)
        if not choices:
            self.refuse(self.pointed_at())
        elif len(choices) == 1 or place == walk.at:
            self.action_go()
        elif self.is_meant():
            answers = [
                ((wording.pushes(each) or "pushing nothing"), TokenMove(walk.token.shows, path))
                for each, path in zip(choices, walk.routes[place], strict=True)
            ]
            dialog = ChoiceDialog("Which way?", answers)
            self.app.push_screen(dialog, lambda move: self.perform(move) if move else None)

    def action_go_to(self) -> None:
        field = self.square_field
        field.value, field.disabled = "", False
        self.set_focus(field)

    def _close_field(self) -> None:
        if self.focused:
            self.set_focus(None)
            self.square_field.disabled = True
            self._point_at(None)

    def on_input_changed(self, event: Input.Changed) -> None:
        if self.focused:
            try:
                self._point_at(typed_place(event.value))
            except ValueError:
                self._point_at(None)

    def on_input_submitted(self, event: Input.Submitted) -> None:
        self._close_field()
        try:
            place = typed_place(event.value)
        except ValueError as error:
            self.refuse(error)
            return
        self._point_at(place)
        if self.walk:
            self._walk_to(place)
        elif self.laying and place in board.NAMES:
            self.action_lay()
        elif (token := self.view.token_at(place)) in self.view.movable and token:
            self.action_pick(token.shows)

    def take_hint(self, hint: Hint) -> None:
        if isinstance(hint.move, TokenMove):
            self._hold(Walk(self.view, hint.move.shows, hint.move.path))
        elif isinstance(hint.move, Placement) and self.laying:
            self.laying.adopt(hint.move)
        self.news = hint.text
        self.redraw()
