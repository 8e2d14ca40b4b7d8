"""Where data lives, and writing it so that a crash cannot leave half a file."""

import os
import stat
from contextlib import suppress
from itertools import takewhile
from pathlib import Path

from boardgames.text import printable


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
        temporary.replace(path)
    finally:
        with suppress(OSError):
            temporary.unlink()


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
