"""Saving a game after every move, without ever writing over somebody else's."""

import errno
import hashlib
import os
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from itertools import count, takewhile
from pathlib import Path

from boardgames.session.session import Session
from boardgames.storage import record
from boardgames.storage.files import MOST_BYTES, cause_of, make_folder, obstacle, write_atomically
from boardgames.storage.games import SavedGame
from boardgames.storage.index import Index
from boardgames.storage.listing import GAMES_FOLDER, Listed, listed

_LOCK_SECONDS = 1


class Autosave:
    """Keeps one session saved, from its next change on, where `resume` will find it.

    A file is only replaced while it still holds what this copy of the program last read or wrote.
    If it holds anything else, the game goes on in a new file beside it. `warn` is for such one-off
    notices; `error` is a sentence for as long as the latest change is not on disk.
    """

    def __init__(
        self,
        home: Path,
        session: Session,
        warn: Callable[[str], None],
        opened: SavedGame | None = None,
    ) -> None:
        self._home, self._session, self._warn = home, session, warn
        self.path: Path | None = None
        self._on_disk = b""
        # What is safe, as `encode` would write it: a file that was opened may be spelled otherwise.
        self._safe = b""
        self._safe_moves: list[str] = []
        self._cause = ""
        self._lock_is_stuck = False
        self._branch = ""
        self._may_have_versions = opened is not None or session.move_count > 0
        if opened and (file := _find(home, listed(home), opened.path)):
            self.path, self._on_disk = home / file.name, opened.content
            self._safe, self._safe_moves = record.encode(session), session.moves()
        session.on_change = self.save

    @property
    def error(self) -> str:
        retry = "play on, and I will try again after every move"
        return self._cause and f"The game can't be saved ({self._cause}): {retry}."

    def save(self) -> None:
        try:
            self._write()
        except OSError as error:
            unchanged = self._content() == self._safe and self._has_file
            fault = obstacle(self._home) or obstacle(self._home / GAMES_FOLDER) or cause_of(error)
            self._cause = "" if unchanged else fault
        else:
            self._cause = ""

    def close(self) -> str:
        """Try again if need be, and say what is still unsaved, if anything."""
        if self._cause or (self.path and not self._has_file and not self._session.over):
            self._lock_is_stuck = False
            self.save()
        return self._cause and f"{self._unsaved()} could not be saved ({self._cause})."

    @property
    def _has_file(self) -> bool:
        with suppress(OSError):
            return self.path is not None and self.path.is_file()
        return False

    def _unsaved(self) -> str:
        if not self._has_file:
            return "This game"
        moves, safe = self._session.moves(), self._safe_moves
        shared = takewhile(lambda pair: pair[0] == pair[1], zip(moves, safe, strict=False))
        if lost := len(moves) - len(list(shared)):
            return "The last move" if lost == 1 else f"The last {lost} moves"
        return "What was taken back" if len(safe) > len(moves) else "The change of set-up"

    def _content(self) -> bytes:
        return record.encode(self._session, self._branch)

    def _write(self) -> None:
        if self.path is None and not self._session.is_worth_saving:
            return
        # The first file to finish a game holds its score, so a finished one keeps its date.
        if self._session.over and self._content() == self._safe:
            return
        if self._may_have_versions:
            self._part_from_other_versions()
        make_folder(self._home)
        with self._lock():
            overtaken = self.path is not None and not _is_free(self.path, self._on_disk)
            if overtaken:
                self._branch = _new_branch()
            content = self._content()
            if len(content) > MOST_BYTES:
                raise OSError(errno.EFBIG, "it would be too large to open again")
            path = self._new_path(content) if overtaken or self.path is None else self.path
            if fault := obstacle(self._home) or obstacle(path.parent):
                raise OSError(errno.EACCES, fault)
            write_atomically(path, content)
        self.path, self._on_disk = path, content
        self._safe, self._safe_moves = content, self._session.moves()
        if overtaken:
            self._warn("Another window has played on in this game, so this one goes on in a copy.")

    def _part_from_other_versions(self) -> None:
        """Somebody chose to play on from here, so this must not pass for a stale copy."""
        self._may_have_versions = False
        setup = self._session.setup
        with Index(self._home) as index:
            if self.path is None:
                versions = index.versions(setup.id, record.branch_of(setup))
                own = self._new_path(self._content())
                if any(self._home / file.name != own for file, _ in versions):
                    self._branch = "" if self._session.over else _new_branch()
            elif (file := _find(self._home, index.files, self.path)) and index.is_outdated(file):
                self._branch = _new_branch()
                self._warn("This is an older copy of a game that went on: it scores only once.")

    @contextmanager
    def _lock(self) -> Iterator[None]:
        # Imported here because it is slow to import, and the menu saves nothing.
        from filelock import FileLock, Timeout

        patience = 0 if self._lock_is_stuck else _LOCK_SECONDS
        with ExitStack() as held:
            try:
                held.enter_context(FileLock(self._home / ".lock", timeout=patience, mode=0o600))
            except Timeout:
                self._lock_is_stuck = True
                raise OSError(errno.EBUSY, "another window is holding the data folder") from None
            except (OSError, NotImplementedError):
                # Some disks have no locks. The file is still compared before it is replaced.
                pass
            self._lock_is_stuck = False
            yield

    def _new_path(self, content: bytes) -> Path:
        # An id from a file could be any text, so the name holds only its hash.
        digest = hashlib.sha256(ascii(self._session.setup.id).encode()).hexdigest()
        stem = f"{self._session.game.name}-{digest[:12]}"
        names = (f"{stem}.json" if copy == 1 else f"{stem}-{copy}.json" for copy in count(1))
        paths = (self._home / GAMES_FOLDER / name for name in names)
        return next(path for path in paths if _is_free(path, content))


def _new_branch() -> str:
    return os.urandom(4).hex()


def _find(home: Path, files: list[Listed], path: Path) -> Listed | None:
    """The listed file that a path leads to, by whatever links."""
    with suppress(OSError):
        size = path.stat().st_size
        alike = (file for file in files if file.status.st_size == size)
        return next((file for file in alike if path.samefile(home / file.name)), None)
    return None


def _is_free(path: Path, expected: bytes) -> bool:
    if not path.is_file():
        return not os.path.lexists(path)
    with path.open("rb") as file:
        return file.read(len(expected) + 1) == expected
