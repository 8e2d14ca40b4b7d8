"""How a game of Floaty Fight! goes on."""

from collections.abc import Sequence
from functools import cache
from random import Random

from boardgames.core import fields
from boardgames.core.common import Fault, IllegalMove, squares_in
from boardgames.core.floaty import pool
from boardgames.core.floaty.model import Guess, Hide, Move, Position, State, is_spared

MOST_SECOND_CHANCES = 20


def new_game(
    size: int = 6,
    first: int = 0,
    corners_may_touch: bool = False,
    second_chances: Sequence[int] = (0, 0),
) -> State:
    """The opening state: seat 0 hides, then seat 1, then `first` calls."""
    return State(
        Position(
            size=fields.number(size, "size", pool.SIZES[0], pool.SIZES[-1]),
            corners_may_touch=fields.flag(corners_may_touch, "corners_may_touch"),
            first=fields.number(first, "first", 0, 1),
            turn=0,
            second_chances=_second_chances(second_chances),
        )
    )


def _second_chances(value: object) -> tuple[int, int]:
    zero, one = (
        fields.number(each, "second_chances", 0, MOST_SECOND_CHANCES)
        for each in by_seat(value, "second_chances")
    )
    return zero, one


def by_seat(value: object, name: str) -> list[object]:
    entries = fields.listing(value, name)
    if len(entries) != 2:
        raise Fault("{name} must have two entries, one for each seat", name=name)
    return entries


def move(state: State, move: Move) -> State:
    """The state after a move. Raises IllegalMove, saying which rule it breaks."""
    position = state.position
    seat = position.turn
    if seat is None:
        raise IllegalMove("The game is over: start a new one to play again.")
    if isinstance(move, Guess):
        return State(_guess(position, seat, move.square), seat)
    if isinstance(move, Hide):
        return State(_hide(position, seat, move.layout), seat)
    raise IllegalMove("That is not a Floaty move: make one with parse_move.")


def _hide(position: Position, seat: int, layout: pool.Layout) -> Position:
    if not position.hiding:
        raise IllegalMove("The floaties are hidden already: call a square, such as Red 4.")
    if fault := pool.layout_fault(layout, position.size, position.corners_may_touch):
        raise fault
    if seat == 0:
        return position._replace(layouts=(layout, ()), turn=1)
    return position._replace(layouts=(position.layouts[0], layout), turn=position.first)


def _guess(position: Position, seat: int, square: int) -> Position:
    size, corners_may_touch, first, _, layouts, guesses, called, second_chances = position
    bit = 1 << square
    if not layouts[1]:
        raise IllegalMove("Hide your floaties first. The calling starts when both have hidden.")
    if fault := pool.outside_fault(size, bit):
        raise fault
    if bit & called[seat]:
        raise IllegalMove(
            "You have called {square} already: pick another.", square=pool.square_name(square)
        )
    if seat == 0:
        guesses, called = ((*guesses[0], square), guesses[1]), (called[0] | bit, called[1])
    else:
        guesses, called = (guesses[0], (*guesses[1], square)), (called[0], called[1] | bit)
    targets = sum(layouts[1 - seat])
    turn: int | None = 1 - seat
    if bit & targets:
        turn = seat if targets & ~called[seat] else None
    elif second_chances[seat] and is_spared(position.misses(seat) + 1, second_chances[seat]):
        turn = seat
    return Position(size, corners_may_touch, first, turn, layouts, guesses, called, second_chances)


@cache
def _guesses_by_row() -> tuple[tuple[tuple[Guess, ...], ...], ...]:
    """For each row and each mask of its open squares, the guesses."""
    guesses = [Guess(square) for square in range(pool.STRIDE**2)]
    return tuple(
        tuple(
            tuple(guesses[pool.square_at(column, row)] for column in squares_in(columns))
            for columns in range(1 << pool.STRIDE)
        )
        for row in range(pool.STRIDE)
    )


def legal_moves(state: State) -> Sequence[Move]:
    """The squares that can be called. Layouts are too many to list, so hiding has none."""
    size, _, _, seat, layouts, _, called, _ = state.position
    moves: list[Move] = []
    if seat is not None and layouts[1]:
        open_rows = (pool.water(size) ^ called[seat]).to_bytes(size, "little")
        for guesses in map(tuple.__getitem__, _guesses_by_row(), open_rows):
            moves += guesses
    return moves


def random_layout(state: State, rng: Random) -> Move:
    """A layout for the seat to move, uniform over all legal layouts."""
    return Hide(draw_layout(state.position.size, state.position.corners_may_touch, rng))


def draw_layout(size: int, corners_may_touch: bool, rng: Random) -> pool.Layout:
    # Starting afresh after any clash is what keeps the draw uniform.
    choices = [pool.spots(size, length) for length in reversed(pool.LENGTHS)]
    while True:
        layout, barred = [], 0
        for spots in choices:
            floaty = rng.choice(spots)
            if floaty & barred:
                break
            layout.append(floaty)
            barred |= pool.berth(floaty, corners_may_touch)
        else:
            return pool.in_order(layout)
