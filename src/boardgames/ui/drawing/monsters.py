"""The monster's parts, which all fit together, and its portrait.

In the art `#` is its colour, `+` a lighter and `-` a darker shade, `w` white, `k` black, `r` red
and `y` yellow. A body, arms and legs are drawn as their left half and mirrored.
"""

from functools import lru_cache

from boardgames.session.looks import Looks
from boardgames.ui.drawing.canvas import Area, Canvas, Pen
from boardgames.ui.drawing.palette import BLACK, RED, WHITE, YELLOW, mix
from boardgames.ui.drawing.shapes import Grid, Sprite, from_art, scaled, sprite

COLOURS = {
    "green": 0x3FB54A,
    "purple": 0xA455E0,
    "teal": 0x19B8AE,
    "red": 0xE5533D,
    "blue": 0x4A82F0,
    "brown": 0xB5793F,
}
HEAD_SIDE = 7
WIDTH, HEIGHT = 17, 16

_HEADS = {
    "horned": "y.....y y#####y #ww#ww# #wk#kw# ####### #wkwkw# .#####.",
    "bolted": ".kk-kk. .#####. .wk#kw. y#####y .#####. .#kkk#. .#####.",
    "cyclops": "...-... .#####. ##www## ##wkw## ####### #krrrk# .#w#w#.",
    "bat": "#.....# ##...## ####### #yk#ky# ####### .wkkkw. .w###w.",
    "skull": ".+++++. +++++++ +kk+kk+ +kr+rk+ +++k+++ .wkwkw. .+++++.",
    "snail": "ww...ww wk...kw .#...#. .#####. ####### #kkkkk# .##r##.",
}
# Five rows of five columns; the last column is the middle of the body.
_BODIES = {
    "furry": "-#-## ###+# -#+#+ ###+# -#-#-",
    "tubby": ".#### ##+++ #++++ #+++- .#+++",
    "bony": "+++++ .kkk+ .++++ .kkk+ .++++",
    "suited": "---wr ----r ----w ----y .----",
    "spotted": "##### #y##y ##### .#y## .####",
    "scaly": "#-#-# -#-++ #-#-- .#-++ .-#--",
}
# Nine rows of four columns, whose sixth row meets the shoulder.
_ARMS = {
    "claws": ".... w.w. w.w. ###. .##. .### ...# .... ....",
    "wings": "-... --.. -+-. -++- -+++ -++# -+-# -.-. -...",
    "tentacles": ".... .#.. #... #... .#.. ..## ...# .##. #...",
    "fists": ".... .... .... .... .... ..## .##. +++. +++.",
    "pincers": "r.r. r.r. rrr. .r.. .#.. .### .... .... ....",
    "waving": "+.+. +++. .+.. .#.. .##. ..## .... .... ....",
}
# Four rows of seven columns; the last column is the middle.
_LEGS = {
    "stompers": "...###. ...###. ..####. .w#w##.",
    "stilts": "....#.. ....-.. ....#.. ..yyy..",
    "slime": "...#### ..##+## .#####+ ##-##-#",
    "spider": "..----- .-..-.. -..-..- -..-..-",
    "boots": "....##. ....##. ...rrr. .rrrrr.",
    "wheels": "...---- ..www.. ..wkw.. ..www..",
}
_IN_LETTERS = {
    "horned": (r"\\___//", "( O O )", r" \VVV/ "),
    "bolted": (" _###_ ", "=|o o|=", " |_=_| "),
    "cyclops": ("  _!_  ", "( (O) )", r" \vvv/ "),
    "bat": ("/\\___/\\", "( * * )", r" \v-v/ "),
    "skull": (" .---. ", "( X X )", " |HHH| "),
    "snail": (" O   O ", r"  \_/  ", " (_U_) "),
    "furry": ("{vvv}",),
    "tubby": ("( . )",),
    "bony": ("|=+=|",),
    "suited": ("[ Y ]",),
    "spotted": ("(o o)",),
    "scaly": ("<###>",),
    "claws": ("E--", "--3"),
    "wings": ("/VV", "VV\\"),
    "tentacles": ("~~~", "~~~"),
    "fists": ("@==", "==@"),
    "pincers": (">--", "--<"),
    "waving": ("\\__", "__/"),
    "stompers": ("_|| ||_",),
    "stilts": ("_| |_",),
    "slime": ("~~~~~~~",),
    "spider": (r"//| |\\",),
    "boots": ("(_] [_)",),
    "wheels": ("(o)-(o)",),
}


def _inks(looks: Looks) -> dict[str, int]:
    colour = COLOURS[looks.colour]
    shades = {"#": colour, "+": mix(colour, WHITE, 0.55), "-": mix(colour, BLACK, 0.4)}
    return shades | {"w": WHITE, "k": BLACK, "r": RED, "y": YELLOW}


def head(looks: Looks) -> Grid:
    return from_art(_HEADS[looks.head].split(), _inks(looks))


@lru_cache(maxsize=16)
def portrait(looks: Looks, scale: int) -> Sprite:
    grid: Grid = [[None] * WIDTH for _ in range(HEIGHT)]
    for art, left, top in (
        (_ARMS[looks.arms], 0, 2),
        (_BODIES[looks.body], 4, 7),
        (_LEGS[looks.legs], 2, 12),
    ):
        for y, row in enumerate(from_art(art.split(), _inks(looks)), top):
            for x, pixel in enumerate(row, left):
                grid[y][x] = grid[y][-1 - x] = pixel
    for y, row in enumerate(head(looks)):
        grid[y][5 : 5 + HEAD_SIDE] = row
    return sprite(scaled(grid, scale))


def paint_portrait(canvas: Canvas, area: Area, looks: Looks) -> None:
    """The whole monster, as large as fits, in the middle of the area."""
    if canvas.look.art:
        scale = max(1, min(area.width // WIDTH, 2 * area.height // HEIGHT))
        x, y = area.x + (area.width - WIDTH * scale) // 2, 2 * area.row + area.height
        canvas.blit(x, y - HEIGHT * scale // 2, portrait(looks, scale))
        return
    trunk = _IN_LETTERS[looks.body][0].join(_IN_LETTERS[looks.arms])
    lines = (*_IN_LETTERS[looks.head], trunk, *_IN_LETTERS[looks.legs])
    canvas.block(area, lines, Pen(COLOURS[looks.colour], bold=True))
