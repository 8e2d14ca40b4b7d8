"""Telling an Enter or a click that is meant from one that is held, doubled, stray or late.

A terminal reports no key release, so only silence shows that a key has been let go. The silence
must outlast the delay before a held key starts to repeat.
"""

from math import inf

from textual import events
from textual.geometry import Offset

QUIET = 0.7
_SECONDS_TO_REACT = 0.35
# A hand that clicks twice may slip by one cell, and one that clicks on and on by a little more.
_SLIP, _DRIFT = Offset(1, 0), Offset(3, 1)
_OTHER_INPUT = (
    events.Key,
    events.Paste,
    events.MouseDown,
    events.MouseScrollUp,
    events.MouseScrollDown,
)


class ConfirmGuard:
    """Watches all input, and says whether the Enter, Space or click in hand is `deliberate`.

    It is, if it follows a silence or some other input. `inputs` counts the keys and the presses.
    """

    def __init__(self) -> None:
        self.deliberate = False
        self.inputs = 0
        # While this is true, no silence makes a repeat of the last gesture deliberate.
        self.needs_a_new_gesture = False
        self._last_time = self._changed_time = self._returned_time = -inf
        self._last_gesture: object = None
        self._is_dropping_a_click = self._is_screen_new = False

    def admits(self, event: events.Event) -> bool:
        """Take note of an event, and say whether to pass it on.

        Two clicks are held back: one that brings the window back into focus, and the rest of a
        double click that has opened another screen.
        """
        if isinstance(event, events.AppBlur):
            self._returned_time = inf
        elif isinstance(event, events.AppFocus):
            self._returned_time = min(self._returned_time, event.time)
        elif isinstance(event, events.MouseUp):
            return not self._is_dropping_a_click
        elif isinstance(event, events.MouseMove):
            if not _is_near(event.screen_offset, self._last_gesture, _DRIFT):
                self.needs_a_new_gesture = False
        elif isinstance(event, _OTHER_INPUT):
            is_press = isinstance(event, events.MouseDown)
            is_returning = event.time - self._returned_time < _SECONDS_TO_REACT
            self._is_dropping_a_click = is_press and is_returning
            if is_press or isinstance(event, events.Key):
                self._returned_time = -inf
            if not self._is_dropping_a_click:
                self._note(event)
                self._is_screen_new &= not self.deliberate
                self._is_dropping_a_click = is_press and self._is_screen_new
            return not self._is_dropping_a_click
        return True

    def _note(self, event: events.Event) -> None:
        self.inputs += isinstance(event, events.Key | events.Paste | events.MouseDown)
        if isinstance(event, events.MouseDown) and event.button == 1:
            self._confirm(event.time, event.screen_offset)
        elif isinstance(event, events.Key) and event.key in ("enter", "space"):
            self._confirm(event.time, event.key)
        else:
            self._last_gesture, self.deliberate, self.needs_a_new_gesture = None, True, False
            self._changed_time = -inf

    def _confirm(self, time: float, gesture: object) -> None:
        if self.needs_a_new_gesture and _is_near(gesture, self._last_gesture, _DRIFT):
            self.deliberate = False
            return
        is_rested = time - self._last_time >= QUIET
        is_repeat = _is_near(gesture, self._last_gesture, _SLIP)
        is_late = time - self._changed_time < _SECONDS_TO_REACT
        self.deliberate = (is_rested or not is_repeat) and not is_late
        self._last_time, self._last_gesture, self.needs_a_new_gesture = time, gesture, False

    def demand_a_new_gesture(self) -> None:
        """The screen is now somebody else's, so the last gesture must not work again as it is."""
        self.needs_a_new_gesture = True

    def screen_replaced(self) -> None:
        self._is_screen_new = True

    def screen_changed_by_itself(self, time: float) -> None:
        """Whatever comes straight afterwards was meant for the screen as it was."""
        self._changed_time = time


def _is_near(gesture: object, other: object, leeway: Offset) -> bool:
    """Whether two gestures are the same key, or clicks on much the same spot."""
    if isinstance(gesture, Offset) and isinstance(other, Offset):
        return abs(gesture.x - other.x) <= leeway.x and abs(gesture.y - other.y) <= leeway.y
    return gesture == other
