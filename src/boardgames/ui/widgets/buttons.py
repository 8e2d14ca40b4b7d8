"""Buttons, as flat as toy bricks."""

from rich.text import Text
from textual.widgets import Button


class Brick(Button):
    """Runs a screen's action. Its label is never read as markup."""

    def __init__(self, label: str, action: str, classes: str = "", id: str | None = None) -> None:
        super().__init__(Text(label), action=f"screen.{action}", compact=True, id=id)
        self.add_class(*classes.split())
        # While the effect of one press lasts, Button ignores the next.
        self.active_effect_duration = 0
