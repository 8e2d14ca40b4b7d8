"""Plants blunders for the review's benchmark: `python -m tests.generators.fearsome_blunders`.

Each game is between two `normal` players, every other one on an experienced floor. One move in it
is changed for a blunder, which is shown to be one by playing on from both moves. The review's judge
has no say in that. This is slow, so the games are kept in a file, to which this command adds.
"""

import argparse
import json
from itertools import count
from pathlib import Path
from random import Random

from boardgames.analysis.fearsome.chances import catches
from boardgames.core import fearsome
from boardgames.core.fearsome.bot.distances import steps_to_go
from tests.support.fearsome_games import earned, play

FILE = Path(__file__).with_suffix(".jsonl")
FIRST_SEED = 3_400_000
# A blunder must lose this much of a game: in a first few pairs of games, and then in fresh ones.
THROWN_AWAY, FIRST_PAIRS, FRESH_PAIRS = 0.4, 3, 12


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


def throws_the_game_away(good, bad, seat):
    """Most moves do not, so the games stop as soon as the losses fall behind."""
    for pairs, slack in ((FIRST_PAIRS, 0.15), (FRESH_PAIRS, 0.8)):
        lost = 0
        for number in range(1, pairs + 1):
            seed = f"{pairs} {number}"
            lost += earned(good, seat, seed) - earned(bad, seat, seed)
            if lost < THROWN_AWAY * number - slack:
                return False
    return lost >= THROWN_AWAY * FRESH_PAIRS


def planted(seed):
    kind, rng, experienced = KINDS[seed // 2 % len(KINDS)], Random(seed), seed % 2 == 1
    for attempt in count():
        states, moves = play(["normal"] * 2, f"{seed} {attempt}", experienced=experienced)
        late = [n for n, s in enumerate(states) if s.position.round > 5 and s.turn in (0, 1)]
        for before in rng.sample(late, len(late))[:12]:
            state, good, seat = states[before], states[before + 1], states[before].turn
            others = [m for m in fearsome.legal_moves(state) if m.shows == moves[before].shows]
            rng.shuffle(others)
            blunder = next((m for m in others if kind(good, fearsome.move(state, m), seat)), None)
            if blunder and throws_the_game_away(good, bad := fearsome.move(state, blunder), seat):
                record = *moves[:before], blunder, *play(["normal"] * 2, seed, bad)[1]
                return {
                    "kind": kind.__name__,
                    "experienced": experienced,
                    "blunder": before + 1,
                    "instead_of": str(moves[before]),
                    "moves": [str(move) for move in record],
                }
    raise AssertionError("count() never ends")


def kept_games():
    return [json.loads(line) for line in FILE.read_text().splitlines()] if FILE.exists() else []


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, required=True, help="how many the file should hold")
    for index in range(len(kept_games()), parser.parse_args().games):
        game = planted(FIRST_SEED + index)
        with FILE.open("a") as file:
            print(json.dumps(game), file=file)


if __name__ == "__main__":
    main()
