"""The table of saved games."""

from functools import partial
from pathlib import Path

from rich.text import Text
from textual import getters
from textual.app import ComposeResult
from textual.binding import Binding
from textual.widgets import DataTable, Label

from boardgames.storage import games, summaries
from boardgames.storage.files import cause_of
from boardgames.storage.summaries import Summary
from boardgames.ui import places
from boardgames.ui.pages.base import Page, back_key
from boardgames.ui.pages.dialogs import confirmation
from boardgames.ui.services import start_work
from boardgames.ui.widgets.buttons import KeyBar
from boardgames.words import gettext, paragraph


def open_saved(screen: Page[None], path: Path) -> None:
    """Carry on a game, or replay one that has ended. Another window may have changed its file."""
    try:
        saved = games.open_game(path)
    except games.BadFile as error:
        if (salvaged := error.salvaged) is None:
            screen.notify(str(error), severity="error", markup=False)
        else:
            question = confirmation(
                paragraph(str(error), games.SALVAGE_QUESTION), gettext("Yes, carry on")
            )
            screen.app.push_screen(
                question, lambda agreed: screen.go(places.Play(salvaged)) if agreed else None
            )
        return
    session = saved.session
    is_ended = session.over or session.setup.is_given_up
    screen.go(places.Replay(session) if is_ended else places.Play(session, saved))


class GamesTable(DataTable[Text]):
    DEFAULT_CSS = "GamesTable { height: 1fr; max-height: 100%; }"
    BINDINGS = [
        Binding(
            "enter", "select_cursor", gettext("Carry on or replay"), key_display=gettext("Enter")
        ),
        Binding("home", "scroll_top", show=False),
        Binding("end", "scroll_bottom", show=False),
    ]


class SavesScreen(Page[None], inherit_bindings=False):
    BINDINGS = [
        Binding("delete,backspace", "remove", gettext("Remove"), key_display=gettext("Delete")),
        back_key(),
    ]
    table = getters.query_one(GamesTable)
    note = getters.query_one(".note", Label)

    def compose(self) -> ComposeResult:
        yield Label(gettext("Saved games"), classes="heading")
        yield GamesTable(cursor_type="row")
        yield Label(gettext("Looking..."), classes="note", markup=False)
        yield KeyBar()

    def on_mount(self) -> None:
        self._rows: list[Summary] = []
        spare = max(0, self.app.size.width - 80) // 2
        headings = gettext("Game"), gettext("Players"), gettext("State"), gettext("When")
        for heading, width in zip(headings, (15, 24 + spare, 20 + spare, 11), strict=True):
            self.table.add_column(heading, width=width)
        start_work(self, self._fill)

    async def _fill(self) -> None:
        self._rows = await self.app.in_thread(
            partial(summaries.summarise_folder, self.app.home), "folder"
        )
        for row in self._rows:
            cells = row.title, row.players, row.progress, row.when
            self.table.add_row(*(Text(cell, overflow="ellipsis") for cell in cells))
        self._describe()

    @property
    def _chosen(self) -> Summary | None:
        return self._rows[self.table.cursor_row] if self._rows else None

    def _describe(self) -> None:
        if row := self._chosen:
            place = {"number": self.table.cursor_row + 1, "total": len(self._rows)}
            about = {"players": row.players, "state": row.fault or row.progress}
            self.note.update(gettext("{number} of {total}. {players}: {state}", **place, **about))
        else:
            nothing = gettext("No saved games yet. Every game saves itself as you play.")
            self.note.update(games.folder_trouble(self.app.home) or nothing)

    def on_data_table_row_highlighted(self) -> None:
        self._describe()

    def on_data_table_row_selected(self) -> None:
        if row := self._chosen:
            open_saved(self, row.path)

    def action_remove(self) -> None:
        if (row := self._chosen) is None:
            return
        if row.fault:
            left = gettext("A file that does not open is left alone: {cause}.", cause=row.fault)
            self.note.update(left)
            return
        question = paragraph(
            gettext("Remove {game} with {players}?", game=row.title, players=row.players),
            gettext("Its score stays.")
            if row.is_finished
            else gettext("It is not finished, and will be gone for good."),
        )
        self.app.push_screen(confirmation(question, gettext("Yes, remove it")), self._remove)

    def _remove(self, agreed: bool | None) -> None:
        if agreed and (row := self._chosen):
            try:
                games.remove(self.app.home, row.path)
            except games.BadFile as error:
                self.note.update(str(error))
            except OSError as error:
                self.note.update(gettext("It can't be removed: {cause}.", cause=cause_of(error)))
            else:
                self._rows.remove(row)
                self.table.remove_row(self.table.ordered_rows[self.table.cursor_row].key)
                self._describe()
