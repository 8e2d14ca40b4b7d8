"""Playing the short sounds and the voice. Nothing here makes the screen wait."""

import asyncio
import json
from array import array
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import suppress
from enum import StrEnum, auto
from functools import cache
from itertools import chain, islice, zip_longest
from pathlib import Path
from queue import Empty, SimpleQueue
from threading import Thread
from typing import Any

from boardgames.games import ASSETS
from boardgames.words import language

FOLDER = ASSETS / "sounds"
VOICE = ASSETS / "voice" / language()
RATE = 16_000
# Left to choose, miniaudio falls back on a back end that plays nothing, and reports no fault.
BACKENDS = ("WASAPI", "DSOUND", "WINMM", "COREAUDIO", "SNDIO", "OSS", "PULSEAUDIO", "ALSA", "JACK")
# An open device keeps the processor and the sound card awake. No speech lasts this long.
IDLE_SECONDS = 20.0
_BUFFER_MILLISECONDS = 40
_LOUDEST_SAMPLE = 32_767


class Sound(StrEnum):
    """The sounds that there are. Each value names a file in `FOLDER`."""

    SPLASH = auto()
    HIT = auto()
    POP = auto()
    QUACK = auto()
    SNAP = auto()
    STEP = auto()
    FANFARE = auto()


@cache
def clip_seconds() -> dict[str, float]:
    """How long each of the voice's clips lasts, by its name. A language may have none."""
    clips = json.loads((VOICE / "clips.json").read_bytes()) if VOICE.is_dir() else {}
    return {name: clip["seconds"] for name, clip in clips.items()}


class Mixer:
    """Adds the sounds that are playing, and the voice, into one stream.

    It needs no lock, as long as only one thread reads it: the others only put whole tracks in
    place, or take them away.
    """

    def __init__(self) -> None:
        self.volume = 1.0
        # The samples that are still to come of each sound, and under None of the voice.
        self._tracks: dict[Sound | None, Iterator[int]] = {}

    def start(self, sound: Sound) -> None:
        """A sound that is already playing starts again, so sounds never pile up."""
        self._tracks[sound] = _track(FOLDER / f"{sound}.wav")

    def say(self, clips: Sequence[str]) -> None:
        """After whatever is being said."""
        tracks = [_track(VOICE / f"{clip}.ogg") for clip in clips]
        self._tracks[None] = chain(self._tracks.get(None, ()), *tracks)

    def hush(self) -> None:
        self._tracks.pop(None, None)

    def stop_all(self) -> None:
        self._tracks.clear()

    def read(self, count: int) -> "array[int]":
        """The next `count` samples, which are zeros while nothing plays."""
        parts = [islice(track, count) for track in self._tracks.copy().values()]
        columns = zip_longest([0] * count, *parts, fillvalue=0)
        levels = (round(sum(each) * self.volume) for each in columns)
        return array("h", (max(-_LOUDEST_SAMPLE, min(_LOUDEST_SAMPLE, each)) for each in levels))

    def stream(self) -> Generator["array[int]", int, None]:
        """`read` in the form that miniaudio wants: it sends a count, and gets the samples."""
        count = 0
        while True:
            count = yield self.read(count)


class Speaker:
    """Plays a mixer on the computer's sound device, which is open only while it is in use.

    Opening a device is slow, so a thread of its own does it. That thread calls `on_no_device`
    the first time that it fails. Each later sound tries again, in case one has been plugged in.
    """

    def __init__(self, on_no_device: Callable[[], object]) -> None:
        self.mixer = Mixer()
        self._on_no_device, self._has_failed = on_no_device, False
        # True for each sound that is started, and False to end the thread.
        self._wake_ups: SimpleQueue[bool] = SimpleQueue()
        self._thread = Thread(target=self._serve, daemon=True)

    def play(self, sound: Sound) -> None:
        self.mixer.start(sound)
        self._wake_up()

    def say(self, clips: Sequence[str]) -> None:
        self.mixer.say(clips)
        self._wake_up()

    def _wake_up(self) -> None:
        self._wake_ups.put(True)
        if self._thread.ident is None:
            self._thread.start()

    def close(self) -> None:
        """Call this before exit: an open device would call into Python as it shuts down."""
        if self._thread.is_alive():
            self._wake_ups.put(False)
            self._thread.join(timeout=1)

    def _serve(self) -> None:
        # Importing it takes 80 ms, which somebody who keeps the sound off should never pay.
        from miniaudio import MiniaudioError

        while self._wake_ups.get():
            try:
                with _open_device() as device, suppress(Empty):
                    stream = self.mixer.stream()
                    next(stream)
                    device.start(stream)
                    while self._wake_ups.get(timeout=IDLE_SECONDS):
                        pass
                    return
            except MiniaudioError:
                self.mixer.stop_all()
                if not self._has_failed:
                    self._has_failed = True
                    self._on_no_device()


def _open_device() -> Any:
    import miniaudio

    return miniaudio.PlaybackDevice(
        nchannels=1,
        sample_rate=RATE,
        buffersize_msec=_BUFFER_MILLISECONDS,
        backends=[miniaudio.Backend[name] for name in BACKENDS],
        app_name="boardgames",
    )


def _track(path: Path) -> Iterator[int]:
    """A file's samples. It is decoded when the first is wanted, and so in the device's thread."""
    import miniaudio

    yield from miniaudio.decode(path.read_bytes(), nchannels=1, sample_rate=RATE).samples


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

    def say(self, speech: Sequence[str]) -> None:
        """Cuts off whatever is being said."""
        self._speaker.mixer.hush()
        self._end, self.is_overtaken = 0.0, False
        self.go_on(speech)

    def go_on(self, speech: Sequence[str]) -> None:
        """Lines that follow from one input are one utterance: a call, its answer, whose turn."""
        if self.is_overtaken:
            self.say(speech)
        elif self.is_on and (clips := [clip for clip in speech if clip in clip_seconds()]):
            start = asyncio.get_running_loop().time() + self.seconds_left
            self._end = start + sum(clip_seconds()[clip] for clip in clips)
            self._speaker.say(clips)
