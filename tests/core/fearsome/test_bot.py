import os
import random
import subprocess
import sys
from itertools import pairwise
from random import Random

import pytest

from boardgames.core import fearsome
from boardgames.core.common import squares_in
from boardgames.core.fearsome import board, box, placing
from boardgames.core.fearsome.bot import distances, search
from boardgames.core.fearsome.bot.distances import steps_to_go
from boardgames.core.fearsome.bot.levels import BUDGETS, LEVELS
from boardgames.core.fearsome.bot.sketches import Round
from tests.core.fearsome.scenes import game, scene

THINKERS = ("normal", "hard", "expert")


def played(state, level, seed=0):
    return fearsome.move(state, fearsome.bot_move(state, level, Random(seed)))


def squares_of(state, seat):
    return [token["at"] for token in fearsome.dump(state)["tokens"] if token["seat"] == seat]


def danger(state, square):
    return fearsome.forecast(state).chance(square)


@pytest.mark.parametrize("level", ["gentle", "", None, 3, "ha rd"])
def test_an_unknown_level_is_refused(level):
    with pytest.raises(ValueError, match="easy, normal, hard, expert"):
        fearsome.bot_move(fearsome.new_game(), level, Random(0))


@pytest.mark.parametrize("level", LEVELS)
def test_a_level_is_read_in_any_letter_case_and_with_spare_spaces(level):
    state = scene("0:5:k8 0:3:h6 1:3:m9", monster="c6 E")
    assert played(state, f"  {level.upper()} ") == played(state, level)


@pytest.mark.parametrize("level", LEVELS)
def test_only_a_seat_has_a_move_to_choose(level):
    states = list(game("easy", seed=0))
    monsters_turn = next(state for state in states if state.turn == "monster")
    with pytest.raises(ValueError, match="monster's turn"):
        fearsome.bot_move(monsters_turn, level, Random(0))
    with pytest.raises(ValueError, match="game is over"):
        fearsome.bot_move(states[-1], level, Random(0))


@pytest.mark.parametrize("players", range(2, 8))
def test_every_level_plays_legally_with_any_seats_and_options(players):
    options = {
        "experienced": players % 2 == 1,
        "three_hits": players % 3 == 0,
        "deadly_stones": players not in (4, 5),
    }
    *states, last = game("easy", seed=players, players=players, **options)
    assert last.result is not None
    turns = [state for state in states if state.turn != "monster"]
    # Hard and expert run the same code, so the cheaper one does most of the checking.
    for level, stride in ("normal", 9), ("hard", 30), ("expert", len(turns)):
        for state in turns[::-stride]:
            assert fearsome.bot_move(state, level, Random(0)) in fearsome.legal_moves(state)


REPLAY = """
from random import Random
from boardgames.core import fearsome
state, rng = fearsome.new_game(experienced=True), Random(7)
for level in ["normal"] * 17 + ["easy", "normal", "hard", "hard", None, "hard", "hard"]:
    move = fearsome.bot_move(state, level, rng) if level else fearsome.drawable(state)[0]
    state = fearsome.move(state, move)
    print(move)
"""


def test_the_same_seed_gives_the_same_moves_whatever_the_hash_seed():
    first, second = (
        subprocess.check_output(
            [sys.executable, "-c", REPLAY], env={**os.environ, "PYTHONHASHSEED": hash_seed}
        )
        for hash_seed in "12"
    )
    assert len(first.splitlines()) == 24
    assert first == second


@pytest.mark.parametrize("level", LEVELS)
def test_the_seed_varies_the_opening_and_no_other_randomness_is_used(level):
    before = random.getstate()
    openings = (played(fearsome.new_game(), level, seed) for seed in range(6))
    assert any(one != other for one, other in pairwise(openings))
    assert random.getstate() == before


@pytest.mark.parametrize("level", LEVELS)
def test_a_win_is_taken(level):
    state = scene("0:3:b2 1:4:m8", monster="h6 E", escapes=[0, 0, 1, 1], round=9)
    assert played(state, level).result.winner == 0


@pytest.mark.parametrize("level", LEVELS)
def test_the_last_token_of_a_lost_game_still_gets_out(level):
    state = scene("0:3:b2", monster="h6 E", escapes=[1, 1], round=9)
    assert played(state, level).position.escapes == (1, 1, 0)


@pytest.mark.parametrize("level", LEVELS)
def test_a_token_with_nowhere_to_go_stays(level):
    state = scene("0:4:outside 1:3:h6", monster="p11 N")
    assert str(fearsome.bot_move(state, level, Random(0))) == "4 -"


def test_easy_always_heads_for_the_exit_but_not_always_at_full_speed():
    state = scene("0:5:k8 1:3:outside", monster="c2 W")
    steps = steps_to_go(state.position)
    ends = {squares_of(played(state, "easy", seed), 0)[0] for seed in range(60)}
    start = steps[board.parse_square("k8")]
    assert {start - steps[board.parse_square(end)] for end in ends} == {3, 4, 5}


@pytest.mark.parametrize("level", THINKERS)
def test_ground_is_given_up_to_stay_out_of_the_monsters_way(level):
    state = scene("0:2:h6 1:3:outside:moved", monster="a4 E", tiles=["7", "8", "10"], round=9)
    runs = [fearsome.move(state, fearsome.parse_move(f"2 {way}")) for way in ("NN", "NW", "WW")]
    assert all(danger(run, squares_of(run, 0)[0]) for run in runs)
    after = played(state, level)
    assert danger(after, squares_of(after, 0)[0]) == 0


@pytest.mark.parametrize("level", THINKERS)
def test_ground_is_given_up_to_lure_the_monster_onto_a_rival(level):
    state = scene("0:3:g10 1:4:f8:moved", monster="c9 S", tiles=["5"], round=9)
    assert danger(fearsome.move(state, fearsome.parse_move("3 WWW")), "f8") == 0
    after = played(state, level)
    assert (danger(after, "f8"), danger(after, squares_of(after, 0)[0])) == (1, 0)


def test_only_hard_and_expert_see_the_trap_that_a_rival_can_spring():
    def can_be_trapped(state):
        (mine,) = squares_of(state, 0)
        replies = (fearsome.move(state, reply) for reply in fearsome.legal_moves(state))
        return any(
            danger(after, mine) and not danger(after, squares_of(after, 1)[0]) for after in replies
        )

    state = scene("0:2:m3 1:4:c5", monster="l1 N", tiles=["5"], round=9)
    assert can_be_trapped(played(state, "normal"))
    assert not can_be_trapped(played(state, "hard"))
    assert not can_be_trapped(played(state, "expert"))


@pytest.mark.parametrize("level", THINKERS)
def test_round_one_is_spent_on_the_high_numbers(level):
    assert fearsome.bot_move(fearsome.new_game(), level, Random(0)).shows >= 4


@pytest.mark.parametrize("players", [2, 7])
def test_a_stronger_level_does_more_work_and_keeps_to_its_budget(players, monkeypatch):
    made = []
    monkeypatch.setattr(search, "Round", lambda *args: made.append(Round(*args)) or made[-1])
    state = next(each for each in game("easy", 1, players=players) if each.position.round == 4)
    for level in THINKERS:
        played(state, level)
    normal, hard, expert = (each.work for each in made)
    assert 0 == normal < BUDGETS["hard"][0] <= hard < expert / 2
    assert BUDGETS["expert"][0] / 4 < expert < BUDGETS["expert"][0] * 1.2


def test_a_token_is_worth_more_nearer_the_exit_and_earlier():
    for round_ in range(1, box.LAST_ROUND + 1):
        for shows in range(1, 7):
            worths = [distances.worth_of_token(round_, shows, steps, 27) for steps in range(1, 28)]
            assert worths == sorted(worths, reverse=True)
            assert (
                worths[0]
                == distances.worth_of_escape(round_)
                > distances.worth_of_escape(round_ + 1)
            )


def test_being_caught_costs_everything_only_in_stage_two():
    assert (
        distances.worth_if_caught(1, 4, 27)
        > distances.worth_if_caught(7, 4, 27)
        > distances.worth_if_caught(8, 4, 27)
        == 0
    )


@pytest.mark.parametrize(
    ("floor", "square", "steps"),
    [
        ({}, "a1", 1),
        ({}, "p11", 26),
        ({"pools": ["c1", "d1", "e1", "f1"]}, "g1", 3),
        ({"stones": {"c1": "stone"}}, "d1", 4),
        ({"stones": {"c1": "stone", "b1": "stone"}}, "d1", 6),
    ],
)
def test_steps_to_go_count_slides_pushes_and_detours(floor, square, steps):
    position = scene("0:4:h6 1:4:b2", monster="a2 S", **floor).position
    assert steps_to_go(position)[board.parse_square(square)] == steps


@pytest.mark.parametrize("level", LEVELS)
def test_tokens_make_for_the_exit_even_when_it_is_sealed(level):
    kinds = box.FLOOR_TILES[:9]
    wall = dict(zip(["b1", "c1", "d1", "a2", "a3", "a4", "b2", "c2", "b3"], kinds, strict=True))
    state = scene("0:5:k8 1:3:outside:moved", monster="a1 N", stones=wall, tiles=["5"])
    (end,) = squares_of(played(state, level), 0)
    assert sum(board.column_and_row(board.parse_square(end))) < 17


@pytest.mark.parametrize("seed", range(5))
def test_floor_tiles_are_spread_out_and_leave_the_way_open(seed):
    laid = 0
    state, rng = fearsome.new_game(experienced=True), Random(seed)
    while state.position.round == 0:
        move = fearsome.bot_move(state, LEVELS[seed % 3], rng)
        covered = placing.footprint(move)
        assert not board.spread(covered) & laid
        assert all(board.spread(1 << square).bit_count() == 4 for square in squares_in(covered))
        laid |= covered
        state = fearsome.move(state, move)
    assert laid.bit_count() == 23
