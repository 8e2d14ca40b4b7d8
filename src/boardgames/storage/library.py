"""The library of presets: the shipped ones, and those that players keep under a name."""

import hashlib
import json
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from boardgames.core import fields
from boardgames.games.library import Preset
from boardgames.games.protocol import AnyGame
from boardgames.storage.files import cause_of, obstacle, write_atomically
from boardgames.text import folded, shortened, tidy

NAME_COLUMNS = 30
# Not .json, which would make it a saved game.
_SUFFIX = ".opening"


class NotKept(ValueError):
    """The library was left as it was. Its text is a sentence that says why."""


def presets(home: Path, game: AnyGame) -> list[Preset]:
    """The shipped presets, then the kept ones by name. A damaged file is passed over."""
    if game.library is None:
        return []
    kept = sorted((preset for _, preset in _kept(home, game)), key=lambda each: folded(each.name))
    return [*game.library.shipped(), *kept]


def keep(home: Path, game: AnyGame, name: str, moves: Sequence[str]) -> Preset:
    """Add a preset, never in the place of another. Raises NotKept."""
    if game.library is None:
        raise NotKept(f"{game.title} has nothing to keep.")
    noun = game.library.noun
    try:
        preset = _checked(game, name, moves)
    except ValueError as error:
        raise NotKept(f"The {noun} can't be kept: {str(error).rstrip('.')}.") from None
    for other in presets(home, game):
        if folded(other.name) == folded(preset.name):
            if other.moves == preset.moves:
                return other
            raise NotKept(f"There is a {noun} called {other.name} already: pick another name.")
    content = json.dumps({"name": preset.name, "moves": preset.moves}, indent=1).encode() + b"\n"
    # Named by its content, so that no name is a path and two running copies overwrite nothing.
    path = _folder(home, game) / (hashlib.sha256(content).hexdigest()[:16] + _SUFFIX)
    try:
        write_atomically(path, content)
    except OSError as error:
        cause = obstacle(path.parent) or cause_of(error)
        raise NotKept(f"The {noun} can't be kept: {cause}.") from None
    return preset


def forget(home: Path, game: AnyGame, preset: Preset) -> None:
    """Remove a kept preset; games that began on it still open. Raises OSError."""
    for path, kept in _kept(home, game):
        if kept == preset:
            path.unlink(missing_ok=True)


def _folder(home: Path, game: AnyGame) -> Path:
    return home / "openings" / game.name


def _kept(home: Path, game: AnyGame) -> Iterator[tuple[Path, Preset]]:
    paths: list[Path] = []
    with suppress(OSError):
        paths = sorted(path for path in _folder(home, game).glob(f"*{_SUFFIX}") if path.is_file())
    for path in paths:
        with suppress(OSError, ValueError, RecursionError):
            data = fields.mapping(json.loads(path.read_bytes()), "a preset")
            moves = [
                fields.text(each, "a move") for each in fields.listing(data.get("moves"), "moves")
            ]
            yield path, _checked(game, fields.text(data.get("name"), "name"), moves)


def _checked(game: AnyGame, name: str, moves: Sequence[str]) -> Preset:
    preset = Preset(tidy(name), tuple(moves))
    if not preset.name:
        raise ValueError("it needs a name")
    if shortened(preset.name, NAME_COLUMNS) != preset.name:
        raise ValueError(f"its name must fit in {NAME_COLUMNS} letters")
    if game.library is not None:
        game.library.start_on(preset, game.seats[0], {})
    return preset
