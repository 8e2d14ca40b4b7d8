"""Setting up a game. The focus starts on Start, so Enter alone takes what is offered."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from rich.text import Text
from textual import events, getters, on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import VerticalScroll
from textual.widgets import Label, Select

from boardgames.games.library import Preset
from boardgames.games.players import Player, default_name, display_names, with_colours
from boardgames.games.protocol import AnyGame
from boardgames.games.setup import Setup
from boardgames.session.library import on_preset
from boardgames.session.session import Session
from boardgames.storage import library, setups
from boardgames.storage.files import cause_of
from boardgames.ui import places
from boardgames.ui.art.canvas import Canvas
from boardgames.ui.game_ui import GameUI
from boardgames.ui.screens.base import FORM_KEYS, Page, back_key
from boardgames.ui.screens.dialogs import confirmation
from boardgames.ui.widgets.buttons import FlatButton
from boardgames.ui.widgets.controls import Choice, Row
from boardgames.ui.widgets.fields import Field
from boardgames.ui.widgets.key_bar import KeyBar
from boardgames.ui.widgets.picture import Poster
from boardgames.ui.widgets.seats import Seats

_START_NOTE = "Enter starts. To change something first, use the arrows or click."


class SetupScreen(Page[None], inherit_bindings=False):
    DEFAULT_CSS = """
    SetupScreen { align-horizontal: center; }
    SetupScreen > * { width: 100%; max-width: 100; }
    Poster { display: none; height: 1fr; max-height: 14; }
    SetupScreen.-tall Poster { display: block; }
    #start { height: 3; width: 100%; }
    .form { height: 1fr; min-height: 15; padding: 0 1; }
    .note { height: 2; }
    KeyBar { max-width: 100%; }
    """
    AUTO_FOCUS = "#start"
    BINDINGS = [
        Binding("f2", "start", "Start", key_display="F2"),
        *FORM_KEYS,
        back_key("Back", "leave"),
    ]
    seats = getters.query_one(Seats)
    note = getters.query_one(".note", Label)

    def __init__(self, game: AnyGame, ui: GameUI[Any], poster: Callable[[Canvas], None]) -> None:
        super().__init__()
        self.game, self._ui, self._poster = game, ui, poster
        self._remembered = setups.remembered(self.app.settings, game)
        self._library = library.presets(self.app.home, game)
        self._preset = Choice(self._preset_words(), None, "preset")

    def compose(self) -> ComposeResult:
        game, setup = self.game, self._remembered
        yield Label(f"{game.title}  Who is playing?", classes="heading")
        yield Poster((self._poster, ""))
        yield FlatButton("► Start the game", "start", "go", id="start")
        with VerticalScroll(classes="form", can_focus=False):
            if len(game.seats) > 1:
                counts = {count: str(count) for count in game.seats}
                yield Row("Players", Choice(counts, len(setup.players), "count"))
            yield Seats(setup.players, game.levels)
            for option in (each for each in game.options if each.label):
                kind = self._ui.fields.get(option.key, Field)
                yield kind(option, setup.options[option.key], setup.names)
            if game.library:
                noun = game.library.noun
                note = f"Start on a {noun} from the library. A game's Esc menu keeps yours there."
                yield Row(
                    f"Ready-made {noun}", self._preset, FlatButton("Remove", "forget"), note=note
                )
        yield Label(_START_NOTE, classes="note")
        yield KeyBar()

    def _preset_words(self) -> dict[Preset | None, str]:
        words: dict[Preset | None, str] = {None: library.NO_PRESET}
        return words | {each: each.name for each in self._library}

    def on_descendant_focus(self, event: events.DescendantFocus) -> None:
        rows = (each for each in event.widget.ancestors if isinstance(each, Row))
        self.note.update(next((row.note for row in rows), _START_NOTE))

    def on_input_submitted(self) -> None:
        self.action_focus_towards(0, 1)

    @on(Select.Changed, ".count")
    async def _change_count(self, event: Select.Changed) -> None:
        players = self.seats.players
        if isinstance(count := event.value, int) and count != len(players):
            newcomers = [Player(default_name(seat)) for seat in range(len(players), count)]
            await self.seats.seat(with_colours([*players[:count], *newcomers]))
            self.on_seats_changed()

    @on(Select.Changed, ".preset")
    def _hide_settled_fields(self) -> None:
        presets = self.game.library
        settled = presets.settles if presets and self._preset.selection else {}
        for field in self.query(Field):
            field.display = field.option.key not in settled

    def on_seats_changed(self) -> None:
        for field in self.query(Field):
            field.rename(display_names(self.seats.players))

    def action_forget(self) -> None:
        preset = self._preset.selection

        def forget(agreed: bool | None) -> None:
            if agreed and preset:
                try:
                    library.forget(self.app.home, self.game, preset)
                except OSError as error:
                    self.note.update(Text(f"It can't be removed: {cause_of(error)}."))
                self._library = library.presets(self.app.home, self.game)
                self._preset.offer(self._preset_words(), None)
                self._hide_settled_fields()

        if preset is None or preset.shipped:
            self.note.update("Only one that you have kept yourselves can be removed.")
        else:
            self.app.push_screen(confirmation(f"Remove {preset.name}?", "Yes, remove it"), forget)

    def _remember(self) -> Setup:
        options = {field.option.key: field.value for field in self.query(Field)}
        options = self._remembered.options | options
        setup = replace(self._remembered, players=self.seats.players, options=options)
        setups.remember(self.app.settings, self.game, setup)
        return Setup(setup.players, options)

    def action_start(self) -> None:
        setup = self._remember()
        if preset := self._preset.selection:
            setup = on_preset(self.game, setup, preset)
        self.go(places.Play(Session(self.game, setup)))

    async def action_leave(self) -> None:
        self._remember()
        await self.run_action("app.go_back")
