"""A picture to click, or to press Enter on."""

from collections.abc import Callable

from textual import events
from textual.binding import Binding

from boardgames.ui.art.canvas import Canvas
from boardgames.ui.widgets.picture import Picture, Value


class Tile(Picture[Value], can_focus=True):
    """With the focus, its background shows as a bar down each side."""

    DEFAULT_CSS = "Tile:focus { background: #ffd700; }"
    BINDINGS = [Binding("enter,space", "press", show=False)]
    PAPER = 238
    # If not, the rest of a double click on what was here before does not press it.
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
