"""The library of presets: the shipped ones, and those that players keep under a name."""

import hashlib
import json
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from boardgames.core import fields
from boardgames.games.players import told_apart
from boardgames.games.protocol import AnyGame, Preset
from boardgames.storage.files import cause_of, obstacle, read_json, write_atomically
from boardgames.text import folded, shortened, tidy

NAME_COLUMNS = 30
# In a list of presets, this name would read as the choice of none.
NO_PRESET = "None"
# Not .json, which would make it a saved game.
_SUFFIX = ".opening"


class NotKept(ValueError):
    """The library was left as it was. Its text is a sentence that says why."""


def presets(home: Path, game: AnyGame) -> list[Preset]:
    """The shipped presets, then the kept ones by name. A damaged file is passed over."""
    if game.library is None:
        return []
    kept = sorted(set(_kept(home, game).values()), key=lambda each: folded(each.name))
    return [*game.library.shipped(), *kept]


def keep(home: Path, game: AnyGame, name: str, moves: Sequence[str]) -> Preset:
    """Add a preset, never in the place of another. Raises NotKept."""
    if game.library is None:
        raise NotKept(f"{game.title} has nothing to keep.")
    noun = game.library.noun
    try:
        if not tidy(name):
            raise ValueError("it needs a name")
        if folded(name) == folded(NO_PRESET):
            raise ValueError(f"{NO_PRESET} would read as no {noun} at all, so pick another name")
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
    for path, kept in _kept(home, game).items():
        if kept == preset:
            path.unlink(missing_ok=True)


def _folder(home: Path, game: AnyGame) -> Path:
    return home / "openings" / game.name


def _kept(home: Path, game: AnyGame) -> dict[Path, Preset]:
    """Each file's preset, under a name that can be read and that no other choice has."""
    if game.library is None:
        return {}
    stored, noun = dict(_stored(home, game)), game.library.noun
    stand_ins = {"": f"Unnamed {noun}", folded(NO_PRESET): f"{noun.title()} called {NO_PRESET}"}
    # A stand-in comes last, so that it takes no name that somebody chose.
    kept = sorted(dict.fromkeys(stored.values()), key=lambda each: folded(each.name) in stand_ins)
    shipped = [each.name for each in game.library.shipped()]
    names = told_apart([*shipped, *(stand_ins.get(folded(each.name), each.name) for each in kept)])
    name_for = dict(zip(kept, names[len(shipped) :], strict=True))
    return {path: each._replace(name=name_for[each]) for path, each in stored.items()}


def _stored(home: Path, game: AnyGame) -> Iterator[tuple[Path, Preset]]:
    paths: list[Path] = []
    with suppress(OSError):
        paths = sorted(_folder(home, game).glob(f"*{_SUFFIX}"))
    for path in paths:
        with suppress(ValueError):
            data = fields.mapping(read_json(path), "a preset")
            moves = [
                fields.text(each, "a move") for each in fields.listing(data.get("moves"), "moves")
            ]
            yield path, _checked(game, fields.text(data.get("name"), "name"), moves)


def _checked(game: AnyGame, name: str, moves: Sequence[str]) -> Preset:
    preset = Preset(tidy(name), tuple(moves))
    if shortened(preset.name, NAME_COLUMNS) != preset.name:
        raise ValueError(f"its name must fit in {NAME_COLUMNS} letters")
    if game.library is not None:
        game.library.start_on(preset, game.seats[0], {})
    return preset
