"""Finding the saved games' files, without opening any."""

import os
import time
from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

GAMES_FOLDER = "games"
ARCHIVE_FOLDER = "archive"


class Listed(NamedTuple):
    """`name` is the file's path from the data folder."""

    name: str
    status: os.stat_result

    @property
    def is_archived(self) -> bool:
        return self.name.startswith(ARCHIVE_FOLDER + os.sep)

    @property
    def is_backup(self) -> bool:
        """Whether it lies where, or is named as, sync programs keep a version that lost."""
        hidden = self.name.startswith(".") or f"{os.sep}." in self.name
        return hidden or "conflict" in self.name.lower()


def listed(home: Path, archived: bool = False) -> list[Listed]:
    """Newest first. Links are followed, and a file that several lead to is listed once."""
    found: dict[object, Listed] = {}
    for file in _walk(home, archived):
        # Windows gives no file numbers in a listing.
        key = (file.status.st_dev, file.status.st_ino) if file.status.st_ino else file.name
        if key not in found or found[key].is_backup > file.is_backup:
            found[key] = file
    now = time.time_ns()

    def date(file: Listed) -> tuple[int, str]:
        # A file dated by a clock that ran ahead would stay the latest, whatever is played.
        status = file.status
        return status.st_ctime_ns if status.st_mtime_ns > now else status.st_mtime_ns, file.name

    return sorted(found.values(), key=date, reverse=True)


def _walk(home: Path, archived: bool) -> Iterator[Listed]:
    above_home = Path(os.path.realpath(home)).parents
    # The archive goes second, so that no other link to it brings its games back.
    folders, seen = deque([GAMES_FOLDER, ARCHIVE_FOLDER, ""]), set()
    while folders:
        folder = folders.popleft()
        real = Path(os.path.realpath(home / folder))
        if real in seen:
            continue
        seen.add(real)
        if folder == ARCHIVE_FOLDER and not archived:
            continue
        prefix = folder and folder + os.sep
        with suppress(OSError), os.scandir(home / folder) as entries:
            for entry in entries:
                try:
                    if entry.is_dir():
                        # A link that leads upwards must not bring in the whole disk.
                        if real not in above_home:
                            folders.append(prefix + entry.name)
                    elif entry.name.endswith(".json") and entry.is_file():
                        yield Listed(prefix + entry.name, entry.stat())
                except OSError:
                    continue
