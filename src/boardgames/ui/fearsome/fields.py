"""The monster building kit, and the set-up row that opens it."""

from collections.abc import Sequence
from random import Random

from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.widget import Widget
from textual.widgets import Button, Label

from boardgames.games.fearsome.monster import PARTS, MonsterDesign, random_design
from boardgames.ui.fearsome.portrait import Portrait
from boardgames.ui.screens.base import Dialog
from boardgames.ui.widgets.buttons import FlatButton
from boardgames.ui.widgets.controls import Choice, NameInput, Row
from boardgames.ui.widgets.fields import Field


class KitDialog(Dialog[MonsterDesign]):
    DEFAULT_CSS = """
    KitDialog Portrait { width: 36; height: 16; margin-right: 2; background: #3a3a3a; }
    KitDialog .dialog > Vertical { height: 16; }
    KitDialog Input { width: 1fr; max-width: 30; margin-right: 1; }
    KitDialog Row > .label { width: 8; }
    """

    def __init__(self, design: MonsterDesign) -> None:
        super().__init__()
        self._name_input, self._portrait = NameInput(design.name), Portrait(design)
        self._offered_name = MonsterDesign().name
        self._choices = {
            part: Choice({each: each.capitalize() for each in names}, getattr(design, part))
            for part, names in PARTS.items()
        }

    def compose(self) -> ComposeResult:
        with Horizontal(classes="dialog form"):
            yield self._portrait
            with Vertical():
                yield Label("Build your monster", classes="question")
                for part, choice in self._choices.items():
                    yield Row(part.capitalize(), choice)
                yield Row("Name", self._name_input)
                yield FlatButton("Surprise me", "surprise")
                yield FlatButton("Done", "close", "go")

    @property
    def _design(self) -> MonsterDesign:
        parts = {part: str(choice.value) for part, choice in self._choices.items()}
        return MonsterDesign(self._name_input.typed, **parts)

    def on_select_changed(self) -> None:
        if all(choice.selection for choice in self._choices.values()):
            self._portrait.value = self._design

    def on_descendant_focus(self) -> None:
        if self._name_input.value == self._offered_name:
            self._name_input.select_all()

    def on_input_submitted(self) -> None:
        self.action_close()

    def action_surprise(self) -> None:
        design = random_design(Random())
        if self._name_input.value in ("", self._offered_name):
            self._name_input.value = self._offered_name = design.name
        for part, choice in self._choices.items():
            choice.value = getattr(design, part)

    def action_close(self) -> None:
        self.dismiss(self._design)


class MonsterField(Field):
    def controls_for(self, value: object, names: Sequence[str]) -> list[Widget]:
        self._button = FlatButton("", "")
        self._button.action = None
        self._keep(value if isinstance(value, MonsterDesign) else None)
        return [self._button]

    def _keep(self, design: MonsterDesign | None) -> None:
        self._design = design or MonsterDesign()
        self._button.label = Text(f"{self._design.title}: build your own")

    @property
    def value(self) -> object:
        return self._design

    def on_button_pressed(self, event: Button.Pressed) -> None:
        self.app.push_screen(KitDialog(self._design), self._keep)
