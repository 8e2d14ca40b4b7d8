"""The lines across the dungeon: a token's walk, and the monster's past and coming ones."""

from collections.abc import Sequence
from itertools import pairwise

from boardgames.games.fearsome.view import FloorForecast, Leg, board, box
from boardgames.ui.art.canvas import Canvas
from boardgames.ui.art.palette import BLACK
from boardgames.ui.fearsome.pieces import CARD, CARPET, MONSTER_GREEN, TRIANGLES
from boardgames.ui.fearsome.squares import WAYS, FloorGeometry, Square
from boardgames.words import gettext

EXIT_SIGN, START_SIGN = gettext("EXIT"), gettext("START")
_ON_CARPET = 156


def _back(way: int) -> int:
    return (way + 2) % 4


class PathPainter:
    """Draws paths on the floor. The squares that are `taken` will have pieces on top."""

    def __init__(self, canvas: Canvas, geometry: FloorGeometry, taken: set[int]) -> None:
        self.canvas, self.geometry, self.taken = canvas, geometry, taken

    def square(self, at: int) -> Square:
        return self.geometry.square(self.canvas, at)

    def _join(self, line: str, source: int, target: int, way: int, **inks: int) -> None:
        """Draw a line out of one square and into another, which may be beyond a wall."""
        for at, side in (source, way), (target, _back(way)):
            if at not in self.taken:
                self.square(at).mark(f"{line}-{WAYS[side]}", **inks)

    def route(self, squares: Sequence[int], ink: int, is_dashed: bool = False) -> None:
        """A token's walk."""
        for source, target in pairwise(at for at in squares if at in board.NAMES):
            way = next(way for way in board.COMPASS if board.NEXT[way][source] == target)
            self._join("dashes" if is_dashed else "route", source, target, way, c=ink)

    def trail(self, path: Sequence[Leg]) -> None:
        """The walk that the monster has made: a line of footprints."""
        for at, way in {leg.source: leg.way for leg in path}.items():
            if at not in self.taken:
                self.square(at).mark(f"print-{WAYS[way]}")

    def carpet(self, path: Sequence[Leg]) -> None:
        """The walk that the monster would make: a green strip, which widens under a piece."""
        for leg in path:
            if not leg.is_teleported:
                self._join("path", leg.source, leg.target, leg.way)
            if leg.target in self.taken:
                self.square(leg.target).fill(CARPET)

    def step_numbers(self, path: Sequence[Leg]) -> None:
        """Number the steps, since a path may jump or cross itself. A second visit goes above."""
        visits: dict[int, list[str]] = {}
        for leg, onward in zip(path, [*path[1:], None], strict=False):
            is_sliding = onward is not None and onward.step == leg.step
            words = f"{'' if is_sliding else leg.step}{TRIANGLES[onward.way] if onward else ''}"
            visits.setdefault(leg.target, []).append(words)
        for at in visits.keys() - self.taken:
            square = self.square(at)
            for y, words in zip((square.lower, square.lower - 1), visits[at], strict=False):
                square.write(y, words, _ON_CARPET, CARPET)

    def stops(self, forecast: FloorForecast) -> None:
        """Put each tile on the square where it would stop the monster, unless a piece is there."""
        tiles: dict[int, dict[str, None]] = {}
        for stop in forecast.stops:
            hits = box.MONSTER_TILES[stop.tile].hits
            name = gettext("{count}hit", count=hits) if hits else stop.tile
            tiles.setdefault(stop.squares[-1], {})[name] = None
        for at in tiles.keys() - self.taken:
            square, (first, *others) = self.square(at), tiles[at]
            names = [first, f"+{len(others)}"] if others[1:] else [first, *others]
            for y, name in zip((square.lower, square.lower - 1), names, strict=False):
                square.write(y, name.center(3 if square.height == 2 else 5), BLACK, CARD)

    def wall_tags(self, path: Sequence[Leg]) -> None:
        for leg in (leg for leg in path if leg.wall):
            for at, side in (leg.source, leg.way), (leg.target, _back(leg.way)):
                self._tag(at, side, leg.wall + TRIANGLES[leg.way], MONSTER_GREEN)

    def wall_letters(self) -> None:
        for at in board.SQUARES:
            for side in (way for way in board.COMPASS if board.NEXT[way][at] == board.WALL):
                self._tag(at, side, board.wall_letter(at, side), CARD)

    def _tag(self, at: int, side: int, text: str, paper: int) -> None:
        """Write on the wall beside a square, or on the square's edge where no wall is drawn."""
        canvas, x, y, width, height = square = self.square(at)
        last = y + height - 1
        if side == board.EAST:
            for row, char in enumerate(text, square.lower + 1 - len(text)):
                canvas.text(x + width, row, char, BLACK, paper)
        elif side == board.WEST:
            canvas.text(x - len(text), last, text, BLACK, paper)
        elif side == board.NORTH and y:
            # To the right of the column's letter, and of the exit's sign.
            canvas.text(
                max(square.middle + 1, len(EXIT_SIGN) * (y == 1)), y - 1, text, BLACK, paper
            )
        elif side == board.SOUTH and last + 1 < canvas.height:
            canvas.text(square.middle - 1, last + 1, text, BLACK, paper)
        elif at in self.taken or side == board.NORTH:
            canvas.text(x, y, text[0], BLACK, paper)
        else:
            canvas.text(x + width - 1, last, text[0], BLACK, paper)
