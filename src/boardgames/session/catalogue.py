"""A game's lessons or its puzzles: what a list offers, and finding one by number or name."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import date
from functools import cached_property, partial
from itertools import groupby
from typing import NamedTuple

from boardgames.core.common import quoted
from boardgames.games.challenge import Challenge
from boardgames.games.numbering import (
    GRADES,
    LAST_NUMBER,
    die_for,
    numbered_id,
    parse_number,
    todays_numbers,
    todays_place,
)
from boardgames.games.protocol import AnyGame
from boardgames.session.lesson import Lesson, series_of

_USUAL_GRADE = "medium"


class Listed(NamedTuple):
    """`key` is what to type for it in plain mode."""

    key: str
    in_a_line: str
    in_columns: str
    is_solved: bool
    make: Callable[[], Lesson]


@dataclass(frozen=True)
class Catalogue:
    game: AnyGame
    is_of_puzzles: bool

    @cached_property
    def series(self) -> tuple[Challenge, ...]:
        """The lessons, or the fixed puzzles."""
        return series_of(self.game, self.is_of_puzzles)

    @cached_property
    def _themes(self) -> dict[str, tuple[Challenge, ...]]:
        load = self.game.themed_puzzles if self.is_of_puzzles else None
        by_theme = groupby(load() if load else (), key=lambda each: each.theme)
        return {theme: tuple(puzzles) for theme, puzzles in by_theme}

    @property
    def has_numbers(self) -> bool:
        return self.is_of_puzzles and self.game.numbered_puzzle is not None

    def rows(self, day: date, is_solved: Callable[[str], bool]) -> Iterator[Listed]:
        """Today's puzzles; the themes, each leading to its first unsolved one; the series."""
        for grade in GRADES if self.has_numbers else ():
            lesson_id, called, make = self._daily(day, grade)
            words = f"{grade} puzzle, {called}"
            yield Listed(
                grade, f"{grade}: today's {words}", f"Today's {words}", is_solved(lesson_id), make
            )
        for theme, puzzles in self._themes.items():
            left = [index for index, each in enumerate(puzzles) if not is_solved(each.id)]
            title, count = puzzles[0].title, f"{len(puzzles) - len(left)} of {len(puzzles)} solved"
            make = partial(Lesson, self.game, puzzles, left[0] if left else 0)
            yield Listed(theme, f"{theme}: {title}, {count}", f"{title:36}{count}", not left, make)
        for index, each in enumerate(self.series):
            line = f"{index + 1}. {each.title}" + (each.difficulty and f", {each.difficulty}")
            columns = f"{index + 1:2}. {each.title:32}{each.difficulty}"
            make = partial(Lesson, self.game, self.series, index)
            yield Listed(str(index + 1), line, columns, is_solved(each.id), make)

    def todays(self, day: date) -> Lesson:
        return self._daily(day, _USUAL_GRADE)[2]()

    def _daily(self, day: date, grade: str) -> tuple[str, str, Callable[[], Lesson]]:
        """Its id, what it is called, and how to make it. With no themes, it is a numbered one."""
        if not self._themes:
            number = todays_numbers(day)[grade]
            make = partial(Lesson.numbered, self.game, number)
            return numbered_id(self.game.name, number), f"number {number}", make
        graded = [
            each for theme in self._themes.values() for each in theme if each.difficulty == grade
        ]
        # Shuffled, so that the theme changes from day to day.
        graded.sort(key=lambda each: die_for(each.id)(LAST_NUMBER))
        # Playing on leads to yesterday's, and does not spoil tomorrow's.
        place = todays_place(day, len(graded))
        series = (*graded[place::-1], *graded[:place:-1])
        return series[0].id, series[0].title, partial(Lesson, self.game, series)

    def named(self, text: str) -> Lesson | None:
        """A themed puzzle. `Hide 7` will do for `hide-07`."""
        theme, _, digits = "-".join(text.lower().split()).rpartition("-")
        puzzles, name = self._themes.get(theme, ()), f"{theme}-{digits.zfill(2)}"
        places = (index for index, each in enumerate(puzzles) if each.id == name)
        return next((Lesson(self.game, puzzles, index) for index in places), None)

    def find(self, text: str) -> Lesson:
        """By its name or its number. Raises ValueError."""
        if named := self.named(text):
            return named
        if self._themes and any(map(str.isalpha, text)):
            example = next(iter(self._themes.values()))[0].id
            raise ValueError(
                f"No puzzle is called {quoted(text)}. A name is like {example}, "
                f"and a number runs from 1 to {LAST_NUMBER}."
            )
        return Lesson.numbered(self.game, parse_number(text))
