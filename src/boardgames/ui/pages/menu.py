"""The main menu. What only a button needs is imported when it is pressed, to start sooner."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from textual import events, on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical, VerticalGroup
from textual.widgets import Label

from boardgames.games import registry
from boardgames.storage import summaries
from boardgames.storage.summaries import Summary
from boardgames.text import shortened
from boardgames.ui import places
from boardgames.ui.art import lettering
from boardgames.ui.art.canvas import Canvas
from boardgames.ui.art.palette import PLAYERS, readable
from boardgames.ui.pages.base import FORM_KEYS, Page
from boardgames.ui.services import start_work
from boardgames.ui.terminal.stock import DrawnOnce
from boardgames.ui.widgets.buttons import FlatButton
from boardgames.ui.widgets.picture import Picture, Poster
from boardgames.words import gettext


class Logo(Picture[str]):
    """A word in big letters, each in a player's colour."""

    def paint(self, canvas: Canvas, value: str) -> None:
        scale = max(1, canvas.height // lettering.HEIGHT) if canvas.graphics.pictures else 1
        colours = [shades.bright for shades in PLAYERS.values()]
        sprites = [lettering.big_letters(letter) for letter in value]
        widths = [(sprite.width + 1) * scale for sprite in sprites if sprite]
        x = (canvas.width - sum(widths)) // 2
        for index, (letter, width) in enumerate(zip(value, widths, strict=True)):
            ink = readable(colours[index % len(colours)], canvas.paper)
            lettering.headline(canvas, x, 0, width - scale, letter, ink, scale)
            x += width


class MenuScreen(Page[None], DrawnOnce, inherit_bindings=False):
    """The first screen: games to carry on, games to start, and the other pages."""

    DEFAULT_CSS = """
    MenuScreen { align: center middle; }
    MenuScreen > * { width: 100%; max-width: 150; padding: 0 1; }
    Logo { height: 4; }
    MenuScreen.-tall.-wide Logo { height: 7; }
    .note { text-align: center; }
    #continue FlatButton { width: 100%; }
    #continue FlatButton:last-child { margin-bottom: 1; }
    #games { height: 1fr; max-height: 26; margin-bottom: 1; }
    #games > Vertical { margin-right: 2; }
    #games > Vertical:last-child { margin-right: 0; }
    Poster { height: 1fr; }
    #games .play { width: 100%; height: 3; margin-bottom: 1; }
    """
    AUTO_FOCUS = "FlatButton"
    BINDINGS = [*FORM_KEYS, Binding("question_mark,f1", "rules(0)")]

    def __init__(self, posters: Mapping[str, Callable[[Canvas], None]]) -> None:
        super().__init__()
        self._posters = posters

    def compose(self) -> ComposeResult:
        self._unfinished = summaries.to_continue(self.app.home)
        yield Logo("BOARDGAMES")
        yield VerticalGroup(*self._continue_buttons(), id="continue")
        with Horizontal(id="games"):
            for index, game in enumerate(registry.GAMES):
                with Vertical():
                    yield Poster((self._posters[game.name], game.blurb))
                    yield FlatButton(
                        gettext("► Play {game}", game=game.title), f"play({index})", "play"
                    )
                    with Horizontal(classes="buttons"):
                        if game.teaching:
                            yield FlatButton(gettext("Learn"), f"lessons({index}, False)")
                            yield FlatButton(gettext("Puzzles"), f"lessons({index}, True)")
                        yield FlatButton(gettext("Rulebook"), f"rules({index})")
        with Horizontal(classes="buttons"):
            yield FlatButton(gettext("Saved games"), "saves")
            yield FlatButton(gettext("Scoreboard"), "scoreboard")
            yield FlatButton(gettext("Settings"), "settings")
            yield FlatButton(gettext("Quit"), "quit")
        yield Label(gettext("Arrows choose, Enter opens. Or just click."), classes="note")

    def _continue_buttons(self) -> list[FlatButton]:
        return [
            FlatButton(
                gettext(
                    "Continue  {game}  {players} ({progress}, {when})",
                    game=each.title,
                    players=shortened(each.players, 22),
                    progress=each.progress,
                    when=each.when,
                ),
                f"continue({index})",
            )
            for index, each in enumerate(self._unfinished)
        ]

    @on(events.ScreenResume)
    async def _look_for_games(self) -> None:
        if self.stack_updates:
            await self._offer(summaries.to_continue(self.app.home))
        if not any(each.is_played_in for each in self._unfinished):
            # There may be a thousand finished games to look past, so that is done afterwards.
            self.set_timer(0.3, partial(start_work, self, self._search_older))

    async def _search_older(self) -> None:
        search = partial(summaries.to_continue, self.app.home, look_further=True)
        await self._offer(await self.app.in_thread(search, "folder"))

    async def _offer(self, unfinished: Sequence[Summary]) -> None:
        if unfinished != self._unfinished:
            self._unfinished = list(unfinished)
            row = self.query_one("#continue")
            had_focus, buttons = self.focused in row.children, self._continue_buttons()
            await row.remove_children()
            await row.mount_all(buttons)
            if had_focus and buttons:
                self.set_focus(buttons[0])

    def on_click(self) -> None:
        for index, poster in enumerate(self.query(Poster)):
            if poster.region.contains(*self.app.mouse_position):
                self.action_play(index)

    def action_continue(self, index: int) -> None:
        from boardgames.ui.pages.saves import open_saved

        open_saved(self, self._unfinished[index].path)

    def action_play(self, index: int) -> None:
        self.go(places.SetUp(registry.GAMES[index]))

    def action_lessons(self, index: int, puzzles: bool) -> None:
        self.go(places.Lessons(registry.GAMES[index], puzzles))

    def action_rules(self, index: int) -> None:
        self.go(places.Rulebook(registry.GAMES[index]))

    def action_saves(self) -> None:
        self.go(places.SavedGames())

    def action_scoreboard(self) -> None:
        self.go(places.Scoreboard())

    def action_settings(self) -> None:
        from boardgames.ui.pages.dialogs import SettingsDialog

        self.app.push_screen(SettingsDialog())

    async def action_quit(self) -> None:
        await self.run_action("app.quit")
