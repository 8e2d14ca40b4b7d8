"""Floaty's part of set-up: a preview of the pool, and the two seatings as pictures."""

from functools import partial

from textual.containers import Vertical

from boardgames.games.floaty.options import SIDE_BY_SIDE
from boardgames.games.floaty.view import Floaty, FloatyView
from boardgames.games.lineup import Lineup
from boardgames.ui.art.canvas import Canvas
from boardgames.ui.art.faces import FACE_WIDTH, paint_face, who_is
from boardgames.ui.art.palette import PLAYERS
from boardgames.ui.art.stretched import Sprite
from boardgames.ui.floaty.pool import POOL_ART, WATER, inks_of, paint_floaty
from boardgames.ui.widgets.buttons import BigButton
from boardgames.ui.widgets.questions import Field, LineupChanged

# The floaties in the preview, which are only for show: column, row, length, and whether upright.
_FLOATIES = ((0, 0, 1, False), (3, 0, 2, False), (1, 2, 2, True), (5, 2, 3, True), (1, 5, 3, False))
_CHOSEN, _NOT_CHOSEN = 25, 236


def paint_preview(view: FloatyView, canvas: Canvas) -> None:
    """A bigger pool is drawn wider but no taller, since the screen has no more rows."""
    size = view.known.size
    width, height = 4 * size, min(2 * size, canvas.height)
    left, top = (canvas.width - width) // 2, (canvas.height - height) // 2
    water = Sprite(" ".join(("ab" * size)[row % 2 :][:size] for row in range(size)), tint="a")
    canvas.draw(left, top, water, dict(zip("ab", WATER, strict=True)), (width, height))
    if canvas.graphics.colours < 256 or not canvas.graphics.pictures:
        for row in range(size):
            canvas.text(left, top + row * height // size, " .  " * size)
    for column, row, length, down in _FLOATIES:
        x, y = left + 4 * column, top + 2 * row
        paint_floaty(canvas, x, y, (4, 2), Floaty(0, length, down), inks_of(PLAYERS["gold"]))


class SeatingButton(BigButton[tuple[bool, Lineup]]):
    """One way to sit: side by side if its value begins with True, or else passing the laptop."""

    note = SIDE_BY_SIDE.note

    def paint_inside(self, canvas: Canvas, value: tuple[bool, Lineup]) -> None:
        is_side_by_side, lineup = value
        is_chosen = lineup.values[SIDE_BY_SIDE.key] == is_side_by_side
        canvas.fill(0, 0, canvas.width, canvas.height, _CHOSEN if is_chosen else _NOT_CHOSEN)
        left, top = (canvas.width - 3 * FACE_WIDTH) // 2, (canvas.height - 4) // 2
        places = (0, 1, 2) if is_side_by_side else (0, 2, 1)
        *faces, laptop = (left + FACE_WIDTH * place for place in places)
        for x, player in zip(faces, lineup.players, strict=True):
            paint_face(canvas, x, top, who_is(player))
        canvas.draw(laptop, top, POOL_ART["laptop"], POOL_ART.inks)
        if not is_side_by_side:
            canvas.text(laptop, top + 3, "◄─────►")
        words = f"({'●' if is_chosen else ' '}) {SIDE_BY_SIDE.choices[is_side_by_side]}"
        canvas.text(left + 1, top + 4, words)


class SeatingField(Vertical, Field):
    DEFAULT_CSS = """
    SeatingField > SeatingButton { height: 1fr; }
    SeatingField > SeatingButton:first-child { margin-bottom: 1; }
    """

    def __init__(self, lineup: Lineup) -> None:
        self._tiles = {
            each: SeatingButton((each, lineup), partial(self._choose, each))
            for each in (False, True)
        }
        super().__init__(*self._tiles.values())
        self.show(lineup)

    def show(self, lineup: Lineup) -> None:
        self._lineup, self.display = lineup, lineup.applies(SIDE_BY_SIDE)
        for each, tile in self._tiles.items():
            tile.value = each, lineup

    def _choose(self, is_side_by_side: bool) -> None:
        self.post_message(LineupChanged(self._lineup.with_value(SIDE_BY_SIDE, is_side_by_side)))


FIELDS = {SIDE_BY_SIDE.key: SeatingField}
