"""What each saved game came to, remembered so that a file is replayed only when it has changed."""

import json
import zlib
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple, Self

from boardgames import __version__
from boardgames.games import registry
from boardgames.storage import record
from boardgames.storage.files import write_atomically
from boardgames.storage.listing import Listed, listed


class Facts(NamedTuple):
    """`players` holds each seat's name and computer level."""

    game: str
    id: str
    branch: str
    players: list[list[Any]]
    over: bool
    winner: int | None


class Index:
    """The files in a data folder, newest first. Leaving its `with` block keeps what was learnt."""

    def __init__(self, home: Path) -> None:
        self._home = home
        self.files = listed(home, archived=True)
        self._rows: dict[str, list[Any]] = {}
        self._learnt = False
        with suppress(OSError):
            if self._path.is_file():
                seal, _, body = self._path.read_bytes().partition(b"\n")
                self._rows = json.loads(body) if seal == _seal(body) else {}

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
        if known := self._known(file):
            return known
        try:
            session = record.decode(self._content(file))
        except (OSError, record.BadRecord):
            return None
        setup = session.setup
        players = [[player.name, player.bot] for player in setup.players]
        branch = record.branch_of(setup)
        facts = Facts(session.game.name, setup.id, branch, players, session.over, session.winner)
        self._rows[file.name], self._learnt = [_stamp(file), *facts], True
        return facts

    def versions(self, game_id: str, branch: str) -> list[tuple[Listed, Facts]]:
        """Every file that holds this game, at whatever stage."""
        wanted = game_id, branch
        likely = ((file, self.facts(file)) for file in self.files if self._may_hold(file, game_id))
        return [(file, of) for file, of in likely if of and (of.id, of.branch) == wanted]

    def is_outdated(self, file: Listed) -> bool:
        """Whether an unfinished game is only an old version of one that went on in another file."""
        if (facts := self.facts(file)) is None or facts.over:
            return False
        return any(
            other_facts.over or (file.is_backup and not other.is_backup and not other.is_archived)
            for other, other_facts in self.versions(facts.id, facts.branch)
        )

    def _known(self, file: Listed) -> Facts | None:
        row = self._rows.get(file.name)
        return Facts(*row[1:]) if row and row[0] == _stamp(file) else None

    def _may_hold(self, file: Listed, game_id: str) -> bool:
        """Far quicker than replaying the file."""
        if known := self._known(file):
            return known.id == game_id
        try:
            content = self._content(file)
        except OSError:
            return False
        spelled_plainly = game_id.isascii() and game_id.isalnum() and b"\0" not in content
        return not spelled_plainly or game_id.encode() in content or b'"id"' not in content

    def _content(self, file: Listed) -> bytes:
        with (self._home / file.name).open("rb") as stream:
            return stream.read(min(file.status.st_size, record.MOST_BYTES) + 1)


def _stamp(file: Listed) -> str:
    status = file.status
    return f"{status.st_size} {status.st_mtime_ns} {status.st_ctime_ns} {status.st_ino}"


def _seal(body: bytes) -> bytes:
    """A damaged index, or another release's, is simply not used."""
    kinds = [__version__, *Facts._fields, *(game.name for game in registry.GAMES)]
    return f"{' '.join(kinds)} {zlib.crc32(body)}".encode()
