"""Choosing one of a game's lessons or puzzles in lines, and going on from it."""

from contextlib import suppress
from datetime import date

from boardgames.games.numbering import LAST_NUMBER
from boardgames.games.protocol import Game
from boardgames.plain.console import Console
from boardgames.plain.puzzle import Back, PlainPuzzle
from boardgames.session.catalogue import Catalogue, Puzzle
from boardgames.session.lesson import Lesson, Onward
from boardgames.storage.settings import Settings
from boardgames.words import gettext, paragraph

_BACK = ("b", "back")
_OFFERS = {
    Onward.TRY_AGAIN: gettext("Enter to try it yourself, or back:"),
    Onward.NEXT: gettext("Enter for the next one, or back:"),
    Onward.PLAY: gettext("Enter to play a game, or back:"),
}


class LessonList:
    def __init__(self, settings: Settings, console: Console, game: Game, puzzles: bool) -> None:
        self._settings, self._console = settings, console
        self._catalogue = Catalogue(game, puzzles, settings.is_solved)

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
        while (answer := self._console.ask(question).lower() or offered) not in _BACK:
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
            is_solved = PlainPuzzle(lesson, self._console, has_list=True).run(self._settings)
            if (onward := lesson.onward(is_solved)) is Onward.LEAVE or not self._agrees(onward):
                return Onward.LEAVE
            if onward is Onward.PLAY:
                return onward
            if onward is Onward.NEXT:
                lesson = lesson.following()

    def _agrees(self, onward: Onward) -> bool:
        while (answer := self._console.ask(_OFFERS[onward]).lower()) not in _BACK:
            if answer in ("", "next", "y", "yes"):
                return True
        return False
