"""Lessons and puzzles in lines: trying one, and choosing it from the list."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import date
from pathlib import Path

from boardgames.games.challenge import LAST_NUMBER
from boardgames.games.players import Person
from boardgames.games.protocol import Game
from boardgames.plain.console import Console, Leave
from boardgames.plain.family import learner
from boardgames.plain.table import Commands, Table
from boardgames.plain.vocabulary import each_meant, meant
from boardgames.session.catalogue import Catalogue, Puzzle
from boardgames.session.flow import Flow
from boardgames.session.lesson import Lesson, Onward
from boardgames.storage.people import Ticks
from boardgames.storage.settings import Settings
from boardgames.words import gettext, listed, ngettext, paragraph


class Back(Exception):
    """The player wants the list that the lesson was chosen from."""


def play_puzzle(home: Path, lesson: Lesson, console: Console, who: Person | None = None) -> None:
    settings = Settings(home, console.say)
    with suppress(Leave):
        PlainPuzzle(lesson, console).run(Ticks(settings, who or learner(settings, console)))


class PlainPuzzle(Table):
    def __init__(self, lesson: Lesson, console: Console, has_list: bool = False) -> None:
        lesson = replace(lesson, challenge=lesson.game.dialogue().reworded(lesson.challenge))
        # How many hints have been given in each position.
        self._lesson, self._hints = lesson, Counter[object]()
        own: Commands = {
            "hint": (gettext("a nudge; ask again for more"), self._hint),
            "again": (gettext("start again"), self._start_again),
            "solution": (gettext("watch it being solved"), self._show_solution),
        }
        if has_list:
            own["back"] = gettext("go back to the list"), _go_back
        super().__init__(Flow.of_lesson(lesson), console, own)

    def run(self, ticks: Ticks) -> bool:
        """Try after try until it is solved. Says whether the player did it. Raises Leave, Back."""
        challenge = self._lesson.challenge
        self.say(self._lesson.title, gettext("Type help for the commands."))
        self._board()
        if not self._lesson.is_puzzle and not self._asks_a_secret():
            self.say(*self._move_help())
        self._play_on()
        while not self.flow.is_finished:
            self.say(challenge.retry)
            self._start_again()
            self._play_on()
        if self._lesson.showing:
            moves = ", ".join(map(self.game.words().as_typed, challenge.solution))
            self.say(gettext("The solution: {moves}.", moves=moves))
            return False
        ticks.mark_solved(challenge.id)
        self.say(paragraph(gettext("Solved!"), challenge.success))
        return True

    def _hint(self) -> None:
        position = self.flow.situation().log
        hint = self.flow.hint_job()().after(self._hints[position])
        self._hints[position] += 1
        self.say(hint.in_a_line)

    def _start_again(self) -> None:
        self.flow = Flow.of_lesson(self._lesson)
        self._board()

    def _show_solution(self) -> None:
        self._lesson = replace(self._lesson, showing=True)
        self.flow = Flow.of_lesson(self._lesson)

    def _board(self) -> None:
        view, setup, challenge = self.flow.situation().view, self.flow.setup, self._lesson.challenge
        # Where a game has a reminder, that is the part of the board which a move is chosen from.
        self.say(*self.dialogue.reminder(view, setup) or self.dialogue.board(view, setup))
        self.say(challenge.text)
        if marks := list(map(self.game.words().as_typed, challenge.marks)):
            self.say(
                ngettext(
                    "The star is on {at}.", "The stars are on {at}.", len(marks), at=listed(marks)
                )
            )

    def _asks_a_secret(self) -> bool:
        return self.dialogue.prompt(self.flow.situation().view, self.flow.setup).secret

    def _move_help(self) -> Sequence[str]:
        return self.dialogue.move_help if self._asks_a_secret() else self.dialogue.puzzle_help


def _go_back() -> None:
    raise Back


_BACK = ("b", "back")
_OFFERS = {
    Onward.TRY_AGAIN: gettext("Enter to try it yourself, or back:"),
    Onward.NEXT: gettext("Enter for the next one, or back:"),
    Onward.PLAY: gettext("Enter to play a game, or back:"),
}


class LessonList:
    def __init__(self, ticks: Ticks, console: Console, game: Game, puzzles: bool) -> None:
        self._ticks, self._console = ticks, console
        self._catalogue = Catalogue(game, puzzles, ticks.is_solved)

    def run(self) -> bool:
        """Until the player goes back. Says whether they want a game now. Raises Leave."""
        while puzzle := self._choose():
            with suppress(Back):
                if self._go_on_from(Lesson.of(self._catalogue.game, puzzle)) is Onward.PLAY:
                    return True
        return False

    def _choose(self) -> Puzzle | None:
        say = self._console.say
        rows = {row.key: row for row in self._catalogue.rows(date.today())}
        for row in rows.values():
            say(gettext("{line} (solved)", line=row.in_a_line) if row.is_solved else row.in_a_line)
        if self._catalogue.is_of_puzzles:
            say(gettext("number N: any puzzle, from 1 to {last}", last=LAST_NUMBER))
        offered = next((key for key, row in rows.items() if not row.is_solved), next(iter(rows)))
        question = gettext("Which one? Enter for {key}, or back:", key=offered)
        while (answer := " ".join(each_meant(self._console.ask(question))) or offered) not in _BACK:
            if answer in rows:
                return rows[answer].puzzle
            advice = gettext("Type what a line begins with.")
            # Where the list has numbers of its own, a slip must not open some other puzzle.
            if self._catalogue.is_of_puzzles and (
                answer[0].isalpha() or not self._catalogue.series
            ):
                try:
                    return self._catalogue.find(answer)
                except ValueError as error:
                    advice = str(error)
            say(paragraph(gettext("That is not on the list."), advice))
        return None

    def _go_on_from(self, lesson: Lesson) -> Onward:
        """Play one lesson after another. Gives PLAY if the player now wants a game, or LEAVE."""
        while True:
            is_solved = PlainPuzzle(lesson, self._console, has_list=True).run(self._ticks)
            if (onward := lesson.onward(is_solved)) is Onward.LEAVE or not self._agrees(onward):
                return Onward.LEAVE
            if onward is Onward.PLAY:
                return onward
            if onward is Onward.NEXT:
                lesson = lesson.following()

    def _agrees(self, onward: Onward) -> bool:
        while (answer := meant(self._console.ask(_OFFERS[onward]))) not in _BACK:
            if answer in ("", "next", "y", "yes"):
                return True
        return False
