"""A Fearsome game in progress, and the draw of the monster's tiles."""

import hashlib
from collections.abc import Callable
from functools import partial
from random import Random

from boardgames.core import fearsome
from boardgames.core.common import Level
from boardgames.core.fearsome import Move, State, placing
from boardgames.core.fearsome.model import MONSTER, Position
from boardgames.session.base import Engine, Moment, Session
from boardgames.session.setup import Setup


class FearsomeSession(Session[State, Move]):
    def __init__(self, setup: Setup) -> None:
        engine = Engine(fearsome.parse_move, fearsome.move, fearsome.dump, fearsome.load)
        super().__init__(setup, engine)
        if (seats := self.position.setting.players) != len(setup.players):
            raise ValueError(f"start is for {seats} players, but {len(setup.players)} are named")

    def _new_game(self) -> State:
        return fearsome.new_game(len(self.players), **self.setup.options)

    def _thinker(self, seat: int, level: Level, rng: Random) -> Callable[[], Move]:
        return partial(fearsome.bot_move, self._state, level, rng)

    def _may_undo(self, moment: Moment[State, Move]) -> bool:
        return moment.mover != MONSTER

    @property
    def state(self) -> State:
        return self._state

    @property
    def position(self) -> Position:
        return self._state.position

    @property
    def monster_to_move(self) -> bool:
        return self._state.turn == MONSTER

    def next_tile(self) -> Move:
        """A function of the seed, the round and the tiles left, so resuming cannot change it."""
        tiles = fearsome.drawable(self._state)
        # A hash rather than `random`, whose methods may change between Python versions.
        key = f"{self.setup.seed}:{self.position.round}:{','.join(map(str, tiles))}"
        return tiles[int.from_bytes(hashlib.sha256(key.encode()).digest()) % len(tiles)]

    def scatter(self) -> None:
        """Lay all the remaining floor tiles at random."""
        while unplaced := self.position.setting.unplaced:
            rng = self.rng("scatter")
            self.play(rng.choice(placing.placements(self.position, unplaced[-1])))

    def last_hunt(self) -> State | None:
        """The state just after the monster's latest move; its events tell that move."""
        hunts = (each.state for each in reversed(self._history.past) if each.mover == MONSTER)
        return next(hunts, None)

    def replay(self) -> list[State]:
        return [moment.state for moment in self._history.past]
