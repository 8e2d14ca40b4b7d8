"""Where data lives, and writing it so that a crash cannot leave half a file."""

import os
from contextlib import suppress
from pathlib import Path


def data_folder() -> Path:
    if home := os.environ.get("BOARDGAMES_HOME"):
        return Path(home).expanduser().absolute()
    from platformdirs import user_data_path

    return user_data_path("boardgames", appauthor=False)


def make_folder(folder: Path) -> None:
    if not folder.is_dir():
        make_folder(folder.parent)
        folder.mkdir(mode=0o700, exist_ok=True)


def write_atomically(path: Path, content: bytes) -> None:
    """Replace the file whole or not at all, readable by its owner only."""
    make_folder(path.parent)
    temporary = path.with_name(f".{path.name}.{os.urandom(4).hex()}.tmp")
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
