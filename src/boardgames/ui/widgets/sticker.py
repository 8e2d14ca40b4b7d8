"""Painting a sticker, or the empty place for one."""

from boardgames.games.protocol import Sticker
from boardgames.ui.art.canvas import Canvas
from boardgames.ui.art.lettering import wrapped
from boardgames.ui.art.sheets import Sheet

_SHEETS = {size: Sheet(f"stickers-{size}") for size in (10, 16, 24)}
SIZES = tuple(_SHEETS)
_EMPTY_PATCH, _OUTLINE = 187, 246


def paint_sticker(
    canvas: Canvas, x: int, y: int, sticker: Sticker, is_earned: bool = True, size: int = 10
) -> None:
    """In a square of one of the `SIZES`, with `y` in pixels. Without pictures, it is its task."""
    sheet = _SHEETS[size]
    ground = _SHEETS[SIZES[0]].table("grounds")[sticker.name]
    if not canvas.graphics.pictures:
        rows = ["[x]" if is_earned else "[ ]", *wrapped(sticker.task, [size])]
        canvas.fill(x, y // 2, size, size // 2, ground if is_earned else canvas.paper_at(x, y // 2))
        canvas.write(x, y // 2, size, size // 2, "\n".join(rows))
        return
    sprite = sheet.sprite(sticker.name)
    canvas.put(x, y, sheet.sprite("patch", Z=ground if is_earned else _EMPTY_PATCH))
    canvas.put(x + 1, y + 1, sprite if is_earned else sprite.silhouette(_OUTLINE))
