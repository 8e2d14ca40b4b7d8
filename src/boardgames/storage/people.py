"""Knowing a person by their id, whatever they are called today.

Games and ticks are stored under ids, so a rename or a merge changes only the settings.
"""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial

from boardgames.core.common import quoted
from boardgames.games.players import Person, Player, default_name, is_chosen, person_key
from boardgames.games.setup import Setup
from boardgames.storage import setups
from boardgames.storage.settings import Settings
from boardgames.text import folded
from boardgames.words import gettext


def members(settings: Settings) -> list[Person]:
    """Everybody who is remembered, the latest first."""
    return list(
        setups.known_people(setups.stored_entries(settings), setups.stored_lineups(settings))
    )


def called(settings: Settings, name: str | None) -> Person | None:
    """The remembered person of that name, or with no name, the only one. Raises ValueError."""
    people = members(settings)
    if name is None:
        return people[0] if len(people) == 1 else None
    if person := with_id(people, id_for(people, name)):
        return person
    raise ValueError(gettext("Nobody called {name} is remembered.", name=quoted(name)))


def with_id(people: Iterable[Person], wanted: str) -> Person | None:
    return next((each for each in people if wanted in each.ids), None)


def id_for(people: Sequence[Person], name: str) -> str:
    """The id of whoever plays under this name today. A former name still means its person."""
    key = folded(name)
    if person := next((each for each in people if each.key == key), None):
        return person.id
    # Once "Player 1" has been given a name, the next unnamed player is somebody else.
    taken = () if is_chosen(name) else {each for person in people for each in person.ids}
    return setups.unused_id(key, taken)


def with_ids(settings: Settings, setup: Setup, names: Iterable[str]) -> Setup:
    """The set-up, with the ids that these names have today, unless it has ids for them."""
    people = members(settings)
    ids = {folded(name): id_for(people, name) for name in sorted(names)} | setup.ids
    return replace(setup, ids={name: each for name, each in ids.items() if each != name})


def recognised(settings: Settings, players: Sequence[Player], setup: Setup) -> tuple[Player, ...]:
    """The players under today's names. Any newcomer to `setup` is remembered from now on."""
    people, found = members(settings), []
    for player in players:
        is_seated = player.name in (setup.players[seat].name for seat in setup.humans)
        own_id = setup.id_of(player.name) if is_seated else id_for(people, player.name)
        if person := None if player.bot else with_id(people, own_id):
            player = player._replace(name=person.player.name)
        elif not is_seated and person_key(player):
            rename(settings, Person(player, ids=(own_id,)), player.name)
        found.append(player)
    return tuple(found)


def rename(settings: Settings, person: Person, name: str, others: Sequence[Person] = ()) -> None:
    """Somebody who is known only from saved games is remembered from now on.

    Raises ValueError if it is no name, or is that of a remembered person or one of the `others`.
    """
    _check(name, [person], [*members(settings), *others])
    settings.edit(partial(_as_one, settings, [person], name))


def merge(settings: Settings, person: Person, into: Person) -> None:
    """The two become one, with the name and looks of `into`. Raises ValueError as `rename` does."""
    _check(into.player.name, [into, person], members(settings))
    settings.edit(partial(_as_one, settings, [into, person], into.player.name))


def _check(name: str, owners: Sequence[Person], everybody: Sequence[Person]) -> None:
    if not is_chosen(name):
        raise ValueError(gettext("A person needs a name of their own."))
    for other in everybody:
        if other.key == folded(name) and not any(each.id in other.ids for each in owners):
            fault = gettext(
                "{name} is taken. If the two are one person, merge them on the Family page.",
                name=other.name,
            )
            raise ValueError(fault)


def _as_one(settings: Settings, parts: Sequence[Person], name: str) -> dict[str, object]:
    """The settings that change if these people become one, under this name."""
    entries, lineups = setups.stored_entries(settings), setups.stored_lineups(settings)
    people = setups.known_people(entries, lineups)
    # Another window may have renamed or merged them meanwhile.
    parts = [with_id(people, each.id) or each for each in parts]
    ids = [each for part in parts for each in part.ids]
    if not with_id(people, folded(name)):
        ids.append(folded(name))
    # Somebody who is known only from saved games may share a name with a remembered person.
    strangers = {each.key for each in people if each not in parts}
    keys = [key for each in parts if (key := folded(each.player.name)) not in strangers]
    own = next((entry for entry, person in entries if person and person.key in keys[:1]), None)
    entry = (own or setups.entry_of(parts[0])) | {"name": name, "ids": list(dict.fromkeys(ids))}
    others = [each for each, person in entries if not person or person.key not in keys]

    changed: dict[str, object] = {setups.PEOPLE: [entry, *others]}
    for game, lineup in lineups.items():
        seated = enumerate(lineup.players)
        if seats := [seat for seat, one in seated if folded(one.name) in keys and not one.bot]:
            for spare in seats[1:]:
                lineup = lineup.with_player(spare, name=default_name(spare))
            changed |= setups.file_of(game, lineup.with_player(seats[0], name=name))
    return changed
