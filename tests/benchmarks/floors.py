"""Whether a shipped floor favours any place in the turn order.

    python -m tests.benchmarks.floors
    python -m tests.benchmarks.floors Roundabout --players 7 --games 70

The normal computer holds every seat. The seats take turns to start, and wins are counted by place:
the starter's first. The turn order has its own bias at a large table, so each floor is held against
equal shares and against random floors, a new one for each game. It fails if it differs from both.
"""

import argparse
import sys
from collections import Counter
from functools import partial
from random import Random

from boardgames.core import fearsome
from boardgames.games.fearsome.floors import FloorLibrary, scattered
from boardgames.games.fearsome.view import Floor
from boardgames.games.protocol import Preset

FLOORS = {floor.name: floor for floor in FloorLibrary().shipped()}
# Players, and games for each floor.
TABLES = {2: 200, 4: 80, 7: 70}
RANDOM_GAMES = 210
# By the number of players: the chi-squared that chance exceeds once in a hundred times.
LIMITS = {2: 6.63, 3: 9.21, 4: 11.34, 5: 13.28, 6: 15.09, 7: 16.81}


def on_shipped(floor, players, first, _rng):
    return FloorLibrary().start_on(floor, players, {"first": first})


def on_basic(players, first, _rng):
    return fearsome.new_game(players, first)


def on_random(players, first, rng):
    state, moves = fearsome.new_game(experienced=True), []
    while move := scattered(Floor(state.position), rng):
        state = fearsome.move(state, move)
        moves.append(str(move))
    return on_shipped(Preset("Random", tuple(moves)), players, first, rng)


def winning_place(state, rng):
    first, players = state.position.first, state.position.setting.players
    while state.turn is not None:
        tiles = fearsome.drawable(state)
        move = rng.choice(tiles) if tiles else fearsome.bot_move(state, "normal", rng)
        state = fearsome.move(state, move)
    winner = state.result.winner
    return None if winner is None else (winner - first) % players


def wins_by_place(name, start, players, games):
    places = Counter()
    for seed in range(games):
        rng = Random(f"{name} {players} {seed}")
        places[winning_place(start(players, seed % players, rng), rng)] += 1
    wins = [places[place] for place in range(players)]
    print(f"{name}, {players} players: {wins}, the monster {places[None]};", end=" ")
    print(f"chi-squared {from_equal(wins):.1f} against equal shares", end="")
    return wins


def from_equal(wins):
    share = sum(wins) / len(wins)
    return sum((each - share) ** 2 / share for each in wins)


def between(one, other):
    ratio = sum(other) / sum(one)
    pairs = zip(one, other, strict=True)
    return sum((a * ratio - b) ** 2 / (ratio * (a + b)) for a, b in pairs if a + b)


def are_fair(floors, players, games):
    usual = wins_by_place("Random floors", on_random, players, RANDOM_GAMES)
    print(f" (limit {LIMITS[players]})", flush=True)
    starts = {"The basic floor": on_basic}
    starts |= {floor.name: partial(on_shipped, floor) for floor in floors}
    verdicts = []
    for name, start in starts.items():
        wins = wins_by_place(name, start, players, games)
        gap = between(wins, usual)
        fair = sum(wins) > 0.9 * games and min(from_equal(wins), gap) <= LIMITS[players]
        print(f", {gap:.1f} against random floors: {'fair' if fair else 'NOT FAIR'}", flush=True)
        verdicts.append(fair or name not in FLOORS)
    return all(verdicts)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("floor", nargs="?", choices=FLOORS)
    parser.add_argument("--players", type=int, choices=LIMITS)
    parser.add_argument("--games", type=int, default=100)
    args = parser.parse_args()
    tables = {args.players: args.games} if args.players else TABLES
    chosen = [FLOORS[args.floor]] if args.floor else FLOORS.values()
    verdicts = [are_fair(chosen, *table) for table in tables.items()]
    return 0 if all(verdicts) else 1


if __name__ == "__main__":
    sys.exit(main())
