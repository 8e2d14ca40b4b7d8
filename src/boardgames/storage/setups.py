"""What set-up remembers: the people who have played, and each game's last set-up."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from functools import partial
from itertools import count
from typing import Any

from boardgames.core import fields
from boardgames.games import registry
from boardgames.games.lineup import Lineup
from boardgames.games.players import Person, Player, default_name, merged, person_key, with_colours
from boardgames.games.protocol import Game, Preset
from boardgames.games.setup import Setup
from boardgames.storage import library, record
from boardgames.storage.settings import Settings
from boardgames.words import gettext

PEOPLE = "people"
# Each entry in the file of people, and its person if it can be read.
Entries = list[tuple[Any, Person | None]]


def last_lineup(settings: Settings, game: Game) -> Lineup:
    """The game's last set-up, with each person in it as they were last seen in any game."""
    lineups = stored_lineups(settings, game)
    people = known_people(stored_entries(settings), lineups)
    preset = settings.read(_preset_key(game), partial(_preset, game))
    lineup = replace(
        lineups.get(game) or _first_lineup(game, lineups), people=people, preset=preset
    )
    keys = list(map(person_key, lineup.players))
    for person in people:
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
    had = {person.key: person for person in before.everybody()}
    has = {person.key: person for person in after.everybody()}
    stored, lineups = stored_entries(settings), stored_lineups(settings, game)
    known = {person.key: person for person in known_people(stored, lineups)}
    # Somebody whom either window has dropped is forgotten. The people at this table come first.
    forgotten = {key for key in had if key not in has or key not in known}
    seated = filter(None, map(person_key, after.players))
    keys = dict.fromkeys([*seated, *(key for key in has if key not in had), *known, *has])

    entries, others = {}, []
    for entry, person in stored:
        key = person.key if person else ""
        if key and key not in entries:
            entries[key] = entry
        elif key not in forgotten:
            # It cannot be read, or repeats a name. It stays as it is, for its owner to mend.
            others.append(entry)
    people, taken = [], {each for person in known.values() for each in person.ids}
    for key in (each for each in keys if each not in forgotten):
        entry = entries.get(key) or entry_of(known.get(key))
        entry = _with_changes(entry, entry_of(had.get(key)), entry_of(has.get(key)))
        ids = known[key].ids if key in known else (unused_id(key, taken),)
        people.append(entry if ids == (key,) else entry | {"ids": ids})

    changed: dict[str, object] = {PEOPLE: [*people, *others]}
    for other, lineup in (lineups | {game: after}).items():
        for seat, player in enumerate(lineup.players):
            if person_key(player) in forgotten:
                lineup = lineup.forgetting(seat)
        if lineup != lineups.get(other):
            changed |= file_of(other, lineup)
    if after.preset != settings.read(_preset_key(game), partial(_preset, game)):
        changed[_preset_key(game)] = after.preset and after.preset._asdict()
    return changed


def file_of(game: Game, lineup: Lineup) -> dict[str, object]:
    """The JSON data that makes this the game's last set-up, by its key in the settings."""
    return {_key(game): record.setup_data(game, Setup(lineup.players, dict(lineup.values)))}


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


def known_people(entries: Entries, lineups: Mapping[Game, Lineup]) -> tuple[Person, ...]:
    """Everybody who is remembered, the latest first, each with an id of their own."""
    stored = (person for _, person in entries if person)
    # The first release had no file of people, so those in the last set-ups count too.
    people = merged([*stored, *(one for each in lineups.values() for one in each.everybody())])
    taken = {each for person in people for each in person.ids}
    return tuple(e if e.ids else e._replace(ids=(unused_id(e.key, taken),)) for e in people)


def unused_id(key: str, taken: Collection[str]) -> str:
    """A person's first id is their folded name, which is how earlier releases knew them.

    It gets a number if it is taken by somebody who has since been renamed.
    """
    ids = (key if number == 1 else f"{key}#{number}" for number in count(1))
    return next(each for each in ids if each not in taken)


def stored_entries(settings: Settings) -> Entries:
    def parse(data: object, remarks: list[str]) -> Entries:
        return [(each, _person(each, remarks)) for each in fields.listing(data, "the people")]

    return settings.read(PEOPLE, parse) or []


def entry_of(person: Person | None) -> dict[str, Any]:
    return record.player_data(person.player) | {"helps": dict(person.helps)} if person else {}


def _person(entry: object, remarks: list[str]) -> Person | None:
    try:
        return record.Reader(remarks).person(entry)
    except ValueError as error:
        remarks.append(gettext("One person is left out: {cause}.", cause=error))
        return None


def _key(game: Game) -> str:
    return f"setup-{game.name}"


def _preset_key(game: Game) -> str:
    return f"floor-{game.name}"


def _preset(game: Game, data: object, _remarks: list[str]) -> Preset | None:
    if data is None:
        return None
    preset = library.read_preset(game, data)
    is_shipped = fields.mapping(data, "a floor").get("shipped") is True
    return Preset(preset.name or gettext("Unnamed floor"), preset.moves, is_shipped)


def stored_lineups(settings: Settings, first: Game | None = None) -> dict[Game, Lineup]:
    games = sorted(registry.GAMES, key=lambda game: game is not first)
    return {game: each for game in games if (each := _stored_lineup(settings, game))}


def _stored_lineup(settings: Settings, game: Game) -> Lineup | None:
    def parse(data: object, remarks: list[str]) -> Lineup:
        stored_for, setup = record.Reader(remarks).setup(data)
        fields.choice(stored_for.name, "game", [game.name])
        return _lineup(game, setup)

    return settings.read(_key(game), parse)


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
    return Lineup(with_colours(setup.players), game.levels, game.seats, game.options, values)
