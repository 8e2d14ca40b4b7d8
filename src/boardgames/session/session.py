"""A game's set-up and its history. It keeps the state from the front ends, and hands out views."""

from collections.abc import Callable
from dataclasses import replace
from random import Random
from typing import Any, NamedTuple

from boardgames.games.options import FORECAST, rules_in
from boardgames.games.players import Player, is_chosen, person_key, with_colours
from boardgames.games.protocol import Game, GameState
from boardgames.games.setup import Handover, Setup
from boardgames.games.situation import LogLine, Situation
from boardgames.words import gettext


class Refused(ValueError):
    """Something that a player asked for and cannot have now. Its text says why."""


class Moment(NamedTuple):
    """One point in a game's history: a state, the move that led to it, and who made that move.

    The moves of a series are taken back together. Their `place_in_series` counts from 1.
    """

    state: GameState
    move: object = None
    mover: int | str | None = None
    place_in_series: int = 0


class Session:
    """One game, from its start up to now. Front ends change it only through a `Flow`.

    `on_change` is called after each change that belongs in the saved game. A practice game
    remembers the `original` that it was taken from, and is neither saved nor scored.
    """

    def __init__(self, game: Game, setup: Setup, original: "Session | None" = None) -> None:
        """Raises ValueError if the engine refuses the options or the starting position."""
        self.game, self.original = game, original
        options = {each.key: setup.options.get(each.key, each.default) for each in game.options}
        self.setup = replace(setup, options=options, players=with_colours(setup.players))
        self.history = [Moment(_starting_state(game, self.setup))]
        self.on_change: Callable[[], None] = lambda: None
        self.is_rematch = False
        self._undone: list[list[Moment]] = []
        self._log: list[LogLine] = []

    @property
    def state(self) -> GameState:
        """Secrets and all, so never for a screen."""
        return self.history[-1].state

    @property
    def names(self) -> tuple[str, ...]:
        return self.setup.names

    @property
    def seat(self) -> int | None:
        """The seat to move. It is None when chance moves, and at the end."""
        return self.state.turn if isinstance(self.state.turn, int) else None

    @property
    def move_count(self) -> int:
        return len(self.history) - 1

    @property
    def over(self) -> bool:
        """Whether the game was played to its end. Giving up does not count."""
        return self.state.turn is None

    @property
    def winner(self) -> int | None:
        return None if self.state.result is None else self.state.result.winner

    @property
    def is_worth_saving(self) -> bool:
        """False for practice, and for a rematch in which no person has moved yet."""
        people = self.setup.humans
        is_untouched = people and not any(each.mover in people for each in self.history)
        return not (self.original or (self.is_rematch and is_untouched))

    def view(self, seat: int | None = None) -> Any:
        """All that a seat may know now, or without one, all that a bystander may."""
        if seat is None:
            return self.view_after(self.move_count)
        return self.game.rules.view(self.state, seat)

    def view_after(self, step: int) -> Any:
        """The game after so many moves, with whatever a bystander has learnt since."""
        state = self.history[step].state
        return self.game.rules.replay_view(state, self.state, self.setup.is_given_up)

    def situation(self, viewer: int | None = None, step: int | None = None) -> Situation[Any]:
        """What to show the `viewer` now. With a `step`, what to show in a replay."""
        number = self.move_count if step is None else step
        draws = (n for n in range(number, 0, -1) if isinstance(self.history[n].mover, str))
        return Situation(
            self.view(viewer) if step is None else self.view_after(step),
            self.setup if step is None else self.setup.at_move(step),
            viewer,
            # A forecast that was switched off for the game is there when it is looked back on.
            allows_forecast=bool(self.setup.options.get(FORECAST)) or self.over,
            log=self.log(),
            before=self.view_after(number - 1) if number else None,
            last_chance=next(map(self.view_after, draws), None),
            step=step,
        )

    def log(self) -> tuple[LogLine, ...]:
        """A line for each move, which names whoever held the seat then."""
        for step in range(len(self._log) + 1, self.move_count + 1):
            self._log.append(
                self.game.words().log_line(self.view_after(step), self.setup.at_move(step))
            )
        return tuple(self._log)

    def moves(self) -> list[str]:
        """The whole record, secrets and all: for saving and judging, never for a screen."""
        return [str(moment.move) for moment in self.history[1:]]

    def dump(self) -> dict[str, Any]:
        """The position, secrets and all: for files, never for a screen."""
        return self.game.rules.dump(self.state)

    def parse(self, text: str) -> object:
        return self.game.rules.parse_move(text)

    def rng(self, purpose: str) -> Random:
        """A generator for this move and purpose, which tells nothing about any other."""
        return Random(f"{self.setup.seed}:{len(self.history)}:{purpose}")

    def play(self, move: object) -> None:
        """Raises ValueError for an illegal move, and then nothing has changed."""
        self.push(move)
        self.on_change()

    def push(self, move: object, place_in_series: int = 0) -> None:
        """As `play`, but without `on_change`, so that a series of moves can be saved once."""
        after = self.game.rules.move(self.state, move)
        self.history.append(Moment(after, move, self.state.turn, place_in_series))
        self._undone.clear()

    def undo(self, asker: int | None) -> None:
        """Take back a person's last act, and the computers' replies to it. Raises Refused."""
        if self.over:
            raise Refused(gettext("A finished game stays finished."))
        people = self.setup.humans
        for step in range(self.move_count, 0, -1):
            moment = self.history[step]
            is_anothers = moment.mover in people and moment.mover != asker
            if refusal := self.game.rules.undo_refusal(moment.move, is_anothers):
                raise Refused(refusal)
            if moment.mover in people and moment.place_in_series <= 1:
                self._undone.append(self.history[step:])
                del self.history[step:], self._log[step - 1 :]
                # Whoever has a seat now will make the moves that replace these.
                handovers = (e._replace(move=min(e.move, step - 1)) for e in self.setup.handovers)
                self.change(handovers=tuple(handovers))
                return
        raise Refused(gettext("There is no move of yours to take back."))

    def redo(self) -> None:
        if not self._undone:
            raise Refused(gettext("There is nothing to make again."))
        self.history += self._undone.pop()
        self.on_change()

    def change(self, **changes: Any) -> None:
        """Replace some fields of the set-up in mid-game."""
        self.setup = replace(self.setup, **changes)
        self.on_change()

    def reseat(self, players: tuple[Player, ...]) -> None:
        """Change who plays. The moves so far stay with those who made them."""
        handovers = list(self.setup.handovers)
        for seat, (old, new) in enumerate(zip(self.setup.players, players, strict=True)):
            since = max((each.move for each in handovers if each.seat == seat), default=0)
            has_moved = any(each.mover == seat for each in self.history[since + 1 :])
            if has_moved and _is_somebody_else(old, new):
                handovers.append(Handover(seat, self.move_count, old))
        self._log.clear()
        self.change(players=with_colours(players), handovers=tuple(handovers))


def _starting_state(game: Game, setup: Setup) -> GameState:
    seats = len(setup.players)
    if setup.start is None:
        new: GameState = game.rules.new_state(seats, rules_in(game.options, setup.options))
        return new
    state: GameState = game.rules.load(setup.start)
    if (wanted := game.rules.seat_count(state)) != seats:
        raise ValueError(f"the position is for {wanted} players, but {seats} are named")
    return state


def _is_somebody_else(old: Player, new: Player) -> bool:
    """A person who gives their name at last, or changes their looks, is the same person."""
    return old.bot != new.bot or (is_chosen(old.name) and person_key(old) != person_key(new))
