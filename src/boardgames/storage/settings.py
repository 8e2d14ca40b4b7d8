"""What is remembered between games.

Each thing has a small file of its own, so two running copies cannot undo each other's changes.
"""

import json
from pathlib import Path

from boardgames.storage.files import read_json, write_atomically

CHOICES = {
    "speed": ("normal", "fast", "off", "slow"),
    "theme": ("dark", "light"),
    "ascii": ("off", "on"),
    "sound": ("off", "on"),
    "volume": ("normal", "quiet", "loud"),
    "bell": ("off", "on"),
}
_SOLVED = "solved-"


class Settings:
    """A value that cannot be written still holds until the program ends."""

    def __init__(self, home: Path) -> None:
        self._folder = home / "settings"
        self._known: dict[str, object] = {}

    def get(self, key: str) -> object:
        if key not in self._known:
            self._known[key] = read_json(self._folder / key)
        return self._known[key]

    def set(self, key: str, value: object) -> bool:
        """Says whether the value reached the disk."""
        self._known[key] = value
        try:
            write_atomically(self._folder / key, json.dumps(value).encode() + b"\n")
        except OSError:
            return False
        return True

    def choice(self, key: str) -> str:
        """One of `CHOICES[key]`: the stored one, or else the first."""
        value = self.get(key)
        return value if isinstance(value, str) and value in CHOICES[key] else CHOICES[key][0]

    def is_solved(self, challenge_id: str) -> bool:
        return self.get(_SOLVED + challenge_id) is True

    def mark_solved(self, challenge_id: str) -> None:
        self.set(_SOLVED + challenge_id, True)
