"""What set-up remembers: the people who have played, and each game's last set-up."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import partial
from typing import Any

from boardgames.core import fields
from boardgames.games import registry
from boardgames.games.lineup import Lineup
from boardgames.games.players import Person, Player, default_name, merged, person_key, with_colours
from boardgames.games.protocol import Game
from boardgames.games.setup import Setup
from boardgames.storage import record
from boardgames.storage.settings import Settings
from boardgames.words import gettext

_PEOPLE = "people"


def last_lineup(settings: Settings, game: Game) -> Lineup:
    """The game's last set-up, with each person in it as they were last seen in any game."""
    people = _known_people(settings, game)
    lineup = replace(_stored_lineup(settings, game) or _first_lineup(settings, game), people=people)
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


def _changed_files(
    settings: Settings, game: Game, before: Lineup, after: Lineup
) -> dict[str, object]:
    had = {person.key: person for person in before.everybody()}
    has = {person.key: person for person in after.everybody()}
    known = {person.key: person for person in _known_people(settings, game)}
    # Somebody whom either window has dropped is forgotten. The people at this table come first.
    forgotten = {key for key in had if key not in has or key not in known}
    seated = filter(None, map(person_key, after.players))
    keys = dict.fromkeys([*seated, *(key for key in has if key not in had), *known, *has])

    entries, others = {}, []
    for entry, person in settings.read(_PEOPLE, _entries) or ():
        key = person.key if person else ""
        if key and key not in entries:
            entries[key] = entry
        elif key not in forgotten:
            # It cannot be read, or repeats a name. It stays as it is, for its owner to mend.
            others.append(entry)
    people = []
    for key in (each for each in keys if each not in forgotten):
        entry = entries.get(key) or _entry(known.get(key))
        people.append(_with_changes(entry, _entry(had.get(key)), _entry(has.get(key))))

    changed: dict[str, object] = {_PEOPLE: [*people, *others]}
    for other, stored in ({game: None} | dict(_stored_lineups(settings))).items():
        lineup = after if other is game or stored is None else stored
        for seat, player in enumerate(lineup.players):
            if person_key(player) in forgotten:
                lineup = lineup.forgetting(seat)
        if lineup != stored:
            setup = Setup(lineup.players, dict(lineup.values))
            changed[_key(other)] = record.setup_data(other, setup)
    return changed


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


def _known_people(settings: Settings, game: Game) -> tuple[Person, ...]:
    stored = (person for _, person in settings.read(_PEOPLE, _entries) or () if person)
    # The first release had no file of people, so those in the last set-ups count too.
    lineups = sorted(_stored_lineups(settings), key=lambda pair: pair[0] is not game)
    return merged([*stored, *(person for _, each in lineups for person in each.everybody())])


def _entries(data: object, remarks: list[str]) -> list[tuple[Any, Person | None]]:
    """Each entry in the file of people, and its person if it can be read."""
    return [(each, _person(each, remarks)) for each in fields.listing(data, "the people")]


def _entry(person: Person | None) -> dict[str, Any]:
    return record.player_data(person.player) | {"helps": dict(person.helps)} if person else {}


def _person(entry: object, remarks: list[str]) -> Person | None:
    try:
        return record.Reader(remarks).person(entry)
    except ValueError as error:
        remarks.append(gettext("One person is left out: {cause}.", cause=error))
        return None


def _key(game: Game) -> str:
    return f"setup-{game.name}"


def _stored_lineups(settings: Settings) -> Iterator[tuple[Game, Lineup]]:
    return ((game, each) for game in registry.GAMES if (each := _stored_lineup(settings, game)))


def _stored_lineup(settings: Settings, game: Game) -> Lineup | None:
    def parse(data: object, remarks: list[str]) -> Lineup:
        stored_for, setup = record.Reader(remarks).setup(data)
        fields.choice(stored_for.name, "game", [game.name])
        return _lineup(game, setup)

    return settings.read(_key(game), parse)


def _first_lineup(settings: Settings, game: Game) -> Lineup:
    """For a game that has never been set up: its defaults, with the players of another game."""
    players = [Player(default_name(seat)) for seat in range(game.seats[0])]
    elsewhere = next((each.players for _, each in _stored_lineups(settings)), ())
    for seat, player in enumerate(elsewhere[: len(players)]):
        is_offered = player.bot is None or player.bot in game.levels
        players[seat] = player if is_offered else player._replace(bot=game.levels[0])
    return _lineup(game, Setup(tuple(players)))


def _lineup(game: Game, setup: Setup) -> Lineup:
    values = {each.key: setup.options.get(each.key, each.default) for each in game.options}
    return Lineup(with_colours(setup.players), game.levels, game.seats, game.options, values)
