"""The monster building kit, and the set-up picture that opens it."""

from random import Random

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.widgets import Label

from boardgames.games.fearsome.options import MONSTER, PARTS, MonsterDesign, random_design
from boardgames.games.lineup import Lineup
from boardgames.ui.art.canvas import Canvas
from boardgames.ui.fearsome.portrait import HEIGHT, WIDTH, Portrait, paint_portrait
from boardgames.ui.pages.base import Dialog
from boardgames.ui.widgets.buttons import BigButton, FlatButton
from boardgames.ui.widgets.controls import Choice, NameInput, Row
from boardgames.ui.widgets.fields import Field, LineupChanged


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


class MonsterField(BigButton[MonsterDesign], Field):
    DEFAULT_CSS = "MonsterField { height: 1fr; }"
    PAPER, note = 236, MONSTER.note

    def __init__(self, lineup: Lineup) -> None:
        super().__init__(lineup.values[MONSTER.key], self._open_kit)
        self._lineup = lineup

    def show(self, lineup: Lineup) -> None:
        self._lineup, self.value = lineup, lineup.values[MONSTER.key]

    def paint_inside(self, canvas: Canvas, value: MonsterDesign) -> None:
        top = (canvas.height - HEIGHT - 3) // 2
        paint_portrait(canvas, (canvas.width - WIDTH) // 2, top, value)
        canvas.write(0, top + HEIGHT + 1, canvas.width, 2, f"{value.title}:\nbuild your own")

    def _open_kit(self) -> None:
        self.app.push_screen(KitDialog(self._lineup.values[MONSTER.key]), self._keep)

    def _keep(self, design: MonsterDesign | None) -> None:
        if design:
            self.post_message(LineupChanged(self._lineup.with_value(MONSTER, design)))
