"""The expert's choice: the move whose playouts leave it the best chance of winning."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain, zip_longest
from random import Random

from boardgames.core.fearsome import box
from boardgames.core.fearsome.board import ESCAPED
from boardgames.core.fearsome.bot.expert.evaluation import CERTAIN, DOUBLING
from boardgames.core.fearsome.bot.expert.playouts import Playout
from boardgames.core.fearsome.bot.expert.sketches import End, Round, Sketch
from boardgames.core.fearsome.model import Position, TokenMove
from boardgames.core.fearsome.routes import Routes, all_routes

# Later moves may turn the monster, so at a glance only this percentage of its catches counts.
_DANGER = 40
# Moving a token costs this much for each step that it shows: high numbers are best kept for last.
_PATIENCE = DOUBLING // 64
# What a unit of standing at a glance is worth beside the chances from the playouts.
_GLANCE = CERTAIN // (8 * DOUBLING)
# A token that is out is safe from whatever the playouts overlook, so near a tie it takes the exit.
_LIKING_FOR_THE_EXIT = CERTAIN // 40
# So that games open differently, a liking adds up to this to a chance in round 1.
_WHIM = CERTAIN // 50
_SHORTLIST, _MOST_PLAYOUTS = 18, 40
# No playout is begun once this is spent, in the units of `Round.work`.
BUDGET = 40_000


@dataclass(slots=True)
class _Option:
    """`score` is the one at a glance, plus the chances from the playouts so far."""

    routes: Routes
    end: End
    after: Sketch
    score: int
    liking: int = 0


def choose(
    position: Position, rng: Random, weights: Sequence[int], budget: int = BUDGET
) -> TokenMove:
    """The worst moves drop out as the budget is spent, so most of it goes to the contenders."""
    round_ = Round(position, weights)
    seat, moves_left = round_.start.turns[0], len(round_.start.turns)
    # The last two moves leave little to guess, so more of them get fewer playouts.
    length, playouts = _SHORTLIST, _MOST_PLAYOUTS
    if moves_left <= 2:
        length, playouts = 2 * length, moves_left
    options = _shortlist(round_, rng)[:length]
    for option in options:
        if option.end.at == ESCAPED:
            option.liking = _LIKING_FOR_THE_EXIT
        elif position.round == 1:
            option.liking = rng.randrange(_WHIM)
    halvings, round_.work = max(len(options).bit_length() - 1, 1), 0
    for _ in range(playouts):
        playout = Playout(round_, rng)
        for option in options:
            option.score += playout.line(option.after, {})[0][seat] + option.liking
        options.sort(key=lambda option: -option.score)
        if round_.work >= budget or len(options) == 1:
            break
        del options[max(2, length * 3 // 4 >> halvings * round_.work // budget) :]
    best = options[0]
    return best.routes.move_to(best.end.at, best.end.stones)


def _shortlist(round_: Round, rng: Random) -> list[_Option]:
    """The best moves of each token in turn: a glance cannot tell which token should go first."""
    every = all_routes(round_.position)
    if round_.position.round == 1:
        every = sorted(every, key=lambda routes: routes.token.shows)[-box.MOVES_IN_ROUND_ONE :]
    by_token = [_options(round_, routes, rng) for routes in every]
    by_token.sort(key=lambda options: -options[0].score)
    return [each for each in chain(*zip_longest(*by_token)) if each]


def _options(round_: Round, routes: Routes, rng: Random) -> list[_Option]:
    """One token's moves, the best at a glance first, and equals in a random order."""
    start, token = round_.start, round_.position.tokens.index(routes.token)
    ends = [round_.end(token, *outcome) for outcome in routes.outcomes()]
    rng.shuffle(ends)
    rated = round_.rated(start, ends, _DANGER if len(start.turns) > 1 else 100)
    options, squares = [], set()
    for score, _, end in sorted(rated, key=lambda each: -each[0]):
        # Until the round's end is in sight, one way of pushing the stones will do for a square.
        if end.at not in squares or len(start.turns) <= 2:
            squares.add(end.at)
            glance = _GLANCE * (score - _PATIENCE * routes.token.shows)
            options.append(_Option(routes, end, round_.after(start, end), glance))
    return options
