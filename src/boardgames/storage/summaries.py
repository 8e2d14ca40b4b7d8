"""What is said about saved games and scores. None of it is a secret of an unfinished game."""

import time
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from boardgames.games import registry
from boardgames.games.players import Player, display_names
from boardgames.games.protocol import AnyGame
from boardgames.games.wording import counted, listed
from boardgames.session.session import Session
from boardgames.storage import games
from boardgames.storage.index import Index
from boardgames.storage.scores import ScoreTable
from boardgames.text import printable


class Summary(NamedTuple):
    """A saved game as a row of text. With a `fault`, the file does not open."""

    path: Path
    title: str
    players: str
    progress: str = ""
    when: str = ""
    over: bool = False
    fault: str = ""


def summarise(saved: games.SavedGame) -> Summary:
    session = saved.session
    title, players = session.game.title, listed(session.names)
    return Summary(saved.path, title, players, how_far(session), when(saved.modified), session.over)


def summarise_file(path: Path) -> Summary:
    try:
        return summarise(games.open_game(path))
    except games.BadFile as error:
        return _unopened(path, error.cause)


def summarise_folder(home: Path) -> list[Summary]:
    """The list of saved games, newest first. Only a file that has changed is replayed."""
    by_name, rows = {game.name: game for game in registry.GAMES}, []
    with Index(home) as index:
        for file in (each for each in index.files if not each.is_archived):
            path, facts = home / file.name, index.facts_or_fault(file)
            if isinstance(facts, str):
                rows.append(_unopened(path, printable(facts)))
                continue
            game, names = by_name[facts.game], _names(tuple(map(tuple, facts.players)))
            progress = _result(game, names, facts.winner) if facts.over else facts.progress
            if facts.given_up:
                progress = f"given up ({progress})"
            if index.is_outdated(file):
                progress += " (older copy)"
            date = when(file.status.st_mtime)
            rows.append(Summary(path, game.title, listed(names), progress, date, facts.over))
    return rows


def _unopened(path: Path, cause: str) -> Summary:
    return Summary(path, "Can't open", printable(path.name), fault=cause)


@lru_cache(maxsize=1024)
def _names(seats: tuple[tuple[str, ...], ...]) -> tuple[str, ...]:
    return display_names([Player(name, bot) for name, bot in seats])


def who(session: Session) -> str:
    return f"{session.game.title}  {listed(session.names)}"


def how_far(session: Session) -> str:
    if not session.over:
        return session.game.progress(session.public_view())
    return _result(session.game, session.names, session.winner)


def _result(game: AnyGame, names: Sequence[str], winner: int | None) -> str:
    return f"{game.nobody.lower() if winner is None else names[winner]} won"


def when(modified: float) -> str:
    try:
        moment = time.localtime(modified)
    except (OSError, OverflowError):
        # Windows knows no date before 1970, which an unpacked file may have.
        return ""
    today = moment[:3] == time.localtime()[:3]
    return time.strftime("today %H:%M" if today else "%Y-%m-%d", moment)


def scores(game: AnyGame, table: ScoreTable) -> list[str]:
    lines = [
        f"{name}: {counted(table.won[name], 'win')} in {counted(table.played[name], 'game')}"
        for name in table.ranked()
    ]
    if table.nobody_won:
        lines.append(f"{game.nobody}: {counted(table.nobody_won, 'win')}")
    duels = [f"{one} against {other}: {won} to {lost}" for one, other, won, lost in table.duels()]
    return [*lines, "", "Head to head", *duels] if duels else lines or ["No finished game yet."]


def unfinished_among_newest(home: Path, most: int) -> list[Summary]:
    """Looks at no more than the `most` newest files, so that a full folder costs little."""
    with Index(home) as index:
        newest = [file for file in index.files if not file.is_archived][:most]
        return [summarise_file(home / file.name) for file in newest if index.can_resume(file)]
