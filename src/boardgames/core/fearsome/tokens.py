"""How a token walks, pushes and slides."""

from boardgames.core.common import IllegalMove, Phrase
from boardgames.core.fearsome import stones as stone_set
from boardgames.core.fearsome.board import (
    ALL_BUT,
    BIT,
    DIRECTION_NAMES,
    ENTRANCE,
    ESCAPED,
    EXIT,
    IN,
    LETTERS,
    NAMES_IN_WORDS,
    NEXT,
    OUT,
    OUTSIDE,
    WALL,
)
from boardgames.core.fearsome.events import Pushed, Walked
from boardgames.core.fearsome.model import Position, Token


class Walker:
    """Walks one token over a floor on which only the stones can move.

    `crowd` is a mask of the squares that hold a token.
    """

    __slots__ = ("others", "passable", "pools", "position", "token")

    def __init__(self, position: Position, token: Token, crowd: int) -> None:
        self.position = position
        self.token = token
        self.pools = position.setting.pools
        self.passable = position.setting.ground & ALL_BUT[position.monster]
        self.others = crowd & ALL_BUT[token.at]

    def step(
        self, at: int, stones: int, direction: int, log: list[int | Pushed] | None = None
    ) -> tuple[int, int]:
        """Takes one step, and returns the new place and stones. A blocked token stays put."""
        if direction >= IN or at >= OUTSIDE:
            at = self._use_door(at, direction)
            if log is not None:
                log.append(at)
            return at, stones
        ahead = NEXT[direction]
        while (entered := BIT[target := ahead[at]]) & self.passable:
            if entered & stones:
                behind = BIT[rest := ahead[target]]
                if not behind & self.passable or behind & stones or behind & self.others:
                    break
                if behind & self.pools:
                    empty = self.passable & ~(stones | self.others)
                    rest = stone_set.glide(rest, direction, self.pools, empty)
                before, stones = stones, stone_set.shifted(stones, target, rest)
                if log is not None:
                    kind = str(stone_set.kind_at(before, target))
                    log.append(Pushed(kind, target, rest, gone=not BIT[rest] & stones))
            at = target
            if log is not None:
                log.append(at)
            if not entered & self.pools:
                break
        return at, stones

    def _use_door(self, at: int, direction: int) -> int:
        if direction == IN and at == OUTSIDE and BIT[ENTRANCE] & self.passable:
            return ENTRANCE
        return ESCAPED if direction == OUT and at == EXIT else at

    def walk(self, path: str, log: list[int | Pushed] | None = None) -> tuple[int, int]:
        """Follow a path, which may stop on another token. Raises IllegalMove at a bad step."""
        at, stones, points = self.token.at, self.position.stones, self.token.shows
        if len(path) > points:
            if points == 1:
                raise IllegalMove("This token can take only 1 step.")
            raise IllegalMove("This token can take only {count} steps.", count=points)
        for direction in map(LETTERS.index, path):
            reached, stones = self.step(at, stones, direction, log)
            if reached == at:
                raise self._refusal(at, stones, direction)
            at = reached
        return at, stones

    def finish(self, path: str) -> tuple[int, int]:
        """Like `walk`, for a whole move, which may not end on another token."""
        at, stones = self.walk(path)
        if BIT[at] & self.others:
            raise IllegalMove(
                "A token is on {square} already: pass through, or stop before.",
                square=NAMES_IN_WORDS[at],
            )
        return at, stones

    def report(self, path: str) -> Walked:
        """Everything that a path passes and pushes."""
        log: list[int | Pushed] = [self.token.at]
        self.walk(path, log)
        trail = tuple(entry for entry in log if isinstance(entry, int))
        return Walked(self.token, trail, tuple(entry for entry in log if isinstance(entry, Pushed)))

    def _refusal(self, at: int, stones: int, direction: int) -> IllegalMove:
        """Why a step leaves the token where it was."""
        if at == ESCAPED:
            return IllegalMove("The token is out already: its move ends there.")
        if at == OUTSIDE and direction != IN:
            return IllegalMove(
                "This token is still outside: its first step is I, in through the entrance."
            )
        if at == OUTSIDE and self.position.monster == ENTRANCE:
            return IllegalMove("The monster is in the entrance: wait outside.")
        if at == OUTSIDE:
            return IllegalMove("The teleporter is in the entrance: wait outside.")
        if direction == IN:
            return IllegalMove("This token is inside already.")
        if direction == OUT:
            return IllegalMove("The way out is from a1: walk there first.")
        target = NEXT[direction][at]
        if BIT[target] & stones:
            return IllegalMove(
                "The stone on {square} won't move: there is {blocker} behind it.",
                square=NAMES_IN_WORDS[target],
                blocker=self._blocker(NEXT[direction][target], stones),
            )
        return IllegalMove(
            "You can't go {direction} from {square}: {blocker} is there.",
            direction=DIRECTION_NAMES[direction],
            square=NAMES_IN_WORDS[at],
            blocker=self._blocker(target, stones),
        )

    def _blocker(self, place: int, stones: int) -> Phrase:
        if place == WALL:
            return Phrase("a wall")
        if place == self.position.monster:
            return Phrase("a monster")
        if BIT[place] & stones:
            return Phrase("a stone")
        return Phrase("a token") if BIT[place] & self.others else Phrase("a teleporter")


def movable(position: Position) -> list[Token]:
    """The tokens that the seat to move can name: one for each number."""
    seat = position.turn
    # After a loaded position, two tokens may show one number. It names one now and the other later.
    by_number = {}
    for token in position.tokens:
        if token.seat == seat and not token.moved:
            by_number[token.shows] = token
    return [*by_number.values()]


def walker_for(position: Position, shows: int) -> Walker:
    """The walker of the token that a move names. Raises IllegalMove if there is none."""
    tokens = movable(position)
    for token in tokens:
        if token.shows == shows:
            return Walker(position, token, position.crowd())
    raise IllegalMove(
        "You have no {number} left to move in this round: move your {numbers}.",
        number=shows,
        numbers=tuple(token.shows for token in tokens),
    )
