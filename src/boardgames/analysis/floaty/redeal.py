"""Swaps the secrets of a game for others that nobody could tell from them."""

from random import Random

from boardgames.core.floaty import pool
from boardgames.core.floaty.bot.census import take_census
from boardgames.core.floaty.bot.clues import no_clues
from boardgames.core.floaty.model import State
from boardgames.core.floaty.views import View


def redealt(state: State, known: View, rng: Random) -> State:
    """The state with no more of its layouts than a view, of it or of a later one, knows."""
    zero, one = (
        layout and (known.pools[owner] or _fitting_layout(known, owner, rng))
        for owner, layout in enumerate(state.position.layouts)
    )
    return State(state.position._replace(layouts=(zero, one)))


def _fitting_layout(view: View, owner: int, rng: Random) -> pool.Layout:
    """Any layout that would have given the answers so far, each as likely as the next."""
    clues = no_clues(view.size, view.corners_may_touch)
    for call in view.calls[1 - owner]:
        clues = clues.after(call.square, call.hit, call.found)
    layout = list(view.found(1 - owner))
    while clues.lengths:
        by_spot = take_census(clues).by_spot
        layout += rng.choices(list(by_spot), list(by_spot.values()))
        clues = clues.after(pool.head(layout[-1]), True, layout[-1])
    return pool.in_order(layout)
