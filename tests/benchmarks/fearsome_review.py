"""Whether the review's advice is worth taking.

    python -m tests.benchmarks.fearsome_review blunders    # are the planted blunders found?
    python -m tests.benchmarks.fearsome_review advice --players 4 --games 20

The advice is for games between `careful` players, who dodge the monster but make mistakes. What a
move is worth is settled by playing on with `normal` in every seat. That has the same weights as the
review's judge, but plays whole games and no playouts.
"""

import argparse
import sys
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import accumulate
from random import Random
from statistics import fmean, stdev

from boardgames.core import fearsome
from boardgames.games.fearsome.teaching.review import review
from boardgames.games.players import Player
from boardgames.games.setup import Setup
from tests.benchmarks.fearsome_yardsticks import careful
from tests.generators.fearsome_blunders import kept_games
from tests.support.fearsome_games import earned, play

GAMES_A_MOVE, TIMED_EVERY = 4, 5
LEAST_FOUND, LEAST_GAIN = 0.85, 0.15


def timed(work):
    began = time.process_time()
    return work(), time.process_time() - began


def review_for(people, states, moves):
    """The finished review of a game in which these seats were people's."""
    seats = range(states[0].position.setting.players)
    players = (Player("ABCDEFG"[seat], None if seat in people else "normal") for seat in seats)
    reviewing = review(states, moves, Setup(tuple(players), {}))
    try:
        while True:
            next(reviewing)
    except StopIteration as end:
        return end.value


def is_found(game):
    moves, number = [*map(fearsome.parse_move, game["moves"])], game["blunder"]
    start = fearsome.new_game(2, experienced=game["experienced"])
    states = [*accumulate(moves, fearsome.move, initial=start)]
    findings = review_for({states[number - 1].turn}, states, moves).findings
    return any(each.move == number and each.better for each in findings)


def blunders(cores, args):
    games = kept_games()[: args.games]
    found = [*cores.map(is_found, games)]
    kinds = Counter(game["kind"] for game in games)
    hits = Counter(game["kind"] for game, hit in zip(games, found, strict=True) if hit)
    print(", ".join(f"{kind} {hits[kind]} of {total}" for kind, total in kinds.items()))
    print(f"Found {sum(found)} of {len(found)} planted blunders.")
    return fmean(found) >= LEAST_FOUND


def trial(players, seed):
    """What each piece of advice gains, the story's length, and the time beside the expert's."""
    states, moves = play([careful] * players, seed, experienced=seed % 2 == 1)
    reviewed, seconds = timed(lambda: review_for(range(players), states, moves))
    gains = []
    for each in (each for each in reviewed.findings if each.better):
        played = states[each.move]
        better = fearsome.move(states[each.move - 1], fearsome.parse_move(each.better))
        pairs = (
            earned(better, each.seat, f"{seed} {game}")
            - earned(played, each.seat, f"{seed} {game}")
            for game in range(GAMES_A_MOVE)
        )
        gains.append(fmean(pairs))
        print(f"Game {seed}, move {each.move}: {gains[-1]:+.0%}. {each.text}", flush=True)
    turns = [each for each in states if isinstance(each.turn, int) and seed % TIMED_EVERY == 0]
    _, experts = timed(lambda: [fearsome.bot_move(state, "expert", Random(0)) for state in turns])
    return gains, len(reviewed.story), seconds, turns and seconds / experts


def advice(cores, args):
    seeds = range(args.seed, args.seed + (args.games or 20))
    by_game, moments, seconds, ratios = zip(
        *cores.map(partial(trial, args.players), seeds), strict=True
    )
    gains, ratios = [gain for game in by_game for gain in game], [*filter(None, ratios)]
    error = stdev(gains) / len(gains) ** 0.5
    print(f"In {len(gains)} moves, the advice gains {fmean(gains):.1%} +- {error:.1%}.")
    print(f"A story has {min(moments)} to {max(moments)} moments.")
    print(f"A review takes {fmean(seconds):.1f} s, and {max(seconds):.1f} s at most.")
    print("Beside the expert's time for every seat:", *(f"{ratio:.2f}" for ratio in ratios))
    return fmean(gains) >= LEAST_GAIN and all(ratio <= 1 for ratio in ratios)


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("part", choices=["blunders", "advice"])
    parser.add_argument("--games", type=int, help="all the blunders, or 20 games of advice")
    parser.add_argument("--players", type=int, default=2, help="for advice")
    parser.add_argument("--seed", type=int, default=3_500_000, help="of the first game of advice")
    parser.add_argument("--cores", type=int)
    args = parser.parse_args()
    with ProcessPoolExecutor(args.cores) as cores:
        return 0 if (blunders if args.part == "blunders" else advice)(cores, args) else 1


if __name__ == "__main__":
    sys.exit(main())
