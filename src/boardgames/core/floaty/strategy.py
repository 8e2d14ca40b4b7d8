"""The hard player's choice of call."""

from random import Random

from boardgames.core.floaty.census import take_census
from boardgames.core.floaty.clues import Clues


def best_call(clues: Clues, rng: Random) -> int:
    counts = take_census(clues).by_square()
    counts = {square: n for square, n in counts.items() if not clues.hits >> square & 1}
    most = max(counts.values())
    return rng.choice(sorted(square for square, n in counts.items() if n == most))
