"""The keys for looking round, laying the floor, moving a token and drawing the monster's tile."""

from typing import TypeVar

from textual import events
from textual.binding import Binding

from boardgames.games.entry import MakeSeries
from boardgames.games.fearsome.entering.laying import Laying
from boardgames.games.fearsome.entering.looking import DrawingATile, Looking
from boardgames.games.fearsome.entering.moving import Moving
from boardgames.games.fearsome.floors import scattered
from boardgames.games.fearsome.telling import wording
from boardgames.games.fearsome.view import board
from boardgames.text import printable
from boardgames.ui.widgets.entry import ARROWS, CONFIRM, Asked, EntryWidget
from boardgames.words import gettext

L = TypeVar("L", bound=Looking)
_WAYS = {(0, -1): board.NORTH, (1, 0): board.EAST, (0, 1): board.SOUTH, (-1, 0): board.WEST}
_GO_TO = Binding("g,G", "go_to", gettext("Type a square to go to"), show=False)


class LookingEntry(EntryWidget[L]):
    """While a square is being typed, it takes the letters and numbers from the other keys."""

    BINDINGS = [*ARROWS]

    def action_arrow(self, across: int, down: int) -> None:
        self.step(lambda entry: entry.arrowed(_WAYS[across, down]))

    def action_go_to(self) -> None:
        self.step(lambda entry: entry.typing(""))

    def on_key(self, event: events.Key) -> None:
        if self.entry and (typed := self.entry.typed) is not None:
            edits = {"escape": None, "backspace": typed[:-1]}
            if event.key in edits or (event.character or "").isalnum():
                event.stop()
                text = edits.get(event.key, f"{typed}{event.character}")
                self.step(lambda entry: entry.typing(text))

    def on_paste(self, event: events.Paste) -> None:
        if self.entry and (typed := self.entry.typed) is not None:
            self.step(lambda entry: entry.typing(typed + printable(event.text).strip()))


class DrawingEntry(LookingEntry[DrawingATile]):
    BINDINGS = [Binding("enter,space", "confirm", show=False)]


class LayingEntry(LookingEntry[Laying]):
    BINDINGS = [
        CONFIRM,
        Binding("s,S", "scatter", gettext("Scatter"), tooltip=gettext("Scatter the rest")),
        Binding("tab", "next_tile", gettext("Tile"), tooltip=gettext("Another tile")),
        Binding("r,R", "rotate", gettext("Rotate")),
        _GO_TO,
    ]

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "rotate" or bool(self.entry and self.entry.can_turn)

    def action_next_tile(self) -> None:
        self.step(Laying.with_next_tile)

    def action_rotate(self) -> None:
        self.step(Laying.turned)

    def action_scatter(self) -> None:
        self.post_message(Asked(MakeSeries(scattered, again=False, news=wording.SCATTERED)))


class MovingEntry(LookingEntry[Moving]):
    BINDINGS = [
        CONFIRM,
        Binding("space", "route", gettext("Route"), tooltip=gettext("Another route to here")),
        Binding("tab", "next_token(1)", gettext("Next token; or press its number"), show=False),
        Binding("shift+tab", "next_token(-1)", show=False),
        *(Binding(str(face), f"pick({face})", show=False) for face in range(1, 7)),
        Binding("backspace", "step_back", gettext("Step back"), show=False),
        Binding("escape", "put_down", gettext("Put the token down"), show=False),
        Binding("s,S", "scatter", gettext("Scatter the floor again"), show=False),
        _GO_TO,
    ]

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        walk = self.entry and self.entry.walk
        if action == "route":
            return bool(walk and len(walk.routes.get(walk.at, ())) > 1)
        if action == "scatter":
            return bool(self.entry and self.entry.view.is_just_laid and not walk)
        return bool(walk) or action not in ("step_back", "put_down")

    def action_pick(self, face: int) -> None:
        self.step(Moving.picked, face)

    def action_next_token(self, way: int) -> None:
        self.step(Moving.with_next_token, way)

    def action_route(self) -> None:
        self.step(Moving.turned)

    def action_step_back(self) -> None:
        self.step(Moving.stepped_back)

    def action_put_down(self) -> None:
        self.step(Moving.put_down)

    def action_scatter(self) -> None:
        self.post_message(Asked(MakeSeries(scattered, again=True, news=wording.SCATTERED)))
