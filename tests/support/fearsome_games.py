"""Seeded games between Fearsome's computer players."""

from itertools import pairwise
from random import Random
from statistics import fmean

from boardgames.core import fearsome
from boardgames.core.fearsome.bot.evaluation import CERTAIN, Evaluation, teams_of
from boardgames.core.fearsome.bot.hunts import pose_of
from boardgames.core.fearsome.bot.weights import weights_for


def play(levels, seed, start=None, **options):
    """Every state of a game, and its moves. A level may be a function of a state and an rng."""
    states, moves = [start or fearsome.new_game(len(levels), **options)], []
    pile, rngs = Random(f"{seed} pile"), [Random(f"{seed} {seat}") for seat in range(len(levels))]
    while (seat := (state := states[-1]).turn) is not None:
        if seat == "monster":
            move = pile.choice(fearsome.drawable(state))
        elif state.position.round == 0:
            move = fearsome.bot_move(state, "normal", rngs[seat])
        elif callable(levels[seat]):
            move = levels[seat](state, rngs[seat])
        else:
            move = fearsome.bot_move(state, levels[seat], rngs[seat])
        moves.append(move)
        states.append(fearsome.move(state, move))
    return states, moves


def wins(state, seat, games, seed=0, level="normal"):
    """The share of so many games from here, with one level in every seat, that a seat wins."""
    levels = [level] * state.position.setting.players
    ends = (play(levels, f"{seed} {game}", state)[0][-1] for game in range(games))
    return sum(end.result.winner == seat for end in ends) / games


def earned(state, seat, seed):
    """A seat's result in one game from here, with `normal` in every seat, less its luck.

    A win is 1 and a loss 0. The luck of the draws averages nought however badly it is estimated, so
    the mean of many such results is the share of games won. It just takes fewer games to find.
    """
    states, _ = play(["normal"] * state.position.setting.players, seed, state)
    draws = ((before, after) for before, after in pairwise(states) if before.turn == "monster")
    return (states[-1].result.winner == seat) - sum(_luck(*draw, seat) for draw in draws)


def _luck(before, after, seat):
    evaluation = Evaluation(before.position, weights_for(before.position.setting.players))

    def chance(state):
        drawn = state.position
        return evaluation.chances(teams_of(drawn), drawn.escapes, pose_of(drawn))[seat] / CERTAIN

    outcomes = (fearsome.move(before, tile) for tile in fearsome.drawable(before))
    return chance(after) - fmean(map(chance, outcomes))
