"""Two plain players to measure the computer players against. They share only the rules with them.

Ground is counted in squares, across plus down, from the entrance to one step beyond the exit.
"""

from boardgames.core.fearsome import board, forecasts, rounds
from boardgames.core.fearsome.routes import all_routes

COURSE = sum(board.column_and_row(board.ENTRANCE)) + 2
# What careful adds to the ground, in squares: for getting out, and for being caught in each stage.
OUT_BONUS = 20
SETBACK = {1: 5, 2: 20}


def ground(place):
    """How far a token has come."""
    if place == board.OUTSIDE:
        return 0
    if place == board.ESCAPED:
        return COURSE
    return COURSE - 1 - sum(board.column_and_row(place))


def racer(state, rng):
    """Takes the first move that gains most ground, and ignores the monster."""
    routes, end = best_ends(state.position, gain)[0]
    return routes.move_to(*end)


def weaver(state, rng):
    """A racer that picks among equal moves at random, so its tokens do not queue to be eaten."""
    routes, end = rng.choice(best_ends(state.position, gain))
    return routes.move_to(*end)


def careful(state, rng):
    """Weighs ground gained against the exact expected loss if the monster moved at once."""

    def score(token, at, stones):
        after = rounds.after_token(state.position, token, at, stones)
        bonus = OUT_BONUS if at == board.ESCAPED else 0
        return gain(token, at, stones) + bonus - expected_loss(after, token.seat)

    routes, end = rng.choice(best_ends(state.position, score))
    return routes.move_to(*end)


def gain(token, at, stones):
    return ground(at) - ground(token.at)


def expected_loss(position, seat):
    """The seat's own, less half its rivals'."""
    if position.turn is None:
        return 0
    outlooks = forecasts.victims(position)
    losses = (
        (ground(token.at) + SETBACK[position.stage]) * (1 if token.seat == seat else -0.5)
        for _, caught in outlooks
        for token in caught
    )
    return sum(losses) / len(outlooks)


def best_ends(position, score):
    """The outcomes with the highest score, each with the routes that lead to it."""
    scored = [
        (score(routes.token, *end), routes, end)
        for routes in all_routes(position)
        for end in routes.outcomes()
    ]
    highest = max(points for points, _, _ in scored)
    return [(routes, end) for points, routes, end in scored if points == highest]
