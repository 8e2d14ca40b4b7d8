"""Saved games as rows of text, for the menu and the list. None of it is a secret."""

import time
from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from boardgames.games import registry
from boardgames.games.players import Player, display_names
from boardgames.storage.files import say_nothing
from boardgames.storage.index import GameFile, Index
from boardgames.storage.settings import Settings
from boardgames.text import printable
from boardgames.words import gettext, listed

_MOST_TO_CONTINUE = 3
_names = lru_cache(maxsize=1024)(display_names)


class Summary(NamedTuple):
    """A saved game as a row of text. If the file does not open, `fault` says why."""

    path: Path
    title: str
    players: str
    progress: str = ""
    when: str = ""
    is_finished: bool = False
    is_played_in: bool = False
    fault: str = ""
    # The game's name, and who sits at it now.
    game: str = ""
    seats: tuple[Player, ...] = ()


def summarise_folder(home: Path) -> list[Summary]:
    """Every game that has not been removed, the latest played first."""
    with Index(home) as index:
        return _summaries(home, index, [file for file in index.files if not file.is_archived])


def to_continue(home: Path, look_further: bool = False) -> list[Summary]:
    """The unfinished games among the latest few files, which are quick to find in a full folder.

    With `look_further`, the game that `resume` would take leads them, however old it is.
    """
    with Index(home) as index:
        best = islice(index.resumable(), 1) if look_further else ()
        found = {each.name: each for each in (*best, *index.resumable(among=_MOST_TO_CONTINUE))}
        return _summaries(home, index, list(found.values())[:_MOST_TO_CONTINUE])


def heading(title: str, names: Sequence[str]) -> str:
    """What a printed position or review begins with."""
    return f"{title}  {listed(names)}"


def _summaries(home: Path, index: Index, files: Sequence[GameFile]) -> list[Summary]:
    if not files:
        return []
    # Imported here, so that a menu with nothing to continue starts sooner.
    from boardgames.storage.setups import Register

    names = Register(Settings(home, say_nothing)).names
    return [_summary(home, index, file, names) for file in files]


def _summary(home: Path, index: Index, file: GameFile, today: Mapping[str, str]) -> Summary:
    path, facts = home / file.name, index.facts_or_fault(file)
    if isinstance(facts, str):
        return Summary(path, gettext("Can't open"), printable(path.name), fault=printable(facts))
    game = next(each for each in registry.GAMES if each.name == facts.game)
    stored = zip(facts.seat_ids, facts.players, strict=True)
    seats = tuple(Player(today.get(key, name), *rest) for key, (name, *rest) in stored)
    names, progress = _names(seats), facts.progress
    if facts.is_finished:
        winner = game.nobody if facts.winner is None else names[facts.winner]
        progress = gettext("{name} won", name=winner)
    elif facts.is_given_up:
        progress = gettext("given up ({progress})", progress=progress)
    if index.is_outdated(file):
        progress = gettext("{progress} (older copy)", progress=progress)
    when = _when(file.played_at)
    summary = Summary(path, game.title, listed(names), progress, when, game=game.name, seats=seats)
    return summary._replace(is_finished=facts.is_finished, is_played_in=facts.is_played_in)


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
