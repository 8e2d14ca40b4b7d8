"""What is remembered between games. Each thing is a small JSON file in the settings folder."""

import json
from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from boardgames.core import fields
from boardgames.storage import files
from boardgames.text import printable
from boardgames.words import gettext

T = TypeVar("T")
# The values of each setting. The first is the default.
CHOICES = {
    "speed": ("normal", "fast", "off", "slow"),
    "theme": ("dark", "light"),
    "ascii": ("off", "on"),
    "sound": ("off", "on"),
    "volume": ("normal", "quiet", "loud"),
    "bell": ("off", "on"),
}
# Reads what it needs through `Settings.read`, and gives the new JSON data by key.
Edit = Callable[[], Mapping[str, object]]


class Settings:
    """Reads and writes the settings folder, and tells `warn` of any trouble with it.

    Several windows may share the folder. So a change is an `Edit`, which is worked out under the
    lock from what the files hold at that moment. An edit that cannot be written still holds until
    the program ends, and is tried again with the next one.
    """

    def __init__(self, home: Path, warn: files.Warn = files.warn_on_stderr) -> None:
        self._home, self._folder, self.warn = home, home / "settings", warn
        self._choices: dict[str, str] = {}
        self._last_read: dict[str, Any] = {}
        # The trouble with each file that was not fully understood when it was last read.
        self._faults: dict[str, str] = {}
        self._unsaved_edits: list[Edit] = []
        self._unsaved_data: dict[str, object] = {}

    def read(self, key: str, parse: Callable[[object], T]) -> T | None:
        """What `parse` makes of the file now, or None if there is no file.

        `parse` raises ValueError for data that it cannot use. The player is then warned, and the
        file counts as it was when this window could last read it.
        """
        if key in self._unsaved_data:
            return parse(self._unsaved_data[key])
        try:
            value = parse(files.parse_json(files.read_bounded(self._folder / key)))
        except (FileNotFoundError, NotADirectoryError):
            value = None
        except (OSError, ValueError) as error:
            self._note_fault(key, error)
            last: T | None = self._last_read.get(key)
            return last
        self._faults.pop(key, None)
        self._last_read[key] = value
        return value

    def _note_fault(self, key: str, error: Exception) -> None:
        path, cause = self._folder / key, files.cause_of(error).removesuffix(".")
        if isinstance(error, PartlyRead):
            self._last_read[key] = error.value
        if self._faults.get(key) != cause:
            self._faults[key] = cause
            self.warn(printable(gettext("Can't read {path}: {cause}.", path=path, cause=cause)))

    def edit(self, edit: Edit) -> bool:
        """Says whether the change reached the disk."""
        self._unsaved_edits.append(edit)
        failure = None
        try:
            with files.locked(self._home):
                self._work_out_edits()
                # One file that cannot be written must not hold up the others.
                for key in list(self._unsaved_data):
                    try:
                        self._write(key)
                    except OSError as error:
                        failure = error
        except OSError as error:
            failure = error
            self._work_out_edits()
        if failure is None:
            self._unsaved_edits.clear()
            return True
        cause = files.obstacle(self._folder) or files.cause_of(failure)
        self.warn(
            gettext("That can't be saved ({cause}), so it holds only until you quit.", cause=cause)
        )
        return False

    def _work_out_edits(self) -> None:
        self._unsaved_data = {}
        for edit in self._unsaved_edits:
            self._unsaved_data |= edit()

    def _write(self, key: str) -> None:
        path = self._folder / key
        if key in self._faults:
            files.set_aside(path, self.warn)
        files.write_atomically(path, json.dumps(self._unsaved_data[key]).encode() + b"\n")
        self._faults.pop(key, None)
        self._last_read.pop(key, None)
        del self._unsaved_data[key]

    def _replace(self, key: str, value: object, parse: Callable[[object], object]) -> bool:
        return self.edit(lambda: {} if self.read(key, parse) == value else {key: value})

    def choice(self, key: str) -> str:
        """One of `CHOICES[key]`. The file is read once, since this is asked at every frame."""
        if key not in self._choices:
            self._choices[key] = self.read(key, partial(_choice, key)) or CHOICES[key][0]
        return self._choices[key]

    def set(self, key: str, value: str) -> bool:
        self._choices[key] = value
        return self._replace(key, value, partial(_choice, key))

    def is_solved(self, challenge_id: str) -> bool:
        return self.read(f"solved-{challenge_id}", _tick) is True

    def mark_solved(self, challenge_id: str) -> None:
        self._replace(f"solved-{challenge_id}", True, _tick)


class PartlyRead(ValueError):
    """Raised by a `parse` that understood only some of a file. `value` is what it made of that."""

    def __init__(self, cause: str, value: object) -> None:
        super().__init__(cause)
        self.value = value


def _choice(key: str, data: object) -> str:
    return fields.choice(data, key, CHOICES[key])


def _tick(data: object) -> bool:
    return fields.flag(data, "a tick")
