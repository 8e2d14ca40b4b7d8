"""Fearsome Floors. The names in `__all__` are the public API; the submodules are not."""

from boardgames.core.common import IllegalMove
from boardgames.core.fearsome.bot.levels import bot_move
from boardgames.core.fearsome.forecasts import forecast
from boardgames.core.fearsome.model import Move
from boardgames.core.fearsome.notation import parse_move
from boardgames.core.fearsome.positions import dump, load
from boardgames.core.fearsome.rules import State, drawable, legal_moves, move, new_game

__all__ = [
    "IllegalMove",
    "Move",
    "State",
    "bot_move",
    "drawable",
    "dump",
    "forecast",
    "legal_moves",
    "load",
    "move",
    "new_game",
    "parse_move",
]
