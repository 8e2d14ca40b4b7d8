"""Fits the expert's evaluation by self-play: `python -m tests.generators.fearsome_weights`.

It starts from hard's idea of a token's worth. In each generation a hasty expert plays itself, two
players on the basic floor, and then the weights are fitted to all the games so far by TD(lambda).
A round's target is averaged over every tile that could be drawn, so luck adds little noise.
"""

import argparse
import pickle
import textwrap
from array import array
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from math import prod, sqrt
from operator import mul
from pathlib import Path
from random import Random

from boardgames.core import fearsome
from boardgames.core.fearsome import rounds
from boardgames.core.fearsome.bot import worth
from boardgames.core.fearsome.bot.expert import features, search
from boardgames.core.fearsome.bot.expert.evaluation import DOUBLING, Evaluation
from boardgames.core.fearsome.bot.expert.features import ONE, index
from boardgames.core.fearsome.bot.expert.hunts import pose_of
from boardgames.core.fearsome.bot.expert.playouts import Breadth

GENERATIONS, GAMES = 8, 200
HASTY = search.Effort(
    budget=1, shortlist=4, breadth=Breadth(ends=(12, 4, 2), forks=1, late_moves=0)
)
EPOCHS, LAMBDA, RATE, PULL_TO_PRIOR = 6, 0.6, 0.1, 3
OUTPUT = Path(search.__file__).with_name("weights.py")

TEMPLATE = '''"""Written by `python -m tests.generators.fearsome_weights`, from {games} games.

Each block is one of `features.TABLES`.
"""

_BLOCKS = {{
{blocks}}}
WEIGHTS = tuple(int(weight) for block in _BLOCKS.values() for weight in block.split())
'''


def prior():
    """Weights in doublings of the odds: a token's worth counts, and a spare's half as much."""
    weights = [0.0] * features.COUNT
    for role in range(features.ROLES):
        weights[index("worth", role)] = 1.1 if role else 0.6
    for out in 1, 2:
        for round_ in range(features.TABLES["needed by round"][1]):
            prize = worth.prize(round_ - 1) / features.WORTH_OF_ONE
            weights[index("needed by round", 2 - out, round_)] = 1.1 * out * prize
    return weights


def whole(weights):
    return [round(weight * DOUBLING / ONE) for weight in weights]


def self_play(weights, seed):
    """For each round, where every draw would have led, and which was made."""
    state, rng, history = fearsome.new_game(), Random(f"fitting {seed}"), []
    while state.turn is not None:
        if state.turn == "monster":
            afters = [fearsome.move(state, tile) for tile in fearsome.drawable(state)]
            drawn = rng.randrange(len(afters))
            history.append(([outlook(state.position, each.position) for each in afters], drawn))
            state = afters[drawn]
        else:
            state = fearsome.move(state, search.choose(state.position, rng, weights, HASTY))
    return [*history, ([outlook(None, state.position)], 0)]


def outlook(before, after):
    """The first seat's share of a decided game, or else its features less its rival's."""
    if result := rounds.result(after):
        return {0: 1.0, 1: 0.0, None: 0.5}[result.winner]
    teams = [tuple((t.shows, t.at) for t in after.tokens if t.seat == seat) for seat in (0, 1)]
    evaluation = Evaluation(before, [0] * features.COUNT)
    if not all(hopes := evaluation.hopes(teams, after.escapes)):
        return float(hopes[0])
    noticed = evaluation.noticed(teams, after.escapes, pose_of(after))
    amounts = Counter()
    for sign, found in zip((1, -1), noticed, strict=True):
        for feature, amount in found:
            amounts[feature] += sign * amount / ONE
    return array("H", amounts), array("f", amounts.values())


def chance(weights, outlook):
    if isinstance(outlook, float):
        return outlook
    found, amounts = outlook
    return 1 / (1 + 2 ** -sum(map(mul, map(weights.__getitem__, found), amounts)))


def fit(weights, games, rng):
    """AdaGrad, a game at a time."""
    weights, start, squares = list(weights), prior(), [1.0] * features.COUNT
    pull = PULL_TO_PRIOR / len(games)
    for _ in range(EPOCHS):
        for game in rng.sample(games, len(games)):
            slopes = [pull * (first - now) for first, now in zip(start, weights, strict=True)]
            error = 0
            for later in range(len(game) - 1, 0, -1):
                (outlooks, drawn), (following, _) = game[later - 1], game[later]
                if isinstance(opening := outlooks[drawn], float):
                    continue
                expected = sum(chance(weights, each) for each in following) / len(following)
                error = expected - chance(weights, opening) + LAMBDA * error
                for feature, amount in zip(*opening, strict=True):
                    slopes[feature] += error * amount
            for feature, slope in enumerate(slopes):
                squares[feature] += slope * slope
                weights[feature] += RATE * slope / sqrt(squares[feature])
    return weights


def source(weights, games):
    blocks = ""
    for table, start in features.STARTS.items():
        numbers = " ".join(map(str, weights[start : start + prod(features.TABLES[table])]))
        lines = textwrap.indent(textwrap.fill(numbers, 92, break_on_hyphens=False), " " * 8)
        blocks += f'    "{table}": """\n{lines}\n    """,\n'
    return TEMPLATE.format(games=games, blocks=blocks)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--generations", type=int, default=GENERATIONS)
    parser.add_argument("--keep", type=Path, help="a folder for the games, to resume a run from")
    args = parser.parse_args()
    weights, games = prior(), []
    for generation in range(args.generations):
        kept = args.keep and args.keep / f"{generation}.pickle"
        if kept and kept.exists():
            games += pickle.loads(kept.read_bytes())
        else:
            seeds = range(len(games), len(games) + GAMES)
            with ProcessPoolExecutor() as cores:
                games += cores.map(partial(self_play, whole(weights)), seeds)
            if kept:
                kept.write_bytes(pickle.dumps(games[-GAMES:]))
        weights = fit(weights, games, Random(generation))
        OUTPUT.write_text(source(whole(weights), len(games)))
        print(f"Fitted to {len(games)} games.", flush=True)


if __name__ == "__main__":
    main()
