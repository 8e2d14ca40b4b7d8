"""Telling a meant Enter or click from a held, doubled, stray or late one.

A terminal reports no key release, so only silence shows that a key has been let go. The silence
must outlast the delay before a held key starts to repeat.
"""

from math import inf

from textual import events
from textual.geometry import Offset

QUIET = 0.7
_SECONDS_TO_REACT = 0.35
TOO_FAST = "Not so fast! Wait a moment, then try again."
_OTHER_INPUT = (
    events.Key,
    events.Paste,
    events.MouseDown,
    events.MouseScrollUp,
    events.MouseScrollDown,
)


class ConfirmGuard:
    """`rested` and `deliberate` describe the Enter, Space or click that is being handled.

    It is `rested` after silence, and `deliberate` also if the hand has done something else since
    the last one. `inputs` counts the keys and presses.
    """

    def __init__(self) -> None:
        self.rested = self.deliberate = False
        self.inputs = 0
        self._last_time = self._changed_time = -inf
        self._last_input: object = None
        self._window_was_left = False

    def note(self, event: events.Event) -> None:
        self.inputs += isinstance(event, events.Key | events.Paste | events.MouseDown)
        if isinstance(event, events.AppBlur):
            self._window_was_left = True
        elif isinstance(event, events.MouseDown) and event.button == 1:
            self._confirm(event.time, event.screen_offset)
            # The click that brings the window back means nothing more.
            if self._window_was_left:
                self.rested = self.deliberate = self._window_was_left = False
        elif isinstance(event, events.Key) and event.key in ("enter", "space"):
            self._window_was_left = False
            self._confirm(event.time, event.key)
        elif isinstance(event, _OTHER_INPUT):
            self._window_was_left &= isinstance(event, events.MouseEvent)
            self._last_input, self.rested, self.deliberate = None, False, True
            self._changed_time = -inf

    def _confirm(self, time: float, what: object) -> None:
        last = self._last_input
        is_repeat = what == last
        if isinstance(what, Offset) and isinstance(last, Offset):
            # A hand that clicks twice may slip into the next cell.
            is_repeat = what.y == last.y and abs(what.x - last.x) <= 1
        self.rested = time - self._last_time >= QUIET
        is_late = time - self._changed_time < _SECONDS_TO_REACT
        self.deliberate = (self.rested or not is_repeat) and not is_late
        self._last_time, self._last_input = time, what

    def start_silence(self, time: float) -> None:
        self._last_time, self.rested = time, False

    def screen_changed_by_itself(self, time: float) -> None:
        """What comes straight afterwards was meant for the screen as it was."""
        self._changed_time = time
