"""Makes new examples to fit Fearsome's weights to: `python -m tests.generators.fearsome_examples`.

An example is the start of a round, and each seat's chance of winning from there. The games are
played with the shipped weights, half of them on experienced floors.

By default the chance is what the shipped weights say. Fitting to that carries their knowledge over
to changed features, so run this before changing any. With `--hindsight 1` the chance is corrected
by how the game went on, which is TD(lambda) learning. That is noisy, and needs far more games.
"""

import argparse
import json
import lzma
from pathlib import Path
from random import Random

from boardgames.core import fearsome
from boardgames.core.fearsome import box
from boardgames.core.fearsome.bot.evaluation import CERTAIN, Evaluation, teams_of
from boardgames.core.fearsome.bot.hunts import pose_of
from boardgames.core.fearsome.bot.playouts import Playout
from boardgames.core.fearsome.bot.sketches import Round
from boardgames.core.fearsome.bot.weights import weights_for

EXAMPLES = Path(__file__).with_suffix(".jsonl.xz")
# How many games each number of players gets. A game of many seats gives more chances to fit.
GAMES = {2: 400, 3: 110, 4: 110, 5: 50, 6: 50, 7: 50}
LAMBDA = 0.7
# The share of rounds in which everybody plays like `easy`, so that bad positions are met too.
CARELESS = 0.25


def evaluation_of(position, weights):
    """An `Evaluation` that can judge this start of a round, and the arguments that ask it to."""
    before = position._replace(round=position.round - 1, first=position.first - 1)
    return Evaluation(before, weights), (teams_of(position), position.escapes, pose_of(position))


def chances(position, weights):
    evaluation, facts = evaluation_of(position, weights)
    return [each / CERTAIN for each in evaluation.chances(*facts)]


def played_carelessly(state, rng):
    round_ = state.position.round
    while isinstance(state.turn, int) and state.position.round == round_:
        state = fearsome.move(state, fearsome.bot_move(state, "easy", rng))
    return state


def examples_of_a_game(players, seed, hindsight=0):
    """Each round but the first, as the state at its start and the chances from there."""
    rng, weights = Random(f"examples {seed}"), weights_for(players)
    state = fearsome.new_game(players, experienced=rng.random() < 0.5)
    if state.position.round == 0:
        state = played_carelessly(state, rng)
    rounds = []
    while state.turn is not None:
        start, surprise = state, None
        if rng.random() < CARELESS:
            state = played_carelessly(state, rng)
        else:
            round_ = Round(state.position, weights)
            found, sketch = Playout(round_, rng).line(round_.start, {})
            said = chances(state.position, weights)
            surprise = [new / CERTAIN - old for new, old in zip(found, said, strict=True)]
            state = fearsome.State(round_.position_after(sketch))
        rounds.append((start, surprise))
        if tiles := fearsome.drawable(state):
            state = fearsome.move(state, rng.choice(tiles))
    examples, errors = [], [0] * players
    for start, surprise in rounds[:0:-1]:
        # A careless round says nothing about good play, so no hindsight passes back through it.
        errors = [
            surprise[seat] + LAMBDA * errors[seat] if surprise else 0 for seat in range(players)
        ]
        said = chances(start.position, weights)
        examples.append((start, [said[seat] + hindsight * errors[seat] for seat in range(players)]))
    return examples[::-1]


def shaken_up(examples, seed):
    """More examples, moved to any round, and with tokens taken out of play or out of the dungeon.

    Games seldom have an early escape, and never an early loss, but puzzles and lessons do.
    """
    rng = Random(f"shaken {seed}")
    for state, _ in examples[::2]:
        position, players = state.position, state.position.setting.players
        tokens, escapes = [], list(position.escapes)
        for token in position.tokens:
            if (fate := rng.random()) < 0.7:
                tokens.append(token)
            elif fate < 0.9 and escapes.count(token.seat) + 1 < box.escapes_needed(players):
                escapes.append(token.seat)
        if tokens:
            position = position._replace(
                round=rng.randint(2, box.LAST_ROUND),
                turn=tokens[0].seat,
                tokens=tuple(tokens),
                escapes=tuple(escapes),
            )
            yield fearsome.State(position), chances(position, weights_for(players))


def write(examples):
    with lzma.open(EXAMPLES, "wt", encoding="ascii") as lines:
        for state, target in examples:
            rounded = [float(f"{each:.3g}") for each in target]
            print(json.dumps([fearsome.dump(state), rounded]), file=lines)


def read(every=1):
    lines = lzma.decompress(EXAMPLES.read_bytes()).splitlines()[::every]
    return [(fearsome.load(data), target) for data, target in map(json.loads, lines)]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--times", type=int, default=1, help="play so many times the usual games")
    parser.add_argument("--hindsight", type=float, default=0)
    args = parser.parse_args()
    examples = [
        example
        for players, games in GAMES.items()
        for game in range(games * args.times)
        for example in examples_of_a_game(players, f"{args.seed} {players} {game}", args.hindsight)
    ]
    write([*examples, *shaken_up(examples, args.seed)])


if __name__ == "__main__":
    main()
