"""A pool with its umbrellas and starting blocks, in the largest art that there is room for."""

from collections.abc import Mapping
from typing import NamedTuple

from rich.cells import cell_len
from textual.geometry import Region

from boardgames.games.floaty.view import COLOURS, Floaty, Pool, animal, column_and_row, square_at
from boardgames.games.floaty.wording import COLOUR_LETTERS, COLOUR_NAMES
from boardgames.text import shortened
from boardgames.ui.art.canvas import Canvas
from boardgames.ui.art.faces import Who, paint_head
from boardgames.ui.art.palette import BLACK, ORANGE, RED, WHITE, YELLOW
from boardgames.ui.art.sheets import Sheet, Sprite

# By the side of a square in pixels, from the largest down.
SHEETS = {side: Sheet(f"pool-{side}") for side in (12, 8, 6, 4, 3)}
EXTRAS = Sheet("pool-extras")
UMBRELLAS = dict(zip(COLOURS, (160, 208, 226, 40, 27, 129, 44, 231), strict=True))
NAVY, DARK_WATER = 17, 25
# The two tones of untried water's chequer, and the tone of water that is known.
_BRIGHT, _RESTING = (39, 45, DARK_WATER), (74, 110, 67)
_UNDER_A_FLOATY, _LIT = 33, 159
# The title needs one row above the water, and the smallest umbrellas need two.
_FEWEST_ROWS_ABOVE = 3


class PoolScene(NamedTuple):
    """One pool, and everything that is marked on it."""

    pool: Pool
    owner: int = 1
    who: Who | None = None  # The owner.
    title: str = ""
    is_resting: bool = False  # For a pool that is not being called on.
    latest: int | None = None  # The square that the rival has just called.
    cursor: int | None = None
    is_selected: bool = False
    stars: frozenset[int] = frozenset()  # The squares that a lesson asks for.
    hint: int | None = None
    empty: frozenset[int] = frozenset()  # Squares that cannot hold a floaty.
    chances: Mapping[int, float] = {}
    pencil: Mapping[int, bool] = {}  # The caller's own guesses: True for a floaty.
    held: Floaty | None = None
    landing: Floaty | None = None  # Where the floaty in hand would settle.
    lit: frozenset[int] = frozenset()  # The squares of the floaty that Rotate would turn.
    flagged: frozenset[int] = frozenset()  # What is in the way, or a review's reason.
    tags: Mapping[int, str] = {}  # A review's labels for the call made and the better one.


class PoolGeometry(NamedTuple):
    """Where a pool lies on a canvas: the `side` of a square, and the water's top left cell.

    Only a pool that `has_blocks` has umbrellas too. `title` is the row of its name.
    """

    side: int
    left: int
    top: int
    title: int = 0
    has_blocks: bool = False

    @classmethod
    def fitting(cls, size: int, box: Region) -> "PoolGeometry":
        """The largest pool with umbrellas and blocks that fits, or else the largest bare one."""
        for side in (12, 8, 6, 4):
            width, spare = (size + 1) * side + 2, box.height - size * side // 2
            if width <= box.width and spare >= _FEWEST_ROWS_ABOVE:
                above = min(spare, 2 + SHEETS[side].sprite("umbrella").height // 2)
                left = box.x + (box.width - width + 1) // 2 + side + 1
                return cls(side, left, box.y + above, box.y, has_blocks=True)
        return cls.bare(size, box)

    @classmethod
    def bare(cls, size: int, box: Region) -> "PoolGeometry":
        """The largest pool that fits under a title. A spare row takes the umbrellas' initials."""
        room = min(box.width, 2 * box.height - 2)
        side = next((side for side in SHEETS if size * side <= room), min(SHEETS))
        above = 1 + (2 * box.height - 4 >= size * side)
        return cls(side, box.x + (box.width - size * side) // 2, box.y + above, box.y)

    @property
    def sheet(self) -> Sheet:
        return SHEETS[self.side]

    def title_band(self, size: int) -> tuple[int, int, int]:
        """The first column, the row and the width of the band that holds the title."""
        margin = 1 + self.side * self.has_blocks
        return self.left - margin, self.title, size * self.side + margin + 1

    def corner(self, square: int) -> tuple[int, int]:
        """A square's top left pixel."""
        column, row = column_and_row(square)
        return self.left + column * self.side, 2 * self.top + row * self.side

    def box(self, square: int) -> Region:
        """The cells that a square fills."""
        x, y = self.corner(square)
        return Region(x, (y + 1) // 2, self.side, self.side // 2)

    def square_at(self, x: int, y: int, size: int) -> int | None:
        column, row = (x - self.left) // self.side, 2 * (y - self.top) // self.side
        return square_at(column, row) if 0 <= column < size and 0 <= row < size else None


def hedge(canvas: Canvas) -> int:
    """The dark green behind umbrellas and floaties. In sixteen colours, green would hide some."""
    return 23 if canvas.graphics.colours == 256 else BLACK


def floaty_sprite(side: int, owner: int, floaty: Floaty, is_found: bool = False) -> Sprite:
    way = "" if floaty.length == 1 else "-down" if floaty.down else "-across"
    name, sheet = animal(owner, floaty.length) + way, SHEETS[side]
    return sheet.sprite(f"{name}-found" if is_found and f"{name}-found" in sheet else name)


class PoolPainter:
    """Paints the parts of one pool's scene."""

    def __init__(self, canvas: Canvas, scene: PoolScene, geometry: PoolGeometry) -> None:
        self.canvas, self.scene, self.geometry = canvas, scene, geometry
        # Letters cannot begin in the middle of a cell, so a square that does begins a pixel lower.
        self._slack = int(not canvas.graphics.pictures)

    def paint(self) -> None:
        size = self.scene.pool.size
        band = self.geometry.title_band(size)
        self._paint_rim()
        self.paint_squares()
        # After the squares, because a frame round one in the top row reaches into the title's row.
        if who := self.scene.who:
            self.canvas.centre(*band, shortened(self.scene.title, band[2]), paper=who.colour.bright)
        for index in range(size if self.geometry.top - self.geometry.title > 1 else 0):
            self._paint_name(index)
            if self.geometry.has_blocks:
                self._paint_block(index)
        self.paint_cursor()

    def _paint_rim(self) -> None:
        canvas, scene, (side, left, top, title, has_blocks) = self.canvas, self.scene, self.geometry
        across, band = scene.pool.size * side, self.geometry.title_band(scene.pool.size)
        if has_blocks:
            canvas.fill(*band, top - title, hedge(canvas))
            self._paint_umbrellas()
        canvas.block(left - 1, 2 * top, across + 2, across + 1, WHITE)
        if who := scene.who:
            canvas.fill(*band, 1, who.colour.bright)
            if has_blocks and top - title > _FEWEST_ROWS_ABOVE:
                room = 10 if side > 8 else 6
                paint_head(canvas, left - 1 - max(side, room), 2 * top - room, who, room)

    def _paint_umbrellas(self) -> None:
        """Where rows are short they are smaller. Over narrow columns they stand in two rows."""
        side, left, top, title, _ = self.geometry
        room = 2 * (top - title - 2)
        fits = (each for each in (12, 8) if each <= min(side, room + 2))
        sheet = SHEETS[next(fits, min(side, 6))]
        for column, name in enumerate(COLOURS[: self.scene.pool.size]):
            umbrella, y = sheet.sprite("umbrella", U=UMBRELLAS[name]), 2 * title + 2
            if umbrella.width > side and column % 2:
                y = max(y, 2 * top - 6)
            self.canvas.put(left + column * side + max(0, side - umbrella.width) // 2, y, umbrella)

    def _paint_name(self, column: int, is_lit: bool = False) -> None:
        """Names that would run into each other give way to initials, except over the cursor."""
        side, left, top, title, has_blocks = self.geometry
        x, row, width, colour = left + column * side, top - 1, side, UMBRELLAS[COLOURS[column]]
        if has_blocks and top - title == _FEWEST_ROWS_ABOVE and self.canvas.graphics.pictures:
            # There is no row for the names, so each is written on its umbrella.
            self.canvas.block(x, 2 * row - 1, side - 1, 1, colour)
            x, row, width = x + 1, row - 1, side - 3
        has_room = has_blocks and max(map(cell_len, COLOUR_NAMES)) < width + is_lit
        words = (COLOUR_NAMES if has_room else COLOUR_LETTERS)[column]
        words = f"►{words}◄" if is_lit and cell_len(words) + 2 <= width else words
        self.canvas.fill(x, row, width, 1, colour)
        self.canvas.centre(x, row, width, words)

    def _paint_block(self, row: int, is_lit: bool = False) -> None:
        x, y = self.geometry.corner(square_at(0, row))
        inks = {"x": YELLOW, "X": NAVY} if is_lit else {}
        block = self.geometry.sheet.sprite(f"block-{row + 1}", **inks)
        self.canvas.put(x - block.width - 1, y, block)

    def paint_cursor(self) -> None:
        """Frame a square, and light its umbrella's name and its block. It covers nothing else."""
        if (at := self.scene.cursor) is None:
            return
        if self.scene.is_selected:
            # It looks like the green button, because it is what to click next.
            self._put(at, "chosen")
        if not self.scene.held:
            if at in self.scene.empty and not self.scene.pool.is_called(at):
                self._put(at, "barred")
            self._frame(at)
        if self.geometry.has_blocks:
            column, row = column_and_row(at)
            self._paint_name(column, is_lit=True)
            self._paint_block(row, is_lit=True)

    def _frame(self, at: int) -> None:
        """The frame is thick on bare water. Round a picture it keeps outside the square."""
        scene, pool = self.scene, self.scene.pool
        has_floaty = any(at in floaty.squares for floaty in pool.layout)
        is_marked = (
            at in (*scene.stars, scene.hint, *scene.pencil, *scene.empty) or scene.is_selected
        )
        is_bare = not (has_floaty or is_marked or pool.is_called(at))
        inks = {} if is_bare else {"O": YELLOW if scene.is_selected else WHITE, "C": None}
        (x, y), box = self.geometry.corner(at), self.geometry.box(at)
        # While hiding, a frame would cut a floaty in two. The one that is touched is lit instead.
        if not (has_floaty and scene.lit):
            self.canvas.put(x - 1, y - 1, self.geometry.sheet.sprite("cursor", **inks))
        for row in () if self.canvas.graphics.pictures else box.line_range:
            self.canvas.text(x, row, f"[{' ' * (box.width - 2)}]")

    def paint_squares(self) -> None:
        canvas, scene, pool, geometry = self.canvas, self.scene, self.scene.pool, self.geometry
        squares = [square_at(x, y) for x in range(pool.size) for y in range(pool.size)]
        hits = {answer.square: answer.hit for answer in pool.answers}
        floaties = sorted({*pool.layout, *pool.found})
        covered = {at for floaty in floaties for at in floaty.squares}
        # A found floaty has no crosses on the finder's map, where it is a prize.
        is_map = not pool.layout or (len(pool.found) == len(pool.layout) and not scene.is_resting)
        crossed = set() if is_map else covered & hits.keys()
        for at in squares:
            self._paint_water(at, at in hits or at in scene.empty, at in covered)
        for rim, colour in ((1, WHITE), (0, _LIT)):
            for x, y in map(geometry.corner, scene.lit):
                across = geometry.side + 2 * rim
                canvas.block(x - rim, y - rim, across, across, colour)
        for at in (at for at in squares if at not in covered):
            self._paint_mark(at, hits.get(at))
        if scene.latest is not None:
            self._frame(scene.latest)
        if scene.landing and scene.landing != scene.held:
            shadow = floaty_sprite(geometry.side, scene.owner, scene.landing).silhouette(WHITE)
            canvas.put(*geometry.corner(scene.landing.head), shadow)
            for at in () if canvas.graphics.pictures else scene.landing.squares:
                canvas.write(*geometry.box(at), "::")
        for floaty in [*floaties, *filter(None, [scene.held])]:
            sprite = floaty_sprite(geometry.side, scene.owner, floaty, floaty in pool.found)
            self._lay(floaty.head, sprite)
        self._paint_signs(crossed)

    def _paint_signs(self, crossed: set[int]) -> None:
        """The text that lies over the pieces. A cross goes in a corner, where no face is."""
        canvas, box_of = self.canvas, self.geometry.box
        cross = " X " if self.geometry.side > 6 else "x"
        for box in map(box_of, crossed):
            canvas.text(box.x, box.bottom - 1, cross, WHITE, RED)
        for box in map(box_of, self.scene.flagged):
            canvas.text(box.right - 3, box.y, " ! ", BLACK, ORANGE)
        for at, tag in self.scene.tags.items():
            box, paper = box_of(at), WHITE if at == self.scene.hint else ORANGE
            canvas.centre(box.x, box.bottom - 1, box.width, tag, paper=paper)

    def _paint_water(self, at: int, is_known: bool, is_covered: bool) -> None:
        scene, (x, y), side = self.scene, self.geometry.corner(at), self.geometry.side
        tones = _RESTING if scene.is_resting else _BRIGHT
        has_chequer = self.geometry.has_blocks or not scene.is_resting
        tone = tones[2 if is_known else has_chequer * sum(column_and_row(at)) % 2]
        if at in scene.flagged and scene.held:
            tone = RED
        elif is_covered and not (is_known or scene.is_resting):
            tone = _UNDER_A_FLOATY
        self.canvas.block(x, y, side, side + self._slack, tone)
        if tone == _BRIGHT[0]:
            self._put(at, "water", a=None, b=_BRIGHT[1])

    def _paint_mark(self, at: int, hit: bool | None) -> None:
        canvas, scene, box = self.canvas, self.scene, self.geometry.box(at)
        if hit is not None:
            self._put(at, "hit" if hit else "miss", n=None)
        elif at in scene.stars or at == scene.hint:
            self._put(at, "star" if at in scene.stars else "hint")
        elif at in scene.empty:
            return
        elif at in scene.pencil:
            self._put(at, "pencil-floaty" if scene.pencil[at] else "pencil-water")
        elif canvas.graphics.colours < 256:
            # There is no chequer, so only a dot tells square from square.
            canvas.write(*box, ".")
        if hit is None and at in scene.chances:
            canvas.write(*box, f"{scene.chances[at]:.0%}", WHITE if at == scene.hint else None)

    def _put(self, at: int, name: str, **inks: int | None) -> None:
        self._lay(at, self.geometry.sheet.sprite(name, **inks))

    def _lay(self, at: int, sprite: Sprite) -> None:
        """Without colours, a bright ground would look like water that has not been tried."""
        x, y = self.geometry.corner(at)
        tint = sprite.tint if self.canvas.graphics.colours else None
        self.canvas.put(x, y + self._slack, sprite._replace(tint=tint))
