"""The games in the box. No other shared module names one."""

from boardgames.core import fields
from boardgames.games.fearsome.game import FearsomeGame
from boardgames.games.floaty.game import FloatyGame
from boardgames.games.protocol import AnyGame

GAMES: tuple[AnyGame, ...] = (FloatyGame(), FearsomeGame())


def game_named(name: object) -> AnyGame:
    """Raises ValueError if there is no such game."""
    by_name = {game.name: game for game in GAMES}
    return by_name[fields.choice(name, "game", by_name)]
