"""Finding, opening and removing saved games."""

import os
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from boardgames.session.session import Session
from boardgames.storage import record
from boardgames.storage.files import MOST_BYTES, cause_of, obstacle, write_atomically
from boardgames.storage.index import Index
from boardgames.storage.listing import ARCHIVE_FOLDER, GAMES_FOLDER
from boardgames.text import printable

SALVAGE_QUESTION = "Carry on from just before that move, in a copy?"


class BadFile(Exception):
    """A file that cannot be used. Its text is one sentence, naming the file and the cause."""

    def __init__(self, path: Path, cause: str, salvaged: Session | None = None) -> None:
        super().__init__(printable(f"Can't open {path}: {cause.rstrip('.')}."))
        self.cause = printable(cause)
        self.salvaged = salvaged


class SavedGame(NamedTuple):
    """`remarks` are sentences about what in the file was not understood."""

    path: Path
    content: bytes
    session: Session
    modified: float
    remarks: tuple[str, ...] = ()


def open_game(path: Path) -> SavedGame:
    try:
        if path.is_dir():
            raise BadFile(path, "it is a folder, not a saved game")
        with path.open("rb") as file:
            content = file.read(MOST_BYTES + 1)
            modified = os.fstat(file.fileno()).st_mtime
        session, remarks = record.read(content)
        return SavedGame(path, content, session, modified, remarks)
    except record.BadRecord as error:
        raise BadFile(path, str(error), error.salvaged) from None
    except OSError as error:
        raise BadFile(path, cause_of(error)) from None


def folder_trouble(home: Path) -> str:
    """One sentence on why the saved games cannot be listed, or nothing if they can."""
    fault = obstacle(home) or obstacle(home / GAMES_FOLDER)
    return fault and f"The saved games can't be read: {fault}."


def latest_unfinished(home: Path) -> SavedGame | None:
    with Index(home) as index:
        for file in index.files:
            if not file.is_archived and index.can_resume(file):
                with suppress(BadFile):
                    return open_game(home / file.name)
    return None


def why_nothing_to_resume(home: Path) -> str:
    """One true sentence, for when `latest_unfinished` finds no game."""
    if trouble := folder_trouble(home):
        return trouble
    with Index(home) as index:
        bad = next((file for file in index.files if not index.facts(file)), None)
    but = f", unless it is {printable(str(home / bad.name))}, which does not open" if bad else ""
    return f"There is no unfinished game to resume{but}."


def remove(home: Path, game: SavedGame) -> None:
    """Take a game off the list. A finished one is archived, so that its score stays."""
    if game.session.over:
        # Copied, since a link may put the archive on another disk, or be the game's file itself.
        kept = home / ARCHIVE_FOLDER / f"{game.path.stem[:40]}-{os.urandom(4).hex()}.json"
        write_atomically(kept, game.content)
        os.utime(kept, (game.modified, game.modified))
    game.path.unlink(missing_ok=True)
