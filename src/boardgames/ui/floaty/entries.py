"""The keys for hiding floaties, and for calling a square."""

from textual import events
from textual.binding import Binding

from boardgames.games.floaty.calling import Calling
from boardgames.games.floaty.hiding import Hiding
from boardgames.text import printable
from boardgames.ui.widgets.entry import ARROWS, CONFIRM, EntryWidget
from boardgames.words import gettext


class HidingEntry(EntryWidget[Hiding]):
    BINDINGS = [
        CONFIRM,
        *ARROWS,
        Binding("r,R", "rotate", gettext("Rotate")),
        Binding("s,S", "shuffle", gettext("Shuffle")),
        Binding("c,C", "clear", gettext("Clear"), tooltip=gettext("Take them all out")),
        Binding("space", "lift", gettext("Pick up or put down"), show=False),
        Binding("backspace", "lift_last", gettext("Take the last out"), show=False),
        Binding("escape", "put_back", gettext("Put back")),
        Binding("less_than_sign,ctrl+z", "undo", gettext("Undo"), show=False),
        Binding("greater_than_sign,ctrl+y", "redo", gettext("Redo"), show=False),
    ]

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        """A key with nothing to do here goes on to the screen, where Esc opens the menu."""
        if not (entry := self.entry):
            return False
        possible = {
            "put_back": entry.has_just_picked_up,
            "undo": entry.past[1:],
            "redo": entry.undone,
        }
        return bool(possible.get(action, True))

    def action_arrow(self, across: int, down: int) -> None:
        self.step(Hiding.arrowed, across, down)

    def action_rotate(self) -> None:
        self.step(Hiding.rotated)

    def action_shuffle(self) -> None:
        self.step(Hiding.shuffled)

    def action_clear(self) -> None:
        self.step(Hiding.cleared)

    def action_lift(self) -> None:
        self.step(Hiding.picked_up_or_put_down)

    def action_lift_last(self) -> None:
        self.step(Hiding.without_the_last)

    def action_undo(self) -> None:
        self.step(Hiding.taken_back)

    action_put_back = action_undo

    def action_redo(self) -> None:
        self.step(Hiding.made_again)


class CallingEntry(EntryWidget[Calling]):
    BINDINGS = [
        CONFIRM,
        *ARROWS,
        Binding("escape", "rub_out", gettext("Rub out")),
        Binding("space", "pencil", gettext("Pencil"), tooltip=gettext("Mark a square in pencil")),
    ]

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "pencil":
            return bool(self.entry and self.entry.situation.is_graded_puzzle)
        return action != "rub_out" or bool(self.entry and self.entry.typed)

    def action_pencil(self) -> None:
        self.step(Calling.pencilled)

    def turn(self, is_wheel: bool) -> None:
        if not is_wheel and self.check_action("pencil", ()):
            self.action_pencil()

    def action_arrow(self, across: int, down: int) -> None:
        self.step(Calling.arrowed, across, down)

    def action_rub_out(self) -> None:
        self.step(Calling.typing, "")

    def on_key(self, event: events.Key) -> None:
        char = (event.character or "") if event.is_printable else ""
        is_typing = self.entry and self.entry.typed and char == " "
        if self.entry and (char.isalnum() or is_typing or event.key == "backspace"):
            event.stop()
            self.step(Calling.typing, self.entry.typed + char if char else self.entry.typed[:-1])

    def on_paste(self, event: events.Paste) -> None:
        self.step(lambda entry: entry.typing(entry.typed + printable(event.text).strip()))

    def click(self, place: object) -> None:
        # The clicks that made the last call must not go on to choose the next.
        if (self.entry and self.entry.is_called_by_a_click_on(place)) or self.is_meant():
            super().click(place)
