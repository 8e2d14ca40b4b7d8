"""Help for the player whose turn it is."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Hint:
    """A suggested move, or None for words alone, and why. `detail` is for a grown-up."""

    move: object
    text: str
    detail: str = ""
