"""The pages behind set-up that change how a game is played: its house rules, and its floor."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from rich.text import Text
from textual import getters
from textual.app import ComposeResult
from textual.containers import Grid, Horizontal, HorizontalGroup, Vertical
from textual.widget import Widget
from textual.widgets import Label, OptionList

from boardgames.games.lineup import Lineup
from boardgames.games.protocol import Game, Preset
from boardgames.session.new_games import on_preset
from boardgames.session.session import Session
from boardgames.storage import library
from boardgames.storage.files import cause_of
from boardgames.ui.art.canvas import Canvas
from boardgames.ui.art.sheets import ICONS
from boardgames.ui.game_ui import GameUI
from boardgames.ui.pages.base import FramedPage
from boardgames.ui.pages.dialogs import confirm
from boardgames.ui.terminal.stock import ChoiceList
from boardgames.ui.widgets import questions
from boardgames.ui.widgets.buttons import IconButton, paint_inside
from boardgames.ui.widgets.controls import Question
from boardgames.ui.widgets.frame import DoneButton, KeyBar, TopBar
from boardgames.ui.widgets.picture import Figure
from boardgames.ui.widgets.questions import DialField, Draft, TickField
from boardgames.words import gettext


def session_of(game: Game, lineup: Lineup) -> Session:
    setup = lineup.setup()
    return Session(game, on_preset(game, setup, lineup.preset) if lineup.preset else setup)


class Rule(HorizontalGroup):
    """One house rule: its icon, its name over what it does, and its control."""

    def __init__(self, icon: str, name: str, note: str, control: Widget) -> None:
        sprite = ICONS.sprite(icon if icon in ICONS else "rules")
        figure = Figure(lambda canvas: canvas.put_centred(0, 0, canvas.width, sprite))
        words = Vertical(Label(Text(name), classes="question"), Label(Text(note)))
        super().__init__(figure, words, control)


class HouseRulesScreen(FramedPage[None]):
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
    AUTO_FOCUS = "Dial"

    def __init__(self, draft: Draft, game: Game, ui: GameUI[Any]) -> None:
        super().__init__()
        self._draft, self._game, self._ui = draft, game, ui

    def compose(self) -> ComposeResult:
        yield TopBar(gettext("House rules"), DoneButton())
        with Vertical(classes="body"):
            for option in self._game.options:
                if not option.label or option.few or option.key in self._ui.fields:
                    continue
                if option is self._ui.previewed:
                    control: Widget = FloorButton(self._draft, partial(questions.start, option))
                elif option in self._draft.lineup.helps:
                    control = self._ticks(partial(questions.value_of, option))
                else:
                    control = DialField(self._draft, partial(questions.value_of, option, None))
                yield Rule(option.key.replace("_", "-"), option.label, option.note, control)
            ticks = self._ticks(questions.hints)
            yield Rule("hints", gettext("Hints"), gettext("Who may ask for one."), ticks)
        yield KeyBar()

    def on_mount(self) -> None:
        self.set_class(len(self.query(Rule)) < 6, "few")

    def action_floors(self) -> None:
        self.app.push_screen(FloorsScreen(self._draft, self._game, self._ui))

    def _ticks(self, ask: Callable[[int, Lineup], Question[Lineup]]) -> Widget:
        """A box for each seat."""
        draft, names = self._draft, self._draft.lineup.names
        ticks = (TickField(draft, partial(ask, seat), name) for seat, name in enumerate(names))
        return Grid(*ticks, classes="crowded" if len(names) > 3 else "")


class FloorButton(DialField):
    """Says which floor is chosen, and opens the list of them."""

    IS_REPEATABLE = False

    def turn(self) -> None:
        self.screen.call_later(self.screen.run_action, "floors")

    def paint(self, canvas: Canvas, value: Question[Lineup]) -> None:
        self.paint_slab(canvas)
        paint_inside(canvas, None, value.words[value.chosen], self.size.region)


class FloorsScreen(FramedPage[None]):
    """What a game can start on, beside a picture of the one that is chosen."""

    DEFAULT_CSS = """
    FloorsScreen Vertical#floors { width: 24; margin-right: 1; }
    FloorsScreen ChoiceList { height: 1fr; max-height: 100%; }
    FloorsScreen Figure { width: 1fr; }
    """
    floors = getters.query_one(ChoiceList)

    def __init__(self, draft: Draft, game: Game, ui: GameUI[Any]) -> None:
        super().__init__()
        assert ui.previewed
        self._draft, self._game, self._paint_preview = draft, game, ui.preview
        self._ask = partial(questions.start, ui.previewed)

    def compose(self) -> ComposeResult:
        yield TopBar(gettext("Which floor?\nA floor that you build can be kept after the game."))
        with Horizontal(classes="body"):
            with Vertical(id="floors"):
                yield ChoiceList(compact=True)
                yield IconButton(gettext("Remove from the list"), None, "remove", "remove")
                yield DoneButton()
            yield Figure()
        yield KeyBar()

    def on_mount(self) -> None:
        self._list(self._draft.lineup)

    def _list(self, lineup: Lineup) -> None:
        self._floors = floors = self._ask(lineup)
        self.floors.set_options(Text(f" {words}", "bold") for words in floors.words.values())
        self.floors.highlighted = list(floors.words).index(floors.chosen)

    def on_option_list_option_highlighted(self, event: OptionList.OptionHighlighted) -> None:
        lineup = self._floors.answered(list(self._floors.words)[event.option_index])
        self._draft.lineup = lineup
        self.query_one("#remove").display = bool(lineup.preset and not lineup.preset.shipped)
        if self._paint_preview:
            view = session_of(self._game, lineup).view()
            self.query_one(Figure).value = partial(self._paint_preview, view)

    def on_option_list_option_selected(self) -> None:
        self.set_focus(self.query_one(DoneButton))

    def action_remove(self) -> None:
        if preset := self._draft.lineup.preset:
            question = gettext("Remove {name}?", name=preset.name)
            confirm(self, question, gettext("Yes, remove it"), partial(self._remove, preset))

    def _remove(self, preset: Preset) -> None:
        try:
            library.forget(self.app.home, self._game, preset)
        except OSError as error:
            self.app.warn(gettext("It can't be removed: {cause}.", cause=cause_of(error)))
            return
        others = tuple(each for each in self._draft.lineup.presets if each != preset)
        self._list(replace(self._draft.lineup, presets=others, preset=None))
        self.set_focus(self.floors)
