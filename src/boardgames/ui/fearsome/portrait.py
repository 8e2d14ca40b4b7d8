"""The monster's parts, which all fit together, and its portrait.

In the art `#` is its colour, `+` a lighter and `-` a darker shade, `w` white, `k` black, `r` red
and `y` yellow. A body, arms and legs are drawn as their left half and mirrored.
"""

from functools import lru_cache

from boardgames.games.fearsome.options import MonsterDesign
from boardgames.ui.art.canvas import Canvas, Sprite
from boardgames.ui.art.palette import BLACK, RED, WHITE, YELLOW
from boardgames.ui.widgets.picture import Picture

# The colour, its light and its shade.
COLOURS = {
    "green": (76, 156, 28),
    "purple": (135, 183, 54),
    "teal": (43, 123, 30),
    "red": (203, 217, 124),
    "blue": (69, 153, 26),
    "brown": (137, 223, 94),
}
WIDTH, HEIGHT = 17, 8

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


@lru_cache(maxsize=16)
def portrait(design: MonsterDesign) -> Sprite:
    grid = [["."] * WIDTH for _ in range(2 * HEIGHT)]
    for art, left, top in (
        (_ARMS[design.arms], 0, 2),
        (_BODIES[design.body], 4, 7),
        (_LEGS[design.legs], 2, 12),
    ):
        for y, row in enumerate(art.split(), top):
            for x, pixel in enumerate(row, left):
                grid[y][x] = grid[y][-1 - x] = pixel
    for y, row in enumerate(_HEADS[design.head].split()):
        grid[y][5 : 5 + len(row)] = row
    trunk = _IN_LETTERS[design.body][0].join(_IN_LETTERS[design.arms])
    letters = (*_IN_LETTERS[design.head], trunk, *_IN_LETTERS[design.legs])
    return Sprite(" ".join("".join(2 * each for each in row) for row in grid), "\n".join(letters))


def paint_portrait(canvas: Canvas, x: int, y: int, design: MonsterDesign, scale: int = 1) -> None:
    inks = dict(zip("#+-wkry", (*COLOURS[design.colour], WHITE, BLACK, RED, YELLOW), strict=True))
    canvas.draw(x, y, portrait(design), inks, (WIDTH * scale, HEIGHT * scale))


class Portrait(Picture[MonsterDesign]):
    def paint(self, canvas: Canvas, value: MonsterDesign) -> None:
        scale = max(1, canvas.height // HEIGHT)
        paint_portrait(canvas, (canvas.width - WIDTH * scale) // 2, 0, value, scale)
