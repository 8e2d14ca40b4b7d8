"""The family scoreboard."""

from collections.abc import Iterator, Sequence
from functools import partial

from rich.text import Text
from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.widget import Widget
from textual.widgets import DataTable, Label

from boardgames.games import registry
from boardgames.games.protocol import Game
from boardgames.storage import games, scores
from boardgames.ui.pages.base import Page
from boardgames.ui.services import start_work
from boardgames.ui.widgets.buttons import KeyBar
from boardgames.words import gettext


class Figures(DataTable[Text], can_focus=False):
    def __init__(self, headings: Sequence[str], rows: Sequence[Sequence[object]]) -> None:
        super().__init__(show_cursor=False)
        self._headings, self._figures = headings, rows

    def on_mount(self) -> None:
        self.add_columns(*self._headings)
        for row in self._figures:
            blanks = [""] * (len(self._headings) - len(row))
            self.add_row(*(Text(str(cell)) for cell in (*row, *blanks)))


class ScoreboardScreen(Page[None]):
    DEFAULT_CSS = """
    ScoreboardScreen VerticalScroll { padding: 0 1; }
    ScoreboardScreen Figures { height: auto; max-height: initial; margin-bottom: 1; }
    """

    def compose(self) -> ComposeResult:
        yield Label(gettext("Family scoreboard"), classes="heading")
        yield VerticalScroll(Label(gettext("Counting...")))
        yield KeyBar()

    def on_mount(self) -> None:
        start_work(self, self._fill)

    async def _fill(self) -> None:
        tables = await self.app.in_thread(partial(scores.scoreboard, self.app.home), "folder")
        self.query_one("VerticalScroll Label", Label).update(
            Text(games.folder_trouble(self.app.home))
        )
        widgets = [widget for game in registry.GAMES for widget in _scores(game, tables[game.name])]
        await self.query_one(VerticalScroll).mount_all(widgets)


def _scores(game: Game, table: scores.ScoreTable) -> Iterator[Widget]:
    yield Label(game.title, classes="question")
    if not table.games:
        yield Label(scores.NO_SCORES)
        return
    columns = {gettext("Wins"): table.won, gettext("Losses"): table.lost}
    columns |= {gettext("Left early"): table.left} if table.left else {}
    columns |= {gettext("Games"): table.played}
    rows = [(name, *(each[name] for each in columns.values())) for name in table.ranked()]
    nobody = [(game.nobody, table.nobody_won)] if table.nobody_won else []
    total = (gettext("All games"), table.games)
    yield Figures((gettext("Player"), *columns), [*rows, *nobody, total])
    duels = [
        (
            gettext("{one} against {other}", one=one, other=other),
            gettext("{won} to {lost}", won=won, lost=lost),
        )
        for one, other, won, lost in table.duels()
    ]
    if duels:
        yield Figures((gettext("Head to head"), gettext("Wins")), duels)
