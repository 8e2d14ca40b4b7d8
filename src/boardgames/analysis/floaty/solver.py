"""Works out where the hidden floaties lie as a person would, and counts the dead ends.

It always takes the question with the fewest answers: which floaty has this cross, or where does
one of this length lie? A dead end is a guess at that which leaves no room for the rest.
"""

from collections.abc import Iterator

from boardgames.core.common import squares_in
from boardgames.core.floaty import pool
from boardgames.core.floaty.bot.clues import Clues


def attempts(clues: Clues) -> Iterator[pool.Layout | None]:
    """Each way for the hidden floaties to lie, in the order of finding them; None is a dead end."""
    spots = [spot for length in sorted(set(clues.lengths)) for spot in clues.spots(length)]
    return _attempts(spots, clues.lengths, clues.hits, clues.corners_may_touch, ())


def _attempts(
    spots: list[int], lengths: tuple[int, ...], hits: int, corners: bool, placed: pool.Layout
) -> Iterator[pool.Layout | None]:
    if not lengths:
        yield None if hits else placed
        return
    questions = [[spot for spot in spots if spot >> square & 1] for square in squares_in(hits)]
    for length in sorted(set(lengths), reverse=True):
        fitting = [spot for spot in spots if spot.bit_count() == length]
        # The first of two alike cannot lie in the last place.
        questions.append(fitting[: len(fitting) + 1 - lengths.count(length)])
    answers = min(questions, key=len)
    if not answers:
        yield None
    for index, spot in enumerate(answers):
        rest = list(lengths)
        rest.remove(spot.bit_count())
        barred, tried = pool.berth(spot, corners), answers[:index]
        left = [
            each
            for each in spots
            if not each & barred and each.bit_count() in rest and each not in tried
        ]
        yield from _attempts(left, tuple(rest), hits & ~spot, corners, (*placed, spot))
