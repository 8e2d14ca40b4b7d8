"""The key to the board, drawn by the code that draws the board."""

from collections.abc import Callable

from boardgames.core.fearsome import stones
from boardgames.core.fearsome.model import Position
from boardgames.ui.drawing.canvas import Pen
from boardgames.ui.drawing.grid import PICTURE_SIDE, Squares
from boardgames.ui.fearsome.panel import Panel
from boardgames.ui.fearsome.pieces import FLAGSTONE, Spot

_STONES = {
    "stone": "stone",
    "crystal": "crystal",
    "turn-right": "turn right",
    "turn-back": "turn back",
}


def _entries(position: Position) -> list[tuple[str, Callable[[Spot], None]]]:
    def stone(kind: str) -> Callable[[Spot], None]:
        return lambda spot: spot.stone(kind)

    kinds = set(stones.by_square(position.stones).values())
    entries = [(name, stone(kind)) for kind, name in _STONES.items() if kind in kinds]
    if position.setting.pools:
        entries.append(("pool", Spot.pool))
    if teleporters := position.setting.teleporters:
        entries.append(("teleport", lambda spot: spot.teleporter(teleporters[0])))
    return entries


def paint_legend(panel: Panel, position: Position, board_has_pictures: bool) -> None:
    canvas, entries = panel.canvas, _entries(position)
    faint = Pen(canvas.theme.faint)
    panel.text("⌂ waits ✓ moved" + " * starts" * panel.marks_starter, faint)
    lines, half = (len(entries) + 1) // 2, panel.left.width // 2
    pictures = board_has_pictures and panel.left.height >= 3 * lines and half >= 15
    wide, rows = (PICTURE_SIDE, 3) if pictures else (3, 1)
    for start in range(0, len(entries), 2):
        if (area := panel.take(rows)).height < rows:
            return
        for column, (name, paint) in enumerate(entries[start : start + 2]):
            x = area.x + column * half
            spot = Spot(
                canvas, Squares(x, 2 * area.row + pictures, wide, wide if pictures else 2), 0
            )
            canvas.fill(*spot.box, FLAGSTONE)
            paint(spot)
            short = name if half > wide + len(name) else name.split()[-1]
            canvas.write(x + wide + 1, area.row + pictures, short, faint)
    panel.gap()
