"""Swaps the secrets of a game for others that nobody could tell from them."""

from random import Random

from boardgames.core.floaty import pool
from boardgames.core.floaty.bot.census import take_census
from boardgames.core.floaty.bot.clues import clues_from
from boardgames.core.floaty.model import State, View


def redealt(state: State, known: View, rng: Random) -> State:
    """The state with new random layouts in place of those that `known` cannot see.

    `known` is a view of this state or of a later one. The new layouts give the same answers to all
    its calls.
    """
    zero, one = (
        layout and (known.pools[owner] or _fitting_layout(known, owner, rng))
        for owner, layout in enumerate(state.position.layouts)
    )
    return State(state.position._replace(layouts=(zero, one)))


def _fitting_layout(view: View, owner: int, rng: Random) -> pool.Layout:
    """Any layout that would have given the answers so far, each as likely as the next."""
    clues = clues_from(view, view.calls[1 - owner])
    layout = list(view.found(1 - owner))
    while clues.lengths:
        by_spot = take_census(clues).by_spot
        layout += rng.choices(list(by_spot), list(by_spot.values()))
        clues = clues.after(pool.head(layout[-1]), True, layout[-1])
    return pool.in_order(layout)
