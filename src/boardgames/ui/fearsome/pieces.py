"""The dungeon's squares: where each lies on a canvas, and the pieces that are drawn on one."""

from typing import NamedTuple

from boardgames.games.fearsome.options import MonsterDesign
from boardgames.games.fearsome.view import Teleporter, Token, board
from boardgames.ui.art.canvas import Canvas, Inks
from boardgames.ui.art.faces import skin_of
from boardgames.ui.art.palette import BLACK, ORANGE, RED, WHITE, ink_on
from boardgames.ui.art.stretched import Sprite
from boardgames.ui.fearsome.portrait import DUNGEON_ART, monster_inks
from boardgames.ui.fearsome.scene import Cast

_WEST_WALL, _EAST_WALL, _MARGIN = 2, 1, 14
WIDTH_WITH_MARGIN = 80
# How many squares the top row lacks on the right. Each row below it lacks one fewer.
_CUT_CORNER = 4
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
    """One square of the floor, as a box on a canvas.

    A piece is drawn twice as wide as the square is high. Its letters go in the two middle columns
    of the `upper` and `lower` rows.
    """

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

    def draw(self, sprite: Sprite, inks: Inks | None = None) -> None:
        self.canvas.draw(
            self.x, self.y, sprite, inks or DUNGEON_ART.inks, (2 * self.height, self.height)
        )

    def write(self, row: int, text: str, ink: int | None = None, paper: int | None = None) -> None:
        self.canvas.text(self.middle - (len(text) - 1) // 2, row, text, ink, paper)


class FloorGeometry(NamedTuple):
    """Where the dungeon's squares lie on a canvas: their size, and the top left cell of the first.

    `top` is 0 where there is no row to spare for the north wall.
    """

    width: int
    height: int
    left: int
    top: int

    @classmethod
    def fitting(cls, columns: int, rows: int) -> "FloorGeometry":
        """The largest that leaves a margin on the right.

        Beside a review there may be no room for a margin. The whole floor is still shown, on
        squares that are narrower if need be.
        """
        across = (columns - _WEST_WALL - _MARGIN) // board.COLUMNS
        height = max(2, min((rows - 1) // board.ROWS, across // 2))
        width = 2 * height + (across > 2 * height)
        if columns < WIDTH_WITH_MARGIN:
            width = 4 if columns >= _WEST_WALL + 4 * board.COLUMNS + _EAST_WALL else 3
        return cls(width, height, _WEST_WALL, min(1, max(0, rows - height * board.ROWS)))

    @property
    def bottom(self) -> int:
        return self.top + self.height * board.ROWS

    def cell(self, canvas: Canvas, column: int, row: int) -> Square:
        x, y = self.left + column * self.width, self.top + row * self.height
        return Square(canvas, x, y, self.width, self.height)

    def square(self, canvas: Canvas, at: int) -> Square:
        return self.cell(canvas, *board.column_and_row(at))

    def place_at(self, x: int, y: int) -> int | None:
        """A square, or ESCAPED for the wall round the exit."""
        column, row = (x - self.left) // self.width, (y - self.top) // self.height
        if board.is_floor(column, row):
            return board.square_at(column, row)
        return board.ESCAPED if column <= 0 and row <= 0 else None

    def margin_at(self, y: int) -> int:
        """The first column to the right of the wall in row `y`. The cut corner leaves more room."""
        row = max(0, (y + 1 - self.top) // self.height)
        columns = min(board.COLUMNS - _CUT_CORNER + row, board.COLUMNS)
        return self.left + columns * self.width + 1


def token(square: Square, piece: Token, cast: Cast, is_held: bool = False) -> None:
    bright, dark = cast.shades[piece.seat]
    skin = skin_of(cast.faces[piece.seat], square.canvas)
    shirt, skin = (dark, _ASLEEP.get(skin, skin)) if piece.moved else (bright, skin)
    is_still = piece.moved or is_held
    square.draw(
        DUNGEON_ART["standing"] if is_still else DUNGEON_ART["waving"], {"P": shirt, "f": skin}
    )
    square.write(square.upper, "--" if piece.moved else "••", BLACK, skin)
    square.canvas.text(square.middle, square.lower, str(piece.shows), ink_on(shirt), shirt)
    letter = cast.letters[piece.seat]
    square.canvas.text(square.middle + 1, square.lower, letter, ink_on(shirt), shirt, bold=False)


def pickable(square: Square, piece: Token, cast: Cast) -> None:
    square.fill(WHITE)
    token(square, piece, cast)
    square.canvas.text(square.middle - 1, square.upper, "►", BLACK, WHITE)


def flag(square: Square, mark: str, paper: int) -> None:
    """Put a mark on both sides of a token's head."""
    for x in (square.middle - 1, square.middle + 2):
        square.canvas.text(x, square.upper, mark, ink_on(paper), paper)


def monster(square: Square, design: MonsterDesign, facing: int) -> None:
    """The monster's face, which fills its square and looks the way that it is going."""
    canvas, scale = square.canvas, square.height // 2
    square.fill(monster_inks(design)["#"])
    spare = square.width - 4 * scale
    left = square.x + {board.WEST: 0, board.EAST: spare}.get(facing, spare // 2)
    for y, row in zip((square.upper, square.lower), _FACES[facing], strict=True):
        for x, part in enumerate(row):
            if part == "e":
                canvas.text(left + x * scale, y, TRIANGLES[facing].center(scale), BLACK, WHITE)
            elif part == "t":
                canvas.text(left + x * scale, y, "W" * scale, WHITE, _MOUTH)


def limbs(square: Square, design: MonsterDesign, side: int) -> None:
    """What sticks out on one side of the monster's square: its crest, an arm, or its feet."""
    (canvas, x, y, width, height), inks = square, monster_inks(design)
    sprite, left, top, size = (
        (DUNGEON_ART[f"crest-{design.head}"], x, y - 1, (width, 1)),
        (DUNGEON_ART["arm-east"], x + width, y, (1, height)),
        (DUNGEON_ART["feet"], x, y + height, (width, 1)),
        (DUNGEON_ART["arm-west"], x - 1, y, (1, height)),
    )[side]
    canvas.draw(left, top, sprite, DUNGEON_ART.inks | {"g": inks["#"], "G": inks["-"]}, size)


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
    square.draw(DUNGEON_ART["disc" if kind in TURNS else kind])
    for row, sign in zip((square.lower - 1, square.lower), TURNS.get(kind, ()), strict=False):
        square.write(row, sign, WHITE)


def teleporter(square: Square, tile: Teleporter) -> None:
    """The arrow in its hole is the way that the monster comes out."""
    ring, stripe = RINGS[tile.pair]
    square.draw(DUNGEON_ART["hole"], {"T": ring, "U": stripe, "k": BLACK})
    square.write(square.lower - 1, TRIANGLES[tile.arrow] * 2, WHITE, BLACK)
    if square.canvas.graphics.colours < 256 or not square.canvas.graphics.pictures:
        square.write(square.lower, str(tile.pair) * 2)


def puddle(square: Square, dry_sides: tuple[bool, ...] = (True,) * 4) -> None:
    """A square of a pool of blood. `dry_sides` run north, east, south, west.

    A corner between two dry sides is rounded.
    """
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
    """Warn that `catches` of the monster's `tiles` would catch a token on this square."""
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
    """The cursor. It keeps to the square's first and last columns, and so hides no letter."""
    canvas, x, y, width, height = square
    marks = ("▛▜", *["▌▐"] * (height - 2), "▙▟") if canvas.graphics.pictures else ["[]"] * height
    for row, pair in enumerate(marks, y):
        canvas.text(x, row, pair[0], ink)
        canvas.text(x + width - 1, row, pair[1], ink)
