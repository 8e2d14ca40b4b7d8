"""What the sessions and the front ends need to know of a game."""

from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from boardgames.games.challenge import Challenge
from boardgames.games.hint import Hint
from boardgames.games.options import AnyOption
from boardgames.games.review import Reviewing
from boardgames.games.setup import Setup
from boardgames.games.situation import LogLine, Situation


class Result(Protocol):
    @property
    def winner(self) -> int | None: ...


class GameState(Protocol):
    """`turn` is a seat; a word, when chance moves; or None at the end."""

    @property
    def turn(self) -> int | str | None: ...
    @property
    def result(self) -> Result | None: ...


State = TypeVar("State", bound=GameState)
Move = TypeVar("Move")
Move_co = TypeVar("Move_co", covariant=True)
View = TypeVar("View")


class Preset(NamedTuple):
    """A prepared start, which its `moves` make. It is `shipped`, or else was kept by a player."""

    name: str
    moves: tuple[str, ...]
    shipped: bool = False


class Library(Protocol[State]):
    """A game's part of the library of presets. `rules` are the options of its engine."""

    # What the players call one.
    noun: str
    # The options that a preset takes the place of, with the values that it gives them.
    settles: Mapping[str, Any]

    def shipped(self) -> Sequence[Preset]: ...

    def moves_that_prepared(self, start: State, moves: Sequence[str]) -> tuple[str, ...]:
        """Those of a game's moves that made a whole preset; none if they made none."""

    def start_on(self, preset: Preset, seats: int, rules: Mapping[str, Any]) -> State:
        """Raises ValueError unless the preset's moves make a whole one."""

    def warning(self, preset: Preset) -> str:
        """What spoils a game on it, in a sentence, if anything does."""

    def start_again(self, start: State, rules: Mapping[str, Any]) -> State | None:
        """A new game on the same preset, if `start` is that of a game on one."""


class Engine(NamedTuple, Generic[State, Move]):
    """The functions that every engine has."""

    parse_move: Callable[[str], Move]
    move: Callable[[State, Move], State]
    dump: Callable[[State], dict[str, Any]]
    load: Callable[[dict[str, Any]], State]


class Prompt(NamedTuple):
    """A question in plain mode. A `secret` answer is not echoed."""

    text: str
    secret: bool = False


class Reply(NamedTuple, Generic[View]):
    """What one of a game's own commands does in plain mode.

    With a `warning`, the player must agree to see the `lines`. `series` picks moves to play until
    it gives None.
    """

    lines: Sequence[str] = ()
    warning: str = ""
    series: Callable[[View, Random], object] | None = None


class Command(NamedTuple, Generic[View]):
    name: str
    meaning: str
    answer: Callable[[Situation[View]], Reply[View]]


class Handicap(NamedTuple):
    """An offer made before a rematch: the `options` change if the `question` gets the `yes`."""

    question: str
    yes: str
    options: Mapping[str, Any]


class Dialogue(Protocol[Move_co, View]):
    """A game's part of plain mode. Each view is that of the player who is asked."""

    move_help: tuple[str, ...]
    # The part of it that a puzzle can need.
    puzzle_help: tuple[str, ...]
    commands: tuple[Command[View], ...]

    def reworded(self, challenge: Challenge) -> Challenge:
        """With nothing in it about the mouse or the pictures."""

    def prompt(self, view: View, setup: Setup) -> Prompt: ...

    def reminder(self, view: View, setup: Setup) -> list[str]:
        """What a person at a terminal needs to see before the prompt. Scripts go without."""

    def read_move(self, line: str, view: View, rng: Random) -> Move_co | None:
        """None asks again. Raises ValueError if the line is no move that a player may make."""

    def moves(self, view: View, setup: Setup) -> list[str]: ...


class Game(Protocol[State, Move, View]):
    """One game. A view is all that one seat, or with None a bystander, may know.

    What a game lacks is None, and is then not offered.
    """

    name: str
    title: str
    blurb: str
    rulebook: str
    seats: range
    levels: tuple[str, ...]
    options: tuple[AnyOption, ...]
    # Who wins when no seat does.
    nobody: str
    engine: Engine[State, Move]

    @property
    def dialogue(self) -> Dialogue[Move, View]: ...

    @property
    def library(self) -> Library[State] | None: ...

    @property
    def lessons(self) -> Callable[[], Sequence[Challenge]] | None:
        """In teaching order."""

    @property
    def puzzles(self) -> Callable[[], Sequence[Challenge]] | None:
        """The fixed ones, easiest first."""

    @property
    def themed_puzzles(self) -> Callable[[], Sequence[Challenge]] | None:
        """Theme by theme, each easiest first. The daily puzzles are taken from these."""

    @property
    def numbered_puzzle(self) -> Callable[[int], Challenge] | None:
        """The same on every machine. Raises ValueError if no puzzle has the number."""

    @property
    def review(self) -> Callable[[Sequence[State], Sequence[Move], Setup], Reviewing] | None:
        """Of the start and each move's outcome. It advises only people, and tells no secret."""

    @property
    def handicap(self) -> Callable[[Setup, int], Handicap | None] | None:
        """Help for a seat that keeps losing, if there is any more to give."""

    def new_state(self, seats: int, options: Mapping[str, Any]) -> State: ...

    def seat_count(self, state: State) -> int: ...

    def view(self, state: State, seat: int | None) -> View: ...

    def replay_view(self, state: State, latest: State, is_given_up: bool) -> View:
        """An earlier state as a bystander may know it now. Giving up lays all secrets open."""

    def practice_state(self, state: State, latest: State, rng: Random) -> State:
        """An earlier state to play on from, with whatever is still secret drawn afresh."""

    def next_viewer(self, state: State, setup: Setup) -> int | None:
        """Who should have the screen to themselves now, if anyone."""

    def chance_move(self, state: State, seed: int) -> Move | None: ...

    def undo_refusal(self, move: Move, by_another_person: bool) -> str | None:
        """Why the move cannot be taken back, or None if it can."""

    def bot_move(self, view: View, level: str, rng: Random) -> Move: ...

    def hint(self, view: View, setup: Setup, rng: Random) -> Hint: ...

    def narrate(self, view: View, setup: Setup) -> list[str]:
        """What the last move did. The last line sums it up."""

    def log_line(self, view: View, setup: Setup) -> LogLine:
        """The last move, as the log lists it."""

    def ending(self, view: View, setup: Setup) -> str:
        """Who won, and why."""

    def progress(self, view: View) -> str:
        """How far an unfinished game has got, in two or three words."""

    def text_board(self, view: View, setup: Setup) -> list[str]: ...

    def public_fault(self, error: ValueError) -> str:
        """Why a move or a position was refused, with no secret in it."""

    def public_move(self, view: View, text: object) -> str:
        """What to call a refused move, with no secret in it."""


# Shared code hands a game only what the same game made, which Python's types cannot express.
AnyGame = Game[Any, Any, Any]
