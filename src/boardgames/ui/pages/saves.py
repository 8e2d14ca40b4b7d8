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


def open_saved(screen: Page[None], path: Path) -> None:
    """Carry on a game, or replay a finished one. It is read again, since it may have moved on."""
    try:
        saved = games.open_game(path)
    except games.BadFile as error:
        if (salvaged := error.salvaged) is None:
            screen.notify(str(error), severity="error", markup=False)
        else:
            question = confirmation(f"{error} {games.SALVAGE_QUESTION}", "Yes, carry on")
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
        Binding("enter", "select_cursor", "Carry on or replay", key_display="Enter"),
        Binding("home", "scroll_top", show=False),
        Binding("end", "scroll_bottom", show=False),
    ]


class SavesScreen(Page[None], inherit_bindings=False):
    BINDINGS = [Binding("delete,backspace", "remove", "Remove", key_display="Delete"), back_key()]
    table = getters.query_one(GamesTable)
    note = getters.query_one(".note", Label)

    def compose(self) -> ComposeResult:
        yield Label("Saved games", classes="heading")
        yield GamesTable(cursor_type="row")
        yield Label("Looking...", classes="note", markup=False)
        yield KeyBar()

    def on_mount(self) -> None:
        self._rows: list[Summary] = []
        spare = max(0, self.app.size.width - 80) // 2
        for heading, width in (
            ("Game", 15),
            ("Players", 24 + spare),
            ("State", 20 + spare),
            ("When", 11),
        ):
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
            place = f"{self.table.cursor_row + 1} of {len(self._rows)}"
            self.note.update(f"{place}. {row.players}: {row.fault or row.progress}")
        else:
            nothing = "No saved games yet. Every game saves itself as you play."
            self.note.update(games.folder_trouble(self.app.home) or nothing)

    def on_data_table_row_highlighted(self) -> None:
        self._describe()

    def on_data_table_row_selected(self) -> None:
        if row := self._chosen:
            open_saved(self, row.path)

    def action_remove(self) -> None:
        if row := self._chosen:
            fate = (
                "Its score stays."
                if row.is_finished
                else "It is not finished, and will be gone for good."
            )
            question = f"Remove {row.title} with {row.players}? {fate}"
            if row.fault:
                self.note.update(f"A file that does not open is left alone: {row.fault}")
            else:
                self.app.push_screen(confirmation(question, "Yes, remove it"), self._remove)

    def _remove(self, agreed: bool | None) -> None:
        if agreed and (row := self._chosen):
            try:
                games.remove(self.app.home, row.path)
            except games.BadFile as error:
                self.note.update(str(error))
            except OSError as error:
                self.note.update(f"It can't be removed: {cause_of(error)}.")
            else:
                self._rows.remove(row)
                self.table.remove_row(self.table.ordered_rows[self.table.cursor_row].key)
                self._describe()
