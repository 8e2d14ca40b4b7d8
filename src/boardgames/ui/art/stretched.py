"""Reading sprites from the TOML sheets in `assets/sprites`.

A sheet has these tables, of which only `[sprites]` is needed:

- `[inks]` gives a letter one of xterm's 256 colours.
- `[sprites]` gives a name its rows of those letters. A dot is see-through.
- `[glyphs]`, `[letters]` and `[tints]` fill in the other fields of that name's `Sprite`.
- Any other table holds named sets of inks, such as the monster's colours.
"""

import tomllib
from functools import cached_property
from typing import Any, NamedTuple

from boardgames.games.assets import ASSETS


class Sprite(NamedTuple):
    """A small picture, written as text.

    `art` is rows of letters with white space between them. Each letter is a quarter of a cell, in
    the ink that it names, and a dot is see-through. `glyphs` are characters drawn on top, each as
    (column, row, text, ink, paper). A text of three or more repeats one character, and grows when
    the sprite is stretched.

    A terminal that cannot show pictures gets `letters` instead, on the ink that `tint` names.
    """

    art: str
    letters: str = ""
    tint: str = ""
    glyphs: tuple[tuple[int, int, str, str, str], ...] = ()

    @property
    def size(self) -> tuple[int, int]:
        rows = self.art.split()
        return (len(rows[0]) + 1) // 2, (len(rows) + 1) // 2


class Sheet:
    """The sprites of one file, by name. The file is read when it is first needed."""

    def __init__(self, name: str) -> None:
        self._path = ASSETS / "sprites" / "stretched" / f"{name}.toml"

    @cached_property
    def _tables(self) -> dict[str, Any]:
        return tomllib.loads(self._path.read_text(encoding="utf-8"))

    @cached_property
    def sprites(self) -> dict[str, Sprite]:
        glyphs, letters, tints = (
            self._tables.get(key, {}) for key in ("glyphs", "letters", "tints")
        )
        return {
            name: Sprite(
                art,
                letters="\n".join(letters.get(name, ())),
                tint=tints.get(name, ""),
                glyphs=tuple(map(tuple, glyphs.get(name, ()))),
            )
            for name, art in self._tables["sprites"].items()
        }

    def __getitem__(self, name: str) -> Sprite:
        return self.sprites[name]

    @property
    def inks(self) -> dict[str, int]:
        return dict(self._tables["inks"])

    def variant(self, table: str, name: str) -> dict[str, int]:
        """The sheet's inks, with one of a table's sets swapped in."""
        return self.inks | dict(self._tables[table][name])


ICONS = Sheet("icons")
