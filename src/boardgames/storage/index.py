"""The saved games in the data folder, and a cache of how each one stands.

To know how a game stands means replaying it, so that is done only for a file that has changed.
"""

import json
import os
import stat
import time
import zlib
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple, Self

from boardgames import __version__
from boardgames.games import registry
from boardgames.games.players import Player
from boardgames.storage import files
from boardgames.storage.files import ARCHIVE_FOLDER, GAMES_FOLDER, Dates
from boardgames.words import edition

if TYPE_CHECKING:
    from boardgames.session.session import Session

# Room for 50,000 games.
_MOST_INDEX_BYTES = 48_000_000
_EVERY_EDITION = "*"


class Finish(NamedTuple):
    """How one player did in a finished game. A computer has no `id`."""

    id: str | None
    # The fields of a `Player`.
    player: list[Any]
    # None for somebody who left before the end.
    place: int | None
    had_help: bool
    stickers: list[str]


class Facts(NamedTuple):
    """How a saved game stands. None of it is a secret."""

    game: str
    id: str
    # The fields of the `Player` in each seat.
    players: list[list[Any]]
    seat_ids: list[str]
    move_count: int
    # Whether a person has moved. Where only computers play, whether one of them has.
    is_played_in: bool
    # A game that was given up is not finished, even if its moves reach the end.
    is_finished: bool
    is_given_up: bool
    winner: int | None
    progress: str
    # The fields of a `Finish` for each seat of a finished game, and then for each who left it.
    results: Sequence[Sequence[Any]]

    @property
    def has_ended(self) -> bool:
        return self.is_finished or self.is_given_up


class GameFile(NamedTuple):
    """A file that may hold a saved game, as the cache has it."""

    # Its path from the data folder.
    name: str
    size: int
    # It changes with the file.
    stamp: str
    # None if the file has no id of its own.
    id: str | None
    # When the game was last played. Unless it `is_dated`, this is the file's own time.
    played_at: float
    is_dated: bool
    # The fields of its `Facts`, or why it does not open, by the edition that they are worded in.
    # A finished game's facts have no words, and so serve every edition.
    replayed: dict[str, Any]

    @property
    def is_archived(self) -> bool:
        return self.name.startswith(ARCHIVE_FOLDER + os.sep)


class Index:
    """Lists the saved games, the latest played first. Leaving its `with` block saves the cache."""

    def __init__(self, home: Path) -> None:
        self._home, self._cache, self._has_news = home, home / ".index", False
        self._rows: list[GameFile] = []
        cached, found, now = self._cached(), [], time.time()
        for name, status in _walk(home):
            stamp = f"{status.st_size} {status.st_mtime_ns} {status.st_ctime_ns} {status.st_ino}"
            if (file := cached.get(name)) is None or file.stamp != stamp:
                file, self._has_news = self._glance(name, stamp, status), True
            self._rows.append(file)
            # A date from a clock that ran ahead would stay the latest, whatever is played.
            found.append(file._replace(played_at=status.st_ctime) if file.played_at > now else file)
        self.files = sorted(found, key=lambda file: (file.played_at, file.name), reverse=True)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self._has_news:
            body = json.dumps(self._rows, separators=(",", ":")).encode()
            # Only a cache: it needs no lock, and nothing is lost if it cannot be written.
            with suppress(OSError):
                files.write_atomically(self._cache, _seal(body) + b"\n" + body)

    def _cached(self) -> dict[str, GameFile]:
        with suppress(OSError):
            content = files.read_bounded(self._cache, _MOST_INDEX_BYTES)
            seal, _, body = content.partition(b"\n")
            if seal == _seal(body):
                return {each.name: each for each in map(GameFile._make, json.loads(body))}
        return {}

    def _glance(self, name: str, stamp: str, status: os.stat_result) -> GameFile:
        """Reading the id and the date is far quicker than replaying the game."""
        data = {}
        with suppress(OSError, ValueError):
            if isinstance(given := files.parse_json(files.read_bounded(self._home / name)), dict):
                data = {key.lower(): value for key, value in given.items()} | given
        game_id = None if data.get("id") is None else str(data["id"])
        date = Dates.read(data).played_at
        played_at = status.st_mtime if date is None else date
        return GameFile(name, status.st_size, stamp, game_id, played_at, date is not None, {})

    def facts(self, file: GameFile) -> Facts | None:
        """None for a file that does not open."""
        found = self.facts_or_fault(file)
        return found if isinstance(found, Facts) else None

    def facts_or_fault(self, file: GameFile) -> Facts | str:
        replayed = file.replayed
        if not (found := replayed.get(_EVERY_EDITION) or replayed.get(edition())):
            # Imported here, so that the menu needs no session while the cache can answer.
            from boardgames.storage import record

            try:
                found = facts_of(record.decode(files.read_bounded(self._home / file.name)))
                replayed[_EVERY_EDITION if found.is_finished else edition()] = found
            except record.BadRecord as error:
                found = replayed[edition()] = str(error)
            except OSError as error:
                # Not cached, since the disk may answer next time.
                return files.cause_of(error)
            self._has_news = True
        return found if isinstance(found, str) else Facts(*found)

    @cached_property
    def _by_id(self) -> dict[str, list[GameFile]]:
        found = defaultdict(list)
        for file in self.files:
            if file.id is not None:
                found[file.id].append(file)
            # A file with no id gets one from its content, which only replaying it can tell.
            elif facts := self.facts(file):
                found[facts.id].append(file)
        return found

    def is_outdated(self, file: GameFile) -> bool:
        """Whether the file holds an unfinished game that went further in another file."""
        if (facts := self.facts(file)) is None or facts.is_finished:
            return False
        ranks = {
            # Where no date is stored, the file's time may only tell when it was copied.
            copy.name: (copy.is_dated and copy.played_at, other.has_ended, other.move_count)
            for copy in self._by_id[facts.id]
            if (other := self.facts(copy))
        }
        return max(ranks, key=ranks.__getitem__, default=file.name) != file.name

    def resumable(self, among: int | None = None) -> Iterator[GameFile]:
        """The unfinished games, the latest first. Those in which nobody has moved come at the end.

        With `among`, only so many of the latest files are looked at.
        """
        untouched = []
        for file in [each for each in self.files if not each.is_archived][:among]:
            if (facts := self.facts(file)) and not facts.has_ended and not self.is_outdated(file):
                if facts.is_played_in:
                    yield file
                else:
                    untouched.append(file)
        yield from untouched


def _walk(home: Path) -> Iterator[tuple[str, os.stat_result]]:
    """Every JSON file below the folder. Links are followed, and nothing is given twice."""
    above_home = set(map(str, Path(os.path.realpath(home)).parents))
    seen: set[object] = set()
    # The archive goes first, so that no other link to it brings its games back to the list.
    for top in (ARCHIVE_FOLDER, GAMES_FOLDER, ""):
        for folder, subfolders, names in os.walk(home / top, followlinks=True):
            real = os.path.realpath(folder)
            # A link that leads upwards must not bring in the whole disk.
            if real in seen or real in above_home:
                subfolders.clear()
            if real in seen:
                continue
            seen.add(real)
            prefix = (os.path.relpath(folder, home) + os.sep).removeprefix(os.curdir + os.sep)
            for name in (each for each in names if each.lower().endswith(".json")):
                with suppress(OSError):
                    status = os.stat(folder + os.sep + name)  # noqa: PTH116 (a Path is slow)
                    # Some disks give every file the number 0.
                    key = status.st_dev, status.st_ino or prefix + name
                    if stat.S_ISREG(status.st_mode) and key not in seen:
                        seen.add(key)
                        yield prefix + name, status


def facts_of(session: "Session") -> Facts:
    setup = session.setup
    people = setup.humans or range(len(setup.players))
    changed_hands = any(each.move for each in setup.handovers)
    is_finished = session.over and not setup.is_given_up
    return Facts(
        game=session.game.name,
        id=setup.id,
        players=list(map(list, setup.players)),
        seat_ids=setup.seat_ids,
        move_count=session.move_count,
        is_played_in=changed_hands or any(each.mover in people for each in session.history),
        is_finished=is_finished,
        is_given_up=setup.is_given_up,
        winner=session.winner if is_finished else None,
        progress="" if is_finished else session.game.words().progress(session.view()),
        results=list(_results(session)) if is_finished else [],
    )


def _results(session: "Session") -> Iterator[Finish]:
    game, setup = session.game, session.setup
    states = [moment.state for moment in session.history]
    earned = defaultdict(set)
    for sticker, seat, move in game.stickers.earned(states) if game.stickers else ():
        earned[setup.at_move(move).people.get(seat)].add(sticker.name)
    places = game.rules.places(session.state)
    stayed = [(setup, seat, place) for seat, place in enumerate(places)]
    left = [
        (table, seat, None)
        for table in (setup.at_move(each.move) for each in setup.handovers if each.move)
        for seat, (then, now) in enumerate(zip(table.players, setup.players, strict=True))
        if then != now or table.people.get(seat) != setup.people.get(seat)
    ]
    for table, seat, place in (*stayed, *left):
        player, name = table.players[seat], table.people.get(seat)
        yield Finish(
            id=name and setup.id_of(name),
            player=list(player._replace(name=name or player.name)),
            place=place,
            had_help=bool(setup.tally.of("hints", seat) or setup.tally.of("undos", seat)),
            stickers=sorted(earned[name]) if name else [],
        )


def _seal(body: bytes) -> bytes:
    """The first line of the cache. One that is damaged, or from another release, is not used."""
    kinds = [__version__, *GameFile._fields, *Facts._fields, *Finish._fields, *Player._fields]
    kinds += registry.LIDS
    return f"{' '.join(kinds)} {zlib.crc32(body)}".encode()
