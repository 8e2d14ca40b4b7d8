"""What the Family page makes of a finished game: each seat's place, and its stickers."""

from collections.abc import Iterator, Sequence

from boardgames.core.fearsome import State
from boardgames.core.fearsome.board import ESCAPED
from boardgames.core.fearsome.events import Ate, Crushed, Turned, Walked
from boardgames.core.fearsome.model import Position, Token
from boardgames.games.fearsome.view import Floor
from boardgames.games.protocol import Sticker, Stickers
from boardgames.words import gettext

_PLAYED = Sticker("ghost", gettext("Play Fearsome Floors to the end."))
_GOT_OUT = Sticker("key", gettext("Get a token out of the dungeon."))
_SLID = Sticker("potion", gettext("Slide across the blood."))
_LURED = Sticker("monster", gettext("Lure the monster into a rival."))
_WON = Sticker("crystal", gettext("Win at Fearsome Floors."))
_LEARNT = Sticker("torch", gettext("Finish the Fearsome lessons."))


def places(position: Position) -> tuple[int, ...]:
    """By tokens out, and then by who got that many out first, which is how the winner is found."""
    escapes = position.escapes
    latest = {seat: order for order, seat in enumerate(escapes)}
    seats = range(position.setting.players)
    merits = [(escapes.count(seat), -latest.get(seat, 0)) for seat in seats]
    return tuple(1 + sum(other > own for other in merits) for own in merits)


def _earned(states: Sequence[State]) -> Iterator[tuple[Sticker, int, int]]:
    end, last_move = states[-1], len(states) - 1
    floor = Floor(end.position)
    for move, state in enumerate(states[1:], 1):
        for sticker, seat in _earned_by_move(state, floor):
            yield sticker, seat, move
    yield from ((_PLAYED, seat, last_move) for seat in range(end.position.setting.players))
    if end.result and end.result.winner is not None:
        yield _WON, end.result.winner, last_move


def _earned_by_move(state: State, floor: Floor) -> Iterator[tuple[Sticker, int]]:
    """It is a lure if the monster turns after a seat's token, and then catches only rivals."""
    followed, lured, caught = set(), set(), set()
    for event in state.events:
        match event.deed:
            case Walked(token, trail):
                if trail[-1] == ESCAPED:
                    yield _GOT_OUT, token.seat
                if not floor.pools.isdisjoint(trail[1:-1]):
                    yield _SLID, token.seat
            case Turned(why=Token(seat)):
                followed.add(seat)
            case Ate(token) | Crushed(token):
                lured |= followed
                caught.add(token.seat)
    yield from ((_LURED, seat) for seat in lured - caught)


STICKERS = Stickers((_PLAYED, _GOT_OUT, _SLID, _LURED, _WON, _LEARNT), _earned, _LEARNT)
