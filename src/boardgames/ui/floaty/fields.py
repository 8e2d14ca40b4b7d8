"""Floaty's part of set-up: the two seatings as pictures."""

from functools import partial

from textual.containers import Vertical

from boardgames.games.floaty.options import SIDE_BY_SIDE
from boardgames.games.lineup import Lineup
from boardgames.ui.art.canvas import Canvas
from boardgames.ui.art.faces import FACE_WIDTH, paint_face, who_is
from boardgames.ui.floaty.pool import POOL_ART
from boardgames.ui.widgets.buttons import BigButton
from boardgames.ui.widgets.questions import Field, LineupChanged

_CHOSEN, _NOT_CHOSEN = 25, 236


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
