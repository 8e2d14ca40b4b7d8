"""The monster building kit, and the set-up picture that opens it."""

from collections.abc import Callable
from random import Random

from textual import on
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
from boardgames.ui.widgets.questions import Field, LineupChanged
from boardgames.words import gettext

_WORDS = {
    "head": gettext("Head"),
    "body": gettext("Body"),
    "arms": gettext("Arms"),
    "legs": gettext("Legs"),
    "colour": gettext("Colour"),
    "horned": gettext("Horned"),
    "bolted": gettext("Bolted"),
    "cyclops": gettext("Cyclops"),
    "bat": gettext("Bat"),
    "skull": gettext("Skull"),
    "snail": gettext("Snail"),
    "furry": gettext("Furry"),
    "tubby": gettext("Tubby"),
    "bony": gettext("Bony"),
    "suited": gettext("Suited"),
    "spotted": gettext("Spotted"),
    "scaly": gettext("Scaly"),
    "claws": gettext("Claws"),
    "wings": gettext("Wings"),
    "tentacles": gettext("Tentacles"),
    "fists": gettext("Fists"),
    "pincers": gettext("Pincers"),
    "waving": gettext("Waving"),
    "stompers": gettext("Stompers"),
    "stilts": gettext("Stilts"),
    "slime": gettext("Slime"),
    "spider": gettext("Spider"),
    "boots": gettext("Boots"),
    "wheels": gettext("Wheels"),
    "green": gettext("Green"),
    "purple": gettext("Purple"),
    "teal": gettext("Teal"),
    "red": gettext("Red"),
    "blue": gettext("Blue"),
    "brown": gettext("Brown"),
}


class KitDialog(Dialog[None]):
    """Builds a monster. Each change goes to `keep` at once, so that quitting loses none."""

    DEFAULT_CSS = """
    KitDialog Portrait { width: 36; height: 16; margin-right: 2; background: #3a3a3a; }
    KitDialog .dialog > Vertical { height: 16; }
    KitDialog Input { width: 1fr; max-width: 30; margin-right: 1; }
    KitDialog Row > .label { width: 8; }
    """

    def __init__(self, design: MonsterDesign, keep: Callable[[MonsterDesign], None]) -> None:
        super().__init__()
        self._keep = keep
        self._name_input, self._portrait = NameInput(design.name), Portrait(design)
        self._offered_name = MonsterDesign().name
        self._choices = {
            part: Choice({each: _WORDS[each] for each in names}, getattr(design, part))
            for part, names in PARTS.items()
        }

    def compose(self) -> ComposeResult:
        with Horizontal(classes="dialog form"):
            yield self._portrait
            with Vertical():
                yield Label(gettext("Build your monster"), classes="question")
                for part, choice in self._choices.items():
                    yield Row(_WORDS[part], choice)
                yield Row(gettext("Name"), self._name_input)
                yield FlatButton(gettext("Surprise me"), "surprise")
                yield FlatButton(gettext("Done"), "close", "go")

    @on(Choice.Changed)
    @on(NameInput.Changed)
    def _build(self) -> None:
        if all(choice.selection for choice in self._choices.values()):
            parts = {part: str(choice.value) for part, choice in self._choices.items()}
            self._portrait.value = design = MonsterDesign(self._name_input.typed, **parts)
            self._keep(design)

    def on_input_submitted(self) -> None:
        self.action_close()

    def action_surprise(self) -> None:
        design = random_design(Random())
        if self._name_input.value in ("", self._offered_name):
            self._name_input.value = self._offered_name = design.name
        for part, choice in self._choices.items():
            choice.value = getattr(design, part)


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
        words = gettext("{monster}:\nbuild your own", monster=value.title)
        canvas.write(0, top + HEIGHT + 1, canvas.width, 2, words)

    def _open_kit(self) -> None:
        self.app.push_screen(KitDialog(self._lineup.values[MONSTER.key], self._keep))

    def _keep(self, design: MonsterDesign) -> None:
        self.post_message(LineupChanged(self._lineup.with_value(MONSTER, design)))


FIELDS = {MONSTER.key: MonsterField}
