"""The pictures on buttons, in the inks of `paint_button`."""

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
PLAY = Sprite(
    """
    www.............
    wwwwwww.........
    wwwwwwwwwww.....
    wwwwwwwwwwwwwww.
    wwwwwwwwwwwwwww.
    wwwwwwwwwww.....
    wwwwwww.........
    www.............""",
    "|\\  \n| \\ \n| / \n|/  ",
)
SMALL_PLAY = Sprite(
    """
    www.........
    wwwwwww.....
    wwwwwwwwwwww
    wwwwwwwwwwww
    wwwwwww.....
    www.........""",
    "|>",
)
SMALL_ARROW = Sprite(
    """
    ....ww........
    ....wwwwww....
    wwwwwwwwwwwww.
    wwwwwwwwwwwww.
    ....wwwwww....
    ....ww........""",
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
AGAIN = Sprite(
    """
    ....wwwwww..ww..
    ..ww......wwww..
    .ww.....wwwwww..
    .ww.............
    ..ww........ww..
    ....wwwwwwww....""",
    "again",
)
BULB = Sprite(
    """
    ....yyyyyy....
    ..yyyyyyyyyy..
    ..yyyyyyyyyy..
    ....yyyyyy....
    .....wwww.....
    .....wwww.....""",
    "hint",
)
PENCIL = Sprite(
    "............ ww.yyyyyyyyy wwwyyyyyyyyy ww.yyyyyyyyy ............ ............", "<==="
)
SPEAKER = Sprite(
    """
    ......ww......
    ....wwww......
    .wwwwwww......
    .wwwwwww......
    ....wwww......
    ......ww......""",
    "sound\noff",
    words=((5, 1, "x", "w", "p"),),
)
LOUD_SPEAKER = SPEAKER._replace(letters="sound\non", words=((5, 1, "))", "w", "p"),))
HOUSE = Sprite(
    """
    ......ww......
    ...wwwwwwww...
    wwwwwwwwwwwwww
    ..wwwwwwwwww..
    ..wwww..wwww..
    ..wwww..wwww..""",
    "/\\\n[]",
)
LENS = Sprite(
    """
    ..wwwwww......
    ww......ww....
    ww......ww....
    ..wwwwwwww....
    .........www..
    ...........www""",
    "O-",
)
