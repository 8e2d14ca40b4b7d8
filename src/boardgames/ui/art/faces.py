"""The players' faces."""

from enum import Enum
from typing import NamedTuple

from boardgames.games.players import FACES, Player
from boardgames.games.setup import Setup
from boardgames.ui.art.canvas import Canvas, Sprite
from boardgames.ui.art.palette import BLACK, PLAYERS, Shades

FACE_WIDTH, FACE_HEIGHT = 7, 3
_INKS = {"x": 160, "m": 252, "e": 240, "p": 218}
_DARKEST_HAIR = 233
# Sixteen colours have no brown. Left alone these would be red or black; dull yellow is nearer.
_BROWNS, _DULL_YELLOW = (180, 137, 94, 215, 130), 142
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
_JAW = " .ffffffffffff. .ffffffffffff. .ffffffffffff. ..ffffffffff.."
_SHOULDERS = Sprite("...PPPPPPPPPPPP... .PPPPPPPPPPPPPPPP.")
# Each face's art, its skin, and the top of its head in letters.
_FACES = {
    "light": (_PERSON, 223, ",,,,,"),
    "tan": (_PERSON, 180, ",,,,,"),
    "brown": (_PERSON, 137, ",,,,,"),
    "dark": (_PERSON, 94, ",,,,,"),
    "cat": (Sprite(".ff........ff. .ffff....ffff." + _JAW), 215, "/\\_/\\"),
    "bear": (Sprite("ffff......ffff ffffffffffffff" + _JAW), 130, "()_()"),
    "rabbit": (Sprite("..ffpf..fpff.. ..ffpf..fpff.." + _JAW), 255, "(\\_/)"),
    "frog": (Sprite("...fff..fff... ..ffffffffff.." + _JAW), 113, "@___@"),
}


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
    face: str = FACES[0]


def skin_of(face: str | None, canvas: Canvas) -> int:
    _, skin, _ = _FACES[face or FACES[0]]
    return _DULL_YELLOW if canvas.graphics.colours == 16 and skin in _BROWNS else skin


def paint_face(canvas: Canvas, x: int, y: int, who: Who) -> None:
    (sprite, _, crown), (eyes, mouth) = _FACES[who.face], who.mood.value
    skin = skin_of(who.face, canvas)
    hair = _DARKEST_HAIR if who.colour.dark == skin else who.colour.dark
    inks = _INKS | {"D": hair, "f": skin}
    canvas.draw(x, y, _ROBOT if who.is_computer else sprite, inks)
    if canvas.graphics.pictures:
        skin = inks["m" if who.is_computer else "f"]
        canvas.text(x + 2, y + 1, eyes, BLACK, skin)
        canvas.text(x + 2, y + 2, mouth, BLACK, skin)
    else:
        lips = {"╰─╯": "\\_/", "╭─╮": "/-\\"}.get(mouth, mouth)
        face = f"__|__\n[{eyes}]\n[{lips}]" if who.is_computer else f"{crown}\n({eyes})\n {lips} "
        canvas.write(x, y, FACE_WIDTH, FACE_HEIGHT, face)


def paint_bust(canvas: Canvas, who: Who, bottom: int | None = None) -> None:
    """The face on shoulders in the player's colour, which stand on the row above `bottom`."""
    x, y = (canvas.width - FACE_WIDTH + 1) // 2, (bottom or canvas.height) - 1
    paint_face(canvas, x, y - FACE_HEIGHT, who)
    canvas.draw(x - 1, y, _SHOULDERS._replace(tint="P"), {"P": who.colour.bright})


def who_is(player: Player, name: str = "") -> Who:
    return Who(name, PLAYERS[player.colour], bool(player.bot), face=player.face or FACES[0])


def cast_of(setup: Setup) -> tuple[Who, ...]:
    return tuple(map(who_is, setup.players, setup.names))
