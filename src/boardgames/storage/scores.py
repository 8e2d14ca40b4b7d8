"""The family scoreboard, worked out from the saved games."""

from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path

from boardgames.session import AnySession
from boardgames.session.players import COMPUTER, display_names
from boardgames.session.setup import TITLES
from boardgames.storage.games import saved_games


@dataclass
class Table:
    """One game's scores. `beat[a, b]` counts the games that a won with b at the table."""

    played: Counter[str] = field(default_factory=Counter)
    won: Counter[str] = field(default_factory=Counter)
    beat: Counter[tuple[str, str]] = field(default_factory=Counter)
    monster_won: int = 0


def scoreboard(home: Path) -> dict[str, Table]:
    tables = {game: Table() for game in TITLES}
    counted: set[str] = set()
    spellings: dict[str, str] = {}
    for saved in saved_games(home, archived=True):
        session = saved.session
        if not session.over or session.setup.id in counted:
            continue
        counted.add(session.setup.id)
        names = [spellings.setdefault(name.casefold(), name) for name in _holders(session)]
        table = tables[session.setup.game]
        table.played.update(names)
        if session.winner is None:
            table.monster_won += 1
        else:
            winner = names[session.winner]
            table.won[winner] += 1
            table.beat.update((winner, loser) for loser in names if loser != winner)
    return tables


def _holders(session: AnySession) -> tuple[str, ...]:
    """A seat that a computer holds at the end scores for the computer, whoever began in it."""
    return display_names([p._replace(name=COMPUTER) if p.bot else p for p in session.players])
