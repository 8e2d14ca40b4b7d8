"""The keys of a list or a form, each of which can be clicked."""

from textual.widgets import Footer


class KeyBar(Footer):
    def __init__(self) -> None:
        super().__init__(show_command_palette=False, compact=True)
