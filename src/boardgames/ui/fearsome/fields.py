"""The monster building kit, and the card at set-up that opens it."""

from collections.abc import Callable, Iterable
from functools import partial
from random import Random

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.widget import Widget

from boardgames.games.fearsome.options import MONSTER, PARTS, MonsterDesign, random_design
from boardgames.games.lineup import Lineup
from boardgames.ui.art.canvas import Canvas
from boardgames.ui.fearsome.figures import monster_head, portrait
from boardgames.ui.pages.base import FramedPage
from boardgames.ui.widgets.buttons import SCENERY, IconButton, PaintedButton
from boardgames.ui.widgets.controls import Dial, DialFace, NameInput
from boardgames.ui.widgets.frame import ButtonRow, DoneButton, KeyBar, TopBar
from boardgames.ui.widgets.picture import Picture
from boardgames.ui.widgets.questions import SEATS, Field, LineupChanged
from boardgames.ui.widgets.seats import PlayerCards, paint_card
from boardgames.words import gettext

_LAIR = 53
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


class Portrait(Picture[MonsterDesign]):
    """The monster in the dungeon's gate."""

    def paint(self, canvas: Canvas, value: MonsterDesign) -> None:
        gate, monster, floor = SCENERY.sprite("gate"), portrait(value), 2 * canvas.height
        paint_card(canvas, _LAIR)
        canvas.put_centred(0, floor - gate.height, canvas.width, gate)
        canvas.put_centred(0, floor - monster.height - 1, canvas.width, monster)


class KitScreen(FramedPage[None]):
    """Builds a monster. Each change goes to `keep` at once, so that quitting loses none."""

    DEFAULT_CSS = """
    KitScreen .body { max-width: 100; max-height: 23; }
    KitScreen #monster { width: 38; margin-right: 1; }
    KitScreen Portrait { height: 1fr; }
    KitScreen NameInput.-textual-compact {
        padding: 0 1; background: #5fd700; color: #000000; text-style: bold;
    }
    KitScreen Dial { height: 3; }
    KitScreen ButtonRow { dock: bottom; }
    """
    AUTO_FOCUS = "Dial"

    def __init__(self, design: MonsterDesign, keep: Callable[[MonsterDesign], None]) -> None:
        super().__init__()
        self._design, self._keep = design, keep
        self._name_input, self._portrait = NameInput(design.name), Portrait(design)
        self._offered_name = MonsterDesign().name
        self._dials = {part: Dial(self._face(part), partial(self._fit, part)) for part in PARTS}

    def compose(self) -> ComposeResult:
        yield TopBar(gettext("Build your monster"))
        with Horizontal(classes="body"):
            yield Vertical(self._portrait, self._name_input, id="monster")
            with Vertical():
                yield from self._dials.values()
                with ButtonRow():
                    yield IconButton(gettext("Surprise me"), "die", "surprise")
                    yield DoneButton()
        yield KeyBar()

    def _face(self, part: str) -> DialFace:
        words = {each: _WORDS[each] for each in PARTS[part]}
        return DialFace(words, getattr(self._design, part), _WORDS[part])

    def _build(self, design: MonsterDesign) -> None:
        self._design = self._portrait.value = design
        for part, dial in self._dials.items():
            dial.value = self._face(part)
        self._keep(design)

    def _fit(self, part: str, value: str) -> None:
        self._build(self._design._replace(**{part: value}))

    def on_input_changed(self) -> None:
        self._fit("name", self._name_input.typed)

    def on_input_submitted(self) -> None:
        self.dismiss()

    def action_surprise(self) -> None:
        design = random_design(Random())
        if self._name_input.value in ("", self._offered_name):
            self._name_input.value = self._offered_name = design.name
        self._build(design._replace(name=self._name_input.typed))


class MonsterCard(PaintedButton[MonsterDesign], Field):
    note = MONSTER.note

    def __init__(self, lineup: Lineup) -> None:
        super().__init__(lineup.values[MONSTER.key], self._open_kit)
        self._lineup = lineup

    def show(self, lineup: Lineup) -> None:
        self._lineup, self.value = lineup, lineup.values[MONSTER.key]

    def paint(self, canvas: Canvas, value: MonsterDesign) -> None:
        width, row = canvas.width, canvas.height - 1
        paint_card(canvas, _LAIR, self.has_focus)
        whole = portrait(value)
        fits = whole.height <= 2 * row + 2 and whole.width <= width
        sprite = whole if fits else monster_head(value)
        # The monster stands behind its name, and a head alone loses the tips of its horns.
        canvas.put_centred(0, max(2 * row - sprite.height, 0 if fits else -1), width, sprite)
        canvas.fill(0, row, width, 1, _LAIR)
        canvas.write(0, row, width, 1, gettext("The monster"))

    def _open_kit(self) -> None:
        self.app.push_screen(KitScreen(self._lineup.values[MONSTER.key], self._keep))

    def _keep(self, design: MonsterDesign) -> None:
        self.post_message(LineupChanged(self._lineup.with_value(MONSTER, design)))


class CardsAndMonster(PlayerCards):
    """Seven seats for players, and the eighth for the monster."""

    def compose(self) -> Iterable[Widget]:
        return *super().compose(), MonsterCard(self._lineup)


FIELDS = dict.fromkeys((SEATS, MONSTER.key), CardsAndMonster)
