"""The names, colours and options that each game was last set up with."""

from contextlib import suppress

from boardgames.core import fields
from boardgames.games import registry
from boardgames.games.protocol import AnyGame
from boardgames.games.setup import Setup
from boardgames.session.seating import parse_players
from boardgames.session.session import Session
from boardgames.storage import record
from boardgames.storage.settings import Settings


def remember(settings: Settings, game: AnyGame, setup: Setup) -> None:
    settings.set(f"setup-{game.name}", record.setup_data(game, setup))


def remembered(settings: Settings, game: AnyGame) -> Setup:
    """The last set-up of this game; failing that, its defaults with another game's players."""
    if setup := _stored(settings, game):
        return setup
    players = list(parse_players(None, game))
    if other := next(filter(None, (_stored(settings, each) for each in registry.GAMES)), None):
        for seat, player in enumerate(other.players[: len(players)]):
            known = player.bot is None or player.bot in game.levels
            players[seat] = player if known else player._replace(bot=game.levels[0])
    return Session(game, Setup(tuple(players))).setup


def cosmetics(settings: Settings, game: AnyGame) -> dict[str, object]:
    """The remembered options that change no rule, and so go into every game on the screens."""
    options = remembered(settings, game).options
    return {option.key: options[option.key] for option in game.options if option.cosmetic}


def _stored(settings: Settings, game: AnyGame) -> Setup | None:
    with suppress(ValueError):
        data = fields.mapping(settings.get(f"setup-{game.name}"), "a set-up")
        stored_for, setup = record.read_setup(data)
        if stored_for is game:
            return Session(game, setup).setup
    return None
