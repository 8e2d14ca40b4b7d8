"""The list of a game's lessons, or of its puzzles."""

from collections.abc import Callable
from datetime import date
from functools import partial

from rich.text import Text
from textual import getters
from textual.app import ComposeResult
from textual.widgets import Input, Label, OptionList

from boardgames.games.numbering import LAST_NUMBER, todays_numbers
from boardgames.games.protocol import AnyGame
from boardgames.session.lesson import Lesson, series_of
from boardgames.ui import places
from boardgames.ui.screens.base import Page
from boardgames.ui.widgets.controls import Row
from boardgames.ui.widgets.key_bar import KeyBar


class LessonListScreen(Page[None]):
    AUTO_FOCUS = "OptionList"
    choices = getters.query_one(OptionList)

    def __init__(self, game: AnyGame, puzzles: bool) -> None:
        super().__init__()
        self.game, self._puzzles = game, puzzles
        # Each row's words, the id of its tick, and how to make it.
        self._rows: list[tuple[str, str, Callable[[], Lesson]]] = [
            (f"Today's {grade} puzzle, number {number}", "", partial(Lesson.numbered, game, number))
            for grade, number in todays_numbers(date.today()).items()
            if puzzles and game.numbered_puzzle
        ]
        series = series_of(game, puzzles)
        for index, each in enumerate(series):
            words = f"{index + 1:2}. {each.title:32}{each.difficulty}"
            self._rows.append((words, each.id, partial(Lesson, game, series, index)))

    def compose(self) -> ComposeResult:
        kind = "Puzzles" if self._puzzles else "Learn to play"
        yield Label(f"{self.game.title}  {kind}", classes="heading")
        yield OptionList(compact=True)
        if self._puzzles and self.game.numbered_puzzle:
            number = Input(restrict="[0-9]*", max_length=len(str(LAST_NUMBER)), compact=True)
            number.cursor_blink = False
            yield Row("Any puzzle, by number (Tab)", number)
        yield Label("[x] marks those that you have solved.", classes="note", markup=False)
        yield KeyBar()

    def on_screen_resume(self) -> None:
        solved = [bool(id) and self.app.settings.is_solved(id) for _, id, _ in self._rows]
        self.choices.set_options(
            Text(f" {'[x]' if is_solved else '[ ]' if id else '   '} {words}")
            for (words, id, _), is_solved in zip(self._rows, solved, strict=True)
        )
        self.choices.highlighted = solved.index(False) if False in solved else 0

    async def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        await self._open(self._rows[event.option_index][2])

    async def on_input_submitted(self, event: Input.Submitted) -> None:
        await self._open(partial(Lesson.numbered, self.game, int(event.value or 0)))

    async def _open(self, make: Callable[[], Lesson]) -> None:
        try:
            lesson = await self.app.in_thread(make)
        except ValueError as error:
            self.query_one(".note", Label).update(str(error))
        else:
            if self.is_active:
                self.go(places.Learn(lesson))
