"""Playing the short sounds. Nothing here makes the screen wait."""

from array import array
from collections.abc import Callable, Generator
from contextlib import suppress
from enum import StrEnum, auto
from functools import cache
from itertools import zip_longest
from queue import Empty, SimpleQueue
from threading import Lock, Thread
from typing import Any

from boardgames.games.assets import ASSETS

FOLDER = ASSETS / "sounds"
RATE = 11_025
# Left to choose, miniaudio falls back on a back end that plays nothing, and reports no fault.
BACKENDS = ("WASAPI", "DSOUND", "WINMM", "COREAUDIO", "SNDIO", "OSS", "PULSEAUDIO", "ALSA", "JACK")
# An open device keeps the processor and the sound card awake.
IDLE_SECONDS = 10.0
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


class Mixer:
    """Adds the sounds that are playing into one stream. Any thread may call it."""

    def __init__(self) -> None:
        self.volume = 1.0
        self._lock = Lock()
        # For each sound that is playing, how many of its samples have been read.
        self._playing: dict[Sound, int] = {}

    def start(self, sound: Sound) -> None:
        """A sound that is already playing starts again, so sounds never pile up."""
        with self._lock:
            self._playing[sound] = 0

    def stop_all(self) -> None:
        with self._lock:
            self._playing.clear()

    def read(self, count: int) -> "array[int]":
        """The next `count` samples, which are zeros while nothing plays."""
        parts = [array("h", [0]) * count]
        with self._lock:
            for sound, start in list(self._playing.items()):
                parts.append(_samples(sound)[start : start + count])
                self._playing[sound] += count
                if self._playing[sound] >= len(_samples(sound)):
                    del self._playing[sound]
        levels = (round(sum(each) * self.volume) for each in zip_longest(*parts, fillvalue=0))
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


@cache
def _samples(sound: Sound) -> "array[int]":
    import miniaudio

    content = (FOLDER / f"{sound}.wav").read_bytes()
    return array("h", miniaudio.decode(content, nchannels=1, sample_rate=RATE).samples)
