"""A game's lessons or its puzzles: what a list offers, and finding one by its number or name."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from functools import cached_property
from itertools import groupby
from typing import Any, NamedTuple

from boardgames.core.common import quoted
from boardgames.games.challenge import (
    GRADES,
    LAST_NUMBER,
    Challenge,
    die_for,
    grade_of,
    next_of_its_grade,
    numbered_id,
    todays_numbers,
    todays_place,
)
from boardgames.games.protocol import Game, Teaching
from boardgames.words import gettext

_GRADE_WORDS = {
    "easy": gettext("easy"),
    "medium": gettext("medium"),
    "hard": gettext("hard"),
    "fiendish": gettext("fiendish"),
}
_TODAYS = {
    "easy": gettext("Today's easy puzzle"),
    "medium": gettext("Today's medium puzzle"),
    "hard": gettext("Today's hard puzzle"),
}


@dataclass(frozen=True)
class Puzzle:
    """A lesson, or a fixed, themed or numbered puzzle: an id and a way to make it.

    Its tick is stored under the `id`. `make` can take up to a second, so a screen calls it in a
    thread. `following` gives the one that "Next" leads to, or None if there is none.
    """

    id: str
    make: Callable[[], Challenge] = field(compare=False)
    following: Callable[[], "Puzzle | None"] = field(compare=False)

    def unnumbered(self) -> "Puzzle":
        """The same puzzle and those after it, headed by their titles alone, for a child."""

        def make() -> Challenge:
            challenge = self.make()
            return replace(challenge, heading=challenge.title)

        def following() -> Puzzle | None:
            later = self.following()
            return later and later.unnumbered()

        return Puzzle(self.id, make, following)


class CatalogueRow(NamedTuple):
    """One line of the list. `key` is what to type for it in plain mode."""

    key: str
    title: str
    note: str
    is_solved: bool
    puzzle: Puzzle

    @property
    def in_a_line(self) -> str:
        start = f"{self.key}." if self.key.isdecimal() else f"{self.key}:"
        return f"{start} {self.title}, {self.note}" if self.note else f"{start} {self.title}"

    @property
    def in_columns(self) -> str:
        title = f"{self.key:>2}. {self.title}" if self.key.isdecimal() else self.title
        return f"{title:36}{self.note}"


@dataclass(frozen=True)
class Catalogue:
    """Finds a game's lessons, or its puzzles. `is_solved` says whether an id has its tick."""

    game: Game
    is_of_puzzles: bool
    is_solved: Callable[[str], bool]

    @cached_property
    def _teaching(self) -> Teaching[Any, Any, Any]:
        assert self.game.teaching
        return self.game.teaching()

    @cached_property
    def series(self) -> tuple[Challenge, ...]:
        """The lessons, or the fixed puzzles."""
        challenges = self._teaching.puzzles() if self.is_of_puzzles else self._teaching.lessons()
        return tuple(
            replace(each, heading=self._heading(each, place, len(challenges)))
            for place, each in enumerate(challenges, 1)
        )

    def _heading(self, challenge: Challenge, place: int, count: int) -> str:
        facts = {"place": place, "count": count, "title": challenge.title}
        if self.is_of_puzzles:
            return gettext("Puzzle {place} of {count}: {title}", **facts)
        return gettext("Lesson {place} of {count}: {title}", **facts)

    @cached_property
    def themes(self) -> dict[str, tuple[Challenge, ...]]:
        themed = self._teaching.themed_puzzles() if self.is_of_puzzles else ()
        by_theme = groupby(themed, key=lambda each: each.theme)
        return {theme: tuple(map(_headed_by_name, puzzles)) for theme, puzzles in by_theme}

    def rows(self, day: date) -> Iterator[CatalogueRow]:
        """Today's puzzles, then a row for each theme, and then the series."""
        for grade in GRADES if self.is_of_puzzles else ():
            puzzle, number = self.todays(day, grade), todays_numbers(day)[grade]
            is_numbered = puzzle.id == numbered_id(self.game.name, number)
            note = gettext("number {n}", n=number) if is_numbered else puzzle.make().title
            yield CatalogueRow(grade, _TODAYS[grade], note, self.is_solved(puzzle.id), puzzle)
        for theme, puzzles in self.themes.items():
            left = [place for place, each in enumerate(puzzles) if not self.is_solved(each.id)]
            solved = len(puzzles) - len(left)
            note = gettext("{solved} of {count} solved", solved=solved, count=len(puzzles))
            first_unsolved = self._first_of(puzzles[min(left, default=0) :])
            yield CatalogueRow(theme, puzzles[0].title, note, not left, first_unsolved)
        for place, each in enumerate(self.series):
            note, puzzle = _GRADE_WORDS.get(each.difficulty, ""), self.in_series(place)
            yield CatalogueRow(str(place + 1), each.title, note, self.is_solved(each.id), puzzle)

    def in_series(self, place: int) -> Puzzle:
        """A lesson or a fixed puzzle, counted from 0."""
        return self._first_of(self.series[place:])

    def todays(self, day: date, grade: str = "medium") -> Puzzle:
        """A themed puzzle if the game has them, and otherwise a numbered one.

        The easy one is always numbered. Themed puzzles come from real games, and even the easy
        ones have too much on the floor for a child.
        """
        if not self.themes or grade == "easy":
            return self._numbered(todays_numbers(day)[grade])
        themed = (each for puzzles in self.themes.values() for each in puzzles)
        graded = [each for each in themed if each.difficulty == grade]
        # Shuffled, so that the theme changes from day to day.
        graded.sort(key=lambda each: die_for(each.id)(LAST_NUMBER))
        # "Next" goes back through the earlier days, so that it does not spoil tomorrow's puzzle.
        place = todays_place(day, len(graded))
        return self._first_of([*graded[place::-1], *graded[:place:-1]])

    def find(self, text: str) -> Puzzle:
        """The puzzle that a player means by `hide-07`, `Hide 7`, `1,000` or `number 1000`.

        Raises ValueError if there is none.
        """
        words = text.lower().split()
        theme, _, place = "-".join(words).rpartition("-")
        puzzles = self.themes.get(theme, ())
        for index, each in enumerate(puzzles):
            if each.id == f"{theme}-{place.zfill(2)}":
                return self._first_of(puzzles[index:])
        digits = "".join(words).removeprefix("number").replace(",", "").replace("_", "")
        if self.themes and any(map(str.isalpha, digits)):
            raise ValueError(
                gettext(
                    "No puzzle is called {text}. A name is like {example}, "
                    "and a number runs from 1 to {last}.",
                    text=quoted(text),
                    example=next(iter(self.themes.values()))[0].id,
                    last=LAST_NUMBER,
                )
            )
        digits = digits.removeprefix("+").lstrip("0")
        # `int` refuses thousands of digits in words of its own. No puzzle has the number 0.
        return self._numbered(int(digits) if digits.isdecimal() and len(digits) < 20 else 0)

    def _first_of(self, run: Sequence[Challenge]) -> Puzzle:
        def following() -> Puzzle | None:
            for place in range(1, len(run)):
                # Each lesson builds on the one before, so only puzzles are skipped.
                if not (self.is_of_puzzles and self.is_solved(run[place].id)):
                    return self._first_of(run[place:])
            return None

        return Puzzle(run[0].id, lambda: run[0], following)

    def _numbered(self, number: int) -> Puzzle:
        """Raises ValueError if no puzzle has the number."""
        grade = _GRADE_WORDS[grade_of(number)]

        def make() -> Challenge:
            challenge = self._teaching.numbered_puzzle(number)
            facts = {"number": number, "grade": grade, "title": challenge.title}
            heading = gettext("Puzzle {number} ({grade}): {title}", **facts)
            return replace(challenge, heading=heading)

        def following() -> Puzzle:
            later = next_of_its_grade(number)
            while self.is_solved(numbered_id(self.game.name, later)):
                later = next_of_its_grade(later)
            return self._numbered(later)

        return Puzzle(numbered_id(self.game.name, number), make, following)


def _headed_by_name(themed: Challenge) -> Challenge:
    grade = _GRADE_WORDS[themed.difficulty]
    return replace(themed, heading=gettext("Puzzle {name} ({grade})", name=themed.id, grade=grade))
