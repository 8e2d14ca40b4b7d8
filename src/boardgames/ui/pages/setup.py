"""Setting up a game. The focus starts on Play, so Enter alone takes what is offered."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from textual import events, getters
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical
from textual.widgets import Input, Label

from boardgames.games.lineup import Lineup
from boardgames.games.protocol import Game
from boardgames.session.seating import on_preset
from boardgames.session.session import Session
from boardgames.storage import library, setups
from boardgames.storage.files import cause_of
from boardgames.ui import places
from boardgames.ui.art.canvas import Canvas
from boardgames.ui.art.lettering import headline
from boardgames.ui.art.palette import WHITE
from boardgames.ui.art.stretched import ICONS
from boardgames.ui.game_ui import GameUI
from boardgames.ui.pages.base import FORM_KEYS, Page, back_key
from boardgames.ui.pages.dialogs import confirmation
from boardgames.ui.pages.lineup_dialogs import HouseRulesDialog, PlayerDialog, people_list
from boardgames.ui.widgets import questions
from boardgames.ui.widgets.buttons import GO_GREEN, BigButton, FlatButton, KeyBar
from boardgames.ui.widgets.picture import Poster
from boardgames.ui.widgets.questions import ChoiceField, LineupForm
from boardgames.ui.widgets.seats import AbsentPeople, PlayerCard, PlayerCards
from boardgames.words import gettext

_START_NOTE = gettext("Enter plays. To change something first, click it or use the arrows.")
_KEEPING = gettext("A floor that you build can be kept in this list, from the game's Esc menu.")
_COLUMNS = 78


class PlayButton(BigButton[str]):
    PAPER, note = GO_GREEN, _START_NOTE

    def paint_inside(self, canvas: Canvas, value: str) -> None:
        if not canvas.graphics.colours:
            canvas.fill(2, 0, canvas.width - 4, canvas.height, WHITE)
        top = (canvas.height - 7) // 2
        canvas.draw((canvas.width - 7) // 2, top, ICONS["play"], {"w": WHITE})
        headline(
            canvas, 0, top + 4, canvas.width, value, WHITE if canvas.graphics.colours else None
        )


class SetupScreen(Page[None], inherit_bindings=False):
    """Who plays and by which rules. It opens as the game was last set up."""

    DEFAULT_CSS = """
    SetupScreen LineupForm { height: 1fr; align: center middle; padding-left: 1; }
    SetupScreen LineupForm > * { width: 100%; max-width: 110; }
    SetupScreen.-tall PlayerCards { height: 7; }
    SetupScreen #absent { height: 1fr; max-height: 2; }
    SetupScreen #game { height: 13; }
    SetupScreen.-tall #game { height: 16; }
    SetupScreen #game > Vertical { margin-right: 1; }
    SetupScreen #preview { width: 32fr; }
    SetupScreen #pictures { width: 21fr; }
    SetupScreen #actions { width: 23fr; }
    SetupScreen Poster, SetupScreen #play { height: 1fr; }
    SetupScreen #game FlatButton { width: 100%; }
    SetupScreen #rules { height: 3; margin-top: 1; }
    SetupScreen > .note { height: 1; padding: 0; text-align: center; }
    """
    AUTO_FOCUS = "#play"
    BINDINGS = [
        Binding("f2", "start", gettext("Play"), key_display="F2"),
        *FORM_KEYS,
        back_key(),
    ]
    note = getters.query_one(".note", Label)

    def __init__(self, game: Game, ui: GameUI[Any], poster: Callable[[Canvas], None]) -> None:
        super().__init__()
        self.game, self._ui, self._poster = game, ui, poster
        lineup = setups.last_lineup(self.app.settings, game)
        presets = tuple(library.presets(self.app.home, game, self.app.warn))
        self._form = LineupForm(replace(lineup, presets=presets))
        self._remembered = self._form.lineup
        self._previewed: object = None

    def compose(self) -> ComposeResult:
        lineup, ui, seats = self._form.lineup, self._ui, self.game.seats
        yield Label(gettext("{game}  Who is playing?", game=self.game.title), classes="heading")
        with self._form:
            yield PlayerCards(lineup)
            with Horizontal(id="absent"):
                # With a fixed number of seats, each card has its own row of names.
                under: Sequence[int | None] = range(seats[0]) if len(seats) == 1 else [None]
                yield from (AbsentPeople(lineup, seat, _COLUMNS // len(under)) for seat in under)
            with Horizontal(id="game"):
                with Vertical(id="preview"):
                    if option := ui.previewed:
                        note = _KEEPING if self.game.library else option.note
                        yield ChoiceField(partial(questions.start, option), lineup, note)
                    yield Poster((self._poster, ""))
                    yield FlatButton(gettext("Remove from the list"), "remove_preset", id="remove")
                yield Vertical(*(make(lineup) for make in ui.fields.values()), id="pictures")
                with Vertical(id="actions"):
                    yield PlayButton(gettext("PLAY"), self.action_start, id="play")
                    yield FlatButton(gettext("House rules"), "house_rules", id="rules")
        yield Label(_START_NOTE, classes="note")
        yield KeyBar()

    def on_mount(self) -> None:
        self.on_lineup_changed()

    def on_lineup_changed(self) -> None:
        lineup, paint = self._form.lineup, self._ui.preview
        self.query_one("#remove").display = bool(lineup.preset and not lineup.preset.shipped)
        kept = {each.key for each in lineup.everybody()}
        if any(each.key not in kept for each in self._remembered.people):
            # Somebody has been forgotten. Other windows should know that at once.
            self._remember(lineup)
        if paint and self._previewed != (lineup.values, lineup.preset):
            self._previewed = lineup.values, lineup.preset
            self.query_one(Poster).value = partial(paint, self._session().view()), ""

    def on_descendant_focus(self, event: events.DescendantFocus) -> None:
        notes = (getattr(each, "note", "") for each in (event.widget, event.widget.parent))
        self.note.update(next(filter(None, notes), ""), layout=False)

    def on_input_submitted(self, event: Input.Submitted) -> None:
        stops = list(self.query("NameInput, #play"))
        self.set_focus(stops[stops.index(event.input) + 1])

    def on_player_card_face_pressed(self, event: PlayerCard.FacePressed) -> None:
        self.app.push_screen(PlayerDialog(self._form, event.seat))

    def action_list_people(self, seat: int | None) -> None:
        form = self._form
        self.app.push_screen(
            people_list(form.lineup),
            lambda person: form.change_to(form.lineup.seating(person, seat)) if person else None,
        )

    def action_house_rules(self) -> None:
        lineup, ui = self._form.lineup, self._ui
        on_cards = [each for each in lineup.helps if each.few]
        rest = [
            each
            for each in self.game.options
            if each.label and each not in (*on_cards, ui.previewed) and each.key not in ui.fields
        ]
        self.app.push_screen(HouseRulesDialog(self._form, rest))

    def action_remove_preset(self) -> None:
        lineup, preset = self._form.lineup, self._form.lineup.preset

        def remove(agreed: bool | None) -> None:
            if agreed and preset:
                try:
                    library.forget(self.app.home, self.game, preset)
                except OSError as error:
                    self.app.warn(gettext("It can't be removed: {cause}.", cause=cause_of(error)))
                    return
                presets = tuple(library.presets(self.app.home, self.game, self.app.warn))
                self.set_focus(self.query_one("#preview > ChoiceField"))
                self._form.change_to(replace(lineup, presets=presets, preset=None))

        if preset:
            question = gettext("Remove {name}?", name=preset.name)
            self.app.push_screen(confirmation(question, gettext("Yes, remove it")), remove)

    def _session(self) -> Session:
        lineup = self._form.lineup
        setup = lineup.setup()
        if lineup.preset:
            setup = on_preset(self.game, setup, lineup.preset)
        return Session(self.game, setup)

    def _remember(self, lineup: Lineup) -> None:
        setups.remember(self.app.settings, self.game, self._remembered, lineup)
        self._remembered = lineup

    def action_start(self) -> None:
        self._remember(self._form.lineup)
        self.go(places.Play(self._session()))

    def on_unmount(self) -> None:
        """However the screen is left, by quitting too, what was changed on it is kept."""
        if self._form.lineup != self._remembered:
            self._remember(self._form.lineup)
