"""What set-up asks about a lineup, and the form and fields that ask it."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from enum import Enum
from typing import Any, NamedTuple

from textual.containers import Vertical
from textual.message import Message
from textual.widget import Widget
from textual.widgets import Checkbox, Select

from boardgames.games.lineup import Lineup
from boardgames.games.options import AnyOption
from boardgames.games.players import told_apart
from boardgames.games.protocol import Preset
from boardgames.ui.widgets.controls import Choice, Dial, DialFace, Tick
from boardgames.words import gettext

# The key in a game's `fields` for the cards of the players.
SEATS = "seats"
# A narrow card shows only the first word of an answer, so the level comes first.
_LEVEL_FIRST = {
    "gentle": gettext("Gentle computer"),
    "easy": gettext("Easy computer"),
    "normal": gettext("Normal computer"),
    "hard": gettext("Hard computer"),
    "expert": gettext("Expert computer"),
}


class Question(NamedTuple):
    """One thing to choose: the words for each answer, the answer now, and where an answer leads."""

    words: Mapping[Any, str]
    value: Any
    answered: Callable[[Any], Lineup]


# The answers to who has a seat, beside the levels of the computer.
Holder = Enum("Holder", "PERSON LITTLE_CHILD")


def holder(seat: int, lineup: Lineup) -> Question:
    words: dict[object, str] = {Holder.PERSON: gettext("Person")}
    if lineup.suits_little_children:
        words[Holder.LITTLE_CHILD] = gettext("Little child")
    words |= {level: _LEVEL_FIRST.get(level, level) for level in lineup.levels}

    def answered(answer: Holder | str) -> Lineup:
        if answer is Holder.LITTLE_CHILD:
            return lineup.with_little_child(seat)
        return lineup.held_by(seat, answer if isinstance(answer, str) else None)

    person = Holder.LITTLE_CHILD if lineup.is_little_child(seat) else Holder.PERSON
    return Question(words, lineup.players[seat].bot or person, answered)


def hints(seat: int, lineup: Lineup) -> Question:
    return Question({}, lineup.players[seat].hints, lambda on: lineup.with_player(seat, hints=on))


def value_of(option: AnyOption, seat: int | None, lineup: Lineup) -> Question:
    """An option, or one seat's part of it. Its present value is always among the answers."""
    value = lineup.values[option.key] if seat is None else lineup.values[option.key][seat]
    words = {
        each: said
        for each, said in (option.choices or dict(enumerate(lineup.names))).items()
        if not option.few or each in (*option.few, value)
    }
    return Question(words, value, lambda answer: lineup.with_value(option, answer, seat))


def start(option: AnyOption, lineup: Lineup) -> Question:
    """What to start on: one of the option's values, or else a preset."""
    plain = value_of(option, None, lineup)
    words = {**plain.words, **{each: each.title for each in lineup.presets}}

    def answered(answer: object) -> Lineup:
        if isinstance(answer, Preset):
            return replace(lineup.with_value(option, option.default), preset=answer)
        return replace(plain.answered(answer), preset=None)

    distinct = dict(zip(words, told_apart(words.values()), strict=True))
    return Question(distinct, lineup.preset or plain.value, answered)


Ask = Callable[[Lineup], Question]


class LineupChanged(Message):
    def __init__(self, lineup: Lineup) -> None:
        super().__init__()
        self.lineup = lineup


class Field:
    """A widget that shows a part of a lineup. To change it, it posts `LineupChanged`."""

    def show(self, lineup: Lineup) -> None:
        raise NotImplementedError


class LineupForm(Vertical):
    """Holds a lineup, and keeps every `Field` inside it up to date."""

    def __init__(self, lineup: Lineup, classes: str = "") -> None:
        super().__init__(classes=classes)
        self.lineup = lineup

    def change_to(self, lineup: Lineup) -> None:
        self.post_message(LineupChanged(lineup))

    def on_lineup_changed(self, event: LineupChanged) -> None:
        self.lineup = event.lineup
        self._show_within(self)

    def _show_within(self, widget: Widget) -> None:
        """Parents go first, because one may be removing a child, which it then disables."""
        for child in [each for each in widget.children if not each.disabled]:
            if isinstance(child, Field):
                child.show(self.lineup)
            self._show_within(child)


class ChoiceField(Choice[object], Field):
    def __init__(self, ask: Ask, lineup: Lineup) -> None:
        self._ask, self._question = ask, ask(lineup)
        super().__init__(self._question.words, self._question.value)

    def show(self, lineup: Lineup) -> None:
        old, new = self._question, self._ask(lineup)
        self._question = new
        if (old.words, self.value) != (new.words, new.value):
            self.offer(new.words, new.value)

    def on_select_changed(self, event: Select.Changed) -> None:
        if event.value == self.value != self._question.value:
            self.post_message(LineupChanged(self._question.answered(self.value)))


class DialField(Dial, Field):
    def __init__(self, ask: Ask, lineup: Lineup) -> None:
        super().__init__(DialFace({}, None), self._answer)
        self._ask = ask
        self.show(lineup)

    def show(self, lineup: Lineup) -> None:
        self._question = self._ask(lineup)
        self.value = DialFace(self._question.words, self._question.value)

    def _answer(self, answer: object) -> None:
        self.post_message(LineupChanged(self._question.answered(answer)))


class TickField(Tick, Field):
    def __init__(self, ask: Ask, lineup: Lineup, label: str = "") -> None:
        self._ask, self._question = ask, ask(lineup)
        super().__init__(label, self._question.value)

    def show(self, lineup: Lineup) -> None:
        self._question = self._ask(lineup)
        self.value = self._question.value

    def on_checkbox_changed(self, event: Checkbox.Changed) -> None:
        if event.value == self.value != self._question.value:
            self.post_message(LineupChanged(self._question.answered(self.value)))
