"""A winding trail of stepping stones, with the learner standing on one of them."""

from collections.abc import Sequence
from functools import partial
from itertools import pairwise
from math import ceil, hypot, isqrt
from random import Random
from typing import NamedTuple

from textual import events
from textual.binding import Binding
from textual.geometry import Region, Size

from boardgames.ui.art.canvas import Canvas
from boardgames.ui.art.faces import Who, head
from boardgames.ui.art.lettering import big_letters
from boardgames.ui.art.palette import BLACK, WHITE
from boardgames.ui.art.sheets import Sheet
from boardgames.ui.widgets.picture import Picture
from boardgames.words import gettext

# Largest first: the sheet, the size of the learner's head, and that of the numbers (0 for text).
_SIZES = ((Sheet("trail-16"), 16, 10), (Sheet("trail-8"), 10, 5), (Sheet("trail-6"), 6, 0))
# A stone's top and its side.
_LESSON, _PUZZLE, _SOLVED, _HERE = (230, 180), (183, 98), (157, 71), (WHITE, 220)
_WALKED, _AHEAD = 220, 117
PUZZLE_MARK, CHEST_MARK = "?", ""


class Stone(NamedTuple):
    """One stop. Its `mark` is a lesson's number, PUZZLE_MARK, or CHEST_MARK for all the puzzles."""

    mark: str
    title: str
    is_solved: bool = False


class TrailScene(NamedTuple):
    game: str
    stones: Sequence[Stone]
    here: int
    learner: Who


class _Course(NamedTuple):
    """How big the stones are drawn, and the cells that each one covers."""

    sheet: Sheet
    head_size: int
    number_size: int
    spots: Sequence[Region]


def _course(count: int, room: Size) -> _Course:
    """Rows that run to the right and to the left in turn, in the largest stones that all fit."""
    for sheet, head_size, number_size in _SIZES:
        stone = sheet.sprite("stone")
        width, height = stone.width, stone.height // 2
        # A large head stands on top of its stone, and a small one takes the stone's place.
        headroom = head_size // 4 if number_size else 0
        rows = max(1, (room.height + 1 - headroom) // (height + max(1, headroom)))
        # Where there is room to spare, the stones are about as far apart across as down.
        columns = max(ceil(count / rows), isqrt(count * room.width // max(1, 2 * room.height)), 1)
        if columns * (width + 2) <= room.width:
            break
    rows, spots = ceil(count / columns), []
    spare = room.height - headroom - rows * height
    edge = spare // (2 * rows) if number_size else 0
    for index in range(count):
        row, column = divmod(index, columns)
        column = columns - 1 - column if row % 2 else column
        x = (2 * column + 1) * room.width // (2 * columns) - width // 2
        y = headroom + edge + row * height + row * (spare - 2 * edge) // max(1, rows - 1)
        spots.append(Region(x, y, width, height))
    return _Course(sheet, head_size, number_size, spots)


class Trail(Picture[TrailScene], can_focus=True):
    """A click on a stone goes there, and a click on the learner's own stone opens it."""

    BINDINGS = [
        Binding("right", "walk(1)", gettext("Walk"), key_display="←→"),
        Binding("left", "walk(-1)", show=False),
        Binding("down", "hop(1)", show=False),
        Binding("up", "hop(-1)", show=False),
        Binding("enter,space", "screen.start", gettext("Start")),
    ]

    def paint(self, canvas: Canvas, value: TrailScene) -> None:
        course = _course(len(value.stones), Size(canvas.width, canvas.height))
        _paint_ground(canvas, course.sheet, value.game)
        for stone, (start, end) in zip(value.stones, pairwise(course.spots), strict=False):
            _paint_path(canvas, start, end, _WALKED if stone.is_solved else _AHEAD)
        for stone, spot in zip(value.stones, course.spots, strict=True):
            _paint_stone(canvas, course, spot, stone)
        _paint_learner(canvas, course, course.spots[value.here], value)

    @property
    def spots(self) -> Sequence[Region]:
        return _course(len(self.value.stones), self.size).spots if self.value else ()

    def action_walk(self, steps: int) -> None:
        assert self.value
        self.value = self.value._replace(here=(self.value.here + steps) % len(self.value.stones))

    def action_hop(self, down: int) -> None:
        assert self.value
        here = self.spots[self.value.here]
        beyond = [spot for spot in self.spots if (spot.y - here.y) * down > 0] or [here]
        there = min(beyond, key=lambda spot: (abs(spot.y - here.y), abs(spot.x - here.x)))
        self.value = self.value._replace(here=self.spots.index(there))

    async def on_click(self, event: events.Click) -> None:
        assert self.value
        # A row is twice as high as a column is wide.
        middles = (spot.center for spot in self.spots)
        distances = [hypot(x - event.x, 2 * (y - event.y)) for x, y in middles]
        if (nearest := distances.index(min(distances))) != self.value.here:
            self.value = self.value._replace(here=nearest)
        elif self.app.guard.deliberate:
            await self.run_action("screen.start")


def _paint_ground(canvas: Canvas, sheet: Sheet, game: str) -> None:
    # A game that has no ground of its own borrows the first.
    name = game if game in sheet else next(iter(sheet.table("grounds")))
    ground, strewn = sheet.table("grounds")[name]
    if canvas.graphics.pictures:
        canvas.fill(0, 0, canvas.width, canvas.height, ground)
    somewhere, sprite = Random(1).randrange, sheet.sprite(name, f=strewn)
    for _ in range(canvas.width * canvas.height // (14 * sprite.width)):
        canvas.put(somewhere(canvas.width), somewhere(2 * canvas.height), sprite)


def _paint_path(canvas: Canvas, start: Region, end: Region, colour: int) -> None:
    """From the middle of one stone to the middle of the next, which is beside or below it."""
    x, y = min(start.x, end.x) + start.width // 2, start.y + (start.height - 1) // 2
    width, height = abs(end.x - start.x), end.y - start.y
    if canvas.graphics.pictures:
        canvas.block(x - 1, 2 * start.y + start.height - 1, width + 2, 2 * height + 2, colour)
    else:
        for row in range(y, y + height + 1):
            canvas.text(x, row, "─" * width or "│")


def _paint_stone(canvas: Canvas, course: _Course, spot: Region, stone: Stone) -> None:
    sheet, put = course.sheet, partial(canvas.put_centred, spot.x)
    if stone.mark == CHEST_MARK:
        put(2 * spot.y, spot.width, sheet.sprite("chest"))
        return
    top, side = _SOLVED if stone.is_solved else _PUZZLE if stone.mark == PUZZLE_MARK else _LESSON
    words = f"[{stone.mark}*]" if stone.is_solved else f"({stone.mark})"
    put(2 * spot.y, spot.width, sheet.sprite("stone", Z=top, z=side)._replace(letters=words))
    if stone.is_solved:
        put(2 * spot.y + course.number_size // 4, spot.width, sheet.sprite("tick"))
    elif number := course.number_size and big_letters(stone.mark, BLACK, course.number_size):
        put(2 * spot.y + course.number_size // 5, spot.width, number)
    elif canvas.graphics.pictures:
        canvas.centre(spot.x, spot.y + 1, spot.width - 1, stone.mark, BLACK)


def _paint_learner(canvas: Canvas, course: _Course, spot: Region, scene: TrailScene) -> None:
    face = head(scene.learner, course.head_size)
    canvas.put(spot.x, 2 * spot.y, course.sheet.sprite("stone", Z=_HERE[0], z=_HERE[1]))
    feet = 2 * spot.bottom - course.number_size * 2 // 5 - bool(course.number_size)
    if not canvas.graphics.pictures:
        canvas.fill(*spot, canvas.paper)
        feet = 2 * spot.y + face.height
    canvas.put_centred(spot.x, max(0, feet - face.height), spot.width, face)
