"""Telling a meant Enter or click from a held, doubled or stray one.

A terminal reports no key release, so only silence shows that a key has been let go. The silence
must outlast the delay before a held key starts to repeat.
"""

from collections.abc import Hashable
from math import inf

QUIET = 0.7
_SELECTION_SECONDS = 20


class Gate:
    """`rested` and `deliberate` describe the Enter or click that is being handled."""

    def __init__(self) -> None:
        self.last_confirm = -inf
        self.rested = self.deliberate = False
        self._other_input_since = False
        self._selected: Hashable | None = None

    def confirm(self, now: float) -> None:
        """Note an Enter or a click."""
        if now - self.last_confirm > _SELECTION_SECONDS:
            self.deselect()
        self.rested = now - self.last_confirm >= QUIET
        self.deliberate = self.rested or self._other_input_since
        self.hush(now)

    def other_key(self) -> None:
        self._other_input_since = True
        self.deselect()

    def hush(self, now: float) -> None:
        """Start the silence again, as if Enter had just been pressed."""
        self.last_confirm, self._other_input_since = now, False

    @property
    def has_selection(self) -> bool:
        return self._selected is not None

    def is_selected(self, target: Hashable) -> bool:
        return self._selected == target

    def second_click(self, target: Hashable) -> bool:
        """A first click on a target selects it; says whether this is the one that confirms."""
        confirmed = self.is_selected(target)
        self._selected = None if confirmed else target
        return confirmed

    def deselect(self) -> None:
        self._selected = None
