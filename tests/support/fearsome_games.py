"""Seeded games between Fearsome's computer players."""

from random import Random

from boardgames.core import fearsome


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
