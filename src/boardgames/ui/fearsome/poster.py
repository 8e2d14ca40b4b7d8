"""The game's picture on the menu."""

from boardgames.games.fearsome.monster import MonsterDesign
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
    canvas.draw(left + 1, max(0, floor - 8), sprites.TORCH, sprites.INKS)
    for x, colour in ((left + 1, "gold"), (left + 10, "pink")):
        bright = PLAYERS[colour].bright
        canvas.draw(x, floor - 4, sprites.READY.sized(9, 4), {"P": bright, "f": bright})
        canvas.text(x + 3, floor - 3, "O_O", BLACK, bright)
