"""The data folder, and reading and writing its files so that nothing in them is lost."""

import errno
import json
import os
import stat
import sys
import time
import zlib
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path
from tempfile import mkstemp
from typing import Any, NamedTuple

from boardgames.text import printable
from boardgames.words import as_a_cause, gettext, said

GAMES_FOLDER, ARCHIVE_FOLDER = "games", "archive"
MOST_BYTES = 1_000_000
LOCK_SECONDS = 1
_LAST_SECOND = datetime(9999, 1, 1, tzinfo=UTC).timestamp()
_SECONDS_BETWEEN_TRIES = (0.01, 0.02, 0.05, 0.1, 0.2)

# Shows the player one sentence about a file.
Warn = Callable[[str], object]


class Dates(NamedTuple):
    """When a game began and when it was last played, in seconds since 1970, if that is known."""

    began_at: float | None = None
    played_at: float | None = None

    @classmethod
    def read(cls, data: Mapping[str, Any]) -> "Dates":
        return cls(*(_seconds(data.get(key)) for key in cls._fields))

    def stored(self) -> dict[str, Any]:
        return {
            key: datetime.fromtimestamp(seconds, UTC).isoformat(timespec="milliseconds")
            for key, seconds in self._asdict().items()
            # Windows knows no date before 1970, which an unpacked file may have.
            if seconds is not None and 0 <= seconds <= _LAST_SECOND
        }


def _seconds(text: Any) -> float | None:
    with suppress(TypeError, ValueError, OSError, OverflowError):
        return datetime.fromisoformat(text).timestamp()
    return None


def warn_on_stderr(sentence: str) -> None:
    # With no standard error, `print` would write to standard output.
    if sys.stderr is not None:
        with suppress(OSError):
            print(f"boardgames: {printable(sentence)}", file=sys.stderr)


def say_nothing(_sentence: str) -> None:
    """For a look at files whose troubles are told to the player elsewhere."""


def data_folder() -> Path:
    if given := os.environ.get("BOARDGAMES_HOME"):
        home = Path(given)
        # There may be no such user, or no current folder. The first use of the path will say so.
        with suppress(RuntimeError, OSError):
            home = home.expanduser().absolute()
        return home
    if sys.platform == "darwin":
        return _folder_on_macos()
    from platformdirs import user_data_path

    return user_data_path("boardgames", appauthor=False)


def _folder_on_macos() -> Path:
    """Only newer versions of platformdirs obey XDG_DATA_HOME here, so saves may be in two places.

    If both are in use, the games in the usual place are linked into the other, to list them all.
    """
    usual = Path.home() / "Library" / "Application Support" / "boardgames"
    xdg = Path(os.environ.get("XDG_DATA_HOME", "")) / "boardgames"
    if not (xdg.is_absolute() and os.path.isdir(xdg)):  # noqa: PTH112 (is_dir can raise)
        return usual
    for name in (GAMES_FOLDER, ARCHIVE_FOLDER):
        with suppress(OSError):
            if (usual / name).is_dir() and not usual.samefile(xdg):
                (xdg / name).mkdir(0o700, exist_ok=True)
                (xdg / name / "earlier").symlink_to(usual / name)
    return xdg


@contextmanager
def locked(home: Path, seconds: float = LOCK_SECONDS) -> Iterator[None]:
    """Keep other windows from writing in the data folder. Raises TimeoutError if one is."""
    # Imported here because it is slow to import, and the menu writes nothing.
    from filelock import FileLock, Timeout

    home.mkdir(0o700, parents=True, exist_ok=True)
    with ExitStack() as held:
        try:
            held.enter_context(FileLock(home / ".lock", timeout=seconds, mode=0o600))
        except Timeout:
            cause = gettext("another window is holding the data folder")
            raise TimeoutError(errno.EBUSY, cause) from None
        except (OSError, NotImplementedError):
            # Some disks have no locks. A file is still read just before it is replaced.
            pass
        yield


def read_bounded(path: Path, most: int = MOST_BYTES) -> bytes:
    """Raises OSError for a larger file, and for a pipe or a device, which might never end."""
    status = path.stat()
    if not stat.S_ISREG(status.st_mode):
        raise OSError(errno.EINVAL, gettext("it is not a file"))
    if status.st_size > most:
        raise OSError(errno.EFBIG, gettext("it is larger than {size} MB", size=most // 10**6))
    return path.read_bytes()


def parse_json(content: bytes, make_object: Callable[[Any], object] | None = None) -> object:
    """Raises ValueError, with the cause in words. `make_object` is json's `object_pairs_hook`."""
    if not content.strip():
        raise ValueError(gettext("it is empty"))
    try:
        return json.loads(content, object_pairs_hook=make_object)
    except UnicodeDecodeError:
        cause = gettext("it is not UTF-8 text, so save it as UTF-8")
    except json.JSONDecodeError as error:
        place = {"line": error.lineno, "column": error.colno}
        cause = gettext("it is not valid JSON (line {line}, column {column})", **place)
    except RecursionError:
        cause = gettext("it is nested too deeply")
    except ValueError:
        cause = gettext("it holds a number that is far too long")
    raise ValueError(cause)


def write_atomically(path: Path, content: bytes) -> None:
    """Replace the file whole or not at all, readable by its owner only. A link stays a link."""
    path.parent.mkdir(0o700, parents=True, exist_ok=True)
    path = Path(os.path.realpath(path))
    descriptor, name = mkstemp(dir=path.parent, prefix=".", suffix=".tmp")
    try:
        with os.fdopen(descriptor, "wb") as file:
            file.write(content)
            file.flush()
            os.fsync(descriptor)
        _replace(Path(name), path)
    finally:
        with suppress(OSError):
            Path(name).unlink()
    _sync_folder(path.parent)


def _replace(new: Path, path: Path) -> None:
    # On Windows a virus scanner holds a new file for a moment, and so does any reader of the old.
    for seconds in _SECONDS_BETWEEN_TRIES:
        with suppress(PermissionError):
            new.replace(path)
            return
        time.sleep(seconds)
    new.replace(path)


def _sync_folder(folder: Path) -> None:
    """Without this, a power cut could undo a rename. Windows and some disks cannot do it."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def set_aside(path: Path, warn: Warn) -> None:
    """Keep a copy of a file that was not understood, before it is replaced. Raises OSError."""
    content = read_bounded(path)
    # The name comes from the content, so that trying again makes no second copy.
    copy = path.with_name(f"{path.name[:40]}.{zlib.crc32(content):08x}.bak")
    write_atomically(copy, content)
    warn(printable(gettext("The file that I could not fully read is kept as {path}.", path=copy)))


def cause_of(error: Exception) -> str:
    """Why a file could not be read or written, to go after a colon or in brackets."""
    if not isinstance(error, OSError):
        return printable(as_a_cause(said(error)))
    if error.errno is None or error.strerror != os.strerror(error.errno):
        return error.strerror or gettext("it is in use")
    # The system's own words are English, and begin with a capital letter.
    common = {
        errno.ENOENT: gettext("no such file or directory"),
        errno.EACCES: gettext("permission denied"),
        errno.ENOSPC: gettext("no space left on device"),
        errno.EROFS: gettext("read-only file system"),
    }
    return common.get(error.errno, error.strerror.lower())


def cannot_read(path: Path, error: Exception) -> str:
    return printable(gettext("Can't read {path}: {cause}.", path=path, cause=cause_of(error)))


def obstacle(folder: Path) -> str:
    """Why a folder cannot be listed. It is empty if it can, or if it only has to be made."""
    try:
        os.scandir(folder).close()
    except OSError as error:
        there = next((each for each in (folder, *folder.parents) if os.path.lexists(each)), None)
        if there is None:
            return printable(gettext("there is no drive {drive}", drive=folder.anchor))
        try:
            if not stat.S_ISDIR(there.stat().st_mode):
                return printable(gettext("{path} is a file, not a folder", path=there))
        except PermissionError:
            pass
        except OSError:
            return printable(gettext("{path} is a link that leads nowhere", path=there))
        if not isinstance(error, FileNotFoundError):
            return printable(gettext("{cause} for {path}", cause=cause_of(error), path=folder))
    return ""
