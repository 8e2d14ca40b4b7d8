"""The list of a game's lessons, or of its puzzles."""

from collections.abc import Callable
from datetime import date

from rich.text import Text
from textual import events, getters, on
from textual.app import ComposeResult
from textual.widgets import Input, Label, OptionList

from boardgames.games.protocol import AnyGame
from boardgames.session.catalogue import Catalogue, CatalogueRow, Puzzle
from boardgames.session.lesson import Lesson
from boardgames.ui import places
from boardgames.ui.pages.base import Page
from boardgames.ui.services import start_work
from boardgames.ui.widgets.buttons import KeyBar
from boardgames.ui.widgets.controls import NameInput, Row

_SECONDS_BETWEEN_LOOKS_AT_THE_DATE = 10


class LessonListScreen(Page[None]):
    DEFAULT_CSS = """
    LessonListScreen OptionList { height: 1fr; max-height: 100%; }
    LessonListScreen Row { padding: 0 1; }
    """
    AUTO_FOCUS = "OptionList"
    choices = getters.query_one(OptionList)

    def __init__(self, game: AnyGame, puzzles: bool) -> None:
        super().__init__()
        self.game, self._catalogue = game, Catalogue(game, puzzles, self.app.settings.is_solved)
        self._rows: list[CatalogueRow] = []

    def compose(self) -> ComposeResult:
        kind = "Puzzles" if self._catalogue.is_of_puzzles else "Learn to play"
        yield Label(f"{self.game.title}  {kind}", classes="heading")
        yield OptionList(compact=True)
        if self._catalogue.has_numbers:
            known_by = "Number or name" if self.game.themed_puzzles else "Any puzzle, by number"
            yield Row(f"{known_by} (Tab)", NameInput())
        yield Label("[x] marks those that you have solved.", classes="note", markup=False)
        yield KeyBar()

    def on_mount(self) -> None:
        self.set_interval(_SECONDS_BETWEEN_LOOKS_AT_THE_DATE, self._list)

    @on(events.ScreenResume)
    def _list(self) -> None:
        """It opens on the first that is not solved, and after that keeps its place."""
        old, self._rows = (
            self._rows,
            list(self._catalogue.rows(date.today())),
        )
        if old != self._rows:
            unsolved = (index for index, row in enumerate(self._rows) if not row.is_solved)
            place = self.choices.highlighted if old else next(unsolved, 0)
            self.choices.set_options(
                Text(f" [{'x' if row.is_solved else ' '}] {row.in_columns}") for row in self._rows
            )
            self.choices.highlighted = place

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self._open(lambda: self._rows[event.option_index].puzzle)

    def on_input_submitted(self, event: Input.Submitted) -> None:
        self._open(lambda: self._catalogue.find(event.value))

    def _open(self, find: Callable[[], Puzzle]) -> None:
        def make() -> Lesson:
            return Lesson.of(self.game, find())

        async def work() -> None:
            try:
                self.go(places.Learn(await self.app.in_thread(make, "puzzle")))
            except ValueError as error:
                self.query_one(".note", Label).update(str(error))

        if not any(worker.node is self for worker in self.workers):
            start_work(self, work)
