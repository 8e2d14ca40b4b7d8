"""Whether each shipped floor is fair to every seat.

    python -m tests.benchmarks.floors
    python -m tests.benchmarks.floors Roundabout --players 7 --games 70

The normal computer holds every seat, and the first seat always starts.
"""

import argparse
import math
import sys
from collections import Counter
from random import Random

from boardgames.core import fearsome
from boardgames.games.fearsome.floors import Floors

FLOORS = {floor.name: floor for floor in Floors().shipped()}
# Players, and games for each floor.
TABLES = {2: 200, 4: 80, 7: 70}
# A seat's wins may lie this many standard errors from an equal share.
MOST_ERRORS = 2.5


def play(floor, players, seed):
    state, rng = Floors().start_on(floor, players, {}), Random(f"{floor.name} {players} {seed}")
    while state.turn is not None:
        tiles = fearsome.drawable(state)
        move = rng.choice(tiles) if tiles else fearsome.bot_move(state, "normal", rng)
        state = fearsome.move(state, move)
    return state


def is_fair(floor, players, games):
    ends = [play(floor, players, seed) for seed in range(games)]
    wins = Counter(end.result.winner for end in ends)
    won = games - wins[None]
    error = math.sqrt(won * (players - 1)) / players
    fair = won > games * 0.9 and all(
        abs(wins[seat] - won / players) <= MOST_ERRORS * error for seat in range(players)
    )
    print(
        f"{floor.name}, {players} players: wins by seat {[wins[seat] for seat in range(players)]}",
        f"(± {error:.1f}), the monster {wins[None]},",
        f"{sum(end.position.round for end in ends) / games:.1f} rounds:",
        "fair" if fair else "NOT FAIR",
        flush=True,
    )
    return fair


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("floor", nargs="?", choices=FLOORS)
    parser.add_argument("--players", type=int)
    parser.add_argument("--games", type=int, default=100)
    args = parser.parse_args()
    tables = {args.players: args.games} if args.players else TABLES
    chosen = [FLOORS[args.floor]] if args.floor else FLOORS.values()
    verdicts = [is_fair(floor, *table) for table in tables.items() for floor in chosen]
    return 0 if all(verdicts) else 1


if __name__ == "__main__":
    sys.exit(main())
