"""What the evaluation notices at the start of a round. Self-play decides what each is worth.

A feature is the index of a weight, and an amount in which `ONE` stands for 1.
"""

from functools import cache, lru_cache
from itertools import accumulate
from math import prod
from typing import NamedTuple

from boardgames.core.fearsome import box
from boardgames.core.fearsome.board import (
    AREA,
    BIT,
    EAST,
    NORTH,
    SOUTH,
    STRIDE,
    WEST,
    column_and_row,
)
from boardgames.core.fearsome.bot import worth
from boardgames.core.fearsome.bot.expert.terrain import Stroll, Terrain

Feature = tuple[int, int]
ONE = 128
# A token's role is its place in its seat's queue for the exit: the spare, the one whose escape
# would win the game, or one or two ahead of that.
ROLES = 4
NEVER = 9
_ROUNDS, _PHASES, _FACES = box.LAST_ROUND + 1, 4, 6
WORTH_OF_ONE, _STEPS_OF_ONE = 10_000, 16
_HEADINGS = {NORTH: (0, -1), EAST: (1, 0), SOUTH: (0, 1), WEST: (-1, 0)}

# Each table of weights, and its size along each axis. An index beyond an axis counts as its last.
TABLES = {
    "worth": (ROLES,),
    "worth by round": (ROLES, _ROUNDS),
    "steps": (ROLES, _PHASES),
    "steps by round": (ROLES, _ROUNDS),
    "in play": (ROLES, _ROUNDS),
    "rounds to go": (ROLES, _PHASES, NEVER),
    "rounds to spare": (ROLES, 6),
    "steps to spare": (4, _FACES, 6),
    "face": (_PHASES, _FACES),
    "needed": (3,),
    "needed by round": (3, _ROUNDS),
    "tokens": (3, 5, _PHASES),
    "basic square": (AREA,),
    "cover": (2, 8),
    "room": (2, 5),
    "bearing": (3, 8, 6),
    "range": (_FACES, 12),
    "range ahead": (2, 3, 12),
    "stroll": (4, 4, 2),
    "place in the round": (2, 4),
    "moves last": (1,),
    "moves last by wait": (_PHASES, 5),
    "leads": (_ROUNDS,),
    "duel": (2, 5, 5),
}
*_starts, COUNT = accumulate(map(prod, TABLES.values()), initial=0)
STARTS = dict(zip(TABLES, _starts, strict=True))


class Turns(NamedTuple):
    """Who gets there first. A wait is the rounds to go of the token that would win the game."""

    wait: int
    rivals_wait: int
    before_rival: bool
    seats_after: int
    moves_last: bool
    leads: bool


@cache
def index(table: str, *place: int) -> int:
    offset = 0
    for size, along in zip(TABLES[table], place, strict=True):
        offset = offset * size + (along if along < size else size - 1)
    return STARTS[table] + offset


def rounds_to_go(shows: int, steps: int) -> tuple[int, int]:
    """How many whole rounds pass before a token at full speed gets out, and its steps to spare."""
    pairs, rest = divmod(steps - 1, box.FACES_SUM)
    if rest < shows:
        return 2 * pairs, shows - 1 - rest
    return 2 * pairs + 1, box.FACES_SUM - 1 - rest


@lru_cache(maxsize=4096)
def of_token(round_: int, role: int, shows: int, steps: int, course: int) -> list[Feature]:
    """A token's place in the race. `course` is the steps to go from outside."""
    wait, spare = rounds_to_go(shows, steps)
    prospects = ONE * worth.before_moving(round_, shows, steps, course) // WORTH_OF_ONE
    return [
        (index("worth", role), prospects),
        (index("worth by round", role, round_), prospects),
        (index("steps", role, _phase(round_)), ONE * steps // _STEPS_OF_ONE),
        (index("steps by round", role, round_), ONE * steps // _STEPS_OF_ONE),
        (index("in play", role, round_), ONE),
        (index("rounds to go", role, _phase(round_), wait), ONE),
        (index("rounds to spare", role, max(box.LAST_ROUND + 1 - round_ - wait, 0)), ONE),
        (index("steps to spare", wait, shows - 1, spare), ONE),
        (index("face", _phase(round_), shows - 1), ONE),
    ]


def of_team(round_: int, needed: int, in_play: int) -> list[Feature]:
    """How many tokens a seat has yet to get out, and has to do it with."""
    return [
        (index("needed", needed - 1), ONE),
        (index("needed by round", needed - 1, round_), ONE),
        (index("tokens", needed - 1, in_play, _phase(round_)), ONE),
    ]


def of_basic_square(at: int) -> list[Feature]:
    """What else there is to say of a square, which is known for the basic floor only."""
    return [(index("basic square", at), ONE)]


def of_square(terrain: Terrain, shows: int, at: int) -> list[Feature]:
    is_quick = shows > 2
    return [
        (index("cover", is_quick, terrain.sight(at).bit_count() // 3), ONE),
        (index("room", is_quick, terrain.room(at)), ONE),
    ]


def stake(round_: int, shows: int, steps: int, course: int) -> int:
    """Roughly what a token has to lose: the amount of each of its `threats`."""
    alive = worth.before_moving(round_, shows, steps, course)
    return ONE * (alive - worth.if_caught(round_, box.FACES_SUM - shows, course)) // WORTH_OF_ONE


def threats(pose: int, stroll: Stroll, shows: int, at: int, moves_last: bool) -> tuple[int, ...]:
    """The weights for where a token stands from the monster, and from where that is heading."""
    column, row, east, south, later_column, later_row = _whereabouts(pose, stroll.later)
    down, across = divmod(at, STRIDE)
    range_later = abs(across - later_column) + abs(down - later_row)
    across, down = across - column, down - row
    ahead, aside = across * east + down * south, abs(across * south + down * east)
    bearing, range_ = _from_monster(shows, ahead, aside)
    bit, (trail, beside, near) = BIT[at], stroll.zones
    zones = 0 if not bit & near else 1 if not bit & beside else 2 if not bit & trail else 3
    on_its_way = _from_stroll(shows, zones, bit & stroll.watched != 0)
    return bearing, range_, _from_later(shows, range_later, moves_last), on_its_way


def of_turns(round_: int, turns: Turns) -> list[Feature]:
    wait, rivals_wait, before_rival, seats_after, moves_last, leads = turns
    features = [
        (index("duel", before_rival, wait, rivals_wait), ONE),
        (index("place in the round", round_ > box.LAST_ROUND_OF_STAGE_ONE, seats_after), ONE),
    ]
    if moves_last:
        features.append((index("moves last", 0), ONE))
        features.append((index("moves last by wait", _phase(round_), wait), ONE))
    if leads:
        features.append((index("leads", round_), ONE))
    return features


def _phase(round_: int) -> int:
    return (round_ > 4) + (round_ > box.LAST_ROUND_OF_STAGE_ONE) + (round_ > 10)


@lru_cache(maxsize=4096)
def _whereabouts(pose: int, later: int) -> tuple[int, ...]:
    """The monster's column and row, its heading, and its column and row after a short stroll."""
    monster, facing = divmod(pose, 4)
    return *column_and_row(monster), *_HEADINGS[facing], *column_and_row(later)


@cache
def _from_monster(shows: int, ahead: int, aside: int) -> tuple[int, int]:
    bearing = index("bearing", (shows - 1) // 2, max(ahead + 5, 0) // 2, (aside + 1) // 2)
    return bearing, index("range", shows - 1, abs(ahead) + aside)


@cache
def _from_stroll(shows: int, zones: int, is_watched: bool) -> int:
    return index("stroll", (0, 0, 1, 2, 2, 3, 3)[shows], zones, is_watched)


@cache
def _from_later(shows: int, range_: int, moves_last: bool) -> int:
    return index("range ahead", moves_last, (shows - 1) // 2, range_)
