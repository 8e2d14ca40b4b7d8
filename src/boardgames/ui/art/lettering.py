"""Letters drawn in pixels, and breaking text into rows."""

from collections.abc import Sequence

from rich.cells import cell_len

from boardgames.ui.art.canvas import Canvas
from boardgames.ui.art.palette import WHITE, ink_on
from boardgames.ui.art.sheets import Sheet, Sprite

HEIGHT = 3
_LETTERS = {5: Sheet("letters-5"), 10: Sheet("letters-10")}


def big_letters(text: str, ink: int = WHITE, size: int = 5) -> Sprite | None:
    """The text in capitals 5 or 10 pixels high, or None if one of them has not been drawn.

    An accent makes the sprite taller than `size`.
    """
    sheet = _LETTERS[size]
    capitals = [char if char in sheet else char.upper() for char in text]
    if not text or not all(char in sheet for char in capitals):
        return None
    shapes = [sheet.sprite(char, X=ink) for char in capitals]
    height, gap = max(shape.height for shape in shapes), (None,) * (size // 5)
    rows: list[tuple[int | None, ...]] = [()] * height
    for shape in shapes:
        lowered = ((None,) * shape.width,) * (height - shape.height) + shape.rows
        rows = [row + gap + more for row, more in zip(rows, lowered, strict=True)]
    return Sprite(tuple(row[len(gap) :] for row in rows))


def headline(
    canvas: Canvas, x: int, y: int, width: int, text: str, ink: int | None = None, scale: int = 1
) -> None:
    """Centre text in a band `scale` times HEIGHT rows high, in the biggest letters that fit.

    Letters that do not fit at all, or cannot be drawn, are written as ordinary text.
    """
    room = 2 * scale * HEIGHT
    for size in sorted(_LETTERS, reverse=True) if canvas.graphics.pictures else ():
        sprite = big_letters(text, ink or ink_on(canvas.paper), size) if size < room else None
        if sprite and sprite.width <= width:
            feet = 2 * y + (room + size + 1) // 2
            canvas.put_centred(x, feet - sprite.height, width, sprite)
            return
    canvas.centre(x, y + scale * HEIGHT // 2, width, text, ink)


def wrapped(text: str, widths: Sequence[int]) -> list[str]:
    """Break text between words. `widths` has each row's width, and its last is for all the rest."""
    rows = [""]
    for word in text.split():
        while True:
            width = widths[min(len(rows), len(widths)) - 1]
            longer = f"{rows[-1]} {word}".lstrip()
            if cell_len(longer) <= width or (not rows[-1] and len(rows) >= len(widths)):
                break
            rows.append("")
        rows[-1] = longer
    return rows
