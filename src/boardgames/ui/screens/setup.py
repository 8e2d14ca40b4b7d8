"""Setting up a game. The focus starts on Start, so Enter alone takes what is offered."""

from dataclasses import replace

from rich.text import Text
from textual import events, getters, on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import VerticalScroll
from textual.widgets import Label, Select

from boardgames.games.opening import Opening
from boardgames.games.players import Player, default_name, display_names, with_colours
from boardgames.games.protocol import AnyGame
from boardgames.games.setup import Setup
from boardgames.session.openings import on_opening
from boardgames.session.session import Session
from boardgames.storage import openings, setups
from boardgames.storage.files import cause_of
from boardgames.ui import places
from boardgames.ui.screens.base import FORM_KEYS, Page, back_key
from boardgames.ui.screens.dialogs import confirmation
from boardgames.ui.services import part_of
from boardgames.ui.widgets.buttons import Brick
from boardgames.ui.widgets.controls import Choice, Row
from boardgames.ui.widgets.fields import Field
from boardgames.ui.widgets.key_bar import KeyBar
from boardgames.ui.widgets.seats import Seats

_START_NOTE = "Enter starts. To change something first, use the arrows or click."


class SetupScreen(Page[None], inherit_bindings=False):
    AUTO_FOCUS = "#start"
    BINDINGS = [
        Binding("f2", "start", "Start", key_display="F2"),
        *FORM_KEYS,
        back_key("Back", "leave"),
    ]
    seats = getters.query_one(Seats)
    note = getters.query_one(".note", Label)

    def __init__(self, game: AnyGame) -> None:
        super().__init__()
        self.game = game
        self._remembered = setups.remembered(self.app.settings, game)
        self._library = openings.library(self.app.home, game)
        self._opening = Choice(self._opening_words(), None, "opening")

    def compose(self) -> ComposeResult:
        game, setup = self.game, self._remembered
        yield Label(f"{game.title}  Who is playing?", classes="heading")
        yield part_of(game, "poster").Poster("")
        yield Brick("► Start the game", "start", "go", id="start")
        with VerticalScroll(classes="form", can_focus=False):
            if len(game.seats) > 1:
                counts = {count: str(count) for count in game.seats}
                yield Row("Players", Choice(counts, len(setup.players), "count"))
            yield Seats(setup.players, game.levels)
            for option in game.options:
                kind = part_of(game, "fields").FIELDS.get(option.key, Field)
                yield kind(option, setup.options[option.key], setup.names)
            if game.openings:
                noun = game.openings.noun
                note = f"Start on a {noun} from the library. A game's Esc menu keeps yours there."
                yield Row(f"Ready-made {noun}", self._opening, Brick("Remove", "forget"), note=note)
        yield Label(_START_NOTE, classes="note")
        yield KeyBar()

    def _opening_words(self) -> dict[Opening | None, str]:
        words: dict[Opening | None, str] = {None: "None"}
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

    @on(Select.Changed, ".opening")
    def _hide_settled_fields(self) -> None:
        library = self.game.openings
        settled = library.settles if library and self._opening.selection else {}
        for field in self.query(Field):
            field.display = field.option.key not in settled

    def on_seats_changed(self) -> None:
        for field in self.query(Field):
            field.rename(display_names(self.seats.players))

    def action_forget(self) -> None:
        opening = self._opening.selection

        def forget(agreed: bool | None) -> None:
            if agreed and opening:
                try:
                    openings.forget(self.app.home, self.game, opening)
                except OSError as error:
                    self.note.update(Text(f"It can't be removed: {cause_of(error)}."))
                self._library = openings.library(self.app.home, self.game)
                self._opening.offer(self._opening_words(), None)
                self._hide_settled_fields()

        if opening is None or opening.shipped:
            self.note.update("Only one that you have kept yourselves can be removed.")
        else:
            self.app.push_screen(confirmation(f"Remove {opening.name}?", "Yes, remove it"), forget)

    def _remember(self) -> Setup:
        options = {field.option.key: field.value for field in self.query(Field)}
        setup = replace(self._remembered, players=self.seats.players, options=options)
        setups.remember(self.app.settings, self.game, setup)
        return Setup(setup.players, options)

    def action_start(self) -> None:
        setup = self._remember()
        if opening := self._opening.selection:
            setup = on_opening(self.game, setup, opening)
        self.go(places.Play(Session(self.game, setup)))

    async def action_leave(self) -> None:
        self._remember()
        await self.run_action("app.go_back")
