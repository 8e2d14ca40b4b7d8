"""Buttons that are painted: a coloured slab with a picture and a word, and a ring for the focus."""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from rich.cells import cell_len
from textual import events
from textual.binding import Binding
from textual.geometry import Region

from boardgames.ui.art.canvas import Canvas
from boardgames.ui.art.faces import Who, head
from boardgames.ui.art.lettering import wrapped
from boardgames.ui.art.palette import ink_on
from boardgames.ui.art.sheets import ICONS, Sheet, Sprite
from boardgames.ui.widgets.picture import Picture, Value
from boardgames.words import gettext

SCENERY = Sheet("scenery")
GO_GREEN, TOOL_BLUE, SLATE, GOLD, TEAL = 28, 25, 61, 220, 30
# The darker edge along the bottom of a slab of each colour.
_LIPS = {GO_GREEN: 22, TOOL_BLUE: 24, SLATE: 18, GOLD: 172, TEAL: 23}
# A name in the `icons` sheet, any other sprite, or a player's head.
Icon = str | Sprite | Who | None


class ButtonFace(NamedTuple):
    """What a button shows. If it is painted on a board, `key` is what a click on it stands for."""

    icon: Icon
    label: str
    paper: int = SLATE
    key: str = ""


@cache
def _sizes_of(name: str) -> list[Sprite]:
    names = (each for each in ICONS.table("sprites") if each.rstrip("-0123456789") == name)
    return sorted(map(ICONS.sprite, names), key=lambda sprite: sprite.height)


def sized(icon: Icon, pixels: int) -> Sprite | None:
    """The icon at the largest size that is no higher than `pixels`, if it has one."""
    if isinstance(icon, str):
        sizes = _sizes_of(icon)
    else:
        sizes = [head(icon, pixels) if isinstance(icon, Who) else icon] if icon else []
    return next((each for each in reversed(sizes) if each.height <= pixels), None)


def paint_rounded(canvas: Canvas, x: int, y: int, width: int, height: int, colour: int) -> None:
    """A rectangle of pixels without its four corners. Without pictures it keeps them."""
    corner = int(canvas.graphics.pictures)
    canvas.block(x + corner, y, width - 2 * corner, height, colour)
    canvas.block(x, y + 1, width, height - 2, colour)


def paint_slab(canvas: Canvas, region: Region, paper: int, has_focus: bool = False) -> None:
    """An empty button. With no room or no pictures for a ring, the focus turns it gold."""
    x, y, width, height = region
    if canvas.graphics.pictures and height > 2:
        edge = ink_on(canvas.paper) if has_focus else _LIPS.get(paper, paper)
        paint_rounded(canvas, x, 2 * y, width, 2 * height, edge)
        inset = int(has_focus)
        paint_rounded(
            canvas, x + inset, 2 * y + inset, width - 2 * inset, 2 * height - 1 - inset, paper
        )
        return
    canvas.fill(*region, GOLD if has_focus else paper)
    if not canvas.graphics.pictures:
        line = ("═" if paper == GO_GREEN else "─") * (width - 2)
        inside = " " * (width - 2)
        rows = [f"╭{line}╮", *[f"│{inside}│"] * (height - 2), f"╰{line}╯"]
        canvas.write(*region, "\n".join(rows) if height > 2 else f"[{inside}]")


def paint_plate(canvas: Canvas, region: Region, words: str) -> None:
    """Words along a slab's last row, all of which takes the colour of the slab's edge."""
    x, row, width = region.x, region.bottom - 1, region.width
    if canvas.graphics.pictures and 0 <= row < canvas.height and x + 1 < canvas.width:
        canvas.fill(x, row, width, 1, canvas.rows[row][x + 1][1])
    canvas.write(x, row, width, 1, words, canvas.paper_at(x, row))


def paint_over_name(canvas: Canvas, icon: Icon, name: str, plate: int) -> None:
    """The canvas's last row is a name on the colour `plate`, and the icon stands on that."""
    width, row = canvas.width, canvas.height - 1
    if sprite := sized(icon, min(2 * row, width)):
        canvas.put_centred(0, 2 * row - sprite.height, width, sprite)
    canvas.fill(0, row, width, 1, plate)
    canvas.write(0, row, width, 1, name)


def write_lightly(canvas: Canvas, x: int, y: int, width: int, words: str) -> None:
    """Centre words from row `y` down, wrapped, and not in bold."""
    for row, line in enumerate(wrapped(words, [width]), y):
        canvas.text(x + (width - cell_len(line) + 1) // 2, row, line, bold=False)


def paint_inside(canvas: Canvas, icon: Icon, label: str, region: Region) -> None:
    """The label goes beside the icon in a wide button, and beneath it in any other."""
    x, y, width, height = region
    # A head may stand on the edge of a button, but an icon keeps clear of it.
    sprite = sized(icon, 2 * height - (0 if isinstance(icon, Who) else 2))
    if sprite and not (canvas.graphics.pictures or sprite.letters):
        sprite = None
    if sprite and label and height > 3 and width < 4 * height + 2:
        rows = height - 1 - (height > 5)
        if sprite := sized(icon, 2 * rows):
            canvas.put_centred(x, 2 * y + (2 * rows - sprite.height + 1) // 2, width, sprite)
        if height > 5:
            canvas.write(x, y + rows, width, 1, label)
        else:
            paint_plate(canvas, region, label)
        return
    beside = sprite.width + 2 * bool(label) if sprite else 0
    lines, most = _lines(label, width - beside - 2), max(1, height - 2)
    if len(lines) > most or any(cell_len(line) > width - beside - 2 for line in lines):
        sprite, beside, lines = None, 0, _lines(label, width - 2)[:most]
    longest = min(width, max(map(cell_len, lines), default=0))
    left = x + (width - beside - longest) // 2
    if sprite:
        canvas.put(left, 2 * y + height - (sprite.height + 1) // 2, sprite)
    canvas.write(left + beside, y, longest, height, "\n".join(lines))


def _lines(label: str, width: int) -> list[str]:
    return [row for line in label.splitlines() for row in wrapped(line, [width])]


def paint_button(canvas: Canvas, face: ButtonFace, region: Region) -> None:
    """For a button that is part of a board's picture."""
    paint_slab(canvas, region, face.paper)
    paint_inside(canvas, face.icon, face.label, region)


class PaintedButton(Picture[Value], can_focus=True):
    """A button whose subclass paints it. The class `-next` makes its slab green.

    `press` is a function, or the name of one of its screen's actions.
    """

    BINDINGS = [Binding("enter,space", "press", gettext("Choose"))]
    # Whether quick clicks all count. If not, a double click on the last screen cannot press it.
    IS_REPEATABLE = False
    # What its page may say about it while it has the focus.
    note = ""

    def __init__(
        self,
        value: Value,
        press: str | Callable[[], object],
        id: str | None = None,
        classes: str | None = None,
    ) -> None:
        super().__init__(value, id, classes)
        self._press = press

    def paint_slab(self, canvas: Canvas, paper: int = SLATE, region: Region | None = None) -> None:
        colour = GO_GREEN if self.has_class("-next") else paper
        paint_slab(canvas, region or self.size.region, colour, self.has_focus)

    def watch_has_focus(self, _has_focus: bool) -> None:
        self.watch_value()

    def on_click(self, event: events.Click) -> None:
        event.stop()
        if event.button == 1 and (self.IS_REPEATABLE or self.app.guard.deliberate):
            self.action_press()

    def action_press(self) -> None:
        if isinstance(self._press, str):
            self.screen.call_later(self.screen.run_action, self._press)
        else:
            self._press()


class IconButton(PaintedButton[ButtonFace]):
    """A button with a label and an icon, in whatever size its page gives it.

    To change what it shows, give its `value` another `ButtonFace`.
    """

    DEFAULT_CSS = "IconButton { width: 1fr; height: 3; }"

    def __init__(
        self,
        label: str,
        icon: Icon,
        press: str | Callable[[], object],
        id: str | None = None,
        classes: str | None = None,
    ) -> None:
        super().__init__(ButtonFace(icon, label), press, id, classes)

    def paint(self, canvas: Canvas, value: ButtonFace) -> None:
        self.paint_slab(canvas, value.paper)
        paint_inside(canvas, value.icon, value.label, self.size.region)
