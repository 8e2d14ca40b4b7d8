"""The table at set-up: a card for each player, and a bench for those who have no seat."""

from collections.abc import Callable
from functools import partial

from rich.cells import cell_len
from textual import events, on
from textual.app import ComposeResult
from textual.color import Color
from textual.containers import Grid, Horizontal, Vertical
from textual.widget import Widget

from boardgames.games.lineup import Lineup
from boardgames.games.players import Person, Player, level_name, name_of, shown_name
from boardgames.ui.art.canvas import Canvas
from boardgames.ui.art.faces import Who, head, in_colours_of, who_is
from boardgames.ui.art.palette import PLAYERS, WHITE, ink_on, rgb
from boardgames.ui.art.sheets import ICONS
from boardgames.ui.widgets.buttons import (
    GOLD,
    SCENERY,
    SLATE,
    ButtonFace,
    IconButton,
    paint_over_name,
    paint_rounded,
)
from boardgames.ui.widgets.controls import NameInput
from boardgames.ui.widgets.questions import Draft, Field
from boardgames.words import gettext

_FAINT, _TAG_INK = 60, 161
_NAME_NOTE = gettext("Type a name. If you have played before, you get your face, colour and helps.")
_FACE_NOTE = gettext("Click a face for its looks and its helps, or to free its seat.")
_EMPTY_NOTE = gettext("One more seat, for a person or a computer.")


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


class FaceButton(Field):
    """Whoever has a seat, or the outline of a free one. The first free one can be added.

    A face runs its page's action `looks`.
    """

    def __init__(self, draft: Draft, seat: int) -> None:
        super().__init__(draft, f"looks({seat})")
        self.seat = seat

    def show(self, lineup: Lineup) -> None:
        super().show(lineup)
        self.can_focus = self.seat <= len(lineup.players)
        self.note = _FACE_NOTE if self.seat < len(lineup.players) else _EMPTY_NOTE

    def action_press(self) -> None:
        if self.seat < len(self.draft.lineup.players):
            super().action_press()
            return
        self.draft.lineup = self.draft.lineup.with_another_seat()
        if self.has_focus:
            self.screen.focus_next()

    def paint(self, canvas: Canvas, value: Lineup) -> None:
        width, rows = canvas.width, canvas.height
        if self.seat < len(value.players):
            self.paint_player(canvas, value)
            if tag := _tag_of(value, self.seat):
                canvas.centre(0, rows - 1, width, f" {tag} ", _TAG_INK, WHITE)
        elif self.seat == len(value.players):
            self.paint_slab(canvas)
            canvas.put_centred(0, rows - 4, width, ICONS.sprite("plus"))
            canvas.write(0, rows - 2, width, 1, gettext("Add a seat"))
        else:
            paint_rounded(canvas, 0, 0, width, 2 * rows, _FAINT)
            paint_rounded(canvas, 1, 1, width - 2, 2 * rows - 2, canvas.paper)

    def paint_player(self, canvas: Canvas, lineup: Lineup) -> None:
        paint_sitter(canvas, lineup.players[self.seat], self.has_focus)


def _tag_of(lineup: Lineup, seat: int) -> str:
    """A computer's level, a person's helps that come in several sizes, or a child's heart."""
    if level := lineup.players[seat].bot:
        return level_name(level)
    helps = ((each, lineup.values[each.key][seat]) for each in lineup.helps if each.few)
    words = [each.choices[value] for each, value in helps if value != each.default[seat]]
    return " ".join(words) or "♥" * lineup.is_little_child(seat)


class PlayerCard(Vertical):
    """One seat: its face, a box for its name while it is taken, and anything `more`."""

    DEFAULT_CSS = """
    PlayerCard > FaceButton { height: 1fr; }
    PlayerCard NameInput.-textual-compact { width: 1fr; text-style: bold; }
    PlayerCard NameInput > .input--selection { background: #ffffff; color: #000000; }
    """

    def __init__(self, face: FaceButton, *more: Widget) -> None:
        self._draft, self._seat, self._input = face.draft, face.seat, NameInput()
        super().__init__(face, self._input, *more)
        self._input.note = _NAME_NOTE
        # Each key renames the seat as it was before the typing began. Otherwise typing Alice
        # would seat Al on the way, and leave Al's colour behind.
        self._before_typing = face.draft.lineup
        self._typed: Lineup | None = None

    def on_mount(self) -> None:
        self.watch(self._draft, "lineup", self._show)

    def _show(self, lineup: Lineup) -> None:
        self._input.display = self._seat < len(lineup.players)
        if self._input.display:
            player, styles = lineup.players[self._seat], self._input.styles
            paper = PLAYERS[player.colour].bright
            styles.background, styles.color = Color(*rgb(paper)), Color(*rgb(ink_on(paper)))
            if lineup is not self._typed:
                self._before_typing = lineup
                self._input.show_name(shown_name(player.name))
            self.call_after_refresh(self._centre_name)

    @on(events.Resize)
    def _centre_name(self) -> None:
        """An Input cannot centre its text, so padding does it."""
        spare = self._input.outer_size.width - cell_len(self._input.value)
        self._input.styles.padding = 0, 0, 0, max(0, spare // 2)

    def on_input_changed(self) -> None:
        name, seat, before = self._input.typed, self._seat, self._before_typing
        if self._input.display and name != shown_name(self._draft.lineup.players[seat].name):
            is_as_before = name == shown_name(before.players[seat].name)
            self._typed = before if is_as_before else before.renamed(seat, name)
            self._draft.lineup = self._typed

    def on_descendant_blur(self) -> None:
        """The seat's name may not be quite as it was typed: a second Sam is Sam 2."""
        self._typed = None
        self._show(self._draft.lineup)


class PlayerCards(Grid):
    """A card for each seat that the game can have."""

    DEFAULT_CSS = "PlayerCards { grid-size: 4; grid-gutter: 1 1; }"
    FACE = FaceButton

    def __init__(self, draft: Draft) -> None:
        super().__init__()
        self.draft = draft

    def compose(self) -> ComposeResult:
        for seat in range(self.draft.lineup.seats[-1]):
            yield PlayerCard(self.FACE(self.draft, seat))


# How many places there are for people, besides the two for a computer and a newcomer.
_MOST, _FEWEST, _PLACE_COLUMNS = 6, 4, 18
_ROBOT = Who("", PLAYERS["silver"], is_computer=True)


class BenchButton(IconButton):
    def paint(self, canvas: Canvas, value: ButtonFace) -> None:
        if self.has_focus:
            self.paint_slab(canvas)
        plate = GOLD if self.has_focus else SCENERY.inks["B"]
        paint_over_name(canvas, value.icon, value.label, plate)


class Bench(Horizontal):
    """The remembered people who have no seat. When one gets up, the others keep their places.

    Its last buttons run the page's actions `more_people`, `computer` and `new_person`. While
    nobody has a name, an `invitation` may take the room of the people.
    """

    DEFAULT_CSS = """
    Bench > IconButton { height: 100%; }
    Bench > .-next { width: 4fr; margin: 0 1; }
    """

    def __init__(
        self, draft: Draft, seat_person: Callable[[Person], object], invitation: IconButton | None
    ) -> None:
        self._places = [BenchButton("", None, partial(self._choose, n)) for n in range(_MOST)]
        self._more = BenchButton(gettext("More people"), "family", "more_people")
        computer = BenchButton(gettext("Computer"), _ROBOT, "computer")
        newcomer = BenchButton(gettext("New person"), "new-person", "new_person")
        self._invitation = invitation
        super().__init__(*filter(None, [invitation]), *self._places, self._more, computer, newcomer)
        self._draft, self._seat_person = draft, seat_person
        self._waiting: list[Person | None] = [None] * _MOST

    def on_mount(self) -> None:
        self.watch(self._draft, "lineup", self._show_people)

    @on(events.Resize)
    def _show_people(self) -> None:
        absent = {each.key: each for each in self._draft.lineup.absent}
        room = max(_FEWEST, min(_MOST, self.app.size.width // _PLACE_COLUMNS - 2))
        self._more.display = len(absent) > room
        room -= self._more.display
        if self._invitation:
            self._invitation.display = not self._draft.lineup.everybody()
            room = 0 if self._invitation.display else room
        staying = [each and absent.pop(each.key, None) for each in self._waiting[:room]]
        arrivals = iter(absent.values())
        self._waiting = [each or next(arrivals, None) for each in staying]
        self._waiting += [None] * (_MOST - room)
        for index, (place, person) in enumerate(zip(self._places, self._waiting, strict=True)):
            place.display = index < room
            place.can_focus = person is not None
            place.value = _face_of(person) if person else ButtonFace(None, "")

    def _choose(self, index: int) -> None:
        if person := self._waiting[index]:
            self._seat_person(person)


def _face_of(person: Person) -> ButtonFace:
    return ButtonFace(who_is(person.player), name_of(person.player, 0, 12))
