"""The main menu: the games on a shelf, and a row of buttons beneath them.

It is the first thing drawn, so it has few widgets and works out their places itself. What only a
button needs is imported when it is pressed.
"""

from collections.abc import Callable, Mapping
from functools import partial
from itertools import cycle
from random import Random
from typing import NamedTuple

from textual import events, on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.geometry import Region, Size
from textual.widget import Widget

from boardgames.games.registry import LIDS, Lid
from boardgames.storage import summaries
from boardgames.storage.summaries import Summary
from boardgames.ui import places
from boardgames.ui.art.canvas import Canvas
from boardgames.ui.art.palette import ink_on
from boardgames.ui.pages.base import FORM_KEYS, FramedPage, Go
from boardgames.ui.services import start_work
from boardgames.ui.widgets.buttons import (
    GOLD,
    SCENERY,
    ButtonFace,
    IconButton,
    PaintedButton,
    paint_inside,
    paint_rounded,
    write_lightly,
)
from boardgames.ui.widgets.frame import KeyBar, SpeakerButton
from boardgames.ui.widgets.game_card import emblem_of, paint_game
from boardgames.ui.widgets.picture import Picture
from boardgames.words import gettext

# A poster with its frame and its words, and the same of the other parts, small and large.
_SMALL_POSTER, _LARGE_POSTER = Size(40, 16), Size(60, 23)
_TITLE_ROWS, _BUTTON_ROWS, _SHELF_ROWS = (3, 7), (4, 7), 2
_COLUMNS_FOR_THE_LARGE_TITLE = 118
# The columns at the top right that are kept clear for the speaker.
_CORNER = 13
_FRAMES, _STARS = (GOLD, 91, 37), (61, 19, 189)


class Plan(NamedTuple):
    """Where the parts of the menu go. Each region is a whole row of things."""

    title: Region
    posters: Region
    buttons: Region


def plan_for(size: Size, games: int) -> Plan:
    """The posters get the room first. What is left enlarges the buttons, and then the title."""
    is_large = size.width >= games * _LARGE_POSTER.width and size.height >= 30
    poster = _LARGE_POSTER if is_large else _SMALL_POSTER
    title, buttons, shelf = _TITLE_ROWS[0], _BUTTON_ROWS[0], 1
    spare = size.height - 1 - title - poster.height - shelf - buttons
    if spare >= 3:
        buttons, spare = _BUTTON_ROWS[1], spare - 3
    if spare >= 4 and size.width >= _COLUMNS_FOR_THE_LARGE_TITLE:
        title, spare = _TITLE_ROWS[1], spare - 4
    if spare >= 1:
        shelf, spare = _SHELF_ROWS, spare - 1
    width, top = min(size.width, games * poster.width), max(0, spare) // 2
    posters = Region((size.width - width) // 2, top + title, width, poster.height + min(0, spare))
    return Plan(
        Region(0, top, size.width, title),
        posters,
        Region(posters.x + 1, posters.bottom + shelf, width - 2, buttons),
    )


class Room(Picture[Plan]):
    """All that lies behind the buttons: the title, and if there is room, stars and a shelf."""

    def paint(self, canvas: Canvas, value: Plan) -> None:
        title, posters, buttons = value
        if buttons.y - posters.bottom == _SHELF_ROWS:
            rng = Random(0)
            for _ in range(canvas.width * posters.bottom // 50):
                x, y = rng.randrange(canvas.width), rng.randrange(2 * posters.bottom)
                if not posters.x <= x < posters.right or y < 2 * title.y:
                    canvas.block(x, y, 1, 1, rng.choice(_STARS))
            canvas.block(0, 2 * posters.bottom, canvas.width, 3, SCENERY.inks["B"])
            canvas.block(0, 2 * posters.bottom, canvas.width, 2, SCENERY.inks["b"])
            for left, name in (0, "plant"), (posters.right, "cup"):
                if (thing := SCENERY.sprite(name)).width < posters.x:
                    canvas.put_centred(left, 2 * posters.bottom - thing.height, posters.x, thing)
        word = SCENERY.sprite(f"title-{2 * title.height - 1}")
        left = min((canvas.width - word.width) // 2, canvas.width - word.width - _CORNER)
        canvas.put(left, 2 * title.y + 1, word)


class PosterButton(PaintedButton[Lid]):
    """A game's box: its picture, its name and what it is about."""

    def __init__(self, lid: Lid, paint: Callable[[Canvas], None], frame: int) -> None:
        super().__init__(lid, lambda: self.post_message(Go(places.SetUp(lid.open()))))
        self._paint_poster, self._frame = paint, frame

    def paint(self, canvas: Canvas, value: Lid) -> None:
        width, height, has_pictures = canvas.width, canvas.height, canvas.graphics.pictures
        if not has_pictures:
            self.paint_slab(canvas, region=self.size.region.shrink((0, 1, 0, 1)))
        else:
            if self.has_focus:
                paint_rounded(canvas, 0, 0, width, 2 * height + 1, ink_on(canvas.paper))
            canvas.block(1, 1, width - 2, 2 * height - 1, self._frame)
        # The words are on the frame, or else above the last row of a box of lines.
        row, paper = (height - 2, self._frame) if has_pictures else (height - 3, canvas.paper)
        art = Canvas(width - 4, row - 1, paper, canvas.graphics)
        self._paint_poster(art)
        canvas.paste(2, 1, art)
        name = gettext("Play {game}", game=value.title)
        canvas.write(1, row, width - 2, 1, f"► {name} ◄" if self.has_focus else name)
        write_lightly(canvas, 1, row + 1, width - 2, value.blurb)


class ContinueButton(PaintedButton[Summary | None]):
    """The game to carry on, with its players' faces."""

    def paint(self, canvas: Canvas, value: Summary | None) -> None:
        assert value
        self.paint_slab(canvas)
        is_tall = canvas.height > _BUTTON_ROWS[0]
        has_arrow = is_tall and canvas.width > 50
        heading = gettext("Continue") if has_arrow else gettext("► Continue")
        players = "" if canvas.graphics.pictures else value.players
        lines = [f"{heading} {players}", value.title, *[value.when] * is_tall]
        paint_game(canvas, self.size.region, "play" if has_arrow else None, lines, value.seats)


class MenuButton(IconButton):
    """In a small window it is only an icon and a word, until it has the focus."""

    def paint(self, canvas: Canvas, value: ButtonFace) -> None:
        is_small = canvas.height == _BUTTON_ROWS[0] and canvas.width < 4 * canvas.height
        if self.has_focus or not is_small:
            self.paint_slab(canvas)
        paint_inside(canvas, value.icon, value.label, self.size.region)


class MenuScreen(FramedPage[None], inherit_bindings=False):
    """The first screen: a game to carry on, games to start, and the other pages."""

    DEFAULT_CSS = "MenuScreen > PaintedButton { position: absolute; }"
    AUTO_FOCUS = ""
    BINDINGS = [
        *FORM_KEYS,
        Binding("question_mark,f1", "rules", gettext("Rulebooks")),
        Binding("ctrl+q", "app.quit", gettext("Quit"), priority=True),
    ]
    spoken = ("menu",)

    def __init__(self, posters: Mapping[str, Callable[[Canvas], None]]) -> None:
        super().__init__()
        self._room, self._speaker = Room(), SpeakerButton()
        self._posters = [
            PosterButton(LIDS[name], posters[name], frame)
            for name, frame in zip(LIDS, cycle(_FRAMES))
        ]
        self._continue = ContinueButton(None, "continue")
        self._learn = MenuButton("", None, "learn")
        self._others = [
            MenuButton(gettext("Family"), "family", partial(self.go, places.Family())),
            MenuButton(gettext("Saves"), "saves", partial(self.go, places.SavedGames())),
            MenuButton(gettext("Settings"), "gear", "settings"),
        ]
        self._offer(summaries.quick_to_continue(self.app.home))

    def compose(self) -> ComposeResult:
        yield self._room
        yield from (self._speaker, self._continue)
        yield from self._posters
        yield from (self._learn, *self._others)
        yield KeyBar()

    def on_mount(self) -> None:
        self.set_focus(self._continue if self._continue.value else self._posters[0])

    def _offer(self, latest: Summary | None) -> None:
        """What comes next is the game in hand, or for a newcomer the lessons, or a new game."""
        self._continue.value = latest
        is_new = latest is None and not any(self.app.home.rglob("*.json"))
        # No style sheet has a rule for these classes, so nothing need be styled again.
        self._continue.display = latest is not None
        self._continue.set_class(latest is not None, "-next", update=False)
        self._learn.set_class(is_new, "-next", update=False)
        self._posters[0].set_class(latest is None and not is_new, "-next", update=False)
        learn = gettext("New here? Learn to play") if is_new else gettext("Lessons and puzzles")
        self._learn.value = ButtonFace("lessons", gettext("Learn") if latest else learn)
        self._arrange_parts()

    @on(events.Resize)
    def _arrange_parts(self) -> None:
        size = self.app.size
        _, posters, buttons = self._room.value = plan_for(size, len(self._posters))
        _place(self._speaker, Region(size.width - 9, 0, 9, 3))
        width = posters.width // len(self._posters)
        for index, poster in enumerate(self._posters):
            _place(poster, Region(posters.x + index * width, posters.y, width, posters.height))
        wide, *small = [self._continue] * bool(self._continue.value) + [self._learn, *self._others]
        is_low = buttons.height == _BUTTON_ROWS[0]
        # The wide button lies under the first poster, unless four more need the room.
        step = max(11, (buttons.width // 2 + 1) // len(small))
        left = buttons.right - step * len(small)
        _place(wide, Region(buttons.x, buttons.y, left - buttons.x - (not is_low), buttons.height))
        for index, button in enumerate(small):
            x = left + index * step + (not is_low)
            _place(button, Region(x, buttons.y, step - (not is_low), buttons.height))

    @on(events.ScreenResume)
    def _look_for_games(self) -> None:
        if self.stack_updates:
            self._offer(summaries.quick_to_continue(self.app.home))
        # There may be a thousand finished games to look past, so that is done afterwards.
        self.set_timer(0.3, partial(start_work, self, self._search_thoroughly))

    async def _search_thoroughly(self) -> None:
        found = await self.app.in_thread(partial(summaries.to_continue, self.app.home), "folder")
        if found != self._continue.value:
            self._offer(found)

    def action_continue(self) -> None:
        from boardgames.ui.pages.saves import open_saved

        if self._continue.value:
            open_saved(self, self._continue.value.path)

    def action_learn(self) -> None:
        self.go(places.Lessons(next(iter(LIDS.values())).open()))

    def action_rules(self) -> None:
        from boardgames.ui.pages.dialogs import PictureDialog

        books = [
            (lid.title, emblem_of(name), places.Rulebook(lid.open())) for name, lid in LIDS.items()
        ]
        self.ask(PictureDialog(gettext("Which rulebook?"), books), self.go)

    def action_settings(self) -> None:
        from boardgames.ui.pages.settings import SettingsScreen

        self.app.push_screen(SettingsScreen())


def _place(widget: Widget, region: Region) -> None:
    styles = widget.styles
    styles.offset, styles.width, styles.height = region.offset, region.width, region.height
