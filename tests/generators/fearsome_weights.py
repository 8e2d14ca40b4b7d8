"""Fits the win chance by self-play: `python -m tests.generators.fearsome_weights`.

It starts from hard's idea of a token's worth. In each generation the expert's playouts play whole
games, a round at a time, for two to seven players on basic and experienced floors. Each round's
opening gets a TD(lambda) target, averaged over every tile that could be drawn so that luck adds
little noise. Then the weights are fitted to the targets of the latest generations.
"""

import argparse
import pickle
import textwrap
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from math import log, prod
from pathlib import Path
from random import Random
from typing import NamedTuple

import numpy as np

from boardgames.core import fearsome
from boardgames.core.fearsome.bot import worth
from boardgames.core.fearsome.bot.expert import features, search
from boardgames.core.fearsome.bot.expert.evaluation import CERTAIN, DOUBLING, Evaluation, teams_of
from boardgames.core.fearsome.bot.expert.features import ONE, index
from boardgames.core.fearsome.bot.expert.hunts import pose_of
from boardgames.core.fearsome.bot.expert.playouts import Breadth, Playout
from boardgames.core.fearsome.bot.expert.sketches import Round

GENERATIONS = (300, 600, 1200, 2400, 3600, 3600)
REMEMBERED = 3
# Each size of table has weights of its own, which lean on those that all sizes share.
TABLES = (range(2, 3), range(3, 5), range(5, 8))
PLAYERS = (2, 4, 2, 3, 4, 5, 2, 4, 6, 2, 7)
BREADTH = Breadth(ends=(30, 14, 6), forks=2, late_moves=3)
LAMBDA, STEPS, RATE = 0.7, 150, 0.03
# How hard the shared weights are pulled to the prior, and each size's own to the shared ones.
PULL_TO_PRIOR, PULL_TO_SHARED = 3.0, 8.0
OUTPUT = Path(search.__file__).with_name("weights.py")

TEMPLATE = '''"""Written by `python -m tests.generators.fearsome_weights`, from {games} games.

There is a set for each size of table. Each block is one of `features.TABLES`.
"""

from functools import cache

_SETS = {{
{sets}}}


@cache
def weights_for(players: int) -> tuple[int, ...]:
    blocks = next(blocks for sizes, blocks in _SETS.items() if players in sizes)
    return tuple(int(weight) for block in blocks.values() for weight in block.split())
'''


class Opening(NamedTuple):
    """A round's start, what the round before it began with, and each seat's chance in hindsight."""

    position: object
    before: object
    target: list[float]


def prior():
    """Weights in doublings of the odds: a token's worth counts, and a spare's half as much."""
    weights = np.zeros(features.COUNT)
    for role in range(features.ROLES):
        weights[index("worth", role)] = 1.1 if role else 0.6
    for out in 1, 2:
        for round_ in range(features.TABLES["needed by round"][1]):
            prize = worth.prize(round_ - 1) / features.WORTH_OF_ONE
            weights[index("needed by round", 2 - out, round_)] = 1.1 * out * prize
    return weights


def whole(weights):
    return [round(weight * DOUBLING / ONE) for weight in weights]


def table_of(players):
    return next(table for table, sizes in enumerate(TABLES) if players in sizes)


def facts_of(position):
    """What an `Evaluation` is asked about."""
    return teams_of(position), position.escapes, pose_of(position)


def self_play(sets, seed):
    players, rng = PLAYERS[seed % len(PLAYERS)], Random(f"fitting {seed}")
    weights = sets[table_of(players)]
    state = fearsome.new_game(players, experienced=seed % 2 == 1)
    while state.position.round == 0:
        state = fearsome.move(state, fearsome.bot_move(state, "easy", rng))
    history = []
    while state.turn is not None:
        start = state.position
        round_ = Round(start, weights)
        expected, sketch = Playout(round_, BREADTH, rng).line(round_.start, {})
        history.append((start, np.array(expected) / CERTAIN))
        state = fearsome.State(round_.position_after(sketch))
        if tiles := fearsome.drawable(state):
            state = fearsome.move(state, rng.choice(tiles))
    openings, error = [], 0
    for (before, _), (start, expected) in zip(history[-2::-1], history[:0:-1], strict=True):
        said = np.array(Evaluation(before, weights).chances(*facts_of(start))) / CERTAIN
        error = expected - said + LAMBDA * error
        openings.append(Opening(start, before, list(said + error)))
    return openings


class Rows(NamedTuple):
    """A row for each seat with any hope in each opening."""

    features: np.ndarray
    amounts: np.ndarray
    feature_counts: np.ndarray
    seat_counts: np.ndarray
    targets: np.ndarray


def rows_of(openings):
    found, feature_counts, seat_counts, targets = [], [], [], []
    for position, before, target in openings:
        evaluation, facts = Evaluation(before, [0] * features.COUNT), facts_of(position)
        hopes = evaluation.hopes(*facts[:2])
        offset = table_of(position.setting.players) * features.COUNT
        for noticed, hope, chance in zip(evaluation.noticed(*facts), hopes, target, strict=True):
            if hope:
                found += [(offset + feature, amount) for feature, amount in noticed]
                feature_counts.append(len(noticed))
                targets.append(chance)
        seat_counts.append(sum(hopes))
    pairs = np.array(found, dtype=np.int16).reshape(-1, 2)
    counts = (np.array(each, dtype=int) for each in (feature_counts, seat_counts))
    return Rows(*pairs.T, *counts, np.array(targets))


def joined(many):
    return Rows(*map(np.concatenate, zip(*many, strict=True)))


def chances(sets, rows):
    """Each row's share of its opening."""
    terms = (sets.ravel() / ONE).astype(np.float32)[rows.features] * rows.amounts
    odds = 2.0 ** _sums(terms, rows.feature_counts).astype(float)
    return odds / np.repeat(_sums(odds, rows.seat_counts), rows.seat_counts)


def _sums(values, counts):
    return np.add.reduceat(values, np.cumsum(counts) - counts)


def fit(sets, rows):
    """The weights of least cross-entropy, by Adam. Each set is the shared weights plus its own."""
    shared = sets.mean(axis=0)
    parts, start = np.vstack([shared, sets - shared]), prior()
    totals = np.repeat(_sums(rows.targets, rows.seat_counts), rows.seat_counts)
    drift, squares = np.zeros_like(parts), np.zeros_like(parts)
    for step in range(1, STEPS + 1):
        errors = rows.targets - totals * chances(parts[0] + parts[1:], rows)
        pushes = np.repeat(errors.astype(np.float32), rows.feature_counts) * rows.amounts
        own = np.bincount(rows.features, pushes, sets.size).reshape(sets.shape) * log(2) / ONE
        to_prior = PULL_TO_PRIOR * (start - parts[0])
        slopes = np.vstack([own.sum(axis=0) + to_prior, own - PULL_TO_SHARED * parts[1:]])
        drift = 0.9 * drift + 0.1 * slopes
        squares = 0.99 * squares + 0.01 * slopes**2
        size = np.sqrt(squares / (1 - 0.99**step)) + 1e-9
        parts += RATE * (1 - step / STEPS) * drift / (1 - 0.9**step) / size
    return parts[0] + parts[1:]


def source(sets, games):
    written = ""
    for sizes, weights in zip(TABLES, sets, strict=True):
        written += f"    {sizes}: {{\n"
        for table, start in features.STARTS.items():
            numbers = " ".join(map(str, weights[start : start + prod(features.TABLES[table])]))
            lines = textwrap.indent(textwrap.fill(numbers, 88, break_on_hyphens=False), " " * 12)
            written += f'        "{table}": """\n{lines}\n        """,\n'
        written += "    },\n"
    return TEMPLATE.format(games=games, sets=written)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--keep", type=Path, help="a folder for the games, to resume a run from")
    keep = parser.parse_args().keep
    sets, played, generations = np.array([prior()] * len(TABLES)), 0, []
    for number, count in enumerate(GENERATIONS):
        kept = keep and keep / f"{number}.pickle"
        with ProcessPoolExecutor() as cores:
            if kept and kept.exists():
                games = pickle.loads(kept.read_bytes())
            else:
                play = partial(self_play, list(map(whole, sets)))
                games = list(cores.map(play, range(played, played + count), chunksize=10))
                if kept:
                    kept.write_bytes(pickle.dumps(games))
            generations.append(joined(cores.map(rows_of, games, chunksize=10)))
        played += count
        sets = fit(sets, joined(generations[-REMEMBERED:]))
        OUTPUT.write_text(source(list(map(whole, sets)), played))
        print(f"Fitted to {played} games.", flush=True)


if __name__ == "__main__":
    main()
