"""The monster building kit, and the card at set-up that opens it."""

from functools import partial
from random import Random

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical

from boardgames.games.fearsome.options import MONSTER, PARTS, MonsterDesign, random_design
from boardgames.games.lineup import Lineup
from boardgames.ui.art.canvas import Canvas
from boardgames.ui.fearsome.figures import monster_head, portrait
from boardgames.ui.pages.base import FramedPage
from boardgames.ui.widgets.buttons import SCENERY, IconButton
from boardgames.ui.widgets.controls import NameInput, Question
from boardgames.ui.widgets.frame import ButtonRow, DoneButton, KeyBar, TopBar
from boardgames.ui.widgets.picture import Picture
from boardgames.ui.widgets.questions import SEATS, DialField, Draft, Field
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


def _with_parts(lineup: Lineup, **parts: str) -> Lineup:
    return lineup.with_value(MONSTER, lineup.values[MONSTER.key]._replace(**parts))


def _which(part: str, lineup: Lineup) -> Question[Lineup]:
    words = {each: _WORDS[each] for each in PARTS[part]}
    chosen = getattr(lineup.values[MONSTER.key], part)
    return Question(words, chosen, lambda new: _with_parts(lineup, **{part: new}), _WORDS[part])


class KitScreen(FramedPage[None]):
    """Builds the monster of a draft."""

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

    def __init__(self, draft: Draft) -> None:
        super().__init__()
        self._draft, self._portrait = draft, Portrait()
        self._name_input = NameInput(draft.lineup.values[MONSTER.key].name)
        self._offered_name = MonsterDesign().name

    def compose(self) -> ComposeResult:
        yield TopBar(gettext("Build your monster"))
        with Horizontal(classes="body"):
            yield Vertical(self._portrait, self._name_input, id="monster")
            with Vertical():
                yield from (DialField(self._draft, partial(_which, part)) for part in PARTS)
                with ButtonRow():
                    yield IconButton(gettext("Surprise me"), "die", "surprise")
                    yield DoneButton()
        yield KeyBar()

    def on_mount(self) -> None:
        self.watch(self._draft, "lineup", self._show)

    def _show(self, lineup: Lineup) -> None:
        self._portrait.value = lineup.values[MONSTER.key]

    def on_input_changed(self) -> None:
        self._draft.lineup = _with_parts(self._draft.lineup, name=self._name_input.typed)

    def on_input_submitted(self) -> None:
        self.dismiss()

    def action_surprise(self) -> None:
        design = random_design(Random())
        if self._name_input.value in ("", self._offered_name):
            self._name_input.value = self._offered_name = design.name
        design = design._replace(name=self._name_input.typed)
        self._draft.lineup = self._draft.lineup.with_value(MONSTER, design)


class MonsterCard(Field):
    note = MONSTER.note

    def __init__(self, draft: Draft) -> None:
        super().__init__(draft, lambda: self.app.push_screen(KitScreen(draft)))

    def paint(self, canvas: Canvas, value: Lineup) -> None:
        design = value.values[MONSTER.key]
        width, row = canvas.width, canvas.height - 1
        paint_card(canvas, _LAIR, self.has_focus)
        whole = portrait(design)
        fits = whole.height <= 2 * row + 2 and whole.width <= width
        sprite = whole if fits else monster_head(design)
        # The monster stands behind its name, and a head alone loses the tips of its horns.
        canvas.put_centred(0, max(2 * row - sprite.height, 0 if fits else -1), width, sprite)
        canvas.fill(0, row, width, 1, _LAIR)
        canvas.write(0, row, width, 1, gettext("The monster"))


class CardsAndMonster(PlayerCards):
    """Seven seats for players, and the eighth for the monster."""

    def compose(self) -> ComposeResult:
        yield from (*super().compose(), MonsterCard(self.draft))


FIELDS = dict.fromkeys((SEATS, MONSTER.key), CardsAndMonster)
