"""Plain mode's one loop, and the commands that a game and a lesson share."""

from collections.abc import Callable, Sequence
from functools import partial

from boardgames.core.common import quoted
from boardgames.games.entry import MakeMove, MakeSeries, Signal
from boardgames.games.protocol import Command
from boardgames.plain.console import Console
from boardgames.plain.vocabulary import meant, word_for
from boardgames.session.flow import Entering, Flow, Showing, Thinking
from boardgames.words import gettext

# By the word that is typed: what the command means, and how to obey it.
Commands = dict[str, tuple[str, Callable[[], object]]]


class Table:
    """Plays a flow in lines of text. A subclass adds the commands of a game, or of a lesson."""

    def __init__(self, flow: Flow, console: Console, own: Commands) -> None:
        self.flow, self.console = flow, console
        self.game, self.dialogue, self.say = flow.game, flow.game.dialogue(), console.say
        self.commands: Commands = {
            "help": (gettext("this list"), self._help),
            "rules": (gettext("the rulebook"), self._rules),
            "board": (gettext("the board"), self._board),
            "moves": (gettext("the moves that you can make"), self._moves),
            **own,
        }
        for command in self.dialogue.commands:
            self.commands[command.name] = command.meaning, partial(self._answer, command)

    def _play_on(self) -> None:
        """Until the game is over, or the try is judged. Raises Leave."""
        while isinstance(phase := self.flow.phase, Entering | Thinking | Showing):
            match phase:
                case Entering(seat):
                    self._take_turn(is_chance=seat is None)
                case Thinking():
                    self.flow.send(self.flow.thinking_job()())
                case Showing():
                    self._narrate()
                    self.flow.send(Signal.SHOWN)

    def _take_turn(self, is_chance: bool) -> None:
        line = "" if is_chance and not self._waits_for_chance() else self._ask()
        try:
            if command := self.commands.get("help" if line == "?" else meant(line)):
                command[1]()
            elif is_chance and not line:
                self.flow.send(MakeMove(None))
            elif move := self.dialogue.read_move(line, self.flow.situation().view, self.flow.rng()):
                self.flow.send(MakeMove(move))
        except ValueError as error:
            self.say(self.game.words().public_fault(error))

    def _ask(self) -> str:
        prompt = self.dialogue.prompt(self.flow.situation().view, self.flow.setup)
        line = self.console.ask(*prompt)
        # A secret may be typed at the wrong prompt too, and the Up key must not recall it.
        is_public = self.game.words().public_move(self.flow.public_view(), line) == quoted(line)
        if is_public and not prompt.secret:
            self.console.remember(line)
        return line

    def _narrate(self) -> None:
        self.say(*self.dialogue.narrate(self.flow.public_view(), self.flow.setup))

    def _board(self) -> None:
        self.say(*self.dialogue.board(self.flow.public_view(), self.flow.setup))

    def _help(self) -> None:
        self.say(*self._move_help())
        self.say(*(f"{word_for(name)}: {meaning}" for name, (meaning, _) in self.commands.items()))
        self.say(f"{word_for('quit')}: {self._meaning_of_quit()}")

    def _rules(self) -> None:
        self.say(*self.game.read_rulebook().splitlines())

    def _moves(self) -> None:
        self.say(*self.dialogue.moves(self.flow.situation().view, self.flow.setup))

    def _answer(self, command: Command[object]) -> None:
        reply = command.answer(self.flow.situation())
        if reply.warning and not self.console.confirm(reply.warning):
            return
        self.say(*reply.lines)
        if reply.series:
            self.flow.send(MakeSeries(reply.series))
            self._board()

    def _waits_for_chance(self) -> bool:
        """Whether somebody must press Enter before chance moves."""
        return False

    def _move_help(self) -> Sequence[str]:
        return self.dialogue.move_help

    def _meaning_of_quit(self) -> str:
        return gettext("stop for now")
