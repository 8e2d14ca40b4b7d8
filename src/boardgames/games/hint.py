"""Help for the player whose turn it is."""

from dataclasses import dataclass, field, replace


@dataclass(frozen=True)
class Hint:
    """A suggested move, or None for words alone, and why. `detail` is for a grown-up.

    Whoever asks again gets the `further` hint, which gives more away.
    """

    move: object
    text: str
    detail: str = ""
    further: "Hint | None" = field(default=None, kw_only=True)

    def after(self, earlier: int) -> "Hint":
        """What to say to somebody who has had so many hints in this position."""
        if not self.further:
            return self
        if earlier:
            return self.further.after(earlier - 1)
        return replace(self, text=f"{self.text} Ask again for more.")
