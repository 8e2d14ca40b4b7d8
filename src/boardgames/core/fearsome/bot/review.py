"""Why each token was caught, and what each move achieved, as counts of monster tiles.

A token's *risk* is how many of the tiles that can be drawn would catch it if the monster moved at
once: what the forecast showed at the time. A token keeps its square from its move until the
monster's, so within a round the square names it.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple

from boardgames.core.fearsome import box, events, forecasts, rounds
from boardgames.core.fearsome.board import ESCAPED, OUTSIDE
from boardgames.core.fearsome.bot import worth
from boardgames.core.fearsome.bot.distances import steps_to_go
from boardgames.core.fearsome.model import Position, Token, TokenMove
from boardgames.core.fearsome.routes import Routes, all_routes
from boardgames.core.fearsome.rules import State

# A catch is bad luck if at most one tile in so many would have made it.
_UNLUCKY = 3


class Played(NamedTuple):
    """A token's move, which is the game's move `number`, counting from 1."""

    number: int
    before: Position
    token: Token
    at: int
    after: Position
    risks: Counter[int]


class Safer(NamedTuple):
    """Another move of the same token, where it ends, and the endangered token's risk then."""

    move: TokenMove
    at: int
    risk: int


class Cause(Enum):
    LUCK = auto()
    RIVAL = auto()
    OWN_MOVE = auto()
    NOTHING_SAFER = auto()
    OTHERS_AT_STAKE = auto()


class Catch(NamedTuple):
    """`culprit` raised the victim's risk most, from `risk_before`. `own` moved the victim.

    `risk` is that when the tile was drawn, and `loss` what the catch cost, as `worth` counts it.
    """

    victim: Token
    cause: Cause
    own: Played
    culprit: Played
    risk_before: int
    risk: int
    safer: Safer | None
    loss: int


class Feat(NamedTuple):
    """A move that came to no harm. `lured` is a rival's token that it got caught, if any.

    `dodged` is the risk that the token would have had by staying, where it now had none.
    """

    played: Played
    gained: int
    dodged: int
    lured: Catch | None
    merit: int


class Round(NamedTuple):
    """`missed_wins` pairs a move with one that would have won the game instead."""

    number: int
    tiles: int
    victims: list[Token]
    catches: list[Catch]
    feats: list[Feat]
    missed_wins: list[tuple[Played, TokenMove]]
    end: Position


def review_rounds(states: Sequence[State]) -> Iterator[Round]:
    """Each round of a game, from its start and the state after every move."""
    moves: list[Played] = []
    for number in range(1, len(states)):
        before, state = states[number - 1].position, states[number]
        after, deed = state.position, state.events[0].deed
        if isinstance(deed, events.Walked):
            moves.append(Played(number, before, deed.token, deed.trail[-1], after, risks(after)))
        if isinstance(deed, events.Drew):
            yield _round(moves, before, dict(forecasts.victims(before))[deed.tile], after)
            moves = []
    if moves:
        yield _round(moves, moves[-1].before, [], moves[-1].after)


def risks(position: Position) -> Counter[int]:
    """The risk of the token on each square."""
    if position.turn is None:
        return Counter()
    return Counter(token.at for _, caught in forecasts.victims(position) for token in caught)


def is_as_safe(position: Position, other: Position, seat: int) -> bool:
    return _exposure(position, seat, risks(position)) <= _exposure(other, seat, risks(other))


def progress(position: Position) -> tuple[int, ...]:
    """For each seat, how far the tokens that it needs out have come, in a hundred."""
    steps, needed = steps_to_go(position), box.escapes_needed(position.setting.players)
    course = steps[OUTSIDE]

    def of(seat: int) -> int:
        ways = [max(0, course - steps[each.at]) for each in position.tokens if each.seat == seat]
        ways += [course] * position.escapes.count(seat)
        return 100 * sum(sorted(ways)[-needed:]) // (needed * course)

    return tuple(map(of, range(position.setting.players)))


def _exposure(position: Position, seat: int, by_square: Counter[int]) -> int:
    """The risks of those of a seat's tokens that can no longer dodge, added up."""
    return sum(by_square[each.at] for each in position.tokens if each.seat == seat and each.moved)


def _round(moves: list[Played], last: Position, victims: list[Token], end: Position) -> Round:
    tiles = len(rounds.drawable_tiles(last))
    catches = [catch for victim in victims if (catch := _catch(victim, moves, tiles))]
    harmful = {each.number for catch in catches for each in _own_part(catch)}
    feats = [_feat(played, catches, tiles) for played in moves if played.number not in harmful]
    missed = [(played, move) for played in moves if (move := _win_instead_of(played))]
    return Round(last.round, tiles, victims, catches, feats, missed, end)


def _own_part(catch: Catch) -> Iterator[Played]:
    return (each for each in (catch.own, catch.culprit) if each.token.seat == catch.victim.seat)


def _catch(victim: Token, moves: list[Played], tiles: int) -> Catch | None:
    """None for a token that had moved before the record begins."""
    arrivals = [index for index, played in enumerate(moves) if played.at == victim.at]
    if not arrivals:
        return None
    since = moves[arrivals[0] :]
    history = [0, *(played.risks[victim.at] for played in since)]
    # A danger that passed again caught nobody.
    last_safe = max(index for index, risk in enumerate(history) if not risk)
    worst = max(range(last_safe, len(since)), key=lambda at: history[at + 1] - history[at])
    own, culprit, safer = since[0], since[worst], None
    if culprit.token.seat != victim.seat:
        cause = Cause.RIVAL
    else:
        cause, safer = _other_choices(culprit, victim.at)
    if _UNLUCKY * history[-1] <= tiles:
        cause = Cause.LUCK
    loss = _loss(own.after, victim)
    return Catch(victim, cause, own, culprit, history[worst], history[-1], safer, loss)


def _other_choices(played: Played, endangered: int) -> tuple[Cause, Safer | None]:
    """Of the moves that endanger the square's token less: the safest, then the most forward."""
    token, routes = played.token, _routes_of(played)
    choices = []
    for at, stones in routes.outcomes():
        after = rounds.after_token(played.before, token, at, stones)
        by_square = risks(after)
        risk = by_square[at if played.at == endangered else endangered]
        if risk < played.risks[endangered]:
            to_go = steps_to_go(played.before)[at]
            choices.append((_exposure(after, token.seat, by_square), to_go, risk, at, stones))
    if not choices:
        return Cause.NOTHING_SAFER, None
    least, _, risk, at, stones = min(choices)
    if least >= _exposure(played.after, token.seat, played.risks):
        return Cause.OTHERS_AT_STAKE, None
    return Cause.OWN_MOVE, Safer(routes.move_to(at, stones), at, risk)


def _routes_of(played: Played) -> Routes:
    return next(each for each in all_routes(played.before) if each.token == played.token)


def _loss(position: Position, token: Token) -> int:
    steps, round_ = steps_to_go(position), position.round
    alive = worth.before_moving(round_ + 1, token.shows, steps[token.at], steps[OUTSIDE])
    return alive - worth.if_caught(round_, token.shows, steps[OUTSIDE])


def _feat(played: Played, catches: list[Catch], tiles: int) -> Feat:
    before, token = played.before, played.token
    steps = steps_to_go(before)
    gained = steps[token.at] - steps_to_go(played.after)[played.at]
    stayed = rounds.after_token(before, token, token.at, before.stones)
    dodged = 0 if played.risks[played.at] else risks(stayed)[token.at]
    lures = [each for each in catches if each.cause is Cause.RIVAL and each.culprit is played]
    lured = max(lures, key=lambda each: each.loss, default=None)
    prize = worth.prize(before.round)
    # A walk out is seldom hard to see, so it counts for a fraction of what it brings.
    merit = prize * (gained + 3 * (played.at == ESCAPED)) // (2 * steps[OUTSIDE])
    merit += dodged * _loss(before, token.flipped(token.at)) // (2 * tiles)
    merit += sum(each.loss for each in lures)
    return Feat(played, gained, dodged, lured, merit)


def _win_instead_of(played: Played) -> TokenMove | None:
    before, seat = played.before, played.token.seat
    needed = box.escapes_needed(before.setting.players)
    if before.escapes.count(seat) + 1 != needed or played.after.escapes.count(seat) == needed:
        return None
    ways_out = (
        routes.move_to(at, stones)
        for routes in all_routes(before)
        for at, stones in routes.outcomes()
        if at == ESCAPED
    )
    return next(ways_out, None)
