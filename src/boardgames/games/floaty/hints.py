"""Help for a caller, from their own view alone."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from random import Random

from boardgames.analysis.floaty import hints
from boardgames.core.floaty.model import Guess
from boardgames.core.floaty.pool import square_name
from boardgames.games.floaty.view import View
from boardgames.games.hint import Hint


@dataclass(frozen=True)
class CallHint(Hint):
    """The square to call, each uncalled square's chance of a hit, and those that have none."""

    square: int = 0
    chances: Mapping[int, float] = field(default_factory=dict)

    @property
    def empty(self) -> frozenset[int]:
        return frozenset(square for square, chance in self.chances.items() if not chance)


def empty_squares(view: View) -> frozenset[int]:
    return hints.empty_squares(view.known)


def hint(view: View, rng: Random) -> Hint:
    if view.known.hiding:
        return Hint(None, "A random layout is a good one: just press Enter.")
    square, chances, follows_hit = hints.advise(view.known, rng)
    reason = "it goes on from your hit" if follows_hit else "no square is likelier"
    odds = "is sure to hit" if chances[square] == 1 else f"has a {chances[square]:.0%} chance"
    text = f"Try {square_name(square)}: {reason}."
    return CallHint(Guess(square), text, f"It {odds}.", square, chances)
