"""The pools in the rulebook's diagrams and in lessons, for a screen to draw."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from boardgames.core import floaty
from boardgames.games.challenge import LEARNER, Challenge
from boardgames.games.floaty.view import Answer, Floaty, FloatyView, Pool, column_and_row, square_at

_ROW = re.compile(r"(?<!\S)[.?xobdc](?: [.?xobdc]){4,}(?!\S)")
_LENGTHS = {"b": 1, "d": 2, "c": 3}


class Grid(NamedTuple):
    """One of the rulebook's grids, as a pool. `asked` is the square with a question mark."""

    pool: Pool
    rows: int
    asked: int | None
    caption: str

    @property
    def is_whole(self) -> bool:
        return self.rows == self.pool.size


def first_sight(challenge: Challenge) -> Pool:
    """The pool that a lesson or puzzle opens with, as the learner sees it."""
    view = FloatyView(floaty.view(floaty.load(challenge.start), LEARNER))
    if view.known.hiding:
        return Pool(view.known.size, (Floaty(0, 2), Floaty(square_at(0, 2), 3)))
    return view.pool(1 - LEARNER)


def grids_in(text: str) -> list[Grid]:
    """The grids of a diagram.

    Several stand side by side with captions beneath. A single one has its key and its remarks to
    its right, and the remarks are its caption.
    """
    lines = text.splitlines()
    rows = [found for line in lines if (found := _ROW.findall(line))]
    grids = list(zip(*rows, strict=True))
    if len(grids) > 1:
        captions = re.split(r" {2,}", lines[-1].strip())
    else:
        beside = (_ROW.split(line)[-1].strip() for line in lines if _ROW.search(line))
        captions = [" ".join(words for words in beside if words and words[1:3] != "  ")]
    return [_grid(grid, caption) for grid, caption in zip(grids, captions, strict=False)]


def _grid(grid: Sequence[str], caption: str) -> Grid:
    marks = {
        square_at(x, y): mark for y, row in enumerate(grid) for x, mark in enumerate(row.split())
    }
    answers = tuple(Answer(0, at, mark == "x") for at, mark in marks.items() if mark in "xo")
    floaties: list[Floaty] = []
    for at, mark in marks.items():
        if mark in _LENGTHS and not any(at in each.squares for each in floaties):
            column, row = column_and_row(at)
            floaties.append(
                Floaty(at, _LENGTHS[mark], marks.get(square_at(column, row + 1)) == mark)
            )
    asked = next((at for at, mark in marks.items() if mark == "?"), None)
    pool = Pool(len(grid[0].split()), tuple(floaties), answers)
    return Grid(pool, len(grid), asked, caption)
