"""The pictures on the Family page."""

from typing import NamedTuple

from rich.cells import cell_len
from textual.binding import Binding
from textual.reactive import var

from boardgames.games.protocol import Sticker
from boardgames.text import shortened
from boardgames.ui.art.canvas import Canvas
from boardgames.ui.art.faces import Mood, Who, head, paint_head
from boardgames.ui.art.lettering import headline, wrapped
from boardgames.ui.art.palette import GREY, WHITE, ink_on
from boardgames.ui.widgets.buttons import GOLD, SLATE, PaintedButton, paint_rounded, sized
from boardgames.ui.widgets.picture import Picture, Value
from boardgames.ui.widgets.sticker import SIZES, paint_sticker
from boardgames.words import gettext


class Tab(PaintedButton[Who | str]):
    """A person's head, or a word under a trophy. Only the open one takes the focus."""

    DEFAULT_CSS = "Tab { width: 8; height: 100%; }"
    BINDINGS = [
        Binding("left", "screen.turn(-1)", show=False),
        Binding("right", "screen.turn(1)", gettext("Person"), key_display="←→"),
    ]
    is_open = var(False, init=False)

    def allow_focus(self) -> bool:
        return self.is_open

    def watch_is_open(self) -> None:
        self.watch_value()

    def paint(self, canvas: Canvas, value: Who | str) -> None:
        width, rows = canvas.width, canvas.height - 1
        if self.is_open:
            paint_rounded(canvas, 0, 0, width, 2 * canvas.height + 1, SLATE)
            canvas.fill(0, rows, width, 1, GOLD if self.has_focus else WHITE)
        if sprite := sized(value if isinstance(value, Who) else "trophy", 2 * rows):
            canvas.put_centred(0, 2 * rows - sprite.height, width, sprite)
        name = value.name if isinstance(value, Who) else value
        canvas.centre(0, rows, width, shortened(name, width - 1))


class Rank(NamedTuple):
    """A row of the standings. `share` is its points, as a part of the leader's."""

    who: Who
    place: int
    share: float
    points: str
    record: str


class Standing(PaintedButton[Rank]):
    DEFAULT_CSS = "Standing { width: 100%; height: 3; }"

    def paint(self, canvas: Canvas, value: Rank) -> None:
        who, place, share, points, record = value
        size = head(who, 2 * canvas.height).height
        x, y, is_leader = size + 8, (size // 2 - 3) // 2, place == 1 and share > 0
        headline(canvas, 0, y, 7, str(place))
        paint_head(canvas, 7, 0, who._replace(mood=Mood.GLAD) if is_leader else who, size)
        canvas.text(x, y, f" {who.name} ", paper=GOLD if self.has_focus else None)
        length = max(len(points) + 2, round(share * (canvas.width - x - 1)))
        canvas.fill(x, y + 1, length, 1, who.colour.bright)
        canvas.text(x + 1, y + 1, points)
        canvas.text(x + 1, y + 2, shortened(record, canvas.width - x - 1), bold=False)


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


class FocusPicture(Picture[Value], can_focus=True):
    """A picture that the arrow keys stop at, so that a list of them scrolls."""

    def watch_has_focus(self, _has_focus: bool) -> None:
        self.watch_value()


class Rivalry(NamedTuple):
    who: Who
    rival: Who
    won: int
    lost: int
    words: tuple[str, str]


class Rival(FocusPicture[Rivalry]):
    """A rival's head, the record against them in words, and a tug of war in the two colours."""

    DEFAULT_CSS = "Rival { height: 3; }"

    def paint(self, canvas: Canvas, value: Rivalry) -> None:
        who, rival, won, lost, (against, record) = value
        sprite = head(rival, 2 * canvas.height)
        canvas.put(0, 0, sprite)
        x, y = sprite.width + 1, (sprite.height // 2 - 3) // 2
        width = canvas.width - x - 1
        heading = against if cell_len(against) <= width + 1 else shortened(rival.name, width + 1)
        canvas.text(x, y, heading, paper=GOLD if self.has_focus else None)
        canvas.text(x, y + 1, record, bold=False)
        own = round(width * won / (won + lost or 1))
        canvas.block(x, 2 * y + 4, width, 1, rival.colour.bright if lost else GREY)
        canvas.block(x, 2 * y + 4, own, 1, who.colour.bright)


class Slot(FocusPicture[tuple[Sticker, bool]]):
    """A sticker's place in the album, and whether it is filled."""

    DEFAULT_CSS = "Slot { height: 100%; }"

    def paint(self, canvas: Canvas, value: tuple[Sticker, bool]) -> None:
        room = min(canvas.width - 2, 2 * canvas.height)
        size = max((each for each in SIZES if each <= room), default=SIZES[0])
        x, y = (canvas.width - size) // 2, canvas.height - size // 2
        if self.has_focus and canvas.graphics.pictures:
            paint_rounded(canvas, x - 1, y - 1, size + 2, size + 2, ink_on(canvas.paper))
        elif self.has_focus:
            canvas.fill(0, 0, canvas.width, canvas.height, GOLD)
        paint_sticker(canvas, x, y, *value, size)
