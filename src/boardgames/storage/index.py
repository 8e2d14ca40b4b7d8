"""What each saved game came to, remembered so that a file is replayed only when it has changed."""

import json
import zlib
from collections import defaultdict
from contextlib import suppress
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any, NamedTuple, Self

from boardgames import __version__
from boardgames.games import registry
from boardgames.storage import record
from boardgames.storage.files import MOST_BYTES, cause_of, read_bounded, write_atomically
from boardgames.storage.listing import Listed, listed

# Room for more than 100,000 games.
_MOST_INDEX_BYTES = 32_000_000


class Facts(NamedTuple):
    """`players` holds each seat's name and computer level. A finished game has no `progress`."""

    game: str
    id: str
    branch: str
    players: list[list[Any]]
    over: bool
    winner: int | None
    progress: str
    given_up: bool


_ROW_TYPES = {(str, str, str, list, bool, winner, str, bool) for winner in (int, type(None))}


class Index:
    """The files in a data folder, newest first. Leaving its `with` block keeps what was learnt."""

    def __init__(self, home: Path) -> None:
        self._home = home
        self.files = listed(home, archived=True)
        # A row is a file's stamp, and then its facts, why it does not open, or only its id.
        self._rows: dict[str, object] = {}
        self._learnt = False
        with suppress(OSError, ValueError, RecursionError):
            seal, _, body = read_bounded(self._path, _MOST_INDEX_BYTES).partition(b"\n")
            if seal == _seal(body) and isinstance(rows := json.loads(body), dict):
                self._rows = rows

    @property
    def _path(self) -> Path:
        return self._home / ".index"

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self._learnt:
            rows = {file.name: row for file in self.files if (row := self._rows.get(file.name))}
            body = json.dumps(rows, separators=(",", ":")).encode()
            with suppress(OSError):
                write_atomically(self._path, _seal(body) + b"\n" + body)

    def facts(self, file: Listed) -> Facts | None:
        """None for a file that does not open."""
        found = self.facts_or_fault(file)
        return found if isinstance(found, Facts) else None

    def facts_or_fault(self, file: Listed) -> Facts | str:
        if (found := self._known(file)) is None:
            try:
                found = _facts_in(self._content(file))
            except OSError as error:
                # Not remembered: the disk may answer next time.
                return cause_of(error)
            self._learn(file, found)
        return found

    def versions(self, game_id: str, branch: str) -> list[tuple[Listed, Facts]]:
        """Every file that holds this game, at whatever stage."""
        same_id = ((file, self.facts(file)) for file in self._by_id.get(game_id, ()))
        return [(file, facts) for file, facts in same_id if facts and facts.branch == branch]

    def is_outdated(self, file: Listed) -> bool:
        """Whether an unfinished game is only an old version of one that went on in another file."""
        if (facts := self.facts(file)) is None or facts.over:
            return False
        return any(
            other_facts.over or (file.is_backup and not other.is_backup and not other.is_archived)
            for other, other_facts in self.versions(facts.id, facts.branch)
        )

    def can_resume(self, file: Listed) -> bool:
        facts = self.facts(file)
        return (
            facts is not None and not (facts.over or facts.given_up) and not self.is_outdated(file)
        )

    def _known(self, file: Listed) -> Facts | str | None:
        found = self._recall(file)
        if isinstance(found, list):
            return _facts_from(found)
        return found if isinstance(found, Facts | str) else None

    def _recall(self, file: Listed) -> object:
        match self._rows.get(file.name):
            case [stamp, found] if stamp == _stamp(file):
                return found
        return None

    def _learn(self, file: Listed, found: object) -> None:
        self._rows[file.name], self._learnt = [_stamp(file), found], True

    @cached_property
    def _by_id(self) -> dict[str | None, list[Listed]]:
        files = defaultdict(list)
        for file in self.files:
            files[self._id_of(file)].append(file)
        return files

    def _id_of(self, file: Listed) -> str | None:
        """Reading a file's own id is far quicker than replaying it."""
        if self._recall(file) is None:
            with suppress(OSError, ValueError, RecursionError, LookupError, TypeError):
                if isinstance(given := json.loads(self._content(file))["id"], str):
                    self._learn(file, {"id": given})
        if isinstance(found := self._recall(file), dict) and isinstance(found.get("id"), str):
            return str(found["id"])
        facts = self.facts(file)
        return facts.id if facts else None

    def _content(self, file: Listed) -> bytes:
        with (self._home / file.name).open("rb") as stream:
            return stream.read(min(file.status.st_size, MOST_BYTES) + 1)


def _facts_in(content: bytes) -> Facts | str:
    try:
        session = record.decode(content)
    except record.BadRecord as error:
        return str(error)
    game, setup, over = session.game, session.setup, session.over
    players = [[player.name, player.bot] for player in setup.players]
    progress = "" if over else game.progress(session.public_view())
    branch = record.branch_of(setup)
    return Facts(
        game.name, setup.id, branch, players, over, session.winner, progress, setup.is_given_up
    )


def _facts_from(row: list[Any]) -> Facts | None:
    """None for a row that no game could have come to, which is then worked out again."""
    with suppress(TypeError, ValueError):
        facts = Facts(*row)
        seats = tuple(map(tuple, facts.players))
        if tuple(map(type, row)) in _ROW_TYPES and _could_be(facts.game, seats, facts.winner):
            return facts
    return None


@lru_cache(maxsize=1024)
def _could_be(name: str, seats: tuple[tuple[Any, ...], ...], winner: int | None) -> bool:
    game = registry.game_named(name)
    return (
        game.name == name
        and len(seats) in game.seats
        and winner in (None, *range(len(seats)))
        and all(isinstance(who, str) and level in (None, *game.levels) for who, level in seats)
    )


def _stamp(file: Listed) -> str:
    status = file.status
    return f"{status.st_size} {status.st_mtime_ns} {status.st_ctime_ns} {status.st_ino}"


def _seal(body: bytes) -> bytes:
    """A damaged index, or another release's, is simply not used."""
    kinds = [__version__, *Facts._fields]
    kinds += (word for game in registry.GAMES for word in (game.name, *game.levels))
    return f"{' '.join(kinds)} {zlib.crc32(body)}".encode()
