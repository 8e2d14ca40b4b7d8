"""Fearsome's pieces, positions and moves."""

from dataclasses import dataclass
from typing import Final, Literal, NamedTuple

from boardgames.core.fearsome import box
from boardgames.core.fearsome.board import BIT, FLOOR, LETTERS, NAMES

MONSTER: Final = "monster"
Turn = int | Literal["monster"] | None
# `new(Token, fields)` makes a named tuple twice as fast as `Token(*fields)`. It is for hot spots.
new = tuple.__new__


class Token(NamedTuple):
    """A playing piece. It `shows` how many steps it may take, and is `at` a square or OUTSIDE."""

    seat: int
    shows: int
    at: int
    moved: bool

    @property
    def other_face(self) -> int:
        return box.FACES_SUM - self.shows

    def flipped(self, at: int) -> "Token":
        return new(Token, (self.seat, self.other_face, at, True))


class Teleporter(NamedTuple):
    at: int
    pair: int
    arrow: int


class Setting(NamedTuple):
    """The options and the fixed parts of the floor, which do not change once play begins.

    `pools` and `ground` are masks: `ground` is the floor without its teleporters. `unplaced` is the
    floor tiles that have yet to be laid.
    """

    players: int
    three_hits: bool
    deadly_stones: bool
    pools: int = 0
    teleporters: tuple[Teleporter, ...] = ()
    ground: int = FLOOR
    unplaced: tuple[str, ...] = ()

    def with_teleporter(self, teleporter: Teleporter) -> "Setting":
        return self._replace(
            teleporters=tuple(sorted((*self.teleporters, teleporter))),
            ground=self.ground & ~BIT[teleporter.at],
        )


class Position(NamedTuple):
    """Everything about a game at one moment. The `stones` module explains how those are packed.

    `tokens` and `tiles` are kept sorted, so that equal positions compare equal.
    """

    setting: Setting
    round: int
    first: int
    turn: Turn
    tiles: tuple[str, ...]
    monster: int
    facing: int
    tokens: tuple[Token, ...]
    escapes: tuple[int, ...]
    stones: int

    @property
    def stage(self) -> int:
        return 1 if self.round <= box.LAST_ROUND_OF_STAGE_ONE else 2

    def crowd(self) -> int:
        """The squares that hold a token."""
        mask = 0
        for token in self.tokens:
            mask |= BIT[token.at]
        return mask & FLOOR

    def with_floor(self, monster: int, facing: int, tokens: list[Token], stones: int) -> "Position":
        """This position with the monster, the tokens and the stones somewhere else."""
        setting, round_, first, turn, tiles, _, _, _, escapes, _ = self
        pieces = monster, facing, tuple(sorted(tokens)), escapes, stones
        return new(Position, (setting, round_, first, turn, tiles, *pieces))

    def lost(self, seat: int) -> int:
        """How many of a seat's tokens are neither in play nor out."""
        in_play = sum(token.seat == seat for token in self.tokens)
        return len(box.starting_faces(self.setting.players)) - in_play - self.escapes.count(seat)


class Result(NamedTuple):
    winner: int | None
    reason: Literal["escaped", "no-tokens-left", "last-round"]


class TokenMove:
    """Moves the token that `shows` a number along a `path` of letters.

    It is not a dataclass, so that a subclass can put off working out its path until that is read.
    """

    __slots__ = ("_path", "_shows")
    __match_args__ = ("shows", "path")

    def __init__(self, shows: int, path: str) -> None:
        self._shows, self._path = shows, path

    @property
    def shows(self) -> int:
        return self._shows

    @property
    def path(self) -> str:
        return self._path

    def __eq__(self, other: object) -> bool:
        return isinstance(other, TokenMove) and (self.shows, self.path) == (other.shows, other.path)

    def __hash__(self) -> int:
        return hash((self.shows, self.path))

    def __reduce__(self) -> tuple[type, tuple[int, str]]:
        return TokenMove, (self.shows, self.path)

    def __repr__(self) -> str:
        return f"TokenMove({self.shows}, {self.path!r})"

    def __str__(self) -> str:
        return f"{self.shows} {self.path or '-'}"


@dataclass(frozen=True, slots=True)
class MonsterMove:
    tile: str

    def __str__(self) -> str:
        return f"monster {self.tile}"


@dataclass(frozen=True, slots=True)
class Placement:
    """Lays a floor tile. `direction` is a teleporter's arrow, or the way the long pool runs."""

    tile: str
    at: int
    direction: int | None = None

    def __str__(self) -> str:
        suffix = "" if self.direction is None else " " + LETTERS[self.direction]
        return f"{self.tile} {NAMES[self.at]}{suffix}"


Move = TokenMove | MonsterMove | Placement
