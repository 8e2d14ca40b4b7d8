"""What set-up remembers: the people who have played, and each game's last set-up."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from itertools import count
from typing import Any

from boardgames.core import fields
from boardgames.games import registry
from boardgames.games.lineup import Lineup
from boardgames.games.players import (
    Person,
    Player,
    default_name,
    merged,
    numbered,
    person_key,
    with_colours,
)
from boardgames.games.protocol import Game, Preset
from boardgames.games.setup import Setup
from boardgames.storage import library, record
from boardgames.storage.settings import Settings
from boardgames.words import gettext

_PEOPLE, _FORGOTTEN = "people", "forgotten"


class Register:
    """What the settings say of people at this moment.

    The `members` are those who are remembered, the latest first. Of somebody who was renamed or
    merged and then `forgotten`, the name and the ids are kept, so that their games stay together.
    An edit changes `entries` and `lineups`, and then stores the `changes`.
    """

    def __init__(self, settings: Settings, first: Game | None = None) -> None:
        games = sorted(registry.all_games(), key=lambda game: game is not first)
        self.lineups = {game: each for game in games if (each := _stored_lineup(settings, game))}
        self._lineups_before = dict(self.lineups)
        stored = settings.read(_PEOPLE, _entries) or []
        # The first release had no file of people, so those in the last set-ups count too.
        seated = (one for each in self.lineups.values() for one in each.everybody())
        people = merged([*(person for _, person in stored if person), *seated])
        identified = [each for each in people if each.ids]
        self.forgotten = [
            person
            for _, person in settings.read(_FORGOTTEN, _entries) or ()
            if person and person.ids and not any(person.id in each.ids for each in identified)
        ]
        identified += self.forgotten
        self.members = [each._replace(ids=ids_for(identified, each.key)) for each in people]
        self.known = self.members + self.forgotten
        # Today's name for each id.
        self.names = {each: person.player.name for person in self.known for each in person.ids}
        # Each member's JSON data, by their key. It keeps whatever was not understood.
        self.entries: dict[str, dict[str, Any]] = {}
        # An entry that cannot be read, or repeats a name, stays as it is for its owner to mend.
        self._others = []
        for entry, person in stored:
            if person and person.key and person.key not in self.entries:
                self.entries[person.key] = entry
            else:
                self._others.append((entry, person and person.key))
        self.entries |= {e.key: entry_of(e) for e in people if e.key not in self.entries}

    def changes(self) -> dict[str, object]:
        people = []
        for key, entry in self.entries.items():
            ids = tuple(entry.get("ids") or ids_for(self.known, key))
            people.append(entry if ids == (key,) else entry | {"ids": ids})
        people += [entry for entry, key in self._others if not key or key in self.entries]
        return {_PEOPLE: people} | {
            f"setup-{game.name}": record.setup_data(game, Setup(each.players, dict(each.values)))
            for game, each in self.lineups.items()
            if each != self._lineups_before.get(game)
        }


def ids_for(people: Sequence[Person], key: str) -> tuple[str, ...]:
    """The ids of the person with this folded name, or else the id for a newcomer.

    That is the folded name itself, which is how earlier releases knew people. It gets a number if
    it is taken by somebody who has since been renamed.
    """
    if person := next((each for each in people if each.key == key), None):
        return person.ids
    unused = (key if number == 1 else f"{key}#{number}" for number in count(1))
    return (next(each for each in unused if not any(each in one.ids for one in people)),)


def last_lineup(settings: Settings, game: Game) -> Lineup:
    """The game's last set-up, with each person in it as they were last seen in any game."""
    register = Register(settings, game)
    lineup = register.lineups.get(game) or _first_lineup(game, register.lineups)
    lineup = replace(lineup, people=tuple(register.members), preset=_stored_preset(settings, game))
    keys = list(map(person_key, lineup.players))
    for person in register.members:
        if person.key in keys:
            lineup = lineup.as_remembered(keys.index(person.key), person)
    return lineup


def cosmetics(settings: Settings, game: Game) -> dict[str, object]:
    """The remembered options that change no rule, and so go into every game on the screens."""
    values = (_stored_lineup(settings, game) or _lineup(game, Setup(()))).values
    return {option.key: values[option.key] for option in game.options if option.cosmetic}


def remember(settings: Settings, game: Game, before: Lineup, after: Lineup) -> None:
    """Store what this window changed between the two lineups, and keep what others changed."""
    settings.edit(partial(_changed_files, settings, game, before, after))


def remember_table(settings: Settings, game: Game, setup: Setup, preset: Preset | None) -> None:
    """Make a game's players, options and floor the last set-up."""
    before = last_lineup(settings, game)
    after = replace(_lineup(game, setup), people=before.people, preset=preset)
    remember(settings, game, before, after)


def _changed_files(
    settings: Settings, game: Game, before: Lineup, after: Lineup
) -> dict[str, object]:
    register, changed = Register(settings, game), dict[str, object]()
    had, has = ({e.key: entry_of(e) for e in each.everybody()} for each in (before, after))
    # Somebody whom either window has dropped is forgotten. The people at this table come first.
    dropped = {key for key in had if key not in has or key not in register.entries}
    seated = filter(None, map(person_key, after.players))
    register.entries = {
        key: _with_changes(register.entries.get(key, {}), had.get(key, {}), has.get(key, {}))
        for key in (*seated, *(key for key in has if key not in had), *register.entries)
        if key not in dropped
    }
    register.lineups[game] = after
    for other, lineup in register.lineups.items():
        for seat, player in enumerate(lineup.players):
            if person_key(player) in dropped:
                register.lineups[other] = register.lineups[other].forgetting(seat)
    if renamed := [e for e in register.members if e.key in dropped and e.ids != (e.key,)]:
        forgotten = renamed + register.forgotten
        changed[_FORGOTTEN] = [{"name": each.player.name, "ids": each.ids} for each in forgotten]
    if after.preset != _stored_preset(settings, game):
        changed[f"floor-{game.name}"] = after.preset and after.preset._asdict()
    return changed | register.changes()


def _with_changes(
    stored: Mapping[str, Any], before: Mapping[str, Any], after: Mapping[str, Any]
) -> dict[str, Any]:
    """The stored object, with each value that differs between `before` and `after` changed."""
    result = dict(stored)
    for key, value in after.items():
        if isinstance(value, dict) and isinstance(stored.get(key), dict):
            result[key] = _with_changes(stored[key], before.get(key, {}), value)
        elif value != before.get(key) or key not in stored:
            result[key] = value
    return result


def entry_of(person: Person) -> dict[str, Any]:
    return record.player_data(person.player) | {"helps": dict(person.helps)}


def _entries(data: object, remarks: list[str]) -> list[tuple[Any, Person | None]]:
    """Each entry in a file of people, and its person if it can be read."""
    return [(each, _person(each, remarks)) for each in fields.listing(data, "the people")]


def _person(entry: object, remarks: list[str]) -> Person | None:
    try:
        return record.Reader(remarks).person(entry)
    except ValueError as error:
        remarks.append(gettext("One person is left out: {cause}.", cause=error))
        return None


def _stored_preset(settings: Settings, game: Game) -> Preset | None:
    def parse(data: Any, _remarks: list[str]) -> Preset | None:
        if data is None:
            return None
        name, moves, _ = library.read_preset(game, data)
        return Preset(name or gettext("Unnamed floor"), moves, data.get("shipped") is True)

    return settings.read(f"floor-{game.name}", parse)


def _stored_lineup(settings: Settings, game: Game) -> Lineup | None:
    def parse(data: object, remarks: list[str]) -> Lineup:
        stored_for, setup = record.Reader(remarks).setup(data)
        fields.choice(stored_for.name, "game", [game.name])
        return _lineup(game, setup)

    return settings.read(f"setup-{game.name}", parse)


def _first_lineup(game: Game, others: Mapping[Game, Lineup]) -> Lineup:
    """For a game that has never been set up: its defaults, with the players of another game."""
    players = [Player(default_name(seat)) for seat in range(game.seats[0])]
    elsewhere = next((each.players for each in others.values()), ())
    for seat, player in enumerate(elsewhere[: len(players)]):
        is_offered = player.bot is None or player.bot in game.levels
        players[seat] = player if is_offered else player._replace(bot=game.levels[0])
    return _lineup(game, Setup(tuple(players)))


def _lineup(game: Game, setup: Setup) -> Lineup:
    values = {each.key: setup.options.get(each.key, each.default) for each in game.options}
    players = [numbered(each, setup.players[:seat]) for seat, each in enumerate(setup.players)]
    return Lineup(with_colours(players), game.levels, game.seats, game.options, values)
