"""The family scoreboard, worked out from the saved games."""

from collections import Counter
from dataclasses import dataclass, field
from itertools import combinations
from pathlib import Path

from boardgames.games import registry
from boardgames.games.players import COMPUTER, display_names
from boardgames.session.session import Session
from boardgames.storage.games import saved_games


@dataclass
class Standings:
    """One game's scores. `beat[a, b]` counts the games that a won with b at the table."""

    played: Counter[str] = field(default_factory=Counter)
    won: Counter[str] = field(default_factory=Counter)
    beat: Counter[tuple[str, str]] = field(default_factory=Counter)
    nobody_won: int = 0

    def ranked(self) -> list[str]:
        return sorted(self.played, key=lambda name: (-self.won[name], self.played[name], name))

    def duels(self) -> list[tuple[str, str, int, int]]:
        """Each pair of whom one has beaten the other, with the wins of each."""
        beat, pairs = self.beat, combinations(self.ranked(), 2)
        return [(a, b, beat[a, b], beat[b, a]) for a, b in pairs if beat[a, b] or beat[b, a]]


def scoreboard(home: Path) -> dict[str, Standings]:
    tables = {game.name: Standings() for game in registry.GAMES}
    counted: set[str] = set()
    spellings: dict[str, str] = {}
    for saved in saved_games(home, archived=True):
        session = saved.session
        if not session.over or session.setup.id in counted:
            continue
        counted.add(session.setup.id)
        names = [spellings.setdefault(name.casefold(), name) for name in _holders(session)]
        table = tables[session.game.name]
        table.played.update(names)
        if session.winner is None:
            table.nobody_won += 1
        else:
            winner = names[session.winner]
            table.won[winner] += 1
            table.beat.update((winner, loser) for loser in names if loser != winner)
    return tables


def _holders(session: Session[object]) -> tuple[str, ...]:
    """A seat that a computer holds at the end scores for the computer, whoever began in it."""
    players = session.setup.players
    return display_names([each._replace(name=COMPUTER) if each.bot else each for each in players])
