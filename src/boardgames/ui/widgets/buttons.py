"""Buttons: flat ones with words, and big ones with a picture."""

from typing import NamedTuple

from rich.text import Text
from textual import events
from textual.widgets import Button

from boardgames.ui.art.canvas import Canvas, Sprite
from boardgames.ui.art.palette import BLACK, ink_on
from boardgames.ui.widgets.picture import Picture

GO_GREEN, TOOL_BLUE = 28, 25


class FlatButton(Button):
    """Runs a screen's action. Its label is never read as markup."""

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


class PictureButton(Picture[ButtonFace]):
    def paint(self, canvas: Canvas, value: ButtonFace) -> None:
        canvas.fill(0, 0, canvas.width, canvas.height, value.paper)
        width, height = value.icon.size
        scale = 2 if canvas.height > 2 * height and canvas.width > 2 * width else 1
        width, height = width * scale, height * scale
        x, y = (canvas.width - width) // 2, (canvas.height - height) // 2
        canvas.draw(x, y, value.icon, {"w": ink_on(value.paper), "k": BLACK}, (width, height))
        canvas.centre(0, min(y + height, canvas.height - 1), canvas.width, value.label)

    def on_click(self, event: events.Click) -> None:
        if self.value and self.value.key and event.button == 1:
            self.app.simulate_key(self.value.key)
