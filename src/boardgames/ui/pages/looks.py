"""Changing who has a seat, and how they look."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from rich.text import Text
from textual import events, on
from textual.app import ComposeResult
from textual.containers import Grid, Horizontal, Vertical
from textual.message import Message
from textual.widget import Widget
from textual.widgets import Label, Select

from boardgames.games.lineup import Lineup
from boardgames.games.players import COLOURS, FACES, Person, Player, name_of, person_key
from boardgames.ui.art.canvas import Canvas
from boardgames.ui.art.faces import head, who_is
from boardgames.ui.art.palette import PLAYERS
from boardgames.ui.pages.base import Dialog
from boardgames.ui.pages.dialogs import ChoiceDialog, confirmation
from boardgames.ui.pages.house_rules import LineupScreen
from boardgames.ui.widgets import questions
from boardgames.ui.widgets.buttons import SLATE, TOOL_BLUE, IconButton, PaintedButton, paint_plate
from boardgames.ui.widgets.frame import ButtonRow, DoneButton, KeyBar, TopBar
from boardgames.ui.widgets.picture import Picture
from boardgames.ui.widgets.questions import (
    ChoiceField,
    Field,
    Holder,
    LineupChanged,
    LineupForm,
    TickField,
)
from boardgames.ui.widgets.seats import PlayerCard, PlayerCards, paint_sitter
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


class LookButton(PaintedButton[tuple[Player, bool]], Field):
    """One face or colour. Its value is the player with it, and whether they have it already."""

    def __init__(
        self, look: str, seat: int, lineup: Lineup, change: Callable[[Lineup], Lineup]
    ) -> None:
        super().__init__((lineup.players[seat], False), self._choose)
        self._look, self._seat, self._change = look, seat, change
        self.show(lineup)

    def show(self, lineup: Lineup) -> None:
        self._changed = self._change(lineup)
        player = self._changed.players[self._seat]
        self.value = player, who_is(player) == who_is(lineup.players[self._seat])
        self.display = self._look in COLOURS or not player.bot

    def _choose(self) -> None:
        self.post_message(LineupChanged(self._changed))

    def paint(self, canvas: Canvas, value: tuple[Player, bool]) -> None:
        (player, is_chosen), width, height = value, canvas.width, canvas.height
        words = f"► {_LOOKS[self._look]} ◄" if is_chosen else _LOOKS[self._look]
        if self._look in COLOURS:
            self.paint_slab(
                canvas, PLAYERS[self._look].bright if canvas.graphics.colours else SLATE
            )
            canvas.write(0, 0, width, height, words)
            return
        self.paint_slab(canvas, TOOL_BLUE if is_chosen else SLATE)
        face = head(who_is(player), 2 * height - 2)
        canvas.put_centred(0, 2 * height - 2 - face.height, width, face)
        paint_plate(canvas, self.size.region, words)


class Mirror(Picture[Lineup], Field):
    """One player, as they look now."""

    def __init__(self, lineup: Lineup, seat: int) -> None:
        super().__init__(lineup)
        self._seat = seat

    def show(self, lineup: Lineup) -> None:
        self.value = lineup

    def paint(self, canvas: Canvas, value: Lineup) -> None:
        player, row = value.players[self._seat], canvas.height - 1
        card = Canvas(canvas.width, row, canvas.paper, canvas.graphics)
        paint_sitter(card, player)
        canvas.paste(0, 0, card)
        canvas.fill(0, row, canvas.width, 1, PLAYERS[player.colour].bright)
        canvas.write(0, row, canvas.width, 1, value.names[self._seat])


class LooksScreen(LineupScreen):
    """How one player looks, and who else could have the seat."""

    DEFAULT_CSS = """
    LooksScreen #looks { height: 1fr; }
    LooksScreen #mirror { width: 27%; margin-right: 1; }
    LooksScreen Mirror { height: 1fr; }
    LooksScreen Grid { grid-size: 4; grid-gutter: 0 1; }
    LooksScreen Grid > LookButton { height: 100%; }
    LooksScreen ButtonRow > LookButton { height: 3; }
    LooksScreen ButtonRow > IconButton { height: 4; }
    LooksScreen ButtonRow > DoneButton { min-width: 18; }
    """
    AUTO_FOCUS = "DoneButton"

    class RenameWanted(Message):
        def __init__(self, seat: int) -> None:
            super().__init__()
            self.seat = seat

    def __init__(self, outer: LineupForm, seat: int) -> None:
        super().__init__(outer)
        self._seat = seat

    def compose(self) -> ComposeResult:
        lineup, seat = self._form.lineup, self._seat
        yield TopBar(gettext("Who sits here, and how do they look?"))
        with self._form:
            with Horizontal(id="looks"):
                with Vertical(id="mirror"):
                    yield Mirror(lineup, seat)
                    yield from self._fields(lineup)
                with Grid():
                    for face in FACES:
                        change = partial(Lineup.with_player, seat=seat, face=face)
                        yield LookButton(face, seat, lineup, change)
            with ButtonRow():
                for colour in COLOURS:
                    change = partial(Lineup.recoloured, seat=seat, colour=colour)
                    yield LookButton(colour, seat, lineup, change)
            yield ButtonRow(*self._buttons(lineup), DoneButton())
        yield KeyBar()

    def _fields(self, lineup: Lineup) -> Iterator[Widget]:
        if lineup.is_under_way:
            yield TickField(partial(questions.hints, self._seat), lineup, gettext("Hints"))
            return
        yield ChoiceField(partial(questions.holder, self._seat), lineup)
        for option in (each for each in lineup.helps if each.few):
            yield ChoiceField(partial(questions.value_of, option, self._seat), lineup)

    def _buttons(self, lineup: Lineup) -> Iterator[IconButton]:
        if lineup.is_under_way:
            return
        if lineup.absent:
            yield IconButton(gettext("Somebody else"), None, "list_people")
        yield IconButton(gettext("Free this seat"), None, "free_seat")
        yield IconButton(gettext("Rename"), None, "rename", classes="named")
        yield IconButton(gettext("Forget this person"), None, "forget", classes="named")

    @on(events.Mount)
    @on(LineupChanged)
    def _offer_what_a_name_allows(self) -> None:
        self.query(".named").set(display=bool(person_key(self._form.lineup.players[self._seat])))

    def on_select_changed(self, event: Select.Changed) -> None:
        # A drop-down also reports its first value, which nobody has just chosen.
        if event.value is Holder.LITTLE_CHILD and event.select.has_focus_within:
            self.app.turn_on_voice()

    def action_list_people(self) -> None:
        lineup = self._form.lineup
        self.app.push_screen(
            people_list(lineup),
            lambda person: self._close_with(lineup.seating(person, self._seat)) if person else None,
        )

    def action_free_seat(self) -> None:
        self._close_with(self._form.lineup.freeing(self._seat))

    def action_rename(self) -> None:
        self._outer.post_message(self.RenameWanted(self._seat))
        self.dismiss()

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


class SeatsDialog(Dialog[tuple[Player, ...]]):
    """The cards of a game that has begun. It is dismissed with the players."""

    DEFAULT_CSS = """
    SeatsDialog PlayerCards { height: 7; }
    SeatsDialog PlayerCards.two-rows { height: 15; }
    SeatsDialog .question { margin: 0; }
    """
    # If the focus began on a name, a doubled @ would be typed into it.
    AUTO_FOCUS = "IconButton"

    def __init__(self, players: Sequence[Player], levels: Sequence[str]) -> None:
        super().__init__()
        seats = range(len(players), len(players) + 1)
        lineup = Lineup(tuple(players), tuple(levels), seats, is_under_way=True)
        self._form = LineupForm(lineup, "dialog form")

    def compose(self) -> ComposeResult:
        with self._form:
            question = gettext("Who plays? A seat's result goes to whoever holds it at the end.")
            yield Label(Text(question), classes="question")
            lineup = self._form.lineup
            yield PlayerCards(lineup).set_class(len(lineup.players) > 4, "two-rows")
            yield Label(gettext("Click a face for its looks, and for hints."), classes="note")
            yield IconButton(gettext("Carry on"), "done", "close", classes="-next")

    def on_player_card_face_pressed(self, event: PlayerCard.FacePressed) -> None:
        self.app.push_screen(LooksScreen(self._form, event.seat))

    def on_input_submitted(self) -> None:
        self.action_close()

    def action_close(self) -> None:
        self.dismiss(self._form.lineup.players)
