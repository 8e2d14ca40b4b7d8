"""Big pixel letters and digits."""

from functools import lru_cache

from boardgames.ui.drawing.shapes import Sprite, from_art, scaled, sprite

_GLYPHS = {
    "0": "### #.# #.# #.# ###",
    "1": ".#. ##. .#. .#. ###",
    "2": "### ..# ### #.. ###",
    "3": "### ..# .## ..# ###",
    "4": "#.# #.# ### ..# ..#",
    "5": "### #.. ### ..# ###",
    "6": "### #.. ### #.# ###",
    "7": "### ..# .#. .#. .#.",
    "8": "### #.# ### #.# ###",
    "?": "### ..# .## ... .#.",
    "A": ".##. #..# #### #..# #..#",
    "B": "###. #..# ###. #..# ###.",
    "D": "###. #..# #..# #..# ###.",
    "E": "#### #... ###. #... ####",
    "G": ".### #... #.## #..# .###",
    "M": "#...# ##.## #.#.# #...# #...#",
    "O": ".##. #..# #..# #..# .##.",
    "R": "###. #..# ###. #.#. #..#",
    "S": ".### #... .##. ...# ###.",
}


def _rows(text: str) -> list[str]:
    return [".".join(rows) for rows in zip(*(_GLYPHS[char].split() for char in text), strict=True)]


def width(text: str) -> int:
    return len(_rows(text)[0])


@lru_cache(maxsize=128)
def lettering(text: str, colour: int, scale: int = 1) -> Sprite:
    return sprite(scaled(from_art(_rows(text), {"#": colour}), scale))
