"""The list of saved games."""

from functools import partial
from pathlib import Path
from typing import NamedTuple

from textual import events, getters
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Vertical
from textual.geometry import Region
from textual.message import Message

from boardgames.storage import games, summaries
from boardgames.storage.files import cause_of
from boardgames.storage.summaries import Summary
from boardgames.text import shortened
from boardgames.ui import places
from boardgames.ui.art.canvas import Canvas
from boardgames.ui.art.faces import head, who_is
from boardgames.ui.pages.base import FORM_KEYS, FramedPage, Page, back_key
from boardgames.ui.pages.dialogs import confirmation, emblem_of
from boardgames.ui.services import start_work
from boardgames.ui.widgets.buttons import SLATE, TEAL, ButtonFace, IconButton, paint_slab, sized
from boardgames.ui.widgets.frame import ButtonRow, KeyBar, Title, TopBar
from boardgames.ui.widgets.picture import Picture
from boardgames.words import gettext, paragraph

_WORD_COLUMNS = 40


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


class Shelf(NamedTuple):
    """The saved games, the one that is chosen, and the first that is in view."""

    rows: tuple[Summary, ...] = ()
    cursor: int = 0
    top: int = 0


class GamesList(Picture[Shelf], can_focus=True):
    """A card for each game. Only those in view are painted, as there may be thousands."""

    BINDINGS = [
        Binding(
            "enter", "screen.open", gettext("Carry on or replay"), key_display=gettext("Enter")
        ),
        Binding("up", "move(-1)", gettext("Move"), key_display="↑↓"),
        Binding("down", "move(1)", show=False),
        Binding("pageup", "page(-1)", show=False),
        Binding("pagedown", "page(1)", show=False),
        Binding("home", "move_to(0)", show=False),
        Binding("end", "move_to(None)", show=False),
    ]

    class Moved(Message):
        pass

    @property
    def shelf(self) -> Shelf:
        return self.value or Shelf()

    @property
    def _card_rows(self) -> int:
        return 6 if self.size.height >= 28 else 4

    @property
    def _in_view(self) -> int:
        return max(1, self.size.height // self._card_rows)

    def show(self, rows: tuple[Summary, ...]) -> None:
        self.value = self.shelf._replace(rows=rows)
        self.action_move(0)

    def on_resize(self) -> None:
        if self.shelf.rows:
            self.action_move(0)

    def action_move_to(self, index: int | None) -> None:
        rows, _, top = self.shelf
        cursor = max(0, min(len(rows) if index is None else index, len(rows) - 1))
        top = min(max(top, cursor + 1 - self._in_view), cursor, max(0, len(rows) - self._in_view))
        self.value = Shelf(rows, cursor, top)
        self.post_message(self.Moved())

    def action_move(self, step: int) -> None:
        self.action_move_to(self.shelf.cursor + step)

    def action_page(self, way: int) -> None:
        self.action_move(way * self._in_view)

    def on_mouse_scroll_down(self) -> None:
        self.action_move(1)

    def on_mouse_scroll_up(self) -> None:
        self.action_move(-1)

    async def on_click(self, event: events.Click) -> None:
        """A click chooses a game, and a click on the chosen one opens it."""
        index = self.shelf.top + event.y // self._card_rows
        if index != self.shelf.cursor:
            self.action_move_to(index)
        elif event.button == 1:
            await self.run_action("screen.open")

    def paint(self, canvas: Canvas, value: Shelf) -> None:
        height = self._card_rows
        # The card that is cut off at the bottom shows that there are more.
        for place, row in enumerate(value.rows[value.top : value.top + self._in_view + 1]):
            card = Region(0, place * height, canvas.width, height)
            is_chosen = value.top + place == value.cursor
            paint_slab(canvas, card, SLATE if row.is_finished else TEAL, is_chosen)
            _paint_game(canvas, card, row)


def _paint_game(canvas: Canvas, card: Region, row: Summary) -> None:
    size, middle = (10 if card.height > 4 else 6), 2 * card.y + card.height
    if emblem := sized(emblem_of(row.game), size) if row.game else None:
        canvas.put(2, middle - size // 2, emblem)
    left, top = size + 6, card.y + card.height // 2 - 1
    room = max(0, card.width - left - _WORD_COLUMNS - 2) // (size + 1)
    seats = row.seats[:room] if canvas.graphics.pictures else ()
    width = card.width - left - 2 - len(seats) * (size + 1)
    canvas.text(left, top, shortened(f"{row.title}  {row.players}", width))
    canvas.text(
        left, top + 1, shortened(row.fault or f"{row.progress}  {row.when}", width), bold=False
    )
    for place, player in enumerate(seats):
        face = head(who_is(player), size)
        canvas.put(left + width + 1 + place * (size + 1), middle - size // 2, face)


class SavesScreen(FramedPage[None], inherit_bindings=False):
    DEFAULT_CSS = """
    SavesScreen .body { max-height: 100%; }
    SavesScreen GamesList { height: 1fr; }
    """
    BINDINGS = [
        *FORM_KEYS,
        Binding("delete,backspace", "remove", gettext("Remove"), key_display=gettext("Delete")),
        back_key(),
    ]
    cards = getters.query_one(GamesList)

    def compose(self) -> ComposeResult:
        yield TopBar("")
        with Vertical(classes="body"):
            yield GamesList()
            with ButtonRow():
                yield IconButton("", None, "open", "open", "-next")
                yield IconButton(gettext("Remove"), "bin", "remove")
        yield KeyBar()

    def on_mount(self) -> None:
        self._say(gettext("Looking..."))
        start_work(self, self._fill)

    def _say(self, note: str) -> None:
        self.query_one(Title).value = note

    async def _fill(self) -> None:
        look = partial(summaries.summarise_folder, self.app.home)
        self.cards.show(tuple(await self.app.in_thread(look, "folder")))

    @property
    def _chosen(self) -> Summary | None:
        rows, cursor, _ = self.cards.shelf
        return rows[cursor] if rows else None

    def on_games_list_moved(self) -> None:
        rows, cursor, _ = self.cards.shelf
        self.query_one(ButtonRow).display = bool(rows)
        if row := self._chosen:
            place = gettext("Saved game {number} of {total}", number=cursor + 1, total=len(rows))
            self._say(f"{place}\n{row.fault}")
            label = gettext("Watch it again") if row.is_finished else gettext("Open this game")
            self.query_one("#open", IconButton).value = ButtonFace(None, f"► {label}")
        else:
            nothing = gettext("No saved games yet. Every game saves itself as you play.")
            self._say(games.folder_trouble(self.app.home) or nothing)

    def action_open(self) -> None:
        if row := self._chosen:
            open_saved(self, row.path)

    def action_remove(self) -> None:
        if (row := self._chosen) is None:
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
        self.app.push_screen(confirmation(question, gettext("Yes, remove it")), self._remove)

    def _remove(self, agreed: bool | None) -> None:
        if agreed and (row := self._chosen):
            try:
                games.remove(self.app.home, row.path)
            except games.BadFile as error:
                self._say(str(error))
            except OSError as error:
                self._say(gettext("It can't be removed: {cause}.", cause=cause_of(error)))
            else:
                self.cards.show(tuple(each for each in self.cards.shelf.rows if each != row))
