"""The pictures on buttons, in the inks `w` and `k`."""

from boardgames.ui.art.canvas import Sprite

ONWARD = Sprite(
    """
    ........ww......
    ........wwww....
    wwwwwwwwwwwwww..
    wwwwwwwwwwwwwwww
    wwwwwwwwwwwwww..
    ........wwww....
    ........ww......
    ................""",
    "==>",
)
TICK = Sprite(
    """
    .............www
    ...........wwww.
    .........wwww...
    www....wwww.....
    .wwww.wwww......
    ...wwwww........""",
    "OK",
)
ROTATE = Sprite(
    """
    ....wwwwwwww......
    ..wwww....wwww....
    wwww........ww....
    ww......wwwwwwwwww
    ww........wwwwww..
    ww..........ww....""",
    "-.\n v",
)
DIE = Sprite(
    """
    wwwwwwwwwwwwww
    wwkkwwwwwwkkww
    wwwwwwkkwwwwww
    wwwwwwkkwwwwww
    wwkkwwwwwwkkww
    wwwwwwwwwwwwww""",
    "[:.:]",
)
