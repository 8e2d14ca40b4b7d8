"""The pictures on the Family page."""

from typing import NamedTuple

from rich.cells import cell_len
from textual.binding import Binding

from boardgames.games.protocol import Sticker
from boardgames.text import shortened
from boardgames.ui.art.canvas import Canvas
from boardgames.ui.art.faces import Mood, Who, head
from boardgames.ui.art.lettering import headline, wrapped
from boardgames.ui.art.palette import WHITE, ink_on
from boardgames.ui.widgets.buttons import (
    GOLD,
    SLATE,
    ButtonFace,
    IconButton,
    PaintedButton,
    paint_over_name,
    paint_rounded,
    sized,
)
from boardgames.ui.widgets.picture import Picture
from boardgames.ui.widgets.sticker import SIZES, paint_sticker
from boardgames.words import gettext


class Tab(IconButton):
    """A picture over a name. Only the one with the class `-open` takes the focus."""

    DEFAULT_CSS = "Tab { width: 8; height: 100%; }"
    BINDINGS = [
        # The tab that has the focus is open already.
        Binding("enter,space", "press", show=False),
        Binding("left", "screen.turn(-1)", show=False),
        Binding("right", "screen.turn(1)", gettext("Person"), key_display="←→"),
    ]

    def allow_focus(self) -> bool:
        return self.has_class("-open")

    def paint(self, canvas: Canvas, value: ButtonFace) -> None:
        plate = canvas.paper
        if self.has_class("-open"):
            paint_rounded(canvas, 0, 0, canvas.width, 2 * canvas.height + 1, SLATE)
            plate = GOLD if self.has_focus else WHITE
        paint_over_name(canvas, value.icon, shortened(value.label, canvas.width - 1), plate)


class Bar(NamedTuple):
    """A row of the standings, or of somebody's rivals: a head, and a bar with `words` in it.

    `share` of the bar is in the first of its `colours`, and the rest is in the second, if any.
    """

    who: Who
    heading: str
    words: str
    share: float
    colours: tuple[int, int | None]
    footnote: str = ""
    place: int | None = None


class BarButton(PaintedButton[Bar]):
    DEFAULT_CSS = "BarButton { height: 1fr; min-height: 3; max-height: 8; }"

    def paint(self, canvas: Canvas, value: Bar) -> None:
        # The bars share their rows unevenly, but all their heads are of one size.
        rows = min(each.size.height for each in (self, *self.siblings))
        face, left = head(value.who, 2 * rows), 7 if value.place else 0
        x, y = left + face.width + 1, (face.height // 2 - 3) // 2
        width, (own, other) = canvas.width - x - 1, value.colours
        if value.place:
            headline(canvas, 0, y, left, str(value.place))
        canvas.put(left, 0, face)
        heading = value.heading if cell_len(value.heading) <= width + 1 else value.who.name
        canvas.text(x, y, shortened(heading, width + 1), paper=GOLD if self.has_focus else None)
        canvas.fill(x, y + 1, width, 1, other or canvas.paper)
        canvas.fill(x, y + 1, round(value.share * width), 1, own)
        canvas.text(x + 1, y + 1, value.words)
        canvas.text(x, y + 2, shortened(value.footnote, width), bold=False)


class Profile(Picture[tuple[Who, int, str]]):
    """A person's head and name, and beside them their wins: in big figures, and in words."""

    DEFAULT_CSS = "Profile { height: 6; margin-right: 1; }"

    def paint(self, canvas: Canvas, value: tuple[Who, int, str]) -> None:
        who, wins, record = value
        sprite = head(who._replace(mood=Mood.GLAD), 2 * canvas.height - 2)
        x, rows = sprite.width + 2, sprite.height // 2
        canvas.fill(0, 0, canvas.width, canvas.height, SLATE)
        canvas.put(0, 0, sprite)
        canvas.fill(0, rows, sprite.width, 1, who.colour.bright)
        canvas.centre(0, rows, sprite.width, shortened(who.name, sprite.width))
        top, scale = 0, rows // 4
        if canvas.graphics.pictures and (trophy := sized("trophy", 6 * scale)):
            canvas.put(x, 0, trophy)
            width, top = 4 * scale * len(str(wins)) + 2, 3 * scale
            headline(canvas, x + trophy.width, 0, width, str(wins), WHITE, scale)
        for row, words in enumerate(wrapped(record, [canvas.width - x]), top):
            canvas.text(x, row, words, bold=False)


class Slot(Picture[tuple[Sticker, bool]], can_focus=True):
    """A sticker's place in the album, and whether it is filled."""

    DEFAULT_CSS = "Slot { height: 100%; }"

    def watch_has_focus(self, _has_focus: bool) -> None:
        self.watch_value()

    def paint(self, canvas: Canvas, value: tuple[Sticker, bool]) -> None:
        room = min(canvas.width - 2, 2 * canvas.height)
        size = max((each for each in SIZES if each <= room), default=SIZES[0])
        x, y = (canvas.width - size) // 2, canvas.height - size // 2
        if self.has_focus and canvas.graphics.pictures:
            paint_rounded(canvas, x - 1, y - 1, size + 2, size + 2, ink_on(canvas.paper))
        elif self.has_focus:
            canvas.fill(0, 0, canvas.width, canvas.height, GOLD)
        paint_sticker(canvas, x, y, *value, size)
