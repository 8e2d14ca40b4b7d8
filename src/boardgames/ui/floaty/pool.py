"""A pool with its umbrellas and starting blocks, at whatever size there is room for."""

from collections.abc import Mapping
from typing import NamedTuple

from boardgames.games.floaty.view import COLOURS, Floaty, Pool, column_and_row, square_at
from boardgames.ui.art.canvas import Canvas, Sprite
from boardgames.ui.art.palette import BLACK, RED, WHITE, YELLOW, Shades
from boardgames.ui.floaty import sprites
from boardgames.ui.widgets.board import Board

UMBRELLAS = dict(zip(COLOURS, (160, 208, 226, 28, 20, 92, 37, 231), strict=True))
WATER, FREE_WATER, DIM_WATER, EMPTY_WATER = (32, 33), (74, 75), (60, 61), (18, 18)
_SQUARES = ((14, 6), (11, 5), (9, 4), (7, 3), (6, 2), (5, 2), (4, 2), (3, 1), (2, 1))
_BLOCK_WIDTH, _FITS = 3, 159


class PoolScene(NamedTuple):
    """`colour` is the owner's, and `banner` the paper of the `title`.

    `hearts` are the caller's second chances: those left, and all. `latest` was just called.
    """

    pool: Pool
    colour: Shades
    title: str = ""
    banner: int = WHITE
    hearts: tuple[int, int] = (0, 0)
    is_dimmed: bool = False
    latest: int | None = None
    cursor: int | None = None
    is_selected: bool = False
    stars: frozenset[int] = frozenset()
    empty: frozenset[int] = frozenset()
    chances: Mapping[int, float] = {}
    free: frozenset[int] = frozenset()
    held: Floaty | None = None
    held_fits: bool = True


class Geometry(NamedTuple):
    """A square's size, the water's top left cell, and how many rows the umbrellas have."""

    width: int
    height: int
    left: int
    top: int
    canopy: int

    @classmethod
    def fitting(cls, size: int, columns: int, rows: int) -> "Geometry":
        across = columns - _BLOCK_WIDTH - 1
        fits = (s for s in _SQUARES if s[0] * size <= across and s[1] * size <= rows - 2)
        width, height = next(fits, _SQUARES[-1])
        spare = rows - 2 - height * size
        canopy = 1 + min(spare, 2 if width > 4 else 0)
        top = 1 + canopy + max(0, spare - canopy) // 2
        return cls(width, height, _BLOCK_WIDTH + (across - width * size) // 2, top, canopy)

    def box(self, square: int) -> tuple[int, int, int, int]:
        column, row = column_and_row(square)
        x, y = self.left + column * self.width, self.top + row * self.height
        return x, y, self.width, self.height


def paint_floaty(
    canvas: Canvas, x: int, y: int, square: tuple[int, int], floaty: Floaty, inks: dict[str, int]
) -> None:
    across, down = (1, floaty.length) if floaty.down else (floaty.length, 1)
    width, height = square[0] * across, square[1] * down
    art = sprites.LARGE_FLOATIES if square[1] > 2 else sprites.SMALL_FLOATIES
    sprite, inks = art[floaty.length, floaty.down], sprites.INKS | inks
    if canvas.graphics.pictures and square[1] > 1:
        # Small art one square wide is spoilt by stretching.
        drawn = 4 if square[1] == 2 and across == 1 else width
        canvas.draw(x + (width - drawn) // 2, y, sprite, inks, (drawn, height))
    else:
        canvas.fill(x, y, width, height, inks["RPg"[floaty.length - 1]])
        canvas.write(x, y, width, height, sprite.letters)


def inks_of(colour: Shades) -> dict[str, int]:
    return {"P": colour.bright, "D": colour.dark}


class PoolPainter:
    def __init__(self, canvas: Canvas, scene: PoolScene, geometry: Geometry | None = None) -> None:
        self.canvas, self.scene = canvas, scene
        self.geometry = geometry or Geometry.fitting(scene.pool.size, canvas.width, canvas.height)

    def paint(self) -> None:
        scene, size = self.scene, self.scene.pool.size
        self._title()
        self._rim()
        self.paint_squares([square_at(x, y) for x in range(size) for y in range(size)])
        if held := scene.held:
            for at in held.squares:
                self.canvas.fill(*self.geometry.box(at), _FITS if scene.held_fits else RED)
            self._floaty(held)
            if not scene.held_fits:
                self._badge(held.head, " NO ", WHITE, RED)
            return
        if scene.cursor is not None:
            self._corners(scene.cursor, YELLOW)

    def _title(self) -> None:
        canvas, scene = self.canvas, self.scene
        left, total = scene.hearts
        hearts = " " + "♥ " * left + "· " * (total - left) if total else ""
        hearts = hearts if len(hearts) <= canvas.width // 2 else hearts.replace(" ", "")
        canvas.fill(0, 0, canvas.width, 1, scene.banner)
        canvas.centre(0, 0, canvas.width - len(hearts), scene.title)
        canvas.text(canvas.width - len(hearts), 0, hearts, RED, WHITE)

    def _rim(self) -> None:
        canvas, scene, size = self.canvas, self.scene, self.scene.pool.size
        width, height, left, top, canopy = self.geometry
        column, row = (-1, -1) if scene.cursor is None else column_and_row(scene.cursor)
        rim = WHITE if canvas.graphics.colours else BLACK
        canvas.fill(left - 1, top - 1, size * width + 2, size * height + 2, rim)
        for index in range(size):
            self._umbrella(left + index * width, top - canopy, COLOURS[index], index == column)
            y = top + index * height + (height - 1) // 2
            label = f"{index + 1:2}►" if index == row else f"{index + 1:2} "
            canvas.text(left - _BLOCK_WIDTH, y, label, paper=BLACK if index == row else WHITE)

    def _umbrella(self, x: int, y: int, name: str, is_pointed_at: bool) -> None:
        canvas, (width, _, _, _, canopy) = self.canvas, self.geometry
        colour = UMBRELLAS[name]
        # Sixteen colours have no orange, so that umbrella is red and yellow.
        is_striped = name == "Orange" and canvas.graphics.colours == 16
        if canopy > 1:
            inks = {"U": RED if is_striped else colour, "V": colour}
            canvas.draw(x, y, sprites.UMBRELLA, inks, (width, 2))
        if canopy > 2:
            canvas.centre(x, y + 2, width, "┃", sprites.INKS["t"])
        row = y + min(canopy - 1, 1)
        canvas.fill(x, row, width, 1, colour)
        if is_striped:
            canvas.text(x, row, " ", paper=RED)
            canvas.text(x + width - 1, row, " ", paper=RED)
        canvas.centre(x, row, width, name if width > 6 else name[0])
        if is_pointed_at and canopy > 1:
            canvas.centre(x, y + (2 if canopy > 2 else 0), width, " ▼ ", WHITE, BLACK)
        elif is_pointed_at:
            canvas.text(x, row, "▼", WHITE, BLACK)

    def paint_squares(self, squares: list[int]) -> None:
        canvas, scene, pool = self.canvas, self.scene, self.scene.pool
        answers = {answer.square: answer for answer in pool.answers}
        floaties = {*pool.layout, *pool.found}
        covered = {at for floaty in floaties for at in floaty.squares}
        for at in squares:
            box, answer = self.geometry.box(at), answers.get(at)
            if answer and not answer.hit:
                self._miss(at)
            elif answer and at not in covered:
                canvas.fill(*box, WHITE)
                self._picture(at, sprites.HIT if box[3] > 2 else sprites.SMALL_HIT)
            else:
                self._water(at, is_bare=at not in covered)
        for floaty in floaties:
            self._floaty(floaty)
        for at in covered & answers.keys():
            self._badge(at, " X ", WHITE, RED)
        if scene.latest in answers and scene.latest is not None and answers[scene.latest].hit:
            self._corners(scene.latest, RED)

    def _water(self, at: int, is_bare: bool) -> None:
        canvas, scene, box = self.canvas, self.scene, self.geometry.box(at)
        water, mark = DIM_WATER if scene.is_dimmed else WATER, "" if scene.free else "."
        if at in scene.empty:
            water, mark = EMPTY_WATER, ""
        elif at in scene.free:
            water, mark = FREE_WATER, "."
        is_asked = at == scene.cursor and is_bare and scene.banner != scene.colour.bright
        is_chosen = is_asked and scene.is_selected
        canvas.fill(*box, scene.banner if is_chosen else water[sum(column_and_row(at)) % 2])
        if at in scene.stars:
            self._picture(at, sprites.STAR)
        if at in scene.chances and at not in scene.empty:
            canvas.write(*box, f"{scene.chances[at]:.0%}")
        elif is_asked:
            canvas.write(*box, "?")
        elif is_bare and canvas.graphics.colours < 256 and at not in scene.stars:
            # There is one blue at most, so only a mark tells square from square.
            canvas.write(*box, mark)

    def _miss(self, at: int) -> None:
        x, y, width, height = box = self.geometry.box(at)
        self.canvas.fill(*box, EMPTY_WATER[0])
        if at == self.scene.latest and height > 2:
            self._picture(at, sprites.SPLASH)
        elif at == self.scene.latest and height > 1:
            self.canvas.write(*box, sprites.SPLASH.letters)
        else:
            self.canvas.centre(x, y + (height - 1) // 2, width, "~" * min(3, width - 2 or 1), 117)

    def _picture(self, at: int, sprite: Sprite) -> None:
        x, y, width, height = box = self.geometry.box(at)
        if height > 1:
            drawn = min(width, 4) if sprite is sprites.SMALL_HIT else width
            self.canvas.draw(x + (width - drawn) // 2, y, sprite, sprites.INKS, (drawn, height))
        else:
            self.canvas.write(*box, sprite.letters.split("\n")[-1])

    def _floaty(self, floaty: Floaty) -> None:
        x, y, width, height = self.geometry.box(floaty.head)
        paint_floaty(self.canvas, x, y, (width, height), floaty, inks_of(self.scene.colour))

    def _badge(self, at: int, text: str, ink: int, paper: int) -> None:
        x, y, width, height = self.geometry.box(at)
        self.canvas.centre(
            x, y + height - 1, width, text if height > 2 else text.strip(), ink, paper
        )

    def _corners(self, at: int, ink: int) -> None:
        canvas, (x, y, width, height) = self.canvas, self.geometry.box(at)
        rows = {y: ("▛", "▜"), y + height - 1: ("▙", "▟")}
        if height == 1 or not canvas.graphics.pictures:
            rows = dict.fromkeys(range(y, y + height), ("[", "]"))
        for row, (first, last) in rows.items():
            canvas.text(x, row, first, ink)
            canvas.text(x + width - 1, row, last, ink)


class PoolBoard(Board[PoolScene]):
    """Its places are the squares, if it `is_big`."""

    def __init__(self, is_big: bool) -> None:
        super().__init__(id="big" if is_big else "small")
        self._is_big = is_big

    def paint(self, canvas: Canvas, value: PoolScene) -> None:
        PoolPainter(canvas, value).paint()

    def place_at(self, x: int, y: int) -> int | None:
        if not (self.value and self._is_big):
            return None
        size = self.value.pool.size
        width, height, left, top, _ = Geometry.fitting(size, *self.size)
        column, row = (x - left) // width, (y - top) // height
        return square_at(column, row) if 0 <= column < size and 0 <= row < size else None
