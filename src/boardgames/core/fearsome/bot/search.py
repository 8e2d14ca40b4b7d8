"""Chooses a token's move: the one that leaves its seat the best chance of winning.

Every move is first rated at a glance, as if the monster moved straight after it. The best few are
then tried in playouts of the rest of the round, until a budget of work is spent.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain, zip_longest
from random import Random

from boardgames.core.fearsome import box
from boardgames.core.fearsome.board import ESCAPED
from boardgames.core.fearsome.bot.evaluation import CERTAIN, DOUBLING
from boardgames.core.fearsome.bot.playouts import Playout
from boardgames.core.fearsome.bot.sketches import End, Round, Sketch
from boardgames.core.fearsome.model import Position, TokenMove
from boardgames.core.fearsome.routes import Routes, all_routes

# A later move may turn the monster, so a glance counts only this percentage of what it would catch.
_DANGER = 40
# A glance charges this for each step that a token shows. A high number is best kept for the end of
# the round, when the monster's path is known and the token can dodge or lure it.
_PATIENCE = DOUBLING // 64
# Converts a glance's rating, which is in standing, into a chance like those from the playouts.
_GLANCE = CERTAIN // (8 * DOUBLING)
# A token that is out is safe from whatever the playouts overlook, so near a tie it takes the exit.
_LIKING_FOR_THE_EXIT = CERTAIN // 40
# In round 1 each move gets a random liking up to this, so that games open differently.
_WHIM = CERTAIN // 50
_MOST_PLAYOUTS = 40


@dataclass(slots=True)
class _Candidate:
    """A move that is being considered.

    `score` starts as its rating at a glance. Each playout adds a chance of winning, and `liking`.
    """

    routes: Routes
    end: End
    after: Sketch
    score: int
    liking: int = 0


def choose(
    position: Position, rng: Random, weights: Sequence[int], budget: int, shortlist: int
) -> TokenMove:
    """The best move found with so much `Round.work`. With none, it is the best at a glance.

    It begins with a `shortlist` of so many moves. The worst drop out as the budget is spent, so
    that most of it goes to the contenders.
    """
    round_ = Round(position, weights)
    seat, moves_left = round_.start.turns[0], len(round_.start.turns)
    length, playouts = shortlist, _MOST_PLAYOUTS
    if moves_left <= 2:
        # Little is left to guess, so more moves are tried, with fewer playouts for each.
        length, playouts = 2 * length, moves_left
    candidates = _ranked(round_, rng)[:length]
    for each in candidates:
        if each.end.at == ESCAPED:
            each.liking = _LIKING_FOR_THE_EXIT
        elif position.round == 1:
            each.liking = rng.randrange(_WHIM)
    halvings, round_.work = max(len(candidates).bit_length() - 1, 1), 0
    for _ in range(playouts if budget else 0):
        playout = Playout(round_, rng)
        for each in candidates:
            each.score += playout.line(each.after, {})[0][seat] + each.liking
        candidates.sort(key=lambda each: -each.score)
        if round_.work >= budget or len(candidates) == 1:
            break
        del candidates[max(2, length * 3 // 4 >> halvings * round_.work // budget) :]
    best = candidates[0] if budget else max(candidates, key=lambda each: each.score + each.liking)
    return best.routes.move_to(best.end.at, best.end.stones)


def _ranked(round_: Round, rng: Random) -> list[_Candidate]:
    """Each token's best move, then each one's second best, and so on.

    The tokens take turns in the list because a glance is a poor guide to which should go first.
    """
    every = all_routes(round_.position)
    if round_.position.round == 1:
        every = sorted(every, key=lambda routes: routes.token.shows)[-box.MOVES_IN_ROUND_ONE :]
    by_token = [_moves_of(round_, routes, rng) for routes in every]
    by_token.sort(key=lambda candidates: -candidates[0].score)
    return [each for each in chain(*zip_longest(*by_token)) if each]


def _moves_of(round_: Round, routes: Routes, rng: Random) -> list[_Candidate]:
    """One token's moves, the best at a glance first, and equals in a random order."""
    start, token = round_.start, round_.position.tokens.index(routes.token)
    ends = [round_.end(token, *outcome) for outcome in routes.outcomes()]
    rng.shuffle(ends)
    rated = round_.rated(start, ends, _DANGER if len(start.turns) > 1 else 100)
    candidates, squares = [], set()
    for score, _, end in sorted(rated, key=lambda each: -each[0]):
        # Before the round's last two moves, each square is tried with only its best push of stones.
        if end.at not in squares or len(start.turns) <= 2:
            squares.add(end.at)
            glance = _GLANCE * (score - _PATIENCE * routes.token.shows)
            candidates.append(_Candidate(routes, end, round_.after(start, end), glance))
    return candidates
