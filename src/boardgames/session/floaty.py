"""A Floaty game in progress. It keeps the state to itself and hands out views."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from random import Random

from boardgames.core import floaty
from boardgames.core.common import Level
from boardgames.core.floaty import Move, State, View
from boardgames.core.floaty.model import Event, Hide
from boardgames.session.base import Engine, Moment, Session
from boardgames.session.setup import Setup


class FloatySession(Session[State, Move]):
    """`eyes` is the seat that has the screen to itself, or None if anyone may be looking."""

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup, Engine(floaty.parse_move, floaty.move, floaty.dump, floaty.load))
        self.eyes: int | None = self.humans[0] if len(self.humans) == 1 else None

    def _new_game(self) -> State:
        return floaty.new_game(**self.setup.options)

    def _thinker(self, seat: int, level: Level, rng: Random) -> Callable[[], Move]:
        return partial(floaty.bot_move, self.view(seat), level, rng)

    def _may_undo(self, moment: Moment[State, Move]) -> bool:
        own_or_a_reply = moment.mover == self.eyes or moment.mover not in self.humans
        return isinstance(moment.move, Hide) and own_or_a_reply

    def view(self, seat: int | None) -> View:
        return floaty.view(self._state, seat)

    @property
    def events(self) -> tuple[Event, ...]:
        return self._state.events

    @property
    def side_by_side(self) -> bool:
        """Whether the screen is shared now, so that it shows the two tracking grids only."""
        if len(self.humans) == 2:
            return self.setup.side_by_side and not self.view(None).hiding
        return not self.humans

    @property
    def next_eyes(self) -> int | None:
        """Who should have the screen to themselves now, if anyone."""
        if self.over or self.side_by_side:
            return None
        return self.humans[0] if len(self.humans) == 1 else self.seat

    def legal_calls(self) -> Sequence[Move]:
        return floaty.legal_moves(self._state)

    def random_layout(self, rng: Random) -> Move:
        return floaty.random_layout(self._state, rng)

    def replay(self) -> list[tuple[View, tuple[Event, ...]]]:
        """Every moment as a bystander saw it; with both pools once the game is over."""
        pools = self.view(None).pools
        return [
            (replace(floaty.view(moment.state, None), pools=pools), moment.state.events)
            for moment in self._history.past
        ]
