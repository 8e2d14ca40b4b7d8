"""Finding, opening and removing saved games."""

import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from boardgames.session.session import Session
from boardgames.storage import record
from boardgames.storage.files import cause_of, make_folder
from boardgames.text import printable

SALVAGE_QUESTION = "Carry on from just before that move, in a copy?"
_ARCHIVE = "archive"


class BadFile(Exception):
    """A file that cannot be used. Its text is one sentence, naming the file and the cause."""

    def __init__(self, path: Path, cause: str, salvaged: Session[object] | None = None) -> None:
        super().__init__(printable(f"Can't open {path}: {cause.rstrip('.')}."))
        self.cause = printable(cause)
        self.salvaged = salvaged


class SavedGame(NamedTuple):
    path: Path
    content: bytes
    session: Session[object]
    modified: float


def open_game(path: Path) -> SavedGame:
    try:
        if path.is_dir():
            raise BadFile(path, "it is a folder, not a saved game")
        with path.open("rb") as file:
            content = file.read(record.MOST_BYTES + 1)
            modified = os.fstat(file.fileno()).st_mtime
        return SavedGame(path, content, record.decode(content), modified)
    except record.BadRecord as error:
        raise BadFile(path, str(error), error.salvaged) from None
    except OSError as error:
        raise BadFile(path, cause_of(error)) from None


def game_files(home: Path) -> list[Path]:
    """The saved games' files, newest first, without opening any."""
    return [Path(name) for name in _file_names(home, archived=False)]


def _file_names(home: Path, archived: bool) -> list[str]:
    found = []
    folders, archive = [str(home)], str(home / _ARCHIVE)
    while folders:
        with suppress(OSError), os.scandir(folders.pop()) as entries:
            for entry in entries:
                with suppress(OSError):
                    if entry.is_dir(follow_symlinks=False):
                        if archived or entry.path != archive:
                            folders.append(entry.path)
                    elif entry.name.endswith(".json") and entry.is_file():
                        found.append((entry.stat().st_mtime_ns, entry.path))
    return [name for _, name in sorted(found, reverse=True)]


def saved_games(home: Path, archived: bool = False, most: int | None = None) -> Iterator[SavedGame]:
    """The games that open, among the newest `most` files, newest first and one at a time."""
    for name in _file_names(home, archived)[:most]:
        with suppress(BadFile):
            yield open_game(Path(name))


def latest_unfinished(home: Path) -> SavedGame | None:
    return next((game for game in saved_games(home) if not game.session.over), None)


def remove(home: Path, game: SavedGame) -> None:
    """Take a game off the list. A finished one is archived, so that its score stays."""
    if game.session.over:
        make_folder(home / _ARCHIVE)
        game.path.rename(home / _ARCHIVE / f"{game.path.stem[:80]}-{os.urandom(4).hex()}.json")
    else:
        game.path.unlink(missing_ok=True)
