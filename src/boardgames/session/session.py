"""A game in progress. It keeps the state to itself, and hands out views."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from random import Random
from typing import Any, Generic, NamedTuple, TypeVar

from boardgames.games.hint import Hint
from boardgames.games.options import FIRST, FORECAST, rules_in
from boardgames.games.players import handed_over, with_colours
from boardgames.games.protocol import AnyGame, Game, GameState
from boardgames.games.setup import Setup, Tally, count_of, new_id, new_seed, with_count
from boardgames.games.situation import LogLine, Situation
from boardgames.session.history import History
from boardgames.session.review import ReviewJob

View_co = TypeVar("View_co", covariant=True)


class Refused(ValueError):
    """Something that a player asked for and cannot have now. Its text says why."""


class Moment(NamedTuple):
    """A state, the move that led to it and whose turn that was.

    A move that is `joined` to the one before it is taken back with it.
    """

    state: GameState
    move: object = None
    mover: int | str | None = None
    joined: bool = False


class Session(Generic[View_co]):
    """`on_change` is called after each change that belongs in the saved game.

    A practice game has the `original` that it was taken from, and is neither saved nor scored.
    """

    def __init__(
        self,
        game: Game[Any, Any, View_co],
        setup: Setup,
        original: "Session[View_co] | None" = None,
    ) -> None:
        """Raises ValueError if the engine refuses the options or the starting position."""
        self.game: AnyGame = game
        self.on_change: Callable[[], None] = lambda: None
        options = {each.key: setup.options.get(each.key, each.default) for each in game.options}
        self.setup = replace(setup, options=options, players=with_colours(setup.players))
        self._history = History(Moment(self._start()))
        self._original = original
        self._log: list[LogLine] = []
        self._series_played = 0
        self._hinted_at: Moment | None = None
        self.is_rematch = False
        self._viewer = self.next_viewer if len(self.setup.humans) == 1 else None

    def _start(self) -> GameState:
        game, setup, seats = self.game, self.setup, len(self.setup.players)
        if setup.start is None:
            new: GameState = game.new_state(seats, rules_in(game.options, setup.options))
            return new
        state: GameState = game.engine.load(setup.start)
        if (wanted := game.seat_count(state)) != seats:
            raise ValueError(f"the position is for {wanted} players, but {seats} are named")
        return state

    @property
    def _state(self) -> GameState:
        return self._history.now.state

    @property
    def names(self) -> tuple[str, ...]:
        return self.setup.names

    @property
    def seat(self) -> int | None:
        """The seat to move; None when chance moves, and at the end."""
        turn = self._state.turn
        return turn if isinstance(turn, int) else None

    @property
    def last_mover(self) -> int | str | None:
        return self._history.now.mover

    @property
    def is_practice(self) -> bool:
        return self._original is not None

    @property
    def is_worth_saving(self) -> bool:
        """Not practice, and not a rematch that no person has moved in."""
        people = self.setup.humans
        is_untouched = people and not any(each.mover in people for each in self._history.past)
        return not (self.is_practice or (self.is_rematch and is_untouched))

    @property
    def allows_forecast(self) -> bool:
        """What was switched off for a game is there when it is looked back on."""
        return bool(self.setup.options.get(FORECAST)) or self.over

    @property
    def move_count(self) -> int:
        return len(self._history.past) - 1

    @property
    def over(self) -> bool:
        return self._state.turn is None

    @property
    def winner(self) -> int | None:
        result = self._state.result
        return None if result is None else result.winner

    @property
    def bot_to_move(self) -> bool:
        return self.seat is not None and self.seat not in self.setup.humans

    @property
    def viewer(self) -> int | None:
        """The seat that has the screen to itself, or None if anyone may be looking."""
        return self._viewer

    @property
    def next_viewer(self) -> int | None:
        return None if self.over else self.game.next_viewer(self._state, self.setup)

    def admit(self, seat: int) -> None:
        """Let a person look, who must be the next viewer or have the move."""
        if seat not in self.setup.humans or seat not in (self.next_viewer, self.seat):
            raise Refused("It is not that player's turn to look.")
        self._viewer = seat

    def dismiss_viewer(self) -> None:
        self._viewer = None

    def view(self) -> View_co:
        """All that whoever is looking may know."""
        return self._view_of(self._viewer)

    def public_view(self) -> View_co:
        return self._view_of(None)

    def _view_of(self, seat: int | None) -> View_co:
        view: View_co = self.game.view(self._state, seat)
        return view

    def situation(self) -> Situation[View_co]:
        return Situation(
            self.view(),
            self.setup,
            self._viewer,
            self.allows_forecast,
            log=self.log(),
            last_chance=self.last_chance(self.move_count),
        )

    def replay_view(self, step: int) -> View_co:
        """The game after so many moves, as a bystander may know it now."""
        view: View_co = self.game.replay_view(self._history.past[step].state, self._state)
        return view

    def replay(self) -> list[View_co]:
        """The start and each move's outcome."""
        return list(map(self.replay_view, range(self.move_count + 1)))

    def last_chance(self, step: int) -> View_co | None:
        """The view after the latest move of chance among so many."""
        steps = (n for n in range(step, 0, -1) if isinstance(self._history.past[n].mover, str))
        return next(map(self.replay_view, steps), None)

    def log(self) -> tuple[LogLine, ...]:
        """A line for each move. Only those that are new are worked out."""
        for step in range(len(self._log), self.move_count):
            self._log.append(self.game.log_line(self.replay_view(step + 1), self.setup))
        return tuple(self._log)

    def replay_hint_job(self, step: int) -> Callable[[], Hint]:
        """As `hint_job`, for whoever had the move at a step of the replay. Raises Refused."""
        state = self._history.past[step].state
        if not isinstance(seat := state.turn, int):
            raise Refused("A hint is for a player whose turn it is.")
        if not self.over and not self.setup.players[seat].hints:
            raise Refused(f"Hints are switched off for {self.names[seat]}.")
        return partial(self.game.hint, self.game.view(state, seat), self.setup, Random(step))

    def practice(self, step: int, seed: int | None = None) -> "Session[View_co]":
        """A game of its own from a step of the replay, with its own luck. Raises Refused.

        If only computers played, a person takes the seat that is to move.
        """
        state = self._history.past[step].state
        if state.turn is None:
            raise Refused("The game is over here: step back, and play on from there.")
        # This game's seed would foretell its next draws and its computers' secrets.
        seed = new_seed() if seed is None else seed
        start = self.game.engine.dump(self.game.practice_state(state, self._state, Random(seed)))
        setup = replace(self.setup, start=start, id=new_id(), seed=seed, unknown={})
        setup = replace(setup, is_seeded=False, is_given_up=False, tally=Tally())
        if not setup.humans:
            seat, players = state.turn if isinstance(state.turn, int) else 0, list(setup.players)
            players[seat] = handed_over(players[seat], seat, None)
            setup = replace(setup, players=tuple(players))
        return Session(self.game, setup, self._original or self)

    def review_job(self) -> ReviewJob:
        """The review of the game so far, which later moves do not disturb. Raises Refused."""
        if self.game.review is None:
            raise Refused(f"{self.game.title} has no review.")
        states = [moment.state for moment in self._history.past]
        moves = [moment.move for moment in self._history.past[1:]]
        return ReviewJob(self.game.review(states, moves, self.setup))

    def preset_moves(self) -> tuple[str, ...]:
        """The moves that prepared this game's start, if there is a whole one to keep."""
        if (library := self.game.library) is None:
            return ()
        return library.moves_that_prepared(self._history.past[0].state, self.moves())

    def moves(self) -> list[str]:
        """The whole record, secrets and all: for saving and judging, never for a screen."""
        return [str(moment.move) for moment in self._history.past[1:]]

    def dump(self) -> dict[str, Any]:
        """The position, secrets and all: for files, never for a screen."""
        return self.game.engine.dump(self._state)

    def parse(self, text: str) -> object:
        return self.game.engine.parse_move(text)

    def play(self, move: object) -> None:
        seat = self.seat
        self._push(move)
        # Only a move made after looking accounts for the look, and none in a file being read does.
        if seat is not None and seat == self._viewer and count_of(self.setup.tally.looks, seat):
            looks = with_count(self.setup.tally.looks, len(self.names), seat, 0)
            self.setup = replace(self.setup, tally=self.setup.tally._replace(looks=looks))
        self.on_change()

    def play_series(
        self, choose: Callable[[View_co, Random], object], purpose: str, again: bool = False
    ) -> None:
        """Play what `choose` gives until it gives None, as one act that one undo takes back.

        Played `again`, it takes the last one's place. Raises Refused if that has been played on.
        """
        if again and not self.can_undo_series:
            raise Refused("That can be done again only straight afterwards.")
        if again:
            self._take_back()
        # Somebody who takes a series back and asks again wants another outcome.
        purpose += "+" * self._series_played
        self._series_played += 1
        begun_at = self.move_count
        while (move := choose(self.view(), self.rng(purpose))) is not None:
            self._push(move, joined=self.move_count > begun_at)
        self.on_change()

    def _push(self, move: object, joined: bool = False) -> None:
        state = self._state
        self._history.push(Moment(self.game.engine.move(state, move), move, state.turn, joined))

    def chance_move(self) -> object:
        """The move that chance makes now, or None. Resuming cannot change it."""
        return self.game.chance_move(self._state, self.setup.seed)

    def rng(self, purpose: str) -> Random:
        """A generator for this move and purpose, which tells nothing about any other."""
        return Random(f"{self.setup.seed}:{len(self._history.past)}:{purpose}")

    def bot_job(self) -> Callable[[], object]:
        """The computer's thinking, as a job that shares nothing and so can run in any thread."""
        seat = self.seat
        if seat is None or (level := self.setup.players[seat].bot) is None:
            raise Refused("It is not a computer's turn.")
        return partial(self.game.bot_move, self._view_of(seat), level, self.rng("bot"))

    @property
    def hint_refusal(self) -> str | None:
        if self.seat is None or self.bot_to_move:
            return "A hint is for a player whose turn it is."
        if not self.setup.players[self.seat].hints:
            return f"Hints are switched off for {self.names[self.seat]}."
        return None

    def hint_job(self) -> Callable[[], Hint]:
        """As `bot_job`, for the person to move."""
        if refusal := self.hint_refusal:
            raise Refused(refusal)
        return partial(self.game.hint, self._view_of(self.seat), self.setup, self.rng("hint"))

    def _undoable(self) -> list[Moment]:
        """A person's last act and the computers' replies to it, newest first."""
        if self.over:
            raise Refused("A finished game stays finished.")
        humans, moments = self.setup.humans, []
        for moment in reversed(self._history.past[1:]):
            by_another = moment.mover in humans and moment.mover != self._viewer
            if refusal := self.game.undo_refusal(moment.move, by_another):
                raise Refused(refusal)
            moments.append(moment)
            if moment.mover in humans and not moment.joined:
                return moments
        raise Refused("There is no move of yours to take back.")

    @property
    def can_undo(self) -> bool:
        try:
            return bool(self._undoable())
        except Refused:
            return False

    @property
    def can_undo_series(self) -> bool:
        return self.can_undo and any(moment.joined for moment in self._undoable())

    def undo(self) -> str:
        """Take back a person's last act, and say so. Raises Refused."""
        self._take_back()
        tally = self.setup.tally
        self.change(tally=tally._replace(undos=self._one_more(tally.undos, self.seat)))
        return "Taken back."

    def _take_back(self) -> None:
        for _ in self._undoable():
            self._history.undo()
        del self._log[self.move_count :]

    def note_hint(self) -> None:
        """One for each position, however often it is looked at."""
        if self._hinted_at is not self._history.now:
            self._hinted_at, tally = self._history.now, self.setup.tally
            self.change(tally=tally._replace(hints=self._one_more(tally.hints, self.seat)))

    def note_look(self) -> None:
        """The viewer's curtain has been lifted."""
        tally = self.setup.tally
        self.change(tally=tally._replace(looks=self._one_more(tally.looks, self._viewer)))

    def _one_more(self, counts: tuple[int, ...], seat: int | None) -> tuple[int, ...]:
        if seat is None:
            return counts
        return with_count(counts, len(self.names), seat, count_of(counts, seat) + 1)

    def redo(self) -> str:
        history = self._history
        if not history.redo():
            raise Refused("There is nothing to make again.")
        while history.undone and (self.bot_to_move or history.undone[-1].joined):
            history.redo()
        self.on_change()
        return "Made again."

    def change(self, **changes: Any) -> None:
        """Change the set-up in mid-game: who holds the seats, or the seating."""
        setup = replace(self.setup, **changes)
        self.setup = replace(setup, players=with_colours(setup.players))
        if "players" in changes:
            self._log.clear()
        self.on_change()

    def give_up(self) -> None:
        """Nobody wins. The game is no longer offered to carry on, and can still be replayed."""
        self.change(is_given_up=True)

    def again(self, next_starts: bool) -> Setup:
        """The same players, rules and preset for a new game, which the next player may start."""
        game, setup = self.game, self.setup
        # A practice game that was taken from the middle of another starts again as that one did.
        start = (self._original or self)._history.past[0].state
        begun = game.engine.dump(start)
        rules = rules_in(game.options, setup.options)
        rules |= {
            each.key: each.read(begun[each.key])
            for each in game.options
            if each.for_engine and each.key in begun
        }
        first = game.engine.dump(self._history.past[0].state).get(FIRST, 0)
        rules[FIRST] = (first + next_starts) % len(setup.players)
        preset = game.library.start_again(start, rules) if game.library and setup.start else None
        return replace(
            setup,
            options=setup.options | rules,
            start=None if preset is None else game.engine.dump(preset),
            id=new_id(),
            seed=self.rng("rematch").getrandbits(48) if setup.is_seeded else new_seed(),
            unknown={},
            is_given_up=False,
            tally=Tally(),
        )

    def followed_by(self, setup: Setup) -> "Session[View_co]":
        """A new game, which is practice if this one is."""
        session: Session[View_co] = Session(self.game, setup, self._original)
        session.is_rematch = self.over
        return session
