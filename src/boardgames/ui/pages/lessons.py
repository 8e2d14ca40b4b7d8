"""Choosing a lesson or a puzzle: on the trail, or from the list of all the puzzles."""

from collections.abc import Callable
from datetime import date
from functools import partial
from typing import Any

from rich.text import Text
from textual import events, getters, on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, HorizontalGroup, Vertical
from textual.geometry import Size
from textual.widgets import Input, Label, OptionList

from boardgames.games.players import Person
from boardgames.games.protocol import Game
from boardgames.games.registry import all_games
from boardgames.session.catalogue import Catalogue, CatalogueRow, Puzzle
from boardgames.session.lesson import Lesson
from boardgames.storage.people import Ticks
from boardgames.ui import places
from boardgames.ui.art.canvas import Canvas
from boardgames.ui.art.faces import who_is
from boardgames.ui.art.lettering import wrapped
from boardgames.ui.art.sheets import Sheet
from boardgames.ui.game_ui import GameUI
from boardgames.ui.pages.base import FramedPage
from boardgames.ui.pages.dialogs import GUEST, with_learner
from boardgames.ui.services import start_work
from boardgames.ui.terminal.stock import ChoiceList
from boardgames.ui.widgets.buttons import IconButton, paint_inside, paint_rounded
from boardgames.ui.widgets.controls import NameInput
from boardgames.ui.widgets.frame import KeyBar, TopBar
from boardgames.ui.widgets.picture import Figure
from boardgames.ui.widgets.trail import CHEST_MARK, PUZZLE_MARK, Stone, Trail, TrailScene
from boardgames.words import gettext

_SECONDS_BETWEEN_LOOKS_AT_THE_DATE = 10
_CARD, _TABS = 230, Sheet("tabs")


class _ChoosingPage(FramedPage[None]):
    """Offers rows of a game's catalogues, with one person's ticks. They change at midnight."""

    def __init__(self, game: Game, who: Person | None) -> None:
        super().__init__()
        self.game, self._named, self.who = game, who, who or GUEST
        self.rows: list[CatalogueRow] = []

    def catalogue(self, of_puzzles: bool) -> Catalogue:
        return Catalogue(self.game, of_puzzles, Ticks(self.app.settings, self.who).is_solved)

    def show_rows(self, is_afresh: bool = False) -> None:
        """When shown afresh, the cursor goes to the first row that is not solved."""
        raise NotImplementedError

    def on_mount(self) -> None:
        self.set_interval(_SECONDS_BETWEEN_LOOKS_AT_THE_DATE, self.show_rows)
        self.show_rows(is_afresh=True)
        self.call_later(with_learner, self.app, self._named, self._take_learner)

    def _take_learner(self, who: Person) -> None:
        self.who = who
        self.show_rows(is_afresh=True)

    @on(events.ScreenResume)
    def _show_new_ticks(self) -> None:
        self.show_rows()

    def open(self, find: Callable[[], Puzzle]) -> None:
        async def work() -> None:
            try:
                lesson = await self.app.in_thread(lambda: Lesson.of(self.game, find()), "puzzle")
            except ValueError as error:
                self.query_one(".note", Label).update(str(error))
            else:
                self.go(places.Learn(lesson, self.who))

        if not any(worker.node is self and worker.group == "open" for worker in self.workers):
            start_work(self, work, "open")


class PuzzleListScreen(_ChoosingPage):
    """All of a game's puzzles, and a field for any number or name."""

    DEFAULT_CSS = """
    PuzzleListScreen OptionList { height: 1fr; max-height: 100%; margin: 0 1; }
    PuzzleListScreen HorizontalGroup > * { margin: 0 1; }
    PuzzleListScreen NameInput { width: 1fr; }
    """
    AUTO_FOCUS = "OptionList"
    choices = getters.query_one(OptionList)

    def compose(self) -> ComposeResult:
        yield TopBar(gettext("{game}  Puzzles", game=self.game.title))
        yield ChoiceList(compact=True)
        label = gettext("Any puzzle, by number (Tab)")
        if self.catalogue(of_puzzles=True).themes:
            label = gettext("Number or name (Tab)")
        yield HorizontalGroup(Label(label), NameInput())
        yield Label(gettext("[x] marks those that you have solved."), classes="note", markup=False)
        yield KeyBar()

    def show_rows(self, is_afresh: bool = False) -> None:
        old, self.rows = self.rows, list(self.catalogue(of_puzzles=True).rows(date.today()))
        if old != self.rows:
            place = _first_unsolved(self.rows) if is_afresh else self.choices.highlighted
            self.choices.set_options(
                Text(f" [{'x' if row.is_solved else ' '}] {row.in_columns}") for row in self.rows
            )
            self.choices.highlighted = place

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.open(lambda: self.rows[event.option_index].puzzle)

    def on_input_submitted(self, event: Input.Submitted) -> None:
        self.open(lambda: self.catalogue(of_puzzles=True).find(event.value))


class TrailScreen(_ChoosingPage):
    """A game's lessons as stones to click, then today's puzzles and the themes, then a chest."""

    DEFAULT_CSS = """
    TrailScreen TopBar IconButton { width: 12; margin-left: 1; }
    TrailScreen Trail { width: 1fr; height: 100%; }
    TrailScreen #side { width: 28%; margin: 0 1; }
    TrailScreen #side Figure { height: 1fr; }
    TrailScreen #side IconButton { height: 28%; min-height: 5; }
    """
    BINDINGS = [Binding("g,G", "other_game", gettext("Other game"))]
    AUTO_FOCUS = "Trail"
    spoken = ("trail",)
    trail = getters.query_one(Trail)

    def __init__(self, game: Game, who: Person | None, ui: GameUI[Any]) -> None:
        super().__init__(game, who)
        self._ui, self._games = ui, [each for each in all_games() if each.teaching]

    def compose(self) -> ComposeResult:
        title = gettext("Learn to play\n{game}", game=self.game.title)
        yield TopBar(*map(self._tab, self._games), title)
        with Horizontal():
            yield Trail()
            with Vertical(id="side"):
                yield Figure()
                yield IconButton(gettext("Start"), "play", "start", classes="-next")
        yield KeyBar()

    def _tab(self, game: Game) -> IconButton:
        has_icon = game.name in _TABS and self.app.graphics.pictures
        label, icon = ("", _TABS.sprite(game.name)) if has_icon else (game.title, None)
        tab = IconButton(label, icon, partial(self._switch_to, game))
        if game is self.game and tab.value:
            tab.value = tab.value._replace(paper=_CARD)
        return tab

    def on_mount(self) -> None:
        self.watch(self.trail, "value", self._show_card, init=False)
        self.app.speak_to_a_newcomer()

    def show_rows(self, is_afresh: bool = False) -> None:
        lessons, puzzles = (list(self.catalogue(each).rows(date.today())) for each in (False, True))
        puzzles = [row for row in puzzles if not row.key.isdecimal()]
        old, self.rows = self.rows, lessons + puzzles
        if is_afresh or old != self.rows:
            stones = [
                *(Stone(row.key, row.title, row.is_solved) for row in lessons),
                *(Stone(PUZZLE_MARK, row.title, row.is_solved) for row in puzzles),
                Stone(CHEST_MARK, gettext("All the puzzles")),
            ]
            here = 0 if is_afresh or not self.trail.value else self.trail.value.here
            # Having solved something, the learner moves on to the next stone without a tick.
            here += _first_unsolved(self.rows[here:])
            self.trail.value = TrailScene(self.game.name, stones, here, who_is(self.who.player))

    def _show_card(self, trail: TrailScene) -> None:
        self.query_one(Figure).value = partial(self._paint_card, trail)

    def _paint_card(self, trail: TrailScene, canvas: Canvas) -> None:
        """What the learner's stone holds."""
        stone = trail.stones[trail.here]
        lesson = self.rows[trail.here].puzzle.make() if stone.mark.isdecimal() else None
        title = gettext("{mark}. {title}", mark=stone.mark, title=stone.title)
        lines = wrapped(title if lesson else stone.title, [canvas.width - 2])
        paper = _CARD if canvas.graphics.pictures else canvas.paper
        paint_rounded(canvas, 0, 0, canvas.width, 2 * canvas.height - 1, paper)
        canvas.write(1, canvas.height - 4, canvas.width - 2, 3, "\n".join(lines))
        size = max(0, canvas.width - 4), max(0, canvas.height - 5)
        picture = Canvas(*size, paper, canvas.graphics)
        if lesson and self._ui.paint_lesson:
            self._ui.paint_lesson(picture, lesson)
        else:
            paint_inside(picture, "puzzle", "", Size(*size).region)
        canvas.paste(2, 1, picture)

    def action_start(self) -> None:
        assert self.trail.value
        if (here := self.trail.value.here) == len(self.rows):
            self.go(places.Lessons(self.game, puzzles=True, who=self.who))
        elif self.trail.value.stones[here].mark == PUZZLE_MARK:
            self.open(self.rows[here].puzzle.unnumbered)
        else:
            self.open(lambda: self.rows[here].puzzle)

    def action_other_game(self) -> None:
        self._switch_to(self._games[self._games.index(self.game) - 1])

    def _switch_to(self, game: Game) -> None:
        if game is not self.game:
            self.go(places.Lessons(game, who=self.who), instead=True)


def _first_unsolved(rows: list[CatalogueRow]) -> int:
    return next((index for index, row in enumerate(rows) if not row.is_solved), 0)
