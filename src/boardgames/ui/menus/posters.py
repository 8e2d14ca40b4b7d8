"""A picture of each game, for the menu."""

from boardgames.session.looks import Looks
from boardgames.ui.drawing import monsters, poolside
from boardgames.ui.drawing.canvas import Area, Canvas, Pen
from boardgames.ui.drawing.palette import BLACK, PLAYERS, WHITE, YELLOW, mix
from boardgames.ui.drawing.shapes import Dot, Oval, Shape, box, polygon, square_sprite

_BRICK, _FLAGSTONE = 0x3A3046, 0x5C5160
_IN_LETTERS = {
    "floaty": (
        r"  .-^-.   .-^-.   .-^-.  ",
        r"    |       |       |    ",
        r"~~~~~~~~~~~~~~~~__~~~~~~~",
        r" ~  (O)   ~  __( o)>  ~  ",
        r"~     ~     \____/      ~",
    ),
    "fearsome": (
        r"[__][__]  /\__/\  [__][__]",
        r"_][__]   ( O  O )   [__][_",
        r"      \__( VVVV )__/      ",
        r" \o/      |    |      o/  ",
        r" / \     _|    |_    /|   ",
    ),
}


def paint(canvas: Canvas, game: str, area: Area, monster: Looks) -> None:
    if not canvas.look.art:
        canvas.clear(area, poolside.WATER if game == "floaty" else _BRICK)
        canvas.block(area, _IN_LETTERS[game], Pen(WHITE, bold=True))
    elif game == "floaty":
        _paint_pool(canvas, area.x, 2 * area.row, area.width, 2 * area.height)
    else:
        _paint_dungeon(canvas, area, monster)


def _paint_pool(canvas: Canvas, x: int, y: int, width: int, height: int) -> None:
    deck = height * 3 // 10
    canvas.fill(x, y, width, deck, poolside.SAND)
    canvas.fill(x, y + deck, width, height - deck, poolside.WATER)
    canvas.fill(x, y + deck, width, 1, WHITE)
    for line in range(deck + 3, height, 3):
        for ripple in range(line * 7 % 11, width - 3, 13):
            canvas.fill(x + ripple, y + line, 3, 1, poolside.RIPPLE)
    count = min(6, width // (deck + 2))
    for index in range(count):
        left = x + width * (2 * index + 1) // (2 * count) - (deck + 1) // 2
        canvas.blit(left, y + 1, poolside.umbrella(index, deck + 1, deck - 1))
    side = min((height - deck) // 2, width // 5)
    canvas.blit(x + width // 12, y + deck + 2, poolside.floaty(2, False, PLAYERS["gold"], side))
    canvas.blit(
        x + width - side - width // 6,
        y + deck + 1,
        poolside.floaty(1, False, PLAYERS["pink"], side),
    )
    canvas.blit(x + width // 3, y + height - side, poolside.floaty(3, False, PLAYERS["lime"], side))


def _paint_dungeon(canvas: Canvas, area: Area, monster: Looks) -> None:
    x, y, width, height = area.x, 2 * area.row, area.width, 2 * area.height
    wall = height * 2 // 3
    canvas.fill(x, y, width, wall, _BRICK)
    canvas.fill(x, y + wall, width, height - wall, _FLAGSTONE)
    mortar = mix(_BRICK, BLACK, 0.4)
    for course, line in enumerate(range(0, wall - 2, 4)):
        canvas.fill(x, y + line, width, 1, mortar)
        for joint in range(course % 2 * 4 + 2, width, 8):
            canvas.fill(x + joint, y + line, 1, min(4, wall - line), mortar)
    side = max(6, height // 4)
    for left, colour in ((x + 1, PLAYERS["gold"]), (x + width - side - 1, PLAYERS["pink"])):
        canvas.blit(left, y + 1, square_sprite(_TORCH, side))
        canvas.blit(left, y + height - side - 1, square_sprite(_runner(colour), side))
    monsters.paint_portrait(canvas, area, monster)


_TORCH = (
    box(0.4, 0.55, 0.62, 1, 0x8A5A2B),
    polygon(0xFF8A1E, (0.5, -0.1), (0.85, 0.45), (0.5, 0.7), (0.15, 0.45)),
    Oval(0.5, 0.45, 0.15, 0.18, YELLOW),
)


def _runner(colour: int) -> tuple[Shape, ...]:
    return (
        Oval(0.5, 0.5, 0.5, 0.5, colour),
        Dot(0.3, 0.35, BLACK),
        Dot(0.7, 0.35, BLACK),
        Oval(0.5, 0.73, 0.14, 0.11, BLACK),
    )
