"""Reading Fearsome moves."""

import re

from boardgames.core import fields
from boardgames.core.common import Fault, quoted
from boardgames.core.fearsome import box, placing
from boardgames.core.fearsome.board import LETTERS, parse_square
from boardgames.core.fearsome.model import MonsterMove, Move, Placement, TokenMove

_TILES = {tile.replace(" ", "").rstrip("s"): tile for tile in box.MONSTER_TILES}


def parse_move(text: str) -> Move:
    """A move such as `5 INWW`, `monster 8` or `stone c5`. Raises ValueError if it is none."""
    tight = "".join(fields.text(text, "a move").lower().replace("–", "-").split())
    if match := re.fullmatch("([1-6])(?:-|([neswix]+))", tight):
        return TokenMove(int(match[1]), (match[2] or "").upper())
    if tight.startswith("monster"):
        if tile := _TILES.get(tight.removeprefix("monster").removesuffix("s")):
            return MonsterMove(tile)
        tiles = ", ".join(box.MONSTER_TILES)
        raise Fault(
            "{text} names no monster tile: they are {tiles}.", text=quoted(text), tiles=tiles
        )
    for tile in box.FLOOR_TILES:
        if tight.startswith(tile):
            return _parse_placement(tile, tight.removeprefix(tile))
    raise Fault(
        "{text} is not a move: give a token's number and its steps "
        "(N, E, S, W, I for in, X for out), like 5 INWW, or 5 - to stay.",
        text=quoted(text),
    )


def _parse_placement(tile: str, rest: str) -> Placement:
    ways = {"" if way is None else LETTERS[way]: way for way in placing.directions(tile)}
    match = re.fullmatch("([a-z][0-9]+)([a-z]?)", rest)
    if match and match[2].upper() in ways:
        return Placement(tile, parse_square(match[1]), ways[match[2].upper()])
    if "" in ways:
        raise Fault("A {tile} tile takes a square, like {tile} c5.", tile=tile)
    raise Fault(
        "A {tile} tile takes a square and {letters}, like {tile} c5 {letter}.",
        tile=tile,
        letters=tuple(ways),
        letter=next(iter(ways)),
    )
