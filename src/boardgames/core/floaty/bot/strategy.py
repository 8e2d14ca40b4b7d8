"""The hard player's choice of call: the book, then a rule of thumb, then a search to the end."""

from boardgames.core.floaty import pool
from boardgames.core.floaty.bot.census import Census, highest
from boardgames.core.floaty.bot.endgame import TOO_MANY_LAYOUTS, cheapest_calls
from boardgames.core.floaty.bot.opening import book_calls

# The worth of a hit by the floaty's length, tuned on the 6x6 pool. The single leads: it is the
# hardest to find, and a miss where it might have been still shortens that hunt.
_WORTH = {1: 19, 2: 13, 3: 10}
# What a spot loses in proportion to the chance that the single lies on or beside it instead.
_CROWDING = 8


def best_calls(census: Census) -> list[int]:
    """The calls that hard likes best, to be drawn from."""
    if sure := sure_hits(census):
        return sure
    if census.layouts < TOO_MANY_LAYOUTS:
        return cheapest_calls(census.listed(), census.clues.hits)
    return book_calls(census.narrowed()) or highest(promise(census))


def sure_hits(census: Census) -> list[int]:
    return sorted(square for square, count in census.by_square().items() if count == census.layouts)


def promise(census: Census) -> dict[int, int]:
    """How good each call looks without looking ahead: its chance of a hit, weighted by worth."""
    singles = [(spot, count) for spot, count in census.by_spot.items() if spot.bit_count() == 1]
    weighted = {}
    for spot, count in census.by_spot.items():
        berth = pool.berth(spot, census.clues.corners_may_touch)
        crowd = sum([uses for single, uses in singles if single & berth])
        weighted[spot] = count * (_WORTH[spot.bit_count()] * census.layouts - _CROWDING * crowd)
    return census.spread(weighted)
