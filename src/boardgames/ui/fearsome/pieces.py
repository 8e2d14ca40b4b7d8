"""Drawing one piece on one square."""

from typing import NamedTuple

from boardgames.games.fearsome.monster import MonsterDesign
from boardgames.games.fearsome.view import Teleporter, Token, board
from boardgames.games.fearsome.wording import odds
from boardgames.ui.art.canvas import Canvas, Inks
from boardgames.ui.art.palette import BLACK, ORANGE, RED, WHITE
from boardgames.ui.fearsome import sprites
from boardgames.ui.fearsome.portrait import COLOURS
from boardgames.ui.fearsome.scene import Cast
from boardgames.ui.fearsome.sprites import INKS, Piece

TRIANGLES, ARROWS = "▲►▼◄", "↑→↓←"
BLOOD, BEAM, LIT = 124, 23, 60
_SIGNS = {"turn-right": "┏━► ", "turn-back": "BACK"}
_PORTALS = {1: 128, 2: 177}


class Square(NamedTuple):
    """A place on a canvas. Words go on its `middle` line and the next."""

    canvas: Canvas
    x: int
    y: int
    width: int
    height: int

    @property
    def middle(self) -> int:
        return self.y + (self.height - 1) // 2

    def fill(self, paper: int) -> None:
        self.canvas.fill(self.x, self.y, self.width, self.height, paper)

    def draw(self, piece: Piece, inks: Inks = INKS) -> None:
        size = self.width, self.height
        self.canvas.draw(self.x, self.y, piece.sized(*size), inks, size)

    def write(self, line: int, text: str, ink: int | None = None, paper: int | None = None) -> None:
        self.canvas.centre(self.x, self.middle + line, self.width, text, ink, paper)

    def flag(self, text: str, paper: int) -> None:
        """A mark in the top left corner, which no piece needs."""
        self.canvas.text(self.x, self.y, text, paper=paper)


def token(square: Square, piece: Token, cast: Cast, seen: bool = False, held: bool = False) -> None:
    bright, dark = cast.shades[piece.seat]
    asleep = piece.moved and not held
    face, shirt = WHITE if held else bright, dark if asleep else bright
    square.draw(sprites.MOVED if asleep else sprites.READY, {"P": bright, "D": dark, "f": face})
    eye = "O" if seen else "-" if asleep else "•"
    square.write(0, eye * 2 if square.width == 4 else f"{eye}_{eye}", BLACK, face)
    canvas, label, number = square.canvas, cast.labels[piece.seat], str(piece.shows)
    chip = (WHITE, BLACK) if asleep else (BLACK, WHITE)
    if asleep:
        column = square.x + (square.width + 4) // 2 - (square.width == 4)
        canvas.text(column, square.y, "z", WHITE)
    if square.height == 2:
        canvas.text(square.x, square.y + 1, label.ljust(square.width - 1), paper=shirt)
        canvas.text(square.x + square.width - 1, square.y + 1, number, *chip)
    elif square.height == 3:
        square.write(1, f"{label:4}{number}", paper=shirt)
        canvas.text(square.x + (square.width - 4) // 2 + 4, square.middle + 1, number, *chip)
    else:
        square.write(1, label, paper=shirt)
        left, line = square.x + (square.width - 4) // 2, square.middle + 2
        end = canvas.text(left, line, f" {number} ", *chip)
        canvas.text(end, line, f"→{piece.other_face}", paper=shirt)


def monster(square: Square, design: MonsterDesign, facing: int) -> None:
    """Its eyes are arrows that point the way that it faces."""
    canvas, x, y, width, height = square
    colour, _, shade = COLOURS[design.colour]
    inks = INKS | {"g": colour, "G": shade}
    if canvas.graphics.pictures:
        body = sprites.MONSTER.sized(width, height)
        canvas.draw(x - 1, y, body, inks, (width + 2, height))
    else:
        square.fill(colour)
    canvas.draw(x - 1, y - 1, sprites.CRESTS[design.head], inks, (width + 2, 1))
    lean = {board.EAST: 1, board.WEST: -1}.get(facing, 0)
    eye = f" {TRIANGLES[facing]} " if width > 7 else TRIANGLES[facing]
    spread = (width + 2) // 4 if width > 4 else 0
    centre = x + (width - len(eye)) // 2
    eyes = (centre,) if design.head == "cyclops" else (centre - spread, centre + max(1, spread))
    for column in eyes:
        canvas.text(column + lean, square.middle, eye, BLACK, WHITE)
    fangs = "▼" if canvas.graphics.pictures else "W"
    square.write(1, fangs * (width - 2 * (width > 5)), WHITE, INKS["r"])


def stone(square: Square, kind: str) -> None:
    if kind in _SIGNS:
        square.draw(sprites.SLAB)
        square.write(0, "TURN", BLACK, INKS["l"])
        square.write(1, _SIGNS[kind], BLACK, INKS["l"])
    elif kind == "crystal":
        square.draw(sprites.CRYSTAL)
    else:
        square.draw(sprites.STONE)


def teleporter(square: Square, tile: Teleporter) -> None:
    paper, arrow = _PORTALS[tile.pair], TRIANGLES[tile.arrow]
    square.draw(sprites.PORTAL, {"P": paper, "D": 219})
    square.write(0, "WARP", paper=paper)
    square.write(1, f" {tile.pair}{arrow} ", paper=paper)


def pool(square: Square, name: str) -> None:
    square.fill(BLOOD)
    square.write(0, name or "~~  ", 224)
    square.write(1, "  ~~", 224)


def danger(square: Square, catches: int, tiles: int) -> None:
    """A warning sign with the odds on it, red when they are certain."""
    paper, said = RED if catches == tiles else ORANGE, odds(catches, tiles)
    square.draw(sprites.WARNING, {"P": paper})
    if square.height > 2 and square.width > 6:
        square.write(0, "!", paper=paper)
        square.write(square.height // 2, said, paper=paper)
    else:
        short = f"{tiles}/{tiles}" if catches == tiles else said.replace(" in ", "/")
        left = square.x + (square.width - 3) // 2
        square.canvas.text(left + 1, square.middle, "!", paper=paper)
        square.canvas.text(left, square.middle + 1, short, paper=paper)


def catch(square: Square, piece: Token, cast: Cast) -> None:
    square.write(0, "ATE", WHITE, RED)
    square.write(1, f"{cast.labels[piece.seat]:3}", WHITE, RED)


def cursor(square: Square, colour: int = WHITE) -> None:
    canvas, x, _, width, _ = square
    for column, mark in ((x - 1, "►"), (x + width, "◄")):
        canvas.text(column, square.middle, mark, colour, BLACK)
