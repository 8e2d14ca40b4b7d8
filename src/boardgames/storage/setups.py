"""The names, colours and options that each game was last set up with."""

from contextlib import suppress

from boardgames.core import fields
from boardgames.games import registry
from boardgames.games.options import FIRST, AnyOption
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
    if setup := stored(settings, game):
        return setup
    players = list(parse_players(None, game))
    if other := next(filter(None, (stored(settings, each) for each in registry.GAMES)), None):
        for seat, player in enumerate(other.players[: len(players)]):
            known = player.bot is None or player.bot in game.levels
            players[seat] = player if known else player._replace(bot=game.levels[0])
    return Session(game, Setup(tuple(players))).setup


def cosmetics(settings: Settings, game: AnyGame) -> dict[str, object]:
    """The remembered options that change no rule, and so go into every game on the screens."""
    options = remembered(settings, game).options
    return {option.key: options[option.key] for option in game.options if option.cosmetic}


def stored(settings: Settings, game: AnyGame) -> Setup | None:
    """Only what the form can show: the players, and those options that it offers."""
    with suppress(ValueError):
        data = fields.mapping(settings.get(f"setup-{game.name}"), "a set-up")
        stored_for, setup = record.read_setup({**data, "start": None, "id": None, "seed": None})
        if stored_for is game:
            usable = (each.key for each in game.options if _is_offered(each, setup))
            return Session(game, Setup(setup.players, {k: setup.options[k] for k in usable})).setup
    return None


def _is_offered(option: AnyOption, setup: Setup) -> bool:
    if option.key not in setup.options:
        return False
    value = option.of(setup)
    if option.key == FIRST:
        return type(value) is int and value in range(len(setup.players))
    # Those that are not the engine's were checked as they were read.
    return not option.for_engine or option.offers(value)
