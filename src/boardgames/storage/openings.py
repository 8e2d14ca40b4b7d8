"""The library of openings: the shipped ones, and those that players keep under a name."""

import hashlib
import json
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from boardgames.core import fields
from boardgames.games.opening import Opening
from boardgames.games.protocol import AnyGame
from boardgames.storage.files import cause_of, obstacle, write_atomically
from boardgames.text import folded, shortened, tidy

NAME_COLUMNS = 30
# Not .json, which would make it a saved game.
_SUFFIX = ".opening"


class NotKept(ValueError):
    """The library was left as it was. Its text is a sentence that says why."""


def library(home: Path, game: AnyGame) -> list[Opening]:
    """The shipped openings, then the kept ones by name. A damaged file is passed over."""
    if game.openings is None:
        return []
    kept = sorted((opening for _, opening in _kept(home, game)), key=lambda each: folded(each.name))
    return [*game.openings.shipped(), *kept]


def keep(home: Path, game: AnyGame, name: str, moves: Sequence[str]) -> Opening:
    """Add an opening, never in the place of another. Raises NotKept."""
    if game.openings is None:
        raise NotKept(f"{game.title} has nothing to keep.")
    noun = game.openings.noun
    try:
        opening = _checked(game, name, moves)
    except ValueError as error:
        raise NotKept(f"The {noun} can't be kept: {str(error).rstrip('.')}.") from None
    for other in library(home, game):
        if folded(other.name) == folded(opening.name):
            if other.moves == opening.moves:
                return other
            raise NotKept(f"There is a {noun} called {other.name} already: pick another name.")
    content = json.dumps({"name": opening.name, "moves": opening.moves}, indent=1).encode() + b"\n"
    # Named by its content, so that no name is a path and two running copies overwrite nothing.
    path = _folder(home, game) / (hashlib.sha256(content).hexdigest()[:16] + _SUFFIX)
    try:
        write_atomically(path, content)
    except OSError as error:
        cause = obstacle(path.parent) or cause_of(error)
        raise NotKept(f"The {noun} can't be kept: {cause}.") from None
    return opening


def forget(home: Path, game: AnyGame, opening: Opening) -> None:
    """Remove a kept opening; games that began on it still open. Raises OSError."""
    for path, kept in _kept(home, game):
        if kept == opening:
            path.unlink(missing_ok=True)


def _folder(home: Path, game: AnyGame) -> Path:
    return home / "openings" / game.name


def _kept(home: Path, game: AnyGame) -> Iterator[tuple[Path, Opening]]:
    paths: list[Path] = []
    with suppress(OSError):
        paths = sorted(path for path in _folder(home, game).glob(f"*{_SUFFIX}") if path.is_file())
    for path in paths:
        with suppress(OSError, ValueError, RecursionError):
            data = fields.mapping(json.loads(path.read_bytes()), "an opening")
            moves = [
                fields.text(each, "a move") for each in fields.listing(data.get("moves"), "moves")
            ]
            yield path, _checked(game, fields.text(data.get("name"), "name"), moves)


def _checked(game: AnyGame, name: str, moves: Sequence[str]) -> Opening:
    opening = Opening(tidy(name), tuple(moves))
    if not opening.name:
        raise ValueError("it needs a name")
    if shortened(opening.name, NAME_COLUMNS) != opening.name:
        raise ValueError(f"its name must fit in {NAME_COLUMNS} letters")
    if game.openings is not None:
        game.openings.start_on(opening, game.seats[0], {})
    return opening
