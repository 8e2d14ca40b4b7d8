"""The keys that work now, each of which can be clicked."""

from textual.app import ComposeResult
from textual.screen import Screen
from textual.widgets import Footer

_ALWAYS_SHOWN = 2


class KeyBar(Footer):
    """Leaves keys out until the rest fit, but not the last two: help and the way out.

    With `rows`, it is a column of at most so many.
    """

    def __init__(self, rows: int = 0, id: str | None = None) -> None:
        super().__init__(id=id, show_command_palette=False, compact=True)
        self.rows = rows

    def bindings_changed(self, screen: Screen[object]) -> None:
        if self.display:
            # Without this, the old keys stay bound to the footer and are never freed.
            self.mutate_reactive(Footer.compact)
            super().bindings_changed(screen)

    def compose(self) -> ComposeResult:
        keys = list(super().compose())
        widths = [len(f" {vars(key)['key_display']} {vars(key)['description']} ") for key in keys]
        while len(keys) > _ALWAYS_SHOWN and not self._fit(widths):
            del keys[-_ALWAYS_SHOWN - 1], widths[-_ALWAYS_SHOWN - 1]
        yield from keys

    def _fit(self, widths: list[int]) -> bool:
        return len(widths) <= self.rows if self.rows else sum(widths) <= self.app.size.width
