"""The dungeon's art. Each piece is drawn for squares of 4 by 2 cells, 5 by 2, and 9 by 4."""

from typing import NamedTuple

from boardgames.ui.art.canvas import Sprite

INKS = {"w": 231, "k": 16, "h": 253, "l": 248, "s": 243, "c": 51, "C": 195, "b": 38}
INKS |= {"F": 214, "e": 229, "t": 94, "r": 88, "y": 222, "o": 146, "a": 117, "v": 71}


class Piece(NamedTuple):
    small: str
    medium: str
    large: str
    letters: str = ""
    tint: str = ""

    def sized(self, width: int, height: int) -> Sprite:
        art = self.large if height > 2 else self.medium if width > 4 else self.small
        return Sprite(art, self.letters, self.tint)


# P is the player's colour, D their shirt, and f their face.
READY = Piece(
    """
    ..ffff..
    P.ffff.P
    PPPPPPPP
    PPPPPPPP""",
    """
    ..ffffff..
    P.ffffff.P
    PPPPPPPPPP
    PPPPPPPPPP""",
    """
    ..................
    .....PPPPPPPP.....
    .ff..ffffffff..ff.
    .PP..ffffffff..PP.
    ..PPPPPPPPPPPPPP..
    ....PPPPPPPPPP....
    ....PPPPPPPPPP....
    ....PPPPPPPPPP....""",
)
MOVED = Piece(
    """
    ..ffff..
    ..ffff..
    DDDDDDDD
    DDDDDDDD""",
    """
    ..ffffff..
    ..ffffff..
    DDDDDDDDDD
    DDDDDDDDDD""",
    """
    ..................
    .....DDDDDDDD.....
    .....ffffffff.....
    .....ffffffff.....
    ..DDDDDDDDDDDDDD..
    ..DDDDDDDDDDDDDD..
    ..ffDDDDDDDDDDff..
    ....DDDDDDDDDD....""",
)
STONE = Piece(
    """
    ..hhhl..
    .hhhlll.
    llllllss
    .ssssss.""",
    """
    ...hhll...
    .hhhhllll.
    .lllllsss.
    ..ssssss..""",
    """
    ..................
    ......hhhhll......
    ...hhhhhhllllll...
    ..hhhhllllllllss..
    .lllllllllsslllss.
    .llllllllllllssss.
    ..ssllllssssssss..
    ....ssssssssss....""",
    "/##\\\n\\##/",
    "s",
)
CRYSTAL = Piece(
    """
    .CCCccc.
    CCCCcccc
    .cccbbb.
    ...cb...""",
    """
    ..CCCCcc..
    CCCCCCcccc
    ..ccccbb..
    ....cb....""",
    """
    ..................
    .....CCCCCCcc.....
    ...CCwwCCCCcccc...
    .CCCCCCCCCCcccccc.
    ...cccccccbbbbb...
    .....cccccbbb.....
    .......cccb.......
    ..................""",
    "/\\/\\\n\\**/",
    "c",
)
SLAB = Piece(
    "llllllll " * 4,
    "llllllllll " * 4,
    """
    ..................
    ...hhhhhhhhhhhh...
    .llllllllllllllll.
    .llllllllllllllll.
    .llllllllllllllll.
    .llllllllllllllll.
    ..ssssssssssssss..
    ..................""",
)
PORTAL = Piece(
    "PPPPPPPP " * 4,
    "PPPPPPPPPP " * 4,
    """
    ....DDDDDDDDDD....
    ..DDPPPPPPPPPPDD..
    DDPPPPPPPPPPPPPPDD
    DDPPPPPPPPPPPPPPDD
    DDPPPPPPPPPPPPPPDD
    DDPPPPPPPPPPPPPPDD
    ..DDPPPPPPPPPPDD..
    ....DDDDDDDDDD....""",
)
STEPPING = Piece(
    """
    ........
    ...oo...
    ........
    ........""",
    """
    ..........
    ....oo....
    ..........
    ..........""",
    """
    ..................
    ..................
    ..................
    .......oooo.......
    .......oooo.......
    ..................
    ..................
    ..................""",
    "+",
)
WARNING = Piece(
    """
    ..PP....
    .PPPP...
    PPPPPP..
    PPPPPP..""",
    """
    ....PP....
    ...PPPP...
    ..PPPPPP..
    .PPPPPPPP.""",
    """
    ........PP........
    .......PPPP.......
    ......PPPPPP......
    .....PPPPPPPP.....
    ....PPPPPPPPPP....
    ...PPPPPPPPPPPP...
    ..PPPPPPPPPPPPPP..
    ..PPPPPPPPPPPPPP..""",
)
STAR = Piece(
    """
    ...ee...
    eeeeeeee
    ..eeee..
    .ee..ee.""",
    """
    ....ee....
    .eeeeeeee.
    ...eeee...
    ..ee..ee..""",
    """
    ........ee........
    .......eeee.......
    ..eeeeeeeeeeeeee..
    ....eeeeeeeeee....
    ......eeeeee......
    .....eeeeeeee.....
    ....eee....eee....
    ..................""",
    "\\||/\n/**\\",
    "e",
)
# It alone is bigger than its square: half a cell each side, and its crest in the row above.
# g is its colour and G its shade.
MONSTER = Piece(
    """
    .gggggggggg.
    .gggggggggg.
    .gggggggggg.
    .gggggggggg.""",
    """
    .gggggggggggg.
    .gggggggggggg.
    .gggggggggggg.
    .gggggggggggg.""",
    """
    ...gggggggggggggggg...
    ..gggggggggggggggggg..
    .gggggggggggggggggggg.
    .gggggggggggggggggggg.
    .gggggggggggggggggggg.
    ..gggggggggggggggggg..
    ...gggggggggggggggg...
    ..GGGGGG......GGGGGG..""",
)
CRESTS = {
    "horned": Sprite(".y........y. .yyggggggyy.", "\\__/"),
    "bolted": Sprite("............ yyGGGGGGGGyy", "=##="),
    "cyclops": Sprite(".....GG..... ...gggggg...", "_/\\_"),
    "bat": Sprite(".gg......gg. .gggg..gggg.", "^__^"),
    "skull": Sprite("...wwwwww... .wwwwwwwwww.", ".--."),
    "snail": Sprite("..ww....ww.. ..g......g..", "o  o"),
}
TORCH = Sprite("""
    ..F...
    .FFF..
    FFeeFF
    .FeeF.
    ..tt..
    ..tt..""")
DAYLIGHT = Sprite("""
    aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa
    aaaeeeeaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaawwwaaaaa
    aaeeeeeeaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaawwwwwwwwaaa
    aaeeeeeeaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa
    aaaeeeeaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa
    aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa
    aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa
    aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa
    aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa
    aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa
    aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa
    aaaaaaaavvvvvvvvaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa
    aaaavvvvvvvvvvvvvvvvaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaavvvvvvvvvvvaaaaa
    vvvvvvvvvvvvvvvvvvvvvvvvvaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaavvvvvvvvvvvvvvvvvvvvvv
    vvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvv
    vvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvv""")
