"""A player's turn: pick a token, walk it, confirm."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from boardgames.core.common import IllegalMove
from boardgames.core.fearsome import board
from boardgames.core.fearsome.bot import hints
from boardgames.core.fearsome.forecasts import Prospects
from boardgames.core.fearsome.model import Position, Token, TokenMove
from boardgames.core.fearsome.tokens import movable
from boardgames.session.steering import Steering
from boardgames.ui import chrome
from boardgames.ui.fearsome.floor import FloorPage
from boardgames.ui.fearsome.outlook import outlook
from boardgames.ui.fearsome.scene import Scene, steering_scene
from boardgames.ui.page import ARROWS, Command
from boardgames.ui.table import history_commands
from boardgames.wording import counted, listed
from boardgames.wording import fearsome as wording

if TYPE_CHECKING:
    from boardgames.ui.fearsome.table import FearsomeTable


class TurnPage(FloorPage):
    """`_focus` is the token that Enter would pick, and `_hand` the move of the one picked."""

    def __init__(self, table: FearsomeTable, seat: int) -> None:
        super().__init__(table)
        self._seat, self._position = seat, table.session.position
        self._tokens = movable(self._position)
        self._focus = self._tokens[-1]
        self._hand: Steering | None = None
        self._staying = False
        self._hint: tuple[TokenMove, str] | None = None

    def own_commands(self) -> list[Command]:
        table, hand = self.table, self._hand
        if hand is None:
            doing = [
                Command("enter", f"Pick the {self._focus.shows}", partial(self._pick, self._focus)),
                Command("tab", "Next", partial(self._cycle, 1)),
            ]
        else:
            doing = [
                Command("enter", "Go", self._confirm, spends=True)
                if hand.path
                else Command(
                    "enter", "Yes, stay" if self._staying else "Stay", self._stay, self._staying
                ),
                Command("backspace", "Back", hand.back),
            ]
            if len(hand.routes.get(hand.at, ())) > 1:
                doing.append(Command(" ", "Route", hand.next_route))
        doing += table.forecast_commands()
        if table.session.hints_allowed:
            doing.append(Command("!", "Hint", self._ask_hint))
        if hand:
            return [
                *doing,
                Command("escape", "Put down", self._put_down),
                *history_commands(self._put_down, table.redo),
            ]
        return [
            *doing,
            *history_commands(table.undo, table.redo, table.session.can_undo),
            *table.review_commands(),
        ]

    def steer(self, key: str) -> bool:
        if key in ("tab", "shift+tab"):
            self._cycle(1 if key == "tab" else -1)
        elif key in tuple("123456"):
            self._take(int(key))
        elif self._hand and key in ARROWS:
            self._step(self._hand, list(ARROWS).index(key))
        elif self.move_cursor(
            key, board.ENTRANCE if self._focus.at == board.OUTSIDE else self._focus.at
        ):
            self._focus = next(
                (each for each in self._tokens if each.at == self.cursor), self._focus
            )
        else:
            return False
        return True

    def _step(self, hand: Steering, direction: int) -> None:
        try:
            hand.step(direction)
        except IllegalMove as error:
            outside = hand.at == board.OUTSIDE and direction in (board.EAST, board.SOUTH)
            self.trouble = "It is outside: press left or up to step in." if outside else str(error)

    def _cycle(self, step: int) -> None:
        self._focus = self._tokens[(self._tokens.index(self._focus) + step) % len(self._tokens)]
        self.cursor = None
        if self._hand:
            self._pick(self._focus)

    def _pick(self, token: Token) -> None:
        self._take(token.shows)

    def _take(self, shows: int, path: str = "") -> None:
        try:
            self._hand = Steering(self._position, shows, path)
        except IllegalMove as error:
            self.trouble = str(error)
        else:
            self._focus, self.cursor, self._staying = self._hand.token, None, False

    def _put_down(self) -> None:
        self._hand = None

    def _stay(self) -> None:
        # Enter also picks a token, so someone who just follows the buttons is asked first.
        if self._staying:
            self._confirm()
        self._staying = True

    def _confirm(self) -> None:
        try:
            if self._hand:
                self.table.commit(self._hand.move)
        except IllegalMove as error:
            self.trouble = str(error)

    def token_clicked(self, token: Token) -> None:
        if token in self._tokens:
            self._pick(token)
            self.shell.gate.deselect()
            self.shell.gate.second_click(token)
        else:
            super().token_clicked(token)

    def place_clicked(self, place: int) -> None:
        hand, gate = self._hand, self.shell.gate
        own = [token for token in self._tokens if token.at == place]
        if own and not (hand and hand.token.at == place and hand.path):
            self.token_clicked(self._focus if self._focus in own else own[-1])
        elif hand and place in hand.routes:
            if place != hand.at:
                hand.path = hand.routes[place][0]
                gate.deselect()
            self.cursor = None
            if gate.second_click(place):
                self._confirm()
        else:
            gate.deselect()
            super().place_clicked(place)

    def _ask_hint(self) -> None:
        session = self.table.session
        if coach := self.table.coach:
            self.table.news, self._hand = coach.challenge.hint, None
        else:
            job = partial(hints.advise, session.state, session.rng("hint"))
            self.shell.in_background(self, job, self._advised)

    def _advised(self, advice: hints.Advice) -> None:
        if isinstance(advice.move, TokenMove):
            self._take(advice.move.shows, advice.move.path)
            self._hint = advice.move, f"Try this: {wording.hint(advice)}."

    def chosen(self) -> Token:
        return self._focus

    def panel_position(self, scene: Scene) -> Position:
        return self._position

    def forecast(self) -> Prospects | None:
        if self.table.forecasting and self._hand and not self._hand.on_another_token:
            return outlook(self._hand.preview()[0])
        return self.current_forecast()

    def scene(self) -> Scene:
        if (hand := self._hand) is None:
            scene = super().scene()
            scene.cursor = self._focus.at if self.cursor is None else self.cursor
            return scene
        scene = steering_scene(hand)
        scene.footprints = self.table.footprints
        scene.reach = hand.risks if self.table.forecasting else dict.fromkeys(hand.routes)
        return scene

    def talk(self) -> chrome.Talk:
        name, colour, hand = (
            self.table.cast.names[self._seat],
            self.table.colour(self._seat),
            self._hand,
        )
        if hand is None:
            numbers = listed([str(token.shows) for token in self._tokens], "or")
            prompt = f"{name}: pick a token. Press {numbers}, or click it."
            flips = ", ".join(f"{each.shows} to {each.other_face}" for each in self._tokens)
            detail = self.description() or f"A token flips when it has moved: {flips}."
            return chrome.Talk(prompt, colour, self.table.news, detail)
        left = hand.token.shows - len(hand.path)
        prompt = f"{name}: Enter to go. {counted(left, 'step')} left."
        if not hand.path and self._staying:
            prompt = f"{name}: stay without a step? Enter says yes; the arrows walk."
        elif not hand.path:
            start = "press left to step in" if hand.at == board.OUTSIDE else "walk with the arrows"
            prompt = f"{name}: {start}, or click a marked square."
        elif self.shell.gate.is_selected(hand.at):
            prompt = f"{name}: click there again to go."
        news = self._hint[1] if self._hint and self._hint[0] == hand.move else self._plan(hand)
        return chrome.Talk(prompt, colour, news, self.description() or self._risk(hand))

    def _plan(self, hand: Steering) -> str:
        if hand.on_another_token:
            return "You may pass through this token, but you can't stop on it."
        plan = wording.plan(hand.walked, self.table.cast.names)
        if (routes := len(hand.routes[hand.at])) > 1:
            plan += f" Route {hand.route_number + 1} of {routes}."
        return plan

    def _risk(self, hand: Steering) -> str:
        forecast = self.forecast()
        if forecast is None or hand.on_another_token:
            return ""
        risk = forecast.risks[hand.preview()[1]]
        odds = wording.odds(risk, len(forecast.victims))
        return f"Caught here by {odds}. The squares' numbers count those tiles too."
