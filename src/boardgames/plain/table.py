"""What a game and a lesson share in plain mode: the prompt, the commands, and making a move."""

from collections.abc import Callable, Sequence
from functools import partial

from boardgames.core.common import quoted
from boardgames.games.assets import rulebook
from boardgames.games.protocol import Command
from boardgames.games.situation import Situation
from boardgames.plain.console import Console
from boardgames.session.session import Session

# By name: what each means, and how to obey it.
Commands = dict[str, tuple[str, Callable[[], None]]]


class Table:
    def __init__(self, session: Session[object], console: Console, own: Commands) -> None:
        self.session, self.console = session, console
        self.game, self.dialogue, self.say = session.game, session.game.dialogue, console.say
        self.commands: Commands = {
            "help": ("this list", self._help),
            "rules": ("the rulebook", lambda: self.say(*rulebook(self.game).splitlines())),
            "board": ("the board", self._board),
            "moves": ("the moves that you can make", self._moves),
            **own,
        }
        for command in self.dialogue.commands:
            self.commands[command.name] = command.meaning, partial(self._answer, command)

    def _ask(self) -> str:
        session = self.session
        prompt = self.dialogue.prompt(session.view(), session.setup)
        line = self.console.ask(*prompt)
        # A secret may be typed at the wrong prompt, too.
        if not prompt.secret and self.game.public_move(session.public_view(), line) == quoted(line):
            self.console.remember(line)
        return line

    def _obey(self, line: str) -> None:
        if command := self.commands.get("help" if line == "?" else line.lower()):
            command[1]()
        else:
            self._try(line)

    def _try(self, line: str) -> None:
        session = self.session
        try:
            move = self.dialogue.read_move(line, session.view(), session.rng("layout"))
            if move is None:
                return
            session.play(move)
        except ValueError as error:
            self.say(self.game.public_fault(error))
        else:
            self._narrate()

    def _play(self, move: object) -> None:
        self.session.play(move)
        self._narrate()

    def _narrate(self) -> None:
        self.say(*self.game.narrate(self.session.public_view(), self.session.setup))

    def _board(self) -> None:
        self.say(*self.game.text_board(self.session.public_view(), self.session.setup))

    def _help(self) -> None:
        self.say(*self._move_help())
        self.say(*(f"{name}: {meaning}" for name, (meaning, _) in self.commands.items()))
        self.say("quit: stop for now" + ("; the game is saved" if self._is_saved() else ""))

    def _moves(self) -> None:
        self.say(*self.dialogue.moves(self.session.view(), self.session.setup))

    def _answer(self, command: Command[object]) -> None:
        reply = command.answer(self._situation())
        if reply.warning and not self.console.confirm(reply.warning):
            return
        self.say(*reply.lines)
        if reply.series:
            self.session.play_series(reply.series, command.name)
            self._board()

    def _move_help(self) -> Sequence[str]:
        return self.dialogue.move_help

    def _is_saved(self) -> bool:
        return False

    def _situation(self) -> Situation[object]:
        return self.session.situation()
