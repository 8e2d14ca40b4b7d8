"""How many steps each place is from being out."""

from functools import lru_cache

from boardgames.core.fearsome.board import (
    COMPASS,
    ENTRANCE,
    ESCAPED,
    EXIT,
    OUTSIDE,
    SQUARES,
    WALL,
    column_and_row,
)
from boardgames.core.fearsome.model import Position, Setting, Token
from boardgames.core.fearsome.tokens import Walker

# Added for a square that is cut off, so that a token there still makes for the exit's corner.
_DETOUR = 4


def steps_to_go(position: Position) -> tuple[int, ...]:
    """For each place, the fewest steps that take a token out, slides and pushes included.

    Tokens and the monster are left out, and each step meets the stones where they lie now.
    """
    return _steps_to_go(position.setting, position.stones)


@lru_cache(maxsize=16)
def _steps_to_go(setting: Setting, stones: int) -> tuple[int, ...]:
    token = Token(0, 1, OUTSIDE, False)
    deserted = Position(setting, 1, 0, 0, (), WALL, 0, (token,), (), stones)
    walker = Walker(deserted, token, 0)
    origins: dict[int, list[int]] = {square: [] for square in SQUARES}
    for square in SQUARES:
        for direction in COMPASS:
            origins[walker.step(square, stones, direction)[0]].append(square)
    steps, queue = {ESCAPED: 0, EXIT: 1}, [EXIT]
    for square in queue:
        for origin in origins[square]:
            if origin not in steps:
                steps[origin] = steps[square] + 1
                queue.append(origin)
    for square in SQUARES:
        steps.setdefault(square, sum(column_and_row(square)) + _DETOUR)
    steps[OUTSIDE] = steps[ENTRANCE] + 1
    return tuple(steps.get(place, 0) for place in range(ESCAPED + 1))
