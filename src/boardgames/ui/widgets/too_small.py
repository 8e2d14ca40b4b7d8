"""What covers the screen while the window is too small for it."""

from textual.geometry import Size
from textual.widgets import Static

SMALLEST = Size(80, 23)


class TooSmall(Static):
    DEFAULT_CSS = """
    TooSmall {
        layer: cover; dock: top; width: 100vw; height: 100vh;
        background: $background; color: $foreground; content-align: center middle;
    }
    """

    def __init__(self) -> None:
        super().__init__(f"Please make this window bigger: {SMALLEST.width} by {SMALLEST.height}.")

    @staticmethod
    def allows(size: Size) -> bool:
        return size.width >= SMALLEST.width and size.height >= SMALLEST.height
