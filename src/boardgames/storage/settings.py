"""What is remembered between games. Each thing is a small JSON file in the settings folder."""

import fnmatch
import json
from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from typing import TypeVar

from boardgames.core import fields
from boardgames.storage import files
from boardgames.text import printable
from boardgames.words import SYSTEM, gettext, languages, paragraph

T = TypeVar("T")
# The values of each setting. The first is the default.
CHOICES = {
    "speed": ("normal", "fast", "off", "slow"),
    "theme": ("dark", "light"),
    "ascii": ("off", "on"),
    "sound": ("off", "on"),
    "voice": ("off", "on"),
    "volume": ("normal", "quiet", "loud"),
    "bell": ("off", "on"),
    "language": (SYSTEM, *languages()),
    # Who starts a rematch. It is chosen at the ending.
    "starts": ("next", "winner", "loser"),
}
# Makes a value of a file's JSON data. It adds a sentence to the list for each part that it does
# not understand, and raises ValueError if it can use none of the data.
Parse = Callable[[object, list[str]], T]
# Reads what it needs through `Settings.read`, and gives the new JSON data by key.
Edit = Callable[[], Mapping[str, object]]


class Settings:
    """Reads and writes the settings folder, and tells `warn` of any trouble with it.

    Several windows may share the folder. So a change is an `Edit`, which is worked out under the
    lock from what the files hold at that moment. An edit that cannot be written still holds until
    the program ends, and is tried again with the next one.
    """

    def __init__(self, home: Path, warn: files.Warn = files.warn_on_stderr) -> None:
        self._home, self._folder, self._warn = home, home / "settings", warn
        self._choices: dict[str, str] = {}
        self._last_data: dict[str, object] = {}
        # What was last said about each file that was not fully understood.
        self._warnings: dict[str, str] = {}
        self._unsaved_edits: list[Edit] = []
        self._unsaved_data: dict[str, object] = {}

    def read(self, key: str, parse: Parse[T]) -> T | None:
        """What `parse` makes of the file now, or None if there is no file.

        If the file cannot be read, the last content that this window saw in it is used.
        """
        if key not in self._unsaved_data:
            remarks: list[str] = []
            try:
                data = files.parse_json(files.read_bounded(self._folder / key))
                value = parse(data, remarks)
            except (FileNotFoundError, NotADirectoryError):
                self._warnings.pop(key, None)
                return None
            except (OSError, ValueError) as error:
                self._set_warning(key, files.cannot_read(self._folder / key, error))
            else:
                self._last_data[key] = data
                partly = gettext("Can't read all of {path}.", path=self._folder / key)
                self._set_warning(key, printable(paragraph(partly, remarks[0])) if remarks else "")
                return value
        known = self._last_data | self._unsaved_data
        return parse(known[key], []) if key in known else None

    def _set_warning(self, key: str, warning: str) -> None:
        if warning not in ("", self._warnings.get(key)):
            self._warn(warning)
        self._warnings[key] = warning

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
        self._warn(
            gettext("That can't be saved ({cause}), so it holds only until you quit.", cause=cause)
        )
        return False

    def _work_out_edits(self) -> None:
        self._unsaved_data = {}
        for edit in self._unsaved_edits:
            self._unsaved_data |= edit()

    def _write(self, key: str) -> None:
        path = self._folder / key
        if self._warnings.get(key):
            files.set_aside(path, self._warn)
        files.write_atomically(path, json.dumps(self._unsaved_data[key]).encode() + b"\n")
        self._last_data[key] = self._unsaved_data.pop(key)

    def _replace(self, key: str, value: object, parse: Parse[object]) -> bool:
        return self.edit(lambda: {} if self.read(key, parse) == value else {key: value})

    def keys(self, pattern: str) -> set[str]:
        """The keys like `solved-*` that are stored, or are waiting to be."""
        waiting = fnmatch.filter(self._unsaved_data, pattern)
        return {*waiting, *(path.name for path in self._folder.glob(pattern) if not path.suffix)}

    def choice(self, key: str) -> str:
        """One of `CHOICES[key]`. The file is read once, since this is asked at every frame."""
        if key not in self._choices:
            self._choices[key] = self.read(key, partial(_choice, key)) or CHOICES[key][0]
        return self._choices[key]

    def was_chosen(self, key: str) -> bool:
        """Whether anybody has ever set this, even to its default."""
        return self.read(key, partial(_choice, key)) is not None

    def set(self, key: str, value: str) -> bool:
        self._choices[key] = value
        return self._replace(key, value, partial(_choice, key))

    def is_solved(self, challenge_id: str) -> bool:
        return self.read(f"solved-{challenge_id}", _tick) is True

    def mark_solved(self, challenge_id: str) -> None:
        self._replace(f"solved-{challenge_id}", True, _tick)


def _choice(key: str, data: object, _remarks: list[str]) -> str:
    return fields.choice(data, key, CHOICES[key])


def _tick(data: object, _remarks: list[str]) -> bool:
    return fields.flag(data, "a tick")
