"""The floor in small, for set-up. A square is two cells."""

from boardgames.games.fearsome.view import FearsomeView, board
from boardgames.ui.art.canvas import Canvas, Sprite
from boardgames.ui.art.palette import WHITE
from boardgames.ui.fearsome.margin import WALL
from boardgames.ui.fearsome.paths import EXIT_SIGN
from boardgames.ui.fearsome.pieces import BLOOD, DAY, RINGS, TURNS
from boardgames.ui.fearsome.sprites import INKS

_FLOOR = 235, 237
_STONES = {"stone": Sprite("hhhh ssss", "##", "s"), "crystal": Sprite("cccc .cc.", "\\/", "c")}


def paint_preview(view: FearsomeView, canvas: Canvas) -> None:
    left, top = (canvas.width - 2 * board.COLUMNS) // 2, (canvas.height - board.ROWS) // 2
    for at in board.SQUARES:
        column, row = board.column_and_row(at)
        x, y = left + 2 * column, top + row
        canvas.fill(x, y, 2, 1, _FLOOR[(column + row) % 2])
        if (kind := view.stones.get(at, "")) in _STONES:
            canvas.draw(x, y, _STONES[kind], INKS)
        elif kind:
            canvas.text(x, y, TURNS[kind][0], WHITE, INKS["d"])
        elif at in view.teleporters:
            canvas.text(x, y, "()", WHITE, RINGS[view.teleporters[at].pair][0])
        elif at in view.pools:
            canvas.text(x, y, "~~", 131, BLOOD)
        elif canvas.graphics.colours < 256:
            canvas.text(x, y, ".", 244)
    canvas.text(left, top, EXIT_SIGN, paper=DAY)
    canvas.text(left + 2 * board.COLUMNS - len("START"), top + board.ROWS - 1, "START", paper=WALL)
    if view.building:
        canvas.centre(
            left, top + board.ROWS // 2, 2 * board.COLUMNS, " You lay the tiles ", paper=WALL
        )
