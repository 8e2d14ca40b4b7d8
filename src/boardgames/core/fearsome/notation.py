"""Reading Fearsome moves."""

import re

from boardgames.core import fields
from boardgames.core.common import quoted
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
        raise ValueError(
            f"{quoted(text)} names no monster tile: they are {', '.join(box.MONSTER_TILES)}."
        )
    for tile in box.FLOOR_TILES:
        if tight.startswith(tile):
            return _parse_placement(tile, tight.removeprefix(tile))
    raise ValueError(
        f"{quoted(text)} is not a move: give a token's number and its steps "
        "(N, E, S, W, I for in, X for out), like 5 INWW, or 5 - to stay."
    )


def _parse_placement(tile: str, rest: str) -> Placement:
    ways = {"" if way is None else LETTERS[way]: way for way in placing.directions(tile)}
    match = re.fullmatch("([a-z][0-9]+)([a-z]?)", rest)
    if not match or match[2].upper() not in ways:
        wanted = "a square" if "" in ways else f"a square and {' or '.join(ways)}"
        example = f"{tile} c5 {next(iter(ways))}".strip()
        raise ValueError(f"A {tile} tile takes {wanted}, like {example}.")
    return Placement(tile, parse_square(match[1]), ways[match[2].upper()])
