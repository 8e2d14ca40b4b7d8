"""The people who are remembered, and the lineup that a game's set-up opens with."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from boardgames.core import fields
from boardgames.games import registry
from boardgames.games.lineup import Lineup
from boardgames.games.players import COLOURS, Person, merged, person_key
from boardgames.games.protocol import AnyGame
from boardgames.games.setup import Setup
from boardgames.storage import record, setups
from boardgames.storage.settings import Settings

_KEY = "people"


def last_lineup(settings: Settings, game: AnyGame) -> Lineup:
    """The game's last set-up, with each person in it as they were last seen in any game."""
    # Before there was a file of people, the last set-ups were all that remembered them.
    earlier = [each for _, each in sorted(_lineups(settings), key=lambda pair: pair[0] is not game)]
    seated = (each.person_at(seat) for each in earlier for seat in range(len(each.players)))
    people = merged([*_stored(settings), *seated])
    lineup = replace(_lineup(game, setups.remembered(settings, game)), people=people)
    keys = list(map(person_key, lineup.players))
    for person in people:
        if person.key in keys:
            lineup = lineup.as_remembered(keys.index(person.key), person)
    return lineup


def remember(settings: Settings, game: AnyGame, lineup: Lineup) -> None:
    """Whoever has been forgotten leaves the other games' last set-ups too."""
    people = lineup.everybody()
    settings.set(_KEY, [record.player_data(p.player) | {"helps": dict(p.helps)} for p in people])
    setups.remember(settings, game, Setup(lineup.players, dict(lineup.values)))
    known = {each.key for each in people}
    for other, before in _lineups(settings):
        after = before
        for seat, player in enumerate(before.players):
            if person_key(player) not in known:
                after = after.forgetting(seat)
        if after != before:
            setups.remember(settings, other, Setup(after.players, dict(after.values)))


def _lineup(game: AnyGame, setup: Setup) -> Lineup:
    return Lineup(setup.players, game.levels, game.seats, game.options, setup.options)


def _lineups(settings: Settings) -> Iterator[tuple[AnyGame, Lineup]]:
    for game in registry.GAMES:
        if setup := setups.stored(settings, game):
            yield game, _lineup(game, setup)


def _stored(settings: Settings) -> Iterator[Person]:
    """A damaged entry is passed over. A help is checked by the game that it is for."""
    entries = settings.get(_KEY)
    for entry in entries if isinstance(entries, list) else ():
        with suppress(ValueError):
            player = record.read_player(entry, levels=())
            given = fields.mapping(entry.get("helps", {}), "helps")
            helps = {key: value for key, value in given.items() if isinstance(value, int | str)}
            colour = player.colour if player.colour in COLOURS else ""
            yield Person(player._replace(colour=colour), helps)
