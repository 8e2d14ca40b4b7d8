"""The rulebook and help: a list of contents beside the part that is chosen."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from typing import Any

from rich.markdown import Markdown
from rich.text import Text
from rich.theme import Theme
from textual import on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, VerticalScroll
from textual.widget import Widget
from textual.widgets import Label, OptionList, Static

from boardgames.games.protocol import Game
from boardgames.ui.game_ui import GameUI
from boardgames.ui.pages.base import HIDE_KEY, FramedPage, back_key
from boardgames.ui.terminal.stock import ChoiceList
from boardgames.ui.widgets.frame import KeyBar, TopBar
from boardgames.ui.widgets.status import Key
from boardgames.words import gettext

Part = tuple[str, Callable[[], Iterable[Widget]]]
# Rich's own styles for these are colours that suit neither theme.
_STYLES = {f"markdown.{name}": "bold" for name in ("code", "item.bullet", "item.number", "h3")}
_STYLES |= {"markdown.table.header": "bold", "markdown.table.border": "none"}


class RulebookScreen(FramedPage[Any], inherit_bindings=False):
    """A game's rulebook, one part at a time."""

    DEFAULT_CSS = """
    RulebookScreen .body { max-height: 100%; }
    #keys { max-height: 99; }
    #contents { width: 23; height: 100%; max-height: 100%; margin-right: 1; }
    VerticalScroll { padding: 0 1; }
    VerticalScroll > * { margin-bottom: 1; }
    """
    BINDINGS = [
        Binding("pagedown,space", "scroll(1)", gettext("Read on"), priority=True),
        Binding("pageup", "scroll(-1)", gettext("Read back"), priority=True),
        Binding("tab,shift+tab,left,right", "app.focus_next", gettext("Contents or page")),
        Binding("question_mark,f1", "app.go_back", show=False),
        HIDE_KEY,
        back_key(action="app.go_back()"),
    ]

    def __init__(self, game: Game, ui: GameUI[Any]) -> None:
        super().__init__()
        self.ui, self._game = ui, game
        _, *pieces = re.split(r"^#+ (.*)\n", game.read_rulebook(), flags=re.MULTILINE)
        self.parts: list[Part] = [
            (heading, partial(self._prose, text))
            for heading, text in zip(pieces[::2], pieces[1::2], strict=True)
            if text.strip()
        ]

    def _prose(self, text: str) -> Iterator[Widget]:
        for index, block in enumerate(text.split("```")):
            if index % 2 and self.ui.diagram:
                yield from self.ui.diagram(block.strip("\n"))
            elif index % 2:
                yield Static(Text(block.strip("\n")))
            elif block.strip():
                yield Static(Markdown(block))

    def compose(self) -> ComposeResult:
        yield TopBar(gettext("How to play {game}", game=self._game.title))
        with Horizontal(classes="body"):
            headings = (Text(heading) for heading, _ in self.parts)
            yield ChoiceList(*headings, compact=True, id="contents")
            yield VerticalScroll()
        yield KeyBar()

    def on_mount(self) -> None:
        self.app.console.push_theme(Theme(_STYLES))

    def on_unmount(self) -> None:
        self.app.console.pop_theme()

    @on(OptionList.OptionHighlighted, "#contents")
    async def _open_part(self, event: OptionList.OptionHighlighted) -> None:
        heading, widgets = self.parts[event.option_index]
        page = self.query_one(VerticalScroll)
        async with page.batch():
            await page.remove_children()
            await page.mount(Label(Text(heading), classes="question"), *widgets())
        page.scroll_home(animate=False)

    def action_scroll(self, way: int) -> None:
        """Scroll by a screenful. At the end of a part, turn to the next."""
        page, contents = self.query_one(VerticalScroll), self.query_one("#contents", OptionList)
        if page.scroll_y != (page.max_scroll_y if way > 0 else 0):
            page.scroll_relative(y=way * (page.size.height - 2), animate=False)
        else:
            contents.highlighted = max(0, (contents.highlighted or 0) + way)


class HelpScreen(RulebookScreen):
    """The rulebook, after the keys that work now. It is dismissed with a key that is picked."""

    def __init__(self, game: Game, ui: GameUI[Any], keys: Sequence[Key]) -> None:
        super().__init__(game, ui)
        self._keys = keys
        self.parts[:0] = [(gettext("The pictures"), ui.legend)] if ui.legend else []
        self.parts[:0] = [(gettext("Keys now"), self._key_list)]

    def _key_list(self) -> Iterator[Widget]:
        rows = (Text.assemble((f"{key.shown:11}", "bold"), key.meaning) for key in self._keys)
        keys = ChoiceList(*rows, compact=True, id="keys")
        keys.highlighted = None
        yield from (keys, Static(Text(self.ui.how_to_play)))

    @on(OptionList.OptionSelected, "#keys")
    def _press(self, event: OptionList.OptionSelected) -> None:
        self.dismiss(self._keys[event.option_index].name)
