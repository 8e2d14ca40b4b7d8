"""A review's marks on the dungeon: the move that was played, and the better one."""

from collections.abc import Collection, Iterator

from boardgames.games.fearsome.comparison import Comparison
from boardgames.games.fearsome.view import board
from boardgames.games.fearsome.walk import Walk
from boardgames.ui.art.canvas import Canvas
from boardgames.ui.art.palette import BLACK, ORANGE, WHITE
from boardgames.ui.fearsome import pieces
from boardgames.ui.fearsome.geometry import Geometry
from boardgames.ui.fearsome.paths import PathPainter
from boardgames.ui.fearsome.scene import Cast

_DOORS = {board.OUTSIDE: board.ENTRANCE, board.ESCAPED: board.EXIT}


def _labelled(comparison: Comparison) -> Iterator[tuple[Walk, str, int]]:
    played, better, _ = comparison
    if better:
        yield played, "Played", ORANGE
    yield better or played, "Better" if better else "Best", WHITE


def squares_of(walk: Walk) -> list[int]:
    return [_DOORS.get(at, at) for at in walk.walked.trail]


def paint_routes(paths: PathPainter, comparison: Comparison) -> None:
    paths.carpet(comparison.reason.path)
    for walk, _, ink in _labelled(comparison):
        paths.route(walk.walked.trail, ink, is_dashed=ink == ORANGE)


def paint_ends(canvas: Canvas, geometry: Geometry, comparison: Comparison, cast: Cast) -> None:
    for walk, _, ink in _labelled(comparison):
        if walk.at in board.NAMES:
            square = geometry.square(canvas, walk.at)
            square.fill(ink)
            pieces.token(square, walk.preview[1], cast, is_held=True)
    if (victim := comparison.reason.victim) is not None:
        pieces.endangered(geometry.square(canvas, victim))


def paint_tags(
    canvas: Canvas, geometry: Geometry, comparison: Comparison, busy: Collection[int]
) -> None:
    """Each goes on the side of its token where it covers least of the `busy` squares."""
    walks = [walk for walk, _, _ in _labelled(comparison)]
    worth = dict.fromkeys((at for walk in walks for at in squares_of(walk)), 1)
    worth |= dict.fromkeys((leg.target for leg in comparison.reason.path), 1)
    worth |= dict.fromkeys(busy, 4) | {squares_of(walk)[-1]: 20 for walk in walks}
    for walk, label, paper in _labelled(comparison):
        label += {board.OUTSIDE: ": wait", board.ESCAPED: ": out"}.get(walk.at, "")
        _, x, y, width, height = square = geometry.square(canvas, squares_of(walk)[-1])
        middle = x + (width - len(label) - 2) // 2
        spots = [
            (x + width, square.lower, f"◄{label} "),
            (x - len(label) - 2, square.lower, f" {label}►"),
            (middle, y - 1, f"▼{label}▼"),
            (middle, y + height, f"▲{label}▲"),
        ]

        def covers(spot: tuple[int, int, str]) -> list[int | None]:
            left, row, text = spot
            return [geometry.place_at(column, row) for column in range(left, left + len(text))]

        fitting = [
            s
            for s in spots
            if 0 <= s[0] <= canvas.width - len(s[2]) and 0 <= s[1] < geometry.bottom
        ]
        if 0 <= x <= canvas.width - width and fitting:
            spot = min(fitting, key=lambda each: sum(worth.get(at or 0, 0) for at in covers(each)))
        else:
            # Beyond the window, it is pointed to from the edge.
            spot = (2, *spots[0][1:]) if x < 0 else (canvas.width - len(label) - 2, *spots[1][1:])
        worth |= {at: 20 for at in covers(spot) if at}
        canvas.text(*spot, BLACK, paper)
