"""A card for each player."""

from collections.abc import Iterable
from functools import partial
from typing import NamedTuple

from rich.cells import cell_len
from textual import events, on
from textual.app import ComposeResult
from textual.color import Color
from textual.containers import Grid, Horizontal, Vertical
from textual.message import Message
from textual.widget import Widget
from textual.widgets import Label

from boardgames.games.lineup import Lineup
from boardgames.games.players import Player, level_name, shown_name
from boardgames.ui.art.canvas import Canvas
from boardgames.ui.art.faces import head, in_colours_of, who_is
from boardgames.ui.art.palette import PLAYERS, RED, ink_on, readable, rgb
from boardgames.ui.art.sheets import ICONS
from boardgames.ui.widgets import questions
from boardgames.ui.widgets.buttons import GOLD, SCENERY, SLATE, PaintedButton, paint_rounded
from boardgames.ui.widgets.controls import NameInput
from boardgames.ui.widgets.questions import ChoiceField, Field, LineupChanged
from boardgames.words import gettext

_FAINT = 60
_NAME_NOTE = gettext("Type a name. If you have played before, you get your face, colour and helps.")


class Sitter(NamedTuple):
    """What the picture on a seat's card shows."""

    player: Player
    seat: int
    is_little_child: bool


def paint_card(canvas: Canvas, paper: int, has_focus: bool = False) -> None:
    """A card's ground. It is rounded at the top only, because a name goes beneath it."""
    if not canvas.graphics.pictures:
        canvas.fill(0, 0, canvas.width, canvas.height, GOLD if has_focus else SLATE)
        return
    height = 2 * canvas.height + 1
    paint_rounded(canvas, 0, 0, canvas.width, height, ink_on(canvas.paper) if has_focus else paper)
    if has_focus:
        # White would hardly show against a pale card, so a dark line runs inside it.
        paint_rounded(canvas, 1, 1, canvas.width - 2, height, SLATE)


def paint_sitter(canvas: Canvas, player: Player, has_focus: bool = False) -> None:
    """A player on a card of their colour, from head to foot if there is room."""
    who, height = who_is(player), 2 * canvas.height
    paint_card(canvas, SCENERY.table("cards")[player.colour], has_focus)
    face = head(who, min(height, canvas.width))
    body = in_colours_of(who, f"body-{max(10, face.height)}")
    if face.height + body.height < height:
        height -= body.height
        canvas.put_centred(0, height, canvas.width, body)
        if face.height > 10 and canvas.width >= 24:
            canvas.put_centred(0, height - 8, canvas.width, in_colours_of(who, "arms-up-16"))
    canvas.put_centred(0, height - face.height, canvas.width, face)


class FaceButton(PaintedButton[Sitter]):
    note = gettext("Click a face for its looks and its helps, or to free its seat.")

    def paint(self, canvas: Canvas, value: Sitter) -> None:
        paint_sitter(canvas, value.player, self.has_focus)
        if value.is_little_child:
            canvas.text(canvas.width - 2, 0, "♥", readable(RED, canvas.paper_at(2, 1)))


class EmptySeat(PaintedButton[bool]):
    """The outline of a card. Its value says whether it is the next to be filled."""

    IS_REPEATABLE = True
    note = gettext("One more seat, for a person or a computer.")

    def paint(self, canvas: Canvas, value: bool) -> None:
        width, rows = self.size
        if value:
            self.paint_slab(canvas)
            canvas.put_centred(0, rows - 4, width, ICONS.sprite("plus"))
            canvas.write(0, rows - 2, width, 1, gettext("Add a seat"))
        else:
            paint_rounded(canvas, 0, 0, width, 2 * rows, _FAINT)
            paint_rounded(canvas, 1, 1, width - 2, 2 * rows - 2, canvas.paper)


class PlayerCard(Vertical, Field):
    """One seat: its face, its name and a tag. In a game that has begun, also who holds it."""

    DEFAULT_CSS = """
    PlayerCard > FaceButton { height: 1fr; }
    PlayerCard > Horizontal { height: 1; }
    PlayerCard NameInput.-textual-compact { width: 1fr; text-style: bold; }
    PlayerCard NameInput > .input--selection { background: #ffffff; color: #000000; }
    PlayerCard .tag { display: none; }
    """

    class FacePressed(Message):
        def __init__(self, seat: int) -> None:
            super().__init__()
            self.seat = seat

    def __init__(self, seat: int, lineup: Lineup, face: type[FaceButton]) -> None:
        super().__init__()
        self.seat, self.name_input = seat, NameInput()
        self.name_input.note = _NAME_NOTE
        sitter = Sitter(lineup.players[seat], seat, lineup.is_little_child(seat))
        self.face = face(sitter, lambda: self.post_message(self.FacePressed(seat)))
        self._tag = Label(classes="tag")
        # Each key renames the seat as it was before the typing began. Otherwise typing Alice
        # would seat Al on the way, and leave Al's colour behind.
        self._lineup = self._before_typing = lineup
        self._typed: Lineup | None = None

    def compose(self) -> ComposeResult:
        yield from (self.face, Horizontal(self.name_input, self._tag))
        if self._lineup.is_under_way:
            yield ChoiceField(partial(questions.holder, self.seat), self._lineup)

    def on_mount(self) -> None:
        self.show(self._lineup)

    def show(self, lineup: Lineup) -> None:
        self._lineup, player = lineup, lineup.players[self.seat]
        self.face.value = Sitter(player, self.seat, lineup.is_little_child(self.seat))
        paper, styles = PLAYERS[player.colour].bright, self.name_input.styles
        styles.background, styles.color = Color(*rgb(paper)), Color(*rgb(ink_on(paper)))
        self._tag.update(_tag_of(lineup, self.seat))
        if lineup is not self._typed:
            self._before_typing = lineup
            self.name_input.show_name(shown_name(player.name))
        self.call_after_refresh(self._centre_name)

    @on(events.Resize)
    def _centre_name(self) -> None:
        """An Input cannot centre its text, so padding does it."""
        spare = self.name_input.outer_size.width - cell_len(self.name_input.value)
        self.name_input.styles.padding = 0, 0, 0, max(0, spare // 2)

    def on_input_changed(self) -> None:
        if (name := self.name_input.typed) != shown_name(self._lineup.players[self.seat].name):
            before = self._before_typing
            is_as_before = name == shown_name(before.players[self.seat].name)
            self._typed = before if is_as_before else before.renamed(self.seat, name)
            self.post_message(LineupChanged(self._typed))

    def on_descendant_blur(self) -> None:
        self._before_typing = self._lineup


def _tag_of(lineup: Lineup, seat: int) -> str:
    """A computer's level, or those of a person's helps that come in several sizes."""
    if level := lineup.players[seat].bot:
        words = [level_name(level)]
    else:
        helps = ((each, lineup.values[each.key][seat]) for each in lineup.helps if each.few)
        words = [each.choices[value] for each, value in helps if value != each.default[seat]]
    return "".join(f" {each} " for each in words)


class PlayerCards(Grid, Field):
    """A card for each seat that is taken, and an outline for each that could be."""

    DEFAULT_CSS = """
    PlayerCards { grid-size: 4; grid-gutter: 1 1; }
    PlayerCards > PaintedButton { height: 100%; }
    """
    FACE = FaceButton

    def __init__(self, lineup: Lineup) -> None:
        super().__init__()
        self._lineup = lineup
        self.cards = [PlayerCard(seat, lineup, self.FACE) for seat in range(len(lineup.players))]
        self._empty = [EmptySeat(False, self._add) for _ in lineup.seats[1:]]
        self._show_empty_seats()

    def compose(self) -> Iterable[Widget]:
        return [*self.cards, *self._empty]

    def _add(self) -> None:
        self.post_message(LineupChanged(self._lineup.with_another_seat()))

    def _show_empty_seats(self) -> None:
        for index, seat in enumerate(self._empty):
            seat.display = len(self.cards) + index < self._lineup.seats[-1]
            seat.value = seat.can_focus = index == 0

    def show(self, lineup: Lineup) -> None:
        self._lineup = lineup
        if len(self.cards) > len(lineup.players):
            spare = self.cards.pop()
            self.screen.set_focus(self.cards[-1].face)
            spare.disabled = True
            spare.remove()
        elif len(self.cards) < len(lineup.players):
            self.cards.append(PlayerCard(len(self.cards), lineup, self.FACE))
            self.mount(self.cards[-1], before=self._empty[0])
            if self._empty[0].has_focus:
                self.call_after_refresh(self.cards[-1].name_input.focus)
        self._show_empty_seats()
