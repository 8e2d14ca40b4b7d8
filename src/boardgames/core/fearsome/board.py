"""The dungeon's squares, walls and doors.

A square is the number `row * 17 + column`, and a set of squares is a bit mask. The seventeenth
column is never floor, so shifting a mask sideways cannot wrap round into the next row. A *place* is
a square, or one of OUTSIDE, ESCAPED and WALL.
"""

from boardgames.core.common import Fault, Phrase, quoted

COLUMNS, ROWS, STRIDE = 16, 11, 17
AREA = ROWS * STRIDE
_CUT = 4

NORTH, EAST, SOUTH, WEST, IN, OUT = range(6)
COMPASS = (NORTH, EAST, SOUTH, WEST)
LETTERS = "NESWIX"
OFFSETS = (-STRIDE, 1, STRIDE, -1)
DIRECTION_NAMES = (Phrase("north"), Phrase("east"), Phrase("south"), Phrase("west"))


def square_at(column: int, row: int) -> int:
    return row * STRIDE + column


def column_and_row(square: int) -> tuple[int, int]:
    return square % STRIDE, square // STRIDE


def is_floor(column: int, row: int) -> bool:
    in_frame = 0 <= column < COLUMNS and 0 <= row < ROWS
    return in_frame and _CUT - ROWS < column - row < COLUMNS - _CUT


SQUARES = tuple(square for square in range(AREA) if is_floor(*column_and_row(square)))
EXIT, ENTRANCE = SQUARES[0], SQUARES[-1]
# Places that are not squares. `spread` never shifts their bits onto the floor.
OUTSIDE, ESCAPED, WALL = AREA, AREA + 1, AREA + 2
BIT = tuple(1 << place for place in range(WALL + 1))
EVERYWHERE = sum(BIT)
# Quicker to mask with than `~BIT[place]`, which is negative.
ALL_BUT = tuple(EVERYWHERE ^ bit for bit in BIT)
FLOOR = sum(BIT[square] for square in SQUARES)
DOORWAYS = BIT[EXIT] | BIT[ENTRANCE]

NAMES = {
    square: "abcdefghijklmnop"[square % STRIDE] + str(square // STRIDE + 1) for square in SQUARES
}
# For sentences, in which a small l would make l3 read as 13.
NAMES_IN_WORDS = {square: name.replace("l", "L") for square, name in NAMES.items()}
_BY_NAME = {name: square for square, name in NAMES.items()}

# NEXT[direction][square] is the neighbouring square, or WALL.
NEXT = tuple(
    tuple(square + offset if square + offset in NAMES else WALL for square in range(AREA))
    for offset in OFFSETS
)


def parse_square(text: str) -> int:
    if (square := _BY_NAME.get(text.strip().lower())) is None:
        raise Fault("{text} is not a square of the board: name one like c5.", text=quoted(text))
    return square


def mask_of(names: str) -> int:
    return sum(BIT[parse_square(name)] for name in names.split())


def opposite(square: int) -> int:
    """Where the monster comes back in after it walks into a wall from `square`."""
    return ENTRANCE - square


def wall_letter(square: int, direction: int) -> str:
    """The letter on the wall that lies in `direction` from a square beside it."""
    column, row = column_and_row(opposite(square) if direction in (SOUTH, WEST) else square)
    return "ABCDEFGHIJKLNPRT"[column] if direction in (NORTH, SOUTH) else "MOQSUVWXYZ*"[row]


def spread(squares: int) -> int:
    """The floor squares that share a side with any of these."""
    return (squares >> STRIDE | squares << 1 | squares << STRIDE | squares >> 1) & FLOOR


def _rays(direction: int) -> tuple[int, ...]:
    rays = [0] * AREA
    for square in SQUARES if OFFSETS[direction] < 0 else reversed(SQUARES):
        if (ahead := NEXT[direction][square]) != WALL:
            rays[square] = BIT[ahead] | rays[ahead]
    return tuple(rays)


# RAYS[direction][square] is every square from there to the wall.
RAYS = tuple(map(_rays, COMPASS))
