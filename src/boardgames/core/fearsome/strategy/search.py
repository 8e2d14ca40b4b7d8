"""Choosing a token's move."""

from random import Random

from boardgames.core.fearsome import forecasts, rounds
from boardgames.core.fearsome.board import ESCAPED, OUTSIDE
from boardgames.core.fearsome.model import Position, TokenMove
from boardgames.core.fearsome.routes import all_routes
from boardgames.core.fearsome.strategy import worth
from boardgames.core.fearsome.strategy.distances import steps_to_go


def best_move(position: Position, rng: Random) -> TokenMove:
    steps, round_, seat = steps_to_go(position), position.round, position.turn
    start = steps[OUTSIDE]
    scored = []
    for routes in all_routes(position):
        for at, stones in routes.outcomes():
            after = rounds.after_token(position, routes.token, at, stones)
            worths = {
                each: worth.before_moving(round_ + each.moved, each.shows, steps[each.at], start)
                for each in after.tokens
            }
            outlook = forecasts.victims(after)
            score = sum(worths[each] for each in after.tokens if each.seat == seat)
            score = (score + (at == ESCAPED) * 2 * worth.prize(round_)) * len(outlook)
            for _, caught in outlook:
                for each in caught:
                    loss = worths[each] - worth.if_caught(round_, each.shows, start)
                    score += -loss if each.seat == seat else loss // 2
            scored.append((score, routes, at, stones))
    rng.shuffle(scored)
    _, routes, at, stones = max(scored, key=lambda entry: entry[0])
    return routes.move_to(at, stones)
