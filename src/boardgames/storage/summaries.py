"""What is said about saved games and scores. None of it is a secret of an unfinished game."""

import time
from pathlib import Path
from typing import NamedTuple

from boardgames.games.protocol import AnyGame
from boardgames.games.wording import counted, listed
from boardgames.session.session import Session
from boardgames.storage import games
from boardgames.storage.scores import Standings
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
        return Summary(path, "Can't open", printable(path.name), fault=error.cause)


def who(session: Session[object]) -> str:
    return f"{session.game.title}  {listed(session.names)}"


def how_far(session: Session[object]) -> str:
    if not session.over:
        return session.game.progress(session.public_view())
    winner = session.winner
    return f"{session.game.nobody.lower() if winner is None else session.names[winner]} won"


def when(modified: float) -> str:
    moment = time.localtime(modified)
    today = moment[:3] == time.localtime()[:3]
    return time.strftime("today %H:%M" if today else "%Y-%m-%d", moment)


def scores(game: AnyGame, table: Standings) -> list[str]:
    lines = [
        f"{name}: {counted(table.won[name], 'win')} in {counted(table.played[name], 'game')}"
        for name in table.ranked()
    ]
    if table.nobody_won:
        lines.append(f"{game.nobody}: {counted(table.nobody_won, 'win')}")
    duels = [f"{one} against {other}: {won} to {lost}" for one, other, won, lost in table.duels()]
    return [*lines, "", "Head to head", *duels] if duels else lines or ["No finished game yet."]
