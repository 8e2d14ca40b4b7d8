"""What is said about saved games and scores. None of it is a secret of an unfinished game."""

import time
from itertools import combinations

from boardgames.session import AnySession
from boardgames.session.setup import TITLES
from boardgames.storage.games import SavedGame
from boardgames.storage.scores import Table
from boardgames.text import shortened
from boardgames.wording import counted, listed


def who(session: AnySession) -> str:
    return f"{TITLES[session.setup.game]}  {listed(session.names)}"


def how_far(session: AnySession) -> str:
    if session.over:
        return (
            "the monster won" if session.winner is None else f"{session.names[session.winner]} won"
        )
    position = session.dump()
    if session.setup.game == "fearsome":
        return f"round {position['round']}" if position["round"] else "placing tiles"
    calls = sum(map(len, position["guesses"]))
    return counted(calls, "call") if all(position["layouts"]) else "hiding"


def when(modified: float) -> str:
    moment = time.localtime(modified)
    today = moment[:3] == time.localtime()[:3]
    return time.strftime("today %H:%M" if today else "%Y-%m-%d", moment)


def scores(table: Table) -> list[str]:
    ranked = sorted(table.played, key=lambda name: (-table.won[name], table.played[name], name))
    lines = [
        f"{name}: {counted(table.won[name], 'win')} in {counted(table.played[name], 'game')}"
        for name in ranked
    ]
    if table.monster_won:
        lines.append(f"The monster: {counted(table.monster_won, 'win')}")
    duels = [
        f"{one} against {other}: {table.beat[one, other]} to {table.beat[other, one]}"
        for one, other in combinations(ranked, 2)
        if table.beat[one, other] or table.beat[other, one]
    ]
    return [*lines, "", "Head to head", *duels] if duels else lines or ["No finished game yet."]


def line(saved: SavedGame, columns: int) -> str:
    """Which game, who, how far and when; the names give way if room is short."""
    session = saved.session
    title = TITLES[session.setup.game]
    rest = f"({shortened(how_far(session), 18)}, {when(saved.modified)})"
    return f"{title}  {shortened(listed(session.names), columns - len(title + rest) - 3)} {rest}"
