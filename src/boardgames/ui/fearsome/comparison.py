"""A review's marks on the dungeon: the move that was played, and the better one."""

from collections.abc import Collection, Iterator
from itertools import chain, product
from typing import NamedTuple

from rich.cells import cell_len

from boardgames.games.fearsome.view import board
from boardgames.games.fearsome.walk import Comparison, Walk
from boardgames.ui.art.canvas import Canvas
from boardgames.ui.art.palette import BLACK, ORANGE, WHITE
from boardgames.ui.fearsome import pieces
from boardgames.ui.fearsome.paths import PathPainter
from boardgames.ui.fearsome.scene import Cast
from boardgames.ui.fearsome.squares import FloorGeometry
from boardgames.words import gettext

_DOORS = {board.OUTSIDE: board.ENTRANCE, board.ESCAPED: board.EXIT}
_PLAYED = {board.OUTSIDE: gettext("Played: wait"), board.ESCAPED: gettext("Played: out")}
_BETTER = {board.OUTSIDE: gettext("Better: wait"), board.ESCAPED: gettext("Better: out")}
_BEST = {board.OUTSIDE: gettext("Best: wait"), board.ESCAPED: gettext("Best: out")}


def _labelled(comparison: Comparison) -> Iterator[tuple[Walk, str, int]]:
    """Each walk, its label and its colour. The label names an end that is off the floor."""
    played, better = comparison.played, comparison.better
    if comparison.is_praise:
        yield played, _BEST.get(played.at, gettext("Best")), WHITE
    else:
        yield played, _PLAYED.get(played.at, gettext("Played")), ORANGE
    if better:
        yield better, _BETTER.get(better.at, gettext("Better")), WHITE


def _squares_of(walk: Walk) -> list[int]:
    return [_DOORS.get(at, at) for at in walk.walked.trail]


def paint_routes(paths: PathPainter, comparison: Comparison) -> None:
    paths.carpet(comparison.reason.path)
    for walk, _, ink in _labelled(comparison):
        paths.route(walk.walked.trail, ink, is_dashed=ink == ORANGE)


def paint_ends(canvas: Canvas, geometry: FloorGeometry, comparison: Comparison, cast: Cast) -> None:
    for walk, _, ink in _labelled(comparison):
        if walk.at in board.NAMES:
            badge = "alarm" if walk.at == comparison.reason.victim else ""
            pieces.token(geometry.square(canvas, walk.at), walk.preview[1], cast, badge, ink)


class _Tag(NamedTuple):
    """A walk's label with its arrow, at one place on the canvas."""

    x: int
    y: int
    text: str

    @property
    def cells(self) -> set[tuple[int, int]]:
        return {(x, self.y) for x in range(self.x, self.x + cell_len(self.text))}


def paint_tags(
    canvas: Canvas, geometry: FloorGeometry, comparison: Comparison, busy: Collection[int]
) -> None:
    """Label the walks, in the places that hide the least.

    Worst is to cover the other label, then a walk's end, then a `busy` square, then a path.
    """
    labelled = list(_labelled(comparison))
    trails = [_squares_of(walk) for walk, _, _ in labelled]
    worth = dict.fromkeys(chain(*trails), 1)
    worth |= dict.fromkeys((leg.target for leg in comparison.reason.path), 1)
    worth |= dict.fromkeys(busy, 4) | {trail[-1]: 20 for trail in trails}

    def cost(tags: tuple[_Tag, ...]) -> tuple[bool, int]:
        cells = [cell for tag in tags for cell in tag.cells]
        covered = (geometry.place_at(*cell) for cell in cells)
        return len(set(cells)) < len(cells), sum(worth[at] for at in covered if at in worth)

    choices = (_tags_for(canvas, geometry, walk, label) for walk, label, _ in labelled)
    # In the middle of a resize there may be no room for any.
    best = min(product(*choices), key=cost, default=())
    for tag, (_, _, paper) in zip(best, labelled, strict=False):
        canvas.text(*tag, BLACK, paper)


def _tags_for(canvas: Canvas, geometry: FloorGeometry, walk: Walk, label: str) -> list[_Tag]:
    """The places for a walk's tag: on each side of its end, as far as the canvas allows."""
    _, x, y, width, height = square = geometry.square(canvas, _squares_of(walk)[-1])
    length = cell_len(label) + 2
    tags = [
        _Tag(x + width, square.lower, f"◄{label} "),
        _Tag(x - length, square.lower, f" {label}►"),
    ]
    for row, arrow in (y - 1, "▼"), (y + height, "▲"):
        tags.append(_Tag(square.middle, row, f"{arrow}{label} "))
        tags.append(_Tag(square.middle + 2 - length, row, f" {label}{arrow}"))
    return [
        tag for tag in tags if 0 <= tag.x <= canvas.width - length and 0 <= tag.y < canvas.height
    ]
