"""What set-up asks about a lineup, and the fields that ask it."""

from collections.abc import Callable
from dataclasses import replace

from textual.dom import DOMNode
from textual.reactive import var

from boardgames.games.lineup import Lineup
from boardgames.games.options import YES_OR_NO, AnyOption
from boardgames.games.players import told_apart
from boardgames.games.protocol import Preset
from boardgames.text import shortened
from boardgames.ui.art.canvas import Canvas
from boardgames.ui.widgets.buttons import GOLD, PaintedButton
from boardgames.ui.widgets.controls import Dial, Question
from boardgames.words import gettext

# The key in a game's `fields` for the cards of the players.
SEATS = "seats"
# The answers to who has a seat, beside the levels of the computer.
_PERSON, LITTLE_CHILD = "person", "little child"
# A narrow card shows only the beginning of an answer, so the level comes first.
_LEVEL_FIRST = {
    "gentle": gettext("Gentle computer"),
    "easy": gettext("Easy computer"),
    "normal": gettext("Normal computer"),
    "hard": gettext("Hard computer"),
    "expert": gettext("Expert computer"),
}
Ask = Callable[[Lineup], Question[Lineup]]


def holder(seat: int, lineup: Lineup) -> Question[Lineup]:
    words = {_PERSON: gettext("Person")}
    if lineup.suits_little_children:
        words[LITTLE_CHILD] = gettext("Little child")
    words |= {level: _LEVEL_FIRST.get(level, level) for level in lineup.levels}

    def answered(answer: str) -> Lineup:
        if answer == LITTLE_CHILD:
            return lineup.with_little_child(seat)
        return lineup.held_by(seat, None if answer == _PERSON else answer)

    person = LITTLE_CHILD if lineup.is_little_child(seat) else _PERSON
    return Question(words, lineup.players[seat].bot or person, answered)


def hints(seat: int, lineup: Lineup) -> Question[Lineup]:
    is_on = lineup.players[seat].hints
    return Question(YES_OR_NO, is_on, lambda answer: lineup.with_player(seat, hints=answer))


def value_of(option: AnyOption, seat: int | None, lineup: Lineup) -> Question[Lineup]:
    """An option, or one seat's part of it. Its present value is always among the answers."""
    value = lineup.values[option.key] if seat is None else lineup.values[option.key][seat]
    words = {
        each: said
        for each, said in (option.choices or dict(enumerate(lineup.names))).items()
        if not option.few or each in (*option.few, value)
    }
    return Question(words, value, lambda answer: lineup.with_value(option, answer, seat))


def start(option: AnyOption, lineup: Lineup) -> Question[Lineup]:
    """What to start on: one of the option's values, or else a preset."""
    plain = value_of(option, None, lineup)
    words = {**plain.words, **{each: each.title for each in lineup.presets}}

    def answered(answer: object) -> Lineup:
        if isinstance(answer, Preset):
            return replace(lineup.with_value(option, option.default), preset=answer)
        return replace(plain.answered(answer), preset=None)

    distinct = dict(zip(words, told_apart(words.values()), strict=True))
    return Question(distinct, lineup.preset or plain.chosen, answered)


class Draft(DOMNode):
    """The lineup that is being edited, on one page or several.

    A field changes it by assigning to `lineup`, and watches that to stay up to date.
    """

    lineup: var[Lineup] = var(Lineup((), (), range(0)), init=False)

    def __init__(self, lineup: Lineup) -> None:
        super().__init__()
        self.lineup = lineup


class Field(PaintedButton[Lineup]):
    """A button that paints a part of a draft's lineup, which is always its value."""

    def __init__(self, draft: Draft, press: str | Callable[[], object]) -> None:
        super().__init__(draft.lineup, press)
        self.draft = draft

    def on_mount(self) -> None:
        self.watch(self.draft, "lineup", self.show)

    def show(self, lineup: Lineup) -> None:
        self.value = lineup


class DialField(Dial):
    """A dial for a question about a draft's lineup."""

    def __init__(self, draft: Draft, ask: Ask) -> None:
        super().__init__(ask(draft.lineup))
        self._draft, self._ask = draft, ask

    def on_mount(self) -> None:
        self.watch(self._draft, "lineup", self._ask_again)

    def _ask_again(self, lineup: Lineup) -> None:
        self.value = self._ask(lineup)

    def answer(self, answer: object) -> None:
        self._draft.lineup = self._ask(self._draft.lineup).answered(answer)


class TickField(DialField):
    """A question of yes or no, as a box to tick and a label."""

    DEFAULT_CSS = "TickField { height: 1; }"

    def __init__(self, draft: Draft, ask: Ask, label: str) -> None:
        super().__init__(draft, ask)
        self._label = label

    def paint(self, canvas: Canvas, value: Question[object]) -> None:
        words = shortened(f"[{'x' if value.chosen else ' '}] {self._label}", canvas.width - 1)
        canvas.text(0, 0, words, paper=GOLD if self.has_focus else None)
