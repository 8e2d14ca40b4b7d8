"""Plies a second of random playouts, beside python-chess: `python -m tests.benchmarks.engines`.

A ply is: list the legal moves, pick one, make it. The contenders take short turns, so that all meet
the same machine, and no game is played twice. The exit status is 1 if a goal is missed.
No move is printed and no event is read, so neither paths nor events are worked out.
"""

import argparse
import platform
import sys
from random import Random
from time import process_time

import chess

from boardgames.core import fearsome, floaty

TURN_SECONDS = 0.1
CHESS_PLIES = 200


def play_chess(rng):
    board, plies = chess.Board(), 0
    start = process_time()
    while plies < CHESS_PLIES and (moves := list(board.legal_moves)):
        board.push(rng.choice(moves))
        plies += 1
    return plies, process_time() - start


def play_out(engine, state, rng, pick_from=lambda moves: moves):
    plies = 0
    start = process_time()
    while moves := engine.legal_moves(state):
        state = engine.move(state, rng.choice(pick_from(moves)))
        plies += 1
    return plies, process_time() - start


def play_floaty(rng):
    state = floaty.new_game()
    for _ in range(2):
        state = floaty.move(state, floaty.random_layout(state, rng))
    return play_out(floaty, state, rng)


def play_fearsome(rng):
    return play_out(fearsome, fearsome.new_game(), rng)


def play_fearsome_listed(rng):
    return play_out(fearsome, fearsome.new_game(), rng, pick_from=list)


# Each contender's game, and its goal as a multiple of python-chess.
CONTENDERS = {
    "python-chess": (play_chess, None),
    "Floaty, after hiding": (play_floaty, 5),
    "Fearsome, 2 players": (play_fearsome, 0.7),
    "Fearsome, list(legal_moves)": (play_fearsome_listed, None),
}


def measure(seconds, rng):
    plies, spent = dict.fromkeys(CONTENDERS, 0), dict.fromkeys(CONTENDERS, 0.0)
    for turn in range(1, max(1, round(seconds / TURN_SECONDS)) + 1):
        for name, (play, _) in CONTENDERS.items():
            while spent[name] < turn * TURN_SECONDS:
                count, took = play(rng)
                plies[name] += count
                spent[name] += took
    return {name: plies[name] / spent[name] for name in CONTENDERS}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=3, help="CPU time for each contender")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    print(f"Python {platform.python_version()}, python-chess {chess.__version__}")
    speeds, missed = measure(options.seconds, Random(options.seed)), False
    for name, (_, goal) in CONTENDERS.items():
        ratio, verdict = speeds[name] / speeds["python-chess"], ""
        if goal:
            missed |= ratio < goal
            verdict = f"  goal {goal}: {'MISSED' if ratio < goal else 'met'}"
        print(f"{name:28}{speeds[name]:9,.0f} plies/s {ratio:6.2f} x{verdict}")
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
