"""What a token is worth: its prospects of getting out, and of getting out early.

It is worked out backwards from the last round for a lone token, which is caught now and
then and sometimes gives up steps to dodge. So it knows that a 6 in hand beats a 1, that being
caught costs more as the game goes on, and when a token can no longer make it.
"""

from functools import cache

from boardgames.core.fearsome import box

# Chances in a hundred: of being caught in a round, by the number shown; of giving up 0, 1... steps.
_CAUGHT = (0, 22, 18, 15, 13, 11, 10)
_DODGES = (60, 22, 12, 6)
_PRIZE, _PRIZE_FOR_EACH_ROUND_EARLY = 10_800, 1_500
# Keeps a token with no prospects walking the right way.
_STEP, _FARTHEST = 20, 40


def prize(round_: int) -> int:
    """The worth of a token that gets out in this round."""
    return _PRIZE + _PRIZE_FOR_EACH_ROUND_EARLY * (box.LAST_ROUND - round_)


@cache
def before_moving(round_: int, shows: int, steps: int, course: int) -> int:
    """The worth of a token with `steps` to go that has yet to move in this round.

    `course` is the steps to go from outside.
    """
    if round_ > box.LAST_ROUND:
        return _STEP * max(_FARTHEST - steps, 0)
    if steps <= shows:
        return prize(round_)
    following = box.FACES_SUM - shows
    kept = sum(
        chance * before_moving(round_ + 1, following, steps - max(shows - lost, 0), course)
        for lost, chance in enumerate(_DODGES)
    )
    risk = _CAUGHT[shows]
    return ((100 - risk) * kept // 100 + risk * if_caught(round_, following, course)) // 100


def if_caught(round_: int, shows: int, course: int) -> int:
    """What is left of a token's worth when it is caught in this round, showing this number."""
    if round_ > box.LAST_ROUND_OF_STAGE_ONE:
        return 0
    return before_moving(round_ + 1, shows, course, course)
