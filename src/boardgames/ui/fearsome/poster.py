"""The game's picture on the menu."""

from boardgames.games.fearsome.options import MonsterDesign
from boardgames.ui.art.canvas import Canvas
from boardgames.ui.art.palette import BLACK, PLAYERS
from boardgames.ui.fearsome import portrait, sprites


def paint(canvas: Canvas) -> None:
    floor = canvas.height
    scale = max(1, min(floor // portrait.HEIGHT, canvas.width // 32))
    canvas.fill(0, 0, canvas.width, canvas.height, 236)
    left = (canvas.width - portrait.WIDTH * scale - 20) // 2
    top = max(0, floor - portrait.HEIGHT * scale)
    portrait.paint_portrait(canvas, left + 20, top, MonsterDesign(), scale)
    for x, colour in ((left + 1, "gold"), (left + 10, "pink")):
        canvas.draw(x, floor - 4, sprites.WAVING, {"P": PLAYERS[colour].bright, "f": 223}, (8, 4))
        canvas.text(x + 2, floor - 3, " OO ", BLACK)
