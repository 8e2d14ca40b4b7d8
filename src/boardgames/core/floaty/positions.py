"""A Floaty state to and from plain JSON data."""

from typing import Any

from boardgames.core import fields
from boardgames.core.floaty import pool
from boardgames.core.floaty.model import Position, State
from boardgames.core.floaty.notation import parse_floaty, parse_square
from boardgames.core.floaty.rules import new_game


def dump(state: State) -> dict[str, Any]:
    """The position as plain JSON data, secrets and all."""
    position, result = state.position, state.result
    return {
        "game": "floaty",
        "size": position.size,
        "corners_may_touch": position.corners_may_touch,
        "first": position.first,
        "turn": position.turn,
        "layouts": [list(map(pool.floaty_name, layout)) or None for layout in position.layouts],
        "guesses": [list(map(pool.square_name, guesses)) for guesses in position.guesses],
        "result": None if result is None else {"winner": result.winner},
    }


def load(data: dict[str, Any]) -> State:
    """The state that `data` describes. Raises ValueError if it is malformed or impossible."""
    given = fields.mapping(data, "a position")
    fields.choice(given.get("game"), "game", ["floaty"])
    opening = new_game(
        given.get("size", 6), given.get("first", 0), given.get("corners_may_touch", False)
    ).position
    layouts = [_layout(each, opening) for each in _by_seat(given.get("layouts"), "layouts")]
    guesses = [_guesses(each, opening) for each in _by_seat(given.get("guesses"), "guesses")]
    called = [sum(1 << square for square in squares) for squares in guesses]
    turn = given.get("turn")
    position = opening._replace(
        turn=None if turn is None else fields.number(turn, "turn", 0, 1),
        layouts=(layouts[0], layouts[1]),
        guesses=(guesses[0], guesses[1]),
        called=(called[0], called[1]),
    )
    _check_hiding(position)
    _check_result(position, given.get("result"))
    return State(position)


def _by_seat(value: object, name: str) -> list[Any]:
    entries = fields.listing(value, name)
    if len(entries) != 2:
        raise ValueError(f"{name} must have two entries, one for each seat")
    return entries


def _layout(value: object, opening: Position) -> pool.Layout:
    if value is None:
        return ()
    names = [fields.text(each, "a floaty") for each in fields.listing(value, "a layout")]
    # One floaty too many is enough to refuse a list of any length.
    layout = pool.in_order(map(parse_floaty, names[: len(pool.LENGTHS) + 1]))
    if fault := pool.layout_fault(layout, opening.size, opening.corners_may_touch):
        raise ValueError(fault)
    return layout


def _guesses(value: object, opening: Position) -> tuple[int, ...]:
    squares: list[int] = []
    for name in fields.listing(value, "a seat's guesses"):
        square = parse_square(fields.text(name, "a guess"))
        if fault := pool.outside_fault(opening.size, 1 << square):
            raise ValueError(fault)
        if square in squares:
            raise ValueError(f"guesses holds {pool.square_name(square)} twice for one seat")
        squares.append(square)
    return tuple(squares)


def _check_hiding(position: Position) -> None:
    if position.layouts[1] and not position.layouts[0]:
        raise ValueError("layouts has seat 1 hidden before seat 0")
    if position.hiding and any(position.guesses):
        raise ValueError("guesses must be empty until both seats have hidden")
    if position.hiding and position.turn != position.layouts.index(()):
        raise ValueError("turn must be the seat that hides next")


def _check_result(position: Position, result: object) -> None:
    winners = [seat for seat in (0, 1) if position.has_found_all(seat)]
    claimed = []
    if result is not None:
        claimed = [fields.number(fields.mapping(result, "result").get("winner"), "winner", 0, 1)]
    if claimed != winners:
        raise ValueError("result must name the one seat that has found all five floaties, if any")
    if bool(winners) != (position.turn is None):
        raise ValueError("turn must be null when the game is over, and a seat until then")
