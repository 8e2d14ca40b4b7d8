"""The set-up form's row for one of a game's options."""

from collections.abc import Sequence

from textual.widget import Widget
from textual.widgets import Label

from boardgames.games.options import AnyOption, PerSeatOption
from boardgames.ui.widgets.controls import Choice, Row, Tick


class Field(Row):
    """A GameUI may give a subclass of its own for an option."""

    def __init__(self, option: AnyOption, value: object, names: Sequence[str]) -> None:
        self.option = option
        self._controls = self.controls_for(value, names)
        super().__init__(option.label, *self._controls, note=option.note)

    def controls_for(self, value: object, names: Sequence[str]) -> list[Widget]:
        option = self.option
        if not option.choices:
            seat = value if isinstance(value, int) and value < len(names) else 0
            return [Choice(dict(enumerate(names)), seat)]
        if not isinstance(value, tuple):
            return [self._control(value)]
        pairs = zip(names, value, strict=True)
        return [
            widget
            for name, each in pairs
            for widget in (Label(name, markup=False, classes="seat"), self._control(each))
        ]

    def _control(self, value: object) -> Widget:
        is_yes_or_no = self.option.choices.get(True) == "Yes"
        return Tick("", bool(value)) if is_yes_or_no else Choice(self.option.choices, value)

    @property
    def value(self) -> object:
        values = [each.value for each in self._controls if isinstance(each, Choice | Tick)]
        return tuple(values) if isinstance(self.option, PerSeatOption) else values[0]

    def rename(self, names: Sequence[str]) -> None:
        first, seat = self._controls[0], self.value
        if not self.option.choices and isinstance(first, Choice):
            first.offer(dict(enumerate(names)), seat if seat in range(len(names)) else 0)
        for label, name in zip(self.query(".seat").results(Label), names, strict=False):
            label.update(name)
