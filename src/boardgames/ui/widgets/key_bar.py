"""The keys of a list or a form, each of which can be clicked."""

from textual.widgets import Footer


class KeyBar(Footer):
    DEFAULT_CSS = "KeyBar FooterKey.-compact { margin: 0; padding: 0 1; }"

    def __init__(self) -> None:
        super().__init__(show_command_palette=False, compact=True)
