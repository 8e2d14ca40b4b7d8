"""The dialog behind a card's face: how one player looks, and who else it could be."""

from collections.abc import Callable
from functools import partial

from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.widgets import Label

from boardgames.games import questions
from boardgames.games.lineup import Lineup
from boardgames.games.players import COLOURS, FACES, name_of, person_key
from boardgames.ui.art.canvas import Canvas
from boardgames.ui.art.faces import Who, paint_bust, who_is
from boardgames.ui.art.palette import WHITE
from boardgames.ui.pages.base import Dialog
from boardgames.ui.pages.dialogs import ChoiceDialog, confirmation
from boardgames.ui.widgets.buttons import BigButton, FlatButton
from boardgames.ui.widgets.fields import Field, LineupChanged, LineupForm, TickField


class LookTile(BigButton[tuple[Who, bool]], Field):
    """The player as they would be with another face or colour, and whether they are so now."""

    def __init__(
        self, word: str, seat: int, lineup: Lineup, change: Callable[[Lineup], Lineup]
    ) -> None:
        super().__init__((who_is(lineup.players[seat]), False), self._choose)
        self._word, self._seat, self._change = word, seat, change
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
        canvas.centre(0, row, canvas.width, self._word.capitalize())


class PlayerDialog(Dialog[Lineup]):
    DEFAULT_CSS = """
    PlayerDialog .looks { height: 5; margin-bottom: 1; }
    PlayerDialog LookTile { width: 9; height: 5; }
    PlayerDialog TickField { background: $background; }
    """
    AUTO_FOCUS = ".go"

    def __init__(self, lineup: Lineup, seat: int) -> None:
        super().__init__()
        self._form, self._seat = LineupForm(lineup, "dialog form"), seat

    def compose(self) -> ComposeResult:
        lineup, seat = self._form.lineup, self._seat
        player, name = lineup.players[seat], lineup.names[seat]
        with self._form:
            yield Label(Text(f"How does {name} look?"), classes="question")
            if not player.bot:
                with Horizontal(classes="looks"):
                    for face in FACES:
                        change = partial(Lineup.with_player, seat=seat, face=face)
                        yield LookTile(face, seat, lineup, change)
            with Horizontal(classes="looks"):
                for colour in COLOURS:
                    change = partial(Lineup.recoloured, seat=seat, colour=colour)
                    yield LookTile(colour, seat, lineup, change)
            if lineup.is_under_way:
                yield TickField(partial(questions.hints, seat), lineup, "Hints")
            with Horizontal(classes="buttons"):
                yield FlatButton("Done", "close", "go")
                if lineup.absent:
                    yield FlatButton("Somebody else", "list_people")
                if person_key(player) and not lineup.is_under_way:
                    yield FlatButton("Forget this person", "forget")

    def action_list_people(self) -> None:
        self.app.push_screen(people_list(self._form.lineup, self._seat), self._close_with)

    def action_forget(self) -> None:
        lineup, seat = self._form.lineup, self._seat
        question = f"Forget {lineup.names[seat]}'s face, colour and helps? Games and scores stay."
        self.app.push_screen(
            confirmation(question, "Yes, forget"),
            lambda agreed: self._close_with(lineup.forgetting(seat) if agreed else None),
        )

    def _close_with(self, lineup: Lineup | None) -> None:
        if lineup:
            self.dismiss(lineup)

    def action_close(self) -> None:
        self.dismiss(self._form.lineup)


def people_list(lineup: Lineup, seat: int | None) -> ChoiceDialog[Lineup]:
    answers = [(name_of(each.player, 0), lineup.seating(each, seat)) for each in lineup.absent]
    return ChoiceDialog("Who plays?", answers)
