"""Writes Fearsome's `weights.py`: `python -m tests.generators.fearsome_weights --seed 0`.

It fits the weights, from nought, to the examples that `fearsome_examples` wrote. The logarithm of
a seat's chance is linear in its features, so the fit is one weighted least-squares solution.
The seed picks a tenth of the examples, which are left out of the fit and used to test it.
It needs NumPy, from the `bench` extra.
"""

import argparse
import sys
import textwrap
from math import prod
from pathlib import Path
from random import Random
from statistics import fmean

import numpy as np

from boardgames.core.fearsome.bot import features
from boardgames.core.fearsome.bot import weights as shipped
from boardgames.core.fearsome.bot.evaluation import DOUBLING
from tests.generators import fearsome_examples
from tests.generators.fearsome_examples import chances, evaluation_of

# The numbers of players that share a set of weights.
SETS = (range(2, 3), range(3, 5), range(5, 8))
# How hard each weight is pulled towards nought. It settles those that few examples bear on.
RIDGE = 0.003
# A smaller chance is left out, because the evaluation does not tell such chances apart.
SMALLEST = 1e-6
OUTPUT = Path(shipped.__file__)

TEMPLATE = '''\
"""What each feature is worth. `python -m tests.generators.fearsome_weights` writes this file.

There is one set of weights for each range of players. In a set, each label names one of
`features.TABLES`, and the numbers after it are that table's weights, row by row.
"""

import re
from functools import cache

_SETS = {{
{sets}}}


@cache
def weights_for(players: int) -> tuple[int, ...]:
    text = next(text for sizes, text in _SETS.items() if players in sizes)
    return tuple(map(int, re.findall(r"-?\\d+", text)))
'''


def equations(position, target):
    """A row for each seat: its features and then its log chance, each less the mean of the seats.

    Only differences between seats matter. Likely seats count for more than unlikely ones.
    """
    evaluation, facts = evaluation_of(position, [0] * features.COUNT)
    hopes = evaluation.hopes(*facts[:2])
    seats = [seat for seat, chance in enumerate(target) if hopes[seat] and chance > SMALLEST]
    rows, noticed = np.zeros((len(seats), features.COUNT + 1)), evaluation.noticed(*facts)
    for row, seat in zip(rows, seats, strict=True):
        for index, amount in noticed[seat]:
            row[index] += amount / features.ONE
        row[-1] = np.log2(target[seat])
    if len(seats) < 2:
        return rows[:0]
    importance = np.sqrt([target[seat] for seat in seats])
    return (rows - np.average(rows, axis=0, weights=importance)) * np.sqrt(importance)[:, None]


def fit(examples):
    """The weights, as whole numbers."""
    rows = np.vstack([equations(state.position, target) for state, target in examples])
    products = rows.T @ rows
    doublings = np.linalg.solve(
        products[:-1, :-1] + RIDGE * np.eye(features.COUNT), products[:-1, -1]
    )
    return [round(each * DOUBLING / features.ONE) for each in doublings]


def gaps(weights, examples):
    """For each example, the largest gap between a seat's fitted chance and its given one."""
    return [
        max(abs(np.subtract(chances(state.position, weights), target)))
        for state, target in examples
    ]


def source(sets):
    written = ""
    for sizes, weights in sets.items():
        written += f'    {sizes}: """\n'
        for table, start in features.STARTS.items():
            numbers = " ".join(map(str, weights[start : start + prod(features.TABLES[table])]))
            written += textwrap.fill(f"{table}: {numbers}", 100, subsequent_indent="  ") + "\n"
        written += '""",\n'
    return TEMPLATE.format(sets=written)


def main(arguments=None):
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--check", action="store_true", help="only compare with the shipped file")
    args = parser.parse_args(arguments)
    examples, rng, sets = fearsome_examples.read(), Random(args.seed), {}
    for sizes in SETS:
        own = [each for each in examples if each[0].position.setting.players in sizes]
        rng.shuffle(own)
        tested, fitted = own[: len(own) // 10], own[len(own) // 10 :]
        sets[sizes] = fit(fitted)
        found = gaps(sets[sizes], tested)
        print(
            f"{sizes[0]} to {sizes[-1]} players: fitted to {len(fitted)}. On {len(tested)} others, "
            f"the mean gap is {fmean(found):.2%} and the largest is {max(found):.1%}."
        )
    if not args.check:
        OUTPUT.write_text(source(sets), "ascii", newline="\n")
    elif OUTPUT.read_text("ascii") != source(sets):
        sys.exit(f"{OUTPUT.name} is not what the examples give.")


if __name__ == "__main__":
    main()
