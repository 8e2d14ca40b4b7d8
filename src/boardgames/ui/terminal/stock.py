"""Textual's stock lists and screens, mended through their private names."""

from typing import Literal, TypeVar

from textual.screen import Screen
from textual.widgets import OptionList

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


class Backdrop(Screen[None]):
    """The bottom of Textual's stack of screens. A page always covers it."""

    def _compositor_refresh(self) -> None:
        """Drawing it would only have the page above it drawn again."""


class DrawnOnce(Screen[T], inherit_bindings=False):
    """A screen that draws only when its timer ticks, once for all that has changed by then.

    Textual draws at each step of laying a screen out, and so sends three or four whole frames.
    """

    _is_frame_due = False

    def _compositor_refresh(self) -> None:
        if self.is_active:
            self._is_frame_due = True
            self._update_timer.resume()
        elif self.app.screen.is_modal:
            # Only a dialog lets the screen beneath it show.
            super()._compositor_refresh()
        else:
            self._dirty_widgets.clear()

    def _on_timer_update(self) -> None:
        super()._on_timer_update()
        if self._is_frame_due and self.is_active and not self.app._batch_count:
            self._is_frame_due = False
            self._update_timer.pause()
            super()._compositor_refresh()
