"""A pool with its umbrellas and starting blocks, at whatever size there is room for."""

from collections.abc import Mapping
from typing import NamedTuple

from rich.cells import cell_len, set_cell_size

from boardgames.games.floaty.view import COLOURS, Floaty, Pool, column_and_row, square_at
from boardgames.ui.art.canvas import Canvas
from boardgames.ui.art.palette import BLACK, GREY, ORANGE, PLAYERS, RED, WHITE, YELLOW, Shades
from boardgames.ui.art.stretched import Sheet, Sprite
from boardgames.words import gettext

POOL_ART = Sheet("pool")
_ANIMALS = {1: "ring", 2: "duck", 3: "crocodile"}


def paint_floaty(
    canvas: Canvas, x: int, y: int, square: tuple[int, int], floaty: Floaty, inks: dict[str, int]
) -> None:
    """`square` is the width and height of one square of the pool, in cells."""
    across, down = (1, floaty.length) if floaty.down else (floaty.length, 1)
    width, height = square[0] * across, square[1] * down
    size, way = "large" if square[1] > 2 else "small", "-down" if floaty.down else ""
    sprite, inks = POOL_ART[f"{size}-{_ANIMALS[floaty.length]}{way}"], POOL_ART.inks | inks
    if canvas.graphics.pictures and square[1] > 1:
        # Stretching would spoil a small floaty that is one square wide, so it is centred.
        drawn = 4 if square[1] == 2 and across == 1 else width
        canvas.draw(x + (width - drawn) // 2, y, sprite, inks, (drawn, height))
    else:
        canvas.fill(x, y, width, height, inks["RPg"[floaty.length - 1]])
        canvas.write(x, y, width, height, sprite.letters)


def inks_of(colour: Shades) -> dict[str, int]:
    return {"P": colour.bright, "D": colour.dark}


def silhouette(ink: int, paper: int) -> dict[str, int]:
    """Inks that draw a floaty in one colour, with its eyes and mouth left as holes."""
    return dict.fromkeys([*POOL_ART.inks, "P", "D"], ink) | {"k": paper, "r": paper}


def paint_poster(canvas: Canvas) -> None:
    width, height = square = (14, 6) if canvas.height >= 13 and canvas.width >= 54 else (7, 3)
    canvas.fill(0, 0, canvas.width, canvas.height, 32)
    gap = max(0, min(2, canvas.height - 2 * height - 1))
    x = (canvas.width - 3 * width - 4) // 2
    y = max(0, (canvas.height - 2 * height - gap + 1) // 2)
    inks = inks_of(PLAYERS["gold"])
    paint_floaty(canvas, x, y, square, Floaty(0, 2), inks)
    paint_floaty(canvas, x + 2 * width + 4, y, square, Floaty(0, 1), inks)
    paint_floaty(canvas, x + 2, y + height + gap, square, Floaty(0, 3), inks)


UMBRELLAS = dict(zip(COLOURS, (160, 208, 226, 28, 20, 92, 37, 231), strict=True))
# Each umbrella also has an emblem and a shape of its own, so that none depends on colour.
EMBLEMS = "♥▲*+●■=/"
WATER, _FREE_WATER, _PALE_WATER, DARK_WATER, _MISSED = (32, 33), (74, 75), 152, 17, 25
_SQUARES = ((14, 6), (11, 5), (9, 4), (7, 3), (6, 2), (5, 2), (4, 2), (3, 1), (2, 1))
_BLOCK_WIDTH, _FITS, _ON_PALE = 3, 159, 73


class Hearts(NamedTuple):
    """A caller's second chances, which are drawn as hearts.

    Only one can be spent in a turn. After that, the others `are_resting` until the next turn.
    """

    left: int = 0
    total: int = 0
    are_resting: bool = False


class PoolScene(NamedTuple):
    """One pool, and everything that is marked on it."""

    pool: Pool
    colour: Shades  # The owner's.
    title: str = ""
    banner: int = WHITE  # The paper of the title.
    hearts: Hearts = Hearts()
    is_pale: bool = False  # For the pool that is not being called on.
    latest: int | None = None  # The square that has just been called.
    cursor: int | None = None
    is_selected: bool = False
    stars: frozenset[int] = frozenset()
    empty: frozenset[int] = frozenset()  # Squares that cannot hold a floaty.
    chances: Mapping[int, float] = {}
    pencil: Mapping[int, bool] = {}  # The caller's own guesses: True for a floaty.
    free: frozenset[int] = frozenset()  # Where a floaty still has room.
    held: Floaty | None = None
    held_fits: bool = True
    flagged: frozenset[int] = frozenset()  # The squares that a review gives as its reason.
    tags: Mapping[int, str] = {}  # A review's labels for the call made and the better one.


class PoolGeometry(NamedTuple):
    """Where a pool's squares lie on a canvas.

    It holds a square's size, the water's top left cell, and the umbrellas' height as `canopy`.
    """

    width: int
    height: int
    left: int
    top: int
    canopy: int

    @classmethod
    def fitting(cls, size: int, x: int, y: int, columns: int, rows: int) -> "PoolGeometry":
        """The largest pool that fits in a box, leaving the box's first row for the title."""
        across = columns - _BLOCK_WIDTH - 1
        fits = (s for s in _SQUARES if s[0] * size <= across and s[1] * size <= rows - 2)
        width, height = next(fits, _SQUARES[-1])
        spare = rows - 2 - height * size
        canopy = 1 + min(spare, 2 if width > 4 else 0)
        top = y + 1 + canopy + max(0, spare - canopy) // 2
        return cls(width, height, x + _BLOCK_WIDTH + (across - width * size) // 2, top, canopy)

    def box(self, square: int) -> tuple[int, int, int, int]:
        column, row = column_and_row(square)
        x, y = self.left + column * self.width, self.top + row * self.height
        return x, y, self.width, self.height

    def square_at(self, x: int, y: int, size: int) -> int | None:
        column, row = (x - self.left) // self.width, (y - self.top) // self.height
        return square_at(column, row) if 0 <= column < size and 0 <= row < size else None


def paint_pool(canvas: Canvas, scene: PoolScene, x: int, y: int, width: int, height: int) -> None:
    """Paint a whole pool in a box, with its title and its rim."""
    size, (left, total, are_resting) = scene.pool.size, scene.hearts
    # A resting heart is drawn as a z, so that a heart always means that a miss is safe.
    hearts = " " + ("z " if are_resting else "♥ ") * left + "· " * (total - left) if total else ""
    hearts = hearts if len(hearts) <= width // 2 else hearts.replace(" ", "")
    canvas.fill(x, y, width, 1, scene.banner)
    canvas.centre(x, y, width - len(hearts), scene.title)
    canvas.text(x + width - len(hearts), y, hearts, GREY if are_resting else RED, WHITE)
    painter = PoolPainter(canvas, scene, PoolGeometry.fitting(size, x, y, width, height))
    painter.paint_rim()
    painter.paint_squares([square_at(x, y) for x in range(size) for y in range(size)])
    if scene.cursor is not None:
        painter.point_at(scene.cursor)
    painter.paint_review()


class PoolPainter:
    """Paints the parts of one pool's scene."""

    def __init__(self, canvas: Canvas, scene: PoolScene, geometry: PoolGeometry) -> None:
        self.canvas, self.scene, self.geometry = canvas, scene, geometry

    def paint_rim(self) -> None:
        canvas, scene, size = self.canvas, self.scene, self.scene.pool.size
        width, height, left, top, canopy = self.geometry
        rim = WHITE if canvas.graphics.colours else BLACK
        if not scene.is_pale:
            canvas.fill(left - 1, top - 1, size * width + 2, size * height + 1, rim)
        for index in range(size):
            self._umbrella(left + index * width, top - canopy, index)
            y = top + index * height + (height - 1) // 2
            canvas.text(left - _BLOCK_WIDTH, y, f"{index + 1:2} ")

    def point_at(self, at: int) -> None:
        """Draw arrows towards a square from its row's number and from its column's umbrella."""
        (x, y, width, height), (_, row) = self.geometry.box(at), column_and_row(at)
        block = self.geometry.left - _BLOCK_WIDTH
        self.canvas.text(block, y + (height - 1) // 2, f"{row + 1:2}►", WHITE, BLACK)
        for edge in (x, x + width - 1):
            self.canvas.text(edge, self.geometry.top - 1, "▼", WHITE, BLACK)

    def paint_review(self) -> None:
        canvas, scene = self.canvas, self.scene
        for at in scene.flagged:
            x, y, width, _ = self.geometry.box(at)
            canvas.text(x + width - 3, y, " ! ", BLACK, ORANGE)
        for at, tag in scene.tags.items():
            x, y, width, height = self.geometry.box(at)
            paper = WHITE if at in scene.stars or len(scene.tags) == 1 else ORANGE
            canvas.centre(
                x,
                y + height - 1,
                width,
                set_cell_size(tag, min(width, cell_len(tag))),
                BLACK,
                paper,
            )

    def _umbrella(self, x: int, y: int, column: int) -> None:
        canvas, (width, _, _, _, canopy) = self.canvas, self.geometry
        name, emblem, shape = COLOURS[column], EMBLEMS[column], POOL_ART[f"umbrella-{column}"]
        colour, row = UMBRELLAS[name], y + min(canopy - 1, 1)
        if canopy > 1:
            canvas.draw(x, y, shape, {"U": colour}, (width, 1))
        canvas.fill(x, row, width, 1, colour)
        # Sixteen colours have no orange, so that umbrella is red and yellow.
        if name == "Orange" and canvas.graphics.colours == 16:
            canvas.text(x, row, " ", paper=RED)
        canvas.centre(x, row, width, name if width > 6 else name[0] + emblem * (canopy < 3))
        if canopy > 2:
            canvas.centre(x, y + 2, width, f" {emblem} ", paper=colour)

    def paint_squares(self, squares: list[int]) -> None:
        scene, pool = self.scene, self.scene.pool
        hits = {answer.square: answer.hit for answer in pool.answers}
        floaties = sorted({*pool.layout, *pool.found})
        covered = {at for floaty in floaties for at in floaty.squares}
        for at in squares:
            self.canvas.fill(*self.geometry.box(at), self._water(at, hits.get(at)))
        if scene.cursor is not None and not scene.held:
            self._frame(scene.cursor)
        for at in (at for at in squares if at not in covered):
            if at not in hits:
                self._uncalled(at)
            elif hits[at]:
                self.picture(
                    at, POOL_ART["hit"] if self.geometry.height > 2 else POOL_ART["small-hit"]
                )
            else:
                self._miss(at)
        for floaty in floaties:
            is_faint = scene.is_pale and floaty not in pool.found
            self._floaty(
                floaty, silhouette(_ON_PALE, _PALE_WATER) if is_faint else inks_of(scene.colour)
            )
        for at in covered & hits.keys():
            # In a corner, where no animal has its face.
            x, y, _, height = self.geometry.box(at)
            self.canvas.text(x, y + height - 1, "X", BLACK, YELLOW)
        if held := scene.held:
            for at in held.squares:
                self.canvas.fill(*self.geometry.box(at), _FITS if scene.held_fits else RED)
            self._floaty(held, inks_of(scene.colour))
            if not scene.held_fits:
                self.canvas.text(*self.geometry.box(held.head)[:2], gettext("NO"), WHITE, RED)

    def _water(self, at: int, hit: bool | None) -> int:
        scene = self.scene
        if scene.is_pale:
            return WATER[0] if hit else _PALE_WATER
        if hit is False:
            return _MISSED
        if at == scene.cursor and scene.is_selected:
            return scene.banner
        if at in scene.empty:
            return DARK_WATER
        return (_FREE_WATER if at in scene.free else WATER)[sum(column_and_row(at)) % 2]

    def _uncalled(self, at: int) -> None:
        canvas, scene, box = self.canvas, self.scene, self.geometry.box(at)
        if at in scene.stars:
            self.picture(at, POOL_ART["star"])
        if at in scene.empty:
            return
        if at in scene.chances:
            canvas.write(*box, f"{scene.chances[at]:.0%}")
        elif at in scene.pencil:
            canvas.write(*box, "(x)" if scene.pencil[at] else "(~)")
        elif at == scene.cursor and scene.banner != scene.colour.bright:
            canvas.write(*box, "?")
        elif canvas.graphics.colours < 256 and at not in scene.stars:
            # There is one blue at most, so only a mark tells square from square.
            canvas.write(*box, "." if at in scene.free or not scene.free else "")

    def _miss(self, at: int) -> None:
        x, y, width, height = self.geometry.box(at)
        if at == self.scene.latest and not self.scene.is_pale:
            self.picture(at, POOL_ART["splash"])
        else:
            waves, ink = "~" * min(3, width - 2 or 1), 30 if self.scene.is_pale else 117
            paper = WHITE if at == self.scene.latest else None
            self.canvas.centre(x, y + (height - 1) // 2, width, waves, ink, paper)

    def picture(self, at: int, sprite: Sprite) -> None:
        x, y, width, height = box = self.geometry.box(at)
        if height > 1:
            drawn = min(width, 4) if sprite is POOL_ART["small-hit"] else width
            self.canvas.draw(x + (width - drawn) // 2, y, sprite, POOL_ART.inks, (drawn, height))
        else:
            self.canvas.write(*box, sprite.letters.split("\n")[-1])

    def _floaty(self, floaty: Floaty, inks: dict[str, int]) -> None:
        x, y, width, height = self.geometry.box(floaty.head)
        paint_floaty(self.canvas, x, y, (width, height), floaty, inks)

    def _frame(self, at: int) -> None:
        """Draw the cursor. It goes round the square and under the pieces, and so hides nothing."""
        canvas, (x, y, width, height) = self.canvas, self.geometry.box(at)
        if not canvas.graphics.pictures:
            for row in range(y, y + height):
                canvas.text(x, row, f"[{' ' * (width - 2)}]", YELLOW)
            return
        blank, edge = "." * (2 * width + 4), "w" * (2 * width + 4)
        sides = [f"ww{'.' * 2 * width}ww"] * (2 * height)
        canvas.draw(
            x - 1, y - 1, Sprite(" ".join([blank, edge, *sides, edge, blank])), POOL_ART.inks
        )
