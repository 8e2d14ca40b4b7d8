"""The players' faces."""

from enum import Enum
from typing import NamedTuple

from boardgames.games.setup import Setup
from boardgames.ui.art.canvas import Canvas, Sprite
from boardgames.ui.art.palette import BLACK, PLAYERS, Shades

FACE_WIDTH, FACE_HEIGHT = 7, 3
_INKS = {"x": 160, "f": 223, "m": 252, "e": 240}
_PERSON = Sprite("""
    ...DDDDDDDD...
    .DDDDDDDDDDDD.
    DDffffffffffDD
    DDffffffffffDD
    ..ffffffffff..
    ..ffffffffff..""")
_ROBOT = Sprite("""
    ......xx......
    ......ee......
    eemmmmmmmmmmee
    eemmmmmmmmmmee
    ..mmmmmmmmmm..
    ..mmmmmmmmmm..""")


class Mood(Enum):
    """Each value is the eyes and the mouth."""

    CALM = "● ●", "╰─╯"
    THINKING = "● •", " ─ "
    GLAD = "^ ^", "╰─╯"
    SORRY = "● ●", "╭─╮"


class Who(NamedTuple):
    name: str
    colour: Shades
    is_computer: bool = False
    mood: Mood = Mood.CALM


def paint_face(canvas: Canvas, x: int, y: int, who: Who) -> None:
    inks, (eyes, mouth) = _INKS | {"D": who.colour.dark}, who.mood.value
    canvas.draw(x, y, _ROBOT if who.is_computer else _PERSON, inks)
    if canvas.graphics.pictures:
        skin = inks["m" if who.is_computer else "f"]
        canvas.text(x + 2, y + 1, eyes, BLACK, skin)
        canvas.text(x + 2, y + 2, mouth, BLACK, skin)
    else:
        lips = {"╰─╯": "\\_/", "╭─╮": "/-\\"}.get(mouth, mouth)
        face = f"__|__\n[{eyes}]\n[{lips}]" if who.is_computer else f",,,,,\n({eyes})\n {lips} "
        canvas.write(x, y, FACE_WIDTH, FACE_HEIGHT, face)


def cast_of(setup: Setup) -> tuple[Who, ...]:
    pairs = zip(setup.names, setup.players, strict=True)
    return tuple(Who(name, PLAYERS[each.colour], bool(each.bot)) for name, each in pairs)
