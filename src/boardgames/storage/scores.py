"""The family's standings, rivalries and stickers, worked out from the saved games."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from datetime import datetime, time, timedelta
from itertools import takewhile
from math import inf
from pathlib import Path
from typing import NamedTuple

from boardgames.games import registry
from boardgames.games.players import (
    Person,
    Player,
    default_name,
    is_chosen,
    level_name,
    name_of,
    person_key,
    told_apart,
)
from boardgames.games.protocol import Game, Sticker
from boardgames.session.session import Session
from boardgames.storage.files import Warn, say_nothing
from boardgames.storage.games import folder_trouble
from boardgames.storage.index import Facts, Finish, Index, facts_of
from boardgames.storage.people import Ticks
from boardgames.storage.settings import Settings
from boardgames.storage.setups import Register
from boardgames.text import folded
from boardgames.words import gettext, ngettext, paragraph

ALL_GAMES = gettext("All games")
_NAME_COLUMNS = 40
# A games night may run past midnight.
_DAY_BEGINS = timedelta(hours=5)
# No folded name has a capital letter, so these ids are no person's.
_COMPUTERS = "Computer:"


def periods(now: datetime) -> dict[str, float]:
    """When tonight, this year and all time began, by their names. `now` is in local time."""
    tonight = datetime.combine((now - _DAY_BEGINS).date(), time()) + _DAY_BEGINS
    # On New Year's Eve, the old year's standings last the night.
    year = datetime(tonight.year, 1, 1) + _DAY_BEGINS
    return {
        gettext("Tonight"): tonight.timestamp(),
        gettext("This year"): year.timestamp(),
        gettext("All time"): -inf,
    }


def finished_games(home: Path, warn: Warn = say_nothing) -> dict[str, tuple[float, Facts]]:
    """Each with its date, by id and oldest first. Of copies, the first to be finished counts."""
    first: dict[str, tuple[float, Facts]] = {}
    unread = 0
    with Index(home) as index:
        for file in reversed(index.files):
            if (facts := index.facts(file)) is None:
                unread += 1
            elif facts.is_finished:
                first.setdefault(facts.id, (file.played_at, facts))
    if trouble := folder_trouble(home):
        warn(trouble)
    elif unread:
        warn(
            ngettext(
                "{count} saved game does not open, and is not counted.",
                "{count} saved games do not open, and are not counted.",
                unread,
            )
        )
    return first


@dataclass
class Score:
    """A player gets a point for each seat that they finish ahead of. `left` is among `games`."""

    points: int = 0
    wins: int = 0
    helped_wins: int = 0
    games: int = 0
    left: int = 0

    @property
    def points_said(self) -> str:
        return ngettext("{count} point", "{count} points", self.points)

    @property
    def record(self) -> str:
        """Like "3 wins in 5 games (1 won with help)". Help is a hint or an undo."""
        wins = ngettext("{count} win", "{count} wins", self.wins)
        games = ngettext("{count} game", "{count} games", self.games)
        helped = gettext("({count} won with help)", count=self.helped_wins)
        left = gettext("({count} left early)", count=self.left)
        record = gettext("{wins} in {games}", wins=wins, games=games)
        return paragraph(record, helped if self.helped_wins else "", left if self.left else "")


@dataclass
class Standings:
    """The `scores` of people and computers by id, the best first, and the games that none won."""

    games: int = 0
    scores: dict[str, Score] = field(default_factory=dict)
    # By who wins when no seat does, such as the monster.
    unwon: Counter[str] = field(default_factory=Counter)


class _Game(NamedTuple):
    facts: Facts
    played_at: float
    # Each of `facts.results`, after today's id for its player.
    seats: list[tuple[str, Finish]]
    # Each id's best result. The computers of one level have one id, and so have merged people.
    results: dict[str, Finish]


class FamilyBook:
    """Everybody who is remembered or has finished a game, and what they have done."""

    def __init__(self, settings: Settings, finished: Iterable[tuple[float, Facts]]) -> None:
        self._settings, register = settings, Register(settings)
        owners = {each: person.id for person in register.known for each in person.ids}
        self._games: list[_Game] = []
        # Somebody who is not remembered has the name and the looks of their latest game.
        latest: dict[str, Finish] = {}
        for played_at, facts in finished:
            seats = [
                (owners.get(each.id, each.id) if each.id else _COMPUTERS + each.player[1], each)
                for each in map(Finish._make, facts.results)
            ]
            worst_first = sorted(seats, key=lambda seat: -(seat[1].place or inf))
            self._games.append(game := _Game(facts, played_at, seats, dict(worst_first)))
            latest |= game.results
        seen = {key: Person(Player(*each.player), ids=(key,)) for key, each in latest.items()}
        for gone in (each for each in register.forgotten if each.id in seen):
            player = seen[gone.id].player._replace(name=gone.player.name)
            seen[gone.id] = gone._replace(player=player)
        remembered = {each.id for each in register.members}
        everybody = register.members + [seen[key] for key in sorted(seen.keys() - remembered)]
        self.players = {each.id: each.player for each in everybody}
        # A seat that nobody named is a guest's. It has an album too, after those of the family.
        humans = (each for each in everybody if not each.player.bot)
        self.members = sorted(humans, key=lambda each: not each.key)
        # If a person has a computer's name, they keep it.
        everybody.sort(key=lambda each: bool(each.player.bot))
        names = told_apart(_name(each.player) for each in everybody)
        self.names = {each.id: name for each, name in zip(everybody, names, strict=True)}

    def standings(self, since: float = -inf, game: Game | None = None) -> Standings:
        standings, scores = Standings(), defaultdict[str, Score](Score)
        for facts, played_at, seats, results in self._games:
            if played_at < since or (game and facts.game != game.name):
                continue
            standings.games += 1
            if facts.winner is None:
                standings.unwon[registry.game_named(facts.game).nobody] += 1
            places = [result.place for _, result in seats if result.place]
            for key, result in results.items():
                score, has_won = scores[key], _has_won(facts, result)
                score.games += 1
                score.wins += has_won
                score.helped_wins += has_won and result.had_help
                if result.place is None:
                    score.left += 1
                else:
                    score.points += sum(each > result.place for each in places)
        for key in sorted(
            scores, key=lambda e: (-scores[e].points, -scores[e].wins, self.names[e])
        ):
            standings.scores[key] = scores[key]
        return standings

    def of_members(self, standings: Standings) -> dict[str, Score]:
        """Computers are only rivals. So are guests, unless nobody with a name has played."""
        humans = {key: each for key, each in standings.scores.items() if not self.players[key].bot}
        return {
            key: each for key, each in humans.items() if person_key(self.players[key])
        } or humans

    def summed_up(self, standings: Standings) -> str:
        """How many games there were, and who won those that no member did."""
        if not standings.games:
            return gettext("No finished game yet.")
        ranked = self.of_members(standings)
        wins = {self.names[e]: s.wins for e, s in standings.scores.items() if e not in ranked}
        others = (
            gettext("{name} won {count}.", name=name, count=count)
            for name, count in (wins | standings.unwon).items()
            if count
        )
        has_guests = any(not self.players[e].bot for e in standings.scores if e not in ranked)
        guests = gettext("Only players with a name are ranked.") if has_guests else ""
        games = ngettext("{count} game.", "{count} games.", standings.games)
        return paragraph(games, *others, guests)

    def rivals(self, person: Person) -> dict[str, tuple[int, int]]:
        """How often the person finished ahead of each rival and behind them, the most met first."""
        met, ahead, behind = Counter[str](), Counter[str](), Counter[str]()
        for game in self._games_of(person.id):
            own = game.results[person.id].place
            for key, result in game.results.items():
                if own and result.place and key != person.id:
                    met[key] += 1
                    ahead[key] += own < result.place
                    behind[key] += own > result.place
        return {key: (ahead[key], behind[key]) for key, _ in met.most_common()}

    def merge_question(self, person: Person, into: Person) -> str:
        names = {"name": self.names[person.id], "into": self.names[into.id]}
        warning = gettext(
            "{name} and {into} have played against each other, so they seem to be two people. "
            "Merging wipes out that record.",
            **names,
        )
        question = gettext(
            "Give {name}'s games and ticks to {into}, who keeps the name? This can't be undone.",
            **names,
        )
        return paragraph(warning if into.id in self.rivals(person) else "", question)

    def album(self, person: Person) -> dict[Sticker, bool]:
        """Every sticker there is, and whether the person has it."""
        earned = self._first_earned(person.id)
        album: dict[Sticker, bool] = {}
        # Lessons that were done before anybody was named are the first unnamed player's.
        owners = [person, None] if folded(default_name(0)) in person.ids else [person]
        for game in registry.all_games():
            if game.stickers:
                album |= {each: each.name in earned for each in game.stickers.album}
                has_learnt = any(Ticks(self._settings, e).has_finished(game) for e in owners)
                album[game.stickers.for_lessons] = has_learnt
        return album

    def ticks(self, person: Person) -> Ticks:
        return Ticks(self._settings, person if is_chosen(person.player.name) else None)

    def after(self, session: Session) -> list["AfterGame"]:
        tonight, *_ = periods(datetime.now()).values()
        scores, stickers = self.standings(tonight).scores, session.game.stickers
        seats = next(each.seats for each in self._games if each.facts.id == session.setup.id)
        news = []
        for key, _ in seats[: len(session.names)]:
            first = self._first_earned(key)
            album = stickers.album if stickers else ()
            new = [each for each in album if first.get(each.name) == session.setup.id]
            wins = [
                _has_won(each.facts, each.results[key])
                for each in self._games_of(key)
                if each.played_at >= tonight and each.facts.game == session.game.name
            ]
            losses = len(list(takewhile(lambda has_won: not has_won, reversed(wins))))
            news.append(AfterGame(scores.get(key, Score()), losses, new))
        return news

    def _games_of(self, key: str) -> Iterator[_Game]:
        return (each for each in self._games if key in each.results)

    def _first_earned(self, key: str) -> dict[str, str]:
        """The id of the game that first earned each sticker, by the sticker's name."""
        first: dict[str, str] = {}
        for facts, _, seats, _ in self._games_of(key):
            for name in (name for owner, each in seats if owner == key for name in each.stickers):
                first.setdefault(name, facts.id)
        return first


def _has_won(facts: Facts, result: Finish) -> bool:
    return result.place == 1 and facts.winner is not None


def _name(player: Player) -> str:
    if player.bot:
        return gettext("Computer ({level})", level=level_name(player.bot))
    return name_of(player, 0, _NAME_COLUMNS)


def notes(game: Game | None = None) -> list[str]:
    points = gettext("You get a point for each player that you finish ahead of.")
    games = [game] if game else registry.all_games()
    return [points, *filter(None, (each.note_on_places for each in games))]


def reset_question(name: str) -> str:
    return gettext("Take away {name}'s ticks, and the stickers for lessons? Games stay.", name=name)


def against(name: str) -> str:
    return gettext("Against {name}", name=name)


def record(won: int, lost: int) -> str:
    return gettext("won {won}, lost {lost}", won=won, lost=lost)


def sticker_count(album: dict[Sticker, bool]) -> str:
    return gettext("{count} of {all} stickers.", count=sum(album.values()), all=len(album))


class AfterGame(NamedTuple):
    """What an ending says of one seat. The `stickers` are those that this game earned first."""

    tonight: Score
    losses_in_a_row: int
    stickers: list[Sticker]


def after_game(home: Path, settings: Settings, session: Session) -> list[AfterGame]:
    """By seat. The game counts even if it could not be saved, but practice never does."""
    if session.original or not session.over or session.setup.is_given_up:
        return [AfterGame(Score(), 0, []) for _ in session.names]
    finished = finished_games(home)
    if session.setup.id not in finished:
        finished[session.setup.id] = datetime.now().timestamp(), facts_of(session)
    return FamilyBook(settings, finished.values()).after(session)
