"""Finding, opening and removing saved games."""

import os
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from boardgames.session.session import Session
from boardgames.storage import record
from boardgames.storage.files import (
    ARCHIVE_FOLDER,
    GAMES_FOLDER,
    MOST_BYTES,
    Dates,
    cause_of,
    locked,
    obstacle,
    say_nothing,
    write_atomically,
)
from boardgames.storage.index import Index
from boardgames.storage.settings import Settings
from boardgames.storage.setups import Register
from boardgames.text import printable
from boardgames.words import gettext

SALVAGE_QUESTION = gettext("Carry on from just before that move, in a copy?")


class BadFile(Exception):
    """A file that cannot be used. Its text is one sentence that names the file and the cause."""

    def __init__(self, path: Path, cause: str, salvaged: Session | None = None) -> None:
        super().__init__(printable(gettext("Can't open {path}: {cause}.", path=path, cause=cause)))
        self.salvaged = salvaged


class SavedGame(NamedTuple):
    """A file, its bytes, and what `record.Record` describes. A missing date is the file's time."""

    path: Path
    content: bytes
    session: Session
    dates: Dates
    remarks: tuple[str, ...]
    is_whole: bool


def open_game(path: Path) -> SavedGame:
    try:
        if path.is_dir():
            raise BadFile(path, gettext("it is a folder, not a saved game"))
        # A file that is named on the command line may be a pipe, which `read_bounded` refuses.
        with path.open("rb") as file:
            content = file.read(MOST_BYTES + 1)
            modified = os.fstat(file.fileno()).st_mtime
        found = record.read(content)
    except record.BadRecord as error:
        raise BadFile(path, str(error), error.salvaged) from None
    except OSError as error:
        raise BadFile(path, cause_of(error)) from None
    played_at = found.dates.played_at or modified
    dates = Dates(found.dates.began_at or played_at, played_at)
    return SavedGame(path, content, found.session, dates, found.remarks, found.is_whole)


def reopen(home: Path, path: Path) -> SavedGame:
    """A game to carry on or look back on, with everybody under the name that they have today."""
    saved, names = open_game(path), Register(Settings(home, say_nothing)).names
    saved.session.setup = saved.session.setup.with_names(names)
    return saved


def folder_trouble(home: Path) -> str:
    """One sentence on why the saved games cannot be listed, or nothing if they can."""
    fault = obstacle(home) or obstacle(home / GAMES_FOLDER)
    return fault and gettext("The saved games can't be read: {cause}.", cause=fault)


def latest_unfinished(home: Path) -> SavedGame | None:
    with Index(home) as index:
        for file in index.resumable():
            with suppress(BadFile):
                return reopen(home, home / file.name)
    return None


def why_nothing_to_resume(home: Path) -> str:
    """One true sentence, for when `latest_unfinished` finds no game."""
    if trouble := folder_trouble(home):
        return trouble
    with Index(home) as index:
        bad = next((file for file in index.files if not index.facts(file)), None)
    if bad is None:
        return gettext("There is no unfinished game to resume.")
    return gettext(
        "There is no unfinished game to resume, unless it is {path}, which does not open.",
        path=printable(str(home / bad.name)),
    )


def remove(home: Path, path: Path) -> None:
    """Take a game off the list. Raises BadFile or OSError.

    A finished game moves to the archive, so that its score stays.
    """
    with locked(home):
        game = open_game(path)
        if game.session.over and not game.session.setup.is_given_up:
            # Copied, not renamed: the archive may be on another disk, and the game may be a link.
            kept = home / ARCHIVE_FOLDER / f"{path.stem[:40]}-{os.urandom(4).hex()}.json"
            write_atomically(kept, game.content)
            # An old save has no date but its file's.
            status = path.stat()
            os.utime(kept, (status.st_atime, status.st_mtime))
        path.unlink(missing_ok=True)
