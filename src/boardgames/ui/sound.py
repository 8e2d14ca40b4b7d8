"""Playing the short sounds. Nothing here blocks, and where nothing can play there is silence."""

import logging
from contextlib import suppress
from enum import StrEnum, auto
from queue import Full, Queue
from threading import Thread

from boardgames.games.assets import ASSETS

FOLDER = ASSETS / "sounds"


class Sound(StrEnum):
    """Each value names a file."""

    SPLASH = auto()
    HIT = auto()
    POP = auto()
    QUACK = auto()
    SNAP = auto()
    STEP = auto()
    FANFARE = auto()


class Speaker:
    def __init__(self) -> None:
        # Short, so that a slow player leaves sounds out instead of falling behind.
        self._waiting: Queue[Sound] = Queue(maxsize=2)
        # One thread for good: on Linux, a sound ends with the thread that began it.
        self._thread = Thread(target=self._play_them, daemon=True)

    def play(self, sound: Sound) -> None:
        if self._thread.ident is None:
            self._thread.start()
        with suppress(Full):
            self._waiting.put_nowait(sound)

    def _play_them(self) -> None:
        # On being imported it looks for players, and would warn on the terminal if it found none.
        logging.getLogger("playsound3").setLevel(logging.CRITICAL)
        while True:
            sound = self._waiting.get()
            with suppress(Exception):
                from playsound3 import playsound

                playsound(FOLDER / f"{sound}.wav", block=False)
