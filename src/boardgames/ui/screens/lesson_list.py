"""The list of a game's lessons, or of its puzzles."""

from collections.abc import Callable, Iterator
from datetime import date
from functools import partial
from typing import NamedTuple

from rich.text import Text
from textual import events, getters, on
from textual.app import ComposeResult
from textual.widgets import Input, Label, OptionList

from boardgames.games.numbering import numbered_id, parse_number, todays_numbers
from boardgames.games.protocol import AnyGame
from boardgames.session.lesson import Lesson, series_of
from boardgames.ui import places
from boardgames.ui.screens.base import Page
from boardgames.ui.services import start_work
from boardgames.ui.widgets.controls import NameInput, Row
from boardgames.ui.widgets.key_bar import KeyBar

_SECONDS_BETWEEN_LOOKS_AT_THE_DATE = 10


class _Row(NamedTuple):
    words: str
    is_solved: bool
    make: Callable[[], Lesson]


class LessonListScreen(Page[None]):
    DEFAULT_CSS = """
    LessonListScreen OptionList { height: 1fr; max-height: 100%; }
    LessonListScreen Row { padding: 0 1; }
    """
    AUTO_FOCUS = "OptionList"
    choices = getters.query_one(OptionList)

    def __init__(self, game: AnyGame, puzzles: bool) -> None:
        super().__init__()
        self.game, self._puzzles, self._series = game, puzzles, series_of(game, puzzles)
        self._has_numbers = puzzles and game.numbered_puzzle is not None
        self._rows: list[_Row] = []

    def compose(self) -> ComposeResult:
        kind = "Puzzles" if self._puzzles else "Learn to play"
        yield Label(f"{self.game.title}  {kind}", classes="heading")
        yield OptionList(compact=True)
        if self._has_numbers:
            yield Row("Any puzzle, by number (Tab)", NameInput())
        yield Label("[x] marks those that you have solved.", classes="note", markup=False)
        yield KeyBar()

    def on_mount(self) -> None:
        self.set_interval(_SECONDS_BETWEEN_LOOKS_AT_THE_DATE, self._list)

    def _rows_now(self) -> Iterator[_Row]:
        game, is_solved = self.game, self.app.settings.is_solved
        for grade, number in todays_numbers(date.today()).items() if self._has_numbers else ():
            words, make = (
                f"Today's {grade} puzzle, number {number}",
                partial(Lesson.numbered, game, number),
            )
            yield _Row(words, is_solved(numbered_id(game.name, number)), make)
        for index, each in enumerate(self._series):
            words = f"{index + 1:2}. {each.title:32}{each.difficulty}"
            yield _Row(words, is_solved(each.id), partial(Lesson, game, self._series, index))

    @on(events.ScreenResume)
    def _list(self) -> None:
        """It opens on the first that is not solved, and after that keeps its place."""
        old, self._rows = self._rows, list(self._rows_now())
        if [row[:2] for row in old] != [row[:2] for row in self._rows]:
            unsolved = (index for index, row in enumerate(self._rows) if not row.is_solved)
            place = self.choices.highlighted if old else next(unsolved, 0)
            self.choices.set_options(
                Text(f" [{'x' if row.is_solved else ' '}] {row.words}") for row in self._rows
            )
            self.choices.highlighted = place

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self._open(self._rows[event.option_index].make)

    def on_input_submitted(self, event: Input.Submitted) -> None:
        self._open(lambda: Lesson.numbered(self.game, parse_number(event.value)))

    def _open(self, make: Callable[[], Lesson]) -> None:
        async def work() -> None:
            try:
                self.go(places.Learn(await self.app.in_thread(make, "puzzle")))
            except ValueError as error:
                self.query_one(".note", Label).update(str(error))

        if not any(worker.node is self for worker in self.workers):
            start_work(self, work)
