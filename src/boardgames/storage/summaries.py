"""Saved games as rows of text, for the menu and the list. None of it is a secret."""

import time
from collections.abc import Mapping, Sequence
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from boardgames.games import registry
from boardgames.games.players import Player, display_names
from boardgames.storage.files import say_nothing
from boardgames.storage.index import GameFile, Index
from boardgames.storage.settings import Settings
from boardgames.text import printable
from boardgames.words import gettext, listed

_LATEST_FEW = 3
_names = lru_cache(maxsize=1024)(display_names)


class Summary(NamedTuple):
    """A saved game as a row of text. If the file does not open, `fault` says why."""

    path: Path
    title: str
    players: str
    progress: str = ""
    when: str = ""
    is_finished: bool = False
    fault: str = ""
    # The game's name, and who sits at it now.
    game: str = ""
    seats: tuple[Player, ...] = ()


def summarise_folder(home: Path) -> list[Summary]:
    """Every game that has not been removed, the latest played first."""
    with Index(home) as index:
        today = _names_today(home)
        return [_summary(home, index, file, today) for file in index.files if not file.is_archived]


def quick_to_continue(home: Path) -> Summary | None:
    """An unfinished game among the latest few files, under the names that it was saved with.

    It is quick to find in a full folder, and needs no game to be imported while the cache is good.
    """
    with Index(home) as index:
        file = next(index.resumable(among=_LATEST_FEW), None)
        return file and _summary(home, index, file, {})


def to_continue(home: Path) -> Summary | None:
    """The game that `resume` would take, however old it is."""
    with Index(home) as index:
        file = next(index.resumable(), None)
        return file and _summary(home, index, file, _names_today(home))


def heading(title: str, names: Sequence[str]) -> str:
    """What a printed position or review begins with."""
    return f"{title}  {listed(names)}"


def _names_today(home: Path) -> Mapping[str, str]:
    # Imported here, because it imports every game, and the menu starts sooner without them.
    from boardgames.storage.setups import Register

    return Register(Settings(home, say_nothing)).names


def _summary(home: Path, index: Index, file: GameFile, today: Mapping[str, str]) -> Summary:
    path, facts = home / file.name, index.facts_or_fault(file)
    if isinstance(facts, str):
        return Summary(path, gettext("Can't open"), printable(path.name), fault=printable(facts))
    lid = registry.LIDS[facts.game]
    stored = zip(facts.seat_ids, facts.players, strict=True)
    seats = tuple(Player(today.get(key, name), *rest) for key, (name, *rest) in stored)
    names, progress = _names(seats), facts.progress
    if facts.is_finished:
        winner = lid.open().nobody if facts.winner is None else names[facts.winner]
        progress = gettext("{name} won", name=winner)
    elif facts.is_given_up:
        progress = gettext("given up ({progress})", progress=progress)
    if index.is_outdated(file):
        progress = gettext("{progress} (older copy)", progress=progress)
    when = _when(file.played_at)
    summary = Summary(path, lid.title, listed(names), progress, when, facts.is_finished)
    return summary._replace(game=facts.game, seats=seats)


def _when(seconds: float) -> str:
    try:
        moment = time.localtime(seconds)
    except (OSError, OverflowError):
        # Windows knows no date before 1970, which an unpacked file may have.
        return ""
    if moment[:3] == time.localtime()[:3]:
        return gettext("today {time}", time=time.strftime("%H:%M", moment))
    year, month, day = time.strftime("%Y %m %d", moment).split()
    # Translators: a date, all in figures.
    return gettext("{year}-{month}-{day}", year=year, month=month, day=day)
