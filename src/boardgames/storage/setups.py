"""The names, colours, options and monster that each game was last set up with."""

from contextlib import suppress

from boardgames import record
from boardgames.core import fields
from boardgames.session import new_session
from boardgames.session.setup import Setup, parse_players
from boardgames.storage.settings import Settings


def remember(settings: Settings, setup: Setup) -> None:
    settings.set(f"setup-{setup.game}", record.setup_data(setup))


def remembered(settings: Settings, game: str) -> Setup:
    """The last set-up of this game; failing that, its defaults with the other game's players."""
    if setup := _stored(settings, game):
        return setup
    other = _stored(settings, "fearsome" if game == "floaty" else "floaty")
    players = other.players[:2] if other else parse_players(None, game)
    return new_session(Setup(game, players)).setup


def _stored(settings: Settings, game: str) -> Setup | None:
    with suppress(ValueError):
        setup = record.read_setup(fields.mapping(settings.get(f"setup-{game}"), "a set-up"))
        if setup.game == game:
            return new_session(setup).setup
    return None
