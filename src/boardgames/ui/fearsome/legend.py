"""The pictures that explain the dungeon: in help, and under the floor in a tall window."""

from collections.abc import Callable, Iterator
from functools import lru_cache, partial

from rich.cells import cell_len

from boardgames.games.fearsome.telling import wording
from boardgames.games.fearsome.view import Token, board, box
from boardgames.ui.art.canvas import Canvas
from boardgames.ui.art.lettering import wrapped
from boardgames.ui.art.palette import BLACK, WHITE, Graphics
from boardgames.ui.fearsome import pieces
from boardgames.ui.fearsome.items import SOFT
from boardgames.ui.fearsome.pieces import CARD, MONSTER_GREEN
from boardgames.ui.fearsome.scene import Cast, Scene
from boardgames.ui.fearsome.squares import WIDTHS, FloorGeometry, Square

Paint = Callable[[Square], object]


def _lit(mark: str, square: Square) -> None:
    pieces.floor(square, is_lit=True)
    square.mark(mark)


def _stop(square: Square) -> None:
    square.mark("path-east")
    square.mark("path-west")
    square.write(square.lower, " 8 ", BLACK, CARD)


def samples(cast: Cast) -> dict[str, Paint]:
    """The picture for each line of the legend."""
    piece = Token(0, 4, 0, False)
    token = partial(pieces.token, piece=piece, cast=cast, has_headroom=True)
    return {
        "monster": partial(pieces.monster, design=cast.monster, pose="east"),
        "token": token,
        "pickable": partial(token, light=WHITE),
        "moved": partial(token, piece=piece.flipped(0)),
        **{mark: partial(_lit, mark) for mark in ("reach", "danger", "danger-grave")},
        **{badge: partial(token, badge=badge) for badge in ("alarm", "safer")},
        "stop": _stop,
        "caught": partial(pieces.catch, piece=piece, cast=cast),
        **{kind: partial(pieces.stone, kind=kind) for kind in box.STONE_KINDS},
        "pool": pieces.puddle,
        "teleporter": partial(pieces.floor_tile, name="teleporter-1"),
        "wall": lambda square: square.write(square.lower, "M►", paper=MONSTER_GREEN),
    }


def _in_view(scene: Scene) -> Iterator[str]:
    """The names in the legend of what a scene shows, those that need explaining most first."""
    floor, hand = scene.floor, scene.hand
    if not floor.building:
        yield "token"
    if hand:
        yield from ("reach", "danger", "danger-grave") if any(hand.reach.values()) else ("reach",)
    shown = {
        "pickable": scene.pickable,
        "alarm": scene.endangered,
        "safer": hand and hand.saved,
        "stop": scene.forecast,
        "moved": any(each.moved and each.at in board.NAMES for each in floor.position.tokens),
        "teleporter": floor.teleporters,
        "pool": floor.pools,
    }
    yield from (name for name, is_shown in shown.items() if is_shown)
    yield from (kind for kind in box.STONE_KINDS if kind in floor.stones.values())


def paint_legend(canvas: Canvas, geometry: FloorGeometry, scene: Scene) -> None:
    size = geometry.right, canvas.height - geometry.bottom - 1, canvas.paper, canvas.graphics
    if size[1] > 0:
        legend = _legend(size, geometry.height, scene.cast, tuple(_in_view(scene)))
        canvas.paste(0, geometry.bottom + 1, legend)


@lru_cache(maxsize=4)
def _legend(
    size: tuple[int, int, int, Graphics], height: int, cast: Cast, names: tuple[str, ...]
) -> Canvas:
    """As much of the legend as fits, or else its one most needed sentence."""
    canvas, pictures, width = Canvas(*size), samples(cast), WIDTHS[height]
    if canvas.height < height and "token" in names:
        canvas.text(2, 0, wording.HOW_TO_READ_A_TOKEN, SOFT, bold=False)
    x, y = 1, int(canvas.height > height + 1)
    for name in names:
        lines = wrapped(wording.KEY[name], [max(6, cell_len(wording.KEY[name]) // 2 + 1)])
        length = width + 1 + max(map(cell_len, lines))
        x, y = (x, y) if x + length <= canvas.width else (1, y + height + 1)
        if y + height <= canvas.height:
            pictures[name](Square(canvas, x, y, width, height))
            for row, line in enumerate(lines, y + (height - len(lines) + 1) // 2):
                canvas.text(x + width + 1, row, line, SOFT, bold=False)
        x += length + 2
    return canvas
