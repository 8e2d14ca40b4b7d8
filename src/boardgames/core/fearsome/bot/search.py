"""Choosing a token's move: by a glance at the monster, or by playing out the rest of the round."""

from dataclasses import dataclass
from itertools import chain, zip_longest
from random import Random

from boardgames.core.fearsome import rounds
from boardgames.core.fearsome.bot.judge import Judge
from boardgames.core.fearsome.bot.playouts import WIDTH, Playout, moves_left
from boardgames.core.fearsome.model import Position, TokenMove
from boardgames.core.fearsome.routes import Routes, all_routes

# Moving a token costs this much for each step that it shows: a high number kept for the end of
# the round can dodge or lure when the monster's path is known.
_PATIENCE = 150
# No playout is begun once this many positions have been scored.
BUDGET = 3_500
_MOST_PLAYOUTS = 10
_LONGEST_SHORTLIST = 24


@dataclass(slots=True)
class _Option:
    """`score` is the one at a glance, plus those of the playouts so far."""

    routes: Routes
    end: tuple[int, int]
    after: Position
    score: int

    def move(self) -> TokenMove:
        return self.routes.move_to(*self.end)


def glance(position: Position, rng: Random) -> TokenMove:
    """The move that would be best if the monster moved straight after it."""
    return _options(position, Judge(position), rng)[0].move()


def look_ahead(position: Position, rng: Random) -> TokenMove:
    """The move that turns out best when the round is played to its end in several ways.

    After each playout the worst third of the moves drop out, so most work goes to the contenders.
    """
    judge = Judge(position)
    options = _options(position, judge, rng)
    if not isinstance(options[0].after.turn, int):
        return options[0].move()
    seat = options[0].routes.token.seat
    # As the list shrinks, all the playouts together cost about three times the first.
    affordable = BUDGET // (3 * WIDTH * moves_left(position))
    options = _shortlist(options, min(affordable, _LONGEST_SHORTLIST))
    for _ in range(_MOST_PLAYOUTS):
        if judge.work >= BUDGET:
            break
        playout = Playout(judge, seat, rng)
        for option in options:
            option.score += 2 * playout.score(option.after)
        options.sort(key=lambda option: -option.score)
        del options[max(2, len(options) * 2 // 3) :]
    return options[0].move()


def _options(position: Position, judge: Judge, rng: Random) -> list[_Option]:
    """Every move, the best at a glance first, and equals in a random order."""
    options = []
    for routes in all_routes(position):
        token = routes.token
        for end in routes.outcomes():
            after = rounds.after_token(position, token, *end)
            score = judge.score(after, token.seat) - _PATIENCE * token.shows
            options.append(_Option(routes, end, after, score))
    rng.shuffle(options)
    return sorted(options, key=lambda option: -option.score)


def _shortlist(options: list[_Option], length: int) -> list[_Option]:
    """The best moves of each token in turn: a glance cannot tell which token should go first."""
    by_token: dict[int, list[_Option]] = {}
    for option in options:
        by_token.setdefault(option.routes.token.shows, []).append(option)
    return [each for each in chain(*zip_longest(*by_token.values())) if each][:length]
