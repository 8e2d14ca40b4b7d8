"""The options that the set-up screen leaves out, and who may ask for hints."""

from collections.abc import Sequence
from functools import partial

from textual.app import ComposeResult
from textual.containers import Grid
from textual.widget import Widget
from textual.widgets import Label

from boardgames.games import questions
from boardgames.games.lineup import Lineup
from boardgames.games.options import AnyOption
from boardgames.text import shortened
from boardgames.ui.pages.base import Dialog
from boardgames.ui.widgets.buttons import FlatButton
from boardgames.ui.widgets.controls import Row
from boardgames.ui.widgets.fields import ChoiceField, LineupForm, TickField


class HouseRulesDialog(Dialog[Lineup]):
    DEFAULT_CSS = """
    HouseRulesDialog .dialog { overflow-y: auto; }
    HouseRulesDialog .note { padding: 0 0 0 2; }
    HouseRulesDialog Grid { width: 1fr; height: auto; grid-size: 2; grid-rows: 1; }
    HouseRulesDialog TickField { background: $background; }
    """

    def __init__(self, lineup: Lineup, options: Sequence[AnyOption]) -> None:
        super().__init__()
        self._form, self._options = LineupForm(lineup, "dialog form"), options

    def compose(self) -> ComposeResult:
        lineup = self._form.lineup
        names = [shortened(name, 16) for name in lineup.names]
        with self._form:
            yield Label("House rules", classes="question")
            for option in self._options:
                if option in lineup.helps:
                    controls = (self._control(option, *each) for each in enumerate(names))
                    yield Row(option.label, Grid(*controls))
                else:
                    yield Row(option.label, self._control(option))
                yield Label(option.note, classes="note")
            ticks = (TickField(partial(questions.hints, i), lineup, n) for i, n in enumerate(names))
            yield Row("Hints", Grid(*ticks))
            yield FlatButton("Done", "close", "go")

    def _control(self, option: AnyOption, seat: int | None = None, name: str = "") -> Widget:
        ask, lineup = partial(questions.value_of, option, seat), self._form.lineup
        is_yes_or_no = option.choices.get(True) == "Yes"
        return TickField(ask, lineup, name) if is_yes_or_no else ChoiceField(ask, lineup)

    def action_close(self) -> None:
        self.dismiss(self._form.lineup)
