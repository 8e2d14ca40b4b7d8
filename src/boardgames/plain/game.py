"""The loop and the commands that both games share in plain mode."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Generic, TypeVar

from boardgames.plain.console import Console
from boardgames.rulebook import rulebook
from boardgames.session import AnySession
from boardgames.session.players import COMPUTER, default_name, parse_player
from boardgames.session.setup import TITLES
from boardgames.wording import listed

T = TypeVar("T", bound=AnySession)


class PlainGame(ABC, Generic[T]):
    MOVE_HELP: tuple[str, ...]

    def __init__(self, session: T, console: Console) -> None:
        self.session, self.console = session, console
        self.say = console.say
        self.commands: dict[str, tuple[str, Callable[[], None]]] = {
            "help": ("this list", self._help),
            "rules": ("the rulebook", self._rules),
            "board": ("the board", lambda: self.say(*self.board())),
            "moves": ("the moves that you can make", self._moves),
            "hint": ("a good move, and why", self._hint),
            "undo": ("take back your last move", self._undo),
            "redo": ("make it again", self._redo),
            "seat": ("hand a seat to a computer or a person", self._seat),
        }

    @abstractmethod
    def board(self) -> list[str]:
        """The position, with no secret of an unfinished game."""

    @abstractmethod
    def story(self) -> list[list[str]]:
        """For the start and for each move, what happened and the board after it."""

    @abstractmethod
    def _take_turn(self) -> None:
        """Read and obey one line, or make the move that needs none."""

    @abstractmethod
    def _report(self) -> None:
        """Tell what the last move did."""

    @abstractmethod
    def _moves(self) -> None: ...

    @abstractmethod
    def _advice(self) -> str: ...

    def run(self) -> None:
        session = self.session
        self.say(f"{TITLES[session.setup.game]} with {listed(session.names)}.")
        self.say("Type help for the commands.", *self.board())
        while not session.over:
            if session.bot_to_move:
                self._play(session.thinker()())
            else:
                self._take_turn()
        self.say(*self.board())

    def _play(self, move: object) -> None:
        self.session.play(move)
        self._report()

    def _obey(self, line: str) -> bool:
        """Run the line if it is a command."""
        command = self.commands.get("help" if line == "?" else line.lower())
        if command:
            command[1]()
        return bool(command)

    def _help(self) -> None:
        self.say(*self.MOVE_HELP)
        self.say(*(f"{name}: {meaning}" for name, (meaning, _) in self.commands.items()))
        self.say("quit: stop for now; the game is saved")

    def _rules(self) -> None:
        self.say(*rulebook(self.session.setup.game).splitlines())

    def _hint(self) -> None:
        self.say(self._advice() if self.session.hints_allowed else "There is no hint for you now.")

    def _undo(self) -> None:
        done = self.session.undo()
        self.say("Taken back." if done else "There is nothing that can be taken back.")

    def _redo(self) -> None:
        self.say("Made again." if self.session.redo() else "There is nothing to make again.")

    def _seat(self) -> None:
        players = list(self.session.players)
        seats = {str(seat + 1): seat for seat in range(len(players))}
        self.say(*(f"{number}: {self.session.names[seat]}" for number, seat in seats.items()))
        if (seat := seats.get(self.console.ask("Which seat?"))) is None:
            self.say(f"The seats are 1 to {len(players)}; nothing has changed.")
            return
        answer = self.console.ask("Who takes it? A name, bot:easy, bot:normal or bot:hard:")
        try:
            taker = parse_player(answer or default_name(seat))
        except ValueError as error:
            self.say(f"Nothing has changed: {error}.")
            return
        name = players[seat].name if taker.name == COMPUTER else taker.name
        players[seat] = players[seat]._replace(name=name, bot=taker.bot)
        self.session.change(players=tuple(players))
