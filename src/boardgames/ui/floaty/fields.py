"""Floaty's part of set-up: the two players afloat in the pool, and how they sit."""

from textual.app import ComposeResult

from boardgames.games.floaty.options import SIDE_BY_SIDE
from boardgames.games.lineup import Lineup
from boardgames.ui.art.canvas import Canvas
from boardgames.ui.art.faces import head, in_colours_of, who_is
from boardgames.ui.widgets.buttons import SCENERY, paint_rounded, write_lightly
from boardgames.ui.widgets.questions import SEATS, Draft, Field
from boardgames.ui.widgets.seats import FaceButton, PlayerCards
from boardgames.words import gettext

_SKY, _FOAM, _SAND = 153, 231, 223
_PIXELS_FOR_A_BEACH = 32
_SEATINGS = {
    False: gettext("You pass the laptop after each turn."),
    True: gettext("You sit together and share the screen."),
}


class Swimmer(FaceButton):
    """A player in a swim ring. A little child has a balloon, and a large window has a beach."""

    def paint_player(self, canvas: Canvas, lineup: Lineup) -> None:
        if not canvas.graphics.pictures:
            super().paint_player(canvas, lineup)
            return
        who, width, height = who_is(lineup.players[self.seat]), canvas.width, 2 * canvas.height
        ring = SCENERY.sprite("swim-ring", P=who.colour.bright, p=who.colour.dark)
        has_beach, top = height >= _PIXELS_FOR_A_BEACH, height - ring.height
        shore = height // 2 if has_beach else top
        canvas.block(0, 0, width, shore, _SKY)
        canvas.block(0, shore, width, 1, _FOAM)
        # One cloud lies across the gap between the two pictures.
        canvas.put(-7 if self.seat else width - 7, 2, SCENERY.sprite("cloud"))
        if has_beach:
            canvas.block(0, shore - 3, width, 3, _SAND)
            umbrella = SCENERY.sprite("umbrella", P=who.colour.bright)
            canvas.put(width - umbrella.width if self.seat else 0, shore - 11, umbrella)
            canvas.put_centred(0, top - 6, width, in_colours_of(who, "arms-up-16"))
        if self.has_focus:
            paint_rounded(canvas, width // 2 - 10, top - 14, 20, 16, _FOAM)
        if lineup.is_little_child(self.seat):
            balloon, reach = SCENERY.sprite("balloon"), min(width // 2, 16)
            x = width // 2 + (reach - balloon.width if self.seat else -reach)
            canvas.put(x, max(1, top - 19), balloon if self.seat else balloon.mirrored())
        canvas.put_centred(0, top - 13, width, head(who, 16))
        canvas.put_centred(0, top, width, ring)


class SeatingButton(Field):
    """Says how two people sit, and switches it. Against a computer there is only water."""

    IS_REPEATABLE = True
    note = SIDE_BY_SIDE.note

    def __init__(self, draft: Draft) -> None:
        super().__init__(draft, self._switch)

    def allow_focus(self) -> bool:
        return self.draft.lineup.applies(SIDE_BY_SIDE)

    def _switch(self) -> None:
        if (lineup := self.draft.lineup).applies(SIDE_BY_SIDE):
            self.draft.lineup = lineup.with_value(SIDE_BY_SIDE, not lineup.values[SIDE_BY_SIDE.key])

    def paint(self, canvas: Canvas, value: Lineup) -> None:
        if value.applies(SIDE_BY_SIDE):
            words = _SEATINGS[value.values[SIDE_BY_SIDE.key]]
            if self.has_focus:
                self.paint_slab(canvas)
            write_lightly(canvas, 0, 0, canvas.width, f"► {words} ◄" if self.has_focus else words)


class Swimmers(PlayerCards):
    DEFAULT_CSS = """
    Swimmers { grid-size: 2; grid-rows: 1fr 1; grid-gutter: 0; background: #00afff; }
    Swimmers NameInput { margin: 0 3; }
    .-wide Swimmers NameInput { margin: 0 10; }
    Swimmers > SeatingButton { column-span: 2; }
    """
    SCOPED_CSS = False
    FACE = Swimmer

    def compose(self) -> ComposeResult:
        yield from (*super().compose(), SeatingButton(self.draft))


FIELDS = dict.fromkeys((SEATS, SIDE_BY_SIDE.key), Swimmers)
