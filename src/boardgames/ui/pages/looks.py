"""Changing who has a seat, and how they look."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from textual.app import ComposeResult
from textual.containers import Grid, Horizontal, Vertical
from textual.widget import Widget
from textual.widgets import Label

from boardgames.games.lineup import Lineup
from boardgames.games.players import COLOURS, FACES, Person, Player, name_of, person_key
from boardgames.storage import people
from boardgames.text import shortened
from boardgames.ui.art.canvas import Canvas
from boardgames.ui.art.faces import head, who_is
from boardgames.ui.art.palette import PLAYERS
from boardgames.ui.pages.base import Dialog, FramedPage
from boardgames.ui.pages.dialogs import ChoiceDialog, confirm
from boardgames.ui.widgets import questions
from boardgames.ui.widgets.buttons import GOLD, SLATE, TOOL_BLUE, IconButton, paint_plate
from boardgames.ui.widgets.controls import Question
from boardgames.ui.widgets.frame import ButtonRow, DoneButton, KeyBar, TopBar
from boardgames.ui.widgets.questions import Ask, DialField, Draft, Field, TickField
from boardgames.ui.widgets.seats import FaceButton, PlayerCard, paint_sitter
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


class LookButton(Field):
    """One face or colour for a seat. It shows the player as they would be with it."""

    def __init__(self, draft: Draft, seat: int, look: str) -> None:
        super().__init__(draft, self._choose)
        self._seat, self._look = seat, look

    def show(self, lineup: Lineup) -> None:
        super().show(lineup)
        self.display = self._look in COLOURS or not lineup.players[self._seat].bot

    def _choose(self) -> None:
        if self._look in COLOURS:
            self.draft.lineup = self.draft.lineup.recoloured(self._seat, self._look)
        else:
            self.draft.lineup = self.draft.lineup.with_player(self._seat, face=self._look)

    def paint(self, canvas: Canvas, value: Lineup) -> None:
        player, width, height = value.players[self._seat], canvas.width, canvas.height
        is_chosen = self._look in (player.colour, who_is(player).face)
        words = f"► {_LOOKS[self._look]} ◄" if is_chosen else _LOOKS[self._look]
        if self._look in COLOURS:
            self.paint_slab(
                canvas, PLAYERS[self._look].bright if canvas.graphics.colours else SLATE
            )
            canvas.write(0, 0, width, height, words)
            return
        self.paint_slab(canvas, TOOL_BLUE if is_chosen else SLATE)
        face = head(who_is(player)._replace(face=self._look), 2 * height - 2)
        canvas.put_centred(0, 2 * height - 2 - face.height, width, face)
        paint_plate(canvas, self.size.region, words)


class Mirror(FaceButton):
    """One player, as they look now."""

    def allow_focus(self) -> bool:
        return False

    def paint(self, canvas: Canvas, value: Lineup) -> None:
        player, row = value.players[self.seat], canvas.height - 1
        card = Canvas(canvas.width, row, canvas.paper, canvas.graphics)
        paint_sitter(card, player)
        canvas.paste(0, 0, card)
        canvas.fill(0, row, canvas.width, 1, PLAYERS[player.colour].bright)
        canvas.write(0, row, canvas.width, 1, value.names[self.seat])


class ChoiceField(DialField):
    """One row that shows an answer, and opens the list of all of them under a `heading`."""

    DEFAULT_CSS = "ChoiceField { height: 1; }"
    IS_REPEATABLE = False

    def __init__(self, draft: Draft, ask: Ask, heading: str) -> None:
        super().__init__(draft, ask)
        self._heading = heading

    def turn(self) -> None:
        assert self.value
        words, chosen = self.value.words, self.value.chosen
        answers = [(said, answer) for answer, said in words.items()]
        dialog = ChoiceDialog(self._heading, answers, list(words).index(chosen))
        self.app.push_screen(dialog, self.answer)

    def answer(self, answer: object) -> None:
        if self.value and answer not in (None, self.value.chosen):
            super().answer(answer)
            if answer == questions.LITTLE_CHILD:
                self.app.turn_on_voice()

    def paint(self, canvas: Canvas, value: Question[Lineup]) -> None:
        canvas.fill(0, 0, canvas.width, 1, GOLD if self.has_focus else SLATE)
        canvas.text(0, 0, shortened(value.words[value.chosen], canvas.width - 2))
        canvas.text(canvas.width - 1, 0, "▼")


def _holder_field(draft: Draft, seat: int) -> ChoiceField:
    return ChoiceField(draft, partial(questions.holder, seat), gettext("Who plays?"))


class LooksScreen(FramedPage[bool]):
    """How one player looks, and who else could have the seat. True asks for a new name."""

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

    def __init__(self, draft: Draft, seat: int) -> None:
        super().__init__()
        # Its fields must not see the seat taken away, so they have a draft of their own.
        self._outer, self._draft, self._seat = draft, Draft(draft.lineup), seat

    def compose(self) -> ComposeResult:
        draft, seat = self._draft, self._seat
        yield TopBar(gettext("Who sits here, and how do they look?"))
        with Vertical(classes="body"):
            with Horizontal(id="looks"):
                yield Vertical(Mirror(draft, seat), *self._fields(), id="mirror")
                yield Grid(*(LookButton(draft, seat, face) for face in FACES))
            yield ButtonRow(*(LookButton(draft, seat, colour) for colour in COLOURS))
            yield ButtonRow(*self._buttons(), DoneButton())
        yield KeyBar()

    def _fields(self) -> Iterator[Widget]:
        draft, seat = self._draft, self._seat
        if draft.lineup.is_under_way:
            yield TickField(draft, partial(questions.hints, seat), gettext("Hints"))
            return
        yield _holder_field(draft, seat)
        for option in (each for each in draft.lineup.helps if each.few):
            yield ChoiceField(draft, partial(questions.value_of, option, seat), option.label)

    def _buttons(self) -> Iterator[IconButton]:
        if self._draft.lineup.is_under_way:
            return
        if self._draft.lineup.absent:
            yield IconButton(gettext("Somebody else"), None, "list_people")
        yield IconButton(gettext("Free this seat"), None, "free_seat")
        yield IconButton(gettext("Rename"), None, "dismiss(True)", classes="named")
        yield IconButton(gettext("Forget this person"), None, "forget", classes="named")

    def on_mount(self) -> None:
        self.watch(self._draft, "lineup", self._pass_on)

    def _pass_on(self, lineup: Lineup) -> None:
        """Each change goes to the page beneath at once, so that quitting loses none."""
        self._outer.lineup = lineup
        self.query(".named").set(display=bool(person_key(lineup.players[self._seat])))

    def action_list_people(self) -> None:
        lineup = self._draft.lineup
        self.ask(people_list(lineup), lambda who: self._close_with(lineup.seating(who, self._seat)))

    def action_free_seat(self) -> None:
        self._close_with(self._draft.lineup.freeing(self._seat))

    def action_forget(self) -> None:
        lineup, seat = self._draft.lineup, self._seat
        question = gettext(
            "Forget {name}'s face, colour and helps? Games and scores stay.",
            name=lineup.names[seat],
        )
        forget = partial(self._close_with, lineup.forgetting(seat))
        confirm(self, question, gettext("Yes, forget"), forget)

    def _close_with(self, lineup: Lineup) -> None:
        self._outer.lineup = lineup
        self.dismiss()


def people_list(lineup: Lineup) -> ChoiceDialog[Person]:
    answers = [(name_of(each.player, 0), each) for each in lineup.absent]
    return ChoiceDialog(gettext("Who plays?"), answers)


class SeatsDialog(Dialog[tuple[Player, ...]]):
    """The cards of a game that has begun. It is dismissed with the players."""

    DEFAULT_CSS = """
    SeatsDialog Grid { height: auto; grid-size: 4; grid-rows: 7; grid-gutter: 1 1; }
    SeatsDialog PlayerCard { height: 7; }
    SeatsDialog .question { margin: 0; }
    """
    # If the focus began on a name, a doubled @ would be typed into it.
    AUTO_FOCUS = "IconButton"

    def __init__(self, players: Sequence[Player], levels: Sequence[str]) -> None:
        super().__init__(gettext("Who plays? A seat's result goes to whoever holds it at the end."))
        seats = range(len(players), len(players) + 1)
        lineup = Lineup(tuple(players), tuple(levels), seats, is_under_way=True)
        self._draft = Draft(replace(lineup, people=tuple(people.members(self.app.settings))))
        self.add_class("-broad")

    def compose_answers(self) -> ComposeResult:
        with Grid():
            for seat in range(len(self._draft.lineup.players)):
                yield PlayerCard(FaceButton(self._draft, seat), _holder_field(self._draft, seat))
        yield Label(gettext("Click a face for its looks, and for hints."), classes="note")
        yield IconButton(gettext("Carry on"), "done", "close", classes="-next")

    def action_looks(self, seat: int) -> None:
        self.app.push_screen(LooksScreen(self._draft, seat))

    def on_input_submitted(self) -> None:
        self.action_close()

    def action_close(self) -> None:
        self.dismiss(self._draft.lineup.players)
