"""Positions and whole games whose outcomes come from a separate implementation of the rules."""

import json
from pathlib import Path

import pytest

from boardgames.core import fearsome, floaty

ORDERED = {"escapes", "guesses", "layouts"}
UNSPECIFIED_AT_THE_END = {"round", "first", "tiles", "tokens"}


def cases(name):
    lines = (Path(__file__).parents[1] / "cases" / f"{name}.jsonl").read_text("utf-8").splitlines()
    return pytest.mark.parametrize("case", [json.loads(line) for line in lines])


def comparable(position):
    def bag(items):
        return sorted(json.dumps(item, sort_keys=True) for item in items)

    ended = position["game"] == "fearsome" and position["result"] is not None
    kept = {
        key: bag(value) if isinstance(value, list) and key not in ORDERED else value
        for key, value in position.items()
        if not (ended and key in UNSPECIFIED_AT_THE_END)
    }
    if "layouts" in kept:
        kept["layouts"] = [bag(layout) for layout in kept["layouts"]]
    return kept


@cases("fearsome-monster")
def test_the_monster_moves_as_the_case_says(case):
    after = fearsome.move(fearsome.load(case["before"]), fearsome.parse_move(case["move"]))
    assert comparable(fearsome.dump(after)) == comparable(case["after"])


@cases("fearsome-moves")
def test_moves_are_listed_refused_and_made_as_the_case_says(case):
    before = fearsome.load(case["before"])
    # Outcomes are counted piece by piece: at the end of round 1, any token's stay looks the same.
    outcomes = [
        (str(move).split()[0], fearsome.move(before, move)) for move in fearsome.legal_moves(before)
    ]
    assert len(outcomes) == len(set(outcomes)) == case["outcomes"]
    for text in case["refused"]:
        with pytest.raises(ValueError, match=r"\w"):
            fearsome.move(before, fearsome.parse_move(text))
    after = fearsome.move(before, fearsome.parse_move(case["move"]))
    assert comparable(fearsome.dump(after)) == comparable(case["after"])


@cases("whole-games")
def test_a_whole_game_ends_as_the_case_says(case):
    save = case["save"]
    if save["game"] == "floaty":
        engine, state = floaty, floaty.new_game(**save["options"])
    else:
        engine, state = fearsome, fearsome.new_game(len(save["players"]), **save["options"])
    for text in save["moves"]:
        state = engine.move(state, engine.parse_move(text))
    assert comparable(engine.dump(state)) == comparable(case["after"])
    assert engine.load(case["after"]).result.winner == state.result.winner
