"""A game's lessons as pictures to click."""

from collections.abc import Callable
from typing import NamedTuple

from textual import events, on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Grid
from textual.widgets import Label

from boardgames.games.challenge import Challenge
from boardgames.games.protocol import AnyGame
from boardgames.session.catalogue import Catalogue
from boardgames.session.lesson import Lesson
from boardgames.ui import places
from boardgames.ui.art.canvas import Canvas
from boardgames.ui.art.palette import WHITE, YELLOW
from boardgames.ui.art.sheets import ICONS
from boardgames.ui.pages.base import Go, Page
from boardgames.ui.widgets.buttons import GO_GREEN, KeyBar
from boardgames.ui.widgets.picture import Picture

PaintLesson = Callable[[Canvas, Challenge], None]


class _Look(NamedTuple):
    is_solved: bool
    has_focus: bool


class LessonCard(Picture[_Look], can_focus=True):
    BINDINGS = [Binding("enter", "open", "Open", key_display="Enter")]

    def __init__(self, number: int, lesson: Lesson, paint_lesson: PaintLesson) -> None:
        super().__init__()
        self._number, self.lesson, self._paint_lesson = number, lesson, paint_lesson

    def paint(self, canvas: Canvas, value: _Look) -> None:
        self._paint_lesson(canvas, self.lesson.challenge)
        paper, pointer = (YELLOW, "► ") if value.has_focus else (WHITE, "")
        canvas.fill(0, canvas.height - 1, canvas.width, 1, paper)
        title = f"{pointer}{self._number} {self.lesson.challenge.title}"
        canvas.centre(0, canvas.height - 1, canvas.width, title)
        if value.is_solved:
            canvas.fill(0, 0, 6, 2, GO_GREEN)
            canvas.draw(1, 0, ICONS["tick"], {"w": WHITE}, (4, 2))

    @on(events.Focus)
    @on(events.Blur)
    def look_again(self) -> None:
        is_solved = self.app.settings.is_solved(self.lesson.challenge.id)
        self.value = _Look(is_solved, self.screen.focused is self)

    def action_open(self) -> None:
        self.app.post_message(Go(places.Learn(self.lesson)))

    on_click = action_open


class LessonCardsScreen(Page[None]):
    DEFAULT_CSS = """
    LessonCardsScreen Grid { grid-size: 3; grid-gutter: 1 1; padding: 1 1 0 1; }
    LessonCardsScreen LessonCard { height: 100%; }
    """
    AUTO_FOCUS = ""

    def __init__(self, game: AnyGame, paint_lesson: PaintLesson) -> None:
        super().__init__()
        catalogue = Catalogue(game, False, self.app.settings.is_solved)
        self._title_words = f"{game.title}  Learn to play"
        self._cards = [
            LessonCard(place + 1, Lesson.of(game, catalogue.in_series(place)), paint_lesson)
            for place in range(len(catalogue.series))
        ]

    def compose(self) -> ComposeResult:
        yield from (Label(self._title_words, classes="heading"), Grid(*self._cards), KeyBar())

    @on(events.ScreenResume)
    def _show_ticks(self) -> None:
        for card in self._cards:
            card.look_again()
        if self.focused is None:
            unsolved = (card for card in self._cards if card.value and not card.value.is_solved)
            self.set_focus(next(unsolved, self._cards[0]))
