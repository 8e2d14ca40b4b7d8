"""A form that holds a lineup, and the controls that each show and change a part of it."""

from collections.abc import Callable

from textual.containers import Vertical
from textual.message import Message
from textual.widget import Widget
from textual.widgets import Checkbox, Select

from boardgames.games.lineup import Lineup
from boardgames.games.questions import Question
from boardgames.ui.widgets.controls import Choice, Tick

Ask = Callable[[Lineup], Question]


class LineupChanged(Message):
    def __init__(self, lineup: Lineup) -> None:
        super().__init__()
        self.lineup = lineup


class Field:
    """A widget that its form keeps up to date. It posts `LineupChanged`."""

    def show(self, lineup: Lineup) -> None:
        raise NotImplementedError


class LineupForm(Vertical):
    def __init__(self, lineup: Lineup, classes: str = "") -> None:
        super().__init__(classes=classes)
        self.lineup = lineup

    def on_lineup_changed(self, event: LineupChanged) -> None:
        self.lineup = event.lineup
        self._show_within(self)

    def _show_within(self, widget: Widget) -> None:
        """Parents first: one may disable a child that it is removing, which has nothing to show."""
        for child in [each for each in widget.children if not each.disabled]:
            if isinstance(child, Field):
                child.show(self.lineup)
            self._show_within(child)


class ChoiceField(Choice[object], Field):
    def __init__(self, ask: Ask, lineup: Lineup, note: str = "") -> None:
        self._ask, self._question, self.note = ask, ask(lineup), note
        super().__init__(self._question.words, self._question.value)

    def show(self, lineup: Lineup) -> None:
        old, new = self._question, self._ask(lineup)
        self._question = new
        if (old.words, self.value) != (new.words, new.value):
            self.offer(new.words, new.value)

    def on_select_changed(self, event: Select.Changed) -> None:
        if event.value == self.value != self._question.value:
            self.post_message(LineupChanged(self._question.answered(self.value)))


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
