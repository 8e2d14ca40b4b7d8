"""The form rows that say who sits where."""

from functools import partial
from typing import Any

from boardgames.core.common import LEVELS, Level
from boardgames.session.players import COLOURS, COMPUTER, Player, default_name
from boardgames.ui.drawing.palette import PLAYERS
from boardgames.ui.form import Field, Row, choice

_HOLDERS: dict[Level | None, str] = {None: "Person"} | {
    each: f"Computer: {each}" for each in LEVELS
}


def seat_rows(players: list[Player]) -> list[Row]:
    """A row for each seat; changing it changes `players`."""
    return [_row(players, seat) for seat in range(len(players))]


def _row(players: list[Player], seat: int) -> Row:
    player = players[seat]

    def change(key: str, value: Any) -> None:
        players[seat] = player._replace(**{key: value})

    def hand_to(bot: Level | None) -> None:
        unnamed = player.name in (default_name(seat), COMPUTER)
        name = (COMPUTER if bot else default_name(seat)) if unnamed else player.name
        players[seat] = player._replace(name=name, bot=bot)

    taken = {other.colour for other in players} - {player.colour}
    colours = {
        colour: colour for colour in COLOURS if colour not in taken or len(players) == len(COLOURS)
    }

    def paint(colour: str) -> None:
        # With all seven colours in use, the only way to change is to swap.
        for index, other in enumerate(players):
            if other.colour == colour:
                players[index] = other._replace(colour=player.colour)
        change("colour", colour)

    hints = {True: "Hints", False: "No hints"}
    return Row(
        f"Seat {seat + 1}",
        [
            Field(player.name, edit=partial(change, "name"), note="Type a name.", width=19),
            choice(player.bot, _HOLDERS, hand_to, "Enter changes it: a person, or a computer.", 18),
            choice(player.colour, colours, paint, "Enter changes the colour.", 10)._replace(
                colour=PLAYERS[player.colour]
            ),
            choice(
                player.hints, hints, partial(change, "hints"), "May this seat ask for hints?", 12
            ),
        ],
    )
