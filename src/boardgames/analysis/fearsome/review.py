"""Finds where a game was won and lost, from each seat's chance of winning.

Every position first gets a rough chance. The largest swings in it are only suspects. Each is played
out again with more care, and is kept only if it is clearly larger than the playouts' own noise.
"""

from collections import Counter
from collections.abc import Generator, Iterator, Sequence
from math import hypot
from typing import NamedTuple

from boardgames.analysis.fearsome.causes import Catch
from boardgames.analysis.fearsome.chances import CAREFULLY, ROUGHLY, advised_move, prospects
from boardgames.core.fearsome.board import ESCAPED
from boardgames.core.fearsome.model import MONSTER, Position, TokenMove
from boardgames.core.fearsome.routes import all_routes
from boardgames.core.fearsome.rules import advance

# For each seat, how many of its largest drops and gains get a closer look.
_DROPS, _GAINS = 6, 2
# How many of the whole table's moves and draws get a closer look, as moments of the story.
_MOMENTS = 10
# A move that got n tokens caught weighs n * n times this more, and twice that in the second stage.
_DRAMA = 0.012
# The smallest rough swing that gets a closer look.
_SUSPECT = 0.03
# The smallest gain that a review praises.
_GAIN = 0.06
# A mistake must lose this much beyond doubt, and `_LARGE_LOSS` by the best estimate. When advice
# that promised less was played out, it did no better than the move that it blamed.
_LOSS, _LARGE_LOSS = 0.12, 0.2
# A player can easily see that a token could have got out, so a smaller loss is worth mentioning.
_LOSS_AT_THE_EXIT = 0.04


class Swing(NamedTuple):
    """A move that changed a seat's chance from `before` to `after`. `number` counts from 1.

    If there was a `better` move, `before` is the chance that the better move would have left.
    """

    seat: int
    number: int
    before: float
    after: float
    better: TokenMove | None = None

    @property
    def gain(self) -> float:
        return self.after - self.before


class BigMoment(NamedTuple):
    """A move or a draw that mattered to the whole table."""

    weight: float
    number: int


class Judgement(NamedTuple):
    """All that a review found. `chances[n][seat]` is a seat's chance after n moves."""

    chances: list[tuple[float, ...]]
    mistakes: list[Swing]
    gains: list[Swing]
    moments: list[BigMoment]


def judge(
    positions: Sequence[Position],
    people: Sequence[tuple[int, Sequence[int]]],
    caught: Sequence[Catch],
) -> Generator[float, None, Judgement]:
    """Reviews a game, given the first position and the one after each move.

    Each person is a seat, and the numbers of the moves that were made while they had it.
    It yields the share of the work that is done as it goes, and then returns the judgement.
    """
    judgement = Judgement([], [], [], [])
    chances, doomed = judgement.chances, Counter(catch.lure for catch in caught)

    def moment(number: int) -> BigMoment:
        drama = _DRAMA * doomed[number] ** 2 * positions[number - 1].stage
        return BigMoment(_lasting_swing(positions, chances, number) + drama, number)

    def look_closely(number: int) -> None:
        """The chart must show the figures that the words give."""
        for step in number - 1, number:
            chances[step] = prospects(positions[step], CAREFULLY).chances

    for done, position in enumerate(positions):
        chances.append(prospects(position, ROUGHLY).chances)
        yield done / len(positions) / 2
    suspects = [each for person in people for each in _suspects(positions, judgement, *person)]
    played = {number for number, before in enumerate(positions[:-1], 1) if before.round}
    work, looked_at = len(suspects) + min(len(played), _MOMENTS), set[int]()
    for done, (is_drop, seat, number) in enumerate(suspects, 1):
        if is_drop:
            swing = _mistake(positions, seat, number)
        else:
            swing = _sure_swing(seat, number, positions[number - 1], positions[number], _GAIN)
        if swing:
            (judgement.mistakes if is_drop else judgement.gains).append(swing)
            look_closely(number)
        yield (1 + done / work) / 2
    for done in range(len(suspects) + 1, work + 1):
        # A closer look may move a swing on to the next move, so each is chosen afresh.
        if moment(number := max(played - looked_at, key=moment)).weight >= _SUSPECT:
            looked_at.add(number)
            look_closely(number)
        yield (1 + done / work) / 2
    return judgement._replace(moments=sorted(map(moment, looked_at), reverse=True))


def _lasting_swing(
    positions: Sequence[Position], chances: Sequence[tuple[float, ...]], number: int
) -> float:
    """The most that a move changed any seat's chance, less what a move next to it took back.

    A token's swing that the next one undoes decided nothing, and is often just the playouts' noise.
    """
    is_token = positions[number - 1].turn != MONSTER
    earlier = is_token and number > 1 and positions[number - 2].turn != MONSTER
    later = is_token and positions[number].turn != MONSTER
    olds, news = chances[number - 1 - earlier : number], chances[number : number + 1 + later]
    seats = range(len(olds[0]))
    gains = ([new[seat] - old[seat] for old in olds for new in news] for seat in seats)
    return max(max(0, min(each), -max(each)) for each in gains)


def is_about_as_good(before: Position, mistake: Swing, move: TokenMove) -> bool:
    """Whether a move wins back two thirds of what a mistake lost."""
    chance = prospects(advance(before, move), CAREFULLY).chances[mistake.seat]
    return chance >= mistake.before + mistake.gain / 3


def _suspects(
    positions: Sequence[Position], judgement: Judgement, seat: int, moves: Sequence[int]
) -> Iterator[tuple[bool, int, int]]:
    """Each move worth a closer look: whether it may be a mistake, its seat and its number."""
    chances, own = judgement.chances, (n for n in moves if n and positions[n - 1].turn == seat)
    gains = {n: chances[n][seat] - chances[n - 1][seat] for n in own if positions[n - 1].round}
    ranked = sorted(gains, key=gains.__getitem__)
    for number, gain in gains.items():
        # Passing up the exit is always suspect. It shows no drop if the playouts passed it up too.
        is_drop = gain <= -_SUSPECT and number in ranked[:_DROPS]
        if is_drop or _exits_refused(positions[number - 1], positions[number]):
            yield True, seat, number
        if gain >= _SUSPECT and number in ranked[::-1][:_GAINS]:
            yield False, seat, number


def _mistake(positions: Sequence[Position], seat: int, number: int) -> Swing | None:
    """Compares a move with the expert's, and with any way out that it passed up."""
    before, after = positions[number - 1 : number + 1]
    advised, exits = advised_move(before), _exits_refused(before, after)
    assert isinstance(advised, TokenMove)
    if advance(before, advised) == after:
        return None
    # The expert sees only to the end of the round, so late in a game it can undervalue the exit.
    better = max(
        [advised, *exits[:1]],
        key=lambda move: prospects(advance(before, move), CAREFULLY).chances[seat],
    )
    least = _LOSS_AT_THE_EXIT if exits else _LOSS
    swing = _sure_swing(seat, number, advance(before, better), after, -least)
    if swing and (exits or -swing.gain >= _LARGE_LOSS):
        return swing._replace(better=better)
    return None


def _exits_refused(before: Position, after: Position) -> list[TokenMove]:
    """The ways in which the token that moved could have got out, if it did not."""
    return [
        routes.move_to(at, stones)
        for routes in all_routes(before)
        if routes.token not in after.tokens and after.escapes == before.escapes
        for at, stones in routes.outcomes()
        if at == ESCAPED
    ]


def _sure_swing(seat: int, number: int, old: Position, new: Position, least: float) -> Swing | None:
    """The swing from `old` to `new`, if it exceeds `least` by a standard error.

    A negative `least` asks for a fall.
    """
    before, after = prospects(old, CAREFULLY), prospects(new, CAREFULLY)
    swing = Swing(seat, number, before.chances[seat], after.chances[seat])
    doubt = hypot(before.errors[seat], after.errors[seat])
    return swing if swing.gain * least > 0 and abs(swing.gain) - doubt >= abs(least) else None
