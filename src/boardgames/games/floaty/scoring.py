"""The stickers that a finished game earns."""

from collections.abc import Iterator, Sequence

from boardgames.core.floaty import State
from boardgames.core.floaty.floaties import unpack
from boardgames.core.floaty.pool import LENGTHS, SIZES
from boardgames.games.protocol import Sticker, Stickers
from boardgames.words import gettext

_PLAYED = Sticker("duck", gettext("Play Floaty Fight! to the end."))
_THREE_HITS = Sticker("flamingo", gettext("Hit three times in a row."))
_LONG_ONE_FIRST = Sticker("crocodile", gettext("Find a longest floaty first."))
_BIGGER_POOL = Sticker("ball", gettext("Finish a game in a bigger pool."))
_WON = Sticker("ring", gettext("Win at Floaty Fight!"))
_LEARNT = Sticker("lolly", gettext("Finish the Floaty lessons."))


def _earned(states: Sequence[State]) -> Iterator[tuple[Sticker, int, int]]:
    end, last_move = states[-1], len(states) - 1
    for seat in (0, 1):
        calls = end.position.calls(seat)
        # A game that began from a position may hold calls that nobody at this table made.
        moves = [
            move
            for move, before in enumerate(states[:-1], 1)
            if before.turn == seat and not before.position.hiding
        ]
        made = zip(moves, calls[len(calls) - len(moves) :], strict=True)
        first_find, hits_in_a_row = next((call for call in calls if call.found), None), 0
        for move, call in made:
            hits_in_a_row = hits_in_a_row + 1 if call.hit else 0
            if hits_in_a_row >= 3:
                yield _THREE_HITS, seat, move
            if call == first_find and unpack(call.found).length == max(LENGTHS):
                yield _LONG_ONE_FIRST, seat, move
        yield _PLAYED, seat, last_move
        if end.position.size > min(SIZES):
            yield _BIGGER_POOL, seat, last_move
    if end.result:
        yield _WON, end.result.winner, last_move


STICKERS = Stickers(
    (_PLAYED, _THREE_HITS, _LONG_ONE_FIRST, _BIGGER_POOL, _WON, _LEARNT), _earned, _LEARNT
)
