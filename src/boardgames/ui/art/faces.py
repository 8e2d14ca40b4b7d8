"""The players' faces."""

from enum import Enum
from typing import NamedTuple

from boardgames.games.players import COLOURS, FACES, Player
from boardgames.games.setup import Setup
from boardgames.ui.art import stretched
from boardgames.ui.art.canvas import Canvas
from boardgames.ui.art.palette import BLACK, PLAYERS, Shades
from boardgames.ui.art.sheets import Sheet, Sprite

FACE_WIDTH, FACE_HEIGHT = 7, 3
_DARKEST_HAIR = 233
# Sixteen colours have no brown. Left alone these would be red or black; dull yellow is nearer.
_BROWNS, _DULL_YELLOW = (180, 137, 94, 215, 130), 142
_ART = stretched.Sheet("faces")
PEOPLE = Sheet("people")
HEAD_SIZES = 6, 10, 16


class Mood(Enum):
    """An expression on a face. Each value is the eyes and the mouth."""

    CALM = "● ●", "╰─╯"
    THINKING = "● •", " ─ "
    GLAD = "^ ^", "╰─╯"
    SORRY = "● ●", "╭─╮"
    ASLEEP = "- -", " ─ "


# Each mood's ending in the sheet's names, and its eyes and mouth where there are no pictures.
_EXPRESSIONS = {
    Mood.CALM: ("", "o o", "\\_/"),
    Mood.THINKING: ("", "o .", " - "),
    Mood.GLAD: ("-happy", "^ ^", "\\_/"),
    Mood.SORRY: ("-sad", "o o", "/-\\"),
    Mood.ASLEEP: ("-sleepy", "- -", " - "),
}


class Who(NamedTuple):
    """All that is needed to draw a player."""

    name: str
    colour: Shades
    is_computer: bool = False
    mood: Mood = Mood.CALM
    face: str = FACES[0]


def skin_of(face: str | None, canvas: Canvas) -> int:
    skin = _ART.variant("skins", face or FACES[0])["f"]
    return _DULL_YELLOW if canvas.graphics.colours == 16 and skin in _BROWNS else skin


def skin(who: Who) -> int:
    return PEOPLE.inks[PEOPLE.table("skins")["robot" if who.is_computer else who.face]]


def in_colours_of(who: Who, name: str) -> Sprite:
    """A sprite of the `people` sheet, such as `body-16`, in this player's colour and skin."""
    return PEOPLE.sprite(name, P=who.colour.bright, p=who.colour.dark, S=skin(who))


def head(who: Who, room: int) -> Sprite:
    """The biggest head that is no more than `room` pixels square, or else the smallest."""
    size = max((size for size in HEAD_SIZES if size <= room), default=HEAD_SIZES[0])
    face = "robot" if who.is_computer else who.face
    suffix, eyes, mouth = _EXPRESSIONS[who.mood]
    lines = f"[{eyes}]\n[{mouth}]" if who.is_computer else f"({eyes})\n {mouth} "
    top = PEOPLE.table("tops")[face]
    return in_colours_of(who, f"{face}-{size}{suffix}")._replace(letters=f"{top}\n{lines}")


def paint_head(canvas: Canvas, x: int, y: int, who: Who, room: int) -> None:
    """Centre the head in a square of `room` pixels."""
    sprite = head(who, room)
    canvas.put_centred(x, y + (room - sprite.height) // 2, room, sprite)


def paint_face(canvas: Canvas, x: int, y: int, who: Who) -> None:
    head = _ART["robot"] if who.is_computer else _ART.sprites.get(who.face, _ART["person"])
    eyes, mouth = who.mood.value
    if canvas.graphics.pictures:
        skin = skin_of(who.face, canvas)
        hair = _DARKEST_HAIR if who.colour.dark == skin else who.colour.dark
        canvas.draw(x, y, head, _ART.inks | {"D": hair, "f": skin})
        paper = _ART.inks["m"] if who.is_computer else skin
        canvas.text(x + 2, y + 1, eyes, BLACK, paper)
        canvas.text(x + 2, y + 2, mouth, BLACK, paper)
    else:
        lips = {"╰─╯": "\\_/", "╭─╮": "/-\\"}.get(mouth, mouth)
        face = f"[{eyes}]\n[{lips}]" if who.is_computer else f"({eyes})\n {lips} "
        canvas.write(x, y, FACE_WIDTH, FACE_HEIGHT, f"{head.letters}\n{face}")


def paint_bust(canvas: Canvas, who: Who, bottom: int | None = None) -> None:
    """The face on shoulders in the player's colour, which stand on the row above `bottom`."""
    x, y = (canvas.width - FACE_WIDTH + 1) // 2, (bottom or canvas.height) - 1
    paint_face(canvas, x, y - FACE_HEIGHT, who)
    canvas.draw(x - 1, y, _ART["shoulders"], {"P": who.colour.bright})


def who_is(player: Player, name: str = "") -> Who:
    # Somebody who has not yet had a seat may have no colour.
    colour = PLAYERS[player.colour or COLOURS[0]]
    return Who(name, colour, bool(player.bot), face=player.face or FACES[0])


def cast_of(setup: Setup) -> tuple[Who, ...]:
    return tuple(map(who_is, setup.players, setup.names))
