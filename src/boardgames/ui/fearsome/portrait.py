"""The monster's portrait, and the game's poster on the menu, which shows it."""

from functools import lru_cache

from boardgames.games.fearsome.options import MonsterDesign
from boardgames.ui.art.canvas import Canvas
from boardgames.ui.art.palette import BLACK, PLAYERS
from boardgames.ui.art.stretched import Sheet, Sprite
from boardgames.ui.widgets.picture import Picture

DUNGEON_ART, _PARTS = Sheet("dungeon"), Sheet("monster")
WIDTH, HEIGHT = 17, 8


def monster_inks(design: MonsterDesign) -> dict[str, int]:
    """Among them, `#` is the monster's colour, `+` a lighter shade and `-` a darker one."""
    return _PARTS.variant("families", design.colour)


@lru_cache(maxsize=16)
def portrait(design: MonsterDesign) -> Sprite:
    """The chosen parts, put together. All but the head are mirrored from their left half."""
    head, body = _PARTS[design.head], _PARTS[design.body]
    arms, legs = _PARTS[design.arms], _PARTS[design.legs]
    grid = [["."] * WIDTH for _ in range(2 * HEIGHT)]
    for part, left, top in ((arms, 0, 2), (body, 4, 7), (legs, 2, 12)):
        for y, row in enumerate(part.art.split(), top):
            for x, pixel in enumerate(row, left):
                grid[y][x] = grid[y][-1 - x] = pixel
    for y, row in enumerate(head.art.split()):
        grid[y][5 : 5 + len(row)] = row
    left_arm, right_arm = arms.letters.split("\n")
    letters = (head.letters, left_arm + body.letters + right_arm, legs.letters)
    return Sprite(" ".join("".join(2 * each for each in row) for row in grid), "\n".join(letters))


def paint_portrait(canvas: Canvas, x: int, y: int, design: MonsterDesign, scale: int = 1) -> None:
    canvas.draw(x, y, portrait(design), monster_inks(design), (WIDTH * scale, HEIGHT * scale))


class Portrait(Picture[MonsterDesign]):
    """The monster from head to foot, as large as the widget's height allows."""

    def paint(self, canvas: Canvas, value: MonsterDesign) -> None:
        scale = max(1, canvas.height // HEIGHT)
        paint_portrait(canvas, (canvas.width - WIDTH * scale) // 2, 0, value, scale)


def paint_poster(canvas: Canvas) -> None:
    floor = canvas.height
    scale = max(1, min(floor // HEIGHT, canvas.width // 32))
    canvas.fill(0, 0, canvas.width, canvas.height, 236)
    left = (canvas.width - WIDTH * scale - 20) // 2
    top = max(0, floor - HEIGHT * scale)
    paint_portrait(canvas, left + 20, top, MonsterDesign(), scale)
    for x, colour in ((left + 1, "gold"), (left + 10, "pink")):
        canvas.draw(
            x, floor - 4, DUNGEON_ART["waving"], {"P": PLAYERS[colour].bright, "f": 223}, (8, 4)
        )
        canvas.text(x + 2, floor - 3, " OO ", BLACK)
