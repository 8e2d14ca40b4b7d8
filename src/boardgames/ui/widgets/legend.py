"""A picture beside its meaning."""

from collections.abc import Callable

from textual.containers import HorizontalGroup
from textual.widgets import Label

from boardgames.ui.art.canvas import Canvas
from boardgames.ui.widgets.picture import Picture


class Drawing(Picture[Callable[[Canvas], None]]):
    def paint(self, canvas: Canvas, value: Callable[[Canvas], None]) -> None:
        value(canvas)


class LegendRow(HorizontalGroup):
    DEFAULT_CSS = "LegendRow > Label { width: 1fr; margin-left: 1; }"

    def __init__(self, paint: Callable[[Canvas], None], size: tuple[int, int], words: str) -> None:
        drawing = Drawing(paint)
        drawing.styles.width, drawing.styles.height = size
        super().__init__(drawing, Label(words))
