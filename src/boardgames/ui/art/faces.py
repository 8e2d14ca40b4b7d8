"""The players' faces."""

from enum import Enum
from typing import NamedTuple

from boardgames.games.players import COLOURS, FACES, Player
from boardgames.games.setup import Setup
from boardgames.ui.art.canvas import Canvas
from boardgames.ui.art.palette import PLAYERS, Shades
from boardgames.ui.art.sheets import Sheet, Sprite

PEOPLE = Sheet("people")
HEAD_SIZES = 6, 10, 16


class Mood(Enum):
    """An expression on a face.

    Each value is how its sprites' names end, and its eyes and mouth where there are no pictures.
    """

    CALM = "", "o o", "\\_/"
    THINKING = "", "o .", " - "
    GLAD = "-happy", "^ ^", "\\_/"
    SORRY = "-sad", "o o", "/-\\"
    ASLEEP = "-sleepy", "- -", " - "


class Who(NamedTuple):
    """All that is needed to draw a player."""

    name: str
    colour: Shades
    is_computer: bool = False
    mood: Mood = Mood.CALM
    face: str = FACES[0]


def skin(who: Who) -> int:
    return PEOPLE.inks[PEOPLE.table("skins")["robot" if who.is_computer else who.face]]


def in_colours_of(who: Who, name: str) -> Sprite:
    """A sprite of the `people` sheet, such as `body-16`, in this player's colour and skin."""
    return PEOPLE.sprite(name, P=who.colour.bright, p=who.colour.dark, S=skin(who))


def head(who: Who, room: int) -> Sprite:
    """The biggest head that is no more than `room` pixels square, or else the smallest."""
    size = max((size for size in HEAD_SIZES if size <= room), default=HEAD_SIZES[0])
    face = "robot" if who.is_computer else who.face
    suffix, eyes, mouth = who.mood.value
    lines = f"[{eyes}]\n[{mouth}]" if who.is_computer else f"({eyes})\n {mouth} "
    top = PEOPLE.table("tops")[face]
    return in_colours_of(who, f"{face}-{size}{suffix}")._replace(letters=f"{top}\n{lines}")


def paint_head(canvas: Canvas, x: int, y: int, who: Who, room: int) -> None:
    """Centre the head in a square of `room` pixels."""
    sprite = head(who, room)
    canvas.put_centred(x, y + (room - sprite.height) // 2, room, sprite)


def who_is(player: Player, name: str = "") -> Who:
    # Somebody who has not yet had a seat may have no colour.
    colour = PLAYERS[player.colour or COLOURS[0]]
    return Who(name, colour, bool(player.bot), face=player.face or FACES[0])


def cast_of(setup: Setup) -> tuple[Who, ...]:
    return tuple(map(who_is, setup.players, setup.names))
