"""Whether what Fearsome's hints promise comes true: `python -m tests.benchmarks.hints [GAMES]`.

One seat follows every hint against `normal`. Each promise is checked when the round's tile is due.
"""

import re
import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor

from boardgames.core import fearsome
from boardgames.games.fearsome.teaching.hints import hint
from boardgames.games.fearsome.view import FearsomeView
from tests.support.fearsome_games import play

LEAST_KEPT = 0.75


def promises(text, due):
    """For each that the words make: what it is, and whether it was kept."""
    forecast, tokens = fearsome.forecast(due), fearsome.dump(due)["tokens"]
    own = [forecast.chance(square) for square in re.findall(r"catch\w* your \d on (\w+)", text)]
    if re.search("next go|draw the monster away", text):
        yield "made safe", not any(own)
    if re.search(r"to catch \w+ of", text):
        yield "a rival at risk", any(forecast.chance(t["at"]) for t in tokens if t["seat"])


def followed(seed):
    said = {}

    def follow(state, rng):
        said[state] = hint(FearsomeView(state), ("Ada", "Bo"))
        return said[state].move

    states, _ = play([follow, "normal"], 4_000_000 + seed, experienced=seed % 2 == 1)
    due = {state.position.round: state for state in states if state.turn == "monster"}
    pairs = ((each.text, due.get(state.position.round)) for state, each in said.items())
    return Counter(promise for text, end in pairs if end for promise in promises(text, end))


def main(games=10):
    with ProcessPoolExecutor() as cores:
        counts = sum(cores.map(followed, range(games)), Counter())
    shares = []
    for promise in sorted({promise for promise, _ in counts}):
        kept, made = counts[promise, True], counts[promise, True] + counts[promise, False]
        shares.append(kept / made)
        print(f"{promise}: {kept} of {made}")
    return 0 if min(shares) >= LEAST_KEPT else 1


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:2])))
