"""Drawing where a token or the monster goes."""

from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from boardgames.games.fearsome.view import FloorForecast, Leg, board, box
from boardgames.ui.art.canvas import Canvas
from boardgames.ui.art.palette import BLACK, ORANGE
from boardgames.ui.fearsome.pieces import (
    CARD,
    CARPET,
    MONSTER_GREEN,
    ON_CARPET,
    TRIANGLES,
    FloorGeometry,
)
from boardgames.words import gettext

EXIT_SIGN, START_SIGN = gettext("EXIT"), gettext("START")
# The line for a cell, by the two directions that it joins: 0 is north, and so on clockwise.
_BENDS = {(1, 3): "━", (0, 2): "┃", (1, 2): "┏", (2, 3): "┓", (0, 1): "┗", (0, 3): "┛"}
_DASHES = {"━": "╍", "┃": "╏"}
_STEPS = ((0, -1), (1, 0), (0, 1), (-1, 0))
_TRAIL, _CARDS = 71, ((CARD, 187), (ORANGE, 215))


def _way(source: int, target: int) -> int:
    (column, row), (to_column, to_row) = map(board.column_and_row, (source, target))
    if row == to_row:
        return board.EAST if to_column > column else board.WEST
    return board.SOUTH if to_row > row else board.NORTH


class PathPainter:
    """Draws paths on the floor. They run along the middle column and lower row of each square."""

    def __init__(self, canvas: Canvas, geometry: FloorGeometry) -> None:
        self._canvas, self._geometry = canvas, geometry

    def _cells(self, at: int, way: int, count: int | None = None) -> Iterator[tuple[int, int]]:
        """`count` cells onwards from a square's middle, or by default up to the next middle."""
        square, (across, down) = self._geometry.square(self._canvas, at), _STEPS[way]
        for n in range((count or (square.width if across else square.height)) + 1):
            yield square.middle + n * across, square.lower + n * down

    def _stretches(self, leg: Leg) -> Iterator[list[tuple[int, int]]]:
        """The runs of cells that a leg covers. Through a wall there are two: in, and out."""
        if not leg.wall:
            yield list(self._cells(leg.source, leg.way)) if not leg.is_teleported else []
            return
        yield self._to_the_wall(leg.source, leg.way)
        yield self._to_the_wall(leg.target, (leg.way + 2) % 4)[::-1]

    def _to_the_wall(self, at: int, way: int) -> list[tuple[int, int]]:
        width, height = self._geometry[:2]
        length = width // 2 if way % 2 else height // 2 + (way == board.NORTH)
        cells = self._cells(at, way, length)
        return [(x, y) for x, y in cells if y > 0 or x >= len(EXIT_SIGN)]

    def route(self, squares: Sequence[int], ink: int, is_dashed: bool = False) -> None:
        """A token's walk: a line with a dot at each end."""
        links: dict[tuple[int, int], set[int]] = {}
        for source, target in pairwise(at for at in squares if at in board.NAMES):
            way = _way(source, target)
            while source != target:
                for here, there in pairwise(self._cells(source, way)):
                    links.setdefault(here, set()).add(way)
                    links.setdefault(there, set()).add((way + 2) % 4)
                source = board.NEXT[way][source]
        for (x, y), ways in links.items():
            line = _BENDS.get((min(ways), max(ways)), "●")
            self._canvas.text(x, y, _DASHES.get(line, line) if is_dashed else line, ink)

    def trail(self, path: Sequence[Leg]) -> None:
        """The walk that the monster has made: a line of footprints."""
        for leg in path:
            for cells in self._stretches(leg):
                for x, y in cells[:: 2 if leg.way % 2 else 1]:
                    self._canvas.text(x, y, "•", _TRAIL, bold=False)

    def carpet(self, path: Sequence[Leg]) -> None:
        """The walk that the monster would make: a green strip with arrowheads along it."""
        stretches = [(leg.way, cells) for leg in path for cells in self._stretches(leg) if cells]
        for _, cells in stretches:
            for x, y in cells:
                self._canvas.fill(x, y, 2, 1, CARPET)
        for way, cells in stretches:
            x, y = cells[len(cells) // 2 + (way == board.EAST and len(cells) > 3)]
            self._canvas.text(x, y, TRIANGLES[way] * (2 - way % 2), ON_CARPET, CARPET)

    def step_numbers(self, path: Sequence[Leg], hidden: set[int]) -> None:
        """Number the steps, since a path may jump or cross itself. A second visit goes above."""
        visits: dict[int, list[int]] = {}
        for step, legs in groupby(path, key=lambda leg: leg.step):
            *_, last = legs
            for at in {last.target, last.source if last.is_teleported else last.target} - hidden:
                visits.setdefault(at, []).append(step)
        for at, steps in visits.items():
            square = self._geometry.square(self._canvas, at)
            for y, step in zip((square.lower, square.lower - 1), steps, strict=False):
                self._canvas.text(square.middle, y, f"{step:<2}", ON_CARPET, CARPET, bold=False)

    def stops(self, forecast: FloorForecast, occupied: set[int]) -> None:
        """Put each tile's card on the square where that tile would stop the monster."""
        tiles: dict[int, dict[str, None]] = {}
        victims = {token.at for token in forecast.risks}
        for stop in forecast.stops:
            hits = box.MONSTER_TILES[stop.tile].hits
            name = gettext("{count}hit", count=hits) if hits else stop.tile
            tiles.setdefault(stop.at, {})[name] = None
        for at, names in tiles.items():
            square = self._geometry.square(self._canvas, at)
            rows = [square.upper] if at in occupied else [square.lower, square.lower - 1]
            first, *others = names
            cards = [first, *others] if len(names) <= len(rows) else [first, "+" + str(len(others))]
            if len(cards) > len(rows):
                cards = [f"{first[:3]}+"]
            # Neighbours differ in shade, and a card on a victim's head has the colour of danger.
            paper = _CARDS[at in victims][board.column_and_row(at)[0] % 2]
            for y, card in zip(rows, cards, strict=False):
                square.write(y, card.center(4), BLACK, paper)

    def wall_tags(self, path: Sequence[Leg]) -> None:
        for leg in path:
            if leg.wall:
                self.tag(leg.source, leg.way, leg.wall + TRIANGLES[leg.way], MONSTER_GREEN)
                self.tag(
                    leg.target, (leg.way + 2) % 4, leg.wall + TRIANGLES[leg.way], MONSTER_GREEN
                )

    def tag(self, at: int, side: int, text: str, paper: int) -> None:
        """Write on the wall beside a square, or on the square's edge where no wall is drawn."""
        square = self._geometry.square(self._canvas, at)
        canvas, x, y, width, height = square
        if side == board.EAST:
            for row, char in enumerate(text, square.lower + 1 - len(text)):
                canvas.text(x + width, row, char, BLACK, paper)
        elif side == board.WEST:
            canvas.text(x - len(text), square.lower, text, BLACK, paper)
        elif 0 <= (row := y - 1 if side == board.NORTH else y + height) < canvas.height:
            canvas.text(max(square.middle, len(EXIT_SIGN) * (row == 0)), row, text, BLACK, paper)
        else:
            for row, char in enumerate(text, y if side == board.NORTH else y + height - len(text)):
                canvas.text(x + width - 1, row, char, BLACK, paper)
