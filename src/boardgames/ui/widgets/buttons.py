"""Buttons: flat ones with words, and big ones with a picture."""

from collections.abc import Callable
from typing import NamedTuple

from rich.text import Text
from textual import events
from textual.binding import Binding
from textual.geometry import Region
from textual.widgets import Button, Footer

from boardgames.ui.art.canvas import Canvas
from boardgames.ui.art.palette import BLACK, YELLOW, ink_on
from boardgames.ui.art.stretched import Sprite
from boardgames.ui.widgets.picture import Picture, Value

GO_GREEN, TOOL_BLUE = 28, 25


class FlatButton(Button):
    """A one-line button that runs an action of its screen. Its label is never read as markup."""

    def __init__(self, label: str, action: str, classes: str = "", id: str | None = None) -> None:
        super().__init__(Text(label), action=f"screen.{action}", compact=True, id=id)
        self.add_class(*classes.split())
        # While the effect of one press lasts, Button ignores the next.
        self.active_effect_duration = 0
        self.styles.line_pad = 0


class ButtonFace(NamedTuple):
    """What a PictureButton shows, and the key that a click on it stands for."""

    icon: Sprite
    label: str
    paper: int
    key: str = ""


def paint_button(canvas: Canvas, face: ButtonFace, region: Region) -> None:
    """The label goes beneath the icon, or in a low button beside it."""
    canvas.fill(*region, face.paper)
    width, height = face.icon.size
    scale = 2 if region.height > 2 * height and region.width > 2 * width else 1
    width, height = width * scale, min(height * scale, region.height)
    beside = f"  {face.label}" if face.label and height == region.height else ""
    x = region.x + (region.width - width - len(beside)) // 2
    y = region.y + (region.height - height) // 2
    inks = {"w": ink_on(face.paper), "k": BLACK, "y": YELLOW, "p": face.paper}
    canvas.draw(x, y, face.icon, inks, (width, height))
    if beside:
        canvas.text(x + width, y + height // 2, beside)
    else:
        canvas.centre(region.x, min(y + height, region.bottom - 1), region.width, face.label)


class PictureButton(Picture[ButtonFace]):
    """A button with an icon. It never has the focus: a click on it presses its key."""

    def paint(self, canvas: Canvas, value: ButtonFace) -> None:
        paint_button(canvas, value, self.size.region)

    def on_click(self, event: events.Click) -> None:
        if self.value and self.value.key and event.button == 1:
            self.app.simulate_key(self.value.key)


class KeyBar(Footer):
    """The bottom line of a page, which lists its keys."""

    DEFAULT_CSS = "KeyBar FooterKey.-compact { margin: 0; padding: 0 1; }"

    def __init__(self) -> None:
        super().__init__(show_command_palette=False, compact=True)


class BigButton(Picture[Value], can_focus=True):
    """A button that can have the focus, and whose subclass paints its inside.

    The focus shows as a bar down each side.
    """

    DEFAULT_CSS = "BigButton:focus { background: #ffd700; }"
    BINDINGS = [Binding("enter,space", "press", show=False)]
    PAPER = 238
    # Whether quick clicks all count. If not, a double click on the last screen cannot press it.
    IS_REPEATABLE = False
    note = ""

    def __init__(self, value: Value, press: Callable[[], object], id: str | None = None) -> None:
        super().__init__(value, id)
        self._press = press

    def paint_inside(self, canvas: Canvas, value: Value) -> None:
        raise NotImplementedError

    def paint(self, canvas: Canvas, value: Value) -> None:
        canvas.fill(0, 0, canvas.width, canvas.height, self.PAPER)
        self.paint_inside(canvas, value)
        for x in (0, canvas.width - 1) if self.has_focus else ():
            canvas.fill(x, 0, 1, canvas.height, canvas.paper)

    def on_click(self, event: events.Click) -> None:
        if event.button == 1 and (self.IS_REPEATABLE or self.app.guard.deliberate):
            self.action_press()

    def action_press(self) -> None:
        self._press()
