"""What the app keeps in order to guide a child: the voice, and who has shown that they know."""

import asyncio
from collections import Counter

from boardgames.games.guide import Speech
from boardgames.ui.sound import Speaker, clip_seconds

# Doing a task earns points: more without the hand, and most with the keys, which it cannot teach.
_WITH_THE_HAND, _UNAIDED, _TO_KNOW = 1, 2, 6


class Voice:
    """Says clips while it `is_on`. It leaves out any that has not been recorded.

    It keeps time by the clips' lengths, so it never has to ask the sound device.
    """

    def __init__(self, speaker: Speaker) -> None:
        self.is_on = False
        # Whether there has been input since the last words began, which makes them old news.
        self.is_overtaken = False
        self._speaker, self._end = speaker, 0.0

    @property
    def seconds_left(self) -> float:
        return max(0.0, self._end - asyncio.get_running_loop().time())

    def say(self, speech: Speech) -> None:
        """Cuts off whatever is being said."""
        self._speaker.mixer.hush()
        self._end, self.is_overtaken = 0.0, False
        self.go_on(speech)

    def go_on(self, speech: Speech) -> None:
        """Lines that follow from one input are one utterance: a call, its answer, whose turn."""
        if self.is_overtaken:
            self.say(speech)
        elif self.is_on and (clips := [clip for clip in speech if clip in clip_seconds()]):
            start = asyncio.get_running_loop().time() + self.seconds_left
            self._end = start + sum(clip_seconds()[clip] for clip in clips)
            self._speaker.say(clips)


class KnowHow:
    """How well each task is known in this sitting. A task is any value, and names its person."""

    def __init__(self) -> None:
        # Whether the hand has come since the last task was done, and how the last input was made.
        self.was_shown = self.was_typed = False
        self._points: Counter[object] = Counter()

    def note_done(self, task: object) -> None:
        points = _WITH_THE_HAND if self.was_shown else _UNAIDED
        self._points[task] += _TO_KNOW if self.was_typed else points
        self.was_shown = False

    def knows(self, task: object) -> bool:
        return self._points[task] >= _TO_KNOW
