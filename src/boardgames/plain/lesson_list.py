"""Choosing one of a game's lessons or puzzles in lines, and going on from it."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from datetime import date
from functools import partial

from boardgames.games.numbering import LAST_NUMBER, numbered_id, todays_numbers
from boardgames.games.protocol import AnyGame
from boardgames.plain.console import Console
from boardgames.plain.puzzle import Back, PlainPuzzle
from boardgames.session.lesson import Lesson, Onward, series_of
from boardgames.storage.settings import Settings

_BACK = ("b", "back")
_OFFERS = {
    Onward.TRY_AGAIN: "Enter to try it yourself",
    Onward.NEXT: "Enter for the next one",
    Onward.PLAY: "Enter to play a game",
}


class LessonList:
    def __init__(self, settings: Settings, console: Console, game: AnyGame, puzzles: bool) -> None:
        self._settings, self._console, self._game = settings, console, game
        self._series = series_of(game, puzzles)
        self._has_numbers = puzzles and game.numbered_puzzle is not None

    def run(self) -> bool:
        """Until the player goes back. Says whether they want a game now. Raises Leave."""
        while lesson := self._choose():
            with suppress(Back):
                if self._go_on_from(lesson) is Onward.PLAY:
                    return True
        return False

    def _rows(self) -> Mapping[str, tuple[str, str, Callable[[], Lesson]]]:
        """By what to type for each: its line in the list, its id, and how to make it."""
        game, rows = self._game, {}
        for grade, number in todays_numbers(date.today()).items() if self._has_numbers else ():
            words = f"{grade}: today's {grade} puzzle, number {number}"
            rows[grade] = (
                words,
                numbered_id(game.name, number),
                partial(Lesson.numbered, game, number),
            )
        for index, each in enumerate(self._series):
            words = f"{index + 1}. {each.title}" + (each.difficulty and f", {each.difficulty}")
            rows[str(index + 1)] = words, each.id, partial(Lesson, game, self._series, index)
        return rows

    def _choose(self) -> Lesson | None:
        say, rows, unsolved = self._console.say, self._rows(), []
        for key, (words, lesson_id, _) in rows.items():
            if self._settings.is_solved(lesson_id):
                say(f"{words} (solved)")
            else:
                say(words)
                unsolved.append(key)
        if self._has_numbers:
            say(f"number N: any puzzle, from 1 to {LAST_NUMBER}")
        offered = next(iter(unsolved or rows))
        question = f"Which one? Enter for {offered}, or back:"
        while (answer := self._console.ask(question).lower() or offered) not in _BACK:
            if answer in rows:
                return rows[answer][2]()
            try:
                return self._numbered(answer)
            except ValueError as error:
                say(str(error))
        return None

    def _numbered(self, answer: str) -> Lesson:
        # Where the list has numbers of its own, a slip must not open some other puzzle.
        is_meant = self._has_numbers and (answer.startswith("number") or not self._series)
        digits = answer.removeprefix("number").replace(" ", "")
        if not (is_meant and digits.isdecimal()):
            raise ValueError("That is not on the list: type what a line begins with.")
        # Python refuses thousands of digits in its own words, and twenty are too many as well.
        return Lesson.numbered(self._game, int(digits[:20]))

    def _go_on_from(self, lesson: Lesson) -> Onward:
        """Gives what ended the run of lessons."""
        while True:
            is_solved = PlainPuzzle(lesson, self._console, has_list=True).run(self._settings)
            if (onward := lesson.onward(is_solved)) is Onward.LEAVE or not self._agrees(onward):
                return Onward.LEAVE
            if onward is Onward.PLAY:
                return onward
            if onward is Onward.NEXT:
                lesson = lesson.following()

    def _agrees(self, onward: Onward) -> bool:
        while (answer := self._console.ask(f"{_OFFERS[onward]}, or back:").lower()) not in _BACK:
            if answer in ("", "next", "y", "yes"):
                return True
        return False
