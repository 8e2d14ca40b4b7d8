"""Drawing one piece on one square."""

from typing import NamedTuple

from boardgames.games.fearsome.options import MonsterDesign
from boardgames.games.fearsome.view import Teleporter, Token, board
from boardgames.ui.art.canvas import Canvas, Inks, Sprite
from boardgames.ui.art.faces import skin_of
from boardgames.ui.art.palette import BLACK, ORANGE, RED, WHITE, ink_on
from boardgames.ui.fearsome import sprites
from boardgames.ui.fearsome.portrait import COLOURS
from boardgames.ui.fearsome.scene import Cast
from boardgames.ui.fearsome.sprites import INKS

TRIANGLES = "▲►▼◄"
MONSTER_GREEN, CARPET, ON_CARPET, CARD, DAY = 76, 28, 156, 230, 153
BLOOD, _GRAVE = 52, 130
# A pale face would be too bright for a token that sleeps.
_ASLEEP = {223: 180, 255: 247}
_MOUTH = 88
TURNS = {"turn-right": ("┏►", "┃ "), "turn-back": ("┏┓", "┃▼")}
# One pair's ring is plain, and the other's is striped.
RINGS = {1: (133, 133), 2: (62, 147)}
# The monster's two rows by its facing: `#` is its body, `e` an eye and `t` teeth.
_FACES = (("#tt#", "e##e"), ("#e#e", "##tt"), ("e##e", "#tt#"), ("e#e#", "tt##"))


class Square(NamedTuple):
    """A place on a canvas. A piece is twice as wide as high, with letters in two middle columns."""

    canvas: Canvas
    x: int
    y: int
    width: int
    height: int

    @property
    def middle(self) -> int:
        """The first of the two middle columns."""
        return self.x + self.height - 1

    @property
    def upper(self) -> int:
        return self.y + max(0, self.height // 2 - 1)

    @property
    def lower(self) -> int:
        return self.y + min((self.height + 1) // 2, self.height - 1)

    def fill(self, paper: int) -> None:
        self.canvas.fill(self.x, self.y, self.width, self.height, paper)

    def draw(self, sprite: Sprite, inks: Inks = INKS) -> None:
        self.canvas.draw(self.x, self.y, sprite, inks, (2 * self.height, self.height))

    def write(self, row: int, text: str, ink: int | None = None, paper: int | None = None) -> None:
        self.canvas.text(self.middle - (len(text) - 1) // 2, row, text, ink, paper)


def token(square: Square, piece: Token, cast: Cast, is_held: bool = False) -> None:
    bright, dark = cast.shades[piece.seat]
    skin = skin_of(cast.faces[piece.seat], square.canvas)
    shirt, skin = (dark, _ASLEEP.get(skin, skin)) if piece.moved else (bright, skin)
    is_still = piece.moved or is_held
    square.draw(sprites.STANDING if is_still else sprites.WAVING, {"P": shirt, "f": skin})
    square.write(square.upper, "--" if piece.moved else "••", BLACK, skin)
    square.canvas.text(square.middle, square.lower, str(piece.shows), ink_on(shirt), shirt)
    letter = cast.letters[piece.seat]
    square.canvas.text(square.middle + 1, square.lower, letter, ink_on(shirt), shirt, bold=False)


def pickable(square: Square, piece: Token, cast: Cast) -> None:
    square.fill(WHITE)
    token(square, piece, cast)
    square.canvas.text(square.middle - 1, square.upper, "►", BLACK, WHITE)


def flag(square: Square, mark: str, paper: int) -> None:
    """On both sides of a token's head, inside its own square."""
    for x in (square.middle - 1, square.middle + 2):
        square.canvas.text(x, square.upper, mark, ink_on(paper), paper)


def monster(square: Square, design: MonsterDesign, facing: int) -> None:
    """It fills its square and no more, and looks the way that it faces."""
    canvas, scale = square.canvas, square.height // 2
    square.fill(COLOURS[design.colour][0])
    left = square.x + (square.width - 4 * scale) * (facing != board.WEST) // (
        1 + (facing != board.EAST)
    )
    for y, row in zip((square.upper, square.lower), _FACES[facing], strict=True):
        for x, part in enumerate(row):
            if part == "e":
                canvas.text(left + x * scale, y, TRIANGLES[facing].center(scale), BLACK, WHITE)
            elif part == "t":
                canvas.text(left + x * scale, y, "W" * scale, WHITE, _MOUTH)


def limbs(square: Square, design: MonsterDesign, side: int) -> None:
    """What sticks out on one side of the monster's square: its crest, an arm, or its feet."""
    (canvas, x, y, width, height), (colour, _, shade) = square, COLOURS[design.colour]
    sprite, left, top, size = (
        (sprites.CRESTS[design.head], x, y - 1, (width, 1)),
        (sprites.ARMS[0], x + width, y, (1, height)),
        (sprites.FEET, x, y + height, (width, 1)),
        (sprites.ARMS[1], x - 1, y, (1, height)),
    )[side]
    canvas.draw(left, top, sprite, INKS | {"g": colour, "G": shade}, size)


def pointer(square: Square, way: int, ink: int) -> None:
    """Two arrowheads just outside one side of a square."""
    canvas, x, y, width, height = square
    if way in (board.NORTH, board.SOUTH):
        row = y - 1 if way == board.NORTH else y + height
        canvas.text(square.middle, row, TRIANGLES[way] * 2, ink)
    else:
        for row in (square.upper, square.lower):
            canvas.text(x + width if way == board.EAST else x - 1, row, TRIANGLES[way], ink)


def stone(square: Square, kind: str) -> None:
    square.draw({"stone": sprites.STONE, "crystal": sprites.CRYSTAL}.get(kind, sprites.DISC))
    for row, sign in zip((square.lower - 1, square.lower), TURNS.get(kind, ()), strict=False):
        square.write(row, sign, WHITE)


def teleporter(square: Square, tile: Teleporter) -> None:
    """The arrow in its hole is the way that the monster comes out."""
    ring, stripe = RINGS[tile.pair]
    square.draw(sprites.HOLE, {"T": ring, "U": stripe, "k": BLACK})
    square.write(square.lower - 1, TRIANGLES[tile.arrow] * 2, WHITE, BLACK)
    if square.canvas.graphics.colours < 256 or not square.canvas.graphics.pictures:
        square.write(square.lower, str(tile.pair) * 2)


def puddle(square: Square, dry_sides: tuple[bool, ...] = (True,) * 4) -> None:
    """`dry_sides` go by the compass. A corner between two of them is rounded."""
    north, east, south, west = dry_sides

    def row(is_edge: bool) -> str:
        return f"{'..' if is_edge and west else 'rr'}rrrr{'..' if is_edge and east else 'rr'}"

    art = Sprite(" ".join(map(row, (north, False, False, south))))
    if square.canvas.graphics.pictures:
        square.canvas.draw(square.x, square.y, art, {"r": BLOOD}, (square.width, square.height))
    else:
        square.fill(BLOOD)
    square.write(square.upper if (square.x // square.width) % 2 else square.lower, "~~", 131)


def risk(square: Square, catches: int, tiles: int) -> None:
    """In the columns and the row where a safe square has its dot."""
    if 2 * catches > tiles:
        square.write(square.upper, "!!", WHITE, _GRAVE)
    else:
        square.write(square.upper, "!", ORANGE)


def endangered(square: Square) -> None:
    flag(square, "!", ORANGE)


def saved(square: Square) -> None:
    flag(square, "♥", DAY)


def catch(square: Square, piece: Token, cast: Cast) -> None:
    """Where a token was caught."""
    square.write(square.upper, "xx", WHITE, RED)
    square.write(square.lower, f"{piece.shows}{cast.letters[piece.seat]}", WHITE, RED)


def brackets(square: Square, ink: int) -> None:
    """In the square's own first and last columns, clear of any letters."""
    canvas, x, y, width, height = square
    marks = ("▛▜", *["▌▐"] * (height - 2), "▙▟") if canvas.graphics.pictures else ["[]"] * height
    for row, pair in enumerate(marks, y):
        canvas.text(x, row, pair[0], ink)
        canvas.text(x + width - 1, row, pair[1], ink)
