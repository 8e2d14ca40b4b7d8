"""A review's marks on the dungeon: the move that was played, and the better one."""

from collections.abc import Iterator
from itertools import chain, product

from rich.cells import cell_len
from textual.geometry import Region

from boardgames.games.fearsome.view import board
from boardgames.games.fearsome.walk import Comparison, Walk
from boardgames.ui.art.palette import BLACK, ORANGE, WHITE
from boardgames.ui.fearsome import pieces
from boardgames.ui.fearsome.paths import PathPainter
from boardgames.ui.fearsome.scene import Cast
from boardgames.ui.fearsome.squares import Square
from boardgames.words import gettext

_DOORS = {board.OUTSIDE: board.ENTRANCE, board.ESCAPED: board.EXIT}
_PLAYED = {board.OUTSIDE: gettext("Played: wait"), board.ESCAPED: gettext("Played: out")}
_BETTER = {board.OUTSIDE: gettext("Better: wait"), board.ESCAPED: gettext("Better: out")}
_BEST = {board.OUTSIDE: gettext("Best: wait"), board.ESCAPED: gettext("Best: out")}
# A label with its arrow, after the column and the row at which it begins.
_Tag = tuple[int, int, str]


def _labelled(comparison: Comparison) -> Iterator[tuple[Walk, str, int]]:
    """Each walk, its label and its colour. The label names an end that is off the floor."""
    played, better = comparison.played, comparison.better
    if comparison.is_praise:
        yield played, _BEST.get(played.at, gettext("Best")), WHITE
    else:
        yield played, _PLAYED.get(played.at, gettext("Played")), ORANGE
    if better:
        yield better, _BETTER.get(better.at, gettext("Better")), WHITE


def paint_routes(paths: PathPainter, comparison: Comparison) -> None:
    paths.carpet(comparison.reason.path)
    for walk, _, ink in _labelled(comparison):
        paths.route(walk.walked.trail, ink, is_dashed=ink == ORANGE)


def paint_ends(paths: PathPainter, comparison: Comparison, cast: Cast) -> None:
    """The token at the end of each walk, and a label in the place that hides the least.

    Worst is to cover the other label, then a walk's end, then a piece, then a path.
    """
    labelled = list(_labelled(comparison))
    trails = [[_DOORS.get(at, at) for at in walk.walked.trail] for walk, _, _ in labelled]
    worth = dict.fromkeys(chain(*trails, (leg.target for leg in comparison.reason.path)), 1)
    worth |= dict.fromkeys(paths.taken, 4) | {trail[-1]: 20 for trail in trails}

    def cost(tags: tuple[_Tag, ...]) -> tuple[bool, int]:
        cells = [(x + across, y) for x, y, text in tags for across in range(cell_len(text))]
        covered = (paths.geometry.place_at(*cell) for cell in cells)
        return len(set(cells)) < len(cells), sum(worth[at] for at in covered if at in worth)

    choices = []
    for walk, label, ink in labelled:
        square = paths.square(_DOORS.get(walk.at, walk.at))
        choices.append(_tags_round(square, label))
        if walk.at in board.NAMES:
            badge = "alarm" if walk.at == comparison.reason.victim else ""
            pieces.token(square, walk.preview[1], cast, badge, ink)
    # In the middle of a resize there may be no room for any.
    best = min(product(*choices), key=cost, default=())
    for tag, (_, _, paper) in zip(best, labelled, strict=False):
        paths.canvas.text(*tag, BLACK, paper)


def _tags_round(square: Square, label: str) -> list[_Tag]:
    """The places for a label: on each side of the square, as far as the canvas allows."""
    (canvas, x, y, width, height), length = square, cell_len(label) + 2
    tags = [(x + width, square.lower, f"◄{label} "), (x - length, square.lower, f" {label}►")]
    for row, arrow in (y - 1, "▼"), (y + height, "▲"):
        tags.append((square.middle, row, f"{arrow}{label} "))
        tags.append((square.middle + 2 - length, row, f" {label}{arrow}"))
    room = Region(0, 0, canvas.width - length + 1, canvas.height)
    return [(x, y, text) for x, y, text in tags if room.contains(x, y)]
