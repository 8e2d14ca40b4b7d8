"""Finds the things on the board that make one position better for a seat than another."""

from collections.abc import Iterator, Sequence
from statistics import fmean, median_low
from typing import NamedTuple

from boardgames.analysis.fearsome.chances import CAREFULLY, ROUGHLY, catches, prospects, risks_in
from boardgames.core.fearsome import forecasts, previews, rounds, stones
from boardgames.core.fearsome.board import WALL, column_and_row
from boardgames.core.fearsome.bot.distances import steps_to_go
from boardgames.core.fearsome.model import MonsterMove, Move, Position, Token
from boardgames.core.fearsome.rules import advance

# Two positions must differ by this many expected catches before the catches count as the reason.
_TELLING = 0.15


class Catch(NamedTuple):
    """A token that was caught by the tile of move number `draw`.

    `lure` is the number of the move since which that tile was going to catch it. The catch
    `is_luck` if no more than half of the tiles would have made it.
    """

    token: Token
    draw: int
    lure: int
    is_luck: bool


def all_catches(positions: Sequence[Position], moves: Sequence[Move]) -> Iterator[Catch]:
    for draw, move in enumerate(moves, 1):
        if not isinstance(move, MonsterMove):
            continue
        before = positions[draw - 1]
        for token in dict(forecasts.victims(before))[move.tile]:
            lure = draw - 1
            while lure and _is_doomed(token, positions[lure - 1], before.round, move.tile):
                lure -= 1
            is_luck = 2 * catches(before)[token] <= len(rounds.drawable_tiles(before))
            yield Catch(token, draw, lure, is_luck)


def _is_doomed(token: Token, position: Position, round_: int, tile: str) -> bool:
    return position.round == round_ and token in dict(forecasts.victims(position))[tile]


class Peril(NamedTuple):
    """In one position `more` tiles catch a seat's token, and in another only `fewer`.

    With a `token`, those are the forecast's exact counts for it. Without, they are means over the
    playouts of the round, for any of the seat's tokens. The `weight` is the difference in tokens
    caught, times the chance of winning that the seat loses: a straggler's peril explains little.
    """

    weight: float
    seat: int
    token: Token | None
    more: int
    fewer: int


def gravest_peril(worse: Position, better: Position, seat: int) -> Peril | None:
    """What most makes one position `worse` for a seat: more danger to it, or less to a rival."""
    seats = range(worse.setting.players)
    perils = (_peril(worse, better, e) if e == seat else _peril(better, worse, e) for e in seats)
    return max(filter(None, perils), key=lambda peril: peril.weight, default=None)


def _peril(risky: Position, safe: Position, seat: int) -> Peril | None:
    worse, better = prospects(risky, CAREFULLY), prospects(safe, CAREFULLY)
    if (losses := worse.losses(seat) - better.losses(seat)) < _TELLING:
        return None
    weight = losses * (better.chances[seat] - worse.chances[seat])
    now, otherwise = catches(risky), catches(safe)
    # A token that has yet to move can dodge, so its count would say nothing.
    settled = (token for token in now if token.seat == seat and token.moved)
    added = {e: worse.risks.get(e, 0) - better.risks.get(_twin(e, safe), 0) for e in settled}
    token = max(added, key=added.__getitem__, default=None)
    if token and added[token] >= _TELLING and now[token] > otherwise[_twin(token, safe)]:
        return Peril(weight, seat, token, now[token], otherwise[_twin(token, safe)])
    tiles = len(rounds.drawable_tiles(risky))
    more, fewer = (round(each.dangers[seat] * tiles) for each in (worse, better))
    return Peril(weight, seat, None, more, fewer) if more > fewer else None


def _twin(token: Token, other: Position) -> Token:
    """Where a token that has moved stands in another position, if it has moved there too."""
    twins = (each for each in other.tokens if each._replace(at=token.at) == token)
    return next(twins, token)


def cover(position: Position, seat: int) -> tuple[int, Token] | None:
    """A stone's square, and a token of the seat's that would be far less safe without that stone.

    The two are in one row or column, where most of the round's playouts leave the token.
    """
    endings = prospects(position, CAREFULLY).endings
    if not endings:
        return None
    risks, found = risks_in(endings)[0], []
    for at in previews.stones_in(position):
        bare = [each._replace(stones=stones.shifted(each.stones, at, WALL)) for each in endings]
        for token, risk in risks_in(bare)[0].items():
            in_line = any(map(int.__eq__, column_and_row(at), column_and_row(token.at)))
            is_usual = 2 * sum(token in each.tokens for each in endings) > len(endings)
            if token.seat == seat and in_line and is_usual:
                found.append((risk - risks.get(token, 0), at, token))
    return max(found)[1:] if found and max(found)[0] >= 2 * _TELLING else None


def steps_left(position: Position, seat: int) -> dict[int, int]:
    """How far from the exit each of a seat's tokens usually ends the round, or 0 if it gets out.

    A token goes by the number that it will show in the next round.
    """
    faces = (e.shows if e.moved else e.other_face for e in position.tokens if e.seat == seat)
    ends = [
        {each.shows: steps_to_go(ending)[each.at] for each in ending.tokens if each.seat == seat}
        for ending in prospects(position, CAREFULLY).endings
    ]
    return {face: median_low(end.get(face, 0) for end in ends) for face in faces if ends}


def decisive_token(before: Position, tile: str, seat: int) -> Token | None:
    """The seat's own token that the tile caught, or a rival's that it spared, that mattered most.

    Each such token splits the tiles in two: those that give it the same fate, and the others. The
    decisive one is the token whose split best tells the seat's good draws from its bad ones.
    """
    victims = forecasts.victims(before)
    chances = {
        each: prospects(advance(before, MonsterMove(each)), ROUGHLY).chances for each, _ in victims
    }
    caught = dict(victims)[tile]
    fall = fmean(chances[each][seat] for each, _ in victims) - chances[tile][seat]
    splits = []
    for token in catches(before):
        same = [chances[t][seat] for t, hit in victims if (token in hit) == (token in caught)]
        other = [chances[t][seat] for t, hit in victims if (token in hit) != (token in caught)]
        if other and (token in caught) == (token.seat == seat):
            gap = fmean(other) - fmean(same)
            # Of tokens that split the tiles alike, the leader's is the one that matters.
            weight = len(same) * len(other) * gap * abs(gap), chances[tile][token.seat]
            # The token is the cause only if its fate explains half of the fall.
            splits.append((weight, token, 2 * gap >= fall > 0))
    _, decisive, is_telling = max(splits, default=((0, 0), None, False))
    return decisive if is_telling else None
