"""The family scoreboard, worked out from the saved games."""

import sys
from collections import Counter
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import combinations
from pathlib import Path
from typing import NamedTuple

from boardgames.games import registry
from boardgames.games.players import COMPUTER, Player, name_of, told_apart
from boardgames.storage.index import Facts, Index
from boardgames.text import folded, shortened

_NAME_COLUMNS = 40


@dataclass
class ScoreTable:
    """One game's scores. `beat[a, b]` counts the games that a won with b at the table."""

    played: Counter[str] = field(default_factory=Counter)
    won: Counter[str] = field(default_factory=Counter)
    beat: Counter[tuple[str, str]] = field(default_factory=Counter)
    nobody_won: int = 0
    computers: set[str] = field(default_factory=set)

    def ranked(self) -> list[str]:
        """The people, best first, and then the computers."""
        return sorted(
            self.played,
            key=lambda name: (name in self.computers, -self.won[name], self.played[name], name),
        )

    def duels(self) -> list[tuple[str, str, int, int]]:
        """Each person and each rival of whom one has beaten the other, with the wins of each."""
        beat = self.beat
        pairs = (pair for pair in combinations(self.ranked(), 2) if pair[0] not in self.computers)
        return [(a, b, beat[a, b], beat[b, a]) for a, b in pairs if beat[a, b] or beat[b, a]]


class _Holder(NamedTuple):
    """Who a seat scores for. `key` is the same however the name is spelled."""

    key: tuple[bool, str]
    name: str


def scoreboard(home: Path) -> dict[str, ScoreTable]:
    results: Counter[tuple[str, tuple[_Holder, ...], int | None]] = Counter()
    for facts in _finished(home):
        result = facts.game, _holders(tuple(map(tuple, facts.players))), facts.winner
        # Popped, so that the results stay in the order in which each last came about.
        results[result] = results.pop(result, 0) + 1
    # The latest spelling is shown, and a person keeps a name that a computer has too.
    spellings = {each.key: each.name for _, holders, _ in results for each in holders}
    keys = sorted(spellings)
    shown = told_apart(shortened(spellings[key], _NAME_COLUMNS) for key in keys)
    name_for = dict(zip(keys, shown, strict=True))
    tables = {game.name: ScoreTable() for game in registry.GAMES}
    for (game, holders, seat), times in results.items():
        table, names = tables[game], [name_for[each.key] for each in holders]
        table.played.update(dict.fromkeys(names, times))
        table.computers.update(name_for[each.key] for each in holders if each.key[0])
        if seat is None:
            table.nobody_won += times
        else:
            winner = names[seat]
            table.won[winner] += times
            table.beat.update({(winner, loser): times for loser in names if loser != winner})
    return tables


def _finished(home: Path) -> list[Facts]:
    """Oldest first. Of several files with one id, the first to be finished holds the score."""
    first: dict[str, Facts] = {}
    with Index(home) as index:
        for facts in map(index.facts, reversed(index.files)):
            if facts and facts.over:
                first.setdefault(facts.id, facts)
    return list(first.values())


@lru_cache(maxsize=1024)
def _holders(seats: tuple[tuple[str, ...], ...]) -> tuple[_Holder, ...]:
    """All the seats that computers of one level hold at the end score as one, whoever began."""
    people = iter(
        told_apart(
            name_of(Player(name), seat, sys.maxsize)
            for seat, (name, bot) in enumerate(seats)
            if not bot
        )
    )
    named = ((bool(bot), f"{COMPUTER} ({bot})" if bot else next(people)) for _, bot in seats)
    return tuple(_Holder((is_bot, folded(name)), name) for is_bot, name in named)
