"""Whether the review's advice is worth taking: `python -m tests.benchmarks.fearsome_review`.

Each game is between two `normal` players, every other one on an experienced floor, and has one
blunder planted in it. What a move is worth is settled by playing on with `normal` in both seats,
which has the same weights as the review's judge, but plays whole games and no playouts.
"""

import argparse
import pickle
import sys
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import count
from pathlib import Path
from random import Random
from statistics import fmean, stdev
from typing import NamedTuple

from boardgames.analysis.fearsome.chances import catches
from boardgames.core import fearsome
from boardgames.core.fearsome.bot.distances import steps_to_go
from boardgames.games.fearsome.teaching.review import review
from boardgames.games.players import Player
from boardgames.games.review import Kind
from boardgames.games.setup import Setup
from tests.support.fearsome_games import play, wins

SETUP = Setup((Player("Ada"), Player("Bo")), {})
# A blunder must lose this much in a first few games, and then in more.
THROWN_AWAY, SCREENINGS = 0.4, (3, 16)
GAMES_A_MOVE, TIMED_EVERY = 10, 4
LEAST_FOUND, LEAST_GAIN = 0.85, 0.15


def at_risk(state, own, seat):
    """Tile by tile, how many of the seat's tokens that have moved are caught, or of the rival's."""
    risks = catches(state.position).items()
    return sum(tiles for token, tiles in risks if token.moved and (token.seat == seat) == own)


def to_go(state, seat):
    steps = steps_to_go(state.position)
    return sum(steps[token.at] for token in state.position.tokens if token.seat == seat)


def refuses_the_exit(good, bad, seat):
    return len(bad.position.escapes) < len(good.position.escapes) and not at_risk(bad, True, seat)


def walks_into_the_monster(good, bad, seat):
    return at_risk(bad, True, seat) - at_risk(good, True, seat) >= len(good.position.tiles)


def lets_a_rival_off(good, bad, seat):
    spared = at_risk(good, False, seat) - at_risk(bad, False, seat)
    return 2 * spared > len(good.position.tiles) and not at_risk(bad, True, seat)


def runs_away(good, bad, seat):
    is_quiet = good.position.escapes == bad.position.escapes and not at_risk(bad, True, seat)
    return is_quiet and to_go(bad, seat) - to_go(good, seat) >= 8


KINDS = (refuses_the_exit, walks_into_the_monster, lets_a_rival_off, runs_away)


class Planted(NamedTuple):
    kind: str
    number: int
    states: list
    moves: list


def planted(seed):
    kind, rng = KINDS[seed // 2 % len(KINDS)], Random(seed)
    for attempt in count():
        states, moves = play(["normal"] * 2, f"{seed} {attempt}", experienced=seed % 2 == 1)
        late = [n for n, s in enumerate(states) if s.position.round > 5 and s.turn in (0, 1)]
        for before in rng.sample(late, len(late))[:12]:
            state, good, seat = states[before], states[before + 1], states[before].turn
            others = [m for m in fearsome.legal_moves(state) if m.shows == moves[before].shows]
            fitting = [move for move in others if kind(good, fearsome.move(state, move), seat)]
            if not fitting:
                continue
            bad = fearsome.move(state, blunder := rng.choice(fitting))
            losses = (wins(good, seat, n, n) - wins(bad, seat, n, n) for n in SCREENINGS)
            if all(loss >= THROWN_AWAY for loss in losses):
                later_states, later_moves = play(["normal"] * 2, seed, bad)
                blunder = fearsome.parse_move(str(blunder))
                record = (
                    [*states[: before + 1], *later_states],
                    [*moves[:before], blunder, *later_moves],
                )
                return Planted(kind.__name__, before + 1, *record)
    raise AssertionError("count() never ends")


def kept_game(folder, seed):
    path = folder and folder / f"{seed}.pickle"
    if path and path.exists():
        return pickle.loads(path.read_bytes())
    game = planted(seed)
    if path:
        path.write_bytes(pickle.dumps(game))
    return game


def timed(work):
    began = time.process_time()
    return work(), time.process_time() - began


def finished(reviewing):
    """What a generator returns."""
    try:
        while True:
            next(reviewing)
    except StopIteration as end:
        return end.value


def trial(folder, seed):
    """The blunder's kind, whether it was found, the other advice's wins, and the two times."""
    kind, number, states, moves = kept_game(folder, seed)
    reviewed, seconds = timed(lambda: finished(review(states, moves, SETUP)))
    blamed = {each.move: each for each in reviewed.findings if each.kind is Kind.BETTER_MOVE}
    outcomes = []
    for each in (each for each in blamed.values() if each.move != number):
        better = fearsome.move(states[each.move - 1], fearsome.parse_move(each.better))
        pair = better, states[each.move]
        outcomes.append([wins(state, each.seat, GAMES_A_MOVE, f"advice {seed}") for state in pair])
    turns = [state for state in states if state.turn in (0, 1)] if seed % TIMED_EVERY == 0 else []
    _, experts = timed(lambda: [fearsome.bot_move(state, "expert", Random(0)) for state in turns])
    return kind, number in blamed, outcomes, seconds, turns and seconds / experts


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=72)
    parser.add_argument("--seed", type=int, default=3_300_000, help="of the first game")
    parser.add_argument("--keep", type=Path, help="a folder for the games, which are slow to make")
    args = parser.parse_args()
    with ProcessPoolExecutor() as cores:
        trials = cores.map(partial(trial, args.keep), range(args.seed, args.seed + args.games))
        kinds, found, outcomes, seconds, ratios = zip(*trials, strict=True)
    hits = Counter(kind for kind, is_found in zip(kinds, found, strict=True) if is_found)
    print(", ".join(f"{kind} {hits[kind]} of {total}" for kind, total in Counter(kinds).items()))
    pairs = [pair for game in outcomes for pair in game]
    gains, ratios = [better - played for better, played in pairs], list(filter(None, ratios))
    better, played = map(fmean, zip(*pairs, strict=True))
    print(f"Found {sum(found)} of {len(found)} planted blunders.")
    print(f"In {len(pairs)} other moves, the advice wins {better:.1%} and the move {played:.1%}:")
    print(f"  a gain of {fmean(gains):.1%} +- {stdev(gains) / len(gains) ** 0.5:.1%}.")
    print(f"A review takes {fmean(seconds):.1f} s, and {max(seconds):.1f} s at most:")
    print(f"  {fmean(ratios):.2f} of the expert's time, and {max(ratios):.2f} at most.")
    is_met = fmean(found) >= LEAST_FOUND and fmean(gains) >= LEAST_GAIN and max(ratios) <= 1
    return 0 if is_met else 1


if __name__ == "__main__":
    sys.exit(main())
