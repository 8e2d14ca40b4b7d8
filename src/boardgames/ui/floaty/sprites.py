"""The pool's art. `P` and `D` are a player's bright and dark colours."""

from boardgames.ui.art.canvas import Sprite

INKS = {"w": 231, "k": 16, "x": 160, "r": 88, "R": 202, "B": 202, "g": 118, "d": 70}
INKS |= {"s": 117, "y": 226, "o": 178, "t": 94, "f": 223, "m": 252, "e": 240}

# By length, and whether it lies down the pool. A square is 7 by 3 cells.
LARGE_FLOATIES = {
    (1, False): Sprite(
        """
        ...RRRwwRRR...
        .RRRRRwwRRRRR.
        wwww......wwww
        wwww......wwww
        .RRRRRwwRRRRR.
        ...RRRwwRRR...""",
        "(O)",
    ),
    (2, False): Sprite(
        """
        .................PPPPPP.....
        .PP............PPPPPPPPPBBB.
        .PPPP..........PPPPPPPPPBB..
        .PPPPPPPPPPPPPPPPPPPPP......
        ..PPPPDDDDDDDDPPPPPPPPP.....
        ....PPPPPPPPPPPPPPPPP.......""",
        "\\_(o>",
        words=((10, 0, "●", "k", "P"),),
    ),
    (2, True): Sprite(
        """
        ..............
        ....PPPPP.....
        ...PPPPPPP....
        ...PPPPPPPBBBB
        ....PPPPPPBB..
        .....PPPP.....
        P...PPPPPPP...
        PPPPPPPPPPPPP.
        PPPPDDDDDDPPP.
        .PPPPDDDDPPPP.
        ..PPPPPPPPPP..
        ..............""",
        "(o>\n\\_)",
        words=((3, 1, "●", "k", "P"),),
    ),
    (3, False): Sprite(
        """
        ..........................gggg........gg..
        .g........PP..PP..PP....ggggggggggggggggg.
        .ggg....ggggggggggggggggggggrrrrrrrrrrrr..
        ..ggggggggggggggggggggggggggrrrrrrrrrrrr..
        ....gggggggggggggggggggggggggggggggggggg..
        ..........dddd......dddd..................""",
        "~-=^^=oo<",
        words=((13, 0, "●", "k", "w"), (14, 1, "▼▼▼▼▼▼", "w", "r")),
    ),
    (3, True): Sprite(
        """
        .....gggg.....
        ....gdggdg....
        ....gggggg....
        ....gggggg....
        ...gggggggg...
        ...gggggggg...
        ....gggggg....
        dd..gggggg..dd
        ddddggPPggdddd
        ...gggggggg...
        ...gggPPggg...
        ...gggggggg...
        ddddggPPggdddd
        dd..gggggg..dd
        .....gggg.....
        ......ggg.....
        .......ggg....
        .........ggg..""",
        "oo\n}{\n\\/",
        words=((2, 2, "●", "k", "w"), (4, 2, "●", "k", "w")),
    ),
}
# By length, and whether it lies down the pool. A square is 4 by 2 cells.
SMALL_FLOATIES = {
    (1, False): Sprite(
        """
        .RwwwwR.
        RR....RR
        RR....RR
        .RwwwwR.""",
        "(O)",
    ),
    (2, False): Sprite(
        """
        .........PPPP...
        P.......PPPPPPBB
        PPPPPPPPPPPPP...
        .PPPPPPPPPPP....""",
        "\\_(o>",
        words=((5, 0, "•", "k", "P"),),
    ),
    (2, True): Sprite(
        """
        ........
        ..PPP...
        .PPPPP..
        .PPPPPBB
        ..PPP...
        PPPPPPP.
        PPPPPPP.
        .PPPPP..""",
        "(o>\n\\_)",
        words=((2, 1, "•", "k", "P"),),
    ),
    (3, False): Sprite(
        """
        ..............gg......gg
        g.....gg..gg.ggggggggggg
        .gggggggggggggggwwgwwgww
        ...ggggggggggggggggggggg""",
        "~-=^^=oo<",
        words=((7, 0, "•", "k", "w"),),
    ),
    (3, True): Sprite(
        """
        ...gg...
        ..gggg..
        .gggggg.
        .gggggg.
        ddggggdd
        ..gPPg..
        ..gggg..
        ddggggdd
        ..gggg..
        ...gg...
        ...gg...
        ....gg..""",
        "oo\n}{\n\\/",
        words=((1, 1, "••", "k", "w"),),
    ),
}
HIT = Sprite(
    """
    yyyy......yyyy
    .yyyyy..yyyyy.
    ...yyyyyyyy...
    ...yyyyyyyy...
    .yyyyy..yyyyy.
    yyyy......yyyy""",
    "\\ /\n X \n/ \\",
    words=((2, 1, "^", "k", "y"), (3, 1, "o", "k", "y"), (4, 1, "^", "k", "y")),
)
SMALL_HIT = Sprite("yy....yy .yyyyyy. .yyyyyy. yy....yy", "X")
SPLASH = Sprite(
    """
    ......ss......
    ..ss......ss..
    ......ww......
    ...ww.ww.ww...
    ....wwwwww....
    .ssssssssssss.""",
    "\\|/\n~~~",
)
STAR = Sprite(
    """
    ......yy......
    .....yyyy.....
    .yyyyyyyyyyyy.
    ...yyyyyyyy...
    ...yyyyyyyy...
    ..yyy....yyy..""",
    "***",
)
# By column: each umbrella's emblem, and the shape of its top.
UMBRELLAS = (
    ("♥", Sprite(".UUUU....UUUU. UUUUUUUUUUUUUU")),
    ("▲", Sprite("......UU...... ...UUUUUUUU...")),
    ("*", Sprite("U....U..U....U UUU.UUUUUU.UUU")),
    ("+", Sprite("......UU...... ......UU......")),
    ("●", Sprite("...UUUUUUUU... .UUUUUUUUUUUU.")),
    ("■", Sprite(".UUUUUUUUUUUU. .UUUUUUUUUUUU.")),
    ("=", Sprite(".............. ..UUUUUUUUUU..")),
    ("/", Sprite("..........UUUU ....UUUUUUUUUU")),
)
# P is the button that is pressed.
MOUSE = Sprite(
    """
    ..PPPPeemm..
    PPPPPPeemmmm
    eeeeeeeeeeee
    mmmmmmmmmmmm
    mmmmmmmmmmmm
    ..mmmmmmmm..""",
    "click",
    "P",
)
EYE = Sprite(
    """
    ......kkkkkkkkkkkk......
    ..kkkkwwwwkkkkwwwwkkkk..
    kkwwwwwwkkwkkkkkwwwwwwkk
    kkwwwwwwkkkkkkkkwwwwwwkk
    ..kkkkwwwwkkkkwwwwkkkk..
    ......kkkkkkkkkkkk......""",
    "<(O)>",
)
TROPHY = Sprite(
    """
    ......yyyyyyyyyyyyyyyyyyyy......
    yyyyyyyywwyyyyyyyyyyyyooyyyyyyyy
    yy....yywwyyyyyyyyyyyyyyoo....yy
    yy....yywwyyyyyyyyyyyyyyoo....yy
    ..yy..yyyyyyyyyyyyyyyyyyoo..yy..
    ....yyyyyyyyyyyyyyyyyyooyyyy....
    ........yyyyyyyyyyyyoooo........
    ............yyyyyyoo............
    ..............yyoo..............
    ..............yyoo..............
    ..........yyyyyyyyyyoo..........
    ........tttttttttttttttt........""",
    "(_______)\n \\  1  / \n  \\___/  \n  _|_|_  ",
)
HEART = Sprite(
    """
    ..xxxx....xxxx..
    xxxxxxxxxxxxxxxx
    xxxxxxxxxxxxxxxx
    ..xxxxxxxxxxxx..
    ....xxxxxxxx....
    .......xx.......""",
    "<3",
)
BROKEN_HEART = Sprite(
    """
    ..xxxx....xxxx..
    xxxxxx..xxxxxxxx
    xxxxxxxx..xxxxxx
    ..xxxx..xxxxxx..
    ....xxxx..xx....
    ......x..x......""",
    "</3",
)
LAPTOP = Sprite(
    """
    ..eeeeeeeeee..
    ..eessssssee..
    ..eessssssee..
    ..eeeeeeeeee..
    mmmmmmmmmmmmmm
    ..............""",
    "[__]\n====",
)
