"""Judges any position, for hints and reviews: each seat's chance of winning, and the best move."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from math import sqrt
from random import Random
from statistics import fmean, pvariance
from typing import NamedTuple

from boardgames.core.fearsome import forecasts, rounds
from boardgames.core.fearsome.bot.evaluation import CERTAIN
from boardgames.core.fearsome.bot.levels import bot_move
from boardgames.core.fearsome.bot.playouts import Playout
from boardgames.core.fearsome.bot.sketches import Round
from boardgames.core.fearsome.bot.weights import weights_for
from boardgames.core.fearsome.model import MONSTER, MonsterMove, Move, Position, Token
from boardgames.core.fearsome.rules import State, advance


class Care(NamedTuple):
    """How much effort to spend on judging a position.

    Its round is played out `playouts` times. From round `deeper_from` on, so is the round after it.
    """

    playouts: int
    deeper_from: int = 99


# A chart is judged roughly, and anything that is put into words carefully. Late in a game one catch
# can settle it, and only playing the next round out shows who will be caught.
ROUGHLY, CAREFULLY = Care(3), Care(12, deeper_from=8)


class Prospects(NamedTuple):
    """What playing a round out showed. The tuples have an entry for each seat.

    `errors` are the standard errors of the `chances`. `risks` is the chance that each token, on the
    square where a playout left it, is caught in this round. `dangers` is the chance that a seat has
    any token caught. `endings` is where each playout left the pieces.
    """

    chances: tuple[float, ...]
    errors: tuple[float, ...]
    risks: dict[Token, float]
    dangers: tuple[float, ...]
    endings: tuple[Position, ...]

    def losses(self, seat: int) -> float:
        """How many of its tokens a seat can expect to have caught in this round."""
        return sum(risk for token, risk in self.risks.items() if token.seat == seat)


@lru_cache(maxsize=512)
def prospects(position: Position, care: Care) -> Prospects:
    """Plays the round out to judge a position. The answer is the same on every machine."""
    seats = range(position.setting.players)
    if position.turn is None or position.round == 0:
        result, zeros = rounds.result(position), (0.0,) * len(seats)
        shares = (float(seat == result.winner) if result else 1 / len(seats) for seat in seats)
        return Prospects(tuple(shares), zeros, {}, zeros, ())
    round_, rng, samples, endings = _round(position), Random(0), [], []
    for index in range(care.playouts):
        chances, sketch = Playout(round_, rng).line(round_.start, {})
        endings.append(ending := round_.position_after(sketch))
        if position.round >= care.deeper_from and ending.turn == MONSTER:
            surprise = _surprise(round_, _after_a_tile(ending, index, care), rng)
            chances = [sum(pair) for pair in zip(chances, surprise, strict=True)]
        samples.append(chances)
    by_seat = [[sample[seat] / CERTAIN for sample in samples] for seat in seats]
    means = [max(0.0, fmean(each)) for each in by_seat]
    errors = tuple(sqrt(pvariance(each) / len(each)) for each in by_seat)
    shares = (each / max(1, sum(means)) for each in means)
    return Prospects(tuple(shares), errors, *risks_in(endings), tuple(endings))


def dangers_next_round(position: Position) -> list[float]:
    """For each seat, the chance that it has a token caught in the round after this one."""
    dangers = [
        prospects(_after_a_tile(ending, index, CAREFULLY), Care(1)).dangers
        for index, ending in enumerate(prospects(position, CAREFULLY).endings)
        if ending.turn == MONSTER
    ]
    seats = range(position.setting.players)
    return [sum(each[seat] for each in dangers) / CAREFULLY.playouts for seat in seats]


def _after_a_tile(ending: Position, playout: int, care: Care) -> Position:
    """The position once the monster has moved. The tiles are shared out among the playouts."""
    tiles = rounds.drawable_tiles(ending)
    return advance(ending, MonsterMove(tiles[playout * len(tiles) // care.playouts]))


@lru_cache(maxsize=8)
def _round(position: Position) -> Round:
    return Round(position, weights_for(position.setting.players))


def _surprise(round_: Round, following: Position, rng: Random) -> list[int]:
    """How much better or worse each seat does in a playout of the next round than was estimated.

    The estimate is averaged over every tile, and a playout follows only one. Correcting the average
    by this difference is less noisy than using the playout's own chances.
    """
    if following.turn is None:
        return [0] * following.setting.players
    next_round = _round(following)
    played, _ = Playout(next_round, rng).line(next_round.start, {})
    return [new - old for new, old in zip(played, round_.chances_in(following), strict=True)]


def risks_in(endings: Sequence[Position]) -> tuple[dict[Token, float], tuple[float, ...]]:
    """The `risks` and the `dangers` of `Prospects`, over these ends of a round."""
    risks: dict[Token, float] = {}
    dangers = [0.0] * endings[0].setting.players
    for ending, times in Counter(endings).items():
        outlooks = _victims(ending)
        for caught in outlooks:
            share = times / len(outlooks) / len(endings)
            risks |= {token: risks.get(token, 0) + share for token in caught}
            for seat in {token.seat for token in caught}:
                dangers[seat] += share
    return risks, tuple(dangers)


def _victims(position: Position) -> list[list[Token]]:
    return [] if position.turn is None else [caught for _, caught in forecasts.victims(position)]


def catches(position: Position) -> Counter[Token]:
    """How many tiles would catch each token if the monster moved now, as the forecast shows."""
    return Counter(token for caught in _victims(position) for token in caught)


@lru_cache(maxsize=64)
def advised_move(position: Position) -> Move:
    """The expert's move, which a hint suggests and a review compares with the one played.

    Only the position decides it, so a review can tell that a hint was followed. Raises ValueError
    unless it is a seat's turn.
    """
    return bot_move(State(position), "expert", Random(0))
