"""The engine against the referee. For a long run: `python -m tests.core.fearsome.comparison`."""

import argparse
from collections import Counter
from random import Random

from boardgames.core import fearsome
from tests.core.fearsome import referee
from tests.generators import dense_positions

KINDS = {
    "monster": dense_positions.monsters_turn,
    "tokens": dense_positions.tokens_turn,
    "endgames": dense_positions.last_steps,
    "placing": dense_positions.placing_turn,
}


def summary(position):
    """A position as a hashable value in which only the escapes have an order."""

    def frozen(value):
        if isinstance(value, dict):
            return frozenset(value.items())
        return frozenset(Counter(map(frozen, value)).items()) if isinstance(value, list) else value

    return position and (
        *position["escapes"],
        frozenset((key, frozen(value)) for key, value in position.items()),
    )


def engine_plays(state, text):
    try:
        return fearsome.dump(fearsome.move(state, fearsome.parse_move(text)))
    except fearsome.IllegalMove:
        return None


def stray_moves(position, rng):
    """Moves of every kind, legal or not, and mostly of the kind that is due."""
    tiles = [*referee.all_tiles(position), "5", "3 hits"]
    yield f"monster {rng.choice(tiles)}"
    for _ in range(30 if position["round"] == 0 else 1):
        name = rng.choice(["stone", "crystal", "pool-square", "pool-long", "teleporter-2"])
        way = {"pool-long": rng.choice("ES"), "teleporter-2": rng.choice("NESW")}.get(name, "")
        yield f"{name} {rng.choice(list(referee.FLOOR))} {way}"
    own = [token for token in position["tokens"] if token["seat"] == position["turn"]]
    yield f"{rng.randint(1, 6)} -"
    for token in own * 8:
        path = "".join(rng.choices("NESW" * 6 + "IX", k=rng.randint(0, token["shows"] + 1)))
        if token["at"] == "outside" and rng.random() < 0.8:
            path = "I" + path[1:]
        yield f"{token['shows']} {path or '-'}"


def compare(position, rng):
    """Check one position, and count the moves that it took."""
    state = fearsome.load(position)
    assert summary(fearsome.dump(state)) == summary(position), position

    def outcome(text, after):
        # Outcomes count token by token, and a token's path must be as short as can be.
        name, *_, path = text.split()
        return (name, len(path.strip("-")), summary(after)) if name.isdigit() else text

    expected = referee.legal_moves(position)
    found = Counter()
    for move in fearsome.legal_moves(state):
        text, after = str(move), fearsome.dump(fearsome.move(state, move))
        assert after == engine_plays(state, text), (position, text)
        ruled = expected.get(text) or referee.play(position, text)
        assert summary(after) == summary(ruled), (position, text)
        found[outcome(text, after)] += 1
    assert found == Counter(outcome(*each) for each in expected.items()), position

    counts = Counter(listed=len(found))
    for text in stray_moves(position, rng):
        ruled = referee.play(position, text)
        assert summary(engine_plays(state, text)) == summary(ruled), (position, text)
        counts["accepted" if ruled else "refused"] += 1
    counts["endings"] = sum(after["turn"] is None for after in expected.values())
    return counts


def compare_many(kind, count, seed):
    rng = Random(f"{kind} {seed}")
    return sum((compare(KINDS[kind](rng), rng) for _ in range(count)), Counter())


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    for kind, count in zip(KINDS, (20_000, 3_000, 1_500, 40), strict=True):
        parser.add_argument(f"--{kind}", type=int, default=count, help="how many positions")
    options = vars(parser.parse_args())
    for kind in KINDS:
        counts = compare_many(kind, options[kind], options["seed"])
        print(f"{kind}: no disagreement in {options[kind]} positions; moves: {dict(counts)}")
