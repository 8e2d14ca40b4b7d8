"""The dialogs that change a part of a lineup: one player's looks, and the house rules."""

from collections.abc import Callable, Sequence
from functools import partial

from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Grid, Horizontal
from textual.widget import Widget
from textual.widgets import Label

from boardgames.games.lineup import Lineup
from boardgames.games.options import YES_OR_NO, AnyOption
from boardgames.games.players import COLOURS, FACES, Person, name_of, person_key
from boardgames.text import shortened
from boardgames.ui.art.canvas import Canvas
from boardgames.ui.art.faces import Who, paint_bust, who_is
from boardgames.ui.art.palette import WHITE
from boardgames.ui.pages.base import Dialog
from boardgames.ui.pages.dialogs import ChoiceDialog, confirmation
from boardgames.ui.widgets import questions
from boardgames.ui.widgets.buttons import BigButton, FlatButton
from boardgames.ui.widgets.controls import Row
from boardgames.ui.widgets.questions import ChoiceField, Field, LineupChanged, LineupForm, TickField
from boardgames.words import gettext

_LOOKS = {
    "light": gettext("Light"),
    "tan": gettext("Tan"),
    "brown": gettext("Brown"),
    "dark": gettext("Dark"),
    "cat": gettext("Cat"),
    "bear": gettext("Bear"),
    "rabbit": gettext("Rabbit"),
    "frog": gettext("Frog"),
    "gold": gettext("Gold"),
    "pink": gettext("Pink"),
    "sky": gettext("Sky"),
    "violet": gettext("Violet"),
    "silver": gettext("Silver"),
    "blue": gettext("Blue"),
    "red": gettext("Red"),
}


class LineupDialog(Dialog[None]):
    """A form over another. Each change goes to that one at once, so that quitting loses none."""

    DEFAULT_CSS = "LineupDialog TickField { background: $background; }"

    def __init__(self, outer: LineupForm) -> None:
        super().__init__()
        self._outer, self._form = outer, LineupForm(outer.lineup, "dialog form")

    def on_lineup_changed(self, event: LineupChanged) -> None:
        self._outer.change_to(event.lineup)


class LookButton(BigButton[tuple[Who, bool]], Field):
    """The player with one face or colour, which a click chooses. The present one is marked."""

    def __init__(
        self, look: str, seat: int, lineup: Lineup, change: Callable[[Lineup], Lineup]
    ) -> None:
        super().__init__((who_is(lineup.players[seat]), False), self._choose)
        self._word, self._seat, self._change = _LOOKS[look], seat, change
        self.show(lineup)

    def show(self, lineup: Lineup) -> None:
        self._changed = self._change(lineup)
        who = who_is(self._changed.players[self._seat])
        self.value = who, who == who_is(lineup.players[self._seat])

    def _choose(self) -> None:
        self.post_message(LineupChanged(self._changed))

    def paint_inside(self, canvas: Canvas, value: tuple[Who, bool]) -> None:
        (who, is_chosen), row = value, canvas.height - 1
        paint_bust(canvas, who, row)
        canvas.fill(0, row, canvas.width, 1, WHITE if is_chosen else 236)
        canvas.centre(0, row, canvas.width, self._word)


class PlayerDialog(LineupDialog):
    """How one player looks, and who else could have the seat."""

    DEFAULT_CSS = """
    PlayerDialog .looks { height: 5; margin-bottom: 1; }
    PlayerDialog LookButton { width: 9; height: 5; }
    """
    AUTO_FOCUS = ".go"

    def __init__(self, outer: LineupForm, seat: int) -> None:
        super().__init__(outer)
        self._seat = seat

    def compose(self) -> ComposeResult:
        lineup, seat = self._form.lineup, self._seat
        player, name = lineup.players[seat], lineup.names[seat]
        with self._form:
            yield Label(Text(gettext("How does {name} look?", name=name)), classes="question")
            if not player.bot:
                with Horizontal(classes="looks"):
                    for face in FACES:
                        change = partial(Lineup.with_player, seat=seat, face=face)
                        yield LookButton(face, seat, lineup, change)
            with Horizontal(classes="looks"):
                for colour in COLOURS:
                    change = partial(Lineup.recoloured, seat=seat, colour=colour)
                    yield LookButton(colour, seat, lineup, change)
            if lineup.is_under_way:
                yield TickField(partial(questions.hints, seat), lineup, gettext("Hints"))
            with Horizontal(classes="buttons"):
                yield FlatButton(gettext("Done"), "close", "go")
                if lineup.absent:
                    yield FlatButton(gettext("Somebody else"), "list_people")
                if person_key(player) and not lineup.is_under_way:
                    yield FlatButton(gettext("Forget this person"), "forget")

    def action_list_people(self) -> None:
        lineup = self._form.lineup
        self.app.push_screen(
            people_list(lineup),
            lambda person: self._close_with(lineup.seating(person, self._seat)) if person else None,
        )

    def action_forget(self) -> None:
        lineup, seat = self._form.lineup, self._seat
        question = gettext(
            "Forget {name}'s face, colour and helps? Games and scores stay.",
            name=lineup.names[seat],
        )
        self.app.push_screen(
            confirmation(question, gettext("Yes, forget")),
            lambda agreed: self._close_with(lineup.forgetting(seat)) if agreed else None,
        )

    def _close_with(self, lineup: Lineup) -> None:
        self._outer.change_to(lineup)
        self.dismiss()


def people_list(lineup: Lineup) -> ChoiceDialog[Person]:
    answers = [(name_of(each.player, 0), each) for each in lineup.absent]
    return ChoiceDialog(gettext("Who plays?"), answers)


class HouseRulesDialog(LineupDialog):
    """The options that the set-up screen leaves out, and who may ask for hints."""

    DEFAULT_CSS = """
    HouseRulesDialog .dialog { overflow-y: auto; }
    HouseRulesDialog .note { padding: 0 0 0 2; }
    HouseRulesDialog Grid { width: 1fr; height: auto; grid-size: 2; grid-rows: 1; }
    """

    def __init__(self, outer: LineupForm, options: Sequence[AnyOption]) -> None:
        super().__init__(outer)
        self._options = options

    def compose(self) -> ComposeResult:
        lineup = self._form.lineup
        names = [shortened(name, 16) for name in lineup.names]
        with self._form:
            yield Label(gettext("House rules"), classes="question")
            for option in self._options:
                if option in lineup.helps:
                    controls = (self._control(option, *each) for each in enumerate(names))
                    yield Row(option.label, Grid(*controls))
                else:
                    yield Row(option.label, self._control(option))
                yield Label(option.note, classes="note")
            ticks = (TickField(partial(questions.hints, i), lineup, n) for i, n in enumerate(names))
            yield Row(gettext("Hints"), Grid(*ticks))
            yield FlatButton(gettext("Done"), "close", "go")

    def _control(self, option: AnyOption, seat: int | None = None, name: str = "") -> Widget:
        ask, lineup = partial(questions.value_of, option, seat), self._form.lineup
        if option.choices is YES_OR_NO:
            return TickField(ask, lineup, name)
        return ChoiceField(ask, lineup)
