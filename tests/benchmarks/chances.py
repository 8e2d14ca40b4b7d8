"""Whether the win chance is calibrated: `python -m tests.benchmarks.chances [--level hard]`.

Computers play fresh games, half of them on experienced floors. One position of each round is
judged as the review's chart judges it, and every seat's chance goes into one of five bands.
"""

import argparse
import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import chain, groupby
from random import Random
from statistics import fmean

from boardgames.analysis.fearsome.chances import ROUGHLY, prospects
from tests.support.fearsome_games import play

BANDS, MOST_ERROR = 5, 0.1


def claims(states, seed):
    """Each chance that was given, and whether that seat won."""
    rng, winner = Random(seed), states[-1].result.winner
    positions = [state.position for state in states[:-1] if state.position.round]
    sample = [rng.choice(list(each)) for _, each in groupby(positions, lambda each: each.round)]
    judged = (enumerate(prospects(position, ROUGHLY).chances) for position in sample)
    return [(chance, seat == winner) for seat, chance in chain(*judged)]


def claims_of_a_game(level, players, seed):
    return claims(play([level] * players, seed, experienced=seed % 2 == 1)[0], seed)


def report(label, claimed):
    """Print each band, and return the largest gap."""
    bands = [[] for _ in range(BANDS)]
    for chance, won in claimed:
        bands[min(int(chance * BANDS), BANDS - 1)].append((chance, won))
    means = [(*map(fmean, zip(*band, strict=True)), len(band)) for band in bands if band]
    said = "; ".join(f"said {said:.0%}, won {won:.0%} of {count}" for said, won, count in means)
    print(f"{label}: {said}", flush=True)
    return max(abs(said - won) for said, won, _ in means)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--level", default="normal")
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--seed", type=int, default=2_000_000, help="of the first game")
    parser.add_argument("--players", type=int, nargs="+", default=[2, 4])
    args, gaps = parser.parse_args(), []
    seeds = range(args.seed, args.seed + args.games)
    for players in args.players:
        with ProcessPoolExecutor() as cores:
            games = cores.map(partial(claims_of_a_game, args.level, players), seeds)
            gaps.append(report(f"{players} players", chain(*games)))
    return 0 if max(gaps) <= MOST_ERROR else 1


if __name__ == "__main__":
    sys.exit(main())
