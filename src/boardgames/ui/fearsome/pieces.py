"""Drawing one piece on one square, as a picture where there is room and a letter where not."""

from functools import lru_cache
from typing import NamedTuple

from boardgames.core.fearsome.board import column_and_row
from boardgames.core.fearsome.model import Teleporter, Token
from boardgames.session.looks import Looks
from boardgames.ui.drawing import lettering, monsters
from boardgames.ui.drawing.canvas import Canvas, Pen
from boardgames.ui.drawing.grid import Squares
from boardgames.ui.drawing.palette import BLACK, WHITE, mix
from boardgames.ui.drawing.shapes import (
    Dot,
    Oval,
    Shape,
    Sprite,
    box,
    from_art,
    polygon,
    scaled,
    sprite,
    square_sprite,
    turned,
)
from boardgames.wording.fearsome import STONE_GLYPHS

ARROWS = "▴▸▾◂"
BLOOD, FLAGSTONE = 0x9E1424, 0x453C4E
_STONE_COLOURS = {
    "stone": 0xAAA5A0,
    "crystal": 0x6FE3F2,
    "turn-right": 0xE0A040,
    "turn-back": 0xE9DDF7,
}
_PAIR_COLOURS = {1: 0x2F6BFF, 2: 0xD42FB8}
_FACES = ("O▴O", "OO▸", "O▾O", "◂OO")
_BIG_DIGITS = 7
_BIG_ARROWS = 9
_POINTER_SIDE = 15
_TURN_ARROWS = {
    "turn-right": "...#. ##### #..#. #.... #....",
    "turn-back": "####. #..#. #..#. #.### #..#.",
}


@lru_cache(maxsize=32)
def _stone(kind: str, side: int) -> Sprite:
    colour = _STONE_COLOURS[kind]
    dark, light = mix(colour, BLACK, 0.45), mix(colour, WHITE, 0.5)
    shapes: dict[str, tuple[Shape, ...]] = {
        "stone": (
            polygon(
                dark, (0.2, 0.05), (0.8, 0.05), (1, 0.4), (0.98, 0.98), (0.02, 0.98), (0, 0.35)
            ),
            polygon(
                colour,
                (0.2, 0.05),
                (0.78, 0.05),
                (0.85, 0.4),
                (0.72, 0.76),
                (0.02, 0.76),
                (0, 0.35),
            ),
            box(0.22, 0.18, 0.52, 0.34, light),
            Dot(0.6, 0.55, dark),
        ),
        "crystal": (
            polygon(
                mix(colour, 0x1060A0, 0.5), (0.5, -0.08), (1.06, 0.5), (0.5, 1.08), (-0.06, 0.5)
            ),
            polygon(colour, (0.56, -0.02), (0.56, 1.02), (-0.06, 0.5)),
            Dot(0.36, 0.36, WHITE),
        ),
        "turn-right": (Oval(0.5, 0.5, 0.52, 0.52, dark), Oval(0.47, 0.46, 0.46, 0.46, colour)),
        "turn-back": (box(0, 0, 1, 1, dark), box(0, 0, 0.88, 0.88, colour)),
    }
    return square_sprite(shapes[kind], side)


@lru_cache(maxsize=64)
def _disc(side: int, rim: int, face: int) -> Sprite:
    inner = 0.52 - 1 / side
    return square_sprite(
        (Oval(0.5, 0.5, 0.52, 0.52, rim), Oval(0.5, 0.5, inner, inner, face)), side
    )


@lru_cache(maxsize=16)
def _pointer(direction: int, scale: int, short: bool) -> Sprite:
    """An arrow at one edge of a square that is `_POINTER_SIDE` pixels before scaling."""
    arrow = ["", "", "#", "###"] if short else ["#", "###", "#####", "#"]
    rows = [row.center(_POINTER_SIDE) for row in arrow + [""] * (_POINTER_SIDE - len(arrow))]
    return sprite(scaled(turned(from_art(rows, {"#": WHITE}), direction), scale))


class Spot(NamedTuple):
    """One square of a grid on a canvas."""

    canvas: Canvas
    squares: Squares
    square: int

    @property
    def box(self) -> tuple[int, int, int, int]:
        return self.squares.box(*column_and_row(self.square))

    @property
    def pictures(self) -> bool:
        return self.squares.pictures(self.canvas)

    @property
    def _text_row(self) -> int:
        return self.squares.text_row(column_and_row(self.square)[1])

    def label(self, text: str, pen: Pen) -> None:
        self.squares.label(self.canvas, *column_and_row(self.square), text, pen)

    def corner(self, text: str, pen: Pen) -> None:
        """A small mark at the right side, clear of the label."""
        x, _, wide, _ = self.box
        self.canvas.write(x + wide - len(text), self._text_row, text, pen)

    def tint(self, colour: int, amount: float) -> None:
        self.canvas.tint(*self.box, colour, amount)

    def cursor(self) -> None:
        self.squares.cursor(self.canvas, *column_and_row(self.square))

    def _flat(self, colour: int, text: str, pen: Pen) -> None:
        # The shade sets a piece apart from its neighbour of the same colour.
        self.canvas.fill(*self.box, mix(colour, BLACK, 0.3))
        self.label(text.center(self.squares.wide), pen._replace(paper=colour))

    def _picture(self, picture: Sprite, side: int | None = None) -> None:
        """Draw a picture in the middle, over any text that was there."""
        x, y, wide, _ = self.box
        inset = 0 if side is None else (wide - side) // 2
        if side is None:
            glyphs = self.canvas.glyphs[self._text_row]
            for column in range(x, x + wide):
                glyphs.pop(column, None)
        self.canvas.blit(x + inset, y + inset, picture)

    def pool(self) -> None:
        x, y, wide, tall = self.box
        self.canvas.fill(x, y, wide, tall, BLOOD)
        shine = mix(BLOOD, WHITE, 0.3)
        if self.pictures:
            self.canvas.fill(x + 1, y + tall // 4, wide // 3 + 1, 1, shine)
            self.canvas.fill(x + wide // 2, y + tall * 2 // 3, wide // 3, 1, shine)
        else:
            self.label(" ~ ", Pen(mix(BLOOD, WHITE, 0.6)))

    def stone(self, kind: str) -> None:
        side, glyph = self.squares.wide, STONE_GLYPHS[kind]
        if not self.pictures:
            text = {"stone": "[#]", "crystal": "<*>"}.get(kind, f"({glyph})")
            self._flat(_STONE_COLOURS[kind], text, Pen(BLACK, bold=True))
            return
        self._picture(_stone(kind, side))
        if kind in _TURN_ARROWS and side >= _BIG_ARROWS:
            self._picture(sprite(from_art(_TURN_ARROWS[kind].split(), {"#": BLACK})), 5)
        elif kind in _TURN_ARROWS:
            self.label(glyph, Pen(BLACK, _STONE_COLOURS[kind], bold=True))

    def teleporter(self, tile: Teleporter) -> None:
        colour, text = _PAIR_COLOURS[tile.pair], f"@{tile.pair}{ARROWS[tile.arrow]}"
        if not self.pictures:
            self._flat(colour, text, Pen(WHITE, bold=True))
            return
        x, y, side, _ = self.box
        dark = mix(colour, BLACK, 0.6)
        self.canvas.fill(x, y, side, side, dark)
        for inset in range(0, side // 2 - 1, 2):
            self.canvas.outline(x + inset, y + inset, side - 2 * inset, side - 2 * inset, colour)
        self.label(text, Pen(WHITE, dark, bold=True))

    def token(self, token: Token, letter: str, colour: int) -> None:
        side = self.squares.wide
        # With sixteen colours, any shade but black becomes the floor's grey.
        shade = mix(colour, BLACK, 0.72) if self.canvas.look.art else BLACK
        face, ink = (shade, colour) if token.moved else (colour, BLACK)
        pen = Pen(ink, face, bold=True, stands_out=not token.moved)
        text = f"{letter}{token.shows}{'✓' if token.moved else ' '}"
        if not self.pictures:
            self._flat(face, text, pen)
            return
        # A rim would run into the big digit where there is only just room for it.
        self._picture(_disc(side, face if _BIG_DIGITS <= side < _BIG_ARROWS else colour, face))
        if side < _BIG_DIGITS:
            self.label(text, pen)
            return
        scale = side // 14 + 1
        x, y, _, _ = self.box
        digit = lettering.lettering(str(token.shows), ink, scale)
        self.canvas.blit(x + (side - 3 * scale) // 2, y + (side - 5 * scale) // 2, digit)
        row, inset = self._text_row, int(side > 8)
        other = "✓" if token.moved else str(token.other_face)
        self.canvas.write(x + inset, row, letter, Pen(ink, face, bold=True))
        self.canvas.write(x + side - 1 - inset, row, other, Pen(ink, face))

    def monster(self, looks: Looks, facing: int, crowded: bool) -> None:
        """`crowded` shortens its arrow, so as not to cover the piece in front of it."""
        colour = monsters.COLOURS[looks.colour]
        if not self.pictures:
            x, y, wide, tall = self.box
            self._flat(colour, _FACES[facing], Pen(BLACK, bold=True, stands_out=True))
            for fang in (x, x + wide - 1) if self.canvas.look.art else ():
                self.canvas.fill(fang, y, 1, tall, WHITE)
            return
        side = self.squares.wide
        scale = max(1, side // monsters.HEAD_SIDE)
        self._picture(_disc(side, mix(colour, BLACK, 0.7), mix(colour, BLACK, 0.7)))
        self._picture(_pointer(facing, scale, crowded), _POINTER_SIDE * scale)
        self._picture(sprite(scaled(monsters.head(looks), scale)), monsters.HEAD_SIDE * scale)
