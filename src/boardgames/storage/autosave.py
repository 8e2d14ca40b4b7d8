"""Saving a game after every move, without ever writing over somebody else's."""

import hashlib
from collections.abc import Callable
from itertools import count
from pathlib import Path

from boardgames.session.session import Session
from boardgames.storage import record
from boardgames.storage.files import cause_of, make_folder, write_atomically
from boardgames.storage.games import SavedGame

_LOCK_SECONDS = 2


class Autosave:
    """Keeps one session saved, from its next change on.

    A file is only replaced while it still holds what this copy of the program last read or wrote.
    If it holds anything else, the game goes on in a new file beside it.
    """

    def __init__(
        self,
        home: Path,
        session: Session[object],
        warn: Callable[[str], None],
        opened: SavedGame | None = None,
    ) -> None:
        self._home, self._session, self._warn = home, session, warn
        self.path: Path | None = None
        self._on_disk = b""
        self.failing = False
        if opened and opened.path.resolve().is_relative_to(home.resolve()):
            self.path, self._on_disk = opened.path, opened.content
        session.on_change = self.save

    def save(self) -> None:
        # Imported here because it is slow to import, and the menu saves nothing.
        from filelock import FileLock

        content = record.encode(self._session)
        try:
            make_folder(self._home)
            with FileLock(self._home / ".lock", timeout=_LOCK_SECONDS, mode=0o600):
                path = self.path
                if path is None or not _is_free(path, self._on_disk):
                    path = self._new_path(content)
                write_atomically(path, content)
        except OSError as error:
            if not self.failing:
                self._warn(
                    f"The game can't be saved ({cause_of(error)}). "
                    "Play on: I will try again after every move."
                )
            self.failing = True
        else:
            self.path, self._on_disk, self.failing = path, content, False

    def _new_path(self, content: bytes) -> Path:
        # An id from a file could be any text, so the name holds only its hash.
        digest = hashlib.sha256(ascii(self._session.setup.id).encode()).hexdigest()
        stem = f"{self._session.game.name}-{digest[:12]}"
        names = (f"{stem}.json" if copy == 1 else f"{stem}-{copy}.json" for copy in count(1))
        paths = (self._home / "games" / name for name in names)
        return next(path for path in paths if _is_free(path, content))


def _is_free(path: Path, expected: bytes) -> bool:
    if not path.is_file():
        return not path.exists()
    with path.open("rb") as file:
        return file.read(len(expected) + 1) == expected
