"""The games in the box. No other shared module names one."""

from boardgames.core import fields
from boardgames.games.fearsome.game import FEARSOME
from boardgames.games.floaty.game import FLOATY
from boardgames.games.protocol import Game

GAMES: tuple[Game, ...] = (FLOATY, FEARSOME)


def game_named(name: object) -> Game:
    """Raises ValueError if there is no such game."""
    by_name = {game.name: game for game in GAMES}
    return by_name[fields.choice(name, "game", by_name)]
