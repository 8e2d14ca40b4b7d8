from collections import Counter
from random import Random

import pytest

from boardgames.core import fearsome
from boardgames.core.fearsome import box, rounds
from boardgames.core.fearsome.bot import features, search
from boardgames.core.fearsome.bot.evaluation import CERTAIN, DOUBLING, Evaluation, teams_of
from boardgames.core.fearsome.bot.hunts import STONES_SHIFT, Hunts, pose_of
from boardgames.core.fearsome.bot.sketches import Round
from boardgames.core.fearsome.bot.weights import weights_for
from boardgames.core.fearsome.monster import Hunt
from boardgames.core.fearsome.routes import all_routes
from tests.core.fearsome.scenes import game, scene
from tests.generators import dense_positions, fearsome_examples

WEIGHTS = weights_for(2)


def pieces_of(position):
    return position.crowd() | position.stones << STONES_SHIFT


def round_end(tokens, **fields):
    moved = " ".join(f"{token}:moved" for token in tokens.split())
    return scene(moved, monster="p5 S", turn="monster", **fields).position


def chances(position):
    evaluation = Evaluation(position, WEIGHTS)
    return evaluation.chances(teams_of(position), position.escapes, pose_of(position))


def test_remembered_steps_add_up_to_the_rules_own_hunts():
    rng = Random(0)
    for _ in range(300):
        start = fearsome.load(dense_positions.monsters_turn(rng)).position
        hunts = Hunts(start)
        # Each crowd meets the steps that were learnt from the ones before it.
        for _ in range(6):
            crowd = [token for token in start.tokens if rng.random() < 0.7]
            position = start._replace(tokens=tuple(crowd))
            endings, risks = Counter(), Counter()
            for tile in rounds.drawable_tiles(position):
                hunt = Hunt(position)
                hunt.run(box.MONSTER_TILES[tile])
                victims = tuple(token.at for token in hunt.caught)
                endings[pose_of(hunt.position_now()), victims] += 1
                risks.update(victims)
            found = Counter()
            for tiles, pose, victims in hunts.endings(pieces_of(position)):
                found[pose, victims] += tiles
            assert found == endings
            assert dict(hunts.risks(pieces_of(position))) == risks


def test_a_sketch_of_the_last_move_has_the_pieces_where_the_rules_put_them():
    rng, checked = Random(1), 0
    while checked < 1000:
        position = fearsome.load(dense_positions.tokens_turn(rng)).position
        if sum(not token.moved for token in position.tokens) == 1:
            round_, (routes,) = Round(position, WEIGHTS), all_routes(position)
            for outcome in routes.outcomes():
                end = round_.end(position.tokens.index(routes.token), *outcome)
                after = rounds.after_token(position, routes.token, *outcome)
                sketch = round_.after(round_.start, end)
                assert (sketch.pieces, sketch.escapes) == (pieces_of(after), after.escapes)
                assert round_.position_after(sketch)._replace(tiles=()) == after._replace(tiles=())
                checked += 1


@pytest.mark.parametrize("make", [dense_positions.tokens_turn, dense_positions.last_steps])
def test_moves_are_legal_in_crowded_positions(make):
    rng = Random(2)
    for _ in range(100):
        state = fearsome.load(make(rng))
        move = search.choose(state.position, rng, WEIGHTS, budget=1, shortlist=6)
        assert move in fearsome.legal_moves(state)


@pytest.mark.parametrize("players", [2, 3, 7])
def test_the_chances_in_play_come_from_the_features_that_are_fitted(players):
    rng = Random(players)
    weights = [rng.randrange(-200, 200) for _ in range(features.COUNT)]
    states = game("easy", 3, players=players, experienced=players == 3)
    ends = [state.position for state in states if state.turn == "monster"]
    for position in ends[:8]:
        evaluation = Evaluation(position, weights)
        facts = teams_of(position), position.escapes, pose_of(position)
        odds = [
            2 ** (sum(weights[feature] * amount for feature, amount in found) / DOUBLING)
            for found in evaluation.noticed(*facts)
        ]
        shares = [each / CERTAIN for each in evaluation.chances(*facts)]
        assert shares == pytest.approx([each / sum(odds) for each in odds], abs=0.005)


def test_the_seat_nearer_the_exit_is_the_favourite():
    near, far = "{0}:4:c3 {0}:3:d2 {0}:5:e4", "{0}:4:k8 {0}:3:l9 {0}:5:j7"
    for seat in 0, 1:
        position = round_end(f"{near.format(seat)} {far.format(1 - seat)}", round=8)
        assert chances(position)[seat] > 0.8 * CERTAIN


def test_a_seat_that_can_only_draw_level_has_no_chance():
    assert chances(round_end("0:4:b1 0:3:a2", escapes=[1, 1], round=9)) == [0, CERTAIN]
    assert chances(round_end("0:4:b1 0:3:a2 0:5:b2", escapes=[1, 1], round=9))[0] > CERTAIN / 4


def test_a_seat_with_no_token_left_has_no_chance_even_before_anybody_is_out():
    assert chances(round_end("1:4:m9", round=9)) == [0, CERTAIN]


def test_in_the_last_round_a_token_gets_out_to_take_the_lead():
    state = scene("0:3:b2 0:4:h6 1:4:m8", monster="p5 S", escapes=[1, 0], round=14)
    while state.turn != "monster":
        state = fearsome.move(state, fearsome.bot_move(state, "expert", Random(0)))
    assert state.position.escapes == (1, 0, 0)


def test_a_token_counts_rounds_by_both_its_faces():
    assert [features.rounds_to_go(5, steps) for steps in (1, 5, 6, 7, 8)] == [
        (0, 4),
        (0, 0),
        (1, 1),
        (1, 0),
        (2, 4),
    ]


def test_near_a_tie_the_expert_takes_the_exit():
    # The token could as well stay, and walk out in any later round.
    state = scene("0:3:b1 0:4:h8 0:5:i9 1:4:m8 1:5:m9 1:3:n9", monster="p5 S", round=4)
    while state.turn != "monster":
        state = fearsome.move(state, fearsome.bot_move(state, "expert", Random(0)))
    assert state.position.escapes == (0,)


def test_the_shipped_weights_give_the_chances_that_they_were_fitted_to():
    examples = fearsome_examples.read(every=20)
    assert {state.position.setting.players for state, _ in examples} == set(range(2, 8))
    for state, target in examples:
        weights = weights_for(len(target))
        assert len(weights) == features.COUNT
        assert fearsome_examples.chances(state.position, weights) == pytest.approx(target, abs=0.02)


def test_hindsight_moves_the_last_example_to_the_outcome():
    plain, wise = (fearsome_examples.examples_of_a_game(2, 0, hindsight) for hindsight in (0, 1))
    assert [state.position.round for state, _ in plain] == list(range(2, len(plain) + 2))
    assert all(said == fearsome_examples.chances(state.position, WEIGHTS) for state, said in plain)
    assert all(sum(target) == pytest.approx(1, abs=0.01) for _, target in wise)
    assert max(wise[-1][1]) == pytest.approx(1) != max(plain[-1][1])


def test_fitting_learns_who_wins():
    pytest.importorskip("numpy", reason="it is in the bench extra")
    from tests.generators.fearsome_weights import fit

    near, far = (scene(f"0:4:{square} 1:4:h6", monster="p5 S") for square in ("c3", "m9"))
    # In these examples the token that is farther away wins.
    examples = [(near, [0.2, 0.8]), (far, [0.9, 0.1])]
    fitted = fit(examples)
    for state, target in examples:
        assert fearsome_examples.chances(state.position, fitted) == pytest.approx(target, abs=0.01)
