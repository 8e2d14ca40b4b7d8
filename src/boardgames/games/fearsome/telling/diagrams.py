"""Reading the rulebook's pictures, so that the screens can draw them as boards."""

import re
from collections.abc import Sequence
from typing import Any, NamedTuple

from boardgames.core import fearsome
from boardgames.core.fearsome import board
from boardgames.games.challenge import Challenge
from boardgames.games.fearsome.view import Floor
from boardgames.words import gettext

# Where a picture's top left square lies on the floor: in the middle, clear of the walls.
LEFT, TOP = 4, 3
_FACINGS = dict(zip("^>v<", "NESW", strict=True))
_STONES = {"#": "stone", "*": "crystal", "R": "turn-right", "U": "turn-back"}


class Illustration(NamedTuple):
    """One half of a before-and-after picture, as a few squares of a real floor."""

    caption: str
    columns: int
    rows: int
    floor: Floor


def illustrations(picture: str) -> list[Illustration]:
    """The two halves of a before-and-after picture; nothing for another kind."""
    caption, *lines = picture.splitlines()
    # One word, such as "before", and then a gap.
    if not (before := re.match(r"\s*[^\W\d]{2,} {2,}(?=\w)", caption)):
        return []
    split = before.end()
    halves = slice(split), slice(split, None)
    return [
        _illustration(caption[half].strip(), [line[half].split() for line in lines])
        for half in halves
    ]


def _illustration(caption: str, rows: list[list[str]]) -> Illustration:
    found: dict[str, Any] = {"tokens": [], "stones": {}, "pools": [], "teleporters": []}
    for row, signs in enumerate(rows, TOP):
        for column, sign in enumerate(signs, LEFT):
            at = board.NAMES[board.square_at(column, row)]
            if sign in _FACINGS:
                found["monster"] = {"at": at, "facing": _FACINGS[sign]}
            elif sign in _STONES:
                found["stones"][at] = _STONES[sign]
            elif sign == "~":
                found["pools"].append(at)
            elif sign[0] in "AB":
                token = {"seat": "AB".index(sign[0]), "shows": int(sign[1]), "at": at}
                found["tokens"].append(token | {"moved": False})
            elif sign != ".":
                tile = {"at": at, "pair": int(sign[0]), "arrow": _FACINGS[sign[1]]}
                found["teleporters"].append(tile)
    # A position needs somebody to move, so a third player waits outside, out of the picture.
    found["tokens"].append({"seat": 2, "shows": 1, "at": "outside", "moved": False})
    opening = fearsome.dump(fearsome.new_game(3)) | {"round": 2, "turn": 2}
    position = fearsome.load(opening | found).position
    if "monster" not in found:
        position = position._replace(monster=board.OUTSIDE)
    return Illustration(caption, len(rows[0]), len(rows), Floor(position))


def in_words(caption: str, names: Sequence[str]) -> str:
    """The rulebook's caption as a heading, with a token such as A5 spelled out."""
    spelled = re.sub(
        r"\b([AB])(\d)",
        lambda m: gettext("{name}'s {shows}", name=names["AB".index(m[1])], shows=m[2]),
        caption,
    )
    return gettext("Before, and {caption}:", caption=spelled)


def is_map(picture: str) -> bool:
    return picture.split()[:3] == ["a", "b", "c"]


def start_of(challenge: Challenge) -> Floor:
    return Floor(fearsome.load(challenge.start).position)


def basic_floor() -> Floor:
    return Floor(fearsome.new_game().position)
