"""Fits the win chance by self-play: `python -m tests.generators.fearsome_weights PLAYERS`.

It carries on from the shipped weights for that size of table. The expert's playouts finish
games, a round at a time, half of them on experienced floors. Each round's opening gets a TD(lambda)
target, averaged over every tile that could be drawn so that luck adds little noise. After each
batch of games the weights take one step of Adam towards the targets.
"""

import argparse
import textwrap
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from math import log, prod, sqrt
from pathlib import Path
from random import Random
from typing import NamedTuple

from boardgames.core import fearsome
from boardgames.core.fearsome.bot.expert import features
from boardgames.core.fearsome.bot.expert import weights as shipped
from boardgames.core.fearsome.bot.expert.evaluation import CERTAIN, DOUBLING, Evaluation, teams_of
from boardgames.core.fearsome.bot.expert.features import ONE
from boardgames.core.fearsome.bot.expert.hunts import pose_of
from boardgames.core.fearsome.bot.expert.playouts import Breadth, Playout
from boardgames.core.fearsome.bot.expert.sketches import Round

# The sizes of table that share a set of weights, and the mix of games that it is fitted to.
TABLES = {range(2, 3): (2,), range(3, 5): (4, 3, 4), range(5, 8): (5, 6, 7)}
BREADTH = Breadth(ends=(60, 20, 14), forks=(3, 2), late_moves=3)
BATCH, LAMBDA, WARM_UP = 50, 0.7, 30
# `normal` opens this share of the games. Left to itself, a long fit teaches two players to hang
# back together, and they then lose to anybody who runs.
OPENED_BY_NORMAL = 0.75
# In doublings of the odds: the largest step, and the pull on a weight back to where it began.
RATE, PULL = 0.003, 0.015
OUTPUT = Path(shipped.__file__)

TEMPLATE = '''"""Fitted by self-play: see `tests/generators/fearsome_weights.py`.

There is a set for each size of table. Each block is one of `features.TABLES`.
"""

from functools import cache

SETS = {{
{sets}}}


@cache
def weights_for(players: int) -> tuple[int, ...]:
    blocks = next(blocks for sizes, blocks in SETS.items() if players in sizes)
    return tuple(int(weight) for block in blocks.values() for weight in block.split())
'''


class Opening(NamedTuple):
    """A round's start, what the round before it began with, and each seat's chance in hindsight."""

    position: object
    before: object
    target: list[float]


def shipped_set(sizes):
    """A table of features that is new, or has changed its size, starts at nought."""
    weights = []
    for table, axes in features.TABLES.items():
        block = [int(each) for each in shipped.SETS[sizes].get(table, "").split()]
        weights += block if len(block) == prod(axes) else [0] * prod(axes)
    return weights


def facts_of(position):
    """What an `Evaluation` is asked about."""
    return teams_of(position), position.escapes, pose_of(position)


def chances(weights, position, before):
    return [each / CERTAIN for each in Evaluation(before, weights).chances(*facts_of(position))]


def self_play(weights, mix, seed):
    rng = Random(f"fitting {seed}")
    state = fearsome.new_game(rng.choice(mix), experienced=seed % 2 == 1)
    while state.position.round == 0:
        state = fearsome.move(state, fearsome.bot_move(state, "easy", rng))
    takes_over = rng.randint(2, 8) if rng.random() < OPENED_BY_NORMAL else 1
    while state.turn is not None and state.position.round < takes_over:
        tiles = fearsome.drawable(state)
        move = rng.choice(tiles) if tiles else fearsome.bot_move(state, "normal", rng)
        state = fearsome.move(state, move)
    history = []
    while state.turn is not None:
        round_ = Round(state.position, weights)
        expected, sketch = Playout(round_, rng, BREADTH).line(round_.start, {})
        history.append((state.position, expected))
        state = fearsome.State(round_.position_after(sketch))
        if tiles := fearsome.drawable(state):
            state = fearsome.move(state, rng.choice(tiles))
    openings, errors = [], Counter()
    for (before, _), (start, expected) in zip(history[-2::-1], history[:0:-1], strict=True):
        target = [each / CERTAIN + LAMBDA * errors[seat] for seat, each in enumerate(expected)]
        errors = [target[seat] - said for seat, said in enumerate(chances(weights, start, before))]
        openings.append(Opening(start, before, target))
    return openings


def slopes_of(weights, openings):
    """For each weight, how fast the cross-entropy falls as it grows by a doubling."""
    slopes = Counter()
    for position, before, target in openings:
        evaluation, facts = Evaluation(before, weights), facts_of(position)
        said, hopes = evaluation.chances(*facts), evaluation.hopes(*facts[:2])
        for seat, noticed in enumerate(evaluation.noticed(*facts)):
            error = (target[seat] - sum(target) * said[seat] / CERTAIN) * hopes[seat]
            for feature, amount in noticed:
                slopes[feature] += log(2) * error * amount / ONE
    return slopes


def slopes_of_a_game(mix, weights, seed):
    return slopes_of(weights, self_play(weights, mix, seed))


def fit(weights, steps, slopes_at):
    """`slopes_at` is given the weights and the step's number. The steps shrink to nothing."""
    moved, drift, squares = ([0.0] * len(weights) for _ in range(3))
    fitted = weights
    for step in range(1, steps + 1):
        slopes, rate = slopes_at(fitted, step), RATE * min(1, step / WARM_UP) * (1 - step / steps)
        for index in range(len(weights)):
            slope = slopes[index] - PULL * moved[index]
            drift[index] = 0.9 * drift[index] + 0.1 * slope
            squares[index] = 0.995 * squares[index] + 0.005 * slope**2
            moved[index] += rate * drift[index] / (sqrt(squares[index] / (1 - 0.995**step)) + 0.02)
        fitted = [old + round(by * DOUBLING / ONE) for old, by in zip(weights, moved, strict=True)]
    return fitted


def source(sets):
    written = ""
    for sizes, weights in sets.items():
        written += f"    {sizes}: {{\n"
        for table, start in features.STARTS.items():
            numbers = " ".join(map(str, weights[start : start + prod(features.TABLES[table])]))
            lines = textwrap.indent(textwrap.fill(numbers, 88, break_on_hyphens=False), " " * 12)
            written += f'        "{table}": """\n{lines}\n        """,\n'
        written += "    },\n"
    return TEMPLATE.format(sets=written)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("players", type=int, choices=range(2, 8))
    parser.add_argument("--games", type=int, default=40_000)
    args = parser.parse_args()
    sets = {sizes: shipped_set(sizes) for sizes in TABLES}
    sizes = next(sizes for sizes in TABLES if args.players in sizes)

    def slopes_at(weights, step):
        slopes, seeds = Counter(), range((step - 1) * BATCH, step * BATCH)
        for game in cores.map(partial(slopes_of_a_game, TABLES[sizes], weights), seeds):
            slopes.update(game)
        print(f"\r{step * BATCH} games", end="", flush=True)
        return slopes

    with ProcessPoolExecutor() as cores:
        sets[sizes] = fit(sets[sizes], args.games // BATCH, slopes_at)
    OUTPUT.write_text(source(sets))


if __name__ == "__main__":
    main()
