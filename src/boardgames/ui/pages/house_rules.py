"""The pages behind set-up that change how a game is played: its house rules, and its floor."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from rich.text import Text
from textual import getters
from textual.app import ComposeResult
from textual.containers import Grid, HorizontalGroup, Vertical
from textual.widget import Widget
from textual.widgets import Label, OptionList

from boardgames.games.lineup import Lineup
from boardgames.games.options import AnyOption
from boardgames.games.protocol import Game
from boardgames.session.seating import on_preset
from boardgames.session.session import Session
from boardgames.storage import library
from boardgames.storage.files import cause_of
from boardgames.text import shortened
from boardgames.ui.art.sheets import ICONS
from boardgames.ui.game_ui import GameUI
from boardgames.ui.pages.base import FramedPage
from boardgames.ui.pages.dialogs import confirmation
from boardgames.ui.terminal.stock import ChoiceList
from boardgames.ui.widgets import questions
from boardgames.ui.widgets.buttons import ButtonFace, IconButton
from boardgames.ui.widgets.frame import DoneButton, KeyBar, TopBar
from boardgames.ui.widgets.picture import Figure
from boardgames.ui.widgets.questions import (
    Ask,
    DialField,
    Field,
    LineupChanged,
    LineupForm,
    TickField,
)
from boardgames.words import gettext


def session_of(game: Game, lineup: Lineup) -> Session:
    setup = lineup.setup()
    return Session(game, on_preset(game, setup, lineup.preset) if lineup.preset else setup)


class LineupScreen(FramedPage[None]):
    """A form over another. Each change goes to that one at once, so that quitting loses none."""

    def __init__(self, outer: LineupForm) -> None:
        super().__init__()
        self._outer, self._form = outer, LineupForm(outer.lineup, "body")

    def on_lineup_changed(self, event: LineupChanged) -> None:
        self._outer.change_to(event.lineup)


class Rule(HorizontalGroup):
    """One house rule: its icon, its name over what it does, and its control."""

    def __init__(self, icon: str, name: str, note: str, control: Widget) -> None:
        sprite = ICONS.sprite(icon if icon in ICONS else "rules")
        figure = Figure(lambda canvas: canvas.put_centred(0, 0, canvas.width, sprite))
        words = Vertical(Label(Text(name), classes="question"), Label(Text(note)))
        super().__init__(figure, words, control)


class HouseRulesScreen(LineupScreen):
    """The options that the set-up screen leaves out, and who may ask for hints."""

    DEFAULT_CSS = """
    HouseRulesScreen .body { max-width: 100; overflow-y: auto; scrollbar-size-vertical: 1; }
    HouseRulesScreen Rule:odd { background: #000087; }
    HouseRulesScreen:light Rule:odd { background: #d7ffff; }
    HouseRulesScreen.-tall Rule, HouseRulesScreen.few Rule { margin-top: 1; }
    HouseRulesScreen Figure { width: 10; height: 3; }
    HouseRulesScreen Rule > Vertical { height: auto; margin-right: 1; }
    HouseRulesScreen Label { width: 100%; }
    HouseRulesScreen .question { margin: 0; }
    HouseRulesScreen Rule > PaintedButton { width: 21; height: 3; }
    HouseRulesScreen Grid { width: 21; height: 3; grid-size: 1; grid-rows: 1; }
    HouseRulesScreen Grid.crowded { width: 45; grid-size: 3; }
    """
    AUTO_FOCUS = "DialField, TickField"

    def __init__(self, outer: LineupForm, game: Game, ui: GameUI[Any]) -> None:
        super().__init__(outer)
        self._game, self._ui = game, ui

    def compose(self) -> ComposeResult:
        lineup = self._form.lineup
        seats = range(len(lineup.players))
        yield TopBar(gettext("House rules"), DoneButton())
        with self._form:
            for option in self._game.options:
                if not option.label or option.few or option.key in self._ui.fields:
                    continue
                if option is self._ui.previewed:
                    control: Widget = FloorButton(option, lineup)
                elif option in lineup.helps:
                    control = self._ticks([partial(questions.value_of, option, i) for i in seats])
                else:
                    control = DialField(partial(questions.value_of, option, None), lineup)
                yield Rule(option.key.replace("_", "-"), option.label, option.note, control)
            ticks = self._ticks([partial(questions.hints, seat) for seat in seats])
            yield Rule("hints", gettext("Hints"), gettext("Who may ask for one."), ticks)
        yield KeyBar()

    def on_mount(self) -> None:
        self.set_class(len(self.query(Rule)) < 6, "few")

    def action_floors(self) -> None:
        self.app.push_screen(FloorsScreen(self._form, self._game, self._ui))

    def _ticks(self, asks: Sequence[Ask]) -> Widget:
        lineup, is_crowded = self._form.lineup, len(asks) > 3
        names = (shortened(name, 9 if is_crowded else 15) for name in lineup.names)
        ticks = (TickField(ask, lineup, name) for ask, name in zip(asks, names, strict=True))
        return Grid(*ticks, classes="crowded" if is_crowded else "")


class FloorButton(IconButton, Field):
    """Says which floor is chosen, and opens the list of them."""

    def __init__(self, option: AnyOption, lineup: Lineup) -> None:
        super().__init__("", None, "floors")
        self._option = option
        self.show(lineup)

    def show(self, lineup: Lineup) -> None:
        floors = questions.start(self._option, lineup)
        self.value = ButtonFace(None, floors.words[floors.value])


class FloorsScreen(LineupScreen):
    """What a game can start on, beside a picture of the one that is chosen."""

    DEFAULT_CSS = """
    FloorsScreen .body { layout: horizontal; }
    FloorsScreen Vertical#floors { width: 24; margin-right: 1; }
    FloorsScreen ChoiceList { height: 1fr; max-height: 100%; }
    FloorsScreen Figure { width: 1fr; }
    """
    floors = getters.query_one(ChoiceList)

    def __init__(self, outer: LineupForm, game: Game, ui: GameUI[Any]) -> None:
        super().__init__(outer)
        assert ui.previewed
        self._game, self._ask = game, partial(questions.start, ui.previewed)
        self._paint_preview = ui.preview

    def compose(self) -> ComposeResult:
        yield TopBar(gettext("Which floor? The game's Esc menu keeps one that you have built."))
        with self._form:
            with Vertical(id="floors"):
                yield ChoiceList(compact=True)
                yield IconButton(gettext("Remove from the list"), None, "remove", "remove")
                yield DoneButton()
            yield Figure()
        yield KeyBar()

    def on_mount(self) -> None:
        self._list(self._form.lineup)

    def _list(self, lineup: Lineup) -> None:
        self._floors = floors = self._ask(lineup)
        self.floors.set_options(Text(f" {words}", "bold") for words in floors.words.values())
        self.floors.highlighted = list(floors.words).index(floors.value)

    def on_option_list_option_highlighted(self, event: OptionList.OptionHighlighted) -> None:
        lineup = self._floors.answered(list(self._floors.words)[event.option_index])
        self._form.change_to(lineup)
        self.query_one("#remove").display = bool(lineup.preset and not lineup.preset.shipped)
        if self._paint_preview:
            view = session_of(self._game, lineup).view()
            self.query_one(Figure).value = partial(self._paint_preview, view)

    def on_option_list_option_selected(self) -> None:
        self.set_focus(self.query_one(DoneButton))

    def action_remove(self) -> None:
        if preset := self._form.lineup.preset:
            question = gettext("Remove {name}?", name=preset.name)
            self.app.push_screen(confirmation(question, gettext("Yes, remove it")), self._remove)

    def _remove(self, agreed: bool | None) -> None:
        lineup = self._form.lineup
        if agreed and lineup.preset:
            try:
                library.forget(self.app.home, self._game, lineup.preset)
            except OSError as error:
                self.app.warn(gettext("It can't be removed: {cause}.", cause=cause_of(error)))
                return
            others = tuple(each for each in lineup.presets if each != lineup.preset)
            self._list(replace(lineup, presets=others, preset=None))
            self.set_focus(self.floors)
