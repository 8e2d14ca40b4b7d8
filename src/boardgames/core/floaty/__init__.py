"""Floaty Fight! The names in `__all__` are the public API; the submodules are not."""

from boardgames.core.common import IllegalMove
from boardgames.core.floaty.bot.levels import bot_move
from boardgames.core.floaty.model import Move, State, View, view
from boardgames.core.floaty.notation import parse_move
from boardgames.core.floaty.positions import dump, load
from boardgames.core.floaty.rules import legal_moves, move, new_game, random_layout

__all__ = [
    "IllegalMove",
    "Move",
    "State",
    "View",
    "bot_move",
    "dump",
    "legal_moves",
    "load",
    "move",
    "new_game",
    "parse_move",
    "random_layout",
    "view",
]
