"""Choosing a lesson or a puzzle, from a list or from pictures."""

from collections.abc import Callable
from datetime import date

from rich.text import Text
from textual import events, getters, on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Grid
from textual.widgets import Input, Label, OptionList

from boardgames.games.challenge import Challenge
from boardgames.games.protocol import Game
from boardgames.session.catalogue import Catalogue, CatalogueRow, Puzzle
from boardgames.session.lesson import Lesson
from boardgames.ui import places
from boardgames.ui.art.canvas import Canvas
from boardgames.ui.art.palette import WHITE, YELLOW
from boardgames.ui.art.stretched import ICONS
from boardgames.ui.pages.base import Go, Page
from boardgames.ui.services import start_work
from boardgames.ui.terminal.stock import ChoiceList
from boardgames.ui.widgets.buttons import GO_GREEN, BigButton, KeyBar
from boardgames.ui.widgets.controls import NameInput, Row
from boardgames.words import gettext

_SECONDS_BETWEEN_LOOKS_AT_THE_DATE = 10
PaintLesson = Callable[[Canvas, Challenge], None]


def _heading(game: Game, puzzles: bool) -> Label:
    if puzzles:
        return Label(gettext("{game}  Puzzles", game=game.title), classes="heading")
    return Label(gettext("{game}  Learn to play", game=game.title), classes="heading")


class LessonListScreen(Page[None]):
    """A game's lessons or its puzzles, as a list. The daily puzzles change in it at midnight."""

    DEFAULT_CSS = """
    LessonListScreen OptionList { height: 1fr; max-height: 100%; }
    LessonListScreen Row { padding: 0 1; }
    """
    AUTO_FOCUS = "OptionList"
    choices = getters.query_one(OptionList)

    def __init__(self, game: Game, puzzles: bool) -> None:
        super().__init__()
        self.game, self._catalogue = game, Catalogue(game, puzzles, self.app.settings.is_solved)
        self._rows: list[CatalogueRow] = []

    def compose(self) -> ComposeResult:
        yield _heading(self.game, self._catalogue.is_of_puzzles)
        yield ChoiceList(compact=True)
        if self._catalogue.is_of_puzzles:
            if self._catalogue.themes:
                yield Row(gettext("Number or name (Tab)"), NameInput())
            else:
                yield Row(gettext("Any puzzle, by number (Tab)"), NameInput())
        yield Label(gettext("[x] marks those that you have solved."), classes="note", markup=False)
        yield KeyBar()

    def on_mount(self) -> None:
        self.set_interval(_SECONDS_BETWEEN_LOOKS_AT_THE_DATE, self._list)

    @on(events.ScreenResume)
    def _list(self) -> None:
        """At first the cursor is on the first unsolved row. After that it keeps its place."""
        old, self._rows = self._rows, list(self._catalogue.rows(date.today()))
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


class LessonCard(BigButton[bool]):
    """A lesson's picture and title. Its value says whether the lesson is solved."""

    BINDINGS = [Binding("enter", "press", gettext("Open"), key_display=gettext("Enter"))]

    def __init__(self, number: int, lesson: Lesson, paint_lesson: PaintLesson) -> None:
        super().__init__(False, lambda: self.app.post_message(Go(places.Learn(lesson))))
        self._number, self.challenge, self._paint_lesson = number, lesson.challenge, paint_lesson

    def paint_inside(self, canvas: Canvas, value: bool) -> None:
        self._paint_lesson(canvas, self.challenge)
        paper, pointer = (YELLOW, "► ") if self.has_focus else (WHITE, "")
        canvas.fill(0, canvas.height - 1, canvas.width, 1, paper)
        title = f"{pointer}{self._number} {self.challenge.title}"
        canvas.centre(0, canvas.height - 1, canvas.width, title)
        if value:
            canvas.fill(0, 0, 6, 2, GO_GREEN)
            canvas.draw(1, 0, ICONS["tick"], {"w": WHITE}, (4, 2))


class LessonCardsScreen(Page[None]):
    """A game's lessons as pictures to click, for children who cannot read a list."""

    DEFAULT_CSS = """
    LessonCardsScreen Grid { grid-size: 3; grid-gutter: 1 1; padding: 1 1 0 1; }
    LessonCardsScreen LessonCard { height: 100%; }
    """
    AUTO_FOCUS = ""

    def __init__(self, game: Game, paint_lesson: PaintLesson) -> None:
        super().__init__()
        self._game, catalogue = game, Catalogue(game, False, self.app.settings.is_solved)
        self._cards = [
            LessonCard(place + 1, Lesson.of(game, catalogue.in_series(place)), paint_lesson)
            for place in range(len(catalogue.series))
        ]

    def compose(self) -> ComposeResult:
        yield from (_heading(self._game, puzzles=False), Grid(*self._cards), KeyBar())

    @on(events.ScreenResume)
    def _show_ticks(self) -> None:
        for card in self._cards:
            card.value = self.app.settings.is_solved(card.challenge.id)
        if self.focused is None:
            self.set_focus(next((card for card in self._cards if not card.value), self._cards[0]))
