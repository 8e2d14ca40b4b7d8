"""Big letters, three rows high, and breaking text into rows."""

from collections.abc import Sequence

from rich.cells import cell_len

from boardgames.ui.art.canvas import Canvas, Sprite
from boardgames.ui.art.palette import ink_on
from boardgames.ui.art.sheets import Sheet

HEIGHT = 3
_LETTERS = Sheet("lettering")


def big_letters(text: str) -> Sprite | None:
    """The text in the ink `#`, or None if it has a character that there is no big letter for."""
    plain = text.upper()
    if not text or not text.isascii() or not set(plain) <= set(_LETTERS.sprites):
        return None
    shapes = (_LETTERS[char].art.split() for char in plain)
    rows = [".".join(row) for row in zip(*shapes, strict=True)]
    wide = ["".join(2 * pixel for pixel in row) for row in rows]
    return Sprite(" ".join(["." * len(wide[0]), *wide]))


def headline(
    canvas: Canvas, x: int, y: int, width: int, text: str, ink: int | None = None, scale: int = 1
) -> None:
    """Centre text in a band `scale` times HEIGHT rows high, in the biggest letters that fit."""
    sprite = big_letters(text) if canvas.graphics.pictures else None
    if sprite is None or sprite.size[0] > width:
        canvas.centre(x, y + scale * HEIGHT // 2, width, text, ink)
        return
    fits = min(scale, width // sprite.size[0])
    size = sprite.size[0] * fits, HEIGHT * fits
    inks = {"#": ink_on(canvas.paper) if ink is None else ink}
    canvas.draw(x + (width - size[0]) // 2, y + (scale - fits) * HEIGHT // 2, sprite, inks, size)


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
