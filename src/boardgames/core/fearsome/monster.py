"""How the monster looks, turns and advances."""

from typing import Literal

from boardgames.core.common import squares_in
from boardgames.core.fearsome import events
from boardgames.core.fearsome import stones as stone_set
from boardgames.core.fearsome.board import (
    AREA,
    BIT,
    COMPASS,
    NEXT,
    OFFSETS,
    OUTSIDE,
    RAYS,
    WALL,
    opposite,
    wall_letter,
)
from boardgames.core.fearsome.box import Allowance
from boardgames.core.fearsome.model import Position, Token

# Turns, in quarters clockwise.
_SIDES: dict[int, Literal["ahead", "left", "right"]] = {0: "ahead", 3: "left", 1: "right"}
_WAYS: dict[int, Literal["left", "right", "back"]] = {3: "left", 1: "right", 2: "back"}
# _AHEAD[facing][square] is the square that the monster enters next, through a wall too.
_AHEAD = tuple(
    tuple(opposite(at) if ahead == WALL else ahead for at, ahead in enumerate(NEXT[facing]))
    for facing in COMPASS
)
_FIELD_OF_VIEW = tuple(
    tuple(sum(RAYS[(facing + turn) % 4][square] for turn in _SIDES) for square in range(AREA))
    for facing in COMPASS
)


class Hunt:
    """Plays one move of the monster on a scratch copy of a position.

    `prey` maps each square to the token on it, and `crowd` is a mask of those squares. `caught`
    lists the victims as they stood before the move. Events are recorded only if a `log` is given.
    """

    __slots__ = ("at", "caught", "crowd", "facing", "log", "position", "prey", "steps", "stones")

    def __init__(self, position: Position, log: list[events.Event] | None = None) -> None:
        self.position = position
        self.log = log
        self.at, self.facing, self.stones = position.monster, position.facing, position.stones
        self.prey = {token.at: token for token in position.tokens if token.at != OUTSIDE}
        self.crowd = position.crowd()
        self.caught: list[Token] = []
        self.steps = 0

    def run(self, allowance: Allowance) -> None:
        while not allowance.is_used_up(self.steps, len(self.caught)):
            self.step()
        self._look(last=True)

    def step(self) -> None:
        self.steps += 1
        if not self._look() and stone_set.turning(self.stones):
            self._obey_turning_stones()
        self._advance()

    def position_now(self) -> Position:
        """The position with the floor as it is now."""
        start = self.position
        tokens = [token for token in start.tokens if token.at == OUTSIDE]
        for at, token in self.prey.items():
            tokens.append(token if token.at == at else token._replace(at=at))
        if self.caught and start.stage == 1:
            tokens += [token._replace(at=OUTSIDE) for token in self.caught]
        return start.with_floor(self.at, self.facing, tokens, self.stones)

    def _note(self, deed: events.Deed) -> None:
        if self.log is not None:
            self.log.append(events.Event(deed, self.steps, self.position_now()))

    def _look(self, last: bool = False) -> bool:
        """Turns to the nearest token in sight, unless two tie. Returns whether it saw any."""
        if self.log is None and not _FIELD_OF_VIEW[self.facing][self.at] & self.crowd:
            return False
        blockers = self.crowd | stone_set.opaque(self.stones)
        seen, sight = [], 0
        for turn in _SIDES:
            direction = (self.facing + turn) % 4
            ray = RAYS[direction][self.at]
            if in_line := ray & blockers:
                offset = OFFSETS[direction]
                nearest = (in_line & -in_line if offset > 0 else in_line).bit_length() - 1
                ray ^= RAYS[direction][nearest]
                if nearest in self.prey:
                    seen.append(((nearest - self.at) // offset, turn, self.prey[nearest]))
            sight |= ray
        seen.sort()
        tie = len(seen) > 1 and seen[0][0] == seen[1][0]
        if self.log is not None:
            sightings = (events.Sighting(token, _SIDES[turn], far) for far, turn, token in seen)
            self._note(events.Looked(tuple(squares_in(sight)), tuple(sightings), tie, last))
        if seen and not tie and seen[0][1]:
            self._turn(*seen[0][1:])
        return bool(seen)

    def _turn(self, quarters: int, why: Token | str) -> None:
        self.facing = (self.facing + quarters) % 4
        if self.log is not None:
            self._note(events.Turned(_WAYS[quarters], why))

    def _obey_turning_stones(self) -> None:
        turning = stone_set.turning(self.stones)
        turned_from: list[int] = []
        while BIT[ahead := _AHEAD[self.facing][self.at]] & turning:
            if self.facing in turned_from:
                break
            turned_from.append(self.facing)
            kind = str(stone_set.kind_at(self.stones, ahead))
            self._turn(1 if kind == "turn-right" else 2, kind)

    def _advance(self) -> None:
        """Goes one square forward, and slides on for as long as that is a pool."""
        setting, sliding = self.position.setting, False
        while True:
            source, target = self.at, _AHEAD[self.facing][self.at]
            if BIT[target] & self.stones:
                self._push_row(target)
            self.at = target
            if self.log is not None:
                self._note_arrival(source, sliding)
            if target in self.prey:
                self._note(events.Ate(self._catch(target)))
            if not BIT[target] & setting.pools:
                break
            sliding = True
        if not BIT[target] & setting.ground:
            self._teleport()

    def _note_arrival(self, source: int, sliding: bool) -> None:
        if NEXT[self.facing][source] == WALL:
            self._note(events.WentThroughWall(wall_letter(source, self.facing), source, self.at))
        self._note(events.Slid(self.at) if sliding else events.Stepped(self.at))

    def _teleport(self) -> None:
        source, teleporters = self.at, self.position.setting.teleporters
        pair = next(each.pair for each in teleporters if each.at == source)
        twin = next(each for each in teleporters if each.pair == pair and each.at != source)
        self.at, self.facing = twin.at, twin.arrow
        self._note(events.Teleported(source, twin.at))

    def _catch(self, square: int) -> Token:
        self.crowd ^= BIT[square]
        self.caught.append(token := self.prey.pop(square))
        return token

    def _push_row(self, square: int) -> None:
        """Pushes the stone on `square`, and the unbroken row of pieces behind it."""
        row = []
        while BIT[square] & (self.stones | self.crowd):
            if square in self.prey and self.position.setting.deadly_stones:
                self._note(events.Crushed(self._catch(square), "stone"))
                break
            row.append(square)
            square = NEXT[self.facing][square]
        for square in reversed(row):
            self._push_piece(square)

    def _push_piece(self, source: int) -> None:
        setting = self.position.setting
        target = NEXT[self.facing][source]
        if survives := BIT[target] & setting.ground:
            empty = setting.ground & ~(self.stones | self.crowd)
            target = stone_set.glide(target, self.facing, setting.pools, empty)
        if kind := stone_set.kind_at(self.stones, source):
            self.stones = stone_set.shifted(self.stones, source, target if survives else WALL)
            self._note(events.Pushed(kind, source, target, gone=not BIT[target] & self.stones))
        elif survives:
            self.prey[target] = token = self.prey.pop(source)
            self.crowd ^= BIT[source] | BIT[target]
            self._note(events.Pushed(token, source, target))
        else:
            token = self._catch(source)
            self._note(events.Crushed(token, "wall" if target == WALL else "teleporter"))
