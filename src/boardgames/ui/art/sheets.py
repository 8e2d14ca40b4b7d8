"""Reading sprites from the TOML sheets in `assets/sprites`.

A sheet has these tables, of which the first two are needed:

- `[inks]` gives a letter one of xterm's 256 colours.
- `[sprites]` gives a name its rows of those letters. A letter is a pixel, which is half a cell,
  and a dot is see-through.
- `[glyphs]` gives a name some text to draw over it, each as [column, row, text, ink].
- `[letters]` gives a name the lines of text that stand in for it where there are no pictures, and
  `[tints]` the ink of their ground.

Any other table is for the code that uses the sheet, such as the players' colours.
"""

import tomllib
from functools import cached_property, lru_cache
from typing import Any, NamedTuple, Self

from boardgames.games import ASSETS

FOLDER = ASSETS / "sprites"


class Sprite(NamedTuple):
    """A small picture: rows of pixels, each a colour, or None where it is see-through."""

    rows: tuple[tuple[int | None, ...], ...]
    glyphs: tuple[tuple[int, int, str, int], ...] = ()
    letters: str = ""
    tint: int | None = None

    @property
    def width(self) -> int:
        return len(self.rows[0])

    @property
    def height(self) -> int:
        return len(self.rows)

    def mirrored(self) -> Self:
        return self._replace(rows=tuple(row[::-1] for row in self.rows))

    def silhouette(self, colour: int) -> "Sprite":
        return Sprite(tuple(tuple(pixel and colour for pixel in row) for row in self.rows))


class Sheet:
    """The sprites of one file. The file is read when it is first needed."""

    def __init__(self, name: str) -> None:
        self.name = name

    @cached_property
    def _tables(self) -> dict[str, Any]:
        return tomllib.loads((FOLDER / f"{self.name}.toml").read_text(encoding="utf-8"))

    def table(self, name: str) -> dict[str, Any]:
        return self._tables.get(name) or {}

    @property
    def inks(self) -> dict[str, int]:
        return self.table("inks")

    def __contains__(self, name: str) -> bool:
        return name in self.table("sprites")

    def sprite(self, name: str, /, **swaps: int | None) -> Sprite:
        """The sprite in its colours. Each swap gives an ink another colour, or None to hide it."""
        return _coloured(self, name, **swaps)


@lru_cache(maxsize=1024)
def _coloured(sheet: Sheet, name: str, /, **swaps: int | None) -> Sprite:
    inks: dict[str, Any] = {".": None, **sheet.inks, **swaps}
    rows, glyphs = sheet.table("sprites")[name].split(), sheet.table("glyphs").get(name, ())
    return Sprite(
        tuple(tuple(inks[letter] for letter in row) for row in rows),
        tuple((column, row, text, inks[ink]) for column, row, text, ink in glyphs),
        "\n".join(sheet.table("letters").get(name, ())),
        inks[sheet.table("tints").get(name, ".")],
    )


ICONS = Sheet("icons")
