"""What a session does for either game."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import replace
from random import Random
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from boardgames.core.common import Level
from boardgames.session import players as seating
from boardgames.session.history import History
from boardgames.session.players import Player
from boardgames.session.setup import DEFAULT_OPTIONS, Setup, new_id


class Outcome(Protocol):
    @property
    def winner(self) -> int | None: ...


class GameState(Protocol):
    @property
    def turn(self) -> int | str | None: ...
    @property
    def result(self) -> Outcome | None: ...


S = TypeVar("S", bound=GameState)
M = TypeVar("M")


class Engine(NamedTuple, Generic[S, M]):
    """The functions that both engines have."""

    parse_move: Callable[[str], M]
    move: Callable[[S, M], S]
    dump: Callable[[S], dict[str, Any]]
    load: Callable[[dict[str, Any]], S]


class Moment(NamedTuple, Generic[S, M]):
    """A state, with the move that led to it and whose turn that was."""

    state: S
    move: M | None = None
    mover: int | str | None = None


class Session(ABC, Generic[S, M]):
    """`on_change` is called after each change that belongs in the saved game."""

    def __init__(self, setup: Setup, engine: Engine[S, M]) -> None:
        self.on_change: Callable[[], None] = lambda: None
        self._engine = engine
        self._seat(replace(setup, options=DEFAULT_OPTIONS[setup.game] | setup.options))
        opening = self._new_game() if setup.start is None else engine.load(setup.start)
        self._history: History[Moment[S, M]] = History(Moment(opening))

    def _seat(self, setup: Setup) -> None:
        self.setup = replace(setup, players=seating.with_colours(setup.players))
        self.names = seating.display_names(setup.players)
        self.letters = seating.letters(self.names)

    @abstractmethod
    def _new_game(self) -> S: ...

    @abstractmethod
    def _thinker(self, seat: int, level: Level, rng: Random) -> Callable[[], M]: ...

    @abstractmethod
    def _may_undo(self, moment: Moment[S, M]) -> bool:
        """False if the move revealed something, or taking it back would."""

    @property
    def _state(self) -> S:
        return self._history.now.state

    @property
    def players(self) -> tuple[Player, ...]:
        return self.setup.players

    @property
    def humans(self) -> list[int]:
        return [seat for seat, player in enumerate(self.players) if not player.bot]

    @property
    def seat(self) -> int | None:
        """The seat to move; None on the monster's turn and at the end."""
        turn = self._state.turn
        return turn if isinstance(turn, int) else None

    @property
    def begun(self) -> bool:
        return len(self._history.past) > 1

    @property
    def over(self) -> bool:
        return self._state.turn is None

    @property
    def winner(self) -> int | None:
        result = self._state.result
        return None if result is None else result.winner

    @property
    def bot_to_move(self) -> bool:
        return self.seat is not None and self.seat not in self.humans

    @property
    def hints_allowed(self) -> bool:
        return self.seat is not None and not self.bot_to_move and self.players[self.seat].hints

    def moves(self) -> list[str]:
        """The whole record, secrets and all: for saving and judging, never for a screen."""
        return [str(moment.move) for moment in self._history.past[1:]]

    def dump(self) -> dict[str, Any]:
        """The position, secrets and all."""
        return self._engine.dump(self._state)

    def parse(self, text: str) -> M:
        return self._engine.parse_move(text)

    def play(self, move: M) -> None:
        state = self._state
        self._history.push(Moment(self._engine.move(state, move), move, state.turn))
        self.on_change()

    def rng(self, purpose: str) -> Random:
        """A generator for this move and purpose, which tells nothing about any other."""
        return Random(f"{self.setup.seed}:{len(self._history.past)}:{purpose}")

    def thinker(self) -> Callable[[], M]:
        """The computer's thinking, as a job that shares nothing and so can run in any thread."""
        seat = self.seat
        if seat is None or (level := self.players[seat].bot) is None:
            raise ValueError("it is not a computer's turn")
        return self._thinker(seat, level, self.rng("bot"))

    def _undo_depth(self) -> int:
        """How many moves lie between now and just before a person's last one; 0 if out of reach."""
        for depth, moment in enumerate(reversed(self._history.past[1:]), 1):
            if self.over or not self._may_undo(moment):
                break
            if moment.mover in self.humans:
                return depth
        return 0

    @property
    def can_undo(self) -> bool:
        return self._undo_depth() > 0

    def undo(self) -> bool:
        """Take back a person's last move and the computers' replies to it."""
        if not (depth := self._undo_depth()):
            return False
        for _ in range(depth):
            self._history.undo()
        self.on_change()
        return True

    def redo(self) -> bool:
        if not self._history.redo():
            return False
        while self.bot_to_move and self._history.redo():
            pass
        self.on_change()
        return True

    def change(self, **changes: Any) -> None:
        """Change the set-up in mid-game: who holds the seats, or the seating."""
        self._seat(replace(self.setup, **changes))
        self.on_change()

    def rematch(self) -> Setup:
        """The same table, with the next player first."""
        first = self._engine.dump(self._history.past[0].state)["first"]
        return replace(
            self.setup,
            options=self.setup.options | {"first": (first + 1) % len(self.players)},
            start=None,
            id=new_id(),
            seed=self.rng("rematch").getrandbits(48),
            unknown={},
        )
