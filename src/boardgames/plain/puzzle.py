"""A lesson or a puzzle in lines."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from boardgames.games.challenge import LEARNER
from boardgames.games.situation import Situation
from boardgames.games.wording import listed
from boardgames.plain.console import Console, Leave
from boardgames.plain.table import Commands, Table
from boardgames.session.lesson import Lesson
from boardgames.session.session import Session
from boardgames.storage.settings import Settings

# The boards speak of each player in the third person.
_SOLVER = "Solver"


class Back(Exception):
    """The player wants the list that the lesson was chosen from."""


def play_puzzle(home: Path, lesson: Lesson, console: Console) -> None:
    with suppress(Leave):
        PlainPuzzle(lesson, console).run(Settings(home))


class PlainPuzzle(Table):
    def __init__(self, lesson: Lesson, console: Console, has_list: bool = False) -> None:
        lesson = replace(lesson, challenge=lesson.game.dialogue.reworded(lesson.challenge))
        self._lesson, self._hints = lesson, Counter[tuple[str, ...]]()
        own: Commands = {
            "hint": ("a nudge; ask again for more", self._hint),
            "again": ("start again", self._start_again),
            "solution": ("watch it being solved", self._show_solution),
        }
        if has_list:
            own["back"] = "go back to the list", _go_back
        super().__init__(self._new_session(), console, own)

    def run(self, settings: Settings) -> bool:
        """Try after try until it is solved. Says whether the player did it. Raises Leave, Back."""
        challenge = self._lesson.challenge
        self.say(self._lesson.title, "Type help for the commands.")
        self._board()
        if not self._lesson.is_puzzle and not self._asks_a_secret():
            self.say(*self._move_help())
        while not (verdict := self._lesson.verdict(self.session)):
            if verdict is not None:
                self.say(challenge.retry)
                self._start_again()
            elif (
                move := self._lesson.unasked_move(self.session.moves())
                or self.session.chance_move()
            ):
                self._play(move)
            else:
                self._obey(self._ask())
        if self._lesson.earns_tick:
            settings.mark_solved(challenge.id)
        shown = f"The solution: {', '.join(challenge.solution)}."
        self.say(shown if self._lesson.showing else f"Solved! {challenge.success}")
        return not self._lesson.showing

    def _new_session(self) -> Session[object]:
        session = self._lesson.new_session({})
        players = list(session.setup.players)
        players[LEARNER] = players[LEARNER]._replace(name=_SOLVER)
        session.change(players=tuple(players))
        return session

    def _hint(self) -> None:
        moves = tuple(self.session.moves())
        hint = self._lesson.hint_job(self.session)().after(self._hints[moves])
        self._hints[moves] += 1
        self.say(f"{hint.text} {hint.detail}".strip())

    def _start_again(self) -> None:
        self.session = self._new_session()
        self._board()

    def _show_solution(self) -> None:
        self._lesson = replace(self._lesson, showing=True)
        self.session = self._new_session()

    def _board(self) -> None:
        view, setup, challenge = self.session.view(), self.session.setup, self._lesson.challenge
        # A reminder is the part of the board that a move is chosen from, in a game that has parts.
        self.say(*self.dialogue.reminder(view, setup) or self.game.text_board(view, setup))
        self.say(challenge.text)
        if marks := challenge.marks:
            self.say(f"The {'stars are' if marks[1:] else 'star is'} on {listed(marks)}.")

    def _asks_a_secret(self) -> bool:
        return self.dialogue.prompt(self.session.view(), self.session.setup).secret

    def _move_help(self) -> Sequence[str]:
        return self.dialogue.move_help if self._asks_a_secret() else self.dialogue.puzzle_help

    def _situation(self) -> Situation[object]:
        return replace(self.session.situation(), challenge=self._lesson.challenge)


def _go_back() -> None:
    raise Back
