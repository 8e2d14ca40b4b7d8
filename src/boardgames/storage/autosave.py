"""Saving a game after every move, without ever writing over what another window saved."""

import errno
import hashlib
import os
import time
from contextlib import suppress
from itertools import count, takewhile
from pathlib import Path

from boardgames.session.session import Session
from boardgames.storage import files, people, record
from boardgames.storage.files import GAMES_FOLDER, Dates, obstacle
from boardgames.storage.games import SavedGame
from boardgames.storage.index import Index
from boardgames.storage.settings import Settings
from boardgames.words import gettext, ngettext


class Autosave:
    """Keeps one session saved, from its next change on, where `resume` will find it.

    A file is replaced only while it still holds what this window last read or wrote. Otherwise
    the game goes on in a new file. `warn` is given such news once. `error` is a sentence for as
    long as the latest change is not on disk.
    """

    def __init__(
        self, home: Path, session: Session, warn: files.Warn, opened: SavedGame | None = None
    ) -> None:
        self._home, self._session, self._warn = home, session, warn
        self.path: Path | None = None
        self._dates = opened.dates if opened else Dates(began_at=time.time())
        # The game as it was last read or written: its file's bytes, its set-up and its moves.
        self._on_disk, self._is_whole = (opened.content, opened.is_whole) if opened else (b"", True)
        self._saved_setup, self._saved_moves = session.setup if opened else None, session.moves()
        # A name in a save stays with the person who had it then, whoever has it today.
        self._identified = set(session.setup.people.values() if opened else ())
        self._cause = ""
        self._lock_seconds = files.LOCK_SECONDS
        if opened:
            self._adopt(opened.path)
        session.on_change = self.save

    def _adopt(self, path: Path) -> None:
        """Go on in the opened file, but only if it is among the saved games, by whatever links."""
        older = gettext("This is an older copy of a game that went on: it scores only once.")
        with suppress(OSError), Index(self._home) as index:
            size = path.stat().st_size
            for file in (each for each in index.files if each.size == size):
                if not file.is_archived and path.samefile(self._home / file.name):
                    self.path = self._home / file.name
                    if index.is_outdated(file):
                        self._warn(older)

    @property
    def error(self) -> str:
        return self._cause and gettext(
            "The game can't be saved ({cause}): play on, and I will try again after every move.",
            cause=self._cause,
        )

    def save(self) -> None:
        self._cause = ""
        try:
            self._write()
            self._lock_seconds = files.LOCK_SECONDS
        except OSError as error:
            if isinstance(error, TimeoutError):
                # Waiting again at every move would make the game crawl.
                self._lock_seconds = 0
            if self._has_changed or not self._has_file:
                self._cause = files.cause_of(error)

    def close(self) -> str:
        """Try again if need be. Gives a sentence about what is still unsaved, if anything is."""
        if self._cause or (self.path and not self._has_file and not self._session.over):
            self._lock_seconds = files.LOCK_SECONDS
            self.save()
        return self._cause and self._what_is_unsaved(self._cause)

    @property
    def _has_file(self) -> bool:
        return self.path is not None and os.path.isfile(self.path)  # noqa: PTH113 (it never raises)

    @property
    def _has_changed(self) -> bool:
        session = self._session
        return session.setup != self._saved_setup or session.moves() != self._saved_moves

    def _what_is_unsaved(self, cause: str) -> str:
        if not self._has_file:
            return gettext("This game could not be saved ({cause}).", cause=cause)
        moves, saved = self._session.moves(), self._saved_moves
        shared = takewhile(lambda pair: pair[0] == pair[1], zip(moves, saved, strict=False))
        if lost := len(moves) - len(list(shared)):
            return ngettext(
                "The last move could not be saved ({cause}).",
                "The last {count} moves could not be saved ({cause}).",
                lost,
                cause=cause,
            )
        if len(saved) > len(moves):
            return gettext("What was taken back could not be saved ({cause}).", cause=cause)
        return gettext("The change of set-up could not be saved ({cause}).", cause=cause)

    def _write(self) -> None:
        session = self._session
        if self.path is None and not session.is_worth_saving:
            return
        # Looking at a finished game is not playing it, so it keeps its date.
        if not session.over or self._has_changed:
            self._dates = self._dates._replace(played_at=time.time())
        elif self.path:
            return
        if newcomers := set(session.setup.people.values()) - self._identified:
            settings = Settings(self._home, files.say_nothing)
            session.setup = people.with_ids(settings, session.setup, newcomers)
            self._identified |= newcomers
        content = record.encode(session, self._dates)
        if len(content) > files.MOST_BYTES:
            raise OSError(errno.EFBIG, gettext("it would be too large to open again"))
        folder = self.path.parent if self.path else self._home / GAMES_FOLDER
        if fault := obstacle(self._home) or obstacle(folder):
            raise OSError(errno.EACCES, fault)
        with files.locked(self._home, self._lock_seconds):
            is_ours = self.path is not None and self._may_replace(self.path, self._on_disk)
            path = self.path if self.path and is_ours else self._new_path(content)
            if is_ours and not self._is_whole and self._has_file:
                files.set_aside(path, self._warn)
            files.write_atomically(path, content)
        if self.path and not is_ours:
            self._warn(
                gettext("Another window has played on in this game, so this one goes on in a copy.")
            )
        self.path, self._on_disk, self._is_whole = path, content, True
        self._saved_setup, self._saved_moves = session.setup, session.moves()

    def _new_path(self, game: bytes) -> Path:
        # An id from a file could be any text, so the name holds only its hash.
        digest = hashlib.sha256(ascii(self._session.setup.id).encode()).hexdigest()
        stem = f"{self._session.game.name}-{digest[:12]}"
        names = (f"{stem}.json" if copy == 1 else f"{stem}-{copy}.json" for copy in count(1))
        paths = (self._home / GAMES_FOLDER / name for name in names)
        return next(path for path in paths if self._may_replace(path, game))

    def _may_replace(self, path: Path, game: bytes) -> bool:
        """Whether nothing is there, or else only that game, whatever its dates."""
        if not os.path.lexists(path):
            return True
        with suppress(OSError, record.BadRecord):
            content = files.read_bounded(path)
            if content == game:
                return True
            found, ours = record.read(content), record.decode(game)
            return found.is_whole and record.encode(found.session) == record.encode(ours)
        return False
