"""What a token is worth: its prospects of getting out, and of getting out early.

The table is worked out backwards from the last round for a lone token, which is caught now and
then and sometimes gives up steps to dodge. So it knows that a 6 in hand beats a 1, that being
caught costs more as the game goes on, and when a token can no longer make it.
"""

from functools import cache

from boardgames.core.fearsome import box

FARTHEST = 40
_FACES = range(1, box.FACES_SUM)
# Chances in a hundred: of being caught in a round, by the number shown; of giving up 0, 1... steps.
_CAUGHT = (0, 22, 18, 15, 13, 11, 10)
_DODGES = (60, 22, 12, 6)
_PRIZE, _PRIZE_FOR_EACH_ROUND_EARLY = 10_000, 1_500
# Keeps a token with no prospects walking the right way.
_STEP = 20


def prize(round_: int) -> int:
    """The worth of a token that gets out in this round."""
    return _PRIZE + _PRIZE_FOR_EACH_ROUND_EARLY * (box.LAST_ROUND - round_) + _STEP * FARTHEST


@cache
def before_moving(round_: int, shows: int, steps: int, from_outside: int) -> int:
    """The worth of a token with `steps` to go that has yet to move in this round."""
    if round_ > box.LAST_ROUND:
        return _STEP * (FARTHEST - steps)
    if steps <= shows:
        return prize(round_)
    following = box.FACES_SUM - shows
    kept = sum(
        chance * before_moving(round_ + 1, following, steps - max(shows - lost, 0), from_outside)
        for lost, chance in enumerate(_DODGES)
    )
    risk = _CAUGHT[shows]
    return ((100 - risk) * kept // 100 + risk * if_caught(round_, following, from_outside)) // 100


def if_caught(round_: int, shows: int, from_outside: int) -> int:
    if round_ > box.LAST_ROUND_OF_STAGE_ONE:
        return 0
    return before_moving(round_ + 1, shows, from_outside, from_outside)
