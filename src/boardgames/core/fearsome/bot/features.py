"""The facts about a seat that the evaluation weighs at the start of a round.

A feature is a pair: the index of a weight, and an amount to multiply it by, in which `ONE` stands
for 1. The weights lie end to end in the order of `TABLES`. After a change here, fit them again as
docs/computers.md says.
"""

from functools import cache, lru_cache
from itertools import accumulate
from math import prod
from typing import NamedTuple

from boardgames.core.fearsome import box
from boardgames.core.fearsome import stones as stone_set
from boardgames.core.fearsome.board import (
    AREA,
    BIT,
    COMPASS,
    EAST,
    NORTH,
    OFFSETS,
    OUTSIDE,
    RAYS,
    SOUTH,
    STRIDE,
    WEST,
    column_and_row,
    spread,
)
from boardgames.core.fearsome.bot.distances import worth_if_caught, worth_of_token
from boardgames.core.fearsome.model import Position, Setting
from boardgames.core.fearsome.monster import Hunt

Feature = tuple[int, int]
ONE = 128
# A token's role is its place in its seat's queue for the exit. Role 1 is the token whose escape
# would win the game, 2 and 3 are the ones ahead of it, and 0 is the spare behind it.
ROLES = 4
# The wait of a seat that has too few tokens left to win by getting them out.
NEVER = 9
_ROUNDS, _PHASES, _FACES = box.LAST_ROUND + 1, 4, 6
WORTH_OF_ONE, _STEPS_OF_ONE = 10_000, 16
_HEADINGS = {NORTH: (0, -1), EAST: (1, 0), SOUTH: (0, 1), WEST: (-1, 0)}
_STROLL, _SHORT_STROLL = 7, 5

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


class Stroll(NamedTuple):
    """Where the monster would go in its next few steps, if it saw nobody.

    `later` is its square after five steps. `zones` are three masks: the squares that it treads on,
    those within one step of them, and those within two. `watched` is every square that it has a
    line of sight to on the way.
    """

    later: int
    zones: tuple[int, int, int]
    watched: int


class Terrain:
    """What a floor is like with no token on it: its cover, and where the monster would stroll."""

    def __init__(self, setting: Setting, stones: int) -> None:
        self._setting, self._stones = setting, stones
        self.is_basic = setting.pools == box.BASIC_POOLS
        self._opaque = stone_set.opaque(stones)
        self._sights: dict[int, int] = {}
        self._strolls: dict[int, Stroll] = {}

    def sight(self, at: int) -> int:
        """The squares that can be seen from here, which are also those that can see it."""
        if (sight := self._sights.get(at)) is None:
            sight = 0
            for direction in COMPASS:
                ray = RAYS[direction][at]
                if in_line := ray & self._opaque:
                    nearest = in_line & -in_line if OFFSETS[direction] > 0 else in_line
                    ray ^= RAYS[direction][nearest.bit_length() - 1]
                sight |= ray
            sight = self._sights[at] = sight & ~self._opaque
        return sight

    def room(self, at: int) -> int:
        """How many of a square's neighbours are bare floor."""
        return (spread(BIT[at]) & self._setting.ground & ~self._stones).bit_count()

    def stroll(self, pose: int) -> Stroll:
        if (stroll := self._strolls.get(pose)) is None:
            at, facing = divmod(pose, 4)
            hunt = Hunt(Position(self._setting, 1, 0, 0, (), at, facing, (), (), self._stones))
            trail = watched = 0
            for step in range(_STROLL):
                watched |= self.sight(hunt.at)
                hunt.step()
                trail |= BIT[hunt.at]
                if step < _SHORT_STROLL:
                    at = hunt.at
            beside = trail | spread(trail)
            zones = trail, beside, beside | spread(beside)
            stroll = self._strolls[pose] = Stroll(at, zones, watched)
        return stroll


@lru_cache(maxsize=16)
def terrain_of(setting: Setting, stones: int) -> Terrain:
    return Terrain(setting, stones)


class Turns(NamedTuple):
    """How a seat lies in the race and in the order of play.

    `wait` is how many rounds pass before the token that would win it the game can get out.
    `rivals_wait` is the same for the rival that is nearest to winning.
    """

    wait: int
    rivals_wait: int
    before_rival: bool
    seats_after: int
    moves_last: bool
    leads: bool


@cache
def index(table: str, *place: int) -> int:
    """Where a table's entry lies among all the weights."""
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


def of_token(round_: int, role: int, shows: int, steps: int, course: int) -> list[Feature]:
    """A token's progress in the race. `course` is the steps to go from outside the entrance."""
    wait, spare = rounds_to_go(shows, steps)
    prospects = ONE * worth_of_token(round_, shows, steps, course) // WORTH_OF_ONE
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
    """How many more tokens a seat must get out, and how many it still has in play."""
    return [
        (index("needed", needed - 1), ONE),
        (index("needed by round", needed - 1, round_), ONE),
        (index("tokens", needed - 1, in_play, _phase(round_)), ONE),
    ]


def of_square(terrain: Terrain, shows: int, at: int) -> list[Feature]:
    """How exposed a square is, and how much room a token has to step away from it."""
    if at == OUTSIDE:
        return []
    is_quick = shows > 2
    features = [
        (index("cover", is_quick, terrain.sight(at).bit_count() // 3), ONE),
        (index("room", is_quick, terrain.room(at)), ONE),
    ]
    # Each square of the basic floor has a weight of its own, as that floor never changes.
    return [*features, (index("basic square", at), ONE)] if terrain.is_basic else features


def stake(round_: int, shows: int, steps: int, course: int) -> int:
    """Roughly what a token loses by being caught. It is the amount of each of its `threats`."""
    alive = worth_of_token(round_, shows, steps, course)
    return ONE * (alive - worth_if_caught(round_, box.FACES_SUM - shows, course)) // WORTH_OF_ONE


def threats(pose: int, stroll: Stroll, shows: int, at: int, moves_last: bool) -> tuple[int, ...]:
    """Four indexes of weights, for where a token stands from the monster and from its stroll."""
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
    """Which quarter of the game a round is in."""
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
