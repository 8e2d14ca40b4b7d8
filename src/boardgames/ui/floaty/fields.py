"""Floaty's part of set-up: the two players afloat in the pool, and how they sit."""

from collections.abc import Iterable

from textual.widget import Widget

from boardgames.games.floaty.options import SIDE_BY_SIDE
from boardgames.games.lineup import Lineup
from boardgames.ui.art.canvas import Canvas
from boardgames.ui.art.faces import head, in_colours_of, who_is
from boardgames.ui.art.lettering import wrapped
from boardgames.ui.art.palette import RED
from boardgames.ui.art.sheets import ICONS
from boardgames.ui.widgets.buttons import GOLD, SCENERY, TOOL_BLUE, PaintedButton, paint_rounded
from boardgames.ui.widgets.questions import SEATS, Field, LineupChanged
from boardgames.ui.widgets.seats import FaceButton, PlayerCards, Sitter, paint_sitter

_SKY, _WATER, _FOAM, _SAND = 153, 39, 231, 223
# The water's depth in a swimmer's picture, and the rows of controls that lie on it below that.
_DEPTH, _CONTROL_ROWS = 7, 2
_PIXELS_FOR_A_BEACH = 32


def _paint_pool(canvas: Canvas, height: int) -> int:
    """Sky and water down to `height` pixels and beyond. Gives the water's first line."""
    has_beach = height >= _PIXELS_FOR_A_BEACH
    shore = height // 2 if has_beach else height - _DEPTH
    canvas.fill(0, 0, canvas.width, canvas.height, _WATER)
    canvas.block(0, 0, canvas.width, shore, _SKY)
    if has_beach:
        canvas.block(0, shore - 4, canvas.width, 3, _SAND)
    canvas.block(0, shore - 1, canvas.width, 1, _FOAM)
    return shore


class Swimmer(FaceButton):
    """A player in a swim ring. If there is room, there is a beach, and a child has a balloon."""

    def paint(self, canvas: Canvas, value: Sitter) -> None:
        if not canvas.graphics.pictures:
            paint_sitter(canvas, value.player, self.has_focus)
            return
        who, width, height = who_is(value.player), canvas.width, 2 * canvas.height
        shore = _paint_pool(canvas, height)
        ring = SCENERY.sprite("swim-ring-23", P=who.colour.bright, p=who.colour.dark)
        top, middle = height - ring.height - 1, width // 2
        if height >= _PIXELS_FOR_A_BEACH:
            top = min(top, shore + 10)
            umbrella = SCENERY.sprite("umbrella", P=who.colour.bright)
            canvas.put(width - umbrella.width if value.seat else 0, shore - 12, umbrella)
            canvas.put(2 + 9 * value.seat, 1 + value.seat, SCENERY.sprite("cloud"))
            if height - top > 12:
                toy = SCENERY.sprite("duck-6")
                canvas.put(width - 9 if value.seat else 2, height - 8, toy)
            canvas.put_centred(0, top - 6, width, in_colours_of(who, "arms-up-16"))
        if self.has_focus:
            paint_rounded(canvas, middle - 10, top - 14, 20, 16, _FOAM)
        if value.is_little_child and middle >= 16:
            balloon = SCENERY.sprite("balloon")
            canvas.put(middle + 8, max(0, top - 19), balloon)
        canvas.put_centred(0, top - 13, width, head(who, 16))
        canvas.put_centred(0, top, width, ring)


class SeatingButton(PaintedButton[Lineup], Field):
    """The laptop between two people. Against a computer there is only water."""

    IS_REPEATABLE = True
    note = SIDE_BY_SIDE.note

    def __init__(self, lineup: Lineup) -> None:
        super().__init__(lineup, self._switch)
        self.show(lineup)

    def show(self, lineup: Lineup) -> None:
        self.value, self.can_focus = lineup, lineup.applies(SIDE_BY_SIDE)

    def _switch(self) -> None:
        if (lineup := self.value) and self.can_focus:
            other = not lineup.values[SIDE_BY_SIDE.key]
            self.post_message(LineupChanged(lineup.with_value(SIDE_BY_SIDE, other)))

    def paint(self, canvas: Canvas, value: Lineup) -> None:
        width, row = canvas.width, canvas.height - _CONTROL_ROWS
        is_side_by_side = value.values[SIDE_BY_SIDE.key]
        if canvas.graphics.pictures:
            _paint_pool(canvas, 2 * row)
            if row > 14 or is_side_by_side or not value.applies(SIDE_BY_SIDE):
                canvas.put_centred(0, 1, width, SCENERY.sprite("sun"))
        if not value.applies(SIDE_BY_SIDE):
            canvas.put_centred(0, 2 * row - 9, width, SCENERY.sprite("duck-6"))
            return
        canvas.put_centred(0, 2 * row - 7, width, ICONS.sprite("side-by-side"))
        if not is_side_by_side:
            canvas.put_centred(0, 2 * row - 15, width, ICONS.sprite("pass-the-laptop", y=RED))
        canvas.fill(0, row, width, _CONTROL_ROWS, GOLD if self.has_focus else TOOL_BLUE)
        words = wrapped(SIDE_BY_SIDE.choices[is_side_by_side], [width])
        canvas.write(0, row, width, _CONTROL_ROWS, "\n".join(words))


class Swimmers(PlayerCards):
    DEFAULT_CSS = """
    Swimmers { grid-size: 3; grid-columns: 1fr 10 1fr; grid-gutter: 0; }
    Swimmers > PlayerCard { background: #00afff; }
    .-wide Swimmers > PlayerCard > Horizontal { margin: 0 6; }
    .-wide Swimmers > PlayerCard > ChoiceField { margin: 0 6; }
    Swimmers > PlayerCard ChoiceField { padding-left: 1; background: #ffffff; }
    Swimmers PlayerCard ChoiceField SelectCurrent Static#label { color: #000000 !important; }
    Swimmers PlayerCard ChoiceField.help SelectCurrent Static#label { color: #d7005f !important; }
    Swimmers PlayerCard ChoiceField SelectCurrent .arrow { color: #000000; }
    """
    SCOPED_CSS = False
    FACE = Swimmer

    def compose(self) -> Iterable[Widget]:
        return self.cards[0], SeatingButton(self._lineup), self.cards[1]


FIELDS = dict.fromkeys((SEATS, SIDE_BY_SIDE.key), Swimmers)
