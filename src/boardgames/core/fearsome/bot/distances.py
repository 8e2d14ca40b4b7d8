"""How many steps a token is from getting out, and what a token that far away is worth.

A token's worth measures its prospects of getting out, and of getting out early. It is worked out
backwards from the last round, for a lone token that is caught now and then and sometimes gives up
steps to dodge. So it knows that a 6 in hand beats a 1, that being caught costs more as the game
goes on, and when a token can no longer make it.
"""

from functools import cache, lru_cache

from boardgames.core.fearsome import box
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
# The percentage chance of being caught in a round, by the number that the token shows.
_CAUGHT = (0, 22, 18, 15, 13, 11, 10)
# The percentage chance of giving up 0, 1, 2 or 3 steps in order to dodge.
_DODGES = (60, 22, 12, 6)
_PRIZE, _PRIZE_FOR_EACH_ROUND_EARLY = 10_800, 1_500
# Each step is worth a little, so that a token with no prospects still walks the right way.
_STEP, _FARTHEST = 20, 40


def steps_to_go(position: Position) -> tuple[int, ...]:
    """For each place, the fewest steps that take a token out, slides and pushes included.

    Tokens and the monster are ignored, and every step finds the stones where they lie now.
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


def worth_of_escape(round_: int) -> int:
    """The worth of a token that gets out in this round."""
    return _PRIZE + _PRIZE_FOR_EACH_ROUND_EARLY * (box.LAST_ROUND - round_)


@cache
def worth_of_token(round_: int, shows: int, steps: int, course: int) -> int:
    """The worth of a token with `steps` to go that has yet to move in this round.

    `course` is the length of the whole race: the steps to go from outside the entrance.
    """
    if round_ > box.LAST_ROUND:
        return _STEP * max(_FARTHEST - steps, 0)
    if steps <= shows:
        return worth_of_escape(round_)
    following = box.FACES_SUM - shows
    kept = sum(
        chance * worth_of_token(round_ + 1, following, steps - max(shows - lost, 0), course)
        for lost, chance in enumerate(_DODGES)
    )
    risk = _CAUGHT[shows]
    return ((100 - risk) * kept // 100 + risk * worth_if_caught(round_, following, course)) // 100


def worth_if_caught(round_: int, shows: int, course: int) -> int:
    """What is left of a token's worth when it is caught in this round, showing this number."""
    if round_ > box.LAST_ROUND_OF_STAGE_ONE:
        return 0
    return worth_of_token(round_ + 1, shows, course, course)
