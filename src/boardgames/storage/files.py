"""Where data lives, reading it within bounds, and writing it so that no crash leaves half."""

import errno
import json
import os
import stat
import time
from contextlib import suppress
from itertools import takewhile
from pathlib import Path

from boardgames.text import printable

MOST_BYTES = 1_000_000
_SECONDS_BETWEEN_TRIES = (0.01, 0.02, 0.05, 0.1, 0.2)


def data_folder() -> Path:
    if not (given := os.environ.get("BOARDGAMES_HOME")):
        from platformdirs import user_data_path

        return user_data_path("boardgames", appauthor=False)
    home = Path(given)
    # There may be no such user, or no current folder: the first use of the path will say so.
    with suppress(RuntimeError):
        home = home.expanduser()
    with suppress(OSError):
        home = home.absolute()
    return home


def make_folder(folder: Path) -> None:
    missing = takewhile(lambda each: not each.is_dir(), (folder, *folder.parents))
    for each in reversed(list(missing)):
        each.mkdir(mode=0o700, exist_ok=True)


def read_bounded(path: Path, most: int = MOST_BYTES) -> bytes:
    """Raises OSError for a larger file, and for a pipe or a device, which might never end."""
    if not path.is_file():
        raise OSError(errno.EINVAL, "it is not a file")
    with path.open("rb") as file:
        if (size := os.fstat(file.fileno()).st_size) > most:
            raise OSError(errno.EFBIG, "it is too large")
        return file.read(size)


def read_json(path: Path) -> object:
    """What a small file holds, or None if it is missing or damaged."""
    with suppress(OSError, ValueError, RecursionError):
        return json.loads(read_bounded(path))
    return None


def write_atomically(path: Path, content: bytes) -> None:
    """Replace the file whole or not at all, readable by its owner only. A link stays a link."""
    make_folder(path.parent)
    path = Path(os.path.realpath(path))
    # The name is cut so that the longest one a file may have leaves room for the rest.
    temporary = path.with_name(f".{path.name[:40]}.{os.urandom(4).hex()}.tmp")
    try:
        with open(temporary, "xb", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        _replace(temporary, path)
    finally:
        with suppress(OSError):
            temporary.unlink()


def _replace(new: Path, path: Path) -> None:
    # On Windows a virus scanner holds a new file for a moment, and so does any reader of the old.
    for seconds in _SECONDS_BETWEEN_TRIES:
        with suppress(PermissionError):
            new.replace(path)
            return
        time.sleep(seconds)
    new.replace(path)


def cause_of(error: OSError) -> str:
    return (error.strerror or "it is in use").lower()


def obstacle(folder: Path) -> str:
    """Why a folder cannot be listed, as a clause. It is empty too if it only has to be made."""
    try:
        os.scandir(folder).close()
    except OSError as error:
        there = next((each for each in (folder, *folder.parents) if os.path.lexists(each)), None)
        if there is None:
            return printable(f"there is no drive {folder.anchor}")
        if fault := _not_a_folder(there):
            return printable(f"{there} is {fault}")
        if not isinstance(error, FileNotFoundError):
            return printable(f"{cause_of(error)} for {folder}")
    return ""


def _not_a_folder(path: Path) -> str:
    try:
        return "" if stat.S_ISDIR(path.stat().st_mode) else "a file, not a folder"
    except PermissionError:
        return ""
    except OSError:
        return "a link that leads nowhere"
