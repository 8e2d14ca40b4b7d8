"""Knowing a person by their id, whatever they are called today, and what they have solved.

Games and ticks are stored under ids, so a rename or a merge changes only the settings.
"""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial

from boardgames.core import fields
from boardgames.core.common import quoted
from boardgames.games.players import (
    COLOURS,
    Person,
    Player,
    default_name,
    is_chosen,
    numbered,
    person_key,
    spare_face,
)
from boardgames.games.protocol import Game
from boardgames.games.setup import Setup
from boardgames.storage.settings import Settings
from boardgames.storage.setups import Register, entry_of, ids_for
from boardgames.text import folded
from boardgames.words import gettext


def members(settings: Settings) -> list[Person]:
    """Everybody who is remembered, the latest first."""
    return Register(settings).members


def called(settings: Settings, name: str | None, others: Sequence[Person] = ()) -> Person | None:
    """The remembered person of that name, or with no name, the only one. Raises ValueError.

    A name may also be one of the `others`, who are known only from their games.
    """
    people = members(settings)
    if name is None:
        return people[0] if len(people) == 1 else None
    if person := with_id([*people, *others], id_for(people, name)):
        return person
    raise ValueError(gettext("Nobody called {name} is remembered.", name=quoted(name)))


def with_id(people: Iterable[Person], wanted: str) -> Person | None:
    return next((each for each in people if wanted in each.ids), None)


def id_for(people: Sequence[Person], name: str) -> str:
    """The id of whoever plays under this name today. A former name still means its person."""
    key = folded(name)
    # Once "Player 1" has been given a name, the next unnamed player is somebody else.
    is_former = is_chosen(name) and all(each.key != key for each in people)
    return key if is_former else ids_for(people, key)[0]


def with_ids(settings: Settings, setup: Setup, names: Iterable[str]) -> Setup:
    """The set-up, with the ids that these names have today, unless it has ids for them."""
    people = Register(settings).known
    ids = {folded(name): id_for(people, name) for name in sorted(names)} | setup.ids
    return replace(setup, ids={name: each for name, each in ids.items() if each != name})


def welcomed(settings: Settings, players: Sequence[Player], setup: Setup) -> tuple[Player, ...]:
    """The players after seats have changed hands, each arrival with their own name and face.

    A newcomer is remembered. They play on in the seat's colour, but get their own for later games.
    """
    table = list(players)
    for seat, old in enumerate(setup.players):
        if person_key(new := table[seat]) in ("", person_key(old)):
            continue
        new, register = numbered(new, table[:seat] + table[seat + 1 :]), Register(settings)
        own_id = id_for(register.known, new.name)
        if person := with_id(register.members, own_id):
            table[seat] = new._replace(face=new.face or person.player.face)
            continue
        others = [*setup.players, *(each.player for each in register.members)]
        table[seat] = new = new._replace(face=new.face or spare_face([*others, *table]))
        if is_chosen(old.name) and folded(old.name) != folded(new.name):
            new = new._replace(colour=min(COLOURS, key=[each.colour for each in others].count))
        rename(settings, Person(new, ids=(own_id,)), new.name)
    return tuple(table)


def rename(
    settings: Settings,
    person: Person,
    name: str,
    others: Sequence[Person] = (),
    can_merge: bool = True,
) -> None:
    """Somebody who is known only from saved games is remembered from now on.

    Raises ValueError if it is no name, or is that of a remembered person or one of the `others`.
    Unless one `can_merge` where this is asked, the error says where to go for that.
    """
    _check(name, [person], [*members(settings), *others], can_merge)
    settings.edit(partial(_as_one, settings, [person], name))


def merge(settings: Settings, person: Person, into: Person) -> None:
    """The two become one, with the name and looks of `into`. Raises ValueError as `rename` does."""
    _check(into.player.name, [into, person], members(settings))
    settings.edit(partial(_as_one, settings, [into, person], into.player.name))


def _check(
    name: str, owners: Sequence[Person], everybody: Sequence[Person], can_merge: bool = True
) -> None:
    if not is_chosen(name):
        raise ValueError(gettext("A person needs a name of their own."))
    for other in everybody:
        if other.key == folded(name) and not any(each.id in other.ids for each in owners):
            here = gettext(
                "{name} is taken. If the two are one person, merge them.", name=other.name
            )
            elsewhere = gettext(
                "{name} is taken. If the two are one person, merge them on the Family page.",
                name=other.name,
            )
            raise ValueError(here if can_merge else elsewhere)


def _as_one(settings: Settings, parts: Sequence[Person], name: str) -> dict[str, object]:
    """The settings that change if these people become one, under this name."""
    register = Register(settings)
    # Another window may have renamed or merged them meanwhile.
    parts = [with_id(register.members, each.id) or each for each in parts]
    ids = [each for part in parts for each in (with_id(register.forgotten, part.id) or part).ids]
    if not with_id(register.known, folded(name)):
        ids.append(folded(name))
    # Somebody who is known only from saved games may share a name with a remembered person.
    strangers = {each.key for each in register.members if each not in parts}
    keys = [key for each in parts if (key := folded(each.player.name)) not in strangers]
    own = register.entries[parts[0].key] if parts[0] in register.members else entry_of(parts[0])
    others = {key: each for key, each in register.entries.items() if key not in keys}
    entry = own | {"name": name, "ids": list(dict.fromkeys(ids))}
    register.entries = {folded(name): entry} | others
    for game, lineup in register.lineups.items():
        seated = enumerate(lineup.players)
        if seats := [seat for seat, one in seated if folded(one.name) in keys and not one.bot]:
            for spare in seats[1:]:
                lineup = lineup.with_player(spare, name=default_name(spare))
            register.lineups[game] = lineup.with_player(seats[0], name=name)
    return register.changes()


_TICKS = "ticks"
# By a person's id, and then by a challenge's: true if they solved it, and false if they reset it.
_Stored = dict[str, dict[str, bool]]


class Ticks:
    """One person's ticks, and the shared ticks, which were stored with no person's name.

    With no person, it has only the shared ones. Earlier releases stored no others.
    """

    def __init__(self, settings: Settings, person: Person | None) -> None:
        self._settings, self._ids = settings, person.ids if person else ()

    def is_solved(self, challenge_id: str) -> bool:
        said = self._said_of(challenge_id)
        return any(said) if said else self._settings.is_solved(challenge_id)

    def is_own(self, challenge_id: str) -> bool:
        return any(self._said_of(challenge_id)) if self._ids else self.is_solved(challenge_id)

    def has_finished(self, game: Game) -> bool:
        """Whether every one of the game's lessons has a tick of their own."""
        lessons = game.teaching().lessons() if game.teaching else ()
        return bool(lessons) and all(self.is_own(each.id) for each in lessons)

    def mark_solved(self, challenge_id: str) -> None:
        def edit() -> dict[str, object]:
            stored, own_id = self._stored(), self._ids[0]
            return {_TICKS: stored | {own_id: stored.get(own_id, {}) | {challenge_id: True}}}

        if self._ids:
            self._settings.edit(edit)
        else:
            self._settings.mark_solved(challenge_id)

    def reset(self) -> None:
        """Clear this person's ticks, and hide the shared ones from them alone."""

        def edit() -> dict[str, object]:
            shared = [key.removeprefix("solved-") for key in self._settings.keys("solved-*")]
            if not self._ids:
                return {f"solved-{each}": False for each in shared}
            others = {key: each for key, each in self._stored().items() if key not in self._ids}
            return {_TICKS: others | {self._ids[0]: dict.fromkeys(shared, False)}}

        self._settings.edit(edit)

    def _said_of(self, challenge_id: str) -> list[bool]:
        """What is stored of a challenge under each of the person's ids."""
        stored = self._stored() if self._ids else {}
        own = (stored.get(each, {}) for each in self._ids)
        return [each[challenge_id] for each in own if challenge_id in each]

    def _stored(self) -> _Stored:
        return self._settings.read(_TICKS, _parse) or {}


def _parse(data: object, _remarks: list[str]) -> _Stored:
    return {
        person: {key: fields.flag(e, "a tick") for key, e in fields.mapping(own, "ticks").items()}
        for person, own in fields.mapping(data, "the ticks").items()
    }
