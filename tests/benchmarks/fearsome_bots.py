"""How strong and how quick Fearsome's computer players are.

    python -m tests.benchmarks.fearsome_bots                 # every goal
    python -m tests.benchmarks.fearsome_bots hard normal --players 7 --experienced --games 14

The first player named takes each seat in turn, and the second fills the rest.
"""

import argparse
import math
import sys
import time
from itertools import chain
from random import Random
from statistics import fmean

from boardgames.core import fearsome
from boardgames.core.fearsome.bot.levels import LEVELS
from tests.benchmarks.fearsome_yardsticks import careful, racer, weaver


def computer(level):
    return lambda state, rng: fearsome.bot_move(state, level, rng)


PLAYERS = {"racer": racer, "weaver": weaver, "careful": careful}
PLAYERS |= {level: computer(level) for level in LEVELS}
# A player, its rival, and the least and the most of the games that it should win.
GOALS = (
    ("easy", "racer", 0.1, 0.45),
    ("easy", "weaver", 0.1, 0.45),
    ("normal", "racer", 0.85, 1),
    ("normal", "weaver", 0.85, 1),
    ("hard", "careful", 0.7, 1),
    ("expert", "hard", 0.62, 1),
)
LONGEST_THOUGHT = 1.0
# The expert's mean time for a move, as a multiple of hard's in the same games.
EXPERT_TIME = 5


def play(seats, seed, **options):
    """One game: its winner, and the processor time of each seat's moves."""
    state = fearsome.new_game(len(seats), **options)
    pile, rngs = Random(f"{seed} pile"), [Random(f"{seed} {seat}") for seat in range(len(seats))]
    seconds = [[] for _ in seats]
    while (seat := state.turn) is not None:
        if seat == "monster":
            move = pile.choice(fearsome.drawable(state))
        elif state.position.round == 0:
            move = fearsome.bot_move(state, "normal", rngs[seat])
        else:
            start = time.process_time()
            move = seats[seat](state, rngs[seat])
            seconds[seat].append(time.process_time() - start)
        state = fearsome.move(state, move)
    return state.result.winner, seconds


def match(player, rival, games, seed, players=2, **options):
    """The player's wins, its losses to a rival, and the times of its moves and of the rival's."""
    wins, losses, times, rivals_times = 0, 0, [], []
    for game in range(games):
        own = game % players
        seats = [player if seat == own else rival for seat in range(players)]
        winner, seconds = play(seats, seed + game, **options)
        wins += winner == own
        losses += winner not in (own, None)
        times += seconds.pop(own)
        rivals_times += chain(*seconds)
    return wins, losses, times, rivals_times


def report(player, rival, games, **settings):
    """Print a match's figures, and return its share of wins, slowest move and time ratio."""
    wins, losses, times, rivals_times = match(PLAYERS[player], PLAYERS[rival], games, **settings)
    share, ratio = wins / games, fmean(times) / fmean(rivals_times)
    print(
        f"{player} against {rival}: won {wins}, lost {losses} of {games}, "
        f"{share:.1%} +- {math.sqrt(share * (1 - share) / games):.1%}; "
        f"{1000 * fmean(times):.1f} ms a move, {ratio:.2f} times the rival's, "
        f"{1000 * max(times):.0f} ms at most",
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
    for player, rival, least, most in GOALS:
        share, slowest, ratio = report(player, rival, **settings)
        too_slow = ratio > EXPERT_TIME if player == "expert" else slowest > LONGEST_THOUGHT
        if not least <= share <= most or too_slow:
            missed.append(player)
    if missed:
        sys.exit(f"Goals missed by: {', '.join(missed)}")


if __name__ == "__main__":
    main()
