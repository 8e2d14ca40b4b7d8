"""A card for each player, and the names of the people who could take a seat."""

from functools import partial

from rich.cells import cell_len
from rich.text import Text
from textual import getters
from textual.app import ComposeResult
from textual.color import Color
from textual.containers import Horizontal, Vertical
from textual.message import Message
from textual.widgets import Button

from boardgames.games.lineup import Lineup
from boardgames.games.players import Person, name_of, shown_name
from boardgames.ui.art.canvas import Canvas, style
from boardgames.ui.art.faces import Who, paint_bust, who_is
from boardgames.ui.art.palette import GREY, PLAYERS, ink_on, rgb
from boardgames.ui.art.stretched import Sprite
from boardgames.ui.services import Services
from boardgames.ui.widgets import questions
from boardgames.ui.widgets.buttons import BigButton, FlatButton
from boardgames.ui.widgets.controls import NameInput
from boardgames.ui.widgets.questions import ChoiceField, Field, LineupChanged
from boardgames.words import gettext

_PLUS = Sprite("....ww.... ....ww.... wwwwwwwwww wwwwwwwwww ....ww.... ....ww....", "|\n--+--\n|")
_NAME_COLUMNS, _MORE = 12, gettext("More")


class FaceButton(BigButton[Who]):
    note = gettext("Click a face to change it or its colour, or to forget that person.")

    def paint_inside(self, canvas: Canvas, value: Who) -> None:
        paint_bust(canvas, value)


class AddButton(BigButton[str]):
    PAPER, IS_REPEATABLE = 236, True

    def paint_inside(self, canvas: Canvas, value: str) -> None:
        canvas.draw((canvas.width - 5) // 2, canvas.height - 6, _PLUS, {"w": GREY})
        canvas.write(0, canvas.height - 2, canvas.width, 2, value)


class PlayerCard(Vertical, Field):
    """One seat: its face, its name, who holds it and its helps."""

    DEFAULT_CSS = """
    PlayerCard { width: 1fr; margin-right: 1; }
    PlayerCard FaceButton { height: 1fr; }
    PlayerCard NameInput.-textual-compact { padding: 0 0 0 1; text-style: bold; }
    PlayerCard NameInput > .input--selection { background: #ffffff; color: #000000; }
    PlayerCard Horizontal { height: 1; }
    PlayerCard ChoiceField { width: 10fr; }
    PlayerCard ChoiceField.help { width: 9fr; }
    """
    note = gettext("Type a name. If you have played before, you get your face, colour and helps.")

    class FacePressed(Message):
        def __init__(self, seat: int) -> None:
            super().__init__()
            self.seat = seat

    def __init__(self, seat: int, lineup: Lineup) -> None:
        super().__init__()
        self.seat, self.name_input = seat, NameInput()
        self._face = FaceButton(
            who_is(lineup.players[seat]), lambda: self.post_message(self.FacePressed(seat))
        )
        # Each key renames the seat as it was before the typing began. Otherwise typing Alice
        # would seat Al on the way, and leave Al's colour behind.
        self._lineup = self._before_typing = lineup
        self._typed: Lineup | None = None

    def compose(self) -> ComposeResult:
        lineup, seat = self._lineup, self.seat
        yield self._face
        yield self.name_input
        with Horizontal():
            yield ChoiceField(
                partial(questions.holder, seat), lineup, questions.holder_note(lineup)
            )
            for option in (each for each in lineup.helps if each.few):
                ask = partial(questions.value_of, option, seat)
                yield ChoiceField(ask, lineup, option.note).add_class("help")

    def on_mount(self) -> None:
        self.show(self._lineup)

    def show(self, lineup: Lineup) -> None:
        self._lineup, player = lineup, lineup.players[self.seat]
        self._face.value = who_is(player)
        paper, styles = PLAYERS[player.colour].bright, self.name_input.styles
        styles.background, styles.color = Color(*rgb(paper)), Color(*rgb(ink_on(paper)))
        if lineup is not self._typed:
            self._before_typing = lineup
            self.name_input.show_name(shown_name(player.name))

    def on_input_changed(self) -> None:
        if (name := self.name_input.typed) != shown_name(self._lineup.players[self.seat].name):
            before = self._before_typing
            is_as_before = name == shown_name(before.players[self.seat].name)
            self._typed = before if is_as_before else before.renamed(self.seat, name)
            self.post_message(LineupChanged(self._typed))

    def on_descendant_blur(self) -> None:
        self._before_typing = self._lineup


class PlayerCards(Horizontal, Field):
    DEFAULT_CSS = """
    PlayerCards { height: 6; }
    PlayerCards > AddButton { width: 10; height: 100%; margin-right: 1; }
    """

    def __init__(self, lineup: Lineup) -> None:
        self.cards = [PlayerCard(seat, lineup) for seat in range(len(lineup.players))]
        self._add = AddButton(
            gettext("Add a\nplayer"),
            lambda: self.post_message(LineupChanged(self._lineup.with_another_seat())),
        )
        super().__init__(*self.cards, self._add)
        self._lineup, self._add.display = lineup, lineup.has_room

    def show(self, lineup: Lineup) -> None:
        self._lineup = lineup
        if len(self.cards) > len(lineup.players):
            spare = self.cards.pop()
            self.screen.set_focus(self.cards[-1].query_one(FaceButton))
            spare.disabled = True
            spare.remove()
        elif len(self.cards) < len(lineup.players):
            self.cards.append(PlayerCard(len(self.cards), lineup))
            self.mount(self.cards[-1], before=self._add)
            if self._add.has_focus:
                self.call_after_refresh(self.cards[-1].name_input.focus)
        self._add.display = lineup.has_room


class AbsentPeople(Horizontal, Field):
    """A button for each remembered person who has no seat, or as many as fit in `columns`."""

    DEFAULT_CSS = """
    AbsentPeople { width: 1fr; height: 1; }
    AbsentPeople > FlatButton { width: auto; margin-right: 1; }
    """
    app = getters.app(Services)
    note = gettext("They have played before. A click seats them, with their face and helps.")

    def __init__(self, lineup: Lineup, seat: int | None, columns: int) -> None:
        super().__init__()
        self._lineup, self._seat, self._columns = lineup, seat, columns
        self._people: dict[Button, Person] = {}

    def compose(self) -> ComposeResult:
        self._people, absent, room = {}, self._lineup.absent, self._columns
        for person in absent:
            name = f" {name_of(person.player, 0, _NAME_COLUMNS)} "
            room -= cell_len(name) + 2
            if room < (0 if person is absent[-1] else cell_len(_MORE) + 3):
                yield FlatButton(_MORE, f"list_people({self._seat})")
                return
            shades = PLAYERS.get(person.player.colour, PLAYERS["silver"])
            button = FlatButton("", "")
            button.action, button.styles.width = None, cell_len(name) + 1
            button.label = Text.assemble("+", (name, style(ink_on(shades.bright), shades.bright)))
            self._people[button] = person
            yield button

    def show(self, lineup: Lineup) -> None:
        old, self._lineup = self._lineup, lineup
        if old.absent != lineup.absent:
            self.refresh(recompose=True)

    def on_button_pressed(self, event: Button.Pressed) -> None:
        # The second half of a double click would seat whoever has moved under the pointer.
        if (person := self._people.get(event.button)) and self.app.guard.deliberate:
            self.screen.set_focus(self.screen.query(FaceButton)[self._seat or 0])
            self.post_message(LineupChanged(self._lineup.seating(person, self._seat)))
