"""The form rows that say who sits where."""

from collections.abc import Sequence

from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.containers import VerticalGroup
from textual.message import Message
from textual.widgets import Checkbox, Input, Select

from boardgames.games.players import COMPUTER, Player, default_name, handed_over
from boardgames.ui.art.canvas import style
from boardgames.ui.art.palette import BLACK, PLAYERS
from boardgames.ui.widgets.controls import Choice, NameInput, Row, Tick

_PERSON = ""
_NOTE = "A name; a person or a computer; a colour; and whether this seat may ask for hints."


class Seat(Row):
    DEFAULT_CSS = """
    Seat > Label.label { width: 8; }
    Seat > .name { width: 22; margin-right: 1; }
    Seat > .holder { width: 20; }
    Seat > .colour { width: 11; }
    """

    def __init__(self, seat: int, player: Player, levels: Sequence[str]) -> None:
        holders = {_PERSON: "Person"} | {level: f"Computer: {level}" for level in levels}
        colours = {
            name: Text.assemble((f" {name} ", style(BLACK, shades.bright)))
            for name, shades in PLAYERS.items()
        }
        self.name_input = NameInput(player.name, classes="name")
        self.holder = Choice(holders, player.bot or _PERSON, "holder")
        self.colour = Choice(colours, player.colour, "colour")
        self.hints = Tick("Hints", player.hints)
        controls = self.name_input, self.holder, self.colour, self.hints
        super().__init__(f"Seat {seat + 1}", *controls, note=_NOTE)
        self.seat, self.player = seat, player

    def on_descendant_focus(self) -> None:
        self._select_a_name_that_nobody_chose()

    def on_click(self, event: events.Click) -> None:
        if event.widget is self.name_input and self.name_input.selection.is_empty:
            self._select_a_name_that_nobody_chose()

    def _select_a_name_that_nobody_chose(self) -> None:
        """Nobody wants to add to a name like Player 1, so typing replaces it."""
        if self.name_input.value in (default_name(self.seat), COMPUTER):
            self.name_input.select_all()


class Seats(VerticalGroup):
    class Changed(Message):
        pass

    def __init__(self, players: Sequence[Player], levels: Sequence[str]) -> None:
        super().__init__()
        self._levels = levels
        self._rows = [Seat(seat, player, levels) for seat, player in enumerate(players)]

    def compose(self) -> ComposeResult:
        yield from self._rows

    @property
    def players(self) -> tuple[Player, ...]:
        return tuple(row.player for row in self._rows)

    async def seat(self, players: Sequence[Player]) -> None:
        self._rows = [Seat(seat, player, self._levels) for seat, player in enumerate(players)]
        await self.recompose()

    def on_input_changed(self, event: Input.Changed) -> None:
        self._read(event)

    def on_checkbox_changed(self, event: Checkbox.Changed) -> None:
        self._read(event)

    def on_select_changed(self, event: Select.Changed) -> None:
        self._read(event)

    def _read(self, event: Message) -> None:
        event.stop()
        row = event.control.parent if event.control else None
        if not isinstance(row, Seat) or row not in self._rows:
            return
        player = row.player._replace(name=row.name_input.typed, hints=row.hints.value)
        if (level := row.holder.selection) is not None and (level or None) != player.bot:
            player = handed_over(player, row.seat, level or None)
            row.name_input.value = player.name
        if (colour := row.colour.selection) and colour != player.colour:
            for other in self._rows:
                if other.player.colour == colour:
                    other.player = other.player._replace(colour=player.colour)
                    other.colour.value = player.colour
            player = player._replace(colour=colour)
        if player != row.player:
            row.player = player
            self.post_message(self.Changed())
