"""The slow, plain way to know what may be hidden, to check the bots' quick ways against."""

from collections import defaultdict
from functools import cache

from boardgames.core.common import squares_in
from boardgames.core.floaty import pool


def answer(layout, called, square):
    """Whether a call hits, and the floaty that it finishes or 0."""
    struck = next((floaty for floaty in layout if floaty >> square & 1), 0)
    return bool(struck), 0 if struck & ~(called | 1 << square) else struck


def layouts_that_fit(view):
    """Every layout that would have given seat 0 the answers that it got."""
    missed = sum(1 << call.square for call in view.calls[0] if not call.hit)
    found = view.found(0)
    layouts = {found}
    for length in reversed(view.to_find(0)):
        spots = [spot for spot in pool.spots(view.size, length) if not spot & missed]
        layouts = {
            tuple(sorted((*layout, spot)))
            for layout in layouts
            for spot in spots
            if not any(pool.berth(spot, view.corners_may_touch) & other for other in layout)
        }
    return [layout for layout in layouts if _answers_alike(layout, view.calls[0])]


def _answers_alike(layout, calls):
    called = 0
    for call in calls:
        if answer(layout, called, call.square) != (call.hit, call.found):
            return False
        called |= 1 << call.square
    return True


def misses_by_call(layouts, called):
    """For each call that can hit, the fewest misses in all that clear these layouts after it."""
    squares = {square for layout in layouts for square in squares_in(sum(layout) & ~called)}
    totals = {}
    for square in squares:
        by_answer = defaultdict(set)
        for layout in layouts:
            by_answer[answer(layout, called, square)].add(layout)
        totals[square] = len(by_answer.get((False, 0), ())) + sum(
            _fewest_misses(frozenset(group), called | hit << square)
            for (hit, _), group in by_answer.items()
        )
    return totals


@cache
def _fewest_misses(layouts, called):
    return min(misses_by_call(layouts, called).values()) if len(layouts) > 1 else 0
