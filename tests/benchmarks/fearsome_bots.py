"""How strong and how quick Fearsome's computer players are.

    python -m tests.benchmarks.fearsome_bots                 # every goal
    python -m tests.benchmarks.fearsome_bots hard normal --players 7 --experienced --games 14

The first player named takes each seat in turn, and the second fills the rest.
"""

import argparse
import math
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import chain
from random import Random
from statistics import fmean

from boardgames.core import fearsome
from boardgames.core.fearsome.board import ESCAPED
from boardgames.core.fearsome.bot.levels import LEVELS
from boardgames.core.fearsome.previews import Reach
from tests.benchmarks.fearsome_yardsticks import careful, racer, weaver
from tests.support.fearsome_games import play


def computer(level):
    return lambda state, rng: fearsome.bot_move(state, level, rng)


PLAYERS = {"racer": racer, "weaver": weaver, "careful": careful}
PLAYERS |= {level: computer(level) for level in LEVELS}
# A player, its rival, the least and the most of the games that it should win, and the table.
GOALS = (
    ("easy", "racer", 0.1, 0.45, {}),
    ("easy", "weaver", 0.1, 0.45, {}),
    ("normal", "racer", 0.85, 1, {}),
    ("normal", "weaver", 0.85, 1, {}),
    ("hard", "careful", 0.7, 1, {}),
    ("expert", "hard", 0.7, 1, {}),
    ("expert", "hard", 0.4, 1, {"players": 4, "experienced": True, "games": 120}),
)
LONGEST_THOUGHT = 1.0
# The expert's mean time for a move, as a multiple of `careful`'s in the same positions. A level
# would be a poor yardstick: making that level quicker would fail the expert.
EXPERT_TIME = 110


def timed(player, seconds):
    def choose(state, rng):
        start = time.process_time()
        move = PLAYERS[player](state, rng)
        seconds.append(time.process_time() - start)
        return move

    return choose


def exits(states, moves, seat):
    """For each of a seat's moves of a token that could get out, whether it did."""
    return [
        move.path.endswith("X")
        for state, move in zip(states, moves, strict=False)
        if state.turn == seat and state.position.round
        if ESCAPED in Reach(state.position, move.shows).routes()
    ]


def one_game(player, rival, players, options, seed):
    """Whether the player won and lost, its times and `careful`'s in its place, and its exits."""
    own, times, careful_times = seed % players, [], []
    seats = [PLAYERS[rival]] * players
    seats[own] = timed(player, times)
    states, moves = play(seats, seed, **options)
    for state in states:
        if state.turn == own and state.position.round:
            timed("careful", careful_times)(state, Random(0))
    winner = states[-1].result.winner
    return winner == own, winner not in (own, None), times, careful_times, exits(states, moves, own)


def report(player, rival, games, seed, players, **options):
    """Print a match's figures, and return its share of wins, slowest move and time ratio."""
    with ProcessPoolExecutor() as cores:
        match = partial(one_game, player, rival, players, options)
        won, lost, *lists = zip(*cores.map(match, range(seed, seed + games)), strict=True)
    times, careful_times, taken = ([*chain(*each)] for each in lists)
    share, ratio = fmean(won), fmean(times) / fmean(careful_times)
    print(
        f"{player} against {players - 1} {rival}: won {sum(won)}, lost {sum(lost)} of {games}, "
        f"{share:.1%} +- {math.sqrt(share * (1 - share) / games):.1%}; "
        f"{1000 * fmean(times):.1f} ms a move, {ratio:.1f} times careful's, "
        f"{1000 * max(times):.0f} ms at most; took {sum(taken)} of {len(taken)} exits",
        flush=True,
    )
    return share, max(times), ratio


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("pair", nargs="*", metavar="PLAYER", help=", ".join(PLAYERS))
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1_000_000, help="of the first game")
    parser.add_argument("--players", type=int, default=2)
    parser.add_argument("--experienced", action="store_true")
    parser.add_argument("--three-hits", action="store_true")
    parser.add_argument("--no-deadly-stones", dest="deadly_stones", action="store_false")
    settings = vars(parser.parse_args())
    if pair := settings.pop("pair"):
        if len(pair) != 2 or not PLAYERS.keys() >= set(pair):
            parser.error(f"name two of {', '.join(PLAYERS)}")
        report(*pair, **settings)
        return
    report("careful", "racer", **settings)  # For scale: neither is under test.
    missed = []
    for player, rival, least, most, table in GOALS:
        share, slowest, ratio = report(player, rival, **settings | table)
        too_slow = ratio > EXPERT_TIME if player == "expert" else slowest > LONGEST_THOUGHT
        if not least <= share <= most or too_slow:
            missed.append(player)
    if missed:
        sys.exit(f"Goals missed by: {', '.join(missed)}")


if __name__ == "__main__":
    main()
