"""A Floaty state to and from plain JSON data."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from itertools import count
from typing import Any

from boardgames.core import fields
from boardgames.core.common import Fault, Phrase, SecretFault
from boardgames.core.floaty import pool
from boardgames.core.floaty.model import Position, State, is_spared
from boardgames.core.floaty.notation import parse_floaty, parse_square
from boardgames.core.floaty.rules import by_seat, new_game


def dump(state: State) -> dict[str, Any]:
    """The position as plain JSON data, secrets and all."""
    position, result = state.position, state.result
    house_rule = {"second_chances": list(position.second_chances)}
    return {
        "game": "floaty",
        "size": position.size,
        "corners_may_touch": position.corners_may_touch,
        **(house_rule if any(position.second_chances) else {}),
        "first": position.first,
        "turn": position.turn,
        "layouts": [_named(pool.floaty_name, layout) or None for layout in position.layouts],
        "guesses": [_named(pool.square_name, guesses) for guesses in position.guesses],
        "result": None if result is None else {"winner": result.winner},
    }


def _named(name_of: Callable[[int], Phrase], things: Iterable[int]) -> list[str]:
    """As plain strings, since some serialisers refuse a subclass."""
    return [str(name_of(each)) for each in things]


def load(data: dict[str, Any]) -> State:
    """The state that `data` describes. Raises ValueError if it is malformed or impossible.

    For a fault in `layouts`, the error is a SecretFault.
    """
    given = fields.mapping(data, "a position")
    fields.choice(given.get("game"), "game", ["floaty"])
    opening = new_game(
        given.get("size", 6),
        given.get("first", 0),
        given.get("corners_may_touch", False),
        given.get("second_chances", (0, 0)),
    ).position
    layouts = _layouts(given.get("layouts"), opening)
    guesses = [_guesses(each, opening) for each in by_seat(given.get("guesses"), "guesses")]
    called = [sum(1 << square for square in squares) for squares in guesses]
    turn = given.get("turn")
    position = opening._replace(
        turn=None if turn is None else fields.number(turn, "turn", 0, 1),
        layouts=layouts,
        guesses=(guesses[0], guesses[1]),
        called=(called[0], called[1]),
    )
    _check_hiding(position)
    _check_result(position, given.get("result"))
    _check_second_chances(position)
    return State(position)


def _layouts(value: object, opening: Position) -> tuple[pool.Layout, pool.Layout]:
    with _discreetly(Phrase("The layouts must be a list with one entry for each seat.")):
        entries = by_seat(value, "layouts")
    zero, one = (_layout(each, opening) for each in entries)
    if one and not zero:
        raise SecretFault(
            "layouts has seat 1 hidden before seat 0",
            Phrase("The second seat can't hide before the first."),
        )
    return zero, one


def _layout(value: object, opening: Position) -> pool.Layout:
    if value is None:
        return ()
    with _discreetly(Phrase("A layout must be a list of floaties, each written as text.")):
        names = [fields.text(each, "a floaty") for each in fields.listing(value, "a layout")]
    # One floaty too many is enough to refuse a list of any length.
    layout = pool.in_order(map(parse_floaty, names[: len(pool.LENGTHS) + 1], count(1)))
    if fault := pool.layout_fault(layout, opening.size, opening.corners_may_touch):
        raise fault
    return layout


@contextmanager
def _discreetly(discreet: Phrase) -> Iterator[None]:
    """Turns a field's fault into a SecretFault, because its text may repeat the field."""
    try:
        yield
    except Fault as fault:
        raise SecretFault(fault.template, discreet, **fault.facts) from None


def _guesses(value: object, opening: Position) -> tuple[int, ...]:
    squares: list[int] = []
    for name in fields.listing(value, "a seat's guesses"):
        square = parse_square(fields.text(name, "a guess"))
        if fault := pool.outside_fault(opening.size, 1 << square):
            raise Fault(fault.template, **fault.facts)
        if square in squares:
            raise Fault(
                "guesses holds {square} twice for one seat", square=pool.square_name(square)
            )
        squares.append(square)
    return tuple(squares)


def _check_hiding(position: Position) -> None:
    if position.hiding and any(position.guesses):
        raise Fault("guesses must be empty until both seats have hidden")
    if position.hiding and position.turn != position.layouts.index(()):
        raise Fault("turn must be the seat that hides next")


def _check_result(position: Position, result: object) -> None:
    winners = [seat for seat in (0, 1) if position.has_found_all(seat)]
    claimed = []
    if result is not None:
        claimed = [fields.number(fields.mapping(result, "result").get("winner"), "winner", 0, 1)]
    if claimed != winners:
        raise Fault("result must name the one seat that has found all five floaties, if any")
    if bool(winners) != (position.turn is None):
        raise Fault("turn must be null when the game is over, and a seat until then")


def _check_second_chances(position: Position) -> None:
    for seat, second_chances in enumerate(position.second_chances):
        goes_on = is_spared(position.misses(seat), second_chances)
        if goes_on and position.turn != seat and not position.has_found_all(seat):
            raise Fault(
                "turn must be seat {seat}, whose last miss spent a second chance", seat=seat
            )
