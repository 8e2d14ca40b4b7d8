"""Telling a meant Enter or click from a held, doubled or stray one.

A terminal reports no key release, so only silence shows that a key has been let go. The silence
must outlast the delay before a held key starts to repeat.
"""

from math import inf

from textual import events

QUIET = 0.7


class ConfirmGuard:
    """`rested` and `deliberate` describe the Enter or click that is being handled.

    It is `rested` after silence, and `deliberate` also if the hand has done something else since
    the last one.
    """

    def __init__(self) -> None:
        self.rested = self.deliberate = False
        self._last_time = -inf
        self._last_input: object = None
        self._window_was_left = False

    def note(self, event: events.Event) -> None:
        if isinstance(event, events.AppBlur):
            self._window_was_left = True
        elif isinstance(event, events.MouseDown):
            self._confirm(event.time, event.screen_offset)
            # The click that brings the window back means nothing more.
            if self._window_was_left:
                self.rested = self.deliberate = self._window_was_left = False
        elif isinstance(event, events.Key | events.Paste):
            self._window_was_left = False
            if isinstance(event, events.Key) and event.key == "enter":
                self._confirm(event.time, event.key)
            else:
                self._last_input, self.rested, self.deliberate = None, False, True

    def _confirm(self, time: float, what: object) -> None:
        self.rested = time - self._last_time >= QUIET
        self.deliberate = self.rested or what != self._last_input
        self._last_time, self._last_input = time, what

    def start_silence(self, time: float) -> None:
        self._last_time = time
