"""The list of saved games."""

from functools import partial
from pathlib import Path

from textual import events, getters
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Vertical
from textual.geometry import Region
from textual.reactive import var

from boardgames.storage import games, summaries
from boardgames.storage.files import cause_of
from boardgames.storage.summaries import Summary
from boardgames.ui import places
from boardgames.ui.art.canvas import Canvas
from boardgames.ui.pages.base import FramedPage, Page
from boardgames.ui.pages.dialogs import confirm
from boardgames.ui.services import start_work
from boardgames.ui.widgets.buttons import SLATE, TEAL, ButtonFace, IconButton, paint_slab
from boardgames.ui.widgets.frame import ButtonRow, KeyBar, Title, TopBar
from boardgames.ui.widgets.game_card import emblem_of, paint_game
from boardgames.ui.widgets.picture import Picture
from boardgames.words import gettext, paragraph


def open_saved(screen: Page[None], path: Path) -> None:
    """Carry on a game, or replay one that has ended. Another window may have changed its file."""
    try:
        saved = games.reopen(screen.app.home, path)
    except games.BadFile as error:
        if error.salvaged is None:
            screen.notify(str(error), severity="error", markup=False)
        else:
            question = paragraph(str(error), games.SALVAGE_QUESTION)
            carry_on = partial(screen.go, places.Play(error.salvaged))
            confirm(screen, question, gettext("Yes, carry on"), carry_on)
        return
    session = saved.session
    is_ended = session.over or session.setup.is_given_up
    screen.go(places.Replay(session) if is_ended else places.Play(session, saved))


class GamesList(Picture[list[Summary]], can_focus=True):
    """A card for each game. Only the cursor's page is painted, as there may be thousands."""

    BINDINGS = [
        Binding("enter", "screen.open", gettext("Carry on or replay")),
        Binding("up", "move(-1)", gettext("Move"), key_display="↑↓"),
        Binding("down", "move(1)", show=False),
        Binding("pageup", "page(-1)", show=False),
        Binding("pagedown", "page(1)", show=False),
        Binding("home", "move_to(0)", show=False),
        Binding("end", "move_to(-1)", show=False),
    ]
    cursor = var(0, init=False, always_update=True)

    @property
    def chosen(self) -> Summary | None:
        return self.value[self.cursor] if self.value else None

    @property
    def _card_rows(self) -> int:
        return 6 if self.size.height >= 28 else 4

    @property
    def _page_length(self) -> int:
        return max(1, self.size.height // self._card_rows)

    @property
    def _top(self) -> int:
        return self.cursor - self.cursor % self._page_length

    def validate_cursor(self, cursor: int) -> int:
        return max(0, min(cursor, len(self.value or ()) - 1))

    def watch_cursor(self) -> None:
        self.watch_value()

    def action_move_to(self, index: int) -> None:
        self.cursor = index % len(self.value) if self.value else 0

    def action_move(self, step: int) -> None:
        self.cursor += step

    def action_page(self, way: int) -> None:
        self.cursor += way * self._page_length

    def on_mouse_scroll_down(self) -> None:
        self.cursor += 1

    def on_mouse_scroll_up(self) -> None:
        self.cursor -= 1

    async def on_click(self, event: events.Click) -> None:
        """A click chooses a game, and a click on the chosen one opens it."""
        if (index := self._top + event.y // self._card_rows) != self.cursor:
            self.cursor = index
        elif event.button == 1:
            await self.run_action("screen.open")

    def paint(self, canvas: Canvas, value: list[Summary]) -> None:
        # The card that is cut off at the bottom shows that there are more.
        for place, row in enumerate(value[self._top :][: self._page_length + 1]):
            card = Region(0, place * self._card_rows, canvas.width, self._card_rows)
            is_chosen = self._top + place == self.cursor
            paint_slab(canvas, card, SLATE if row.is_finished else TEAL, is_chosen)
            lines = f"{row.title}  {row.players}", row.fault or f"{row.progress}  {row.when}"
            paint_game(canvas, card, emblem_of(row.game) if row.game else None, lines, row.seats)


class SavesScreen(FramedPage[None]):
    DEFAULT_CSS = """
    SavesScreen .body { max-height: 100%; }
    SavesScreen GamesList { height: 1fr; }
    """
    BINDINGS = [Binding("delete,backspace", "remove", gettext("Remove"))]
    cards = getters.query_one(GamesList)

    def compose(self) -> ComposeResult:
        yield TopBar(gettext("Looking..."))
        with Vertical(classes="body"):
            yield GamesList()
            with ButtonRow():
                yield IconButton("", None, "open", "open", "-next")
                yield IconButton(gettext("Remove"), "bin", "remove")
        yield KeyBar()

    def on_mount(self) -> None:
        self.watch(self.cards, "cursor", self._describe, init=False)
        start_work(self, self._fill)

    def _say(self, note: str) -> None:
        self.query_one(Title).value = note

    async def _fill(self) -> None:
        look = partial(summaries.summarise_folder, self.app.home)
        self._show(await self.app.in_thread(look, "folder"))

    def _show(self, rows: list[Summary]) -> None:
        self.cards.value = rows
        self.cards.action_move(0)
        self.query_one(ButtonRow).display = bool(rows)
        self.refresh_bindings()

    def _describe(self, cursor: int) -> None:
        if row := self.cards.chosen:
            total = len(self.cards.value or ())
            place = gettext("Saved game {number} of {total}", number=cursor + 1, total=total)
            self._say(f"{place}\n{row.fault}")
            label = gettext("Watch it again") if row.is_finished else gettext("Open this game")
            self.query_one("#open", IconButton).value = ButtonFace(None, f"► {label}")
        else:
            nothing = gettext("No saved games yet. Every game saves itself as you play.")
            self._say(games.folder_trouble(self.app.home) or nothing)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action not in ("open", "remove") or self.cards.chosen is not None

    def action_open(self) -> None:
        if row := self.cards.chosen:
            open_saved(self, row.path)

    def action_remove(self) -> None:
        if (row := self.cards.chosen) is None:
            return
        if row.fault:
            left = gettext("A file that does not open is left alone: {cause}.", cause=row.fault)
            self._say(left)
            return
        question = paragraph(
            gettext("Remove {game} with {players}?", game=row.title, players=row.players),
            gettext("Its score stays.")
            if row.is_finished
            else gettext("It is not finished, and will be gone for good."),
        )
        confirm(self, question, gettext("Yes, remove it"), partial(self._remove, row))

    def _remove(self, row: Summary) -> None:
        try:
            games.remove(self.app.home, row.path)
        except games.BadFile as error:
            self._say(str(error))
        except OSError as error:
            self._say(gettext("It can't be removed: {cause}.", cause=cause_of(error)))
        else:
            self._show([each for each in self.cards.value or () if each != row])
