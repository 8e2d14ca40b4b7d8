"""Floaty's computer players against their goals: `python -m tests.benchmarks.floaty_bots [PART]`.

`tree` walks hard's decision tree over all 216,816 layouts, `games` plays samples through the engine
on every pool, `fair` plays the matches that should be even, and `cold` times first games in new
processes. Exit status 1 means a missed goal.
"""

import argparse
import itertools
import platform
import sys
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from random import Random
from statistics import fmean, stdev
from time import process_time

from boardgames.core.floaty import pool
from boardgames.core.floaty.bot.census import highest, take_census
from boardgames.core.floaty.bot.levels import LEVELS
from boardgames.core.floaty.bot.strategy import START, best_calls
from tests.generators.floaty_games import POOLS, hidden, misses_in, played, wins
from tests.generators.floaty_opening import FIRST_CALLS, rule_of_thumb
from tests.generators.floaty_tree import Tree

MISSES = {"easy": (13, 18), "normal": (9.5, 10.5), "hard": (0, 7.6)}
SECONDS = 0.5
MEGABYTES = 150
HARD_GAMES = {6: 200, 7: 60, 8: 30}
OTHER_GAMES = 1000
EVEN = (0.4, 0.6)
MATCH_GAMES = 2000
# Keep these out of any tuning. Each match has the next seed.
FIRST_MATCH_SEED = 7000


def report(line, met=True):
    print(line + ("" if met else "  GOAL MISSED"), flush=True)
    return met


def tree():
    start, rng, slowest = take_census(START), Random(0), 0

    def hard(census):
        nonlocal slowest
        began = process_time()
        square = rng.choice(best_calls(census))
        slowest = max(slowest, process_time() - began)
        return square

    yardsticks = {
        "likeliest square": lambda census: highest(census.by_square())[0],
        "rule of thumb alone": rule_of_thumb,
    }
    for name, choose in yardsticks.items():
        report(f"{name}: {Tree(choose).misses(START) / start.layouts:.3f} misses")
    walk = Tree(hard)
    by_first_call = [walk.misses_calling(start, square) / start.layouts for square in FIRST_CALLS]
    for square, misses in zip(FIRST_CALLS, by_first_call, strict=True):
        report(f"hard, opening on {pool.square_name(square)}: {misses:.3f} misses")
    mean = fmean(by_first_call)
    return report(
        f"hard: {mean:.3f} misses, slowest choice {slowest:.3f} s",
        mean <= MISSES["hard"][1] and slowest <= SECONDS,
    )


def play(size, corners_may_touch, level, rng):
    """The misses that it takes to clear a random layout, and the slowest call's seconds."""
    states, slowest = [], 0
    began = process_time()
    for state in played(hidden(rng, size, corners_may_touch), level, rng):
        states.append(state)
        slowest = max(slowest, process_time() - began)
        began = process_time()
    return misses_in(states[-1]), slowest


def games():
    met = True
    for (size, corners_may_touch), level in itertools.product(POOLS, ("random", *LEVELS)):
        rng, count = Random(0), HARD_GAMES[size] if level == "hard" else OTHER_GAMES
        results = [play(size, corners_may_touch, level, rng) for _ in range(count)]
        misses, seconds = zip(*results, strict=True)
        mean, error = fmean(misses), stdev(misses) / count**0.5
        # Hard's misses are judged by its tree, which has no sampling error.
        judged = (size, corners_may_touch) == POOLS[0] and level in ("easy", "normal")
        met &= report(
            f"{pool_name(size, corners_may_touch)}, {level}: {mean:.2f} ± {error:.2f} misses "
            f"in {count} games, slowest call {max(seconds):.3f} s",
            max(seconds) <= SECONDS
            and (not judged or MISSES[level][0] <= mean <= MISSES[level][1]),
        )
    return met


def fair():
    met, seeds = True, itertools.count(FIRST_MATCH_SEED)

    def match(name, levels, judged, **options):
        share = wins(levels, MATCH_GAMES, Random(next(seeds)), **options)
        error = (share * (1 - share) / MATCH_GAMES) ** 0.5
        return report(
            f"{name}: {levels[0]} beats {levels[1]} in {share:.1%} ± {error:.1%} "
            f"of {MATCH_GAMES} games",
            not judged or EVEN[0] <= share <= EVEN[1],
        )

    for size, corners_may_touch in POOLS:
        met &= match(
            pool_name(size, corners_may_touch),
            ("random", "gentle"),
            judged=(size, corners_may_touch) == POOLS[0],
            size=size,
            corners_may_touch=corners_may_touch,
        )
    for chances in 0, 2, 4, 6, 8, 10:
        met &= match(
            f"6x6, {chances} second chances for easy",
            ("easy", "normal"),
            judged=chances == 6,
            second_chances=(chances, 0),
        )
    return met


def first_game(size, corners_may_touch):
    """Hard's first game in this process: its slowest call, and the process's peak megabytes."""
    _, seconds = play(size, corners_may_touch, "hard", Random(0))
    if sys.platform == "win32":
        import psutil

        return seconds, psutil.Process().memory_info().peak_wset / 1e6
    import resource

    unit = 1 if sys.platform == "darwin" else 1024
    return seconds, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit / 1e6


def cold():
    met = True
    for size, corners_may_touch in POOLS:
        with ProcessPoolExecutor(1, get_context("spawn")) as process:
            seconds, megabytes = process.submit(first_game, size, corners_may_touch).result()
        met &= report(
            f"{pool_name(size, corners_may_touch)}, hard in a new process: "
            f"slowest call {seconds:.3f} s, {megabytes:.0f} MB",
            seconds <= SECONDS and megabytes <= MEGABYTES,
        )
    return met


def pool_name(size, corners_may_touch):
    return f"{size}x{size}" + (", corners may touch" if corners_may_touch else "")


def main():
    # A new process inherits its parent's peak memory on Linux, so `cold` goes first.
    parts = {part.__name__: part for part in (cold, games, fair, tree)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", nargs="?", choices=parts)
    chosen = parser.parse_args().part
    print(f"Python {platform.python_version()}, {platform.machine()}; seconds are processor time")
    met = [part() for name, part in parts.items() if chosen in (None, name)]
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
