"""What the sessions and the front ends need to know of a game."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from boardgames.core.common import Phrase, quoted
from boardgames.games import ASSETS
from boardgames.games.challenge import Challenge, Hint
from boardgames.games.options import AnyOption
from boardgames.games.review import Reviewing
from boardgames.games.setup import Setup
from boardgames.games.situation import LogLine, Situation
from boardgames.words import language, said, spelled


class _Result(Protocol):
    @property
    def winner(self) -> int | None: ...


class GameState(Protocol):
    """A state of any game. Its `turn` is a seat, a word when chance moves, or None at the end."""

    @property
    def turn(self) -> int | str | None: ...
    @property
    def result(self) -> _Result | None: ...


State = TypeVar("State", bound=GameState)
Move = TypeVar("Move")
Move_co = TypeVar("Move_co", covariant=True)
View = TypeVar("View")


class Preset(NamedTuple):
    """A prepared start, which its `moves` make. It is `shipped`, or else was kept by a player."""

    name: str
    moves: tuple[str, ...]
    shipped: bool = False

    @property
    def title(self) -> str:
        """The name to show. The `name` of a shipped one is stored, and so stays English."""
        return said(Phrase(self.name)) if self.shipped else self.name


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


class Rules(Generic[State, Move, View]):
    """What a session needs of a game's engine. The defaults suit a game with no secrets or luck.

    A view is all that one seat, or with None a bystander, may know.
    """

    parse_move: Callable[[str], Move]
    move: Callable[[State, Move], State]
    dump: Callable[[State], dict[str, Any]]
    load: Callable[[dict[str, Any]], State]

    def new_state(self, seats: int, options: Mapping[str, Any]) -> State:
        raise NotImplementedError

    def seat_count(self, state: State) -> int:
        raise NotImplementedError

    def view(self, state: State, seat: int | None) -> View:
        raise NotImplementedError

    def bot_move(self, view: View, level: str, rng: Random) -> Move:
        raise NotImplementedError

    def replay_view(self, state: State, latest: State, is_given_up: bool) -> View:
        """An earlier state as a bystander may know it now. Giving up lays all secrets open."""
        return self.view(state, None)

    def practice_state(self, state: State, latest: State, rng: Random) -> State:
        """An earlier state to play on from, with whatever is still secret drawn afresh."""
        return state

    def next_viewer(self, state: State, setup: Setup) -> int | None:
        """Who should have the screen to themselves now, if anyone."""
        return None

    def chance_move(self, state: State, seed: int) -> Move | None:
        return None

    def places(self, state: State) -> tuple[int, ...]:
        """Where each seat finished, counted from 1. Seats that did equally well share a place."""
        winner = state.result and state.result.winner
        return tuple(1 if winner in (seat, None) else 2 for seat in range(self.seat_count(state)))

    def undo_refusal(self, move: Move, by_another_person: bool) -> str | None:
        """Why the move cannot be taken back, or None if it can."""
        return None


class Words(NamedTuple, Generic[View]):
    """What both front ends say about a game."""

    # The last move, as the log lists it.
    log_line: Callable[[View, Setup], LogLine]
    # Who won, and why.
    ending: Callable[[View, Setup], str]
    # How far an unfinished game has got, in two or three words.
    progress: Callable[[View], str]
    # Why a move or a position was refused, and what to call a refused move. Neither has a secret.
    public_fault: Callable[[ValueError], str] = said
    public_move: Callable[[View, object], str] = lambda view, text: quoted(text)
    # A move or a square of the notation, as the player would type it.
    as_typed: Callable[[str], str] = str


class Teaching(NamedTuple, Generic[State, Move, View]):
    """A game's hints, lessons, puzzles and review."""

    hint: Callable[[View, Setup, Random], Hint]
    # Is given the start and each move's outcome. It advises only people, and tells no secret.
    review: Callable[[Sequence[State], Sequence[Move], Setup], Reviewing]
    lessons: Callable[[], Sequence[Challenge]]
    # A number gives the same puzzle on every machine.
    numbered_puzzle: Callable[[int], Challenge]
    # The fixed ones, easiest first.
    puzzles: Callable[[], Sequence[Challenge]] = tuple
    # Theme by theme, each easiest first. The daily puzzles are taken from these.
    themed_puzzles: Callable[[], Sequence[Challenge]] = tuple


class Sticker(NamedTuple):
    """A picture for a person's album. `name` is its sprite's, and `task` says what earns it."""

    name: str
    task: str


class Stickers(NamedTuple, Generic[State]):
    """A game's page of the album."""

    album: tuple[Sticker, ...]
    # Is given a finished game's states, the start first. Gives each sticker that was earned, with
    # the seat that earned it and the number of the move.
    earned: Callable[[Sequence[State]], Iterable[tuple[Sticker, int, int]]]
    # The one for finishing every lesson.
    for_lessons: Sticker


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
        """The same lesson, with nothing in its words about the mouse or the pictures."""

    def board(self, view: View, setup: Setup) -> list[str]: ...

    def narrate(self, view: View, setup: Setup) -> list[str]:
        """What the last move did. The last line sums it up."""

    def prompt(self, view: View, setup: Setup) -> Prompt: ...

    def reminder(self, view: View, setup: Setup) -> list[str]:
        """What a person at a terminal needs to see before the prompt. Scripts go without."""

    def read_move(self, line: str, view: View, rng: Random) -> Move_co | None:
        """None asks again. Raises ValueError if the line is no move that a player may make."""

    def moves(self, view: View, setup: Setup) -> list[str]: ...


@dataclass(frozen=True, eq=False)
class Game:
    """One game, as shared code knows it: a few facts, and its parts.

    The larger parts are functions, which import their part when it is first wanted. A part that a
    game lacks is None, and is then not offered.
    """

    name: str
    title: str
    rulebook: str
    seats: range
    levels: tuple[str, ...]
    options: tuple[AnyOption, ...]
    # Who wins when no seat does.
    nobody: str
    # Shared code hands a part only what the same game made, which Python's types cannot express.
    rules: Rules[Any, Any, Any]
    words: Callable[[], Words[Any]]
    dialogue: Callable[[], Dialogue[Any, Any]]
    teaching: Callable[[], Teaching[Any, Any, Any]] | None = None
    library: Library[Any] | None = None
    stickers: Stickers[Any] | None = None
    # How the places after the first are decided, if that needs saying.
    note_on_places: str = ""
    # Help for a seat that keeps losing, if there is any more to give.
    handicap: Callable[[Setup, int], Handicap | None] | None = None

    def read_rulebook(self) -> str:
        """In Markdown. It is the English one where the language has none."""
        # The wheel carries the folder inside the package; a checkout has it at the top.
        shipped = ASSETS.with_name("rulebooks")
        folder = shipped if shipped.is_dir() else ASSETS.parents[2] / "rulebooks"
        own = folder / language() / self.rulebook
        return spelled((own if own.exists() else folder / self.rulebook).read_text("utf-8"))
