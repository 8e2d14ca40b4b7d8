"""The floors that a game can start on: those that come with it, and those that players keep.

The code calls one a preset, since it is any prepared start.
"""

import json
import os
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from boardgames.core import fields
from boardgames.games.players import told_apart
from boardgames.games.protocol import Game, Preset
from boardgames.storage import files
from boardgames.text import folded, shortened, tidy
from boardgames.words import gettext

NAME_COLUMNS = 30
# Not .json, which would make it a saved game.
_SUFFIX = ".opening"


def presets(home: Path, game: Game, warn: files.Warn = files.warn_on_stderr) -> list[Preset]:
    """The shipped presets, then the kept ones by name. `warn` is told of each damaged file."""
    kept = sorted(set(_kept(home, game, warn).values()), key=lambda each: folded(each.name))
    return [*_shipped(game), *kept]


def keep(home: Path, game: Game, name: str, moves: Sequence[str]) -> Preset:
    """Add a preset, never in the place of another. Raises ValueError, with a sentence."""
    folder = _folder(home, game)
    try:
        preset = _checked(game, name, moves)
        if not preset.name:
            raise ValueError(gettext("it needs a name"))
        with files.locked(home):
            for other in presets(home, game, files.say_nothing):
                if folded(preset.name) in (folded(other.name), folded(other.title)):
                    if other.moves == preset.moves:
                        return other
                    raise ValueError(
                        gettext("there is a floor called {name} already", name=other.title)
                    )
            content = json.dumps({"name": preset.name, "moves": preset.moves}, indent=1) + "\n"
            # The player's name for it could be any text, so it is no part of the file's.
            files.write_atomically(folder / (os.urandom(8).hex() + _SUFFIX), content.encode())
    except (OSError, ValueError) as error:
        in_the_way = isinstance(error, OSError) and files.obstacle(folder)
        cause = in_the_way or files.cause_of(error)
        raise ValueError(gettext("The floor can't be kept: {cause}.", cause=cause)) from None
    return preset


def forget(home: Path, game: Game, preset: Preset) -> None:
    """Remove a kept preset. Games that began on it still open. Raises OSError."""
    with files.locked(home):
        for path, kept in _kept(home, game, files.say_nothing).items():
            if kept == preset:
                path.unlink(missing_ok=True)


def _shipped(game: Game) -> Sequence[Preset]:
    return game.library.shipped() if game.library else ()


def _folder(home: Path, game: Game) -> Path:
    return home / "openings" / game.name


def _kept(home: Path, game: Game, warn: files.Warn) -> dict[Path, Preset]:
    """Each file's preset, under a name that can be read and that no other preset has."""
    stored, paths = {}, []
    with suppress(OSError):
        paths = sorted(_folder(home, game).glob(f"*{_SUFFIX}"))
    for path in paths:
        try:
            stored[path] = read_preset(game, files.parse_json(files.read_bounded(path)))
        except (OSError, ValueError) as error:
            warn(files.cannot_read(path, error))
    # One without a name comes last, so that it takes no name that somebody chose.
    kept = sorted(dict.fromkeys(stored.values()), key=lambda each: not each.name)
    shipped = _shipped(game)
    names = told_apart(each.name or gettext("Unnamed floor") for each in (*shipped, *kept))
    name_for = dict(zip(kept, names[len(shipped) :], strict=True))
    return {path: each._replace(name=name_for[each]) for path, each in stored.items()}


def read_preset(game: Game, stored: object) -> Preset:
    """Raises ValueError unless the JSON data holds a whole one."""
    data = {key.lower(): value for key, value in fields.mapping(stored, "a floor").items()}
    moves = [fields.text(each, "a move") for each in fields.listing(data.get("moves"), "moves")]
    return _checked(game, fields.text(data.get("name"), "name"), moves)


def _checked(game: Game, name: str, moves: Sequence[str]) -> Preset:
    preset = Preset(tidy(name), tuple(moves))
    if shortened(preset.name, NAME_COLUMNS) != preset.name:
        raise ValueError(gettext("its name must fit in {most} letters", most=NAME_COLUMNS))
    if game.library is None:
        raise ValueError(gettext("{game} has no floors", game=game.title))
    game.library.start_on(preset, game.seats[0], {})
    return preset
