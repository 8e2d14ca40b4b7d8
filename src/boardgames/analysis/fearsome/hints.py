"""The move that a hint suggests, and that a review holds up against the one played."""

from functools import lru_cache
from random import Random

from boardgames.core.fearsome.bot.levels import bot_move
from boardgames.core.fearsome.model import Move, Position
from boardgames.core.fearsome.rules import State


@lru_cache(maxsize=64)
def advised_move(position: Position) -> Move:
    """The expert's. Only the position decides it, so a review can tell that a hint was followed.

    Raises ValueError unless it is a seat's turn.
    """
    return bot_move(State(position), "expert", Random(0))
