"""The family scoreboard, worked out from the saved games."""

import sys
from collections import Counter
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import combinations
from pathlib import Path
from typing import Any, NamedTuple

from boardgames.games import registry
from boardgames.games.players import Player, level_name, name_of, told_apart
from boardgames.games.protocol import Game
from boardgames.storage.index import Facts, Index
from boardgames.text import folded, shortened
from boardgames.words import gettext, ngettext

NO_SCORES = gettext("No finished game yet.")
_NAME_COLUMNS = 40


@dataclass
class ScoreTable:
    """The scores of one game, by the names that are shown.

    Everybody who held a seat has the game once: as `won`, `lost` or `left` before the end.
    """

    games: int = 0
    nobody_won: int = 0
    won: Counter[str] = field(default_factory=Counter)
    lost: Counter[str] = field(default_factory=Counter)
    left: Counter[str] = field(default_factory=Counter)
    # `beat[a, b]` counts the games that a won and b lost.
    beat: Counter[tuple[str, str]] = field(default_factory=Counter)
    computers: set[str] = field(default_factory=set)

    @property
    def played(self) -> Counter[str]:
        return self.won + self.lost + self.left

    def ranked(self) -> list[str]:
        """The people, best first, and then the computers."""
        played = self.played
        return sorted(
            played, key=lambda name: (name in self.computers, -self.won[name], played[name], name)
        )

    def duels(self) -> list[tuple[str, str, int, int]]:
        """Each person beside each rival, with their wins over each other, if there are any."""
        beat = self.beat
        pairs = (pair for pair in combinations(self.ranked(), 2) if pair[0] not in self.computers)
        return [(a, b, beat[a, b], beat[b, a]) for a, b in pairs if beat[a, b] or beat[b, a]]


class _Scorer(NamedTuple):
    """Whom a seat scores for. The `key` is the same however the name is spelled."""

    key: tuple[bool, str]
    name: str


def scoreboard(home: Path) -> dict[str, ScoreTable]:
    """Each game's table, by the game's name."""
    finished = _finished(home)
    scorers = [[_scorers(tuple(map(tuple, each))) for each in game.seatings] for game in finished]
    # The latest spelling of a name is shown. If a person has a computer's name, they keep it.
    spellings = {one.key: one.name for seatings in scorers for each in seatings for one in each}
    keys = sorted(spellings)
    shown = told_apart(shortened(spellings[key], _NAME_COLUMNS) for key in keys)
    name_for = dict(zip(keys, shown, strict=True))
    computers = {name for (is_computer, _), name in name_for.items() if is_computer}

    tables = {game.name: ScoreTable(computers=computers) for game in registry.GAMES}
    for facts, seatings in zip(finished, scorers, strict=True):
        table = tables[facts.game]
        *earlier, at_the_end = ([name_for[one.key] for one in each] for each in seatings)
        losers = set(at_the_end)
        if facts.winner is None:
            table.nobody_won += 1
        else:
            losers.remove(winner := at_the_end[facts.winner])
            table.won[winner] += 1
            table.beat.update((winner, loser) for loser in losers)
        table.games += 1
        table.lost.update(losers)
        table.left.update(set().union(*earlier).difference(at_the_end))
    return tables


def _finished(home: Path) -> list[Facts]:
    """Oldest first. Of several files with one id, the first to be finished holds the score."""
    first: dict[str, Facts] = {}
    with Index(home) as index:
        for facts in map(index.facts, reversed(index.files)):
            if facts and facts.is_finished:
                first.setdefault(facts.id, facts)
    return list(first.values())


@lru_cache(maxsize=1024)
def _scorers(seats: tuple[tuple[Any, ...], ...]) -> tuple[_Scorer, ...]:
    """By seat. All the computers of one level score as one, and two people of one name as two."""
    typed = (
        name_of(Player(name), seat, sys.maxsize)
        for seat, (name, bot) in enumerate(seats)
        if not bot
    )
    people = (_Scorer((False, folded(name)), name) for name in told_apart(typed))
    return tuple(
        _Scorer((True, bot), gettext("Computer ({level})", level=level_name(bot)))
        if bot
        else next(people)
        for _, bot in seats
    )


def in_lines(game: Game, table: ScoreTable) -> list[str]:
    """A game's table, for plain mode."""
    lines, played = [], table.played
    for name in table.ranked():
        games = ngettext("{count} game", "{count} games", played[name])
        facts = {"name": name, "wins": _wins(table.won[name]), "games": games}
        if left := table.left[name]:
            lines.append(
                gettext("{name}: {wins} in {games} ({left} left early)", left=left, **facts)
            )
        else:
            lines.append(gettext("{name}: {wins} in {games}", **facts))
    if table.nobody_won:
        lines.append(gettext("{name}: {wins}", name=game.nobody, wins=_wins(table.nobody_won)))
    duels = [
        gettext("{one} against {other}: {won} to {lost}", one=one, other=other, won=won, lost=lost)
        for one, other, won, lost in table.duels()
    ]
    return [*lines, "", gettext("Head to head"), *duels] if duels else lines or [NO_SCORES]


def _wins(count: int) -> str:
    return ngettext("{count} win", "{count} wins", count)
