"""A puzzle in lines."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from boardgames.games.challenge import LEARNER
from boardgames.plain.console import Console, Leave
from boardgames.session.lesson import Lesson
from boardgames.session.session import Session
from boardgames.storage.settings import Settings

# The boards speak of each player in the third person.
_SOLVER = "Solver"
_COMMANDS = {
    "help": "this list",
    "board": "the board",
    "moves": "the moves that you can make",
    "hint": "a nudge",
    "again": "start again",
    "solution": "watch it being solved",
    "quit": "stop for now",
}


def play_puzzle(home: Path, lesson: Lesson, console: Console) -> None:
    with suppress(Leave):
        if PlainPuzzle(lesson, console).run() and lesson.earns_tick:
            Settings(home).mark_solved(lesson.challenge.id)


class PlainPuzzle:
    def __init__(self, lesson: Lesson, console: Console) -> None:
        self._lesson, self._console, self._say = lesson, console, console.say
        self._game, self._dialogue = lesson.game, lesson.game.dialogue
        self._session = self._new_session()

    def run(self) -> bool:
        """Try after try until it is solved. Says whether the player did it. Raises Leave."""
        challenge = self._lesson.challenge
        self._say(self._lesson.title, "Type help for the commands.")
        self._show_puzzle()
        while not (verdict := self._lesson.verdict(self._session)):
            if verdict is not None:
                self._say(challenge.retry)
                self._start_again()
            elif move := self._lesson.shown_move(self._session) or self._session.chance_move():
                self._play(move)
            else:
                self._obey(self._ask())
        shown = f"The solution: {', '.join(challenge.solution)}."
        self._say(shown if self._lesson.showing else f"Solved! {challenge.success}")
        return not self._lesson.showing

    def _new_session(self) -> Session[object]:
        session = self._lesson.new_session({})
        players = list(session.setup.players)
        players[LEARNER] = players[LEARNER]._replace(name=_SOLVER)
        session.change(players=tuple(players))
        return session

    def _start_again(self) -> None:
        self._session = self._new_session()
        self._show_puzzle()

    def _show_puzzle(self) -> None:
        view, setup = self._session.view(), self._session.setup
        # A reminder is the part of the board that a move is chosen from, in a game that has parts.
        self._say(*self._dialogue.reminder(view, setup) or self._game.text_board(view, setup))
        self._say(self._lesson.challenge.text)

    def _ask(self) -> str:
        line = self._console.ask(*self._dialogue.prompt(self._session.view(), self._session.setup))
        self._console.remember(line)
        return line

    def _obey(self, line: str) -> None:
        session = self._session
        match line.lower():
            case "help" | "?":
                self._say(*self._dialogue.puzzle_help)
                self._say(*(f"{name}: {meaning}" for name, meaning in _COMMANDS.items()))
            case "board":
                self._show_puzzle()
            case "moves":
                self._say(*self._dialogue.moves(session.view(), session.setup))
            case "hint":
                self._say(self._lesson.hint_job(session)().text)
            case "again":
                self._start_again()
            case "solution":
                self._lesson = replace(self._lesson, showing=True)
                self._session = self._new_session()
            case _:
                try:
                    if move := self._dialogue.read_move(line, session.view(), session.rng("move")):
                        self._play(move)
                except ValueError as error:
                    self._say(self._game.public_fault(error))

    def _play(self, move: object) -> None:
        self._session.play(move)
        self._say(*self._game.narrate(self._session.view(), self._session.setup))
