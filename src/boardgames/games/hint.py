"""Help for the player whose turn it is."""

from dataclasses import dataclass, field, replace

from boardgames.words import gettext, paragraph


@dataclass(frozen=True)
class Hint:
    """A suggested move and the reason for it. With None for the move, it is words alone.

    `detail` adds a figure for a grown-up, and never repeats the `text`. Where the text does not
    say how to type the move, `typed` says the same with the move in notation, for plain mode.
    Whoever asks again gets the `further` hint, which gives more away.
    """

    move: object
    text: str
    detail: str = ""
    typed: str = field(default="", kw_only=True)
    further: "Hint | None" = field(default=None, kw_only=True)

    @property
    def in_a_line(self) -> str:
        """All of it, as plain mode says it."""
        return paragraph(self.typed or self.text, self.detail)

    def after(self, earlier: int) -> "Hint":
        """The hint for somebody who has had `earlier` hints in this position already."""
        if not self.further:
            return self
        if earlier:
            return self.further.after(earlier - 1)
        return replace(self, text=paragraph(self.text, gettext("Ask again for more.")))
