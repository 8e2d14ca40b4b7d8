"""Textual's stock lists and screens, mended through their private names."""

from typing import Literal, TypeVar

from textual.app import ComposeResult
from textual.screen import Screen
from textual.widgets import OptionList, Select
from textual.widgets._select import SelectCurrent, SelectOverlay

T = TypeVar("T")


class ChoiceList(OptionList):
    """A list of lines to pick from. Use it in place of OptionList."""

    def _move_page(self, direction: Literal[-1, 1]) -> None:
        # A key may arrive before a new list has been laid out. OptionList then raises KeyError.
        self._update_lines()
        if (self.highlighted or 0) in self._index_to_line:
            super()._move_page(direction)
        elif direction < 0:
            self.action_first()
        else:
            self.action_last()


class _DropDown(SelectOverlay, ChoiceList):
    pass


class MendedSelect(Select[T], inherit_bindings=False):
    """A Select whose drop-down is a ChoiceList."""

    def compose(self) -> ComposeResult:
        yield SelectCurrent(self.prompt)
        yield _DropDown().data_bind(compact=Select.compact)


class Backdrop(Screen[None]):
    """The bottom of Textual's stack of screens. A page always covers it."""

    def _compositor_refresh(self) -> None:
        """Drawing it would only have the page above it drawn again."""


class DrawnOnce(Screen[None], inherit_bindings=False):
    """Textual draws a new screen at each step of laying it out. This one draws only the last."""

    _is_settled = False

    def _compositor_refresh(self) -> None:
        if self._is_settled:
            super()._compositor_refresh()

    def _on_timer_update(self) -> None:
        super()._on_timer_update()
        if not self._is_settled and self.is_current and not self.app._batch_count:
            self._is_settled = True
            self._compositor.update_widgets({self})
            self._compositor_refresh()
